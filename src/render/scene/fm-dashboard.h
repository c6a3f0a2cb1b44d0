/* The row of cards at the top of a scene: whose turn it is, the clock, the score, a gauge for each
 * shared counter, and what each boat bears. */

#pragma once

#include "fm-readings.h"
#include "fm-scene-kit.h"

G_BEGIN_DECLS

/* Returns the box that it has covered, which is empty if there was nothing to show. */
FmBox fm_dashboard_paint (const FmSceneKit *kit, cairo_t *cr, const FmReadings *readings);

G_END_DECLS
