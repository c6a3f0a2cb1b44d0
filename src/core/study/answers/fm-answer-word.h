/* An answer that is one word over the letters of the puzzle's automaton, such as "gmfgcmg". Private
 * to this folder. */

#pragma once

#include "fm-automaton.h"
#include "fm-problem.h"

G_BEGIN_DECLS

typedef struct
{
  FmPath *path; /* as far as it is lawful */
  guint length;
  guint line;
  gboolean is_accepted;

  /* Of the first letter that is not lawful, if there is one. */
  FmSpan span;
  char *meaning; /* "“f” stands for MF." */
  FmMove *move;  /* NULL if it spells none that is at fault there */
} FmAnswerWord;

/* NULL if @text is no such word, or the automaton is too large to make at once. */
FmAnswerWord *fm_answer_word_read (FmQuery *query, const char *text, const FmLimits *limits);
void fm_answer_word_free (FmAnswerWord *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmAnswerWord, fm_answer_word_free)

G_END_DECLS
