/* Three stars, of which some are won. They are as tall as the widget. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define FM_TYPE_STAR_ROW (fm_star_row_get_type ())
G_DECLARE_FINAL_TYPE (FmStarRow, fm_star_row, FM, STAR_ROW, GtkWidget)

void fm_star_row_set (FmStarRow *self, guint n_stars);
/* Has those that are won pop up one after another. */
void fm_star_row_celebrate (FmStarRow *self);

G_END_DECLS
