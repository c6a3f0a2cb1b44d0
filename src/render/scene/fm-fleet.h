/* Paints the boats of a frame. */

#pragma once

#include "fm-scene-frame.h"
#include "fm-scene-kit.h"

G_BEGIN_DECLS

/* The parts of @boat that lie behind its crew, and those before it. */
void fm_fleet_paint_behind (const FmSceneKit *kit, cairo_t *cr, const FmSceneFrame *frame,
                            guint boat);
void fm_fleet_paint_before (const FmSceneKit *kit, cairo_t *cr, const FmSceneFrame *frame,
                            guint boat);

G_END_DECLS
