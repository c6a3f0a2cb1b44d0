#include "fm-search-graph.h"

#include "fm-ref-counted.h"
#include "fm-sentences.h"

gint64
fm_add_costs (gint64 a, gint64 b)
{
  gint64 sum;

  return __builtin_add_overflow (a, b, &sum) ? FM_INFINITE_COST : sum;
}

gint64
fm_scale_cost (gint64 cost, gint64 factor)
{
  gint64 product;

  return __builtin_mul_overflow (cost, factor, &product) ? FM_INFINITE_COST : product;
}

char *
fm_write_cost (gint64 cost, guint decimals)
{
  return cost == FM_INFINITE_COST ? g_strdup ("∞") : fm_decimal_format (cost, decimals);
}

static gboolean
check_start (const FmQuery *query, GError **error)
{
  const FmFault fault = fm_judge_state (query->from);

  if (fault.kind == FM_FAULT_NONE)
    return TRUE;

  g_autofree char *reason = fm_say_fault (query->from, NULL, &fault);
  return FM_REFUSE (error, "the start is not allowed, so there is nothing to search. %s", reason);
}

static FmGraph *
explore (FmQuery *query, const FmLimits *limits, GError **error)
{
  g_autoptr (FmGraph) graph =
      fm_graph_new (query, FM_STATES_BLOCKED, FM_MAX_LESSON_STATES, limits, error);

  if (graph == NULL || graph->n_edges <= FM_MAX_LESSON_EDGES)
    return g_steal_pointer (&graph);
  g_set_error_literal (error, FM_ERROR, FM_ERROR_LIMIT, "there are more than 200,000 transitions");
  return NULL;
}

static void
list_edges_in (FmSearchGraph *self)
{
  const FmGraph *graph = self->graph;

  self->first_in = g_new0 (guint, graph->n_vertices + 1);
  self->edges_in = g_new (guint, graph->n_edges);
  for (guint i = 0; i < graph->n_edges; i++)
    self->first_in[graph->edges[i].to] += graph->edges[i].rule == FM_NONE;
  for (guint i = 0; i < graph->n_vertices; i++)
    self->first_in[i + 1] += self->first_in[i];
  for (guint i = graph->n_edges; i-- > 0;)
    if (graph->edges[i].rule == FM_NONE)
      self->edges_in[--self->first_in[graph->edges[i].to]] = i;
}

/* The items are pointers to the distances. */
static int
compare_distances (gconstpointer first, gconstpointer second, gpointer user_data)
{
  const gint64 *a = first;
  const gint64 *b = second;

  return *a != *b ? (*a > *b) - (*a < *b) : (a > b) - (a < b);
}

/* Dijkstra's algorithm, back from the goals. */
static void
measure_distances (FmSearchGraph *self)
{
  g_autoptr (GTree) queue = g_tree_new_with_data (compare_distances, NULL);

  self->distances = g_new (gint64, self->graph->n_vertices);
  for (guint i = 0; i < self->graph->n_vertices; i++)
    {
      self->distances[i] = fm_search_graph_is_goal (self, i) ? 0 : FM_INFINITE_COST;
      if (self->distances[i] == 0)
        g_tree_insert (queue, &self->distances[i], NULL);
    }
  while (g_tree_nnodes (queue) > 0)
    {
      const gint64 *nearest = g_tree_node_key (g_tree_node_first (queue));
      const gsize vertex = nearest - self->distances;

      g_tree_remove (queue, nearest);
      for (guint i = self->first_in[vertex]; i < self->first_in[vertex + 1]; i++)
        {
          const guint edge = self->edges_in[i];
          const gint64 cost = fm_add_costs (*nearest, fm_search_graph_get_cost (self, edge));
          gint64 *distance = &self->distances[self->graph->edges[edge].from];

          if (cost >= *distance)
            continue;
          g_tree_remove (queue, distance);
          *distance = cost;
          g_tree_insert (queue, distance, NULL);
        }
    }
}

FmSearchGraph *
fm_search_graph_new (FmQuery *query, const FmLimits *limits, GError **error)
{
  FmGraph *graph = check_start (query, error) ? explore (query, limits, error) : NULL;

  if (graph == NULL)
    return NULL;

  FmSearchGraph *self = g_atomic_rc_box_new0 (FmSearchGraph);
  self->graph = graph;
  self->is_timed = query->puzzle->objective == FM_OBJECTIVE_TIME;
  self->decimals = self->is_timed ? query->puzzle->time_decimals : 0;
  list_edges_in (self);
  measure_distances (self);
  return self;
}

static void
clear_search_graph (FmSearchGraph *self)
{
  fm_graph_unref (self->graph);
  g_free (self->distances);
  g_free (self->edges_in);
  g_free (self->first_in);
}

FM_DEFINE_REF_COUNTED (FmSearchGraph, fm_search_graph, clear_search_graph)
