/* Takes the first short cut that is worthwhile, and otherwise floods the puzzle as written, while
 * the guide races them both. A short cut does not find the first solution, which a small puzzle is
 * promised, so until the puzzle has proved large its solution only tells the guide what to aim for.
 *
 * Each way of solving returns NULL where there is no solution, or the budget has stopped. */

#include "fm-solve.h"

#include "fm-guide.h"
#include "fm-ref-counted.h"
#include "fm-shortest-paths.h"
#include "fm-strategies.h"

static FmPath *solve_smaller (FmQuery *query, FmBudget *budget);

/* Stops the budget once it has seen more than @max_states, unless that is 0. */
static FmPath *
flood (FmQuery *query, gboolean is_sparse, guint max_states, FmBudget *budget)
{
  g_autoptr (FmSpace) space = fm_strategies_new_space (query, FM_STEPS_VALID, is_sparse, budget);

  return fm_shortest_paths_solve (space, max_states);
}

static FmAttempt
try_short_cut (const FmStrategy *strategy, FmQuery *query, FmBudget *budget)
{
  if (strategy->solve == NULL || !fm_puzzle_has_traits (query->puzzle, strategy->needs)
      || !strategy->is_worthwhile (query, budget))
    return (FmAttempt){ .applies = FALSE };
  if (strategy->n_probed > 0)
    {
      FmPath *first = flood (query, TRUE, strategy->n_probed, budget);

      if (budget->stop == FM_STOP_NONE || budget->stop == FM_STOP_CANCELLED
          || budget->stop == FM_STOP_OVERTAKEN)
        return (FmAttempt){ TRUE, first, TRUE };
      fm_budget_resume (budget);
    }
  return strategy->solve (query, solve_smaller, budget);
}

static FmPath *
solve (FmQuery *query, gboolean wants_first, FmBudget *budget)
{
  g_autoptr (FmGuide) guide = fm_guide_new (query, wants_first, budget);
  FmAttempt attempt = { .applies = FALSE };

  for (guint i = 0; fm_strategies[i].name != NULL && !attempt.applies; i++)
    attempt = try_short_cut (&fm_strategies[i], query, budget);

  g_autoptr (FmPath) path = attempt.path;
  if (path != NULL && (attempt.stands || !wants_first || budget->n_states > FM_ORDERED_STATES))
    return g_steal_pointer (&path);
  if (path != NULL)
    fm_guide_offer (guide, path);

  FmPath *first = path != NULL || !attempt.applies ? flood (query, path != NULL, 0, budget) : NULL;
  return first != NULL || budget->stop == FM_STOP_NONE ? first : fm_guide_finish (guide);
}

static FmPath *
solve_smaller (FmQuery *query, FmBudget *budget)
{
  return solve (query, FALSE, budget);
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
    self->path = solve (query, TRUE, &budget);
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
