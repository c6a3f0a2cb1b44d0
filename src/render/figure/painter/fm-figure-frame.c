/* One frame of a figure, at a bounded cost. What is out of sight is skipped. Zoomed out, nodes are
 * dots. Where the lines in sight are more than cairo can stroke in a frame, only the marked ones
 * and those of the nodes in sight are stroked, and a sample of the rest goes into a density raster.
 */

#include "fm-density-raster.h"
#include "fm-figure-painter-private.h"

#define STROKE_BUDGET 70000.0 /* pixels of line */
#define STROKE_COST 60.0      /* what any line costs, in the same pixels */
#define MAX_RASTER_LINES 2500
#define MAX_ANCHORS 200 /* nodes in sight, whose lines are still stroked */
#define MAX_ROUND_DOTS 400
#define MIN_MARKED_DOT 6.0
#define MAX_FINE_LABELS 100

#define MARKER_DOT 10.0 /* just passes under a line's label */
#define MIN_RING 13.0
#define MARKER_GAP 3.0

#define FADE_HEIGHT 14.0

typedef struct
{
  FmFigurePainter *painter;
  cairo_t *cr;
  const FmFigureLook *look;
  const FmViewport *viewport;
  FmProjection projection;
  FmBox seen;
  gboolean is_overview;
  FmPen pen;

  GArray *nodes; /* these three hold indices */
  GArray *lines;
  GArray *raster_lines;
} Frame;

static double
get_cost (const Frame *self, const FmLine *line)
{
  const FmBox part = fm_box_intersect (line->bounds, self->seen);

  return STROKE_COST + (part.right - part.left) * self->projection.scale.x
         + (part.bottom - part.top) * self->projection.scale.y;
}

static void
cull (Frame *self)
{
  const FmFigureLayout *layout = self->painter->layout;
  const FmBox near = fm_box_grow (self->seen, fmax (layout->shape.width, layout->shape.height));

  for (guint i = 0; i < layout->figure->n_nodes; i++)
    if (fm_box_contains (near, layout->centers[i]))
      g_array_append_val (self->nodes, i);
  for (guint first = 0; first < layout->n_lines; first += FM_LINES_A_BUNDLE)
    if (fm_box_meets (self->painter->bundles[first / FM_LINES_A_BUNDLE], self->seen))
      for (guint i = first; i < MIN (first + FM_LINES_A_BUNDLE, layout->n_lines); i++)
        if (fm_box_meets (layout->lines[i].bounds, self->seen))
          g_array_append_val (self->lines, i);
}

static gboolean
is_crowded (const Frame *self)
{
  double cost = 0;

  for (guint i = 0; i < self->lines->len && cost <= STROKE_BUDGET; i++)
    cost += get_cost (self, &self->painter->layout->lines[g_array_index (self->lines, guint, i)]);
  return cost > STROKE_BUDGET;
}

static gboolean
is_on_walk (const Frame *self, guint node)
{
  return fm_walk_has_node (self->look->solution, node)
         || fm_walk_has_node (self->look->trace, node);
}

/* And long enough to be seen between the dots at its ends. */
static gboolean
is_marked (const Frame *self, const FmLine *line)
{
  if (self->look->edge_marks == NULL
      && !is_on_walk (self, self->painter->layout->figure->edges[line->edge].from))
    return FALSE;
  return get_cost (self, line) > STROKE_COST + MIN_MARKED_DOT
         && fm_figure_painter_ink_line (self->painter, self->look, line).level
                == FM_N_LINE_LEVELS - 1;
}

static gboolean
is_anchored (const Frame *self, const FmLine *line)
{
  const FmCurve curve = fm_figure_layout_get_curve (self->painter->layout, line);

  return ((!self->is_overview && fm_box_meets (line->label, self->seen))
          || fm_box_contains (self->seen, curve.points[0])
          || fm_box_contains (self->seen, fm_curve_get_end (curve)));
}

static void
thin_lines (Frame *self)
{
  const FmLine *lines = self->painter->layout->lines;
  double budgets[] = { self->nodes->len <= MAX_ANCHORS ? STROKE_BUDGET / 2 : 0,
                       STROKE_BUDGET / 2 }; /* for plain lines, and for marked ones */
  guint n_kept = 0;

  for (guint i = 0; i < self->lines->len; i++)
    {
      const guint index = g_array_index (self->lines, guint, i);
      const gboolean has_mark = is_marked (self, &lines[index]);

      if (budgets[has_mark] > 0 && (has_mark || is_anchored (self, &lines[index])))
        {
          budgets[has_mark] -= get_cost (self, &lines[index]);
          g_array_index (self->lines, guint, n_kept++) = index;
        }
      else
        g_array_append_val (self->raster_lines, index);
    }
  g_array_set_size (self->lines, n_kept);
}

/* The sample goes by each line's own number, so that it does not flicker as the view moves. */
static void
add_raster_lines (const Frame *self, FmDensityRaster *raster)
{
  const FmFigureLayout *layout = self->painter->layout;
  const guint halvings = g_bit_storage (self->raster_lines->len / MAX_RASTER_LINES * 2 + 1) - 1;

  for (guint i = 0; i < self->raster_lines->len; i++)
    {
      const guint index = g_array_index (self->raster_lines, guint, i);

      if ((guint64) (index * 2654435761U) << halvings <= G_MAXUINT32)
        fm_density_raster_add_curve (raster,
                                     fm_figure_layout_get_curve (layout, &layout->lines[index]));
    }
  fm_density_raster_develop (raster, fm_figure_palette_get (self->look->theme)->line,
                             self->is_overview ? 0.2 : 0.07);
}

static FmPoint
get_dot_size (const Frame *self)
{
  const FmNodeShape *shape = &self->painter->layout->shape;

  return (FmPoint){ CLAMP (shape->width * self->projection.scale.x, 3,
                           3 + shape->width * sqrt (self->viewport->zoom * FM_OVERVIEW_ZOOM)),
                    fmax (shape->height * self->projection.scale.y, 2) };
}

static void
add_raster_dot (const Frame *self, FmDensityRaster *raster, guint node)
{
  const FmNodeInk ink = fm_figure_painter_ink_node (self->painter, self->look, node);
  const FmPoint size = get_dot_size (self);
  const double outline_share = self->look->colors_by_distance ? 0.1 : 0.55;

  fm_density_raster_add_dot (
      raster, self->painter->layout->centers[node], (int) size.x, (int) size.y,
      fm_color_mix (ink.fill, ink.outline.color, ink.outline.level > 0 ? 1 : outline_share));
}

/* Leaves to cairo only the ends, and the nodes of a walk that are not on top of each other. */
static void
add_raster_dots (Frame *self, FmDensityRaster *raster)
{
  const FmFigureLayout *layout = self->painter->layout;
  guint *nodes = (guint *) self->nodes->data;
  FmPoint before = { -INFINITY, 0 };
  guint n_kept = 0;

  for (guint i = 0; i < self->nodes->len; i++)
    if (!is_on_walk (self, nodes[i])
        && fm_density_raster_has_room (raster, layout->centers[nodes[i]]))
      add_raster_dot (self, raster, nodes[i]);
  for (guint i = 0; i < self->nodes->len; i++)
    {
      const FmFigureNode *node = &layout->figure->nodes[nodes[i]];
      const FmPoint at = fm_projection_apply (&self->projection, layout->centers[nodes[i]]);
      const gboolean is_end = node->is_start || node->is_goal;

      if (!is_end && !is_on_walk (self, nodes[i]))
        continue;
      if (n_kept < MAX_ROUND_DOTS
          && (is_end || fm_point_distance (before, at) > 2 * MIN_MARKED_DOT))
        nodes[n_kept++] = nodes[i];
      else
        add_raster_dot (self, raster, nodes[i]);
      before = at;
    }
  g_array_set_size (self->nodes, n_kept);
}

static void
paint_raster (Frame *self)
{
  const gboolean has_dots = self->is_overview && self->nodes->len > MAX_ROUND_DOTS;
  g_auto (FmDensityRaster) raster = { 0 };

  if (self->raster_lines->len == 0 && !has_dots)
    return;
  fm_density_raster_init (&raster, self->viewport, &self->projection);
  add_raster_lines (self, &raster);
  if (has_dots)
    add_raster_dots (self, &raster);
  fm_density_raster_paint (&raster, self->cr);
}

static void
enter_layout (const Frame *self)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, self->projection.offset.x, self->projection.offset.y);
  cairo_scale (self->cr, self->projection.scale.x, self->projection.scale.y);
}

static void
paint_hairline (Frame *self, const FmLine *line, guint level)
{
  const FmCurve curve = fm_figure_layout_get_curve (self->painter->layout, line);
  FmLineInk ink = fm_figure_painter_ink_line (self->painter, self->look, line);

  if (ink.level != level)
    return;
  enter_layout (self);
  cairo_move_to (self->cr, curve.points[0].x, curve.points[0].y);
  for (const FmPoint *p = curve.points + 1; p < curve.points + (gsize) 3 * curve.n_pieces; p += 3)
    cairo_curve_to (self->cr, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
  cairo_restore (self->cr);
  ink.width *= 0.7;
  fm_line_ink_stroke (&ink, &self->pen);
}

static void
paint_dot (Frame *self, guint node)
{
  const FmPoint center =
      fm_projection_apply (&self->projection, self->painter->layout->centers[node]);
  FmNodeInk ink = fm_figure_painter_ink_node (self->painter, self->look, node);
  const double least = ink.outline.level > 0 ? MIN_MARKED_DOT : 2;
  const FmPoint size = get_dot_size (self);

  ink.outline.width *= 0.7;
  ink.has_arrow = FALSE;
  fm_node_ink_draw (&ink, &self->pen,
                    fm_box_around (center, fmax (size.x, least), fmax (size.y, least)));
}

static void
paint_overview (Frame *self)
{
  for (guint level = 0; level < FM_N_LINE_LEVELS; level++)
    for (guint i = 0; i < self->lines->len; i++)
      paint_hairline (self, &self->painter->layout->lines[g_array_index (self->lines, guint, i)],
                      level);
  for (guint i = 0; i < self->nodes->len; i++)
    paint_dot (self, g_array_index (self->nodes, guint, i));
}

static Frame
begin_frame (FmFigurePainter *painter, cairo_t *cr, const FmFigureLook *look,
             const FmViewport *viewport)
{
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, viewport->width, viewport->height);
  cairo_clip (cr);
  return (Frame){
    painter,
    cr,
    look,
    viewport,
    .projection = fm_viewport_project (viewport, painter->layout),
    .seen = fm_viewport_get_box (viewport, painter->layout),
    .is_overview = viewport->zoom < FM_OVERVIEW_ZOOM,
    .pen = fm_figure_painter_lend_pen (painter, cr, look),
  };
}

void
fm_figure_painter_paint (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look,
                         const FmViewport *viewport)
{
  Frame frame = begin_frame (self, cr, look, viewport);
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) raster_lines = g_array_new (FALSE, FALSE, sizeof (guint));

  frame.nodes = nodes;
  frame.lines = lines;
  frame.raster_lines = raster_lines;
  cull (&frame);
  if (is_crowded (&frame))
    thin_lines (&frame);
  enter_layout (&frame);
  fm_figure_painter_draw_backdrop (self, &frame.pen, frame.seen, !frame.is_overview);
  cairo_restore (cr);
  paint_raster (&frame);
  if (frame.is_overview)
    paint_overview (&frame);
  else
    {
      enter_layout (&frame);
      fm_typesetter_set_hasty (self->typesetter, nodes->len + lines->len > MAX_FINE_LABELS);
      fm_figure_painter_draw_details (self, &frame.pen, look, nodes, lines);
      fm_typesetter_set_hasty (self->typesetter, FALSE);
      cairo_restore (cr);
    }
  cairo_restore (cr);
}

void
fm_figure_painter_fade_cuts (const FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look,
                             const FmViewport *viewport)
{
  const FmColor paper = fm_figure_palette_get (look->theme)->paper;
  const FmBox seen = fm_viewport_get_box (viewport, self->layout);
  const double bottom = viewport->height;

  if (seen.top > 1)
    fm_paint_fade (cr, (FmBox){ 0, -1, viewport->width, FADE_HEIGHT }, paper);
  if (seen.bottom < self->layout->height - 1)
    fm_paint_fade (cr, (FmBox){ 0, bottom + 1, viewport->width, bottom - FADE_HEIGHT }, paper);
}

/* The size of a ring that goes around a node. */
static FmPoint
get_ring_size (const Frame *self, guint node)
{
  const FmBox box =
      fm_box_grow (fm_figure_layout_get_box (self->painter->layout, node), MARKER_GAP);
  const double zoom = self->viewport->zoom;

  return (FmPoint){ fmax ((box.right - box.left) * zoom, MIN_RING),
                    fmax ((box.bottom - box.top) * zoom, MIN_RING) };
}

static double
measure_clearance (FmBox box, FmPoint point)
{
  return fm_point_distance (point, (FmPoint){ CLAMP (point.x, box.left, box.right),
                                              CLAMP (point.y, box.top, box.bottom) });
}

/* A ring around a node, which fades as a dot grows out of its rim and travels along the line. So
 * neither ever covers a label. */
static void
trace_ring (const FmFigurePainter *self, cairo_t *cr, const FmViewport *viewport, FmBox box)
{
  fm_trace_rounded (
      cr, box, self->layout->figure->has_round_nodes ? INFINITY : fmax (10.5 * viewport->zoom, 6));
}

void
fm_figure_painter_paint_marker (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look,
                                const FmViewport *viewport, const FmWalk *walk, double position)
{
  const FmFigurePalette *palette = fm_figure_palette_get (look->theme);
  const guint nearest = fm_walk_get_stop (walk, (guint) lround (position)).node;
  FmPoint point;

  if (nearest == FM_NONE || !fm_figure_layout_locate (self->layout, walk, position, &point))
    return;

  const Frame frame = begin_frame (self, cr, look, viewport);
  const double clearance =
      measure_clearance (fm_figure_layout_get_box (self->layout, nearest), point);
  const double zoom = fmax (viewport->zoom, 0.8);
  const double dot = fmin (MARKER_DOT, 2 * clearance) * zoom;
  const FmPoint ring = get_ring_size (&frame, nearest);
  const FmPoint center = fm_projection_apply (&frame.projection, self->layout->centers[nearest]);

  trace_ring (self, cr, viewport, fm_box_around (center, ring.x, ring.y));
  fm_stroke (cr, palette->marker, fmax (1 - clearance / MARKER_DOT, 0), 3 * fmin (zoom, 2));
  point = fm_projection_apply (&frame.projection, point);
  cairo_arc (cr, point.x, point.y, dot / 2, 0, 2 * G_PI);
  fm_fill (cr, palette->marker, 1);
  cairo_restore (cr);
}

void
fm_figure_painter_paint_ring (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look,
                              const FmViewport *viewport, guint node, FmRing ring)
{
  const Frame frame = begin_frame (self, cr, look, viewport);
  const FmFigurePalette *palette = fm_figure_palette_get (look->theme);
  const FmPoint size = get_ring_size (&frame, node);
  const FmPoint center = fm_projection_apply (&frame.projection, self->layout->centers[node]);

  trace_ring (self, cr, viewport, fm_box_around (center, size.x, size.y));
  fm_stroke (cr, ring == FM_RING_PICKED ? palette->marker : palette->text,
             ring == FM_RING_HOVERED ? 0.3 : 1,
             ring == FM_RING_PICKED ? 3 * CLAMP (viewport->zoom, 0.8, 2) : 2);
  cairo_restore (cr);
}
