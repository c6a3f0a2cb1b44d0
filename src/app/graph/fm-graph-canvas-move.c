/* Moving a node. The canvas shows each step at once, and tells its owner where the node ends. */

#include "fm-figure-ink.h"
#include "fm-graph-canvas-private.h"
#include "fm-layout-changes.h"

#define MAGNET 4.0 /* how near another node's row or column must be, to win over the grid */
#define LEAST_SHOWN_GRID 7.0

void
fm_graph_canvas_set_movable (FmGraphCanvas *self, gboolean is_movable)
{
  self->is_movable = is_movable;
}

void
fm_graph_canvas_set_snaps (FmGraphCanvas *self, gboolean snaps)
{
  self->snaps = snaps;
}

static void
draw_toward (double wanted, double line, double *distance, double *snapped)
{
  if (fabs (line - wanted) >= *distance)
    return;
  *distance = fabs (line - wanted);
  *snapped = line;
}

/* Nodes that nobody has moved are off the grid, so they attract too. */
FmPoint
fm_graph_canvas_snap (FmGraphCanvas *self, guint node, FmPoint position)
{
  const FmBox seen = fm_viewport_get_box (&self->viewport, self->layout);
  FmPoint snapped = { round (position.x / FM_GRID_STEP) * FM_GRID_STEP,
                      round (position.y / FM_GRID_STEP) * FM_GRID_STEP };
  FmPoint distance = { MAGNET, MAGNET };

  for (guint i = 0; i < self->layout->figure->n_nodes; i++)
    if (i != node && fm_box_contains (seen, self->layout->centers[i]))
      {
        const FmPoint other = fm_figure_layout_get_position (self->layout, i);

        draw_toward (position.x, other.x, &distance.x, &snapped.x);
        draw_toward (position.y, other.y, &distance.y, &snapped.y);
      }
  return self->snaps ? snapped : position;
}

void
fm_graph_canvas_drag (FmGraphCanvas *self, guint node, FmPoint position)
{
  const FmPin pin = { node, { round (position.x), round (position.y) } };

  if (self->undragged == NULL)
    self->undragged = fm_figure_layout_ref (self->layout);

  g_autoptr (FmFigureLayout) moved = fm_figure_layout_move (self->undragged, &pin, 1, TRUE);
  self->framing = FM_FRAMING_MANUAL;
  fm_graph_canvas_exchange_layout (self, moved);
  fm_graph_canvas_set_selected (self, node);
}

void
fm_graph_canvas_drop (FmGraphCanvas *self)
{
  if (self->undragged == NULL)
    return;
  g_clear_pointer (&self->undragged, fm_figure_layout_unref);
  if (!fm_box_contains (fm_viewport_get_box (&self->viewport, self->layout),
                        self->layout->centers[self->selected]))
    fm_graph_canvas_reveal (self, self->selected);
  fm_graph_canvas_repaint (self);
  g_signal_emit_by_name (self, "moved", self->selected);
}

gboolean
fm_graph_canvas_cancel_drag (FmGraphCanvas *self)
{
  g_autoptr (FmFigureLayout) undragged = g_steal_pointer (&self->undragged);

  if (undragged != NULL)
    fm_graph_canvas_exchange_layout (self, undragged);
  return undragged != NULL;
}

void
fm_graph_canvas_paint_grid (FmGraphCanvas *self, cairo_t *cr)
{
  const FmProjection projection = fm_viewport_project (&self->viewport, self->layout);
  const FmPoint origin = fm_projection_apply (&projection, self->layout->origin);
  const double step = FM_GRID_STEP * self->viewport.zoom;

  if (self->undragged == NULL || !self->snaps || step < LEAST_SHOWN_GRID)
    return;
  for (int column = 0; column * step < self->viewport.width; column++)
    cairo_rectangle (cr, floor (fmod (origin.x, step) + column * step), 0, 1,
                     floor (self->viewport.height));
  for (int row = 0; (row + 1) * step < self->viewport.height; row++)
    cairo_rectangle (cr, 0, floor (fmod (origin.y, step) + row * step), self->viewport.width, 1);
  fm_fill (cr, fm_figure_palette_get (self->look.theme)->note, 0.1);
}
