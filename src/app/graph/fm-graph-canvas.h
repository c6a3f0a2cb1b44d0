/* Shows a laid-out figure, to be zoomed, panned and pointed at, by pointer or by keyboard. It knows
 * nothing of the workspace.
 *
 * Signals: "activated" (guint node, FM_NONE for the background), "menu-requested" (guint
 * node), "edge-menu-requested" (guint edge), "moved" (guint node), "selected" and "resized".
 * Actions: canvas.zoom-in, canvas.zoom-out, canvas.fit and canvas.follow.
 */

#pragma once

#include <gtk/gtk.h>

#include "fm-figure-painter.h"

G_BEGIN_DECLS

#define FM_TYPE_GRAPH_CANVAS (fm_graph_canvas_get_type ())
G_DECLARE_FINAL_TYPE (FmGraphCanvas, fm_graph_canvas, FM, GRAPH_CANVAS, GtkWidget)

/* Starts at a view that can be read, and forgets all but the theme of the look, and the marker.
 * @layout may be NULL. */
void fm_graph_canvas_set_layout (FmGraphCanvas *self, FmFigureLayout *layout);
/* The same for a changed copy of the layout, which keeps the view. */
void fm_graph_canvas_update_layout (FmGraphCanvas *self, FmFigureLayout *layout);
FmFigureLayout *fm_graph_canvas_get_layout (FmGraphCanvas *self);
/* What @look points to must last until the next look or layout. Set it again after changing that.
 */
void fm_graph_canvas_set_look (FmGraphCanvas *self, const FmFigureLook *look);
const FmFigureLook *fm_graph_canvas_get_look (FmGraphCanvas *self);
void fm_graph_canvas_set_shows_legend (FmGraphCanvas *self, gboolean shows_legend);

/* The view follows the marker, unless the user has left it behind. @walk may be NULL. */
void fm_graph_canvas_set_marker (FmGraphCanvas *self, FmWalk *walk, double position);
/* Puts the marker on @node instead, until that is FM_NONE again. */
void fm_graph_canvas_set_picked (FmGraphCanvas *self, guint node);
/* Where the marker is, or was last; FM_NONE if it is not in the graph. */
guint fm_graph_canvas_get_marked (FmGraphCanvas *self);

/* Moves the view just enough to have @node well in sight. */
void fm_graph_canvas_reveal (FmGraphCanvas *self, guint node);
/* Makes @node the one that the keys act on, and reveals it at a zoom where it can be read. */
void fm_graph_canvas_select (FmGraphCanvas *self, guint node);
/* Leaves the view alone. */
void fm_graph_canvas_set_selected (FmGraphCanvas *self, guint node);
guint fm_graph_canvas_get_selected (FmGraphCanvas *self);
/* The selected node, or else the marked one, or the first. FM_NONE only without a layout. */
guint fm_graph_canvas_get_current (FmGraphCanvas *self);

/* Whether the user may move nodes, and whether the pointer then keeps to a grid. */
void fm_graph_canvas_set_movable (FmGraphCanvas *self, gboolean is_movable);
void fm_graph_canvas_set_snaps (FmGraphCanvas *self, gboolean snaps);
/* Shows @node at a @position from the layout's origin. Dropping it there emits "moved". */
void fm_graph_canvas_drag (FmGraphCanvas *self, guint node, FmPoint position);
void fm_graph_canvas_drop (FmGraphCanvas *self);

/* Both take the widget's coordinates. */
void fm_graph_canvas_pan (FmGraphCanvas *self, double x, double y);
void fm_graph_canvas_zoom (FmGraphCanvas *self, double factor, FmPoint anchor);
const FmViewport *fm_graph_canvas_get_viewport (FmGraphCanvas *self);
GdkRectangle fm_graph_canvas_get_area (FmGraphCanvas *self, guint node);
GdkRectangle fm_graph_canvas_get_edge_area (FmGraphCanvas *self, guint edge);

G_END_DECLS
