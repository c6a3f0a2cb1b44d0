/* Shared by the canvas's files: its picture, its view, its input and moving nodes. */

#pragma once

#include "fm-graph-canvas.h"

G_BEGIN_DECLS

#define FM_GRID_STEP 10.0

typedef enum
{
  FM_FRAMING_READABLE, /* fitted if that can be read, else following the marker */
  FM_FRAMING_FITTED,
  FM_FRAMING_MANUAL,
} FmFraming;

struct _FmGraphCanvas
{
  GtkWidget parent_instance;

  FmFigureLayout *layout;
  FmFigurePainter *painter;
  FmFigureLook look;
  gboolean shows_legend;
  GskRenderNode *picture; /* all but the marker and the rings; NULL once it is out of date */

  FmViewport viewport; /* the widget, less the legend */
  FmFraming framing;
  double text_scale; /* enlarges the legend, and the zoom that counts as readable */

  FmWalk *walk;
  double position;
  guint picked;
  guint selected;
  guint hovered;

  GtkEventController *drag;
  FmPoint pointer;
  FmPoint dragged; /* so far */
  gboolean is_dragging;
  double pinched;

  gboolean is_movable;
  gboolean snaps;
  guint grabbed; /* the node that the pointer went down on, if it may be moved */
  FmPoint grabbed_position;
  FmFigureLayout *undragged; /* while a node is being moved */
};

/* fm-graph-canvas.c */
void fm_graph_canvas_repaint (FmGraphCanvas *self);
/* For a changed copy. What has not moved from the layout's origin stays where it is on screen. */
void fm_graph_canvas_exchange_layout (FmGraphCanvas *self, FmFigureLayout *layout);

/* fm-graph-canvas-view.c */
void fm_graph_canvas_frame (FmGraphCanvas *self, FmFraming framing);
/* Tells a screen reader about @node, which may be FM_NONE. */
void fm_graph_canvas_describe (FmGraphCanvas *self, guint node);

/* fm-graph-canvas-move.c */
FmPoint fm_graph_canvas_snap (FmGraphCanvas *self, guint node, FmPoint position);
/* FALSE if no node is being moved. */
gboolean fm_graph_canvas_cancel_drag (FmGraphCanvas *self);
void fm_graph_canvas_paint_grid (FmGraphCanvas *self, cairo_t *cr);

/* fm-graph-canvas-input.c */
void fm_graph_canvas_class_init_input (GtkWidgetClass *klass);
void fm_graph_canvas_init_input (FmGraphCanvas *self);

G_END_DECLS
