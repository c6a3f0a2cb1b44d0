/* A standalone LaTeX figure: a \node a state and a \draw a transition, at the layout's positions,
 * with all of the looks in named styles at the top. */

#include "fm-figure-ink.h"
#include "fm-graph-figure.h"
#include "fm-listing.h"

#define UNIT "0.8pt"   /* for one pixel of the layout */
#define MAX_SIDE 17000 /* pixels: a PDF page stops at 200 inches, and TeX soon after */

static gboolean
check (const FmListing *self, GError **error)
{
  if (fmax (self->layout->width, self->layout->height) <= MAX_SIDE)
    return TRUE;
  g_set_error_literal (
      error, FM_ERROR, FM_ERROR_LIMIT,
      "the figure would be larger than TeX's largest page. Choose fewer states, or "
      "SVG or PDF");
  return FALSE;
}

/* With @is_stacked, each of the notation's bars starts a row. */
static void
add_text (FmListing *self, const char *text, gboolean is_stacked)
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
add_state_text (FmListing *self, const char *text)
{
  const gboolean is_stacked = self->layout->shape.is_stacked;
  g_autofree char *places = g_strndup (text, is_stacked ? strcspn (text, ";") : strlen (text));
  const char *memory = text + strlen (places);

  add_text (self, places, is_stacked);
  if (*memory == '\0')
    return;
  fprintf (self->stream, "\\\\{}");
  add_text (self, memory + 1, FALSE);
}

static void
add_point (FmListing *self, const char *before, FmPoint point)
{
  fprintf (self->stream, "%s(%ld,%ld)", before, lround (point.x), lround (point.y));
}

static void
add_color (FmListing *self, const char *name, FmColor color)
{
  fprintf (self->stream, "\\definecolor{%s}{HTML}{%06X}\n", name, color);
}

static void
begin (FmListing *self)
{
  const FmFigurePalette *palette = fm_figure_palette_get (FM_THEME_LIGHT);

  fprintf (self->stream,
           "%% %s\n\\documentclass[tikz,border=6pt]{standalone}\n"
           "\\usetikzlibrary{arrows.meta}\n",
           self->title);
  add_color (self, "safecolor", palette->safe.stroke);
  add_color (self, "endcolor", palette->end.stroke);
  add_color (self, "unsafecolor", palette->unsafe.stroke);
  add_color (self, "solutioncolor", palette->solution.stroke);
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
}

static void
add_state (FmListing *self, guint index)
{
  const FmVertex *vertex = &self->graph->vertices[index];
  const char *kind = vertex->depth == FM_NONE ? ", unreachable" : "";

  fprintf (self->stream, "\\node[state%s%s%s] (s%u)", vertex->is_start ? ", start" : "",
           vertex->is_goal ? ", goal" : "", vertex->rule != FM_NONE ? ", unsafe" : kind, index);
  add_point (self, " at ", self->layout->centers[index]);
  fprintf (self->stream, " {");
  add_state_text (self, fm_listing_get_state (self, index));
  fprintf (self->stream, "}; %% %s\n", fm_listing_get_state (self, index));
}

/* In columns, a line meets the side of a node at a height of its own. */
static void
add_end (FmListing *self, guint vertex, FmPoint point)
{
  if (self->layout->arrangement == FM_ARRANGEMENT_FREE)
    fprintf (self->stream, " (s%u)", vertex);
  else
    fprintf (self->stream, " (s%u.%s |- 0,%ld)", vertex,
             point.x < self->layout->centers[vertex].x ? "west" : "east", lround (point.y));
}

/* The ends are named nodes, so that the line still meets a node that is restyled. */
static void
add_route (FmListing *self, const FmEdge *edge, FmCurve curve)
{
  add_end (self, edge->from, curve.points[0]);
  for (guint piece = 0; piece < curve.n_pieces; piece++)
    {
      const FmPoint *p = &curve.points[(gsize) 3 * piece];

      if (fabs (p[0].y - p[3].y) + fabs (p[1].y - p[2].y) + fabs (p[0].y - p[1].y) < 0.5)
        fprintf (self->stream, " --");
      else
        {
          add_point (self, " .. controls ", p[1]);
          add_point (self, " and ", p[2]);
          fprintf (self->stream, " ..");
        }
      if (piece + 1 < curve.n_pieces)
        add_point (self, " ", p[3]);
    }
  add_end (self, edge->to, fm_curve_get_end (curve));
}

static void
add_label (FmListing *self, const FmLine *line)
{
  g_autofree char *label =
      self->layout->figure->source->label_edge (self->layout->figure, line->edge);
  g_autofree char *text = fm_flatten_text (label);

  add_point (self, "\n  node[move] at ", fm_box_get_center (line->label));
  fprintf (self->stream, " {");
  add_text (self, text, FALSE);
  fprintf (self->stream, "}");
}

static void
add_transition (FmListing *self, guint index)
{
  const FmEdge *edge = &self->graph->edges[index];
  const FmLine *line = &self->layout->lines[self->layout->line_of_edge[index]];
  const char *kind = edge->rule == FM_NONE ? "valid" : "invalid";

  fprintf (self->stream, "\\draw[%s]",
           fm_walk_has_edge (self->solution, index) ? "solution" : kind);
  add_route (self, edge, fm_figure_layout_get_curve (self->layout, line));
  if (!fm_box_is_empty (line->label))
    add_label (self, line);
  fprintf (self->stream, ";\n");
}

static void
end (FmListing *self)
{
  fprintf (self->stream, "\\end{tikzpicture}\n\\end{document}\n");
}

gboolean
fm_make_tikz (const FmExport *export, GError **error)
{
  static const FmListingFormat format = {
    TRUE, check, begin, add_state, NULL, add_transition, end
  };

  return fm_listing_make (&format, export, error);
}
