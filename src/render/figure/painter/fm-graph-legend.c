/* The legend has an entry for each kind of thing that the graph has, and no others. */

#include <glib/gi18n.h>

#include "fm-graph-painter-private.h"
#include "fm-symbol-key.h"
#include "fm-weight-limit.h"

#define ROW_HEIGHT 20.0
#define SAMPLE_WIDTH 20.0
#define SAMPLE_HEIGHT 12.0
#define SAMPLE_GAP 7.0
#define ENTRY_GAP 16.0
#define KEY_GAP 5.0

typedef struct
{
  FmGraphPainter *painter;
  cairo_t *cr; /* NULL while only measuring */
  const FmGraphLook *look;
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

/* Sets @text after @room for a sample, and gives that room. */
static FmBox
add_entry (Legend *self, double room, const char *text)
{
  const double lead = room > 0 ? room + SAMPLE_GAP : 0;
  const double text_width = fmin (
      fm_typesetter_measure (self->painter->typesetter, FM_FACE_EDGE, text), self->width - lead);

  make_room (self, lead + text_width);

  const FmBox row = { self->pen.x + lead, self->pen.y, self->pen.x + lead + text_width,
                      self->pen.y + ROW_HEIGHT };
  if (self->cr != NULL)
    {
      fm_set_color (self->cr, fm_graph_palette_get (self->look->theme)->note, 1);
      fm_typesetter_paint (self->painter->typesetter, self->cr, FM_FACE_EDGE, text, row);
    }
  self->size = (FmPoint){ fmax (self->size.x, row.right), row.bottom };
  self->pen.x = row.right + ENTRY_GAP;
  return fm_box_around ((FmPoint){ row.left - SAMPLE_GAP - room / 2, row.top + ROW_HEIGHT / 2 },
                        room, SAMPLE_HEIGHT);
}

static void
add_node (Legend *self, const FmGraphLook *look, FmVertex vertex, FmEmphasis emphasis,
          const char *text)
{
  const FmNodeInk ink = fm_node_ink_choose (look, &vertex, (FmMarks){ .emphasis = emphasis }, 2);
  const double lead = vertex.is_start ? FM_START_ARROW : 0;
  FmBox box = add_entry (self, SAMPLE_WIDTH + lead, text);

  box.left += lead;
  if (self->cr != NULL)
    fm_node_ink_paint (&ink, self->cr, fm_box_grow (box, vertex.is_goal ? -1.5 : 0));
}

static void
add_line (Legend *self, gboolean is_valid, FmMarks marks, const char *text)
{
  const FmLineInk ink = fm_line_ink_choose (self->look, is_valid, marks);
  const FmBox box = add_entry (self, SAMPLE_WIDTH + 4, text);
  const FmPoint from = { box.left, fm_box_get_center (box).y };
  const FmPoint to = { box.right, from.y };
  const FmPoint points[] = { from, fm_point_mix (from, to, 0.3), fm_point_mix (from, to, 0.6), to };

  if (self->cr != NULL)
    fm_line_ink_paint (&ink, self->cr, (FmCurve){ points, 1 }, 1);
}

static void
add_states (Legend *self, const FmGraphContents *contents)
{
  const FmGraphLook plain = { .theme = self->look->theme,
                              .vertex_marks = self->look->vertex_marks };

  if (contents->has_start)
    add_node (self, &plain, (FmVertex){ .rule = FM_NONE, .is_start = TRUE }, 0, _ ("Start"));
  if (contents->has_goal)
    add_node (self, &plain, (FmVertex){ .rule = FM_NONE, .is_goal = TRUE }, 0, _ ("Goal"));
  if (!self->look->colors_by_distance && self->look->vertex_marks == NULL)
    add_node (self, &plain, (FmVertex){ .rule = FM_NONE }, 0, _ ("Safe"));
  if (contents->has_unreachable)
    add_node (self, &plain, (FmVertex){ .rule = FM_NONE, .depth = FM_NONE }, 0,
              _ ("Safe, not reachable"));
  if (contents->has_unsafe)
    add_node (self, &plain, (FmVertex){ 0 }, 0, _ ("Unsafe"));
  for (FmEmphasis i = 0; i < G_N_ELEMENTS (self->look->emphasis_names); i++)
    if (self->look->emphasis_names[i] != NULL)
      add_node (self, &plain, (FmVertex){ .rule = FM_NONE }, i, self->look->emphasis_names[i]);
}

static void
add_distances (Legend *self, const FmGraphContents *contents)
{
  const FmGraphLook *look = self->look;

  if (contents->furthest > 0)
    {
      add_node (self, look, (FmVertex){ .rule = FM_NONE }, 0, _ ("Near the goal"));
      add_node (self, look, (FmVertex){ .rule = FM_NONE, .remaining = 2 }, 0,
                _ ("Far from it (badge: crossings to go)"));
    }
  if (contents->has_dead_end)
    add_node (self, look, (FmVertex){ .rule = FM_NONE, .remaining = FM_NONE }, 0,
              _ ("Dead end (∞)"));
}

static void
add_lines (Legend *self, const FmGraphContents *contents)
{
  const gboolean has_times =
      self->painter->layout->graph->query->puzzle->objective == FM_OBJECTIVE_TIME;

  if (contents->has_valid)
    add_line (self, TRUE, (FmMarks){ 0 }, has_times ? _ ("Crossing (time)") : _ ("Crossing"));
  if (contents->has_invalid)
    add_line (self, FALSE, (FmMarks){ 0 }, _ ("Breaks a rule"));
  if (fm_graph_path_get_stop (self->look->solution, 0).edge != FM_NONE)
    add_line (self, TRUE, (FmMarks){ .is_on_solution = TRUE }, _ ("Solution"));
  if (self->look->trace != NULL)
    add_line (self, TRUE, (FmMarks){ .is_on_trace = TRUE }, _ ("Moves made"));
}

static char *
describe_labels (const FmGraphLayout *layout)
{
  const FmPuzzle *puzzle = layout->graph->query->puzzle;
  GString *key = g_string_new (NULL);

  if (layout->style.labels == FM_LABELS_VECTOR)
    {
      for (guint i = 0; i < puzzle->n_actors; i++)
        if (puzzle->actors[i].count > 0)
          g_string_append_printf (key, "%s%s", key->len > 0 ? ", " : "[", puzzle->actors[i].name);
      g_string_append (key, "]:");
      for (guint i = 0; i < puzzle->n_places; i++)
        g_string_append_printf (key, "%s %u %s", i > 0 ? "," : "", i, puzzle->places[i]);
    }
  else
    {
      g_autofree char *places = g_strjoinv (layout->node.is_stacked ? ", " : " | ", puzzle->places);

      g_string_append_printf (key, layout->node.is_stacked ? _ ("Rows: %s (* %s)") : "%s (* %s)",
                              places, puzzle->boat.name);
    }
  return g_string_free (key, FALSE);
}

static void
add_notes (Legend *self)
{
  const FmGraphLayout *layout = self->painter->layout;
  g_autofree char *labels = describe_labels (layout);

  if (layout->style.labels != FM_LABELS_PICTURES)
    add_entry (self, 0, labels);
  if (layout->n_columns > 1)
    add_entry (self, 0, _ ("Columns: crossings from the start"));
  if (layout->graph->states == FM_STATES_BLOCKED
      && fm_weigh (layout->graph->query->puzzle).excludes_crews)
    add_entry (self, 0, _ ("Not drawn: crews that are too heavy"));
}

/* Even among pictures and vectors, the lines are labelled with letters. */
static void
add_symbols (Legend *self)
{
  g_auto (GStrv) entries = fm_symbol_key_list (self->painter->layout->graph->query->puzzle);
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
fm_graph_painter_paint_legend (FmGraphPainter *self, cairo_t *cr, const FmGraphLook *look,
                               double width)
{
  Legend legend = { self, cr, look, .width = width };

  if (self->layout->graph->n_vertices == 0)
    return legend.size;
  add_states (&legend, &self->contents);
  if (look->colors_by_distance)
    add_distances (&legend, &self->contents);
  add_lines (&legend, &self->contents);
  if (look->legend_detail != FM_LEGEND_BRIEF)
    add_notes (&legend);
  if (look->legend_detail == FM_LEGEND_FULL)
    add_symbols (&legend);
  return legend.size;
}
