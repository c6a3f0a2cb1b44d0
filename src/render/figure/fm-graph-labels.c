#include "fm-graph-labels.h"

#include "fm-picture-label.h"

#define ROW_HEIGHT 16.0
#define PADDING 4.5
#define BOAT_WIDTH 7.0 /* of the margin that holds the star, in a stacked label */
#define ZERO_ALPHA 0.55
#define MEASURED_STATES 400

/* A stacked label is chosen where it lets a frame of this size show the graph larger. */
#define FRAME_WIDTH 1000.0
#define FRAME_HEIGHT 480.0
#define TYPICAL_GAP 45.0

char *
fm_graph_label_vertex (const FmGraph *graph, guint vertex, FmLabels labels)
{
  g_autoptr (FmState) state = fm_graph_dup_state (graph, vertex);

  return fm_notation_write_state (state, fm_labels_get_notation (labels));
}

char *
fm_graph_label_edge (const FmGraph *graph, guint edge, gboolean has_whole_move)
{
  const FmPuzzle *puzzle = graph->query->puzzle;
  const FmEdge *it = &graph->edges[edge];
  g_autoptr (FmState) from = fm_graph_dup_state (graph, it->from);
  g_autoptr (FmState) to = fm_graph_dup_state (graph, it->to);
  g_autofree char *text =
      has_whole_move ? fm_notation_write_passage (from, to) : fm_notation_write_crew (from, to);

  if (it->rule != FM_NONE && graph->states == FM_STATES_BLOCKED)
    return g_strdup_printf ("%s · rule %u", text, it->rule + 1);
  if (it->rule == FM_NONE && puzzle->objective == FM_OBJECTIVE_TIME)
    return g_strdup_printf ("%s (%" G_GINT64_FORMAT ")", text, it->time);
  return g_steal_pointer (&text);
}

/* A row for each place, then one for each part after a semicolon. The star is taken out of its row,
 * @boat. */
static GStrv
split_rows (const char *text, guint *boat)
{
  g_autofree char *copy = g_strdup (text);

  for (char *c = copy; *c != '\0' && *c != ';'; c++)
    if (*c == '|')
      *c = ';';

  GStrv rows = g_strsplit (copy, ";", -1);

  for (guint i = 0; rows[i] != NULL; i++)
    {
      if (strchr (rows[i], '*') != NULL)
        *boat = i;
      g_strstrip (g_strdelimit (rows[i], "*", ' '));
    }
  return rows;
}

static void
widen_stack (FmNodeShape *shape, FmTypesetter *typesetter, const char *text)
{
  guint boat;
  g_auto (GStrv) rows = split_rows (text, &boat);

  for (char **row = rows; *row != NULL; row++)
    shape->width = fmax (shape->width, fm_typesetter_measure (typesetter, FM_FACE_STATE, *row));
  shape->label_height = fmax (shape->label_height, g_strv_length (rows) * ROW_HEIGHT);
}

/* The zoom at which the frame would hold the graph in columns, roughly. */
static double
estimate_zoom (const FmGraph *graph, const FmNodeShape *shape)
{
  guint n_columns = 1;
  guint tallest = 1;

  for (guint i = 0, run = 0; i < graph->n_vertices && graph->vertices[i].depth != FM_NONE; i++)
    {
      run = i > 0 && graph->vertices[i].depth == graph->vertices[i - 1].depth ? run + 1 : 1;
      tallest = MAX (tallest, run);
      n_columns = MAX (n_columns, graph->vertices[i].depth + 1);
    }
  return fmin (1, fmin (FRAME_WIDTH / (n_columns * (shape->width + TYPICAL_GAP)),
                        FRAME_HEIGHT / (tallest * (shape->height + ROW_HEIGHT))));
}

FmNodeShape
fm_graph_label_choose_shape (const FmGraph *graph, const FmGraphStyle *style,
                             FmTypesetter *typesetter)
{
  const guint stride = graph->n_vertices / MEASURED_STATES + 1;
  FmNodeShape line = { .label_height = ROW_HEIGHT };
  FmNodeShape stack = { .is_stacked = TRUE };

  if (style->labels == FM_LABELS_PICTURES)
    return fm_picture_label_measure (graph->query->puzzle);
  for (guint i = 0; i < graph->n_vertices; i += stride)
    {
      g_autofree char *text = fm_graph_label_vertex (graph, i, style->labels);

      line.width = fmax (line.width, fm_typesetter_measure (typesetter, FM_FACE_STATE, text));
      widen_stack (&stack, typesetter, text);
    }
  line.width = ceil (line.width) + 2 * PADDING + 4;
  line.height = line.label_height + 8;
  stack.width = ceil (stack.width) + 2 * PADDING + BOAT_WIDTH;
  stack.height = stack.label_height + 4;
  return style->labels == FM_LABELS_COUNTS
                 && estimate_zoom (graph, &stack) > 1.1 * estimate_zoom (graph, &line)
             ? stack
             : line;
}

/* The length of the term at @term if its count is 0, such as "0W"; else 0. */
static gsize
measure_zero (const char *text, const char *term)
{
  const char *end = term + 1;

  if (*term != '0' || (term > text && g_ascii_isdigit (term[-1])))
    return 0;
  while (g_unichar_isalpha (g_utf8_get_char (end)))
    end = g_utf8_next_char (end);
  return end > term + 1 ? (gsize) (end - term) : 0;
}

GPtrArray *
fm_graph_label_split_zeros (const char *text)
{
  GPtrArray *runs = g_ptr_array_new_with_free_func (g_free);

  for (const char *end = text; *end != '\0';)
    {
      const char *begin = end;

      if (runs->len % 2 == 0)
        while (*end != '\0' && measure_zero (text, end) == 0)
          end++;
      else
        for (gsize length; (length = measure_zero (text, end)) > 0;)
          end += length;
      g_ptr_array_add (runs, g_strndup (begin, end - begin));
    }
  return runs;
}

/* Counts of 0 are paler, so that the eye finds who is there. */
static void
paint_row (cairo_t *cr, FmTypesetter *typesetter, const char *text, FmBox box)
{
  g_autoptr (GPtrArray) runs = fm_graph_label_split_zeros (text);
  double color[4];
  double width = 0;

  for (guint i = 0; i < runs->len; i++)
    width += fm_typesetter_measure (typesetter, FM_FACE_STATE, runs->pdata[i]);

  const double squeeze = fmin ((box.right - box.left) / fmax (width, 1), 1);
  cairo_pattern_get_rgba (cairo_get_source (cr), &color[0], &color[1], &color[2], &color[3]);
  cairo_save (cr);
  box.right = fm_box_get_center (box).x - width * squeeze / 2;
  for (guint i = 0; i < runs->len; i++)
    {
      box.left = box.right;
      box.right += squeeze * fm_typesetter_measure (typesetter, FM_FACE_STATE, runs->pdata[i]);
      cairo_set_source_rgba (cr, color[0], color[1], color[2], color[3] * (i % 2 ? ZERO_ALPHA : 1));
      fm_typesetter_paint (typesetter, cr, FM_FACE_STATE, runs->pdata[i], box);
    }
  cairo_restore (cr);
}

/* The notation's bar, turned on its side with the rest. */
static void
paint_bar (cairo_t *cr, FmBox row)
{
  cairo_save (cr);
  cairo_set_line_width (cr, 0.35);
  cairo_move_to (cr, row.left - BOAT_WIDTH, row.top);
  cairo_line_to (cr, row.right, row.top);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
paint_stack (cairo_t *cr, FmTypesetter *typesetter, const char *text, FmBox box)
{
  guint boat = 0;
  g_auto (GStrv) rows = split_rows (text, &boat);
  const double top = fm_box_get_center (box).y - g_strv_length (rows) * ROW_HEIGHT / 2;

  for (guint i = 0; rows[i] != NULL; i++)
    {
      const FmBox row = { box.left + BOAT_WIDTH, top + i * ROW_HEIGHT, box.right,
                          top + (i + 1) * ROW_HEIGHT };

      if (i > 0)
        paint_bar (cr, row);
      if (i == boat)
        fm_typesetter_paint (typesetter, cr, FM_FACE_STATE, "*",
                             (FmBox){ box.left - 2, row.top + 3, row.left, row.bottom });
      paint_row (cr, typesetter, rows[i], row);
    }
}

void
fm_graph_label_paint (cairo_t *cr, FmTypesetter *typesetter, const FmNodeShape *shape,
                      const char *text, FmBox box)
{
  if (shape->is_stacked)
    paint_stack (cr, typesetter, text, fm_box_grow (box, -PADDING));
  else
    paint_row (cr, typesetter, text, fm_box_grow (box, -PADDING));
}
