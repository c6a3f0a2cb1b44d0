/* The table that compares the three searches, with the one on show picked out. */

#pragma once

#include <gtk/gtk.h>

#include "fm-narration.h"

G_BEGIN_DECLS

void fm_search_scores_show (GtkGrid *grid, const FmMoment *moment);

G_END_DECLS
