/* The seven searches are one loop. They differ in the order of the queue, and in what they do with
 * a state that they meet again. Iterative deepening puts the start back when its stack runs out.
 * Bidirectional search has the goals in its queue too, and takes a level from each end in turn, so
 * the first meeting is on a shortest way. */

#include "fm-trace.h"

/* A graph search that is neither iterative nor reopens stays within all three. */
#define MAX_NODES 500000
#define MAX_STEPS 200000
#define MAX_TREE_STEPS 20000

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* What one direction knows of a state, in this round. */
typedef struct
{
  FmSearchNode *node;     /* its latest in the queue; in a tree search, its first */
  GSequenceIter *waiting; /* where that is, while it is */
} Known;

typedef struct
{
  FmTrace *trace;
  const FmGraph *graph;
  GSequence *queue;
  Known *known; /* by vertex, twice */
  guint round;
  gboolean has_cut_off;
  gboolean is_over;
} Search;

static int
compare_priorities (const FmTrace *trace, const FmSearchNode *a, const FmSearchNode *b)
{
  const gint64 first = fm_trace_get_priority (trace, a);
  const gint64 second = fm_trace_get_priority (trace, b);

  if (first != second)
    return COMPARE (first, second);
  if (trace->options.ties == FM_TIES_LOWEST_H && trace->algorithm == FM_ALGORITHM_A_STAR
      && fm_trace_get_h (trace, a) != fm_trace_get_h (trace, b))
    return COMPARE (fm_trace_get_h (trace, a), fm_trace_get_h (trace, b));
  /* Of two ways that are as quick, the one with fewer crossings is the better. */
  if (trace->graph->is_timed && trace->algorithm != FM_ALGORITHM_GREEDY
      && a->crossings != b->crossings)
    return COMPARE (a->crossings, b->crossings);
  return trace->options.ties == FM_TIES_NEWEST ? COMPARE (b->index, a->index)
                                               : COMPARE (a->index, b->index);
}

static int
compare_nodes (gconstpointer first, gconstpointer second, gpointer user_data)
{
  const FmTrace *trace = user_data;
  const FmSearchNode *a = first;
  const FmSearchNode *b = second;

  if (fm_algorithm_has_priorities (trace->algorithm))
    return compare_priorities (trace, a, b);
  if (a->round != b->round)
    return COMPARE (a->round, b->round);
  if (fm_algorithm_has_stack (trace->algorithm) && a->made != b->made)
    return COMPARE (b->made, a->made);
  /* Both ends' levels, too, are made in the order in which they are taken. */
  return COMPARE (a->index, b->index);
}

static int
compare_listed_nodes (gconstpointer first, gconstpointer second, gpointer user_data)
{
  return compare_nodes (*(const gpointer *) first, *(const gpointer *) second, user_data);
}

static Known *
look_up (const Search *self, guint vertex, gboolean is_backward)
{
  return &self->known[2 * vertex + is_backward];
}

static void
end (Search *self, FmEnding ending)
{
  self->trace->ending = ending;
  self->is_over = TRUE;
}

static void
test_goal (Search *self, const FmSearchNode *node)
{
  FmTrace *trace = self->trace;
  const FmSearchNode *other = look_up (self, node->vertex, !node->is_backward)->node;

  if (trace->algorithm == FM_ALGORITHM_BIDIRECTIONAL
          ? other == NULL
          : !fm_search_graph_is_goal (trace->graph, node->vertex))
    return;
  trace->goal = node->is_backward ? other : node;
  trace->meeting = node->is_backward ? node : other;
  trace->crossings = node->crossings + (other != NULL ? other->crossings : 0);
  trace->cost = fm_add_costs (node->cost, other != NULL ? other->cost : 0);
  end (self, FM_ENDING_SOLVED);
}

static void
leave (Search *self, GSequenceIter *place)
{
  FmSearchNode *node = g_sequence_get (place);
  Known *known = look_up (self, node->vertex, node->is_backward != 0);

  node->left = self->trace->n_visited;
  if (known->waiting == place)
    known->waiting = NULL;
  g_sequence_remove (place);
}

static void
join (Search *self, FmSearchNode *node)
{
  FmTrace *trace = self->trace;
  Known *known = look_up (self, node->vertex, node->is_backward != 0);

  if (node->kind == FM_SUCCESSOR_PROMOTED)
    leave (self, known->waiting);

  GSequenceIter *place = g_sequence_insert_sorted (self->queue, node, compare_nodes, trace);
  if (known->node == NULL || trace->options.pruning == FM_PRUNING_GRAPH)
    *known = (Known){ node, place };
  g_ptr_array_add (trace->queued, node);
  trace->n_found += node->kind == FM_SUCCESSOR_ADDED;
  if (trace->options.goal_test == FM_GOAL_TEST_FINDING && !self->is_over)
    test_goal (self, node);
}

static void
add_node (Search *self, const FmSearchNode *fields)
{
  FmSearchNode *node = g_memdup2 (fields, sizeof *fields);

  node->index = self->trace->nodes->len;
  node->made = self->trace->n_visited;
  node->left = FM_NONE;
  node->round = self->round;
  g_ptr_array_add (self->trace->nodes, node);
  if (fm_search_node_is_queued (node))
    join (self, node);
}

/* The nearest node of the same state on the way to @node; NULL if there is none. */
static const FmSearchNode *
find_on_way (const FmSearchNode *node)
{
  const FmSearchNode *before = node->parent;

  while (before != NULL && before->vertex != node->vertex)
    before = before->parent;
  return before;
}

/* Whether the search would have this way to a state, rather than that of its twin. */
static gboolean
is_preferred (const Search *self, const FmSearchNode *node, gboolean is_waiting)
{
  switch (self->trace->algorithm)
    {
    case FM_ALGORITHM_DEPTH_FIRST:
      return is_waiting;
    case FM_ALGORITHM_DEEPENING:
      return node->crossings < node->twin->crossings;
    case FM_ALGORITHM_LOWEST_COST:
    case FM_ALGORITHM_A_STAR:
      return node->cost != node->twin->cost ? node->cost < node->twin->cost
                                            : node->crossings < node->twin->crossings;
    default:
      return FALSE;
    }
}

static FmSuccessorKind
classify (const Search *self, FmSearchNode *node)
{
  const Known *known = look_up (self, node->vertex, node->is_backward != 0);
  const FmPruning pruning = self->trace->options.pruning;

  if (self->graph->edges[node->edge].rule != FM_NONE)
    return FM_SUCCESSOR_FORBIDDEN;
  node->twin = known->node;
  if (node->twin == NULL || pruning == FM_PRUNING_TREE)
    return FM_SUCCESSOR_ADDED;
  if (pruning == FM_PRUNING_PATH)
    {
      const FmSearchNode *before = find_on_way (node);

      node->twin = before != NULL ? before : node->twin;
      return before != NULL ? FM_SUCCESSOR_VISITED : FM_SUCCESSOR_ADDED;
    }
  if (known->waiting != NULL)
    return is_preferred (self, node, TRUE) ? FM_SUCCESSOR_PROMOTED : FM_SUCCESSOR_WAITING;
  return is_preferred (self, node, FALSE) ? FM_SUCCESSOR_REOPENED : FM_SUCCESSOR_VISITED;
}

static void
follow_edge (Search *self, const FmSearchNode *parent, guint edge)
{
  FmSearchNode node = {
    .parent = parent,
    .cost = fm_add_costs (parent->cost, fm_search_graph_get_cost (self->trace->graph, edge)),
    .vertex = parent->is_backward ? self->graph->edges[edge].from : self->graph->edges[edge].to,
    .edge = edge,
    .crossings = parent->crossings + 1,
    .is_backward = parent->is_backward,
  };

  node.kind = classify (self, &node);
  add_node (self, &node);
}

static void
expand (Search *self, const FmSearchNode *node)
{
  const FmSearchGraph *graph = self->trace->graph;
  const FmVertex *vertex = &self->graph->vertices[node->vertex];
  const guint first = node->is_backward ? graph->first_in[node->vertex] : vertex->first_edge;
  const guint count =
      node->is_backward ? graph->first_in[node->vertex + 1] - first : vertex->n_edges;

  for (guint i = 0; i < count && !self->is_over; i++)
    {
      const guint index =
          first + (self->trace->options.successors == FM_SUCCESSORS_REVERSED ? count - 1 - i : i);

      follow_edge (self, node, node->is_backward ? graph->edges_in[index] : index);
    }
}

static void
begin_round (Search *self)
{
  FmTrace *trace = self->trace;

  memset (self->known, 0, sizeof (Known) * 2 * self->graph->n_vertices);
  self->round = trace->rounds->len;
  self->has_cut_off = FALSE;
  g_array_append_val (trace->rounds, trace->queued->len);
  add_node (self, &(FmSearchNode){ .vertex = 0, .edge = FM_NONE });
  for (guint i = 0; trace->algorithm == FM_ALGORITHM_BIDIRECTIONAL && i < self->graph->n_vertices;
       i++)
    if (fm_search_graph_is_goal (trace->graph, i))
      add_node (self, &(FmSearchNode){ .vertex = i, .edge = FM_NONE, .is_backward = TRUE });
}

/* A graph search may since have found a shorter way to each state that it cut off. */
static gboolean
could_go_deeper (const Search *self)
{
  if (!self->has_cut_off || self->trace->options.pruning != FM_PRUNING_GRAPH)
    return self->has_cut_off;
  for (guint i = 0; i < self->graph->n_vertices; i++)
    {
      const FmSearchNode *node = look_up (self, i, FALSE)->node;

      if (node != NULL && fm_trace_cuts_off (self->trace, node))
        return TRUE;
    }
  return FALSE;
}

/* What led from a state to itself will do so again. It is shown twice, so that it can be seen. */
static gboolean
is_going_round (const Search *self, const FmSearchNode *taken)
{
  if (self->trace->algorithm != FM_ALGORITHM_DEPTH_FIRST || taken->twin == NULL
      || self->trace->options.pruning != FM_PRUNING_TREE)
    return FALSE;

  const FmSearchNode *before = find_on_way (taken);
  return before != NULL && find_on_way (before) != NULL;
}

static void
decide_how_to_go_on (Search *self, const FmSearchNode *taken)
{
  const FmTrace *trace = self->trace;
  const guint most = trace->options.pruning == FM_PRUNING_GRAPH ? MAX_STEPS : MAX_TREE_STEPS;

  if (g_sequence_is_empty (self->queue) && !could_go_deeper (self))
    end (self, FM_ENDING_EXHAUSTED);
  else if (is_going_round (self, taken))
    end (self, FM_ENDING_LOOP);
  else if (trace->n_visited >= most || trace->nodes->len >= MAX_NODES)
    end (self, FM_ENDING_LIMIT);
  else if (g_sequence_is_empty (self->queue))
    begin_round (self);
}

static void
record (Search *self, FmSearchStep step)
{
  step.n_waiting = g_sequence_get_length (self->queue);
  self->trace->longest_queue = MAX (self->trace->longest_queue, step.n_waiting);
  g_array_append_val (self->trace->steps, step);
}

static void
take_step (Search *self)
{
  FmTrace *trace = self->trace;
  GSequenceIter *front = g_sequence_get_begin_iter (self->queue);
  FmSearchStep step = { g_sequence_get (front), .first_successor = trace->nodes->len };

  trace->n_visited++;
  leave (self, front);
  if (trace->options.goal_test == FM_GOAL_TEST_TAKING)
    test_goal (self, step.taken);
  if (fm_trace_cuts_off (trace, step.taken))
    self->has_cut_off = TRUE;
  else
    expand (self, step.taken);
  step.n_successors = trace->nodes->len - step.first_successor;
  if (!self->is_over)
    decide_how_to_go_on (self, step.taken);
  record (self, step);
}

FmTrace *
fm_trace_new (FmSearchGraph *graph, const FmHeuristic *heuristic, FmAlgorithm algorithm,
              const FmSearchOptions *options)
{
  FmTrace *self = g_new (FmTrace, 1);
  g_autoptr (GSequence) queue = g_sequence_new (NULL);
  g_autofree Known *known = g_new (Known, (gsize) 2 * graph->graph->n_vertices);
  Search search = { self, graph->graph, queue, .known = known };

  *self = (FmTrace){
    .graph = fm_search_graph_ref (graph),
    .heuristic = heuristic,
    .algorithm = algorithm,
    .options = *options,
    .nodes = g_ptr_array_new_with_free_func (g_free),
    .queued = g_ptr_array_new (),
    .rounds = g_array_new (FALSE, FALSE, sizeof (guint)),
    .steps = g_array_new (FALSE, FALSE, sizeof (FmSearchStep)),
  };
  self->options.heuristic = heuristic != NULL ? heuristic->text : NULL;
  begin_round (&search);
  record (&search, (FmSearchStep){ 0 });
  while (!search.is_over)
    take_step (&search);
  g_ptr_array_sort_with_data (self->queued, compare_listed_nodes, self);
  return self;
}
