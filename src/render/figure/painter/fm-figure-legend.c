/* The legend has an entry for each kind of thing that the figure has, and no others. */

#include <glib/gi18n.h>

#include "fm-figure-painter-private.h"

#define ROW_HEIGHT 17.0
#define SAMPLE_WIDTH 20.0
#define SAMPLE_HEIGHT 12.0
#define SAMPLE_GAP 7.0
#define ENTRY_GAP 16.0
#define KEY_ROW_HEIGHT 14.0
#define KEY_GAP 4.0

typedef struct
{
  FmFigurePainter *painter;
  const FmFigureLook *look;
  const FmFigure *figure;
  double width;
  FmPoint pen;
  GArray *entries;
} Legend;

static double
measure (const Legend *self, const char *text)
{
  return fm_typesetter_measure (self->painter->typesetter, FM_FACE_EDGE, text);
}

static void
append (Legend *self, const char *text, FmBox box, FmColor color)
{
  const FmLegendEntry entry = { g_strdup (text), box, .color = color };

  g_array_append_val (self->entries, entry);
}

static void
add_row (Legend *self, double lead, const char *text)
{
  const double width = fmin (measure (self, text), self->width - lead);

  if (self->pen.x > 0 && self->pen.x + lead + width > self->width)
    self->pen = (FmPoint){ 0, self->pen.y + ROW_HEIGHT };
  append (self, text,
          fm_box_move ((FmBox){ lead, 0, lead + width, ROW_HEIGHT }, self->pen.x, self->pen.y),
          fm_figure_palette_get (self->look->theme)->note);
  self->pen.x += lead + width + ENTRY_GAP;
}

/* Sets @pieces after @lead, parted by spaces, in as many rows as they need. */
static void
add_pieces (Legend *self, double lead, GStrv pieces)
{
  g_autofree char *whole = g_strjoinv (" ", pieces);
  g_autoptr (GString) row = g_string_new (NULL);

  if (lead + measure (self, whole) <= self->width)
    {
      add_row (self, lead, whole);
      return;
    }
  for (char **piece = pieces; *piece != NULL; piece++)
    {
      const gsize before = row->len;

      g_string_append_printf (row, "%s%s", before > 0 ? " " : "", *piece);
      if (before > 0 && lead + measure (self, row->str) > self->width)
        {
          add_row (self, lead, g_string_truncate (row, before)->str);
          self->pen.x = self->width;
          g_string_assign (row, *piece);
        }
    }
  add_row (self, lead, row->str);
}

/* Sets @text after @room for a sample, and gives its first row; NULL if there is no text. */
static FmLegendEntry *
add_entry (Legend *self, double room, const char *text)
{
  if (text == NULL)
    return NULL;

  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  const guint first = self->entries->len;

  add_pieces (self, room > 0 ? room + SAMPLE_GAP : 0, words);

  FmLegendEntry *entry = &g_array_index (self->entries, FmLegendEntry, first);
  if (room > 0)
    entry->sample = fm_box_around (
        (FmPoint){ entry->box.left - SAMPLE_GAP - room / 2, fm_box_get_center (entry->box).y },
        room, SAMPLE_HEIGHT);
  return entry;
}

static void
add_node (Legend *self, const FmFigureLook *look, FmFigureNode node, FmEmphasis emphasis,
          const char *text)
{
  const double lead = node.is_start ? FM_START_ARROW : 0;
  FmLegendEntry *entry =
      add_entry (self, (self->figure->has_round_nodes ? SAMPLE_HEIGHT : SAMPLE_WIDTH) + lead, text);

  if (entry == NULL)
    return;
  entry->kind = FM_SAMPLE_NODE;
  entry->ink = fm_node_ink_choose (look, &node, (FmMarks){ .emphasis = emphasis }, 2);
  entry->ink.is_round = self->figure->has_round_nodes;
  entry->sample.left += lead;
  entry->sample = fm_box_grow (entry->sample, node.is_goal ? -1.5 : 0);
}

static void
add_line (Legend *self, gboolean is_valid, FmMarks marks, const char *text)
{
  FmLegendEntry *entry = add_entry (self, SAMPLE_WIDTH + 4, text);

  if (entry == NULL)
    return;
  entry->kind = FM_SAMPLE_LINE;
  entry->ink.outline = fm_line_ink_choose (self->look, is_valid, marks);
}

static void
add_region (Legend *self)
{
  FmLegendEntry *entry = self->painter->contents.has_region
                             ? add_entry (self, SAMPLE_WIDTH, self->figure->terms.region)
                             : NULL;

  if (entry != NULL)
    entry->kind = FM_SAMPLE_REGION;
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
  if ((!self->look->colors_by_distance || plain.theme == FM_THEME_PRINT)
      && self->look->node_marks == NULL)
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

  if (self->look->theme == FM_THEME_PRINT)
    add_entry (self, 0, _ ("Badges: distance to the goal"));
  else if (contents->furthest > 0)
    {
      add_node (self, self->look, (FmFigureNode){ 0 }, 0, terms->near);
      add_node (self, self->look, (FmFigureNode){ .remaining = 2 }, 0, terms->far);
    }
  if (contents->has_dead_end && self->look->theme == FM_THEME_PRINT)
    add_entry (self, 0, terms->dead_end);
  else if (contents->has_dead_end)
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
    add_line (self, TRUE, (FmMarks){ .is_on_solution = TRUE },
              self->look->solution_name != NULL ? self->look->solution_name : _ ("Solution"));
  if (self->look->trace != NULL)
    add_line (self, TRUE, (FmMarks){ .is_on_trace = TRUE }, _ ("Moves made"));
}

static void
add_notes (Legend *self)
{
  const FmFigureLayout *layout = self->painter->layout;
  const FmFigure *figure = self->figure;
  g_autofree char *labels = NULL;

  if (figure->source->explain_labels != NULL)
    labels = figure->source->explain_labels (figure, layout->shape.is_stacked);
  add_entry (self, 0, labels);
  if (layout->n_numbered > 1)
    add_entry (self, 0, figure->terms.columns);
  add_entry (self, 0, figure->terms.omission);
}

static void
add_symbols (Legend *self)
{
  g_auto (GStrv) symbols = self->figure->source->list_key (self->figure);

  if (symbols != NULL && symbols[0] != NULL)
    add_pieces (self, 0, symbols);
}

static void
spell_nodes (Legend *self)
{
  FmFigurePainter *painter = self->painter;

  painter->key = g_ptr_array_new_full (self->figure->n_nodes, g_free);
  for (guint i = 0; i < self->figure->n_nodes; i++)
    {
      g_ptr_array_add (painter->key, self->figure->source->spell_node (self->figure, i));
      painter->key_width = fmax (painter->key_width, measure (self, painter->key->pdata[i]));
    }
}

static char *
write_number (const FmFigure *figure, guint node)
{
  g_autofree char *label = figure->source->label_node (figure, node);

  return g_strconcat (label, ":", NULL);
}

/* A table that runs down its columns. One column may be wider than the legend is meant to be. */
static void
add_numbers (Legend *self)
{
  const FmFigure *figure = self->figure;
  const FmColor color = fm_figure_palette_get (self->look->theme)->text;
  g_autofree char *last = write_number (figure, figure->n_nodes - 1);
  const double lead = measure (self, last) + KEY_GAP;
  const double top = self->pen.y + (self->pen.x > 0 ? ROW_HEIGHT + KEY_GAP : 0);

  if (self->painter->key == NULL)
    spell_nodes (self);

  const double stride = lead + self->painter->key_width + ENTRY_GAP;
  const guint n_columns = (guint) CLAMP ((self->width + ENTRY_GAP) / stride, 1, figure->n_nodes);
  const guint n_rows = (figure->n_nodes + n_columns - 1) / n_columns;

  for (guint i = 0; i < figure->n_nodes; i++)
    {
      g_autofree char *number = write_number (figure, i);
      const char *text = self->painter->key->pdata[i];
      const guint column = i / n_rows;
      const double x = column * stride;
      const double y = top + i % n_rows * KEY_ROW_HEIGHT;

      append (self, number, (FmBox){ x, y, x + measure (self, number), y + KEY_ROW_HEIGHT }, color);
      append (self, text,
              (FmBox){ x + lead, y, x + lead + measure (self, text), y + KEY_ROW_HEIGHT }, color);
    }
}

static void
entry_clear (gpointer data)
{
  g_free (((FmLegendEntry *) data)->text);
}

GArray *
fm_figure_painter_set_legend (FmFigurePainter *self, const FmFigureLook *look, double width)
{
  const FmLegendDetail detail = look->legend_detail;
  const FmFigure *figure = self->layout->figure;
  Legend legend = { self, look, figure, width,
                    .entries = g_array_new (FALSE, FALSE, sizeof (FmLegendEntry)) };

  g_array_set_clear_func (legend.entries, entry_clear);
  if (figure->n_nodes == 0)
    return legend.entries;
  if (detail != FM_LEGEND_NONE)
    {
      add_nodes (&legend, &self->contents);
      if (look->colors_by_distance)
        add_distances (&legend, &self->contents);
      add_region (&legend);
      add_lines (&legend, &self->contents);
    }
  if (detail < FM_LEGEND_BRIEF)
    add_notes (&legend);
  if (detail == FM_LEGEND_FULL && figure->source->list_key != NULL)
    add_symbols (&legend);
  if (figure->is_numbered && (detail == FM_LEGEND_FULL || detail == FM_LEGEND_NONE))
    add_numbers (&legend);
  return legend.entries;
}

void
fm_legend_entry_write (const FmLegendEntry *self, FmPen *pen)
{
  fm_pen_dip (pen, self->color, 1);
  pen->klass->write (
      pen, &(FmPhrase){ FM_FACE_EDGE, (const char *[]){ self->text, NULL }, self->box, TRUE });
}

void
fm_legend_draw (const GArray *entries, FmPen *pen)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const FmLegendEntry *it = &g_array_index (entries, FmLegendEntry, i);
      const double middle = fm_box_get_center (it->box).y;

      if (it->kind == FM_SAMPLE_LINE)
        fm_line_ink_draw_arrow (&it->ink.outline, pen, (FmPoint){ it->sample.left, middle },
                                (FmPoint){ it->sample.right, middle });
      else if (it->kind == FM_SAMPLE_REGION)
        fm_figure_draw_regions (pen, &it->sample, 1);
      else if (it->kind == FM_SAMPLE_NODE)
        fm_node_ink_draw (&it->ink, pen, it->sample);
      fm_legend_entry_write (it, pen);
    }
}

FmPoint
fm_figure_painter_paint_legend (FmFigurePainter *self, cairo_t *cr, const FmFigureLook *look,
                                double width)
{
  g_autoptr (GArray) entries = fm_figure_painter_set_legend (self, look, width);
  FmPen pen = fm_figure_painter_lend_pen (self, cr, look);
  FmBox bounds = { 0 };

  for (guint i = 0; i < entries->len; i++)
    bounds = fm_box_union (bounds, g_array_index (entries, FmLegendEntry, i).box);
  if (cr != NULL)
    fm_legend_draw (entries, &pen);
  return (FmPoint){ bounds.right, bounds.bottom };
}
