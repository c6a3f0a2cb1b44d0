/* What has been built in a scene: jetties, bridges, cables and the places' signs. */

#pragma once

#include "fm-scene-kit.h"

G_BEGIN_DECLS

void fm_jetties_paint (const FmSceneKit *self, cairo_t *cr);
/* In an upright scene, what @boat hangs from while its crew's @feet are there. */
void fm_jetties_paint_rope (const FmSceneKit *self, cairo_t *cr, guint boat, FmPoint feet);
/* The board that has a place's name on it. */
FmBox fm_jetties_get_sign (const FmSceneKit *self, guint place);

G_END_DECLS
