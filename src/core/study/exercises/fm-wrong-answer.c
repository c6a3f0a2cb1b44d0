/* It follows a best solution, makes one wrong crossing, and takes the shortest way from there. If
 * that crossing ends in an unsafe state, the next must lead back among the reachable ones. */

#include "fm-wrong-answer.h"

#define MAX_TRIED_STEPS 12 /* in the middle of the solution */
#define MAX_TRIED_MOVES 40 /* at each */

typedef struct
{
  const FmGraph *graph;
  const FmLimits *limits;
  FmPath *solution;
  FmWrongAnswer *best;
  guint64 demerit; /* of that */
} Search;

void
fm_wrong_answer_free (FmWrongAnswer *self)
{
  g_clear_pointer (&self->path, fm_path_unref);
  g_clear_pointer (&self->solution, fm_path_unref);
  g_free (self);
}

/* With @is_best it keeps to the best solutions; otherwise to the fewest crossings. */
static void
go_to_goal (FmPath *path, const FmGraph *graph, guint vertex, gboolean is_best)
{
  for (guint i = 0; i < graph->vertices[vertex].n_edges;)
    {
      const FmEdge *edge = &graph->edges[graph->vertices[vertex].first_edge + i++];

      if (is_best ? !edge->is_optimal
                  : graph->vertices[edge->to].remaining >= graph->vertices[vertex].remaining)
        continue;

      g_autoptr (FmState) next = fm_graph_dup_state (graph, edge->to);
      fm_path_append_move_to (path, next);
      vertex = edge->to;
      i = 0;
    }
}

/* @onward is the crossing after the wrong @move, or NULL. */
static void
consider (Search *self, guint step, FmMove *move, FmMove *onward, FmFault fault)
{
  const guint length = fm_path_get_length (self->solution);
  g_autoptr (FmPath) path = fm_path_new_prefix (self->solution, step);

  fm_path_append (path, move);
  if (onward != NULL)
    fm_path_append (path, onward);

  g_autoptr (FmState) state = fm_path_dup_state (path, fm_path_get_length (path));
  const guint vertex = fm_graph_find_state (self->graph, state);
  if (vertex == FM_NONE || self->graph->vertices[vertex].remaining == FM_NONE)
    return;

  const guint64 total = fm_path_get_length (path) + self->graph->vertices[vertex].remaining;
  const guint64 demerit = (guint64) (fault.kind == FM_FAULT_NONE) << 49
                          | (guint64) (step == 0) << 48 | total << 24
                          | ABS ((int) (2 * step) - (int) length);
  if (demerit >= self->demerit)
    return;
  go_to_goal (path, self->graph, vertex, FALSE);
  g_clear_pointer (&self->best->path, fm_path_unref);
  *self->best = (FmWrongAnswer){ g_steal_pointer (&path), step + 1, fault, NULL };
  self->demerit = demerit;
}

static gboolean
is_optimal (const FmGraph *graph, const FmState *from, const FmState *to)
{
  const guint edge = fm_graph_find_edge (graph, fm_graph_find_state (graph, from),
                                         fm_graph_find_state (graph, to));

  return edge != FM_NONE && graph->edges[edge].is_optimal;
}

static void
try_move (Search *self, guint step, FmState *state, FmMove *move)
{
  const FmFault fault = fm_judge_move (state, move);

  if (fault.kind != FM_FAULT_NONE && fault.kind != FM_FAULT_RULE)
    return;

  g_autoptr (FmState) next = fm_state_apply (state, move);
  if (fault.kind == FM_FAULT_NONE && is_optimal (self->graph, state, next))
    return;
  consider (self, step, move, NULL, fault);

  g_autoptr (GPtrArray) moves =
      fault.kind == FM_FAULT_RULE ? fm_judge_list_moves (next, self->limits, NULL) : NULL;
  for (guint i = 0; moves != NULL && i < MIN (moves->len, MAX_TRIED_MOVES); i++)
    if (fm_judge_move (next, moves->pdata[i]).kind == FM_FAULT_NONE)
      consider (self, step, move, moves->pdata[i], fault);
}

FmWrongAnswer *
fm_wrong_answer_new (const FmGraph *graph, const FmLimits *limits, GError **error)
{
  g_autoptr (FmPath) solution = fm_path_new (graph->query->from);
  g_autoptr (FmWrongAnswer) best = g_new0 (FmWrongAnswer, 1);
  Search search = { graph, limits, solution, best, G_MAXUINT64 };

  if (graph->n_vertices > 0)
    go_to_goal (solution, graph, 0, TRUE);

  const guint length = fm_path_get_length (solution);
  const guint first = (MAX (length, MAX_TRIED_STEPS) - MAX_TRIED_STEPS) / 2;
  for (guint step = first; step < MIN (length, first + MAX_TRIED_STEPS); step++)
    {
      g_autoptr (FmState) state = fm_path_dup_state (solution, step);
      g_autoptr (GPtrArray) moves = fm_judge_list_moves (state, limits, error);

      if (moves == NULL)
        return NULL;
      for (guint i = 0; i < MIN (moves->len, MAX_TRIED_MOVES); i++)
        try_move (&search, step, state, moves->pdata[i]);
    }
  best->solution = g_steal_pointer (&solution);
  if (best->path != NULL)
    return g_steal_pointer (&best);
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "there is no answer to spoil, since %s",
               length == 0 ? "no crossings solve the puzzle"
                           : "no wrong crossing leads to the goal");
  return NULL;
}
