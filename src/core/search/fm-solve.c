/* Only a flood of the puzzle as written finds the first solution, which a small puzzle is promised.
 * So that is tried first, and where a short cut exists, given up once the puzzle proves large. */

#include "fm-solve.h"

#include "fm-bitmap.h"
#include "fm-flood.h"
#include "fm-symmetry.h"

static FmPath *
solve_by_flood (FmQuery *query, FmStrategies strategies, guint64 max_states, FmBudget *budget)
{
  g_autoptr (FmSpace) space = fm_space_new (query, FM_STEPS_VALID, strategies, budget);
  g_auto (FmFlood) flood;

  fm_flood_init (&flood, space);
  if (!fm_flood_run (&flood, FM_FLOOD_TO_A_GOAL, max_states) || flood.goal == FM_NONE)
    return NULL;
  return fm_flood_dup_solution (&flood);
}

/* NULL if there is no solution, or the budget has stopped. */
static FmPath *
solve (FmQuery *query, FmStrategies strategies, FmBudget *budget)
{
  g_autoptr (FmSymmetry) symmetry =
      (strategies & FM_STRATEGY_SYMMETRY) != 0 ? fm_symmetry_new (query) : NULL;
  g_autoptr (FmBitmap) bitmap = symmetry == NULL ? fm_bitmap_new (query, strategies, budget) : NULL;

  if (symmetry == NULL && bitmap == NULL)
    return solve_by_flood (query, strategies, 0, budget);

  if ((strategies & FM_STRATEGY_EAGER) == 0)
    {
      /* So few states are too thinly spread for an array. */
      FmPath *first =
          solve_by_flood (query, strategies & ~FM_STRATEGY_RANKED, FM_ORDERED_STATES, budget);

      if (budget->stop == FM_STOP_NONE)
        return first;
      fm_budget_resume (budget);
    }
  if (bitmap != NULL)
    return fm_bitmap_solve (bitmap);

  g_autoptr (FmPath) merged =
      solve (fm_symmetry_get_query (symmetry), strategies & ~FM_STRATEGY_SYMMETRY, budget);
  return merged != NULL ? fm_symmetry_lift (symmetry, merged, budget) : NULL;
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
fm_solve_with (FmQuery *query, FmStrategies strategies, const FmLimits *limits)
{
  FmResult *self = fm_result_new (query, FM_OUTCOME_UNSOLVABLE);
  FmBudget budget;

  fm_budget_init (&budget, limits);
  self->start_fault = fm_judge_state (query->from);
  if (self->start_fault.kind == FM_FAULT_NONE)
    self->path = solve (query, strategies, &budget);
  self->explored = budget.n_states;

  if (self->path != NULL)
    self->outcome = FM_OUTCOME_SOLVED;
  else if (budget.stop != FM_STOP_NONE)
    {
      self->outcome = budget.stop == FM_STOP_CANCELLED ? FM_OUTCOME_CANCELLED : FM_OUTCOME_LIMIT;
      fm_budget_set_error (&budget, &self->error);
    }
  return self;
}

FmResult *
fm_solve (FmQuery *query, const FmLimits *limits)
{
  return fm_solve_with (query, FM_STRATEGY_ALL, limits);
}

FmResult *
fm_result_ref (FmResult *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_result (gpointer data)
{
  FmResult *self = data;

  g_clear_error (&self->error);
  g_clear_pointer (&self->path, fm_path_unref);
  fm_query_unref (self->query);
}

void
fm_result_unref (FmResult *self)
{
  g_atomic_rc_box_release_full (self, clear_result);
}
