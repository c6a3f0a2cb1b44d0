#include "fm-explain.h"

#include "fm-cast.h"
#include "fm-english.h"
#include "fm-misplaced.h"
#include "fm-redundant-rules.h"
#include "fm-ref-counted.h"
#include "fm-sentences.h"

#define MAX_STOPPED_STATES 2000

/* Returns whether @vertex is the first of the closest so far. */
static gboolean
rank_vertex (FmExplanation *self, const FmGraph *graph, guint vertex)
{
  if (self->is_solvable && !graph->vertices[vertex].is_goal)
    return FALSE;

  g_autoptr (FmState) state = fm_graph_dup_state (graph, vertex);
  const guint64 misplaced = fm_count_misplaced (self->query, state);
  if (self->n_closest > 0 && misplaced > self->n_misplaced)
    return FALSE;
  if (misplaced < self->n_misplaced)
    {
      g_ptr_array_set_size (self->closest, 0);
      self->n_closest = 0;
    }
  self->n_misplaced = misplaced;
  if (self->n_closest++ < FM_MAX_CLOSEST)
    g_ptr_array_add (self->closest, g_steal_pointer (&state));
  return self->n_closest == 1;
}

/* The vertices on a shortest way to @end, by depth. Edges are in breadth-first order, so one pass
 * backwards meets each step in turn. */
static guint *
trace_back (const FmGraph *graph, guint end)
{
  guint depth = graph->vertices[end].depth;
  guint *way = g_new0 (guint, depth + 1);

  way[depth] = end;
  for (guint i = graph->n_edges; i-- > 0 && depth > 0;)
    {
      const FmEdge *edge = &graph->edges[i];

      if (edge->to == way[depth] && edge->rule == FM_NONE
          && graph->vertices[edge->from].depth == depth - 1)
        way[--depth] = edge->from;
    }
  return way;
}

static void
find_approach (FmExplanation *self, const FmGraph *graph, guint end, FmBudget *budget)
{
  g_autofree guint *way = trace_back (graph, end);

  self->approach = fm_path_new (graph->query->from);
  for (guint step = 0; step < graph->vertices[end].depth && fm_path_pay (self->approach, budget);
       step++)
    {
      g_autoptr (FmState) next = fm_graph_dup_state (graph, way[step + 1]);

      fm_path_append_move_to (self->approach, next);
    }
}

static gboolean
find_closest (FmExplanation *self, const FmGraph *graph, const FmLimits *limits, GError **error)
{
  guint first = 0;
  FmBudget budget;

  fm_budget_init (&budget, limits);
  budget.n_states = self->n_reachable;
  for (guint vertex = 0; vertex < self->n_reachable && fm_budget_poll (&budget); vertex++)
    if (rank_vertex (self, graph, vertex))
      first = vertex;
  if (self->n_reachable > 0)
    find_approach (self, graph, first, &budget);
  return budget.stop == FM_STOP_NONE || fm_budget_set_error (&budget, error);
}

static void
note_stop (FmExplanation *self, FmFault fault)
{
  if (fault.kind == FM_FAULT_DEADLINE)
    self->misses_deadline = TRUE;
  else if (fault.kind == FM_FAULT_COUNTER)
    *(fault.value < 0 ? &self->run_out : &self->overflow) |= FM_MARK_COUNTER (fault.counter);
}

/* Such crossings are no transitions, so the graph does not show them. It looks at the states that
 * are farthest from the start, where time and supplies are shortest. */
static gboolean
find_stops (FmExplanation *self, const FmGraph *graph, const FmLimits *limits, GError **error)
{
  const FmPuzzle *puzzle = self->query->puzzle;

  if (self->is_solvable || (puzzle->deadline == FM_NO_LIMIT && puzzle->n_counters == 0))
    return TRUE;
  for (guint vertex = self->n_reachable - MIN (self->n_reachable, MAX_STOPPED_STATES);
       vertex < self->n_reachable; vertex++)
    {
      g_autoptr (FmState) state = fm_graph_dup_state (graph, vertex);
      g_autoptr (GPtrArray) moves = fm_judge_list_moves (state, limits, error);

      if (moves == NULL)
        return FALSE;
      for (guint i = 0; i < moves->len; i++)
        note_stop (self, fm_judge_move (state, moves->pdata[i]));
    }
  return TRUE;
}

static FmExplanation *
begin (const FmGraph *graph)
{
  FmExplanation *self = g_atomic_rc_box_new0 (FmExplanation);

  self->query = fm_query_ref (graph->query);
  self->start_fault = fm_judge_state (graph->query->from);
  self->weighing = fm_weigh (graph->query->puzzle);
  self->closest = g_ptr_array_new_with_free_func ((GDestroyNotify) fm_state_unref);
  self->n_blocked = g_new0 (guint, graph->query->puzzle->n_rules + 1);
  self->is_redundant = g_new0 (gboolean, graph->query->puzzle->n_rules + 1);
  for (guint i = 0; i < graph->n_vertices && graph->vertices[i].depth != FM_NONE; i++)
    {
      self->n_reachable++;
      self->is_solvable = self->is_solvable || graph->vertices[i].is_goal;
    }
  for (guint i = 0; i < graph->n_edges; i++)
    if (graph->edges[i].rule != FM_NONE)
      self->n_blocked[graph->edges[i].rule]++;
  return self;
}

FmExplanation *
fm_explain (FmQuery *query, const FmLimits *limits, GError **error)
{
  g_autoptr (FmGraph) graph = fm_graph_new (query, FM_STATES_BLOCKED, 0, limits, error);

  if (graph == NULL)
    return NULL;

  g_autoptr (FmExplanation) self = begin (graph);
  const FmLimits beside_graph = fm_limits_for_step (limits, graph->size);
  if (!fm_find_redundant_rules (graph, self->is_redundant, &beside_graph, error)
      || !find_stops (self, graph, &beside_graph, error)
      || !find_closest (self, graph, &beside_graph, error))
    return NULL;
  return g_steal_pointer (&self);
}

static void
clear (FmExplanation *self)
{
  fm_query_unref (self->query);
  g_ptr_array_unref (self->closest);
  g_clear_pointer (&self->approach, fm_path_unref);
  g_free (self->n_blocked);
  g_free (self->is_redundant);
}

FM_DEFINE_REF_COUNTED (FmExplanation, fm_explanation, clear)

static char *
say_shortfall (const FmExplanation *self)
{
  if (self->n_misplaced == 0)
    return g_strdup ("Everybody can get to the goal, but not with all else as the goal asks.");

  g_autofree char *verb = fm_english_conjugate ("have", self->n_misplaced != 1);
  return g_strdup_printf (
      "At best, %" G_GUINT64_FORMAT " of the %" G_GUINT64_FORMAT " still %s to cross.",
      self->n_misplaced, fm_cast_count_all (self->query->puzzle, FM_EVERYONE), verb);
}

static char *
say_reach (const FmExplanation *self)
{
  if (self->start_fault.kind != FM_FAULT_NONE)
    {
      g_autofree char *fault = fm_say_fault (self->query->from, NULL, &self->start_fault);

      return g_strconcat ("It goes wrong before the first crossing. ", fault, NULL);
    }
  if (self->n_reachable == 1)
    return g_strdup (self->is_solvable ? "The start is a goal, and no crossing can be made."
                                       : "No crossing can be made from the start.");
  if (self->is_solvable)
    return g_strdup_printf ("%u states can be reached, a goal among them.", self->n_reachable);

  g_autofree char *shortfall = say_shortfall (self);
  return g_strdup_printf ("%u states can be reached, and none is a goal. %s", self->n_reachable,
                          shortfall);
}

/* NULL if nothing stops a crossing. */
static char *
say_stops (const FmExplanation *self)
{
  const FmPuzzle *puzzle = self->query->puzzle;
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  GPtrArray *stops = fm_phrases_new_list (phrases);

  if (self->misses_deadline)
    fm_phrases_add (stops, "miss the deadline");
  for (guint i = 0; i < puzzle->n_counters; i++)
    {
      const FmCounter *counter = &puzzle->counters[i];

      if ((self->run_out & FM_MARK_COUNTER (i)) != 0)
        fm_phrases_add (stops, fm_phrases_printf (phrases, "run out of “%s”", counter->name));
      if ((self->overflow & FM_MARK_COUNTER (i)) != 0)
        fm_phrases_add (
            stops, fm_phrases_printf (phrases, "take “%s” past %u", counter->name, counter->max));
    }
  return stops->len > 0
             ? g_strdup_printf ("Some crossings would %s.", fm_phrases_join (phrases, stops, "or"))
             : NULL;
}

char *
fm_explanation_say (const FmExplanation *self)
{
  const gboolean is_stuck = !self->is_solvable && self->start_fault.kind == FM_FAULT_NONE;
  g_autofree char *reach = say_reach (self);
  g_autofree char *stops = say_stops (self);
  g_autofree char *weight =
      is_stuck ? fm_weighing_say (&self->weighing, self->query->puzzle) : NULL;

  return stops != NULL ? g_strjoin (" ", reach, stops, weight, NULL)
                       : g_strjoin (" ", reach, weight, NULL);
}

char *
fm_explanation_say_rule (const FmExplanation *self, guint rule)
{
  const guint n_blocked = self->n_blocked[rule];

  if (self->query->puzzle->rules[rule].is_disabled)
    return g_strdup ("Switched off.");
  if (self->start_fault.kind == FM_FAULT_RULE && self->start_fault.rule == rule)
    return g_strdup ("The start breaks it.");
  if (self->start_fault.kind != FM_FAULT_NONE)
    return NULL;
  if (self->is_redundant[rule])
    return g_strdup (n_blocked > 0
                         ? "Changes nothing that is reachable: other rules block all that it does."
                         : "Changes nothing that is reachable.");
  if (n_blocked == 0)
    return g_strdup ("Rules out some crews, where others can make the same transition.");
  return g_strdup_printf ("Blocks %u way%s out.", n_blocked, fm_english_s (n_blocked));
}

const char *
fm_explanation_say_sharing (const FmExplanation *self)
{
  guint n_blocking = 0;

  for (guint rule = 0; rule < self->query->puzzle->n_rules; rule++)
    n_blocking += self->n_blocked[rule] > 0;
  return n_blocking > 1 ? "A way out that breaks several rules is counted under only one." : NULL;
}
