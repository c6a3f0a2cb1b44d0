/* One answer, which is marked as it is typed: its text, how each line was read, and the verdict.
 * Taught words are kept for as long as the main window is open, for every answer.
 *
 * Signals: "edited", when the user changes the text or chooses a reading; "taught"; and "played"
 * (const char *verdict), once the main window has begun to play the answer. */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_ANSWER_PANE (fm_answer_pane_get_type ())
G_DECLARE_FINAL_TYPE (FmAnswerPane, fm_answer_pane, FM, ANSWER_PANE, GtkBox)

/* Call it once, first. @workspace must have a result. */
void fm_answer_pane_set_workspace (FmAnswerPane *self, FmWorkspace *workspace);
/* @choices are as in fm-teaching.h. @excuse says why @text is empty. Both may be NULL. */
void fm_answer_pane_show (FmAnswerPane *self, const char *text, GArray *choices,
                          const char *excuse);

char *fm_answer_pane_dup_text (FmAnswerPane *self);
/* Either may be NULL. */
GArray *fm_answer_pane_get_choices (FmAnswerPane *self);
GArray *fm_answer_pane_get_words (FmAnswerPane *self);

G_END_DECLS
