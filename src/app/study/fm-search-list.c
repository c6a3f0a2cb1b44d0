#include "config.h"

#include <glib/gi18n.h>

#include "fm-glide.h"
#include "fm-search-list.h"
#include "fm-search-marks.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"

#define MAX_CELL 18

struct _FmSearchList
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *count;
  GtkListView *view;
  GtkStringList *places; /* blank items, one for each row */
  GtkSizeGroup *moves;
  GtkSizeGroup *states;

  FmMoment moment;
  FmSearchListKind kind;
  GPtrArray *queue;
};

G_DEFINE_FINAL_TYPE (FmSearchList, fm_search_list, GTK_TYPE_BOX)

/* The labels of a row. */
enum
{
  CELL_BADGE,
  CELL_MOVE,
  CELL_STATE,
  CELL_NOTE,
  N_CELLS,
};

typedef struct
{
  const char *cells[N_CELLS];
  FmEmphasis emphasis;
  const char *tooltip; /* whatever may be cut short, in full */
} Row;

static const char *const emphasis_classes[] = {
  [FM_EMPHASIS_WAITING] = "waiting",   [FM_EMPHASIS_DONE] = "done",
  [FM_EMPHASIS_CURRENT] = "current",   [FM_EMPHASIS_ACCEPTED] = "accepted",
  [FM_EMPHASIS_REJECTED] = "rejected",
};

static Row
describe_successor (FmPhrases *phrases, const FmMoment *moment, guint position)
{
  const FmTrace *trace = fm_moment_get_trace (moment);
  guint first = 0;

  fm_trace_get_successors (trace, moment->step, &first);

  const guint edge = first + position;
  const char *move = fm_narrate_move (phrases, moment, edge);
  const char *state = fm_narrate_state (phrases, moment, trace->graph->edges[edge].to);
  return (Row){
    { fm_fate_get_sign (trace->fates[edge]), fm_phrases_take (phrases, fm_shorten (move, MAX_CELL)),
      fm_phrases_take (phrases, fm_shorten (state, MAX_CELL)),
      fm_narrate_fate (phrases, moment, edge) },
    fm_fate_get_emphasis (trace->fates[edge]),
    fm_phrases_printf (phrases, "%s\n%s", move, state),
  };
}

static Row
describe_listed (FmPhrases *phrases, const FmMoment *moment, FmListed listed)
{
  const char *state = fm_narrate_state (phrases, moment, listed.arrival->vertex);
  const char *cost =
      fm_phrases_printf (phrases, _ ("cost %s"), fm_narrate_cost (phrases, moment, listed.arrival));

  return (Row){
    { fm_phrases_printf (phrases, "%u", listed.number), NULL, state,
      moment->algorithm == FM_ALGORITHM_LOWEST_COST ? cost : NULL },
    listed.emphasis,
    state,
  };
}

static Row
describe (FmSearchList *self, FmPhrases *phrases, guint position)
{
  if (self->kind == FM_SEARCH_LIST_SUCCESSORS)
    return describe_successor (phrases, &self->moment, position);
  return describe_listed (phrases, &self->moment,
                          self->kind == FM_SEARCH_LIST_QUEUE
                              ? fm_listed_from_queue (&self->moment, self->queue, position)
                              : fm_listed_from_visited (&self->moment, position));
}

static void
add_cell (GtkWidget *row, const char *css_class, GtkSizeGroup *column, GtkWidget *label)
{
  gtk_widget_add_css_class (label, css_class);
  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (row), label);
  if (column != NULL)
    gtk_size_group_add_widget (column, label);
}

/* Labels that may shrink would not line up from row to row, so a successor's are cut instead. */
static GtkWidget *
make_notation (gboolean may_shrink)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                       may_shrink ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);
}

static GtkWidget *
make_note (gboolean is_reason)
{
  if (!is_reason)
    return g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 1.0, NULL);
  return g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "width-chars", 12, NULL);
}

static void
set_up_cb (GtkSignalListItemFactory *factory, GtkListItem *item, FmSearchList *self)
{
  const gboolean has_reason = self->kind == FM_SEARCH_LIST_SUCCESSORS;
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);

  add_cell (row, "badge", NULL, gtk_label_new (NULL));
  add_cell (row, "move", self->moves, make_notation (FALSE));
  add_cell (row, "state", self->states, make_notation (!has_reason));
  add_cell (row, "note", NULL, make_note (has_reason));
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, row);
}

static void
bind_cb (GtkSignalListItemFactory *factory, GtkListItem *item, FmSearchList *self)
{
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  const Row row = describe (self, phrases, gtk_list_item_get_position (item));
  GtkWidget *box = gtk_list_item_get_child (item);
  GtkWidget *label = gtk_widget_get_first_child (box);

  gtk_widget_set_css_classes (box, (const char *[]){ emphasis_classes[row.emphasis], NULL });
  gtk_widget_set_tooltip_text (box, row.tooltip);
  for (guint i = 0; i < N_CELLS; i++, label = gtk_widget_get_next_sibling (label))
    {
      gtk_label_set_text (GTK_LABEL (label), row.cells[i] != NULL ? row.cells[i] : "");
      gtk_widget_set_visible (label, row.cells[i] != NULL);
    }
}

static const char *
get_title (FmSearchListKind kind, FmAlgorithm algorithm)
{
  static const char *const queues[] = {
    [FM_ALGORITHM_BREADTH_FIRST] = N_ ("Queue, Front First"),
    [FM_ALGORITHM_DEPTH_FIRST] = N_ ("Stack, Top First"),
    [FM_ALGORITHM_LOWEST_COST] = N_ ("Queue, Cheapest First"),
  };

  if (kind == FM_SEARCH_LIST_QUEUE)
    return _ (queues[algorithm]);
  return kind == FM_SEARCH_LIST_VISITED ? _ ("Visited, Latest First") : _ ("Successors");
}

static guint
count_rows (FmSearchList *self)
{
  const FmTrace *trace = fm_moment_get_trace (&self->moment);
  guint first = 0;

  g_clear_pointer (&self->queue, g_ptr_array_unref);
  if (self->kind == FM_SEARCH_LIST_SUCCESSORS)
    return fm_trace_get_successors (trace, self->moment.step, &first);
  if (self->kind == FM_SEARCH_LIST_VISITED)
    return fm_trace_count_visited (trace, self->moment.step);
  self->queue = fm_trace_list_queue (trace, self->moment.step);
  return self->queue->len;
}

void
fm_search_list_show (FmSearchList *self, const FmMoment *moment, FmSearchListKind kind)
{
  fm_stop_gliding (self->view);
  self->moment = *moment;
  self->kind = kind;

  const guint n_rows = count_rows (self);
  const char *title = get_title (kind, moment->algorithm);
  g_autofree char *count = g_strdup_printf ("%u", n_rows);
  g_autofree const char **blanks = g_new0 (const char *, n_rows + 1);

  for (guint i = 0; i < n_rows; i++)
    blanks[i] = "";
  gtk_string_list_splice (self->places, 0, g_list_model_get_n_items (G_LIST_MODEL (self->places)),
                          blanks);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->count, count);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
}

static void
fm_search_list_finalize (GObject *object)
{
  g_clear_pointer (&FM_SEARCH_LIST (object)->queue, g_ptr_array_unref);
  G_OBJECT_CLASS (fm_search_list_parent_class)->finalize (object);
}

static void
fm_search_list_class_init (FmSearchListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_search_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-search-list.ui");
  gtk_widget_class_bind_template_child (widget_class, FmSearchList, title);
  gtk_widget_class_bind_template_child (widget_class, FmSearchList, count);
  gtk_widget_class_bind_template_child (widget_class, FmSearchList, view);
  gtk_widget_class_bind_template_child (widget_class, FmSearchList, places);
  gtk_widget_class_bind_template_child (widget_class, FmSearchList, moves);
  gtk_widget_class_bind_template_child (widget_class, FmSearchList, states);
  gtk_widget_class_bind_template_callback (widget_class, set_up_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
}

static void
fm_search_list_init (FmSearchList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
