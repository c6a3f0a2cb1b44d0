/* An answer that is one word over the letters of the puzzle's automaton, such as "gmfgcmg". Private
 * to this folder. */

#pragma once

#include "fm-word-run.h"

G_BEGIN_DECLS

/* NULL if @text is no such word, or the automaton is too large to make at once. @start gets where
 * the word begins in @text. */
FmWordRun *fm_answer_read_word (FmQuery *query, const char *text, const char **start,
                                const FmLimits *limits);

G_END_DECLS
