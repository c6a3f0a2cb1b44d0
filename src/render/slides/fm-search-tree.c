/* A tree is laid out afresh for each step, so that it is no larger than what has been found. Its
 * nodes are in the order in which they were made, so a parent comes before its children. */

#include "fm-search-tree.h"

#include <glib/gi18n.h>

#include "fm-picture-label.h"
#include "fm-state-labels.h"
#include "fm-symbol-key.h"

/* In a larger tree, only the step's own repeats are drawn. */
#define MAX_WITH_REPEATS 48
#define MAX_ALONE_WITH_REPEATS 150
#define MAX_RECENT 300
#define MAX_ALONE 5000
#define MAX_UPRIGHT_BREADTH 9 /* a broader one grows to the right, where it takes less room */

typedef struct
{
  FmMoment moment;
  FmTreeUse use;
  GPtrArray *nodes;
  gboolean omits_repeats;
  gboolean omits_early;
} Tree;

typedef struct
{
  Tree tree;
  FmLabels labels;
  guint *edges; /* by node: the one that leads to it */
} Origin;

static gboolean
is_in_round (const FmSearchNode *node, const FmMoment *moment)
{
  return node->round == fm_trace_get_round (fm_moment_get_trace (moment), moment->step)
         && node->kind != FM_SUCCESSOR_FORBIDDEN;
}

/* Both of the whole round, so that no choice changes while it is watched. */
static guint
measure_round (const FmMoment *moment, guint *breadth)
{
  const GPtrArray *nodes = fm_moment_get_trace (moment)->nodes;
  g_autoptr (GArray) counts = g_array_new (FALSE, TRUE, sizeof (guint));
  guint size = 0;

  for (guint i = 0; i < nodes->len; i++)
    {
      const FmSearchNode *node = nodes->pdata[i];

      if (!is_in_round (node, moment))
        continue;
      size++;
      g_array_set_size (counts, MAX (counts->len, node->crossings + 1));
      g_array_index (counts, guint, node->crossings) += fm_search_node_is_queued (node);
      *breadth = MAX (*breadth, g_array_index (counts, guint, node->crossings));
    }
  return size;
}

/* With the way to it. Gives how many that adds. */
static guint
keep (gboolean *is_kept, const FmSearchNode *node)
{
  guint count = 0;

  for (; node != NULL && !is_kept[node->index]; node = node->parent, count++)
    is_kept[node->index] = TRUE;
  return count;
}

static void
choose_nodes (Tree *self)
{
  const FmMoment *moment = &self->moment;
  const FmTrace *trace = fm_moment_get_trace (moment);
  const guint most = self->use == FM_TREE_STEP ? MAX_RECENT : G_MAXUINT;
  g_autofree gboolean *is_kept = g_new0 (gboolean, trace->nodes->len);
  guint count = 0;

  keep (is_kept, fm_trace_get_taken (trace, moment->step));
  if (moment->step >= trace->n_visited)
    count = keep (is_kept, trace->goal) + keep (is_kept, trace->meeting);
  for (guint i = trace->nodes->len; i-- > 0;)
    {
      const FmSearchNode *node = trace->nodes->pdata[i];
      const gboolean is_new = node->made == moment->step && self->use == FM_TREE_STEP;

      if (node->made > moment->step || !is_in_round (node, moment) || is_kept[i]
          || (self->omits_repeats && !fm_search_node_is_queued (node) && !is_new))
        continue;
      if (count < most)
        count += keep (is_kept, node);
      else
        self->omits_early = TRUE;
    }
  for (guint i = 0; i < trace->nodes->len; i++)
    if (is_kept[i])
      g_ptr_array_add (self->nodes, trace->nodes->pdata[i]);
}

static int
compare_nodes (gconstpointer first, gconstpointer second)
{
  const guint a = (*(const FmSearchNode *const *) first)->index;
  const guint b = (*(const FmSearchNode *const *) second)->index;

  return (a > b) - (a < b);
}

static guint
find_node (const Tree *self, const FmSearchNode *node)
{
  const gpointer *found =
      bsearch (&node, self->nodes->pdata, self->nodes->len, sizeof (gpointer), compare_nodes);

  return found != NULL ? (guint) (found - self->nodes->pdata) : FM_NONE;
}

const FmMoment *
fm_search_tree_get_moment (const FmFigure *figure)
{
  return &((const Origin *) figure->data)->tree.moment;
}

const FmSearchNode *
fm_search_tree_get_node (const FmFigure *figure, guint index)
{
  return ((const Origin *) figure->data)->tree.nodes->pdata[index];
}

FmWalkStop
fm_search_tree_find (const FmFigure *figure, const FmSearchNode *node)
{
  const Origin *origin = figure->data;
  const guint index = find_node (&origin->tree, node);

  return (FmWalkStop){ index, index != FM_NONE ? origin->edges[index] : FM_NONE };
}

FmWalk *
fm_search_tree_find_answer (const FmFigure *figure)
{
  const FmMoment *moment = fm_search_tree_get_moment (figure);
  const FmTrace *trace = fm_moment_get_trace (moment);

  if (trace->goal == NULL || moment->step < trace->n_visited)
    return NULL;

  const guint n_stops = trace->crossings + 1 + (trace->meeting != NULL);
  FmWalkStop *stops = g_new (FmWalkStop, n_stops);
  guint edge = FM_NONE;
  for (const FmSearchNode *node = trace->goal; node != NULL; node = node->parent)
    {
      const FmWalkStop found = fm_search_tree_find (figure, node);

      stops[node->crossings] = (FmWalkStop){ found.node, edge };
      edge = found.edge;
    }
  for (const FmSearchNode *node = trace->meeting; node != NULL; node = node->parent)
    stops[n_stops - 1 - node->crossings] = fm_search_tree_find (figure, node);
  return fm_walk_new_take (stops, n_stops, figure->n_nodes, figure->n_edges);
}

static const FmGraph *
get_graph (const FmFigure *self)
{
  return fm_search_tree_get_moment (self)->lesson->graph;
}

static char *
label_node (const FmFigure *self, guint index)
{
  const Origin *origin = self->data;
  const FmSearchNode *node = fm_search_tree_get_node (self, index);
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  g_autofree char *state = fm_graph_label_vertex (get_graph (self), node->vertex, origin->labels);

  return g_strjoin ("; ", state, fm_narrate_values (phrases, &origin->tree.moment, node), NULL);
}

static char *
label_edge (const FmFigure *self, guint index)
{
  const FmLesson *lesson = fm_search_tree_get_moment (self)->lesson;
  const FmSearchNode *node = fm_search_tree_get_node (self, self->edges[index].to);
  const FmEdge *edge = &lesson->graph->edges[node->edge];
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  g_autoptr (FmState) from = fm_graph_dup_state (lesson->graph, edge->from);
  g_autoptr (FmState) to = fm_graph_dup_state (lesson->graph, edge->to);
  g_autofree char *crew = fm_notation_write_crew (from, to);

  if (!lesson->search_graph->is_timed)
    return g_steal_pointer (&crew);
  return g_strdup_printf ("%s (%s)", crew, fm_narrate_cost (phrases, lesson, edge->time));
}

static void
draw_node (const FmFigure *self, guint index, FmPen *pen, FmBox box)
{
  g_autoptr (FmState) state =
      fm_graph_dup_state (get_graph (self), fm_search_tree_get_node (self, index)->vertex);

  fm_picture_label_draw (pen, state, box);
}

static char *
explain_labels (const FmFigure *self, gboolean is_stacked)
{
  const Origin *origin = self->data;
  g_autofree char *state =
      fm_labels_explain (origin->labels, get_graph (self)->query->puzzle, is_stacked);

  if (fm_figure_has_pictures (self))
    return g_steal_pointer (&state);
  return g_strjoin ("; ", state, fm_narrate_values_key (&origin->tree.moment), NULL);
}

static GStrv
list_key (const FmFigure *self)
{
  return fm_symbol_key_list (get_graph (self)->query->puzzle);
}

static void
origin_free (gpointer data)
{
  Origin *self = data;

  fm_lesson_unref ((FmLesson *) self->tree.moment.lesson);
  g_ptr_array_unref (self->tree.nodes);
  g_free (self->edges);
  g_free (self);
}

static const FmFigureSource source = {
  .label_node = label_node,
  .label_edge = label_edge,
  .draw_node = draw_node,
  .explain_labels = explain_labels,
  .list_key = list_key,
  .free_data = origin_free,
};

static const char *
explain_omission (const Tree *tree)
{
  if (tree->use == FM_TREE_ALONE)
    return tree->omits_repeats ? _ ("Badges: the order of the visits. Not drawn: repeated states")
                               : _ ("Badges: the order of the visits");
  if (tree->omits_early)
    return _ ("Not drawn: branches from long ago");
  return tree->omits_repeats ? _ ("Not drawn: the repeats of earlier steps") : NULL;
}

static FmFigureNode
make_node (const Tree *tree, const FmSearchNode *node)
{
  const FmTrace *trace = fm_moment_get_trace (&tree->moment);
  const gboolean is_visited =
      node->left <= tree->moment.step && fm_trace_get_taken (trace, node->left) == node;

  return (FmFigureNode){
    .depth = node->crossings,
    .badge = tree->use == FM_TREE_ALONE && is_visited ? node->left : 0,
    .is_start = node->parent == NULL && !node->is_backward,
    .is_goal = fm_search_graph_is_goal (trace->graph, node->vertex),
    .is_repeat = node->twin != NULL && node->kind != FM_SUCCESSOR_PROMOTED
                 && node->kind != FM_SUCCESSOR_REOPENED,
  };
}

static int
compare_edges (gconstpointer first, gconstpointer second, gpointer user_data)
{
  const FmFigureEdge *a = first;
  const FmFigureEdge *b = second;

  return (a->from > b->from) - (a->from < b->from);
}

static void
add_edges (FmFigure *self, Origin *origin)
{
  self->n_edges = 0;
  for (guint i = 0; i < self->n_nodes; i++)
    {
      const FmSearchNode *node = fm_search_tree_get_node (self, i);

      origin->edges[i] = FM_NONE;
      if (node->parent != NULL)
        self->edges[self->n_edges++] = (FmFigureEdge){
          .from = find_node (&origin->tree, node->parent), .to = i, .opposite = FM_NONE
        };
    }
  g_qsort_with_data (self->edges, (int) self->n_edges, sizeof *self->edges, compare_edges, NULL);
  for (guint i = 0; i < self->n_edges; i++)
    origin->edges[self->edges[i].to] = i;
}

static FmFigure *
make_figure (gpointer data, const FmGraphStyle *style, GError **error)
{
  const Tree *tree = data;
  const FmLesson *lesson = tree->moment.lesson;
  const FmPuzzle *puzzle = lesson->graph->query->puzzle;
  const gboolean has_values = fm_narrate_values_key (&tree->moment) != NULL;

  if (!fm_notation_check (fm_labels_get_notation (style->labels), puzzle, error))
    return NULL;

  Origin *origin = g_new (Origin, 1);
  FmFigure *self = fm_figure_new (&source, origin, tree->nodes->len, tree->nodes->len);
  *origin = (Origin){ *tree, style->labels, g_new (guint, tree->nodes->len) };
  fm_lesson_ref ((FmLesson *) lesson);
  g_ptr_array_ref (tree->nodes);
  /* Alone, it would need a key, and a key has each state once. */
  if (style->labels == FM_LABELS_NUMBERS && tree->use == FM_TREE_ALONE)
    origin->labels = FM_LABELS_SHORT;
  if (style->labels == FM_LABELS_PICTURES && has_values)
    origin->labels = FM_LABELS_COUNTS;
  if (origin->labels == FM_LABELS_PICTURES)
    self->picture_shape = fm_picture_label_measure (puzzle);
  self->title = puzzle->title;
  self->terms = (FmFigureTerms){
    .start = _ ("Start"),
    .goal = _ ("Goal"),
    .unreachable = _ ("Repeated"),
    .edge = lesson->search_graph->is_timed ? _ ("Crossing (time)") : _ ("Crossing"),
    .omission = explain_omission (tree),
  };
  self->may_stack_labels = style->form != FM_LABEL_FORM_LINE
                           && (has_values || fm_labels_can_stack (origin->labels, lesson->graph));
  for (guint i = 0; i < self->n_nodes; i++)
    self->nodes[i] = make_node (tree, tree->nodes->pdata[i]);
  add_edges (self, origin);
  return self;
}

/* A series keeps to one shape. One that is alone on a page may take any that fits, if it cannot
 * stand upright. */
static FmFigureLayout *
fit (Tree *tree, guint breadth, const FmFitting *given, GCancellable *cancellable, GError **error)
{
  const FmFigureMaker maker = { .make = make_figure, .source = tree };
  const gboolean is_upright = breadth <= MAX_UPRIGHT_BREADTH;
  FmFitting fitting = *given;

  fitting.shows_depths = TRUE;
  if (fitting.style.arrangement == FM_ARRANGEMENT_AUTO)
    fitting.style.arrangement = is_upright ? FM_ARRANGEMENT_TREE : FM_ARRANGEMENT_COLUMNS;
  if (fitting.style.form == FM_LABEL_FORM_AUTO && !fm_page_is_set (fitting.page))
    fitting.style.form = fm_arrangement_is_upright (fitting.style.arrangement)
                             ? FM_LABEL_FORM_STACKED
                             : FM_LABEL_FORM_LINE;
  if (!fm_page_is_set (given->page) || given->style.arrangement != FM_ARRANGEMENT_AUTO)
    return fm_figure_fit (&maker, &fitting, cancellable, error);

  FmFigureLayout *upright = is_upright && given->page.height > given->page.width
                                ? fm_figure_fit (&maker, &fitting, cancellable, NULL)
                                : NULL;
  fitting.style.arrangement = FM_ARRANGEMENT_AUTO;
  return upright != NULL ? upright : fm_figure_fit (&maker, &fitting, cancellable, error);
}

FmFigureLayout *
fm_search_tree_fit (const FmMoment *moment, FmTreeUse use, const FmFitting *fitting,
                    GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new ();
  Tree tree = { *moment, use, .nodes = nodes };
  guint breadth = 0;

  tree.omits_repeats = measure_round (moment, &breadth)
                       > (use == FM_TREE_STEP ? MAX_WITH_REPEATS : MAX_ALONE_WITH_REPEATS);
  choose_nodes (&tree);
  if (use == FM_TREE_STEP || nodes->len <= MAX_ALONE)
    return fit (&tree, breadth, fitting, cancellable, error);
  g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
               "this tree has %u nodes, and the limit is %u. Choose an earlier step (--steps)",
               nodes->len, MAX_ALONE);
  return NULL;
}
