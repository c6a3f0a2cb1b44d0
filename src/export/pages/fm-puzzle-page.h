/* The pages that a worksheet, a storyboard and a booklet share. */

#pragma once

#include "fm-handout.h"

G_BEGIN_DECLS

#define FM_MAX_CUT_OUTS 60

/* The rest of a page: @title, the story, the scene, the rules as a list, and lines for the answer.
 * It never sees a solution, so its lines cannot give away the length of one. */
void fm_handout_add_puzzle (FmHandout *self, FmQuery *query, const char *title);

/* Fails with FM_ERROR_LIMIT if the cast is more than FM_MAX_CUT_OUTS. */
gboolean fm_check_counters (const FmPuzzle *puzzle, GError **error);
/* A page of its own, with a board, and the cast and the boats to cut out. */
void fm_handout_add_counters (FmHandout *self, FmQuery *query, const char *title);

G_END_DECLS
