/* The routes of a scene: dotted lines, with arrows on those that go one way, and their times. */

#pragma once

#include "fm-scene-kit.h"

G_BEGIN_DECLS

void fm_route_marks_paint (const FmSceneKit *kit, cairo_t *cr);

G_END_DECLS
