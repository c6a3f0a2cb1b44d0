/* The parts of a change to a name. */

#pragma once

#include "fm-edit-names.h"

G_BEGIN_DECLS

/* The name spaces in which a @kind is referred to: a counter is a property too. */
static inline FmKinds
fm_kinds_get_reach (FmKinds kind)
{
  return fm_kinds_get_space (kind) | (kind == FM_KIND_COUNTER ? FM_KIND_PROPERTY : 0);
}

/* fm-remove-references.c clears away the uses of names that an edit has removed. */

/* An array of FmLoss. A loss that repeats the last one is not added. */
GArray *fm_losses_new (void);
void fm_losses_add (GArray *losses, FmLossKind kind, const char *path, const char *name,
                    guint rule);

/* @before is the index from before the removal. Adds what it changes to @losses. */
void fm_remove_references (FmEdit *self, const FmNameIndex *before, GArray *losses);

/* fm-rename-mentions.c carries a new name into the title, the story and what rules say. */

typedef struct
{
  const char *name;
  const char *plural;
} FmNameForms;

/* Replaces whole words, and keeps their capitals and their "a" or "an" right. Words that are part
 * of another of the @names stay. @is_many says which is meant where the old plural is the name. */
void fm_rename_mentions (FmEdit *edit, const FmNameIndex *names, FmNameForms old, FmNameForms new,
                         gboolean is_many);

G_END_DECLS
