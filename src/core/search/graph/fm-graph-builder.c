/* First the vertices are chosen, the reachable ones breadth-first; then each is expanded for its
 * edges to the others; then the distances are measured on those edges. */

#include "fm-graph-builder.h"

#include "fm-all-states.h"
#include "fm-state-table.h"

typedef struct
{
  FmSpace *space;
  const FmShortestPaths *search; /* NULL for a neighbourhood */
  FmStates states;
  guint max_states;
  FmArray chosen;    /* each vertex's state */
  FmArray vertex_of; /* each state's vertex plus 1, or 0 */
  guint n_reachable;
  guint n_on_path; /* the first vertices of a neighbourhood */
  FmArray vertices;
  FmArray edges;
  gint64 best_score;
} Builder;

static Builder
builder_new (FmSpace *space, const FmShortestPaths *search, FmStates states, guint max_states)
{
  return (Builder){
    .space = space,
    .search = search,
    .states = states,
    .max_states = max_states > 0 ? max_states : G_MAXINT32,
    .chosen = FM_ARRAY (guint32, space->budget),
    .vertex_of = FM_ARRAY (guint32, space->budget),
    .vertices = FM_ARRAY (FmVertex, space->budget),
    .edges = FM_ARRAY (FmEdge, space->budget),
  };
}

static void
builder_clear (Builder *self)
{
  fm_array_clear (&self->chosen);
  fm_array_clear (&self->vertex_of);
  fm_array_clear (&self->vertices);
  fm_array_clear (&self->edges);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Builder, builder_clear)

static guint
get_vertex (const Builder *self, guint32 state)
{
  return state < self->vertex_of.len ? fm_array_at (&self->vertex_of, guint32, state) - 1 : FM_NONE;
}

static gboolean
stop_at (Builder *self, guint64 n_states)
{
  self->space->budget->n_states = n_states;
  return fm_budget_stop (self->space->budget, FM_STOP_STATES);
}

/* A neighbourhood just stops growing when it is full; any other graph fails. */
static gboolean
choose (Builder *self, guint32 state)
{
  if (state == FM_NONE || !fm_array_cover (&self->vertex_of, self->space->size))
    return FALSE;
  if (get_vertex (self, state) != FM_NONE)
    return TRUE;
  if (self->chosen.len == self->max_states)
    return self->search == NULL || stop_at (self, self->chosen.len + 1);
  fm_array_at (&self->vertex_of, guint32, state) = self->chosen.len + 1;
  return fm_array_append (&self->chosen, guint32, state);
}

static gboolean
is_optimal_step (const Builder *self, guint vertex, const FmStep *step)
{
  if (self->search == NULL)
    return vertex + 1 < self->n_on_path && get_vertex (self, step->state) == vertex + 1;
  return fm_shortest_paths_is_optimal_step (self->search,
                                            fm_array_at (&self->chosen, guint32, vertex), step);
}

static gboolean
wants_step (const Builder *self, guint vertex, const FmStep *step)
{
  return self->states != FM_STATES_OPTIMAL || is_optimal_step (self, vertex, step);
}

static gboolean
choose_successors (Builder *self, guint vertex, FmSteps steps)
{
  FmSpace *space = self->space;

  if (!space->class->expand (space, fm_array_at (&self->chosen, guint32, vertex), steps))
    return FALSE;
  for (gsize i = 0; i < space->steps.len; i++)
    if (wants_step (self, vertex, fm_space_get_step (space, i))
        && !choose (self, fm_space_get_step (space, i)->state))
      return FALSE;
  return TRUE;
}

static gboolean
choose_reachable (Builder *self)
{
  for (guint i = 0; i < self->chosen.len; i++)
    {
      if (self->search == NULL && self->chosen.len == self->max_states)
        break;
      if (!choose_successors (self, i, FM_STEPS_VALID))
        return FALSE;
    }
  self->n_reachable = self->chosen.len;
  return TRUE;
}

static gboolean
choose_possible (Builder *self)
{
  FmSpace *space = self->space;
  g_auto (FmArray) possible = FM_ARRAY (guint32, space->budget);

  /* The safe states may be few among very many, which all have to be listed. */
  const guint32 most = self->states == FM_STATES_ALL ? self->max_states : 100 * FM_ORDERED_STATES;
  const guint64 count = fm_all_states_count (space->query->puzzle, most);
  if (count > most)
    return stop_at (self, count);
  if (!fm_all_states_list (space, &possible))
    return FALSE;

  for (gsize i = 0; i < possible.len; i++)
    {
      const guint32 state = fm_array_at (&possible, guint32, i);

      if ((self->states == FM_STATES_ALL || space->class->get_rule (space, state) == FM_NONE)
          && !choose (self, state))
        return FALSE;
    }
  return TRUE;
}

static gboolean
choose_unreachable (Builder *self)
{
  if (self->states == FM_STATES_ALL || self->states == FM_STATES_SAFE)
    return choose_possible (self);
  for (guint i = 0; self->states == FM_STATES_BLOCKED && i < self->n_reachable; i++)
    if (!choose_successors (self, i, FM_STEPS_ALL))
      return FALSE;
  return TRUE;
}

static gboolean
add_edges (Builder *self, guint vertex)
{
  FmSpace *space = self->space;
  const gboolean all = self->states == FM_STATES_ALL || self->states == FM_STATES_BLOCKED;

  if (self->states == FM_STATES_BLOCKED && vertex >= self->n_reachable)
    return TRUE;
  if (!space->class->expand (space, fm_array_at (&self->chosen, guint32, vertex),
                             all ? FM_STEPS_ALL : FM_STEPS_VALID)
      || !fm_array_reserve (&self->edges, space->steps.len))
    return FALSE;

  for (gsize i = 0; i < space->steps.len; i++)
    {
      const FmStep *step = fm_space_get_step (space, i);
      const guint to = get_vertex (self, step->state);

      if (to != FM_NONE && wants_step (self, vertex, step))
        fm_array_at (&self->edges, FmEdge, self->edges.len++) =
            (FmEdge){ vertex, to, step->time, step->rule, is_optimal_step (self, vertex, step) };
    }
  return self->edges.len < G_MAXINT32 || stop_at (self, self->chosen.len);
}

static gboolean
add_vertex (Builder *self, guint index, FmStateTable *table)
{
  FmSpace *space = self->space;
  const guint32 state = fm_array_at (&self->chosen, guint32, index);
  FmVertex vertex = {
    .first_edge = self->edges.len,
    .depth = FM_NONE,
    .remaining = FM_NONE,
    .rule = space->class->get_rule (space, state),
    .is_goal = space->class->is_goal (space, state) != FALSE,
    .is_optimal = self->search != NULL ? fm_shortest_paths_is_optimal (self->search, state) != FALSE
                                       : index < self->n_on_path,
  };

  if (!add_edges (self, index))
    return FALSE;
  vertex.n_edges = self->edges.len - vertex.first_edge;

  const FmState *whole = space->class->peek (space, state);
  vertex.is_best = vertex.is_goal && fm_state_get_score (whole) >= self->best_score;
  fm_state_table_look_up (table, whole);
  return fm_state_table_add_last (table) != FM_NONE
         && fm_array_append (&self->vertices, FmVertex, vertex);
}

static void
measure_depths (FmGraph *graph, guint *queue, FmBudget *budget)
{
  guint n_queued = 1;

  queue[0] = 0;
  graph->vertices[0].depth = 0;
  for (guint head = 0; head < n_queued && fm_budget_spend (budget, 32); head++)
    {
      const FmVertex *from = &graph->vertices[queue[head]];

      for (guint i = from->first_edge; i < from->first_edge + from->n_edges; i++)
        {
          const FmEdge *edge = &graph->edges[i];

          if (edge->rule != FM_NONE || graph->vertices[edge->to].depth != FM_NONE)
            continue;
          graph->vertices[edge->to].depth = from->depth + 1;
          queue[n_queued++] = edge->to;
        }
    }
}

/* @last_in and @earlier_in link each vertex's valid edges in, by their index plus 1. */
static void
measure_remaining (FmGraph *graph, guint *queue, guint *last_in, guint *earlier_in,
                   FmBudget *budget)
{
  guint n_queued = 0;

  for (guint i = 0; i < graph->n_edges && fm_budget_spend (budget, 1); i++)
    if (graph->edges[i].rule == FM_NONE)
      {
        earlier_in[i] = last_in[graph->edges[i].to];
        last_in[graph->edges[i].to] = i + 1;
      }
  for (guint i = 0; i < graph->n_vertices; i++)
    if (graph->vertices[i].is_best && graph->vertices[i].rule == FM_NONE)
      {
        graph->vertices[i].remaining = 0;
        queue[n_queued++] = i;
      }

  for (guint head = 0; head < n_queued && fm_budget_spend (budget, 32); head++)
    for (guint in = last_in[queue[head]]; in != 0; in = earlier_in[in - 1])
      {
        const guint from = graph->edges[in - 1].from;

        if (graph->vertices[from].remaining != FM_NONE)
          continue;
        graph->vertices[from].remaining = graph->vertices[queue[head]].remaining + 1;
        queue[n_queued++] = from;
      }
}

static gboolean
measure (const Builder *self, FmGraph *graph)
{
  g_auto (FmArray) room = FM_ARRAY (guint, self->space->budget);
  const guint start = fm_graph_find_state (graph, graph->query->from);

  if (graph->n_vertices == 0)
    return TRUE;
  if (!fm_array_cover (&room, 2 * (gsize) graph->n_vertices + graph->n_edges))
    return FALSE;

  guint *queue = room.data;
  guint *last_in = queue + graph->n_vertices;
  if (start != FM_NONE)
    graph->vertices[start].is_start = TRUE;
  if (self->n_reachable > 0)
    measure_depths (graph, queue, self->space->budget);
  measure_remaining (graph, queue, last_in, last_in + graph->n_vertices, self->space->budget);
  return self->space->budget->stop == FM_STOP_NONE;
}

static FmGraph *
finish (Builder *self)
{
  FmQuery *query = self->space->query;
  g_autoptr (FmGraph) graph = g_atomic_rc_box_new0 (FmGraph);

  graph->query = fm_query_ref (query);
  graph->states = self->states;
  graph->is_partial = self->search == NULL;
  graph->table = fm_state_table_new (query->puzzle, self->space->budget);
  if (!choose_reachable (self) || !choose_unreachable (self))
    return NULL;
  for (guint i = 0; i < self->chosen.len; i++)
    if (!add_vertex (self, i, graph->table))
      return NULL;

  graph->size = fm_state_table_seal (graph->table) + fm_array_get_size (&self->vertices)
                + fm_array_get_size (&self->edges);
  graph->n_vertices = self->vertices.len;
  graph->vertices = fm_array_steal (&self->vertices);
  graph->n_edges = self->edges.len;
  graph->edges = fm_array_steal (&self->edges);
  return measure (self, graph) ? g_steal_pointer (&graph) : NULL;
}

FmGraph *
fm_graph_build (const FmShortestPaths *search, FmStates states, guint max_states)
{
  g_auto (Builder) self = builder_new (search->space, search, states, max_states);
  const guint32 needed = states == FM_STATES_OPTIMAL ? search->goal : search->start;

  self.best_score = search->goal != FM_NONE ? search->score : G_MININT64;
  if (needed != FM_NONE && !choose (&self, search->start))
    return NULL;
  return finish (&self);
}

FmGraph *
fm_graph_build_around (FmSpace *space, const FmPath *path, guint max_states)
{
  g_auto (Builder) self = builder_new (space, NULL, FM_STATES_REACHABLE, max_states);
  FmState *start = space->query->from;

  self.best_score = path != NULL ? fm_path_get_score (path) : G_MININT64;
  if (fm_judge_state (start).kind == FM_FAULT_NONE && !choose (&self, fm_space_add (space, start)))
    return NULL;
  for (guint i = 1; path != NULL && i <= fm_path_get_length (path) && i < self.max_states; i++)
    {
      g_autoptr (FmState) state = fm_path_dup_state (path, i);

      if (!choose (&self, fm_space_add (space, state)))
        return NULL;
    }
  self.n_on_path = path != NULL ? self.chosen.len : 0;
  return finish (&self);
}
