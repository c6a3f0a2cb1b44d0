#include "fm-graph.h"

#include "fm-graph-builder.h"
#include "fm-ref-counted.h"
#include "fm-state-table.h"
#include "fm-strategies.h"

static FmGraph *
explore (FmQuery *query, FmStates states, guint max_states, FmBudget *budget)
{
  const gboolean has_invalid = states == FM_STATES_ALL || states == FM_STATES_BLOCKED;
  const gboolean is_optimal = states == FM_STATES_OPTIMAL;
  g_autoptr (FmSpace) space =
      fm_strategies_new_space (query, has_invalid ? FM_STEPS_ALL : FM_STEPS_VALID, FALSE, budget);
  g_auto (FmShortestPaths) search;

  fm_shortest_paths_init (&search, space);
  if (!is_optimal)
    search.max_transitions = budget->room / sizeof (FmEdge);
  if (!fm_shortest_paths_run (&search, is_optimal ? FM_SEARCH_TO_ALL_OPTIMA : FM_SEARCH_EVERYWHERE,
                              is_optimal ? 0 : max_states)
      || !fm_shortest_paths_mark_optimal (&search))
    return NULL;
  return fm_graph_build (&search, states, max_states);
}

FmGraph *
fm_graph_new (FmQuery *query, FmStates states, guint max_states, const FmLimits *limits,
              GError **error)
{
  FmBudget budget;

  if ((states == FM_STATES_ALL || states == FM_STATES_SAFE)
      && !fm_puzzle_has_traits (query->puzzle, FM_TRAIT_MEMORYLESS))
    {
      g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT,
                           "this puzzle's states have a memory, such as a counter or the time, so "
                           "only the reachable and the optimal ones are defined");
      return NULL;
    }

  fm_budget_init (&budget, limits);
  FmGraph *self = explore (query, states, max_states, &budget);
  if (self == NULL)
    fm_budget_set_error (&budget, error);
  return self;
}

FmGraph *
fm_graph_new_around (FmQuery *query, const FmPath *path, guint max_states, const FmLimits *limits,
                     GError **error)
{
  FmBudget budget;

  fm_budget_init (&budget, limits);
  g_autoptr (FmSpace) space = fm_strategies_new_space (query, FM_STEPS_VALID, FALSE, &budget);
  FmGraph *self = fm_graph_build_around (space, path, max_states);
  if (self == NULL)
    fm_budget_set_error (&budget, error);
  return self;
}

static void
copy_vertex (FmGraph *part, const FmGraph *whole, guint index, const guint *numbers)
{
  g_autoptr (FmState) state = fm_graph_dup_state (whole, index);
  FmVertex vertex = whole->vertices[index];
  const FmEdge *edges = &whole->edges[vertex.first_edge];

  vertex.first_edge = part->n_edges;
  for (guint i = 0; i < vertex.n_edges; i++)
    if (numbers[edges[i].to] != FM_NONE)
      {
        FmEdge *edge = &part->edges[part->n_edges++];

        *edge = edges[i];
        edge->from = numbers[index];
        edge->to = numbers[edges[i].to];
      }
  vertex.n_edges = part->n_edges - vertex.first_edge;
  part->vertices[numbers[index]] = vertex;
  fm_state_table_look_up (part->table, state);
  fm_state_table_add_last (part->table);
}

FmGraph *
fm_graph_new_without (const FmGraph *self, const gboolean *is_left_out)
{
  FmGraph *part = g_atomic_rc_box_dup (sizeof *self, (FmGraph *) self);
  g_autofree guint *numbers = g_new (guint, self->n_vertices);
  FmBudget budget;

  fm_budget_init (&budget, &(FmLimits){ .max_memory = G_MAXSIZE });
  fm_query_ref (part->query);
  part->n_vertices = part->n_edges = 0;
  for (guint i = 0; i < self->n_vertices; i++)
    numbers[i] = is_left_out[i] ? FM_NONE : part->n_vertices++;
  part->vertices = g_new (FmVertex, part->n_vertices);
  part->edges = g_new (FmEdge, self->n_edges);
  part->table = fm_state_table_new (self->query->puzzle, &budget);
  for (guint i = 0; i < self->n_vertices; i++)
    if (!is_left_out[i])
      copy_vertex (part, self, i, numbers);
  fm_state_table_seal (part->table);
  return part;
}

static void
clear_graph (FmGraph *self)
{
  fm_state_table_free (self->table);
  g_free (self->vertices);
  g_free (self->edges);
  fm_query_unref (self->query);
}

FM_DEFINE_REF_COUNTED (FmGraph, fm_graph, clear_graph)

FmState *
fm_graph_dup_state (const FmGraph *self, guint vertex)
{
  g_return_val_if_fail (vertex < self->n_vertices, NULL);

  return fm_state_table_dup (self->table, vertex);
}

FmMove *
fm_graph_dup_move (const FmGraph *self, guint edge)
{
  g_return_val_if_fail (edge < self->n_edges, NULL);

  g_autoptr (FmState) from = fm_graph_dup_state (self, self->edges[edge].from);
  g_autoptr (FmState) to = fm_graph_dup_state (self, self->edges[edge].to);
  return fm_judge_find_move (from, to);
}

guint
fm_graph_find_state (const FmGraph *self, const FmState *state)
{
  g_auto (FmStateBuilder) canonical;

  fm_state_builder_init (&canonical, state->puzzle);
  fm_state_builder_borrow (&canonical, state);
  fm_state_builder_sort (&canonical);
  return fm_state_table_find (self->table, &canonical.state);
}

guint
fm_graph_find_edge (const FmGraph *self, guint from, guint to)
{
  if (from >= self->n_vertices)
    return FM_NONE;

  const FmVertex *vertex = &self->vertices[from];
  for (guint i = vertex->first_edge; i < vertex->first_edge + vertex->n_edges; i++)
    if (self->edges[i].to == to)
      return i;
  return FM_NONE;
}
