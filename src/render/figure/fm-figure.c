#include "fm-figure.h"

FmFigure *
fm_figure_new (const FmFigureSource *source, gpointer data, guint n_nodes, guint n_edges)
{
  FmFigure *self = g_atomic_rc_box_new (FmFigure);

  *self = (FmFigure){
    .source = source,
    .data = data,
    .title = "",
    .nodes = g_new0 (FmFigureNode, n_nodes),
    .n_nodes = n_nodes,
    .edges = g_new0 (FmFigureEdge, n_edges),
    .n_edges = n_edges,
  };
  return self;
}

FmFigure *
fm_figure_ref (FmFigure *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  FmFigure *self = data;

  if (self->source->free_data != NULL)
    self->source->free_data (self->data);
  g_free (self->nodes);
  g_free (self->edges);
  g_clear_pointer (&self->grid, fm_grid_free);
}

void
fm_figure_unref (FmFigure *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

guint
fm_figure_count_depths (const FmFigure *self)
{
  guint count = 1;

  for (guint i = 0; i < self->n_nodes; i++)
    if (self->nodes[i].depth != FM_NONE)
      count = MAX (count, self->nodes[i].depth + 1);
  return count;
}

guint
fm_figure_get_breadth (const FmFigure *self)
{
  g_autofree guint *counts = g_new0 (guint, fm_figure_count_depths (self));
  guint breadth = 1;

  for (guint i = 0; i < self->n_nodes; i++)
    {
      const guint count = self->nodes[i].depth != FM_NONE ? ++counts[self->nodes[i].depth] : 0;

      breadth = MAX (breadth, count);
    }
  return breadth;
}

char *
fm_figure_describe_node (const FmFigure *self, guint node)
{
  return self->source->describe_node != NULL ? self->source->describe_node (self, node)
                                             : self->source->label_node (self, node);
}

char *
fm_figure_describe_edge (const FmFigure *self, guint edge)
{
  return self->source->describe_edge != NULL ? self->source->describe_edge (self, edge)
                                             : self->source->label_edge (self, edge);
}
