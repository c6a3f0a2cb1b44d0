/* A standalone LaTeX figure: a \node a node and a \draw a line, at the layout's positions, with all
 * of the looks in named styles at the top. */

#include "fm-figure-formats.h"
#include "fm-figure-ink.h"
#include "fm-tex-engine.h"
#include "fm-text-export.h"

#define UNIT "0.8pt"   /* for one pixel of the layout */
#define MAX_SIDE 17000 /* pixels: a PDF page stops at 200 inches, and TeX soon after */

typedef struct
{
  const FmFigureLayout *layout;
  const FmFigure *figure;
  const FmWalk *solution;
  FILE *stream;
} Tikz;

/* With @is_stacked, each of the notation's bars starts a row. */
static void
write_text (const Tikz *self, const char *text, gboolean is_stacked)
{
  const char *const escapes[] = {
    is_stacked ? "\\\\{}" : "\\textbar{}",
    "\\textless{}",
    "\\textgreater{}",
    "\\textbackslash{}",
    "\\textasciitilde{}",
    "\\textasciicircum{}",
    "\\{",
    "\\}",
    "\\#",
    "\\$",
    "\\%",
    "\\&",
    "\\_",
    "\\texttt{\\char34}",
    "{-}",
    "{`}",
  };

  fm_write_escaped (self->stream, text, "|<>\\~^{}#$%&_\"-`", escapes);
}

static void
write_node_text (const Tikz *self, const char *text)
{
  const gboolean is_stacked = self->layout->shape.is_stacked;
  g_autofree char *places = g_strndup (text, is_stacked ? strcspn (text, ";") : strlen (text));
  const char *rest = text + strlen (places);

  write_text (self, places, is_stacked);
  if (*rest == '\0')
    return;
  fputs ("\\\\{}", self->stream);
  write_text (self, rest + 1, FALSE);
}

static void
write_point (const Tikz *self, const char *before, FmPoint point)
{
  fprintf (self->stream, "%s(%ld,%ld)", before, lround (point.x), lround (point.y));
}

static void
write_color (const Tikz *self, const char *name, FmColor color)
{
  fprintf (self->stream, "\\definecolor{%s}{HTML}{%06X}\n", name, color);
}

static gboolean
write_head (const Tikz *self, GError **error)
{
  const FmFigurePalette *palette = fm_figure_palette_get (FM_THEME_LIGHT);
  g_autofree char *title = fm_flatten_text (self->figure->title);
  gboolean needs_lua = FALSE;
  g_autofree char *preamble = fm_tex_plan_preamble (self->layout, &needs_lua, error);

  if (preamble == NULL)
    return FALSE;
  if (needs_lua)
    fputs ("% !TeX program = lualatex\n", self->stream);
  /* A comment that begins with “!” could choose the program that an editor runs. */
  fprintf (self->stream,
           "%% %s\n\\documentclass[tikz,border=6pt]{standalone}\n%s"
           "\\usetikzlibrary{arrows.meta}\n",
           title + strspn (title, "! %&"), preamble);
  write_color (self, "safecolor", palette->safe.stroke);
  write_color (self, "endcolor", palette->end.stroke);
  write_color (self, "unsafecolor", palette->unsafe.stroke);
  write_color (self, "solutioncolor", palette->solution.stroke);
  fprintf (self->stream,
           "\\begin{document}\n\\begin{tikzpicture}[\n"
           "  x=" UNIT ", y=-" UNIT ",\n"
           "  state/.style={draw=safecolor, fill=safecolor!5, rounded corners=5pt, align=center,\n"
           "    inner sep=1pt, minimum width=%ld*" UNIT ", minimum height=%ld*" UNIT ",\n"
           "    font=\\small\\sffamily},\n"
           "  start/.style={draw=endcolor, fill=endcolor!15, very thick},\n"
           "  goal/.style={draw=endcolor, fill=endcolor!15, thick, double},\n"
           "  unsafe/.style={draw=unsafecolor, fill=unsafecolor!15, sharp corners},\n"
           "  unreachable/.style={dashed},\n"
           "  valid/.style={-{Stealth[length=5pt]}, draw=safecolor},\n"
           "  invalid/.style={-{Stealth[length=4pt]}, black!35, densely dashed, text=black!55},\n"
           "  solution/.style={valid, solutioncolor, very thick},\n"
           "  move/.style={inner sep=0pt, font=\\scriptsize\\sffamily},\n]\n",
           lround (self->layout->shape.width), lround (self->layout->shape.height));
  return TRUE;
}

static void
write_node_cb (gpointer user_data, guint index)
{
  const Tikz *self = user_data;
  const FmFigureNode *node = &self->figure->nodes[index];
  const char *kind = node->depth == FM_NONE ? ", unreachable" : "";
  g_autofree char *label = self->figure->source->label_node (self->figure, index);
  g_autofree char *text = fm_flatten_text (label);

  fprintf (self->stream, "\\node[state%s%s%s] (s%u)", node->is_start ? ", start" : "",
           node->is_goal ? ", goal" : "", node->is_unsafe ? ", unsafe" : kind, index);
  write_point (self, " at ", self->layout->centers[index]);
  fputs (" {", self->stream);
  write_node_text (self, text);
  fprintf (self->stream, "}; %% %s\n", text);
}

/* In columns, a line meets the side of a node at a height of its own. */
static void
write_end (const Tikz *self, guint node, FmPoint point)
{
  if (self->layout->arrangement == FM_ARRANGEMENT_FREE)
    fprintf (self->stream, " (s%u)", node);
  else
    fprintf (self->stream, " (s%u.%s |- 0,%ld)", node,
             point.x < self->layout->centers[node].x ? "west" : "east", lround (point.y));
}

/* The ends are named nodes, so that the line still meets a node that is restyled. */
static void
write_route (const Tikz *self, const FmFigureEdge *edge, FmCurve curve)
{
  write_end (self, edge->from, curve.points[0]);
  for (guint piece = 0; piece < curve.n_pieces; piece++)
    {
      const FmPoint *p = &curve.points[(gsize) 3 * piece];

      if (fabs (p[0].y - p[3].y) + fabs (p[1].y - p[2].y) + fabs (p[0].y - p[1].y) < 0.5)
        fputs (" --", self->stream);
      else
        {
          write_point (self, " .. controls ", p[1]);
          write_point (self, " and ", p[2]);
          fputs (" ..", self->stream);
        }
      if (piece + 1 < curve.n_pieces)
        write_point (self, " ", p[3]);
    }
  write_end (self, edge->to, fm_curve_get_end (curve));
}

static void
write_line_label (const Tikz *self, const FmLine *line)
{
  g_autofree char *label = self->figure->source->label_edge (self->figure, line->edge);
  g_autofree char *text = fm_flatten_text (label);

  write_point (self, "\n  node[move] at ", fm_box_get_center (line->label));
  fputs (" {", self->stream);
  write_text (self, text, FALSE);
  fputs ("}", self->stream);
}

static void
write_edge_cb (gpointer user_data, guint index)
{
  const Tikz *self = user_data;
  const FmFigureEdge *edge = &self->figure->edges[index];
  const FmLine *line = &self->layout->lines[self->layout->line_of_edge[index]];
  const char *kind = edge->is_invalid ? "invalid" : "valid";

  if (line->edge != index)
    return;
  fprintf (self->stream, "\\draw[%s%s]", fm_line_is_on (line, self->solution) ? "solution" : kind,
           line->opposite != FM_NONE ? ", {Stealth[length=5pt]}-{Stealth[length=5pt]}" : "");
  write_route (self, edge, fm_figure_layout_get_curve (self->layout, line));
  if (!fm_box_is_empty (line->label))
    write_line_label (self, line);
  fputs (";\n", self->stream);
}

gboolean
fm_figure_write_tikz (FmFigureLayout *layout, const FmWalk *solution, const FmExport *export,
                      GError **error)
{
  Tikz tikz = { layout, layout->figure, solution, export->stream };

  if (fmax (layout->width, layout->height) > MAX_SIDE)
    {
      g_set_error_literal (error, FM_ERROR, FM_ERROR_LIMIT,
                           "the figure would be larger than TeX's largest page. Choose fewer "
                           "states, or SVG or PDF");
      return FALSE;
    }
  if (!write_head (&tikz, error)
      || !fm_export_write_each (export, write_node_cb, &tikz, tikz.figure->n_nodes, error)
      || !fm_export_write_each (export, write_edge_cb, &tikz, tikz.figure->n_edges, error))
    return FALSE;
  fputs ("\\end{tikzpicture}\n\\end{document}\n", tikz.stream);
  return TRUE;
}
