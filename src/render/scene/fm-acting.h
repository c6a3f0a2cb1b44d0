/* What everybody in a frame makes of the moment: who is at fault, their faces, whom they turn to,
 * and the counters that they wear. */

#pragma once

#include "fm-scene-frame.h"

G_BEGIN_DECLS

/* For a frame whose poses are all in place. */
void fm_acting_apply (FmSceneFrame *frame, const FmSceneMoment *moment);

G_END_DECLS
