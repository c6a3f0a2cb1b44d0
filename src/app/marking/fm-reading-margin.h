/* Stands beside an answer's text, and shows how each line was read. Rival readings are buttons.
 *
 * Signal: "chosen" (guint line, const char *notation), with NULL where a choice is taken back. */

#pragma once

#include <gtk/gtk.h>

#include "fm-verify.h"

G_BEGIN_DECLS

#define FM_TYPE_READING_MARGIN (fm_reading_margin_get_type ())
G_DECLARE_FINAL_TYPE (FmReadingMargin, fm_reading_margin, FM, READING_MARGIN, GtkWidget)

/* Call it once. @view must begin level with the margin, and last as long. Its lines are spaced to
 * make room for the pictures. */
void fm_reading_margin_follow (FmReadingMargin *self, GtkTextView *view);
/* @mark is that of the view's text, under @choices. Either may be NULL. */
void fm_reading_margin_show (FmReadingMargin *self, const FmMark *mark, const GArray *choices);

G_END_DECLS
