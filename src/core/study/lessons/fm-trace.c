/* The three searches are one loop, and differ only in the order of the queue and in when a state
 * that is already waiting moves up. A state is in the queue at most once, and counts as visited
 * when it is taken. That is also when it is tested for being a goal, as lowest-cost search needs.
 *
 * Two arrivals never change their order, so the queue of any step is all the arrivals, sorted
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
fm_arrival_compare_costs (const FmArrival *a, const FmArrival *b)
{
  return a->time != b->time ? COMPARE (a->time, b->time) : COMPARE (a->crossings, b->crossings);
}

static int
compare_arrivals (gconstpointer first, gconstpointer second, gpointer user_data)
{
  const FmTrace *trace = user_data;
  const FmArrival *a = first;
  const FmArrival *b = second;

  if (trace->algorithm == FM_ALGORITHM_LOWEST_COST && fm_arrival_compare_costs (a, b) != 0)
    return fm_arrival_compare_costs (a, b);
  if (a->joined == b->joined)
    return COMPARE (a->edge, b->edge);
  return trace->algorithm == FM_ALGORITHM_DEPTH_FIRST ? COMPARE (b->joined, a->joined)
                                                      : COMPARE (a->joined, b->joined);
}

static int
compare_listed_arrivals (gconstpointer first, gconstpointer second, gpointer user_data)
{
  return compare_arrivals (*(const gpointer *) first, *(const gpointer *) second, user_data);
}

static void
join (Search *self, const FmArrival *arrival)
{
  FmArrival *copy = g_memdup2 (arrival, sizeof *arrival);

  g_ptr_array_add (self->trace->arrivals, copy);
  self->waiting[copy->vertex] =
      g_sequence_insert_sorted (self->queue, copy, compare_arrivals, self->trace);
}

static void
leave (Search *self, guint vertex)
{
  FmArrival *arrival = g_sequence_get (self->waiting[vertex]);

  arrival->left = self->trace->visited->len;
  g_clear_pointer (&self->waiting[vertex], g_sequence_remove);
}

static FmFate
decide_fate (const Search *self, const FmArrival *successor)
{
  GSequenceIter *rival = self->waiting[successor->vertex];
  const FmAlgorithm algorithm = self->trace->algorithm;

  if (self->trace->graph->edges[successor->edge].rule != FM_NONE)
    return FM_FATE_FORBIDDEN;
  if (self->is_visited[successor->vertex])
    return FM_FATE_VISITED;
  if (rival == NULL)
    return FM_FATE_ADDED;
  if (algorithm == FM_ALGORITHM_DEPTH_FIRST
      || (algorithm == FM_ALGORITHM_LOWEST_COST
          && fm_arrival_compare_costs (successor, g_sequence_get (rival)) < 0))
    return FM_FATE_PROMOTED;
  return FM_FATE_WAITING;
}

static void
follow_edge (Search *self, const FmArrival *parent, guint edge)
{
  FmTrace *trace = self->trace;
  const FmArrival successor = {
    .vertex = trace->graph->edges[edge].to,
    .edge = edge,
    .parent = parent,
    .crossings = parent->crossings + 1,
    .time = parent->time + trace->graph->edges[edge].time,
    .joined = trace->visited->len,
    .left = FM_NONE,
  };
  const FmFate fate = decide_fate (self, &successor);

  trace->fates[edge] = fate;
  trace->n_found += fate == FM_FATE_ADDED;
  if (fate == FM_FATE_PROMOTED)
    leave (self, successor.vertex);
  if (fate == FM_FATE_ADDED || fate == FM_FATE_PROMOTED)
    join (self, &successor);
}

static void
take_step (Search *self)
{
  FmTrace *trace = self->trace;
  FmArrival *taken = g_sequence_get (g_sequence_get_begin_iter (self->queue));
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
    .arrivals = g_ptr_array_new_with_free_func (g_free),
    .visited = g_ptr_array_new (),
    .fates = g_new0 (FmFate, graph->n_edges),
    .n_found = 1,
    .longest_queue = 1,
  };
  join (&search, &(FmArrival){ .vertex = 0, .edge = FM_NONE, .left = FM_NONE });
  while (self->goal == NULL && !g_sequence_is_empty (queue))
    take_step (&search);
  g_ptr_array_sort_with_data (self->arrivals, compare_listed_arrivals, self);
  return self;
}

void
fm_trace_free (FmTrace *self)
{
  fm_graph_unref (self->graph);
  g_ptr_array_unref (self->arrivals);
  g_ptr_array_unref (self->visited);
  g_free (self->fates);
  g_free (self);
}

guint
fm_trace_get_last_step (const FmTrace *self)
{
  return self->visited->len + 1;
}

const FmArrival *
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

  for (guint i = 0; i < self->arrivals->len; i++)
    {
      FmArrival *arrival = self->arrivals->pdata[i];

      if (arrival->joined <= step && step < arrival->left)
        g_ptr_array_add (queue, arrival);
    }
  return queue;
}

guint
fm_trace_get_successors (const FmTrace *self, guint step, guint *first_edge)
{
  const FmArrival *taken = fm_trace_get_taken (self, step);

  *first_edge = 0;
  if (taken == NULL || taken == self->goal)
    return 0;
  *first_edge = self->graph->vertices[taken->vertex].first_edge;
  return self->graph->vertices[taken->vertex].n_edges;
}
