/* Shared by the canvas's files: its picture, its view and its input. */

#pragma once

#include "fm-graph-canvas.h"

G_BEGIN_DECLS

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

  FmPoint pointer;
  FmPoint dragged; /* so far */
  gboolean is_dragging;
  double pinched;
};

/* fm-graph-canvas.c */
void fm_graph_canvas_repaint (FmGraphCanvas *self);

/* fm-graph-canvas-view.c */
void fm_graph_canvas_frame (FmGraphCanvas *self, FmFraming framing);
/* Tells a screen reader about @node, which may be FM_NONE. */
void fm_graph_canvas_describe (FmGraphCanvas *self, guint node);

/* fm-graph-canvas-input.c */
void fm_graph_canvas_class_init_input (GtkWidgetClass *klass);
void fm_graph_canvas_init_input (FmGraphCanvas *self);

G_END_DECLS
