/* Graphviz's language, styled so that `dot` draws it well as it is, and `neato -n` at the layout's
 * places. */

#include "fm-figure-formats.h"
#include "fm-figure-ink.h"
#include "fm-text-export.h"

/* Points to a unit of the layout. Graphviz draws every edge apart, with a longer label. */
#define LEAST_SPREAD 1.5

typedef struct
{
  const FmFigure *figure;
  const FmFigureLayout *layout;
  FmFigureLook look;
  FILE *stream;
  double spread;
  gboolean is_stacked;

  /* For the ranks, which are found breadth first. */
  guint *first_edges; /* by node */
  guint8 *is_queued;
  guint *queue;
  guint n_queued;
} Dot;

/* In a label, Graphviz also reads entities, and escapes such as \N. */
static void
write_text (const Dot *self, const char *name, const char *text, gboolean is_stacked)
{
  g_autofree char *line = fm_flatten_text (text);
  g_autofree char *rows = is_stacked ? fm_node_label_break_rows (line) : g_strdup (line);

  fprintf (self->stream, "%s=\"", name);
  fm_write_escaped (self->stream, rows, "\"\\&\n",
                    (const char *[]){ "\\\"", "\\\\", "&amp;", "\\n" });
  fputs ("\"", self->stream);
}

static void
write_head (const Dot *self)
{
  const FmFigurePalette *palette = fm_figure_palette_get (self->look.theme);

  fputs ("digraph states {\n  ", self->stream);
  write_text (self, "label", self->figure->title, FALSE);
  fprintf (
      self->stream,
      ";\n"
      "  labelloc=t; rankdir=LR; ranksep=0.3; splines=true; fontname=Helvetica; fontsize=16;\n"
      "  bgcolor=\"#%06x\"; fontcolor=\"#%06x\";\n"
      "  node [shape=%s, style=\"rounded,filled\", color=\"#%06x\", fillcolor=\"#%06x\",\n"
      "        fontname=Helvetica, fontsize=12, fontcolor=\"#%06x\", width=0.35, height=0.35];\n"
      "  edge [color=\"#%06x\", arrowsize=0.7, fontname=Helvetica, fontsize=10, "
      "fontcolor=\"#%06x\"];\n\n",
      palette->paper, palette->text, self->figure->has_round_nodes ? "circle" : "box",
      palette->safe.stroke, palette->safe.fill, palette->text, palette->line, palette->text);
}

/* Of @node or of @edge; the other is FM_NONE. */
static void
write_note (const Dot *self, guint node, guint edge)
{
  g_autoptr (GString) note = g_string_new (NULL);

  for (guint i = 0; self->layout != NULL && i < self->layout->guides->len; i++)
    {
      const FmGuide *guide = &g_array_index (self->layout->guides, FmGuide, i);

      if (guide->kind == FM_GUIDE_NOTE && guide->node == node && guide->edge == edge)
        g_string_append_printf (note, " %s", guide->text);
    }
  if (note->len > 0)
    write_text (self, ", xlabel", note->str + 1, FALSE);
}

static void
write_kind (const Dot *self, const FmFigureNode *node)
{
  const FmNodeInk ink = fm_node_ink_choose (&self->look, node, (FmMarks){ 0 }, 0);
  const gboolean is_end = node->is_start || node->is_goal;

  if (ink.is_cut)
    fputs (", style=\"filled,diagonals\"", self->stream);
  else if (is_end || ink.outline.dash != FM_DASH_NONE)
    fprintf (self->stream, ", style=\"rounded,filled,%s\"",
             ink.outline.dash != FM_DASH_NONE ? "dashed" : "bold");
  if (ink.is_cut || is_end)
    fprintf (self->stream, ", color=\"#%06x\", fillcolor=\"#%06x\"", ink.outline.color, ink.fill);
  fprintf (self->stream, "%s%s", is_end ? ", fontname=\"Helvetica-Bold\"" : "",
           node->is_goal ? ", peripheries=2" : "");
}

static void
write_node_cb (gpointer user_data, guint index)
{
  const Dot *self = user_data;
  const FmFigure *figure = self->figure;
  const FmFigureLayout *layout = self->layout;
  g_autofree char *label = figure->source->label_node (figure, index);
  g_autofree char *meaning =
      figure->is_numbered ? figure->source->spell_node (figure, index) : NULL;

  fprintf (self->stream, "  s%u [", index);
  write_text (self, "label", label, self->is_stacked);
  if (meaning != NULL)
    write_text (self, ", tooltip", meaning, FALSE);
  write_note (self, index, FM_NONE);
  write_kind (self, &figure->nodes[index]);
  if (layout != NULL)
    fprintf (self->stream, ", pos=\"%ld,%ld\"", lround (self->spread * layout->centers[index].x),
             lround (self->spread * (layout->height - layout->centers[index].y)));
  fputs ("];\n", self->stream);
}

static void
write_edge_cb (gpointer user_data, guint index)
{
  const Dot *self = user_data;
  const FmFigureEdge *edge = &self->figure->edges[index];
  const FmMarks marks = { .is_on_solution = fm_walk_has_edge (self->look.solution, index) };
  const FmLineInk ink = fm_line_ink_choose (&self->look, !edge->is_invalid, marks);
  g_autofree char *label = fm_figure_describe_edge (self->figure, index);

  fprintf (self->stream, "  s%u -> s%u [", edge->from, edge->to);
  write_text (self, "label", label, FALSE);
  write_note (self, FM_NONE, index);
  if (edge->is_invalid)
    fprintf (self->stream, ", style=dashed, color=\"#%06x\", fontcolor=\"#%06x\"", ink.color,
             ink.text);
  else if (marks.is_on_solution)
    fprintf (self->stream, ", penwidth=3, weight=4, color=\"#%06x\"", ink.color);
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

/* So that each label has the room that the layout's own had. */
static double
choose_spread (const FmFigure *figure, const FmFigureLayout *layout)
{
  g_autoptr (FmTypesetter) typesetter = fm_typesetter_new ();
  double spread = LEAST_SPREAD;

  for (guint i = 0; i < figure->n_nodes; i++)
    {
      g_autofree char *label = figure->source->label_node (figure, i);
      const FmBox box = fm_figure_layout_get_outline (layout, i);
      FmNodeShape shape = { 0 };

      fm_node_shape_fit (&shape, typesetter, label);
      spread = fmax (spread, shape.width / (box.right - box.left));
    }
  return spread;
}

gboolean
fm_figure_write_dot (const FmFigure *figure, const FmFigureLayout *layout, const FmWalk *solution,
                     const FmExport *export, GError **error)
{
  g_autofree guint *first_edges = g_new0 (guint, figure->n_nodes);
  g_autofree guint8 *is_queued = g_new0 (guint8, figure->n_nodes);
  g_autofree guint *queue = g_new (guint, figure->n_nodes);
  Dot dot = { figure,
              layout,
              fm_export_get_look (export, solution),
              export->stream,
              layout != NULL ? choose_spread (figure, layout) : 0,
              export->options.style.form == FM_LABEL_FORM_STACKED,
              first_edges,
              is_queued,
              queue,
              0 };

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
