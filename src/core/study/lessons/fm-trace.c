/* The three searches are one loop, and differ only in the order of the queue and in when a state
 * that is already waiting moves up. A state is in the queue at most once, and counts as visited
 * when it is taken. That is also when it is tested for being a goal, as lowest-cost search needs.
 *
 * Two nodes never change their order, so the queue of any step is all the nodes, sorted
 * once, less those that had not joined or had left. */

#include "fm-trace.h"

typedef struct
{
  FmTrace *trace;
  GSequence *queue;
  GSequenceIter **waiting; /* by vertex; NULL for one that is not in the queue */
  gboolean *is_visited;    /* by vertex */
} Search;

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

int
fm_search_node_compare_costs (const FmSearchNode *a, const FmSearchNode *b)
{
  return a->time != b->time ? COMPARE (a->time, b->time) : COMPARE (a->crossings, b->crossings);
}

static int
compare_nodes (gconstpointer first, gconstpointer second, gpointer user_data)
{
  const FmTrace *trace = user_data;
  const FmSearchNode *a = first;
  const FmSearchNode *b = second;

  if (trace->algorithm == FM_ALGORITHM_LOWEST_COST && fm_search_node_compare_costs (a, b) != 0)
    return fm_search_node_compare_costs (a, b);
  if (a->joined == b->joined)
    return COMPARE (a->edge, b->edge);
  return trace->algorithm == FM_ALGORITHM_DEPTH_FIRST ? COMPARE (b->joined, a->joined)
                                                      : COMPARE (a->joined, b->joined);
}

static int
compare_listed_nodes (gconstpointer first, gconstpointer second, gpointer user_data)
{
  return compare_nodes (*(const gpointer *) first, *(const gpointer *) second, user_data);
}

static void
join (Search *self, const FmSearchNode *node)
{
  FmSearchNode *copy = g_memdup2 (node, sizeof *node);

  g_ptr_array_add (self->trace->nodes, copy);
  self->waiting[copy->vertex] =
      g_sequence_insert_sorted (self->queue, copy, compare_nodes, self->trace);
}

static void
leave (Search *self, guint vertex)
{
  FmSearchNode *node = g_sequence_get (self->waiting[vertex]);

  node->left = self->trace->visited->len;
  g_clear_pointer (&self->waiting[vertex], g_sequence_remove);
}

static FmSuccessorKind
classify_successor (const Search *self, const FmSearchNode *successor)
{
  GSequenceIter *rival = self->waiting[successor->vertex];
  const FmAlgorithm algorithm = self->trace->algorithm;

  if (self->trace->graph->edges[successor->edge].rule != FM_NONE)
    return FM_SUCCESSOR_FORBIDDEN;
  if (self->is_visited[successor->vertex])
    return FM_SUCCESSOR_VISITED;
  if (rival == NULL)
    return FM_SUCCESSOR_ADDED;
  if (algorithm == FM_ALGORITHM_DEPTH_FIRST
      || (algorithm == FM_ALGORITHM_LOWEST_COST
          && fm_search_node_compare_costs (successor, g_sequence_get (rival)) < 0))
    return FM_SUCCESSOR_PROMOTED;
  return FM_SUCCESSOR_WAITING;
}

static void
follow_edge (Search *self, const FmSearchNode *parent, guint edge)
{
  FmTrace *trace = self->trace;
  const FmSearchNode successor = {
    .vertex = trace->graph->edges[edge].to,
    .edge = edge,
    .parent = parent,
    .crossings = parent->crossings + 1,
    .time = parent->time + trace->graph->edges[edge].time,
    .joined = trace->visited->len,
    .left = FM_NONE,
  };
  const FmSuccessorKind kind = classify_successor (self, &successor);

  trace->successor_kinds[edge] = kind;
  trace->n_found += kind == FM_SUCCESSOR_ADDED;
  if (kind == FM_SUCCESSOR_PROMOTED)
    leave (self, successor.vertex);
  if (kind == FM_SUCCESSOR_ADDED || kind == FM_SUCCESSOR_PROMOTED)
    join (self, &successor);
}

static void
take_step (Search *self)
{
  FmTrace *trace = self->trace;
  FmSearchNode *taken = g_sequence_get (g_sequence_get_begin_iter (self->queue));
  const FmVertex *vertex = &trace->graph->vertices[taken->vertex];

  g_ptr_array_add (trace->visited, taken);
  leave (self, taken->vertex);
  self->is_visited[taken->vertex] = TRUE;
  if (vertex->is_goal)
    trace->goal = taken;
  else
    for (guint i = 0; i < vertex->n_edges; i++)
      follow_edge (self, taken, vertex->first_edge + i);
  trace->longest_queue = MAX (trace->longest_queue, (guint) g_sequence_get_length (self->queue));
}

FmTrace *
fm_trace_new (FmGraph *graph, FmAlgorithm algorithm)
{
  FmTrace *self = g_new (FmTrace, 1);
  g_autoptr (GSequence) queue = g_sequence_new (NULL);
  g_autofree GSequenceIter **waiting = g_new0 (GSequenceIter *, graph->n_vertices);
  g_autofree gboolean *is_visited = g_new0 (gboolean, graph->n_vertices);
  Search search = { self, queue, waiting, is_visited };

  *self = (FmTrace){
    .graph = fm_graph_ref (graph),
    .algorithm = algorithm,
    .nodes = g_ptr_array_new_with_free_func (g_free),
    .visited = g_ptr_array_new (),
    .successor_kinds = g_new0 (FmSuccessorKind, graph->n_edges),
    .n_found = 1,
    .longest_queue = 1,
  };
  join (&search, &(FmSearchNode){ .vertex = 0, .edge = FM_NONE, .left = FM_NONE });
  while (self->goal == NULL && !g_sequence_is_empty (queue))
    take_step (&search);
  g_ptr_array_sort_with_data (self->nodes, compare_listed_nodes, self);
  return self;
}

void
fm_trace_free (FmTrace *self)
{
  fm_graph_unref (self->graph);
  g_ptr_array_unref (self->nodes);
  g_ptr_array_unref (self->visited);
  g_free (self->successor_kinds);
  g_free (self);
}

guint
fm_trace_get_last_step (const FmTrace *self)
{
  return self->visited->len + 1;
}

const FmSearchNode *
fm_trace_get_taken (const FmTrace *self, guint step)
{
  return step >= 1 && step <= self->visited->len ? self->visited->pdata[step - 1] : NULL;
}

guint
fm_trace_find_visit (const FmTrace *self, guint vertex)
{
  for (guint step = 1; step <= self->visited->len; step++)
    if (fm_trace_get_taken (self, step)->vertex == vertex)
      return step;
  return FM_NONE;
}

guint
fm_trace_count_visited (const FmTrace *self, guint step)
{
  return MIN (step, self->visited->len);
}

GPtrArray *
fm_trace_list_queue (const FmTrace *self, guint step)
{
  GPtrArray *queue = g_ptr_array_new ();

  for (guint i = 0; i < self->nodes->len; i++)
    {
      FmSearchNode *node = self->nodes->pdata[i];

      if (node->joined <= step && step < node->left)
        g_ptr_array_add (queue, node);
    }
  return queue;
}

guint
fm_trace_get_successors (const FmTrace *self, guint step, guint *first_edge)
{
  const FmSearchNode *taken = fm_trace_get_taken (self, step);

  *first_edge = 0;
  if (taken == NULL || taken == self->goal)
    return 0;
  *first_edge = self->graph->vertices[taken->vertex].first_edge;
  return self->graph->vertices[taken->vertex].n_edges;
}
