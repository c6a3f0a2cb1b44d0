/* Nodes and lines in full detail. fm-figure-frame.c decides which of them a frame can afford. */

#include <glib/gi18n.h>

#include "fm-figure-painter-private.h"

#define BADGE_SIZE 14.0

static GPtrArray *
new_texts (guint length)
{
  GPtrArray *texts = g_ptr_array_new_full (length, g_free);

  g_ptr_array_set_size (texts, (int) length);
  return texts;
}

static FmFigureContents
survey (const FmFigure *figure)
{
  FmFigureContents contents = { 0 };

  for (const FmFigureNode *it = figure->nodes; it < figure->nodes + figure->n_nodes; it++)
    {
      contents.has_start |= it->is_start != 0;
      contents.furthest = MAX (contents.furthest, it->remaining != FM_NONE ? it->remaining : 0);
      contents.has_goal |= it->is_goal != 0;
      contents.has_unsafe |= it->is_unsafe != 0;
      contents.has_unreachable |= !it->is_unsafe && it->depth == FM_NONE;
      contents.has_dead_end |= !it->is_unsafe && it->remaining == FM_NONE;
    }
  for (const FmFigureEdge *it = figure->edges; it < figure->edges + figure->n_edges; it++)
    {
      contents.has_valid |= !it->is_invalid;
      contents.has_invalid |= it->is_invalid != 0;
    }
  return contents;
}

static FmBox *
bundle_lines (const FmFigureLayout *layout)
{
  FmBox *bundles = g_new (FmBox, layout->n_lines / FM_LINES_A_BUNDLE + 1);

  for (guint i = 0; i < layout->n_lines; i++)
    {
      FmBox *bundle = &bundles[i / FM_LINES_A_BUNDLE];

      *bundle = fm_box_union (i % FM_LINES_A_BUNDLE > 0 ? *bundle : FM_BOX_EMPTY,
                              layout->lines[i].bounds);
    }
  return bundles;
}

FmFigurePainter *
fm_figure_painter_new (FmFigureLayout *layout)
{
  FmFigurePainter *self = g_new0 (FmFigurePainter, 1);

  self->layout = fm_figure_layout_ref (layout);
  self->typesetter = fm_typesetter_new ();
  self->sprites = fm_sprite_cache_new ();
  self->node_texts = new_texts (layout->figure->n_nodes);
  self->line_texts = new_texts (layout->n_lines);
  self->bundles = bundle_lines (layout);
  self->contents = survey (layout->figure);
  return self;
}

void
fm_figure_painter_free (FmFigurePainter *self)
{
  g_ptr_array_unref (self->node_texts);
  g_ptr_array_unref (self->line_texts);
  g_free (self->bundles);
  fm_sprite_cache_unref (self->sprites);
  fm_typesetter_free (self->typesetter);
  fm_figure_layout_unref (self->layout);
  g_free (self);
}

FmNodeInk
fm_figure_painter_ink_node (const FmFigurePainter *self, const FmFigureLook *look, guint node)
{
  const FmMarks marks = {
    fm_walk_has_node (look->solution, node),
    fm_walk_has_node (look->trace, node),
    look->node_marks != NULL ? look->node_marks[node].emphasis : FM_EMPHASIS_NONE,
  };

  return fm_node_ink_choose (look, &self->layout->figure->nodes[node], marks,
                             self->contents.furthest);
}

FmLineInk
fm_figure_painter_ink_line (const FmFigurePainter *self, const FmFigureLook *look,
                            const FmLine *line)
{
  FmMarks marks = { fm_line_is_on (line, look->solution), fm_line_is_on (line, look->trace), 0 };

  if (look->edge_marks != NULL)
    marks.emphasis =
        MAX (look->edge_marks[line->edge],
             look->edge_marks[line->opposite != FM_NONE ? line->opposite : line->edge]);
  return fm_line_ink_choose (look, !self->layout->figure->edges[line->edge].is_invalid, marks);
}

static void
paint_band (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look, FmBox seen,
            gboolean has_text)
{
  const FmFigurePalette *palette = fm_figure_palette_get (look->theme);
  const FmBox band = self->layout->apart;
  const char *caption = _ ("Not reachable from the start");
  const double width = fm_typesetter_measure (self->typesetter, FM_FACE_EDGE, caption);

  fm_trace_rounded (cr, fm_box_intersect (band, fm_box_grow (seen, 20)), 8);
  fm_fill (cr, palette->note, 0.075);
  fm_set_color (cr, palette->note, 1);
  if (has_text)
    fm_typesetter_paint (
        self->typesetter, cr, FM_FACE_EDGE, caption,
        (FmBox){ band.left + 9, band.bottom - 22, band.left + 9 + width, band.bottom - 4 });
}

void
fm_figure_painter_paint_backdrop (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look,
                                  FmBox seen, gboolean has_text)
{
  const FmFigureLayout *layout = self->layout;

  if (fm_box_meets (layout->apart, seen))
    paint_band (self, cr, look, seen, has_text);
  fm_set_color (cr, fm_figure_palette_get (look->theme)->note, 0.9);
  for (guint i = 0; has_text && i < layout->n_numbered; i++)
    {
      const FmBox box =
          fm_box_around ((FmPoint){ layout->columns[i], 14 }, layout->shape.width, 14);
      char number[16];

      if (!fm_box_meets (box, seen))
        continue;
      g_snprintf (number, sizeof number, "%u", i);
      fm_typesetter_paint (self->typesetter, cr, FM_FACE_BADGE, number, box);
    }
}

static void
paint_line_label (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look, guint index)
{
  const FmFigure *figure = self->layout->figure;
  const FmLine *line = &self->layout->lines[index];
  const FmLineInk ink = fm_figure_painter_ink_line (self, look, line);
  gpointer *text = &self->line_texts->pdata[index];

  if (*text == NULL)
    *text = figure->source->label_edge (figure, line->edge);
  fm_set_color (cr, ink.text, ink.alpha);
  fm_typesetter_paint (self->typesetter, cr, FM_FACE_EDGE, *text, line->label);
}

static void
paint_lines (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look, const GArray *lines,
             guint level)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const FmLine *line = &self->layout->lines[g_array_index (lines, guint, i)];
      const FmLineInk ink = fm_figure_painter_ink_line (self, look, line);

      if (ink.level == level)
        fm_line_ink_paint (&ink, cr, fm_figure_layout_get_curve (self->layout, line),
                           line->opposite != FM_NONE ? 2 : 1);
    }
}

static void
paint_node_label (FmFigurePainter *self, cairo_t *cr, FmTheme theme, guint node, FmBox box)
{
  const FmFigure *figure = self->layout->figure;
  gpointer *text = &self->node_texts->pdata[node];

  if (fm_figure_has_pictures (figure))
    {
      figure->source->paint_node (figure, node, cr, box, theme, self->sprites, self->typesetter);
      return;
    }
  if (*text == NULL)
    *text = figure->source->label_node (figure, node);
  fm_node_label_paint (cr, self->typesetter, &self->layout->shape, *text, box);
}

/* NULL for none. */
static char *
write_badge (const FmFigurePainter *self, const FmFigureLook *look, guint node)
{
  const FmFigureNode *it = &self->layout->figure->nodes[node];

  if (look->node_marks != NULL && look->node_marks[node].badge > 0)
    return g_strdup_printf ("%u", look->node_marks[node].badge);
  if (!look->colors_by_distance || it->is_unsafe)
    return NULL;
  return it->remaining != FM_NONE ? g_strdup_printf ("%u", it->remaining) : g_strdup ("∞");
}

static void
paint_badge (FmFigurePainter *self, cairo_t *cr, FmTheme theme, const char *text, FmBox node)
{
  const FmFigurePalette *palette = fm_figure_palette_get (theme);
  const double width = fm_typesetter_measure (self->typesetter, FM_FACE_BADGE, text) + 6;
  const FmBox box = fm_box_around ((FmPoint){ fm_box_get_center (node).x, node.top - 4 },
                                   fmax (width, BADGE_SIZE), BADGE_SIZE - 1);

  fm_trace_rounded (cr, box, BADGE_SIZE);
  fm_fill (cr, palette->done.stroke, 1);
  fm_set_color (cr, palette->paper, 1);
  fm_typesetter_paint (self->typesetter, cr, FM_FACE_BADGE, text, box);
}

static void
paint_node (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look, guint node)
{
  const FmFigureLayout *layout = self->layout;
  const FmNodeInk ink = fm_figure_painter_ink_node (self, look, node);
  const FmBox box =
      fm_box_around (layout->centers[node], layout->shape.width, layout->shape.height);
  g_autofree char *badge = write_badge (self, look, node);

  fm_node_ink_paint (&ink, cr, box);
  fm_set_color (cr, ink.outline.text, ink.outline.alpha);
  paint_node_label (self, cr, look->theme, node, box);
  if (badge != NULL)
    paint_badge (self, cr, look->theme, badge, box);
}

void
fm_figure_painter_paint_details (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look,
                                 const GArray *nodes, const GArray *lines)
{
  FmBox seen;

  cairo_clip_extents (cr, &seen.left, &seen.top, &seen.right, &seen.bottom);
  for (guint level = 0; level < FM_N_LINE_LEVELS; level++)
    paint_lines (self, cr, look, lines, level);
  for (guint i = 0; i < lines->len; i++)
    if (fm_box_meets (self->layout->lines[g_array_index (lines, guint, i)].label, seen))
      paint_line_label (self, cr, look, g_array_index (lines, guint, i));
  for (guint i = 0; i < nodes->len; i++)
    paint_node (self, cr, look, g_array_index (nodes, guint, i));
}

static GArray *
list_all (guint length)
{
  GArray *indices = g_array_sized_new (FALSE, FALSE, sizeof (guint), length);

  for (guint i = 0; i < length; i++)
    g_array_append_val (indices, i);
  return indices;
}

void
fm_figure_painter_paint_whole (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look)
{
  const FmFigureLayout *layout = self->layout;
  g_autoptr (GArray) nodes = list_all (layout->figure->n_nodes);
  g_autoptr (GArray) lines = list_all (layout->n_lines);

  cairo_save (cr);
  fm_figure_painter_paint_backdrop (self, cr, look, (FmBox){ 0, 0, layout->width, layout->height },
                                    TRUE);
  fm_figure_painter_paint_details (self, cr, look, nodes, lines);
  cairo_restore (cr);
}
