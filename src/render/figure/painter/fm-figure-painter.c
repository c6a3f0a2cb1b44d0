/* Nodes and lines in full detail. fm-figure-frame.c decides which of them a frame can afford. */

#include "fm-figure-painter-private.h"

#define BADGE_SIZE 15.0

static GPtrArray *
new_texts (guint length)
{
  GPtrArray *texts = g_ptr_array_new_full (length, g_free);

  g_ptr_array_set_size (texts, (int) length);
  return texts;
}

static FmFigureContents
survey (const FmFigureLayout *layout)
{
  const FmFigure *figure = layout->figure;
  FmFigureContents contents = { 0 };

  for (const FmFigureNode *it = figure->nodes; it < figure->nodes + figure->n_nodes; it++)
    {
      contents.has_start |= it->is_start != 0;
      contents.furthest = MAX (contents.furthest, it->remaining != FM_NONE ? it->remaining : 0);
      contents.has_goal |= it->is_goal != 0;
      contents.has_unsafe |= it->is_unsafe != 0;
      contents.has_unreachable |= !it->is_unsafe && (it->depth == FM_NONE || it->is_repeat);
      contents.has_dead_end |= !it->is_unsafe && it->remaining == FM_NONE;
    }
  for (const FmFigureEdge *it = figure->edges; it < figure->edges + figure->n_edges; it++)
    {
      contents.has_valid |= !it->is_invalid;
      contents.has_invalid |= it->is_invalid != 0;
    }
  for (guint i = 0; i < layout->guides->len; i++)
    contents.has_region |= g_array_index (layout->guides, FmGuide, i).kind == FM_GUIDE_REGION;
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

static void
forget_layout (FmFigurePainter *self)
{
  g_clear_pointer (&self->node_texts, g_ptr_array_unref);
  g_clear_pointer (&self->line_texts, g_ptr_array_unref);
  g_clear_pointer (&self->key, g_ptr_array_unref);
  g_clear_pointer (&self->bundles, g_free);
  g_clear_pointer (&self->layout, fm_figure_layout_unref);
}

void
fm_figure_painter_set_layout (FmFigurePainter *self, FmFigureLayout *layout)
{
  fm_figure_layout_ref (layout);
  forget_layout (self);
  self->layout = layout;
  self->node_texts = new_texts (layout->figure->n_nodes);
  self->line_texts = new_texts (layout->n_lines);
  self->bundles = bundle_lines (layout);
  self->contents = survey (layout);
}

FmFigurePainter *
fm_figure_painter_new (FmFigureLayout *layout)
{
  FmFigurePainter *self = g_new0 (FmFigurePainter, 1);

  self->typesetter = fm_typesetter_new ();
  self->sprites = fm_sprite_cache_new ();
  fm_figure_painter_set_layout (self, layout);
  return self;
}

void
fm_figure_painter_free (FmFigurePainter *self)
{
  forget_layout (self);
  fm_sprite_cache_unref (self->sprites);
  fm_typesetter_free (self->typesetter);
  g_free (self);
}

FmPen
fm_figure_painter_lend_pen (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look)
{
  return (
      FmPen){ &fm_cairo_pen_class, cr, look->theme, self->typesetter, self->sprites, .alpha = 1 };
}

FmNodeInk
fm_figure_painter_ink_node (const FmFigurePainter *self, const FmFigureLook *look, guint node)
{
  const FmMarks marks = {
    fm_walk_has_node (look->solution, node),
    fm_walk_has_node (look->trace, node),
    look->node_marks != NULL ? look->node_marks[node].emphasis : FM_EMPHASIS_NONE,
  };
  FmNodeInk ink =
      fm_node_ink_choose (look, &self->layout->figure->nodes[node], marks, self->contents.furthest);

  ink.is_round = self->layout->figure->has_round_nodes;
  return ink;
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
draw_curve (FmFigurePainter *self, FmPen *pen, const FmLineInk *ink, const FmLine *line)
{
  fm_line_ink_draw (ink, pen, fm_figure_layout_get_curve (self->layout, line),
                    line->opposite != FM_NONE ? 2 : 1);
}

static void
draw_line_label (FmFigurePainter *self, FmPen *pen, const FmFigureLook *look, guint index)
{
  const FmFigure *figure = self->layout->figure;
  const FmLine *line = &self->layout->lines[index];
  const FmLineInk ink = fm_figure_painter_ink_line (self, look, line);
  gpointer *text = &self->line_texts->pdata[index];

  if (*text == NULL)
    *text = figure->source->label_edge (figure, line->edge);
  if (line->is_label_inline)
    {
      fm_trace_rounded (pen->cr, fm_box_grow (line->label, -0.5), 3);
      fm_pen_fill (pen, fm_figure_palette_get (look->theme)->paper, 1);
    }
  fm_pen_dip (pen, ink.text, ink.alpha);
  fm_pen_write (pen, FM_FACE_EDGE, *text, line->label);
}

void
fm_figure_painter_draw_line (FmFigurePainter *self, FmPen *pen, const FmFigureLook *look,
                             guint index)
{
  const FmLine *line = &self->layout->lines[index];
  const FmLineInk ink = fm_figure_painter_ink_line (self, look, line);

  draw_curve (self, pen, &ink, line);
  if (!fm_box_is_empty (line->label))
    draw_line_label (self, pen, look, index);
}

static void
draw_curves (FmFigurePainter *self, FmPen *pen, const FmFigureLook *look, const GArray *lines,
             guint level)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const FmLine *line = &self->layout->lines[g_array_index (lines, guint, i)];
      const FmLineInk ink = fm_figure_painter_ink_line (self, look, line);

      if (ink.level == level)
        draw_curve (self, pen, &ink, line);
    }
}

static void
draw_node_label (FmFigurePainter *self, FmPen *pen, guint node, FmBox box)
{
  const FmFigure *figure = self->layout->figure;
  gpointer *text = &self->node_texts->pdata[node];

  if (fm_figure_has_pictures (figure))
    {
      figure->source->draw_node (figure, node, pen, box);
      return;
    }
  if (*text == NULL)
    *text = figure->source->label_node (figure, node);
  fm_node_label_draw (pen, &self->layout->shape, *text, box);
}

static char *
choose_badge (const FmFigurePainter *self, const FmFigureLook *look, guint node)
{
  const FmFigureNode *it = &self->layout->figure->nodes[node];

  if (look->node_marks != NULL && look->node_marks[node].badge > 0)
    return g_strdup_printf ("%u", look->node_marks[node].badge);
  if (it->badge > 0)
    return g_strdup_printf ("%u", it->badge);
  if (!look->colors_by_distance || it->is_unsafe)
    return NULL;
  return it->remaining != FM_NONE ? g_strdup_printf ("%u", it->remaining) : g_strdup ("∞");
}

char *
fm_figure_painter_write_badge (FmFigurePainter *self, const FmFigureLook *look, guint node,
                               FmBox *box)
{
  char *text = choose_badge (self, look, node);
  const FmBox outline = fm_figure_layout_get_outline (self->layout, node);

  /* On the corner, where no line arrives. */
  if (text != NULL)
    *box = fm_box_around (
        (FmPoint){ outline.right - 1, outline.top - 2 },
        fmax (fm_typesetter_measure (self->typesetter, FM_FACE_BADGE, text) + 6, BADGE_SIZE),
        BADGE_SIZE - 2);
  return text;
}

void
fm_figure_painter_draw_node (FmFigurePainter *self, FmPen *pen, const FmFigureLook *look,
                             guint node)
{
  const FmFigureLayout *layout = self->layout;
  const FmFigurePalette *palette = fm_figure_palette_get (look->theme);
  const FmNodeInk ink = fm_figure_painter_ink_node (self, look, node);
  const FmBox box = fm_figure_layout_get_outline (layout, node);
  FmBox badge_box = FM_BOX_EMPTY;
  g_autofree char *badge = fm_figure_painter_write_badge (self, look, node, &badge_box);

  fm_node_ink_draw (&ink, pen, box);
  fm_pen_dip (pen, ink.outline.text, ink.outline.alpha);
  if (!look->has_blank_nodes || layout->figure->nodes[node].is_start)
    draw_node_label (self, pen, node, box);
  if (badge == NULL)
    return;
  fm_trace_rounded (pen->cr, badge_box, BADGE_SIZE);
  fm_pen_fill (pen, palette->done.stroke, 1);
  fm_pen_dip (pen, palette->paper, 1);
  fm_pen_write (pen, FM_FACE_BADGE, badge, badge_box);
}

void
fm_figure_painter_draw_details (FmFigurePainter *self, FmPen *pen, const FmFigureLook *look,
                                const GArray *nodes, const GArray *lines)
{
  FmBox seen;

  cairo_clip_extents (pen->cr, &seen.left, &seen.top, &seen.right, &seen.bottom);
  for (guint level = 0; level < FM_N_LINE_LEVELS; level++)
    draw_curves (self, pen, look, lines, level);
  for (guint i = 0; i < lines->len; i++)
    if (fm_box_meets (self->layout->lines[g_array_index (lines, guint, i)].label, seen))
      draw_line_label (self, pen, look, g_array_index (lines, guint, i));
  for (guint i = 0; i < nodes->len; i++)
    fm_figure_painter_draw_node (self, pen, look, g_array_index (nodes, guint, i));
  fm_figure_painter_draw_notes (self, pen);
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
  FmPen pen = fm_figure_painter_lend_pen (self, cr, look);

  cairo_save (cr);
  fm_figure_painter_draw_backdrop (self, &pen, (FmBox){ 0, 0, layout->width, layout->height },
                                   TRUE);
  fm_figure_painter_draw_details (self, &pen, look, nodes, lines);
  cairo_restore (cr);
}
