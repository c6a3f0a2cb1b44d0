/* The graph is painted into an image, which is kept until the view or the look changes. The marker
 * and the rings go on top of it, so they cost the same on any graph. */

#include "fm-appearance.h"
#include "fm-figure-ink.h"
#include "fm-graph-canvas-private.h"

#define LEGEND_MARGIN 12.0
#define LEGEND_PADDING 2.0
/* Of the height: past the first the legend is cut down, and past the second it is left out. */
#define FULL_LEGEND_SHARE 0.25
#define BRIEF_LEGEND_SHARE 0.4

G_DEFINE_FINAL_TYPE (FmGraphCanvas, fm_graph_canvas, GTK_TYPE_WIDGET)

void
fm_graph_canvas_repaint (FmGraphCanvas *self)
{
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Gives its height. With a NULL @cr it only measures. */
static double
paint_legend (FmGraphCanvas *self, cairo_t *cr)
{
  const double width = (self->viewport.width - 2 * LEGEND_MARGIN) / self->text_scale;

  if (cr != NULL)
    cairo_scale (cr, self->text_scale, self->text_scale);
  return self->text_scale * fm_figure_painter_paint_legend (self->painter, cr, &self->look, width).y
         + 2 * LEGEND_PADDING;
}

/* Gives the part of @height that it takes. */
static double
fit_legend (FmGraphCanvas *self, double height)
{
  if (self->layout == NULL || !self->shows_legend)
    return 0;
  self->look.legend_detail = FM_LEGEND_FULL;
  while (self->look.legend_detail != FM_LEGEND_BRIEF
         && paint_legend (self, NULL) > FULL_LEGEND_SHARE * height)
    self->look.legend_detail++;

  const double needed = paint_legend (self, NULL);
  return needed <= BRIEF_LEGEND_SHARE * height ? needed : 0;
}

/* Divides the widget between the graph and its legend. */
static void
update_size (FmGraphCanvas *self)
{
  const FmViewport before = self->viewport;
  const double scale_before = self->text_scale;
  const double height = gtk_widget_get_height (GTK_WIDGET (self));

  self->text_scale = fm_widget_get_text_scale (self);
  self->viewport.width = MAX (gtk_widget_get_width (GTK_WIDGET (self)), 1);
  self->viewport.height = fmax (height - fit_legend (self, height), 1);
  if (before.width != self->viewport.width || before.height != self->viewport.height
      || scale_before != self->text_scale)
    fm_graph_canvas_frame (self, self->framing);
}

/* A rule sets the legend off, wherever the graph runs on behind it. */
static void
paint_foot (FmGraphCanvas *self, cairo_t *cr)
{
  const double top = floor (self->viewport.height);

  if (fm_viewport_get_box (&self->viewport, self->layout).bottom < self->layout->height - 1)
    {
      fm_set_color (cr, fm_figure_palette_get (self->look.theme)->note, 0.25);
      cairo_rectangle (cr, 0, top, self->viewport.width, 1);
      cairo_fill (cr);
    }
  cairo_translate (cr, LEGEND_MARGIN, top + LEGEND_PADDING);
  paint_legend (self, cr);
}

/* An image in a cairo node, since the cairo renderer converts a texture's pixels on every frame. */
static GskRenderNode *
paint_picture (FmGraphCanvas *self, const graphene_rect_t *bounds)
{
  const int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) bounds->size.width * scale, (int) bounds->size.height * scale);
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  g_autoptr (cairo_t) node_cr = gsk_cairo_node_get_draw_context (node);

  cairo_surface_set_device_scale (image, scale, scale);

  g_autoptr (cairo_t) cr = cairo_create (image);
  /* Ink that is not the desktop's needs its own paper. */
  if (self->look.theme != fm_theme_get_current ())
    {
      fm_set_color (cr, fm_figure_palette_get (self->look.theme)->paper, 1);
      cairo_paint (cr);
    }
  fm_graph_canvas_paint_grid (self, cr);
  fm_figure_painter_paint (self->painter, cr, &self->look, &self->viewport);
  if (self->viewport.height < bounds->size.height)
    paint_foot (self, cr);
  cairo_set_source_surface (node_cr, image, 0, 0);
  cairo_paint (node_cr);
  return node;
}

static void
paint_ring (FmGraphCanvas *self, cairo_t *cr, guint node, FmRing ring)
{
  if (node != FM_NONE)
    fm_figure_painter_paint_ring (self->painter, cr, &self->look, &self->viewport, node, ring);
}

static void
fm_graph_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FmGraphCanvas *self = FM_GRAPH_CANVAS (widget);
  const graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  if (self->layout == NULL || bounds.size.width == 0 || bounds.size.height == 0)
    return;
  if (self->picture == NULL)
    self->picture = paint_picture (self, &bounds);
  gtk_snapshot_append_node (snapshot, self->picture);

  g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  paint_ring (self, cr, self->hovered, FM_RING_HOVERED);
  paint_ring (self, cr, self->picked, FM_RING_PICKED);
  if (self->picked == FM_NONE)
    fm_figure_painter_paint_marker (self->painter, cr, &self->look, &self->viewport, self->walk,
                                    self->position);
  paint_ring (self, cr, self->selected, FM_RING_SELECTED);
}

static void
fm_graph_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  update_size (FM_GRAPH_CANVAS (widget));
  g_signal_emit_by_name (widget, "resized");
}

static void
forget_nodes (FmGraphCanvas *self)
{
  g_clear_pointer (&self->undragged, fm_figure_layout_unref);
  g_clear_pointer (&self->walk, fm_walk_unref);
  self->look = (FmFigureLook){ .theme = self->look.theme };
  self->picked = self->selected = self->hovered = self->grabbed = FM_NONE;
}

static void
forget_layout (FmGraphCanvas *self)
{
  forget_nodes (self);
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  g_clear_pointer (&self->painter, fm_figure_painter_free);
  g_clear_pointer (&self->layout, fm_figure_layout_unref);
}

static void
fm_graph_canvas_dispose (GObject *object)
{
  forget_layout (FM_GRAPH_CANVAS (object));
  G_OBJECT_CLASS (fm_graph_canvas_parent_class)->dispose (object);
}

static void
fm_graph_canvas_class_init (FmGraphCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fm_graph_canvas_dispose;
  widget_class->snapshot = fm_graph_canvas_snapshot;
  widget_class->size_allocate = fm_graph_canvas_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "graphcanvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  fm_graph_canvas_class_init_input (widget_class);
}

static void
fm_graph_canvas_init (FmGraphCanvas *self)
{
  forget_nodes (self);
  self->shows_legend = TRUE;
  self->text_scale = 1;
  self->viewport = (FmViewport){ 1, 1, .zoom = 1 };
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (fm_graph_canvas_repaint), NULL);
  fm_graph_canvas_init_input (self);
}

void
fm_graph_canvas_set_layout (FmGraphCanvas *self, FmFigureLayout *layout)
{
  FmFigureLayout *kept = layout != NULL ? fm_figure_layout_ref (layout) : NULL;

  forget_layout (self);
  self->layout = kept;
  self->painter = layout != NULL ? fm_figure_painter_new (layout) : NULL;
  fm_graph_canvas_describe (self, FM_NONE);
  update_size (self);
  fm_graph_canvas_frame (self, FM_FRAMING_READABLE);
}

void
fm_graph_canvas_exchange_layout (FmGraphCanvas *self, FmFigureLayout *layout)
{
  g_autoptr (FmFigureLayout) old = self->layout;

  self->layout = fm_figure_layout_ref (layout);
  self->viewport.center.x += layout->origin.x - old->origin.x;
  self->viewport.center.y += layout->origin.y - old->origin.y;
  fm_figure_painter_set_layout (self->painter, layout);
  fm_graph_canvas_frame (self, self->framing);
}

void
fm_graph_canvas_update_layout (FmGraphCanvas *self, FmFigureLayout *layout)
{
  forget_nodes (self);
  fm_graph_canvas_exchange_layout (self, layout);
}

FmFigureLayout *
fm_graph_canvas_get_layout (FmGraphCanvas *self)
{
  return self->layout;
}

void
fm_graph_canvas_set_look (FmGraphCanvas *self, const FmFigureLook *look)
{
  self->look = *look;
  update_size (self);
  fm_graph_canvas_repaint (self);
}

const FmFigureLook *
fm_graph_canvas_get_look (FmGraphCanvas *self)
{
  return &self->look;
}

void
fm_graph_canvas_set_shows_legend (FmGraphCanvas *self, gboolean shows_legend)
{
  self->shows_legend = shows_legend;
  update_size (self);
}

const FmViewport *
fm_graph_canvas_get_viewport (FmGraphCanvas *self)
{
  return &self->viewport;
}

GdkRectangle
fm_graph_canvas_get_area (FmGraphCanvas *self, guint node)
{
  const FmProjection projection = fm_viewport_project (&self->viewport, self->layout);
  const FmPoint center = fm_projection_apply (&projection, self->layout->centers[node]);
  const double width = fmax (self->layout->shape.width * self->viewport.zoom, 8);
  const double height = fmax (self->layout->shape.height * self->viewport.zoom, 8);

  return (GdkRectangle){ (int) (center.x - width / 2), (int) (center.y - height / 2), (int) width,
                         (int) height };
}

GdkRectangle
fm_graph_canvas_get_edge_area (FmGraphCanvas *self, guint edge)
{
  const FmProjection projection = fm_viewport_project (&self->viewport, self->layout);
  const FmLine *line = &self->layout->lines[self->layout->line_of_edge[edge]];
  const FmPoint middle = fm_projection_apply (
      &projection, fm_curve_travel (fm_figure_layout_get_curve (self->layout, line), 0.5, NULL));

  return (GdkRectangle){ (int) CLAMP (middle.x, 0, self->viewport.width - 1),
                         (int) CLAMP (middle.y, 0, self->viewport.height - 1), 1, 1 };
}
