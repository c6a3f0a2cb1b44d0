/* Changes to a name that carry all its uses along. Paths are those of the name index. */

#pragma once

#include "fm-edit.h"
#include "fm-name-index.h"

G_BEGIN_DECLS

/* Renames what is declared at @path. It refuses a name that is taken or not allowed. Where an
 * expression cannot spell the new name, an actor keeps the old one as a tag, and anything else is
 * refused. An actor can take the name of a tag that it alone has, in the tag's stead. Given the
 * name of another tag or property, just this actor changes over to that. The title, the
 * story and what rules say follow too, and so does an actor's `plural`. */
void fm_edit_rename (FmEdit *self, const char *path, const char *name);

typedef enum
{
  FM_LOSS_RULE,      /* "rules/2" goes */
  FM_LOSS_KEY,       /* "rules/1/unless", "boat/start" or "routes" goes, and its default holds */
  FM_LOSS_WORD,      /* "rules/1/keep" loses the name, and keeps others */
  FM_LOSS_ROUTE,     /* "routes/0" goes */
  FM_LOSS_ITEM,      /* "changes/0" or "counters/1" goes */
  FM_LOSS_PARTY,     /* "actors/1" goes with its last member */
  FM_LOSS_PARAMETER, /* "boat/seats" gets the parameter's number in its place */
} FmLossKind;

/* A change that follows from a removal. */
typedef struct
{
  FmLossKind kind;
  char *path; /* in the outline from before */
  char *name; /* whose going caused it */
  guint rule; /* that it is in, or FM_NO_RULE */
} FmLoss;

/* Removes an actor, a party, a tag, a place, a property, a counter, a boat or a parameter, and then
 * the uses of every name that went with it. A rule goes if it has nobody left to speak of, or
 * nowhere to hold, or if its expression has lost a name. Returns an array of FmLoss: every such
 * change. */
GArray *fm_edit_remove_with_uses (FmEdit *self, const char *path);

/* Writes out the default places, so that they can be changed by path. */
void fm_edit_declare_places (FmEdit *self);

G_END_DECLS
