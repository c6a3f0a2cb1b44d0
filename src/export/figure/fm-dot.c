/* Graphviz's language, styled so that `dot` draws it well as it is. */

#include "fm-figure-ink.h"
#include "fm-listing.h"

/* In a label, Graphviz also reads entities, and escapes such as \N. */
static void
add_text (FmListing *self, const char *text)
{
  fm_write_escaped (self->stream, text, "\"\\&", (const char *[]){ "\\\"", "\\\\", "&amp;" });
}

static void
begin (FmListing *self)
{
  const FmFigurePalette *palette = fm_figure_palette_get (FM_THEME_LIGHT);

  fprintf (self->stream, "digraph states {\n  label=\"");
  add_text (self, self->title);
  fprintf (self->stream,
           "\";\n"
           "  labelloc=t; rankdir=LR; ranksep=0.3; fontname=Helvetica; fontsize=16;\n"
           "  node [shape=box, style=\"rounded,filled\", color=\"#%06x\", fillcolor=\"#%06x\",\n"
           "        fontname=Helvetica, fontsize=12, height=0.35];\n"
           "  edge [color=\"#%06x\", arrowsize=0.7, fontname=Helvetica, fontsize=10];\n\n",
           palette->safe.stroke, palette->safe.fill, palette->line);
}

static void
add_state (FmListing *self, guint index)
{
  const FmFigurePalette *palette = fm_figure_palette_get (FM_THEME_LIGHT);
  const FmVertex *vertex = &self->graph->vertices[index];
  const gboolean is_end = vertex->is_start || vertex->is_goal;

  fprintf (self->stream, "  s%u [label=\"", index);
  add_text (self, fm_listing_get_state (self, index));
  fprintf (self->stream, "\"");
  if (vertex->rule != FM_NONE)
    fprintf (self->stream, ", style=filled, color=\"#%06x\", fillcolor=orange",
             palette->unsafe.stroke);
  else if (is_end)
    fprintf (self->stream, ", style=\"rounded,filled,bold\", color=darkgreen, fillcolor=palegreen");
  fprintf (self->stream, "%s%s];\n", is_end ? ", fontname=\"Helvetica-Bold\"" : "",
           vertex->is_goal ? ", peripheries=2" : "");
}

static void
add_transition (FmListing *self, guint index)
{
  const FmEdge *edge = &self->graph->edges[index];

  fprintf (self->stream, "  s%u -> s%u [label=\"", edge->from, edge->to);
  add_text (self, fm_listing_get_move (self, index));
  if (fm_listing_has_times (self) && edge->rule == FM_NONE)
    fprintf (self->stream, " (%" G_GINT64_FORMAT ")", edge->time);
  fprintf (self->stream, "\"");
  if (edge->rule != FM_NONE)
    fprintf (self->stream, ", style=dashed, color=grey60, fontcolor=grey40");
  else if (fm_walk_has_edge (self->solution, index))
    fprintf (self->stream, ", penwidth=3, weight=4, color=\"#%06x\"",
             fm_figure_palette_get (FM_THEME_LIGHT)->solution.stroke);
  fprintf (self->stream, "];\n");
}

/* Writes as one rank the vertices of @queue from @first on, and queues those that they lead to. */
static void
add_rank (FmListing *self, GArray *queue, guint first, gboolean *is_queued)
{
  const FmGraph *graph = self->graph;
  const guint end = queue->len;

  fprintf (self->stream, "  { rank=same;");
  for (guint i = first; i < end; i++)
    {
      const FmVertex *vertex = &graph->vertices[g_array_index (queue, guint, i)];

      fprintf (self->stream, " s%u;", g_array_index (queue, guint, i));
      for (const FmEdge *edge = &graph->edges[vertex->first_edge];
           edge < &graph->edges[vertex->first_edge + vertex->n_edges]; edge++)
        if (!is_queued[edge->to])
          {
            is_queued[edge->to] = TRUE;
            g_array_append_val (queue, edge->to);
          }
    }
  fprintf (self->stream, " }\n");
}

/* Left to itself, dot ranks a graph full of cycles depth first, and tangles it. Breadth first over
 * every edge, invalid ones too, keeps each edge short. */
static void
add_ranks (FmListing *self)
{
  g_autofree gboolean *is_queued = g_new0 (gboolean, self->graph->n_vertices);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint root = 0, first = 0; root < self->graph->n_vertices; root++)
    {
      if (is_queued[root])
        continue;
      is_queued[root] = TRUE;
      g_array_append_val (queue, root);
      for (guint end; first < (end = queue->len); first = end)
        add_rank (self, queue, first, is_queued);
    }
}

static void
turn (FmListing *self)
{
  fprintf (self->stream, "\n");
}

static void
end (FmListing *self)
{
  fprintf (self->stream, "\n");
  add_ranks (self);
  fprintf (self->stream, "}\n");
}

gboolean
fm_make_dot (const FmExport *export, GError **error)
{
  static const FmListingFormat format = { .begin = begin, add_state, turn, add_transition, end };

  return fm_listing_make (&format, export, error);
}
