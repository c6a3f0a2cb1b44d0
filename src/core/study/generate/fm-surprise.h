/* One invented puzzle of a given difficulty, for somebody who has seen others. */

#pragma once

#include "fm-difficulty.h"
#include "fm-generate.h"

G_BEGIN_DECLS

/* Sets the actors, the least crossings and the count of @request to what suits @level. */
void fm_request_set_level (FmRequest *request, FmLevel level);

/* Tries some seeds from that of @request on. Of their puzzles whose fingerprints are not among
 * @seen, it gives the one whose grade is nearest to @level. Fails as fm_generate() does, or with
 * FM_ERROR_LIMIT if there is none. */
FmInvention *fm_surprise (const FmRequest *request, FmLevel level, const char *const *seen,
                          const FmLimits *limits, GError **error);

G_END_DECLS
