#include "config.h"

#include <glib/gi18n.h>

#include "fm-compat.h"
#include "fm-number.h"
#include "fm-rows.h"
#include "fm-search-items.h"
#include "fm-search-list.h"
#include "fm-shorten.h"
#include "fm-state-label.h"
#include "fm-toolkit.h"

#define FIRST_ROWS 8
#define ROWS_MEASURED 24
#define SPACING 10
#define MAX_MOVE 24
#define MAX_SHORT_STATE 18

struct _FmSearchList
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *count;
  GtkListView *view;
  FmRows *rows;

  FmMoment moment;
  FmSearchListKind kind;
  int move_width; /* of the successors' columns, in pixels */
  int state_width;
  GPtrArray *queue;
  GPtrArray *breaches; /* NULL until they are known */
  GPtrArray *items;    /* the GtkListItem of each row that is bound */
};

G_DEFINE_FINAL_TYPE (FmSearchList, fm_search_list, GTK_TYPE_BOX)

enum
{
  COLUMN_BADGE,
  COLUMN_MOVE,
  COLUMN_STATE,
  COLUMN_NOTE,
};

typedef struct
{
  const char *badge;
  const char *move; /* NULL unless it is a successor */
  const char *state;
  const char *note; /* may be NULL */
  FmEmphasis emphasis;
} Row;

static const char *const emphasis_classes[] = {
  [FM_EMPHASIS_WAITING] = "waiting",   [FM_EMPHASIS_DONE] = "done",
  [FM_EMPHASIS_CURRENT] = "current",   [FM_EMPHASIS_ACCEPTED] = "accepted",
  [FM_EMPHASIS_REJECTED] = "rejected",
};

static const char *
say_successor (FmSearchList *self, FmPhrases *phrases, guint position, const FmSearchNode *node)
{
  if (node->kind != FM_SUCCESSOR_FORBIDDEN)
    return fm_narrate_successor (phrases, &self->moment, node);
  if (self->breaches != NULL)
    return self->breaches->pdata[position];
  return fm_phrases_printf (phrases, _ ("Rule %u"),
                            self->moment.lesson->graph->edges[node->edge].rule + 1);
}

static Row
describe_successor (FmSearchList *self, FmPhrases *phrases, guint position)
{
  const FmMoment *moment = &self->moment;
  guint count = 0;
  const FmSearchNode *node =
      fm_trace_get_successors (fm_moment_get_trace (moment), moment->step, &count)[position];

  return (Row){
    fm_successor_get_sign (node->kind),
    fm_phrases_take (phrases, fm_shorten (fm_narrate_move (phrases, moment, node->edge), MAX_MOVE)),
    fm_narrate_state (phrases, moment, node->vertex),
    say_successor (self, phrases, position, node),
    fm_successor_get_emphasis (node->kind),
  };
}

static Row
describe_listed (FmPhrases *phrases, const FmMoment *moment, FmListed listed)
{
  return (Row){
    .badge = listed.number > 0 ? fm_phrases_printf (phrases, "%u", listed.number) : "?",
    .state = fm_narrate_state (phrases, moment, listed.node->vertex),
    .note = fm_listed_write_note (&listed, phrases, moment),
    .emphasis = listed.emphasis,
  };
}

static Row
describe (FmSearchList *self, FmPhrases *phrases, guint position)
{
  if (self->kind == FM_SEARCH_LIST_SUCCESSORS)
    return describe_successor (self, phrases, position);
  return describe_listed (phrases, &self->moment,
                          self->kind == FM_SEARCH_LIST_QUEUE
                              ? fm_listed_from_queue (&self->moment, self->queue, position)
                              : fm_listed_from_visited (&self->moment, position));
}

static GtkWidget *
add_cell (GtkWidget *row, int column, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, "xalign", 0.0,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (GTK_GRID (row), label, column, 0, 1, 1);
  return label;
}

/* A grid, since a box asks a wrapping label for its width at a height, which is slow to find. */
static void
set_up_cb (GtkSignalListItemFactory *factory, GtkListItem *item, FmSearchList *self)
{
  GtkWidget *row = g_object_new (GTK_TYPE_GRID, "column-spacing", SPACING, NULL);

  gtk_label_set_xalign (GTK_LABEL (add_cell (row, COLUMN_BADGE, "badge")), 0.5F);
  add_cell (row, COLUMN_MOVE, "move");
  add_cell (row, COLUMN_STATE, "state");
  gtk_widget_set_hexpand (add_cell (row, COLUMN_NOTE, "note"), TRUE);
  gtk_list_item_set_child (item, row);
}

static void
set_cell (GtkWidget *label, const char *text)
{
  gtk_label_set_text (GTK_LABEL (label), text != NULL ? text : "");
  gtk_widget_set_visible (label, text != NULL);
}

static gboolean
is_long (const char *state)
{
  return g_utf8_strlen (state, -1) > MAX_SHORT_STATE;
}

/* A short state has its note beside it, and a long one has it underneath. */
static void
arrange (FmSearchList *self, GtkWidget *state, GtkWidget *note, gboolean is_stacked)
{
  GtkLayoutManager *grid = gtk_widget_get_layout_manager (gtk_widget_get_parent (note));
  const gboolean is_successor = self->kind == FM_SEARCH_LIST_SUCCESSORS;

  g_object_set (gtk_layout_manager_get_layout_child (grid, note), "column",
                is_stacked ? COLUMN_STATE : COLUMN_NOTE, "row", is_stacked ? 1 : 0, NULL);
  g_object_set (state, "wrap", is_stacked || !is_successor, "width-request", self->state_width,
                NULL);
  g_object_set (note, "wrap", is_successor, "xalign", is_stacked || is_successor ? 0.0 : 1.0, NULL);
}

static void
fill_row (FmSearchList *self, GtkListItem *item)
{
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  const Row row = describe (self, phrases, gtk_list_item_get_position (item));
  GtkWidget *grid = gtk_list_item_get_child (item);
  GtkWidget *badge = gtk_widget_get_first_child (grid);
  GtkWidget *move = gtk_widget_get_next_sibling (badge);
  GtkWidget *state = gtk_widget_get_next_sibling (move);
  GtkWidget *note = gtk_widget_get_next_sibling (state);

  gtk_widget_set_css_classes (grid, (const char *[]){ emphasis_classes[row.emphasis], NULL });
  gtk_list_item_set_activatable (item,
                                 self->kind == FM_SEARCH_LIST_QUEUE && self->moment.is_predicting);
  set_cell (badge, row.badge);
  set_cell (move, row.move);
  gtk_widget_set_size_request (move, self->move_width, -1);
  fm_label_set_state (GTK_LABEL (state), row.state);
  set_cell (note, row.note);
  arrange (self, state, note, is_long (row.state));
}

static void
bind_cb (GtkSignalListItemFactory *factory, GtkListItem *item, FmSearchList *self)
{
  g_ptr_array_add (self->items, item);
  fill_row (self, item);
}

static void
unbind_cb (GtkSignalListItemFactory *factory, GtkListItem *item, FmSearchList *self)
{
  g_ptr_array_remove_fast (self->items, item);
}

static void
activate_cb (FmSearchList *self, guint position)
{
  if (self->queue == NULL || position >= self->queue->len)
    return;

  const FmSearchNode *node = self->queue->pdata[position];
  g_signal_emit_by_name (self, "activated", node->vertex, node);
}

static const char *
get_title (FmSearchListKind kind, const FmMoment *moment)
{
  static const char *const queues[] = {
    [FM_ALGORITHM_BREADTH_FIRST] = N_ ("Queue, Front First"),
    [FM_ALGORITHM_DEPTH_FIRST] = N_ ("Stack, Top First"),
    [FM_ALGORITHM_LOWEST_COST] = N_ ("Queue, Cheapest First"),
    [FM_ALGORITHM_A_STAR] = N_ ("Queue, by g+h=f"),
    [FM_ALGORITHM_GREEDY] = N_ ("Queue, Lowest h First"),
    [FM_ALGORITHM_DEEPENING] = N_ ("Stack, Top First"),
    [FM_ALGORITHM_BIDIRECTIONAL] = N_ ("Queue, Front First"),
  };
  const FmSearchNode *taken = fm_trace_get_taken (fm_moment_get_trace (moment), moment->step);

  if (kind == FM_SEARCH_LIST_QUEUE)
    return fm_moment_asks (moment) ? _ ("Waiting, in No Order") : _ (queues[moment->algorithm]);
  if (kind == FM_SEARCH_LIST_VISITED)
    return _ ("Visited, Latest First");
  return taken != NULL && taken->is_backward ? _ ("Predecessors") : _ ("Successors");
}

static guint
count_rows (FmSearchList *self)
{
  const FmTrace *trace = fm_moment_get_trace (&self->moment);
  guint n_successors = 0;

  fm_trace_get_successors (trace, self->moment.step, &n_successors);
  g_clear_pointer (&self->queue, g_ptr_array_unref);
  if (self->kind == FM_SEARCH_LIST_SUCCESSORS)
    return n_successors;
  if (self->kind == FM_SEARCH_LIST_VISITED)
    return fm_trace_count_visited (trace, self->moment.step);
  self->queue = fm_moment_list_queue (&self->moment);
  return self->queue->len;
}

static int
measure_text (FmSearchList *self, const char *text, PangoWeight weight)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width;

  pango_attr_list_insert (attributes, pango_attr_weight_new (weight));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

/* By the first rows. A size group would measure every row again whenever one was added. */
static void
measure_columns (FmSearchList *self, guint n_rows)
{
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();

  self->move_width = self->state_width = 0;
  for (guint i = 0; i < MIN (n_rows, ROWS_MEASURED); i++)
    {
      const Row row = describe_successor (self, phrases, i);
      const int move = measure_text (self, row.move, PANGO_WEIGHT_BOLD);
      const int state =
          is_long (row.state) ? 0 : measure_text (self, row.state, PANGO_WEIGHT_NORMAL);

      self->move_width = MAX (self->move_width, move);
      self->state_width = MAX (self->state_width, state);
    }
}

void
fm_search_list_show (FmSearchList *self, const FmMoment *moment, FmSearchListKind kind)
{
  fm_freeze_list_scrolling (self->view);
  self->moment = *moment;
  self->kind = kind;
  g_clear_pointer (&self->breaches, g_ptr_array_unref);

  const guint n_rows = count_rows (self);
  const char *title = get_title (kind, moment);
  g_autofree char *count = fm_number_format (n_rows);

  if (kind == FM_SEARCH_LIST_SUCCESSORS)
    measure_columns (self, n_rows);
  fm_rows_reset (self->rows, n_rows, FIRST_ROWS);
  gtk_list_view_set_single_click_activate (self->view,
                                           kind == FM_SEARCH_LIST_QUEUE && moment->is_predicting);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->count, count);
  fm_widget_set_accessible_label (self->view, title);
}

void
fm_search_list_explain (FmSearchList *self, GPtrArray *breaches)
{
  g_clear_pointer (&self->breaches, g_ptr_array_unref);
  self->breaches = g_ptr_array_ref (breaches);
  for (guint i = 0; i < self->items->len; i++)
    fill_row (self, self->items->pdata[i]);
}

static void
fm_search_list_dispose (GObject *object)
{
  FmSearchList *self = FM_SEARCH_LIST (object);

  if (self->rows != NULL)
    fm_rows_reset (self->rows, 0, FIRST_ROWS);
  gtk_widget_dispose_template (GTK_WIDGET (self), FM_TYPE_SEARCH_LIST);
  G_OBJECT_CLASS (fm_search_list_parent_class)->dispose (object);
}

static void
fm_search_list_finalize (GObject *object)
{
  FmSearchList *self = FM_SEARCH_LIST (object);

  g_clear_pointer (&self->queue, g_ptr_array_unref);
  g_clear_pointer (&self->breaches, g_ptr_array_unref);
  g_ptr_array_unref (self->items);
  G_OBJECT_CLASS (fm_search_list_parent_class)->finalize (object);
}

static void
fm_search_list_class_init (FmSearchListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fm_search_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = fm_search_list_finalize;
  g_signal_new ("activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_POINTER);
  g_type_ensure (FM_TYPE_ROWS);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-search-list.ui");
  gtk_widget_class_bind_template_child (widget_class, FmSearchList, title);
  gtk_widget_class_bind_template_child (widget_class, FmSearchList, count);
  gtk_widget_class_bind_template_child (widget_class, FmSearchList, view);
  gtk_widget_class_bind_template_child (widget_class, FmSearchList, rows);
  gtk_widget_class_bind_template_callback (widget_class, set_up_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_cb);
}

static void
fm_search_list_init (FmSearchList *self)
{
  self->items = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  fm_rows_follow (self->rows, gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)));
}
