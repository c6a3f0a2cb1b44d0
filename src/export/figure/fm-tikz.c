/* A LaTeX figure to be edited: a named \node a node, and a \draw a line. Only the nodes have
 * places. Every line, label, badge and note is given from them, so that it follows one that is
 * moved. */

#include "fm-tikz.h"

#include "fm-figure-formats.h"
#include "fm-tex-engine.h"

#define LIBRARIES "\\usetikzlibrary{arrows.meta,calc}"
#define DEFAULT_UNIT 0.8 /* points, without a page */
#define MAX_SIDE 16000   /* units: TeX's numbers stop soon after, and so does a PDF page */
#define STRAIGHT 0.4     /* the most that a point may be off a line, to count as on it */
#define SAMPLES_A_PIECE 20

static void
write_rows (const FmTikz *self, const char *text)
{
  guint boat = FM_NONE;
  g_auto (GStrv) rows = fm_node_label_split_rows (text, &boat);

  fputs ("\\rows{", self->stream);
  for (guint i = 0; rows[i] != NULL; i++)
    {
      fprintf (self->stream, "%s%s& ", i > 0 ? " \\\\\\hline " : "", i == boat ? "*" : "");
      fm_tex_write_text (self->stream, rows[i]);
    }
  fputs ("}", self->stream);
}

static void
open_node (const FmTikz *self, const FmNodeInk *ink)
{
  g_autofree char *kinds = fm_node_ink_list_kinds (ink, ", ");

  fprintf (self->stream, "\\node[%s", kinds);
  if (self->look->colors_by_distance && !ink->is_cut)
    fprintf (self->stream, ", fill=%s", fm_tikz_color (ink->fill).text);
}

static void
write_node_cb (gpointer user_data, guint index)
{
  const FmTikz *self = user_data;
  const FmFigure *figure = self->layout->figure;
  const FmNodeInk ink = fm_figure_painter_ink_node (self->painter, self->look, index);
  g_autofree char *label = figure->source->label_node (figure, index);
  g_autofree char *comment = fm_flatten_text (label);

  open_node (self, &ink);
  if (self->layout->widths != NULL)
    fprintf (self->stream, ", minimum width=%s",
             fm_tikz_length (self, self->layout->widths[index] + (ink.has_ring ? FM_GOAL_RING : 0))
                 .text);
  fprintf (self->stream, "] (s%u) at %s {", index,
           fm_tikz_point (self->layout->centers[index]).text);
  if (self->layout->shape.is_stacked)
    write_rows (self, label);
  else
    fm_tex_write_text (self->stream, label);
  fprintf (self->stream, "}; %% %s\n", comment);
}

static FmTikzValue
get_offset (FmPoint from, FmPoint to)
{
  return fm_tikz_point ((FmPoint){ to.x - from.x, to.y - from.y });
}

/* How far from @from to @to the nearest point to @point lies, from 0 to 1. */
static double
project (FmPoint from, FmPoint to, FmPoint point)
{
  const double length = fmax (fm_point_distance (from, to), 1);
  const double along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);

  return CLAMP (along / length / length, 0, 1);
}

static gboolean
is_between (FmPoint from, FmPoint to, FmPoint point)
{
  return fm_point_distance (fm_point_mix (from, to, project (from, to, point)), point) < STRAIGHT;
}

/* @point, from the way between two nodes, which may be the same. */
static void
write_near (const FmTikz *self, guint from, guint to, FmPoint point)
{
  const FmPoint *centers = self->layout->centers;
  const double share = round (100 * project (centers[from], centers[to], point)) / 100;

  fprintf (self->stream, "($(s%u)", from);
  if (from != to)
    fprintf (self->stream, "!%s!(s%u)", fm_round (share, 2).text, to);
  fprintf (self->stream, "+%s$)",
           get_offset (fm_point_mix (centers[from], centers[to], share), point).text);
}

/* A line that aims at the centres keeps doing so. Any other keeps its place on the rim. */
static void
write_end (const FmTikz *self, guint node, FmPoint point, gboolean is_aimed)
{
  const FmPoint center = self->layout->centers[node];
  const double angle = atan2 (center.y - point.y, point.x - center.x) * 180 / G_PI;

  if (is_aimed)
    fprintf (self->stream, "(s%u)", node);
  else
    fprintf (self->stream, "(s%u.%s)", node, fm_round (angle < 0 ? angle + 360 : angle, 1).text);
}

static gboolean
is_straight (const FmPoint *piece)
{
  return is_between (piece[0], piece[3], piece[1]) && is_between (piece[0], piece[3], piece[2]);
}

static FmPoint
locate (FmCurve curve, guint piece, double position)
{
  const FmPoint *p = &curve.points[(gsize) 3 * piece];

  return is_straight (p) ? fm_point_mix (p[0], p[3], position)
                         : fm_curve_evaluate ((FmCurve){ p, 1 }, position);
}

/* The piece of @curve that passes nearest to @point, and TikZ's @position on it. */
static guint
find_nearest (FmCurve curve, FmPoint point, double *position)
{
  double least = INFINITY;
  guint nearest = 0;

  for (guint piece = 0; piece < curve.n_pieces; piece++)
    for (guint i = 0; i <= SAMPLES_A_PIECE; i++)
      {
        const double share = (double) i / SAMPLES_A_PIECE;
        const double distance = fm_point_distance (locate (curve, piece, share), point);

        if (distance < least)
          {
            least = distance;
            nearest = piece;
            *position = share;
          }
      }
  return nearest;
}

/* One beside its line is held by its near end, so that it grows away from the line in a wider font.
 */
static void
write_line_label (const FmTikz *self, const FmLine *line, FmPoint foot, double position)
{
  const FmFigure *figure = self->layout->figure;
  g_autofree char *label = figure->source->label_edge (figure, line->edge);
  const double half = fm_typesetter_measure (self->pen.typesetter, FM_FACE_EDGE, label) / 2;
  FmPoint at = fm_box_get_center (line->label);
  const int side = (at.x - half > foot.x) - (at.x + half < foot.x);

  at.x -= side * half;
  fprintf (self->stream, "\n  node[move%s%s, pos=%s, shift={%s}] {",
           line->is_label_inline ? ", inline" : "",
           (const char *[]){ ", left", "", ", right" }[side + 1], fm_round (position, 2).text,
           get_offset (foot, at).text);
  fm_tex_write_text (self->stream, label);
  fputs ("}", self->stream);
}

static void
write_route (const FmTikz *self, const FmLine *line)
{
  const FmFigureEdge *edge = &self->layout->figure->edges[line->edge];
  const FmPoint from = self->layout->centers[edge->from];
  const FmPoint to = self->layout->centers[edge->to];
  const FmCurve curve = fm_figure_layout_get_curve (self->layout, line);
  const gboolean is_aimed = curve.n_pieces == 1 && is_straight (curve.points)
                            && is_between (from, to, curve.points[0])
                            && is_between (from, to, curve.points[3]);
  double position = 0;
  const guint labelled = fm_box_is_empty (line->label)
                             ? FM_NONE
                             : find_nearest (curve, fm_box_get_center (line->label), &position);

  write_end (self, edge->from, curve.points[0], is_aimed);
  for (guint piece = 0; piece < curve.n_pieces; piece++)
    {
      const FmPoint *p = &curve.points[(gsize) 3 * piece];

      if (is_straight (p))
        fputs (" -- ", self->stream);
      else
        fprintf (self->stream, " .. controls +%s and +%s .. ", get_offset (p[0], p[1]).text,
                 get_offset (p[3], p[2]).text);
      if (piece + 1 < curve.n_pieces)
        write_near (self, edge->from, edge->to, p[3]);
      else
        write_end (self, edge->to, p[3], is_aimed);
      if (piece == labelled)
        write_line_label (self, line, locate (curve, piece, position), position);
    }
}

static void
write_line_cb (gpointer user_data, guint index)
{
  const FmTikz *self = user_data;
  const FmLine *line = &self->layout->lines[index];
  const FmLineInk ink = fm_figure_painter_ink_line (self->painter, self->look, line);

  fprintf (self->stream, "\\draw[%s, %s] ", fm_line_ink_get_kind (&ink),
           line->opposite != FM_NONE ? "<->" : "->");
  write_route (self, line);
  fputs (";\n", self->stream);
}

static void
write_tag (const FmTikz *self, const char *style, guint from, guint to, FmBox box, const char *text)
{
  fprintf (self->stream, "\\node[%s] at ", style);
  write_near (self, from, to, fm_box_get_center (box));
  fputs (" {", self->stream);
  fm_tex_write_text (self->stream, text);
  fputs ("};\n", self->stream);
}

static void
write_tags (const FmTikz *self)
{
  const FmFigure *figure = self->layout->figure;

  for (guint i = 0; i < figure->n_nodes; i++)
    {
      FmBox box = FM_BOX_EMPTY;
      g_autofree char *badge = fm_figure_painter_write_badge (self->painter, self->look, i, &box);

      if (badge != NULL)
        write_tag (self, "badge", i, i, box, badge);
    }
  for (guint i = 0; i < self->layout->guides->len; i++)
    {
      const FmGuide *it = &g_array_index (self->layout->guides, FmGuide, i);

      if (it->kind == FM_GUIDE_NOTE && it->node != FM_NONE)
        write_tag (self, "note", it->node, it->node, it->box, it->text);
      else if (it->kind == FM_GUIDE_NOTE)
        write_tag (self, "note", figure->edges[it->edge].from, figure->edges[it->edge].to, it->box,
                   it->text);
    }
}

/* In the same styles as the figure, so that the legend follows a change to one. */
static void
write_sample (FmTikz *self, const FmLegendEntry *entry)
{
  const FmBox box = fm_box_grow (entry->sample, entry->ink.has_ring ? FM_GOAL_RING / 2 : 0);
  const FmPoint center = fm_box_get_center (box);

  if (entry->kind == FM_SAMPLE_LINE)
    fprintf (self->stream, "\\draw[%s, ->] %s -- +(%ld,0);\n",
             fm_line_ink_get_kind (&entry->ink.outline),
             fm_tikz_point ((FmPoint){ box.left, center.y }).text, lround (box.right - box.left));
  if (entry->kind == FM_SAMPLE_REGION)
    fm_figure_draw_regions (&self->pen, &box, 1);
  if (entry->kind != FM_SAMPLE_NODE)
    return;
  open_node (self, &entry->ink);
  fprintf (self->stream, ", minimum width=%s, minimum height=%s, text height=0pt%s] at %s {};\n",
           fm_tikz_length (self, box.right - box.left).text,
           fm_tikz_length (self, box.bottom - box.top).text,
           entry->ink.is_cut ? "" : ", sample corner", fm_tikz_point (center).text);
}

static void
write_legend (FmTikz *self, const GArray *legend, FmPoint origin)
{
  if (legend->len == 0)
    return;
  fprintf (self->stream,
           "%% The legend\n\\begin{scope}[overlay, shift={%s}, sample corner/.style={rounded "
           "corners=%s}]\n",
           fm_tikz_point (origin).text, fm_tikz_length (self, 0.6 * FM_NODE_CORNER).text);
  for (guint i = 0; i < legend->len; i++)
    {
      write_sample (self, &g_array_index (legend, FmLegendEntry, i));
      fm_legend_entry_write (&g_array_index (legend, FmLegendEntry, i), &self->pen);
    }
  fputs ("\\end{scope}\n", self->stream);
}

static gboolean
write_preamble (const FmTikz *self, const GArray *legend, GError **error)
{
  g_autoptr (FmTexFonts) fonts = fm_tex_survey_figure (self->layout, legend);

  if (!fm_tex_write_head (self->stream, self->layout->figure->title, "[tikz]{standalone}", fonts,
                          error))
    return FALSE;
  fputs (LIBRARIES "\n% To \\input this file in an article, put this in its preamble:\n"
                   "%   \\usepackage{standalone,tikz}\n%   " LIBRARIES "\n\\begin{document}%\n",
         self->stream);
  return TRUE;
}

static void
open_picture (const FmTikz *self, const FmPlate *plate)
{
  const FmNumber unit = fm_round (self->unit, 4);

  fprintf (self->stream, "\\begin{tikzpicture}[\n  x=%sbp, y=-%sbp,\n", unit.text, unit.text);
  fm_tikz_write_styles (self);
  fputs ("]\n", self->stream);
  if (self->layout->shape.is_stacked)
    fprintf (self->stream,
             "\\def\\rows#1{\\def\\arraystretch{0.96}\\arrayrulewidth=%s\n"
             "  \\begin{tabular}{@{}c@{\\kern.1em}c@{}}#1\\end{tabular}}\n",
             fm_tikz_length (self, FM_LABEL_BAR_WIDTH).text);
  fprintf (self->stream, "\\path[fill=%s] %s rectangle +%s;\n",
           self->look->theme == FM_THEME_DARK
               ? fm_tikz_color (fm_figure_palette_get (FM_THEME_DARK)->paper).text
               : "none",
           get_offset (plate->figure, (FmPoint){ 0 }).text,
           fm_tikz_point ((FmPoint){ plate->width, plate->height }).text);
}

gboolean
fm_figure_write_tikz (FmFigureLayout *layout, const FmWalk *solution, const FmExport *export,
                      GError **error)
{
  const FmFigureLook look = fm_export_get_look (export, solution);
  const FmPlate plate = fm_plate_measure (layout, &look, export->options.page);
  g_autoptr (FmFigurePainter) painter = fm_figure_painter_new (layout);
  g_autoptr (GArray) legend = fm_figure_painter_set_legend (painter, &look, plate.legend_width);
  g_autoptr (cairo_t) cr = fm_pen_create_tracer ();
  FmTikz tikz = {
    fm_figure_painter_lend_pen (painter, cr, &look),
    layout,
    painter,
    &look,
    export->stream,
    plate.points > 0 ? floor (plate.points * 1e4) / 1e4 : DEFAULT_UNIT,
  };

  if (fmax (plate.width, plate.height) * fmax (tikz.unit / DEFAULT_UNIT, 1) > MAX_SIDE)
    {
      g_set_error_literal (error, FM_ERROR, FM_ERROR_LIMIT,
                           "the figure would be larger than TeX's largest page. Choose fewer "
                           "states, or SVG or PDF");
      return FALSE;
    }
  if (!write_preamble (&tikz, legend, error))
    return FALSE;
  tikz.pen.klass = &fm_tikz_pen_class;
  open_picture (&tikz, &plate);
  fm_figure_painter_draw_backdrop (painter, &tikz.pen,
                                   (FmBox){ 0, 0, layout->width, layout->height }, TRUE);
  if (!fm_export_write_each (export, write_node_cb, &tikz, layout->figure->n_nodes, error)
      || !fm_export_write_each (export, write_line_cb, &tikz, layout->n_lines, error))
    return FALSE;
  write_tags (&tikz);
  write_legend (&tikz, legend,
                (FmPoint){ plate.legend.x - plate.figure.x, plate.legend.y - plate.figure.y });
  fputs ("\\end{tikzpicture}%\n\\end{document}\n", tikz.stream);
  return TRUE;
}
