/* Takes the first short cut that is worthwhile, and otherwise searches the puzzle as written. Only
 * that finds the first solution, which a small puzzle is promised, so a short cut's solution stands
 * only once the puzzle has proved large.
 *
 * Each way of solving returns NULL where there is no solution, or the budget has stopped. */

#include "fm-solve.h"

#include "fm-ref-counted.h"
#include "fm-shortest-paths.h"
#include "fm-strategies.h"

/* Stops the budget once it has seen more than @max_states, unless that is 0. */
static FmPath *
find_first (FmQuery *query, guint max_states, FmBudget *budget)
{
  g_autoptr (FmSpace) space =
      fm_strategies_new_space (query, FM_STEPS_VALID, max_states > 0, budget);

  return fm_shortest_paths_solve (space, max_states);
}

/* Whether a search of at most @max_states settles it, with @path or without. */
static gboolean
probe (FmQuery *query, guint max_states, FmBudget *budget, FmPath **path)
{
  *path = find_first (query, max_states, budget);
  if (budget->stop == FM_STOP_NONE || budget->stop == FM_STOP_CANCELLED)
    return TRUE;
  fm_budget_resume (budget);
  return FALSE;
}

static FmPath *
prefer_first (FmQuery *query, FmAttempt attempt, FmBudget *budget)
{
  g_autoptr (FmPath) found = attempt.path;
  FmPath *first = NULL;

  if (found != NULL && !attempt.is_large && budget->n_states <= FM_ORDERED_STATES
      && probe (query, FM_ORDERED_STATES, budget, &first))
    return first;
  return g_steal_pointer (&found);
}

static FmPath *
solve (FmQuery *query, FmBudget *budget)
{
  for (const FmStrategy *strategy = fm_strategies; strategy->name != NULL; strategy++)
    {
      FmPath *first = NULL;

      if (strategy->solve == NULL || !fm_puzzle_has_traits (query->puzzle, strategy->needs)
          || !strategy->is_worthwhile (query, budget))
        continue;
      if (strategy->n_probed > 0 && probe (query, strategy->n_probed, budget, &first))
        return first;

      const FmAttempt attempt = strategy->solve (query, solve, budget);
      if (attempt.applies)
        return prefer_first (query, attempt, budget);
    }
  return find_first (query, 0, budget);
}

FmResult *
fm_result_new (FmQuery *query, FmOutcome outcome)
{
  FmResult *self = g_atomic_rc_box_new0 (FmResult);

  self->query = fm_query_ref (query);
  self->outcome = outcome;
  return self;
}

FmResult *
fm_solve (FmQuery *query, const FmLimits *limits)
{
  FmResult *self = fm_result_new (query, FM_OUTCOME_UNSOLVABLE);
  FmBudget budget;

  fm_budget_init (&budget, limits);
  self->start_fault = fm_judge_state (query->from);
  if (self->start_fault.kind == FM_FAULT_NONE)
    self->path = solve (query, &budget);
  self->explored = budget.n_states;
  self->work = budget.work;

  if (self->path != NULL)
    self->outcome = FM_OUTCOME_SOLVED;
  else if (budget.stop != FM_STOP_NONE)
    {
      self->outcome = budget.stop == FM_STOP_CANCELLED ? FM_OUTCOME_CANCELLED : FM_OUTCOME_LIMIT;
      fm_budget_set_error (&budget, &self->error);
    }
  return self;
}

static void
clear_result (FmResult *self)
{
  g_clear_error (&self->error);
  g_clear_pointer (&self->path, fm_path_unref);
  fm_query_unref (self->query);
}

FM_DEFINE_REF_COUNTED (FmResult, fm_result, clear_result)
