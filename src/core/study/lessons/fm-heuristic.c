#include "fm-heuristic.h"

#include "fm-bound.h"
#include "fm-goal-expression.h"
#include "fm-name.h"

static gboolean
evaluate_expression (FmHeuristic *self, const FmExpr *expr, GError **error)
{
  const FmGraph *graph = self->graph->graph;
  gint64 dearest = 0;

  self->decimals = MAX (self->decimals, expr->decimals);
  self->scale = fm_decimal_get_one (self->decimals - self->graph->decimals);
  for (guint i = 0; i < graph->n_edges; i++)
    dearest = MAX (dearest, fm_search_graph_get_cost (self->graph, i));

  const gint64 furthest = fm_scale_cost (fm_scale_cost (dearest, graph->n_vertices), self->scale);
  const gint64 factor = fm_decimal_get_one (self->decimals - expr->decimals);
  for (guint i = 0; i < graph->n_vertices && fm_search_graph_reaches (self->graph, i); i++)
    {
      g_autoptr (FmState) state = fm_graph_dup_state (graph, i);
      const gint64 value = fm_state_evaluate (state, expr);

      self->values[i] = fm_scale_cost (MAX (value, 0), factor);
      if (fm_add_costs (furthest, self->values[i]) == FM_INFINITE_COST)
        return FM_REFUSE (
            error, "the heuristic is too large, or has too many decimals, for g + h to be exact");
    }
  return TRUE;
}

/* Unrefined: on a puzzle that is small enough to watch, the refined bound is mostly the true cost.
 */
static void
evaluate_bound (FmHeuristic *self)
{
  const FmGraph *graph = self->graph->graph;
  g_autoptr (FmBound) bound = fm_bound_new (graph->query, 0);

  for (guint i = 0; i < graph->n_vertices && fm_search_graph_reaches (self->graph, i); i++)
    {
      g_autoptr (FmState) state = fm_graph_dup_state (graph, i);
      const FmCost cost = fm_bound_estimate (bound, state);

      if (fm_cost_is_never (cost))
        self->values[i] = FM_INFINITE_COST;
      else
        self->values[i] = self->graph->is_timed ? cost.time : cost.crossings;
    }
}

/* A name that the puzzle declares hides one of the two words. */
static gboolean
evaluate (FmHeuristic *self, GError **error)
{
  const FmGraph *graph = self->graph->graph;
  g_autoptr (GError) fault = NULL;
  g_autoptr (FmExpr) expr = fm_goal_expression_read (graph->query->puzzle, self->text, &fault);

  if (expr != NULL)
    return evaluate_expression (self, expr, error);
  if (fm_name_equal (self->text, FM_HEURISTIC_BOUND))
    evaluate_bound (self);
  else if (fm_name_equal (self->text, FM_HEURISTIC_EXACT))
    for (guint i = 0; i < graph->n_vertices && fm_search_graph_reaches (self->graph, i); i++)
      self->values[i] = self->graph->distances[i];
  else
    return FM_REFUSE (error, "the heuristic cannot be read. %s", fault->message);
  return TRUE;
}

static guint
find_overestimated (const FmHeuristic *self)
{
  const gint64 *distances = self->graph->distances;
  guint found = FM_NONE;

  for (guint i = 0; i < self->graph->graph->n_vertices; i++)
    {
      if (self->values[i] <= fm_scale_cost (distances[i], self->scale))
        continue;
      if (fm_search_graph_is_goal (self->graph, i))
        return i;
      if (found == FM_NONE || distances[i] < distances[found])
        found = i;
    }
  return found;
}

static guint
find_steep_edge (const FmHeuristic *self)
{
  const FmGraph *graph = self->graph->graph;

  for (guint i = 0; i < graph->n_edges; i++)
    {
      const FmEdge *edge = &graph->edges[i];
      const gint64 cost = fm_scale_cost (fm_search_graph_get_cost (self->graph, i), self->scale);

      if (edge->rule == FM_NONE
          && self->values[edge->from] > fm_add_costs (cost, self->values[edge->to]))
        return i;
    }
  return FM_NONE;
}

FmHeuristic *
fm_heuristic_new (FmSearchGraph *graph, const char *text, GError **error)
{
  g_autoptr (FmHeuristic) self = g_new (FmHeuristic, 1);

  *self = (FmHeuristic){
    .graph = fm_search_graph_ref (graph),
    .text = g_strstrip (g_utf8_make_valid (text, -1)),
    .values = g_new0 (gint64, graph->graph->n_vertices),
    .decimals = graph->decimals,
    .scale = 1,
  };
  if (!evaluate (self, error))
    return NULL;
  self->overestimated = find_overestimated (self);
  self->steep_edge = find_steep_edge (self);
  return g_steal_pointer (&self);
}

void
fm_heuristic_free (FmHeuristic *self)
{
  fm_search_graph_unref (self->graph);
  g_free (self->text);
  g_free (self->values);
  g_free (self);
}

gboolean
fm_heuristic_is_admissible (const FmHeuristic *self)
{
  return self->overestimated == FM_NONE;
}

/* Without a steep crossing, h can be too high only if it is so at a goal. */
gboolean
fm_heuristic_is_consistent (const FmHeuristic *self)
{
  return self->steep_edge == FM_NONE && fm_heuristic_is_admissible (self);
}
