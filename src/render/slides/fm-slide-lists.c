/* The lower part of a slide. A page cannot scroll, so each list has a way to grow denser: the
 * successors share a row for each reason, and the states fill more columns and are then counted. */

#include "fm-slide-private.h"

#include "fm-search-items.h"

#define GAP 16.0
#define PADDING 14.0
#define TITLE_HEIGHT 34.0
#define FOOT_HEIGHT 6.0
#define MAX_HEIGHT 224.0
#define MIN_ROWS 4
#define ROW_HEIGHT 26.0
#define LEAST_ROW_HEIGHT 15.0
#define CHIP_ROW_HEIGHT 26.0
#define TITLE_SIZE 17.0
#define TEXT_SIZE 19.0
#define LEAST_SHRINK 0.65
#define SIGN_WIDTH 28.0
#define SIDEBAR_ROW_HEIGHT 34.0
#define SCENE_HEIGHT 190.0
/* More than this many would be cut off anyway. */
#define MAX_MOVES_IN_ROW 24

static const char *const queue_titles[] = {
  [FM_ALGORITHM_BREADTH_FIRST] = "Queue, front first",
  [FM_ALGORITHM_DEPTH_FIRST] = "Stack, top first",
  [FM_ALGORITHM_LOWEST_COST] = "Queue, lowest cost first",
  [FM_ALGORITHM_A_STAR] = "Queue, lowest f first",
  [FM_ALGORITHM_GREEDY] = "Queue, lowest h first",
  [FM_ALGORITHM_DEEPENING] = "Stack, top first",
  [FM_ALGORITHM_BIDIRECTIONAL] = "Queue, front first",
};

/* One successor, or several that were treated alike. */
typedef struct
{
  const FmSearchNode *node;
  guint n_nodes;
  const char *move;
  const char *state;
  const char *reason;
} Row;

static FmSlideType
make_type (FmColor color, double size, gboolean is_bold)
{
  return (FmSlideType){ size, color, .is_bold = is_bold };
}

/* Returns the room for its contents. */
static FmBox
paint_panel (FmSlide *self, FmBox box, const char *title, guint count)
{
  const FmBox heading = { box.left + PADDING, box.top + 4, box.right - PADDING,
                          box.top + TITLE_HEIGHT };
  const char *number = fm_phrases_printf (self->phrases, "%u", count);
  const FmSlideType number_type = { TITLE_SIZE, self->palette->note, FALSE,
                                    .alignment = PANGO_ALIGN_RIGHT };
  const double title_right = heading.right - fm_slide_measure (self, number, number_type) - GAP / 2;

  fm_slide_fill (self, box, self->palette->safe.fill);
  fm_slide_write (self, title, make_type (self->palette->text, TITLE_SIZE, TRUE),
                  (FmBox){ heading.left, heading.top, title_right, heading.bottom });
  fm_slide_write (self, number, number_type, heading);
  return (FmBox){ heading.left, heading.bottom, heading.right, box.bottom - FOOT_HEIGHT };
}

/* In the colours and the outline that the graph gives a state of that @emphasis. */
static void
paint_chip (FmSlide *self, FmBox box, const char *text, double size, FmEmphasis emphasis)
{
  FmNodeInk ink = fm_node_ink_choose (&(FmFigureLook){ 0 }, &(FmFigureNode){ 0 },
                                      (FmMarks){ .emphasis = emphasis }, 0);

  ink.is_crossed = FALSE;
  ink.outline.width = fmin (ink.outline.width, 2);
  fm_node_ink_draw (&ink, &(FmPen){ &fm_cairo_pen_class, .cr = self->cr }, box);
  fm_slide_write (self, text,
                  (FmSlideType){ size, ink.outline.text, FALSE, .alignment = PANGO_ALIGN_CENTER },
                  fm_box_grow (box, -3));
}

static Row *
find_alike (FmSlide *self, GArray *rows, const FmSearchNode *node)
{
  const FmEdge *edges = self->moment->lesson->graph->edges;

  for (guint i = 0; i < rows->len; i++)
    {
      Row *row = &g_array_index (rows, Row, i);

      if (row->node->kind == node->kind && edges[row->node->edge].rule == edges[node->edge].rule)
        return row;
    }
  return NULL;
}

static void
add_row (FmSlide *self, GArray *rows, const FmSearchNode *node)
{
  const Row row = {
    node,
    1,
    fm_narrate_move (self->phrases, self->moment, node->edge),
    fm_narrate_state (self->phrases, self->moment, node->vertex),
    fm_narrate_successor (self->phrases, self->moment, node),
  };

  g_array_append_val (rows, row);
}

static void
share_row (FmSlide *self, Row *row, const FmSearchNode *node)
{
  row->n_nodes++;
  row->state = "";
  row->reason = fm_phrases_printf (self->phrases, "%u moves. %s", row->n_nodes,
                                   fm_narrate_successor_kind (self->phrases, self->moment, node));
  if (row->n_nodes <= MAX_MOVES_IN_ROW)
    row->move = fm_phrases_printf (self->phrases, "%s,  %s", row->move,
                                   fm_narrate_move (self->phrases, self->moment, node->edge));
}

static GArray *
list_rows (FmSlide *self, const FmSearchNode *const *nodes, guint count, gboolean is_crowded)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));

  for (guint i = 0; i < count; i++)
    {
      Row *alike = is_crowded ? find_alike (self, rows, nodes[i]) : NULL;

      if (alike != NULL)
        share_row (self, alike, nodes[i]);
      else
        add_row (self, rows, nodes[i]);
    }
  return rows;
}

/* The columns of the successors. */
typedef struct
{
  double size; /* of the type */
  double move_width;
  double state_width;
} Columns;

/* The reasons matter most. Where they are long they push out the states, which the graph shows. */
static Columns
fit_columns (FmSlide *self, const GArray *rows, double size, double width)
{
  const FmSlideType type = make_type (0, size, FALSE);
  double move = 0;
  double state = 0;
  double reason = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const Row *row = &g_array_index (rows, Row, i);

      move = fmax (move, GAP + fm_slide_measure (self, row->move, make_type (0, size, TRUE)));
      state = fmax (state, GAP + fm_slide_measure (self, row->state, type));
      reason = fmax (reason, 1 + fm_slide_measure (self, row->reason, type));
    }
  move = fmin (move, fmax (width - reason, width * 0.4));
  if ((move + state + reason) * LEAST_SHRINK > width)
    state = 0;

  const double shrink = CLAMP (width / (move + state + reason), LEAST_SHRINK, 1);
  return (Columns){ size * shrink, move * shrink, state * shrink };
}

static FmColor
choose_color (const FmSlide *self, FmEmphasis emphasis)
{
  if (emphasis == FM_EMPHASIS_ACCEPTED)
    return self->palette->goal.stroke;
  return emphasis == FM_EMPHASIS_REJECTED ? self->palette->rejected.stroke : self->palette->note;
}

static void
paint_row (FmSlide *self, const Row *row, FmBox box, Columns columns)
{
  const FmSuccessorKind kind = row->node->kind;
  const FmEmphasis emphasis = fm_successor_get_emphasis (kind);
  const FmPoint sign = { box.left + 10, fm_box_get_center (box).y };
  const double move = box.left + SIGN_WIDTH;
  const double state = move + columns.move_width;
  const double reason = state + columns.state_width;

  paint_chip (self, fm_box_around (sign, 20, box.bottom - box.top - 5),
              fm_successor_get_sign (kind), columns.size, emphasis);
  fm_slide_write (self, row->move, make_type (self->palette->text, columns.size, TRUE),
                  (FmBox){ move, box.top, state - GAP / 2, box.bottom });
  if (columns.state_width > 0)
    fm_slide_write (self, row->state, make_type (self->palette->text, columns.size, FALSE),
                    (FmBox){ state, box.top, reason, box.bottom });
  fm_slide_write (self, row->reason, make_type (choose_color (self, emphasis), columns.size, FALSE),
                  (FmBox){ reason, box.top, box.right, box.bottom });
}

static void
paint_successors (FmSlide *self, FmBox panel)
{
  guint total = 0;
  const FmSearchNode *const *nodes =
      fm_trace_get_successors (self->trace, self->moment->step, &total);
  const FmBox box = paint_panel (
      self, panel, total > 0 && nodes[0]->is_backward ? "Predecessors" : "Successors", total);
  const double room = box.bottom - box.top;
  g_autoptr (GArray) rows = list_rows (self, nodes, total, total * LEAST_ROW_HEIGHT > room);
  const double height = fmin (ROW_HEIGHT, room / MAX (rows->len, 1));
  const Columns columns =
      fit_columns (self, rows, fmin (TEXT_SIZE, height * 0.76), box.right - box.left - SIGN_WIDTH);

  for (guint i = 0; i < rows->len; i++)
    paint_row (self, &g_array_index (rows, Row, i),
               (FmBox){ box.left, box.top + i * height, box.right, box.top + (i + 1) * height },
               columns);
}

/* Of the @queue, or of the visited states if that is NULL. */
static FmListed
get_item (FmSlide *self, const GPtrArray *queue, guint index)
{
  return queue != NULL ? fm_listed_from_queue (self->moment, queue, index)
                       : fm_listed_from_visited (self->moment, index);
}

static const char *
label_item (FmSlide *self, FmListed item)
{
  const char *state = fm_narrate_state (self->phrases, self->moment, item.node->vertex);
  const char *note = fm_listed_write_note (&item, self->phrases, self->moment);

  return note != NULL ? fm_phrases_printf (self->phrases, "%s   %s", state, note) : state;
}

/* The least width of its cell. */
static double
measure_item (FmSlide *self, FmListed item)
{
  return 30
         + fm_slide_measure (self, label_item (self, item), make_type (0, TEXT_SIZE * 0.7, FALSE));
}

static void
paint_item (FmSlide *self, FmListed item, FmBox cell)
{
  fm_slide_write (self,
                  item.number > 0 ? fm_phrases_printf (self->phrases, "%u", item.number) : "?",
                  (FmSlideType){ 13, self->palette->note, FALSE, .alignment = PANGO_ALIGN_RIGHT },
                  (FmBox){ cell.left - 6, cell.top, cell.left + 16, cell.bottom });
  paint_chip (self, (FmBox){ cell.left + 21, cell.top + 2, cell.right - 2, cell.bottom - 2 },
              label_item (self, item), (cell.bottom - cell.top) * (TEXT_SIZE - 2) / CHIP_ROW_HEIGHT,
              item.emphasis);
}

static void
paint_items (FmSlide *self, FmBox box, GPtrArray *queue, guint total, double row_height)
{
  if (total == 0)
    return;

  const guint n_rows = (guint) ((box.bottom - box.top) / row_height);
  const double natural = measure_item (self, get_item (self, queue, 0));
  const guint n_columns = total > n_rows && 2 * natural <= box.right - box.left ? 2 : 1;
  const double width = (box.right - box.left) / n_columns;
  const guint n_shown = total <= n_rows * n_columns ? total : n_rows * n_columns - 1;

  if (queue != NULL)
    fm_moment_shuffle (self->moment, queue, n_shown);
  for (guint i = 0; i < MIN (total, n_shown + 1); i++)
    {
      const guint column = i / n_rows;
      const FmPoint corner = { box.left + column * width, box.top + i % n_rows * row_height };
      const FmBox cell = { corner.x, corner.y, corner.x + width, corner.y + row_height };

      if (i < n_shown)
        paint_item (self, get_item (self, queue, i), cell);
      else
        fm_slide_write (self, fm_phrases_printf (self->phrases, "and %u more", total - n_shown),
                        (FmSlideType){ TEXT_SIZE - 1, self->palette->note, FALSE,
                                       .alignment = PANGO_ALIGN_CENTER },
                        cell);
    }
}

double
fm_slide_measure_lists (const FmMoment *moment)
{
  const FmGraph *graph = moment->lesson->graph;
  const FmTrace *trace = fm_moment_get_trace (moment);
  guint n_rows =
      moment->step == 0 ? fm_trace_count_waiting (trace, 0) : MAX (trace->longest_queue, MIN_ROWS);

  for (guint i = 0; i < graph->n_vertices && moment->step > 0; i++)
    n_rows = MAX (n_rows, graph->vertices[i].n_edges);
  return fmin (TITLE_HEIGHT + n_rows * ROW_HEIGHT + FOOT_HEIGHT, MAX_HEIGHT);
}

static void
paint_queue (FmSlide *self, FmBox box, double row_height)
{
  const FmMoment *moment = self->moment;
  const char *title =
      fm_moment_asks (moment) ? "Which is taken next?" : queue_titles[moment->algorithm];
  g_autoptr (GPtrArray) queue = fm_trace_list_queue (self->trace, moment->step);

  paint_items (self, paint_panel (self, box, title, queue->len), queue, queue->len, row_height);
}

void
fm_slide_paint_lists (FmSlide *self, FmBox box)
{
  const guint n_visited = fm_trace_count_visited (self->trace, self->moment->step);
  const double width = (box.right - box.left) * 0.215;
  const FmBox visited = { box.right - width, box.top, box.right, box.bottom };
  const FmListed last = { fm_trace_get_taken (self->trace, self->trace->n_visited), .number = 1 };
  /* Long labels push out the visited states, which the graph shows. */
  const gboolean has_room = last.node == NULL || measure_item (self, last) <= width - 2 * PADDING;
  const FmBox waiting = { visited.left - GAP - width, box.top,
                          has_room ? visited.left - GAP : box.right, box.bottom };

  paint_successors (self, (FmBox){ box.left, box.top, waiting.left - GAP, box.bottom });
  paint_queue (self, waiting, CHIP_ROW_HEIGHT);
  if (has_room)
    paint_items (self, paint_panel (self, visited, "Visited, latest first", n_visited), NULL,
                 n_visited, CHIP_ROW_HEIGHT);
}

void
fm_slide_paint_sidebar (FmSlide *self, FmBox box)
{
  const FmSearchNode *taken = fm_trace_get_taken (self->trace, self->moment->step);

  fm_slide_paint_scene (self, (FmBox){ box.left, box.top, box.right, box.top + SCENE_HEIGHT },
                        taken != NULL ? taken->vertex : 0);
  box.top += SCENE_HEIGHT + GAP;
  paint_queue (self, box, SIDEBAR_ROW_HEIGHT);
}
