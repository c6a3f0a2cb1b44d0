#include "fm-figure-part.h"

typedef struct
{
  FmFigure *whole;
  guint *nodes; /* the number of each in the whole */
  guint *edges;
} Part;

static void
part_free (gpointer data)
{
  Part *self = data;

  fm_figure_unref (self->whole);
  g_free (self->nodes);
  g_free (self->edges);
  g_free (self);
}

static char *
label_node (const FmFigure *self, guint node)
{
  const Part *part = self->data;

  return part->whole->source->label_node (part->whole, part->nodes[node]);
}

static char *
label_edge (const FmFigure *self, guint edge)
{
  const Part *part = self->data;

  return part->whole->source->label_edge (part->whole, part->edges[edge]);
}

static char *
describe_node (const FmFigure *self, guint node)
{
  const Part *part = self->data;

  return fm_figure_describe_node (part->whole, part->nodes[node]);
}

static char *
describe_edge (const FmFigure *self, guint edge)
{
  const Part *part = self->data;

  return fm_figure_describe_edge (part->whole, part->edges[edge]);
}

static char *
spell_node (const FmFigure *self, guint node)
{
  const Part *part = self->data;

  return part->whole->source->spell_node (part->whole, part->nodes[node]);
}

static void
draw_node (const FmFigure *self, guint node, FmPen *pen, FmBox box)
{
  const Part *part = self->data;

  part->whole->source->draw_node (part->whole, part->nodes[node], pen, box);
}

static char *
explain_labels (const FmFigure *self, gboolean is_stacked)
{
  const FmFigure *whole = ((const Part *) self->data)->whole;

  return whole->source->explain_labels != NULL ? whole->source->explain_labels (whole, is_stacked)
                                               : NULL;
}

static GStrv
list_key (const FmFigure *self)
{
  const FmFigure *whole = ((const Part *) self->data)->whole;

  return whole->source->list_key != NULL ? whole->source->list_key (whole) : NULL;
}

static const FmFigureSource source = {
  .label_node = label_node,
  .label_edge = label_edge,
  .describe_node = describe_node,
  .describe_edge = describe_edge,
  .spell_node = spell_node,
  .draw_node = draw_node,
  .explain_labels = explain_labels,
  .list_key = list_key,
  .free_data = part_free,
};

/* Lists those that are @kept, and gives how many they are. @numbers gets each one's place there. */
static guint
renumber (const gboolean *is_left_out, guint count, guint *kept, guint *numbers)
{
  guint n_kept = 0;

  for (guint i = 0; i < count; i++)
    {
      numbers[i] = is_left_out[i] ? FM_NONE : n_kept;
      if (!is_left_out[i])
        kept[n_kept++] = i;
    }
  return n_kept;
}

FmFigure *
fm_figure_new_part (FmFigure *whole, const gboolean *is_node_left_out,
                    const gboolean *is_edge_left_out)
{
  const Part part = { fm_figure_ref (whole), g_new (guint, whole->n_nodes),
                      g_new (guint, whole->n_edges) };
  g_autofree guint *nodes = g_new (guint, whole->n_nodes);
  g_autofree guint *edges = g_new (guint, whole->n_edges);
  FmFigure *self = g_atomic_rc_box_dup (sizeof *whole, whole);

  self->source = &source;
  self->data = g_memdup2 (&part, sizeof part);
  self->grid = NULL;
  self->n_nodes = renumber (is_node_left_out, whole->n_nodes, part.nodes, nodes);
  self->n_edges = renumber (is_edge_left_out, whole->n_edges, part.edges, edges);
  self->nodes = g_new (FmFigureNode, self->n_nodes);
  self->edges = g_new (FmFigureEdge, self->n_edges);
  for (guint i = 0; i < self->n_nodes; i++)
    self->nodes[i] = whole->nodes[part.nodes[i]];
  for (guint i = 0; i < self->n_edges; i++)
    {
      FmFigureEdge *edge = &self->edges[i];

      *edge = whole->edges[part.edges[i]];
      edge->from = nodes[edge->from];
      edge->to = nodes[edge->to];
      edge->opposite = edge->opposite != FM_NONE ? edges[edge->opposite] : FM_NONE;
    }
  return self;
}
