/* States and lines in full detail. fm-graph-frame.c decides which of them a frame can afford. */

#include <glib/gi18n.h>

#include "fm-graph-labels.h"
#include "fm-graph-painter-private.h"
#include "fm-picture-label.h"

#define BADGE_SIZE 14.0

static GPtrArray *
new_texts (guint length)
{
  GPtrArray *texts = g_ptr_array_new_full (length, g_free);

  g_ptr_array_set_size (texts, (int) length);
  return texts;
}

static FmGraphContents
survey (const FmGraph *graph)
{
  FmGraphContents contents = { 0 };

  for (const FmVertex *it = graph->vertices; it < graph->vertices + graph->n_vertices; it++)
    {
      contents.has_start |= it->is_start != 0;
      contents.furthest = MAX (contents.furthest, it->remaining != FM_NONE ? it->remaining : 0);
      contents.has_goal |= it->is_goal != 0;
      contents.has_unsafe |= it->rule != FM_NONE;
      contents.has_unreachable |= it->rule == FM_NONE && it->depth == FM_NONE;
      contents.has_dead_end |= it->rule == FM_NONE && it->remaining == FM_NONE;
    }
  for (const FmEdge *it = graph->edges; it < graph->edges + graph->n_edges; it++)
    {
      contents.has_valid |= it->rule == FM_NONE;
      contents.has_invalid |= it->rule != FM_NONE;
    }
  return contents;
}

static FmBox *
bundle_lines (const FmGraphLayout *layout)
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

FmGraphPainter *
fm_graph_painter_new (FmGraphLayout *layout)
{
  FmGraphPainter *self = g_new0 (FmGraphPainter, 1);

  self->layout = fm_graph_layout_ref (layout);
  self->typesetter = fm_typesetter_new ();
  self->sprites = fm_sprite_cache_new ();
  self->vertex_texts = new_texts (layout->graph->n_vertices);
  self->line_texts = new_texts (layout->n_lines);
  self->bundles = bundle_lines (layout);
  self->contents = survey (layout->graph);
  return self;
}

void
fm_graph_painter_free (FmGraphPainter *self)
{
  g_ptr_array_unref (self->vertex_texts);
  g_ptr_array_unref (self->line_texts);
  g_free (self->bundles);
  fm_sprite_cache_unref (self->sprites);
  fm_typesetter_free (self->typesetter);
  fm_graph_layout_unref (self->layout);
  g_free (self);
}

FmNodeInk
fm_graph_painter_ink_vertex (const FmGraphPainter *self, const FmGraphLook *look, guint vertex)
{
  const FmMarks marks = {
    fm_graph_path_has_vertex (look->solution, vertex),
    fm_graph_path_has_vertex (look->trace, vertex),
    look->vertex_marks != NULL ? look->vertex_marks[vertex].emphasis : FM_EMPHASIS_NONE,
  };

  return fm_node_ink_choose (look, &self->layout->graph->vertices[vertex], marks,
                             self->contents.furthest);
}

static gboolean
is_on_trail (const FmGraphPath *trail, const FmLine *line)
{
  return fm_graph_path_has_edge (trail, line->edge)
         || fm_graph_path_has_edge (trail, line->opposite);
}

FmLineInk
fm_graph_painter_ink_line (const FmGraphPainter *self, const FmGraphLook *look, const FmLine *line)
{
  FmMarks marks = { is_on_trail (look->solution, line), is_on_trail (look->trace, line), 0 };

  if (look->edge_marks != NULL)
    marks.emphasis =
        MAX (look->edge_marks[line->edge],
             look->edge_marks[line->opposite != FM_NONE ? line->opposite : line->edge]);
  return fm_line_ink_choose (look, self->layout->graph->edges[line->edge].rule == FM_NONE, marks);
}

static void
paint_band (FmGraphPainter *self, cairo_t *cr, const FmGraphLook *look, FmBox seen,
            gboolean has_text)
{
  const FmGraphPalette *palette = fm_graph_palette_get (look->theme);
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
fm_graph_painter_paint_backdrop (FmGraphPainter *self, cairo_t *cr, const FmGraphLook *look,
                                 FmBox seen, gboolean has_text)
{
  const FmGraphLayout *layout = self->layout;

  if (fm_box_meets (layout->apart, seen))
    paint_band (self, cr, look, seen, has_text);
  fm_set_color (cr, fm_graph_palette_get (look->theme)->note, 0.9);
  for (guint i = 0; has_text && i < layout->n_columns; i++)
    {
      const FmBox box = fm_box_around ((FmPoint){ layout->columns[i], 14 }, layout->node.width, 14);
      char number[16];

      if (!fm_box_meets (box, seen))
        continue;
      g_snprintf (number, sizeof number, "%u", i);
      fm_typesetter_paint (self->typesetter, cr, FM_FACE_BADGE, number, box);
    }
}

static void
paint_line_label (FmGraphPainter *self, cairo_t *cr, const FmGraphLook *look, guint index)
{
  const FmLine *line = &self->layout->lines[index];
  const FmLineInk ink = fm_graph_painter_ink_line (self, look, line);
  gpointer *text = &self->line_texts->pdata[index];

  if (*text == NULL)
    *text = fm_graph_label_edge (self->layout->graph, line->edge, line->has_whole_move);
  fm_set_color (cr, ink.text, ink.alpha);
  fm_typesetter_paint (self->typesetter, cr, FM_FACE_EDGE, *text, line->label);
}

static void
paint_lines (FmGraphPainter *self, cairo_t *cr, const FmGraphLook *look, const GArray *lines,
             guint level)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const FmLine *line = &self->layout->lines[g_array_index (lines, guint, i)];
      const FmLineInk ink = fm_graph_painter_ink_line (self, look, line);

      if (ink.level == level)
        fm_line_ink_paint (&ink, cr, fm_graph_layout_get_curve (self->layout, line),
                           line->opposite != FM_NONE ? 2 : 1);
    }
}

static void
paint_vertex_label (FmGraphPainter *self, cairo_t *cr, FmTheme theme, guint vertex, FmBox box)
{
  const FmGraphLayout *layout = self->layout;
  gpointer *text = &self->vertex_texts->pdata[vertex];

  if (layout->style.labels == FM_LABELS_PICTURES)
    {
      g_autoptr (FmState) state = fm_graph_dup_state (layout->graph, vertex);

      fm_picture_label_paint (cr, self->sprites, self->typesetter, theme, state, box);
      return;
    }
  if (*text == NULL)
    *text = fm_graph_label_vertex (layout->graph, vertex, layout->style.labels);
  fm_graph_label_paint (cr, self->typesetter, &layout->node, *text, box);
}

/* NULL for none. */
static char *
write_badge (const FmGraphPainter *self, const FmGraphLook *look, guint vertex)
{
  const FmVertex *it = &self->layout->graph->vertices[vertex];

  if (look->vertex_marks != NULL && look->vertex_marks[vertex].badge > 0)
    return g_strdup_printf ("%u", look->vertex_marks[vertex].badge);
  if (!look->colors_by_distance || it->rule != FM_NONE)
    return NULL;
  return it->remaining != FM_NONE ? g_strdup_printf ("%u", it->remaining) : g_strdup ("∞");
}

static void
paint_badge (FmGraphPainter *self, cairo_t *cr, FmTheme theme, const char *text, FmBox node)
{
  const FmGraphPalette *palette = fm_graph_palette_get (theme);
  const double width = fm_typesetter_measure (self->typesetter, FM_FACE_BADGE, text) + 6;
  const FmBox box = fm_box_around ((FmPoint){ fm_box_get_center (node).x, node.top - 4 },
                                   fmax (width, BADGE_SIZE), BADGE_SIZE - 1);

  fm_trace_rounded (cr, box, BADGE_SIZE);
  fm_fill (cr, palette->done.stroke, 1);
  fm_set_color (cr, palette->paper, 1);
  fm_typesetter_paint (self->typesetter, cr, FM_FACE_BADGE, text, box);
}

static void
paint_vertex (FmGraphPainter *self, cairo_t *cr, const FmGraphLook *look, guint vertex)
{
  const FmGraphLayout *layout = self->layout;
  const FmNodeInk ink = fm_graph_painter_ink_vertex (self, look, vertex);
  const FmBox box =
      fm_box_around (layout->centers[vertex], layout->node.width, layout->node.height);
  g_autofree char *badge = write_badge (self, look, vertex);

  fm_node_ink_paint (&ink, cr, box);
  fm_set_color (cr, ink.outline.text, ink.outline.alpha);
  paint_vertex_label (self, cr, look->theme, vertex, box);
  if (badge != NULL)
    paint_badge (self, cr, look->theme, badge, box);
}

void
fm_graph_painter_paint_details (FmGraphPainter *self, cairo_t *cr, const FmGraphLook *look,
                                const GArray *vertices, const GArray *lines)
{
  FmBox seen;

  cairo_clip_extents (cr, &seen.left, &seen.top, &seen.right, &seen.bottom);
  for (guint level = 0; level < FM_N_LINE_LEVELS; level++)
    paint_lines (self, cr, look, lines, level);
  for (guint i = 0; i < lines->len; i++)
    if (fm_box_meets (self->layout->lines[g_array_index (lines, guint, i)].label, seen))
      paint_line_label (self, cr, look, g_array_index (lines, guint, i));
  for (guint i = 0; i < vertices->len; i++)
    paint_vertex (self, cr, look, g_array_index (vertices, guint, i));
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
fm_graph_painter_paint_figure (FmGraphPainter *self, cairo_t *cr, const FmGraphLook *look)
{
  const FmGraphLayout *layout = self->layout;
  g_autoptr (GArray) vertices = list_all (layout->graph->n_vertices);
  g_autoptr (GArray) lines = list_all (layout->n_lines);

  cairo_save (cr);
  fm_graph_painter_paint_backdrop (self, cr, look, (FmBox){ 0, 0, layout->width, layout->height },
                                   TRUE);
  fm_graph_painter_paint_details (self, cr, look, vertices, lines);
  cairo_restore (cr);
}
