/* Predict mode's line under the heading: it asks which state is taken next, judges a guess, and
 * keeps the score. */

#pragma once

#include <adwaita.h>

#include "fm-narration.h"

G_BEGIN_DECLS

#define FM_TYPE_SEARCH_QUIZ (fm_search_quiz_get_type ())
G_DECLARE_FINAL_TYPE (FmSearchQuiz, fm_search_quiz, FM, SEARCH_QUIZ, GtkBox)

/* The moment's lesson must last until the next call. Step 0 starts the score afresh. */
void fm_search_quiz_show (FmSearchQuiz *self, const FmMoment *moment);
/* Whether the next step takes @node; or, if that is NULL, a node of @vertex. */
gboolean fm_search_quiz_guess (FmSearchQuiz *self, guint vertex, const FmSearchNode *node);

G_END_DECLS
