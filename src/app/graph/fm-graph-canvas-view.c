/* What the canvas looks at, and how that follows the marker. */

#include "config.h"

#include <glib/gi18n.h>

#include "fm-graph-canvas-private.h"

/* The share of the view, around its middle, in which a point that is followed may move freely. */
#define FREE_SHARE 0.4

/* Under large text, it is the view that a smaller frame would have, enlarged. */
static FmViewport
choose_readable_view (FmGraphCanvas *self)
{
  const FmViewport *frame = &self->viewport;
  const FmViewport small =
      fm_viewport_follow (self->layout, frame->width / self->text_scale,
                          frame->height / self->text_scale, self->walk, self->position);

  return (FmViewport){ frame->width, frame->height, small.center, small.zoom * self->text_scale };
}

void
fm_graph_canvas_frame (FmGraphCanvas *self, FmFraming framing)
{
  const FmViewport *view = &self->viewport;

  self->framing = framing;
  if (self->layout != NULL && framing == FM_FRAMING_FITTED)
    self->viewport = fm_viewport_fit (self->layout, view->width, view->height);
  else if (self->layout != NULL && framing == FM_FRAMING_READABLE)
    self->viewport = choose_readable_view (self);
  fm_graph_canvas_repaint (self);
}

static void
keep_in_sight (FmGraphCanvas *self, FmPoint point)
{
  const FmBox seen = fm_viewport_get_box (&self->viewport, self->layout);
  const FmBox allowed = fm_box_around (point, (seen.right - seen.left) * FREE_SHARE,
                                       (seen.bottom - seen.top) * FREE_SHARE);
  FmViewport moved = self->viewport;

  if (fm_box_contains (allowed, moved.center))
    return;
  moved.center.x = CLAMP (moved.center.x, allowed.left, allowed.right);
  moved.center.y = CLAMP (moved.center.y, allowed.top, allowed.bottom);
  fm_viewport_confine (&moved, self->layout);
  if (fm_point_distance (moved.center, self->viewport.center) < 0.01)
    return;
  self->viewport = moved;
  fm_graph_canvas_repaint (self);
}

static gboolean
is_following (FmGraphCanvas *self)
{
  FmPoint point;

  if (self->framing != FM_FRAMING_MANUAL)
    return TRUE;
  return !self->is_dragging
         && fm_figure_layout_locate (self->layout, self->walk, self->position, &point)
         && fm_box_contains (fm_viewport_get_box (&self->viewport, self->layout), point);
}

void
fm_graph_canvas_describe (FmGraphCanvas *self, guint node)
{
  g_autofree char *words = NULL;

  if (self->layout != NULL && node != FM_NONE)
    words = fm_figure_describe_node (self->layout->figure, node);
  else if (self->layout != NULL)
    words = g_strdup (_ ("No state is marked. The arrow keys go from state to state."));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  words != NULL ? words : "", -1);
}

void
fm_graph_canvas_set_marker (FmGraphCanvas *self, FmWalk *walk, double position)
{
  g_autoptr (FmWalk) old = self->walk;
  const gboolean follows =
      self->layout != NULL && (walk != old || position != self->position) && is_following (self);
  const guint was_marked = fm_graph_canvas_get_marked (self);
  FmPoint point;

  self->walk = walk != NULL ? fm_walk_ref (walk) : NULL;
  self->position = position;
  if (fm_graph_canvas_get_marked (self) != was_marked)
    fm_graph_canvas_describe (self, fm_graph_canvas_get_marked (self));
  if (follows && fm_figure_layout_locate (self->layout, walk, position, &point))
    keep_in_sight (self, point);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
fm_graph_canvas_set_picked (FmGraphCanvas *self, guint node)
{
  if (node == self->picked)
    return;
  self->picked = node;
  fm_graph_canvas_describe (self, fm_graph_canvas_get_marked (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

guint
fm_graph_canvas_get_marked (FmGraphCanvas *self)
{
  return self->picked != FM_NONE ? self->picked
                                 : fm_walk_get_stop (self->walk, (guint) self->position).node;
}

void
fm_graph_canvas_reveal (FmGraphCanvas *self, guint node)
{
  if (node != FM_NONE)
    keep_in_sight (self, self->layout->centers[node]);
}

void
fm_graph_canvas_set_selected (FmGraphCanvas *self, guint node)
{
  if (node == self->selected)
    return;
  self->selected = node;
  g_signal_emit_by_name (self, "selected");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
fm_graph_canvas_select (FmGraphCanvas *self, guint node)
{
  fm_graph_canvas_set_selected (self, node);
  if (node == FM_NONE)
    return;
  if (self->viewport.zoom < FM_READABLE_ZOOM * self->text_scale)
    {
      self->viewport.zoom = self->text_scale;
      self->viewport.center = self->layout->centers[node];
      fm_viewport_confine (&self->viewport, self->layout);
      fm_graph_canvas_frame (self, FM_FRAMING_MANUAL);
    }
  fm_graph_canvas_reveal (self, node);
  fm_graph_canvas_describe (self, node);
}

guint
fm_graph_canvas_get_selected (FmGraphCanvas *self)
{
  return self->selected;
}

guint
fm_graph_canvas_get_current (FmGraphCanvas *self)
{
  const guint node = self->selected != FM_NONE ? self->selected : fm_graph_canvas_get_marked (self);

  return node == FM_NONE && self->layout != NULL && self->layout->figure->n_nodes > 0 ? 0 : node;
}

/* Some of the graph always stays in sight. */
static void
take_over (FmGraphCanvas *self)
{
  self->viewport.center.x = CLAMP (self->viewport.center.x, 0, self->layout->width);
  self->viewport.center.y = CLAMP (self->viewport.center.y, 0, self->layout->height);
  self->hovered = FM_NONE;
  fm_graph_canvas_frame (self, FM_FRAMING_MANUAL);
}

void
fm_graph_canvas_pan (FmGraphCanvas *self, double x, double y)
{
  if (self->layout == NULL)
    return;

  const FmPoint scale = fm_viewport_project (&self->viewport, self->layout).scale;
  self->viewport.center.x += x / scale.x;
  self->viewport.center.y += y / scale.y;
  take_over (self);
}

void
fm_graph_canvas_zoom (FmGraphCanvas *self, double factor, FmPoint anchor)
{
  const double before = self->viewport.zoom;

  if (self->layout == NULL)
    return;
  fm_viewport_zoom (&self->viewport, self->layout, before * factor, anchor);
  if (factor < 1 && self->viewport.zoom >= before)
    fm_viewport_confine (&self->viewport, self->layout);
  take_over (self);
}
