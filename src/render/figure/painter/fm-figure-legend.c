/* The legend has an entry for each kind of thing that the figure has, and no others. */

#include <glib/gi18n.h>

#include "fm-figure-painter-private.h"

#define ROW_HEIGHT 20.0
#define SAMPLE_WIDTH 20.0
#define SAMPLE_HEIGHT 12.0
#define SAMPLE_GAP 7.0
#define ENTRY_GAP 16.0
#define KEY_GAP 5.0

typedef struct
{
  FmFigurePainter *painter;
  cairo_t *cr; /* NULL while only measuring */
  const FmFigureLook *look;
  const FmFigure *figure;
  double width;
  FmPoint pen;
  FmPoint size;
} Legend;

static void
make_room (Legend *self, double width)
{
  if (self->pen.x > 0 && self->pen.x + width > self->width)
    self->pen = (FmPoint){ 0, self->pen.y + ROW_HEIGHT };
}

/* Sets @text after @room for a sample, and gives that room; or an empty one if there is no sample
 * to paint. */
static FmBox
add_entry (Legend *self, double room, const char *text)
{
  if (text == NULL)
    return FM_BOX_EMPTY;

  const double lead = room > 0 ? room + SAMPLE_GAP : 0;
  const double text_width = fmin (
      fm_typesetter_measure (self->painter->typesetter, FM_FACE_EDGE, text), self->width - lead);

  make_room (self, lead + text_width);

  const FmBox row = { self->pen.x + lead, self->pen.y, self->pen.x + lead + text_width,
                      self->pen.y + ROW_HEIGHT };
  if (self->cr != NULL)
    {
      fm_set_color (self->cr, fm_figure_palette_get (self->look->theme)->note, 1);
      fm_typesetter_paint (self->painter->typesetter, self->cr, FM_FACE_EDGE, text, row);
    }
  self->size = (FmPoint){ fmax (self->size.x, row.right), row.bottom };
  self->pen.x = row.right + ENTRY_GAP;
  if (self->cr == NULL)
    return FM_BOX_EMPTY;
  return fm_box_around ((FmPoint){ row.left - SAMPLE_GAP - room / 2, row.top + ROW_HEIGHT / 2 },
                        room, SAMPLE_HEIGHT);
}

static void
add_node (Legend *self, const FmFigureLook *look, FmFigureNode node, FmEmphasis emphasis,
          const char *text)
{
  const FmNodeInk ink = fm_node_ink_choose (look, &node, (FmMarks){ .emphasis = emphasis }, 2);
  const double lead = node.is_start ? FM_START_ARROW : 0;
  FmBox box = add_entry (self, SAMPLE_WIDTH + lead, text);

  box.left += lead;
  if (!fm_box_is_empty (box))
    fm_node_ink_paint (&ink, self->cr, fm_box_grow (box, node.is_goal ? -1.5 : 0));
}

static void
add_line (Legend *self, gboolean is_valid, FmMarks marks, const char *text)
{
  const FmLineInk ink = fm_line_ink_choose (self->look, is_valid, marks);
  const FmBox box = add_entry (self, SAMPLE_WIDTH + 4, text);
  const FmPoint from = { box.left, fm_box_get_center (box).y };
  const FmPoint to = { box.right, from.y };
  const FmPoint points[] = { from, fm_point_mix (from, to, 0.3), fm_point_mix (from, to, 0.6), to };

  if (!fm_box_is_empty (box))
    fm_line_ink_paint (&ink, self->cr, (FmCurve){ points, 1 }, 1);
}

static void
add_nodes (Legend *self, const FmFigureContents *contents)
{
  const FmFigureTerms *terms = &self->figure->terms;
  const FmFigureLook plain = { .theme = self->look->theme, .node_marks = self->look->node_marks };

  if (contents->has_start)
    add_node (self, &plain, (FmFigureNode){ .is_start = TRUE }, 0, terms->start);
  if (contents->has_goal)
    add_node (self, &plain, (FmFigureNode){ .is_goal = TRUE }, 0, terms->goal);
  if (!self->look->colors_by_distance && self->look->node_marks == NULL)
    add_node (self, &plain, (FmFigureNode){ 0 }, 0, terms->node);
  if (contents->has_unreachable)
    add_node (self, &plain, (FmFigureNode){ .depth = FM_NONE }, 0, terms->unreachable);
  if (contents->has_unsafe)
    add_node (self, &plain, (FmFigureNode){ .is_unsafe = TRUE }, 0, terms->unsafe);
  for (FmEmphasis i = 0; i < G_N_ELEMENTS (self->look->emphasis_names); i++)
    add_node (self, &plain, (FmFigureNode){ 0 }, i, self->look->emphasis_names[i]);
}

static void
add_distances (Legend *self, const FmFigureContents *contents)
{
  const FmFigureTerms *terms = &self->figure->terms;

  if (contents->furthest > 0)
    {
      add_node (self, self->look, (FmFigureNode){ 0 }, 0, terms->near);
      add_node (self, self->look, (FmFigureNode){ .remaining = 2 }, 0, terms->far);
    }
  if (contents->has_dead_end)
    add_node (self, self->look, (FmFigureNode){ .remaining = FM_NONE }, 0, terms->dead_end);
}

static void
add_lines (Legend *self, const FmFigureContents *contents)
{
  if (contents->has_valid)
    add_line (self, TRUE, (FmMarks){ 0 }, self->figure->terms.edge);
  if (contents->has_invalid)
    add_line (self, FALSE, (FmMarks){ 0 }, self->figure->terms.invalid);
  if (fm_walk_get_stop (self->look->solution, 0).edge != FM_NONE)
    add_line (self, TRUE, (FmMarks){ .is_on_solution = TRUE }, _ ("Solution"));
  if (self->look->trace != NULL)
    add_line (self, TRUE, (FmMarks){ .is_on_trace = TRUE }, _ ("Moves made"));
}

static void
add_notes (Legend *self)
{
  const FmFigureLayout *layout = self->painter->layout;
  const FmFigure *figure = self->figure;
  g_autofree char *labels = NULL;

  if (figure->source->explain_labels != NULL && !fm_figure_has_pictures (figure))
    labels = figure->source->explain_labels (figure, layout->shape.is_stacked);
  add_entry (self, 0, labels);
  if (layout->n_numbered > 1)
    add_entry (self, 0, figure->terms.columns);
  add_entry (self, 0, figure->terms.omission);
}

static void
add_key (Legend *self)
{
  g_auto (GStrv) entries = self->figure->source->list_key (self->figure);
  double width = -KEY_GAP;

  for (char **entry = entries; *entry != NULL; entry++)
    width += fm_typesetter_measure (self->painter->typesetter, FM_FACE_EDGE, *entry) + KEY_GAP;
  make_room (self, width);
  for (char **entry = entries; *entry != NULL; entry++)
    {
      add_entry (self, 0, *entry);
      self->pen.x -= ENTRY_GAP - KEY_GAP;
    }
}

FmPoint
fm_figure_painter_paint_legend (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look,
                                double width)
{
  Legend legend = { self, cr, look, self->layout->figure, .width = width };

  if (self->layout->figure->n_nodes == 0)
    return legend.size;
  add_nodes (&legend, &self->contents);
  if (look->colors_by_distance)
    add_distances (&legend, &self->contents);
  add_lines (&legend, &self->contents);
  if (look->legend_detail != FM_LEGEND_BRIEF)
    add_notes (&legend);
  if (look->legend_detail == FM_LEGEND_FULL && legend.figure->source->list_key != NULL)
    add_key (&legend);
  return legend.size;
}
