/* The table that compares the three searches, with the one on show picked out. */

#pragma once

#include <gtk/gtk.h>

#include "fm-narration.h"

G_BEGIN_DECLS

#define FM_TYPE_SEARCH_SCORES (fm_search_scores_get_type ())
G_DECLARE_FINAL_TYPE (FmSearchScores, fm_search_scores, FM, SEARCH_SCORES, GtkGrid)

void fm_search_scores_show (FmSearchScores *self, const FmMoment *moment);

G_END_DECLS
