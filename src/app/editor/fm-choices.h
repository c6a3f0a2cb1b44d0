/* What each of the form's drop-downs offers, and how its choice is read and written. A choice is a
 * word of the format or a name; "" leaves the key out. */

#pragma once

#include "fm-edit.h"
#include "fm-name-index.h"

G_BEGIN_DECLS

typedef struct
{
  const FmOutline *outline;
  const FmNameIndex *names;
  const char *path;
} FmChoiceSite;

typedef struct
{
  const char *name;
  gboolean is_multiple;
  const char *nothing; /* what "" is called, marked with N_(); NULL if it is not offered */
  void (*list) (const FmChoiceSite *site, GStrvBuilder *choices);
  GStrv (*read) (const FmChoiceSite *site);
  void (*write) (const FmChoiceSite *site, FmEdit *edit, const char *const *chosen);
} FmChoices;

const FmChoices *fm_choices_lookup (const char *name);
/* What to call @choice. */
char *fm_choices_describe (const FmChoices *self, const FmChoiceSite *site, const char *choice);

/* A word of the format, such as "away-from", in the user's language; NULL for any other. */
const char *fm_choices_describe_word (const char *word);
/* The key that says what kind of rule @rule is; "away-from" if it has none. */
const char *fm_choices_get_rule_kind (const FmNode *rule);

G_END_DECLS
