/* What each of the form's drop-downs offers, and how its choice is read and written. A choice is a
 * word of the format or a name; "" leaves the key out. */

#pragma once

#include "fm-edit.h"
#include "fm-name-index.h"
#include "fm-schema.h"

G_BEGIN_DECLS

/* The choice that leads to the field in which a formula is typed. */
#define FM_CHOICE_FORMULA "#"

typedef struct
{
  const FmOutline *outline;
  const FmNameIndex *names;
  const char *path;
  const FmKey *schema;
} FmChoiceContext;

typedef struct
{
  const char *name;
  void (*list) (const FmChoiceContext *context, GStrvBuilder *choices);
  GStrv (*read) (const FmChoiceContext *context);
  void (*write) (const FmChoiceContext *context, FmEdit *edit, const char *const *chosen);
  /* Optional, for choices that are neither names nor words of the format. */
  char *(*describe) (const FmChoiceContext *context, const char *choice);
  gboolean moves_row; /* so that the rows afterwards show other items */
} FmChoices;

/* NULL is whatever the format allows at the path. */
const FmChoices *fm_choices_lookup (const char *name);
/* A list of just @choice, which it takes; an empty one for NULL. */
GStrv fm_choices_new_one (char *choice);
/* What to call @choice. */
char *fm_choices_describe (const FmChoiceContext *context, const char *choice);

/* A word of the format, such as "away-from", in the user's language; NULL for any other. */
const char *fm_choices_describe_word (const char *word);
/* The key that says what kind of rule @rule is; the first of them if it has none. */
const FmKey *fm_choices_get_rule_kind (const FmNode *rule);

G_END_DECLS
