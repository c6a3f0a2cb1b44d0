/* A sweep's heat map, with a cursor that follows the pointer and the arrow keys. Emits "moved" when
 * that moves, and "activated" for a click or Enter. Redraw it to show the cells solved since. */

#pragma once

#include <gtk/gtk.h>

#include "fm-sweep.h"

G_BEGIN_DECLS

#define FM_TYPE_HEAT_MAP_VIEW (fm_heat_map_view_get_type ())
G_DECLARE_FINAL_TYPE (FmHeatMapView, fm_heat_map_view, FM, HEAT_MAP_VIEW, GtkDrawingArea)

/* @sweep may be NULL, for nothing. */
void fm_heat_map_view_set_sweep (FmHeatMapView *self, FmSweep *sweep);
/* FALSE while the cursor is on no cell. */
gboolean fm_heat_map_view_get_cursor (FmHeatMapView *self, guint *cell);

G_END_DECLS
