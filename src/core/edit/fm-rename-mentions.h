/* Carries a new name into the text that is for people: the title, the story and what rules say. */

#pragma once

#include "fm-edit.h"
#include "fm-name-index.h"

G_BEGIN_DECLS

typedef struct
{
  const char *name;
  const char *plural;
} FmNoun;

/* Replaces whole words, and keeps their capitals and their "a" or "an" right. Words that are part
 * of another of the @names stay. @is_many says which is meant where the old plural is the name. */
void fm_rename_mentions (FmEdit *edit, const FmNameIndex *names, FmNoun old, FmNoun new,
                         gboolean is_many);

G_END_DECLS
