/* Graphviz's language, styled so that `dot` draws it well as it is. */

#include "fm-figure-formats.h"
#include "fm-figure-ink.h"
#include "fm-text-export.h"

typedef struct
{
  const FmFigure *figure;
  const FmWalk *solution;
  const FmFigurePalette *palette;
  FILE *stream;

  /* For the ranks, which are found breadth first. */
  guint *first_edges; /* by node */
  guint8 *is_queued;
  guint *queue;
  guint n_queued;
} Dot;

/* In a label, Graphviz also reads entities, and escapes such as \N. */
static void
write_label (const Dot *self, const char *text)
{
  g_autofree char *line = fm_flatten_text (text);

  fputs ("label=\"", self->stream);
  fm_write_escaped (self->stream, line, "\"\\&", (const char *[]){ "\\\"", "\\\\", "&amp;" });
  fputs ("\"", self->stream);
}

static void
write_head (const Dot *self)
{
  fputs ("digraph states {\n  ", self->stream);
  write_label (self, self->figure->title);
  fprintf (self->stream,
           ";\n"
           "  labelloc=t; rankdir=LR; ranksep=0.3; fontname=Helvetica; fontsize=16;\n"
           "  node [shape=box, style=\"rounded,filled\", color=\"#%06x\", fillcolor=\"#%06x\",\n"
           "        fontname=Helvetica, fontsize=12, height=0.35];\n"
           "  edge [color=\"#%06x\", arrowsize=0.7, fontname=Helvetica, fontsize=10];\n\n",
           self->palette->safe.stroke, self->palette->safe.fill, self->palette->line);
}

static void
write_node_cb (gpointer user_data, guint index)
{
  const Dot *self = user_data;
  const FmFigureNode *node = &self->figure->nodes[index];
  const gboolean is_end = node->is_start || node->is_goal;
  g_autofree char *label = self->figure->source->label_node (self->figure, index);

  fprintf (self->stream, "  s%u [", index);
  write_label (self, label);
  if (node->is_unsafe)
    fprintf (self->stream, ", style=filled, color=\"#%06x\", fillcolor=orange",
             self->palette->unsafe.stroke);
  else if (is_end)
    fputs (", style=\"rounded,filled,bold\", color=darkgreen, fillcolor=palegreen", self->stream);
  fprintf (self->stream, "%s%s];\n", is_end ? ", fontname=\"Helvetica-Bold\"" : "",
           node->is_goal ? ", peripheries=2" : "");
}

static void
write_edge_cb (gpointer user_data, guint index)
{
  const Dot *self = user_data;
  const FmFigureEdge *edge = &self->figure->edges[index];
  g_autofree char *label = fm_figure_describe_edge (self->figure, index);

  fprintf (self->stream, "  s%u -> s%u [", edge->from, edge->to);
  write_label (self, label);
  if (edge->is_invalid)
    fputs (", style=dashed, color=grey60, fontcolor=grey40", self->stream);
  else if (fm_walk_has_edge (self->solution, index))
    fprintf (self->stream, ", penwidth=3, weight=4, color=\"#%06x\"",
             self->palette->solution.stroke);
  fputs ("];\n", self->stream);
}

static void
enqueue (Dot *self, guint node)
{
  if (!self->is_queued[node])
    self->queue[self->n_queued++] = node;
  self->is_queued[node] = TRUE;
}

/* Left to itself, dot ranks a graph full of cycles depth first, and tangles it. Breadth first over
 * every edge, invalid ones too, keeps each edge short. */
static void
write_ranks (Dot *self)
{
  const FmFigure *figure = self->figure;

  for (guint root = 0, done = 0; root < figure->n_nodes; root++)
    for (enqueue (self, root); done < self->n_queued;)
      {
        fputs ("  { rank=same;", self->stream);
        for (const guint end = self->n_queued; done < end; done++)
          {
            const guint node = self->queue[done];

            fprintf (self->stream, " s%u;", node);
            for (guint i = self->first_edges[node];
                 i < figure->n_edges && figure->edges[i].from == node; i++)
              enqueue (self, figure->edges[i].to);
          }
        fputs (" }\n", self->stream);
      }
}

gboolean
fm_figure_write_dot (const FmFigure *figure, const FmWalk *solution, const FmExport *export,
                     GError **error)
{
  g_autofree guint *first_edges = g_new0 (guint, figure->n_nodes);
  g_autofree guint8 *is_queued = g_new0 (guint8, figure->n_nodes);
  g_autofree guint *queue = g_new (guint, figure->n_nodes);
  Dot dot = {
    figure,         solution,    fm_figure_palette_get (FM_THEME_LIGHT),
    export->stream, first_edges, is_queued,
    queue,          0,
  };

  for (guint i = figure->n_edges; i > 0; i--)
    first_edges[figure->edges[i - 1].from] = i - 1;
  write_head (&dot);
  if (!fm_export_write_each (export, write_node_cb, &dot, figure->n_nodes, error))
    return FALSE;
  fputs ("\n", dot.stream);
  if (!fm_export_write_each (export, write_edge_cb, &dot, figure->n_edges, error))
    return FALSE;
  fputs ("\n", dot.stream);
  write_ranks (&dot);
  fputs ("}\n", dot.stream);
  return TRUE;
}
