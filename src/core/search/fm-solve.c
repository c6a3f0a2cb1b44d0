#include "fm-solve.h"

#include "fm-flood.h"

FmResult *
fm_solve_with (FmQuery *query, FmStrategies strategies, const FmLimits *limits)
{
  FmResult *self = g_atomic_rc_box_new0 (FmResult);
  FmBudget budget;

  fm_budget_init (&budget, limits);
  g_autoptr (FmSpace) space = fm_space_new (query, FM_STEPS_VALID, strategies, &budget);
  g_auto (FmFlood) flood;

  fm_flood_init (&flood, space);
  if (fm_flood_run (&flood, FM_FLOOD_TO_A_GOAL, 0) && flood.goal != FM_NONE)
    self->path = fm_flood_dup_solution (&flood);
  self->query = fm_query_ref (query);
  self->start_fault = fm_judge_state (query->from);
  self->explored = budget.n_states;
  if (budget.stop == FM_STOP_NONE)
    self->outcome = self->path != NULL ? FM_OUTCOME_SOLVED : FM_OUTCOME_UNSOLVABLE;
  else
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
