#include "fm-test-strategies.h"

#include "fm-shortest-paths.h"

const FmStrategy *
fm_test_find_strategy (const char *name)
{
  const FmStrategy *strategy = fm_strategies;

  while (!g_str_equal (strategy->name, name))
    strategy++;
  return strategy;
}

static FmAttempt attempt_by (const FmStrategy *strategy, gboolean is_sparse, FmQuery *query,
                             FmBudget *budget);

static FmPath *
solve_generally (FmQuery *query, FmBudget *budget)
{
  return attempt_by (fm_test_find_strategy ("general"), TRUE, query, budget).path;
}

static FmPath *
solve_by_any (FmQuery *query, FmBudget *budget)
{
  FmAttempt attempt = { 0 };

  for (const FmStrategy *strategy = fm_strategies; !attempt.applies; strategy++)
    attempt = attempt_by (strategy, FALSE, query, budget);
  return attempt.path;
}

static FmAttempt
attempt_by (const FmStrategy *strategy, gboolean is_sparse, FmQuery *query, FmBudget *budget)
{
  if (!fm_puzzle_has_traits (query->puzzle, strategy->needs))
    return (FmAttempt){ 0 };
  if (strategy->solve != NULL)
    return strategy->solve (query, is_sparse ? solve_generally : solve_by_any, budget);

  g_autoptr (FmSpace) space = strategy->new_space (query, FM_STEPS_VALID, is_sparse, budget);
  return (FmAttempt){ .applies = space != NULL,
                      .path = space != NULL ? fm_shortest_paths_solve (space, 0) : NULL };
}

FmResult *
fm_test_solve_by (const FmStrategy *strategy, gboolean is_sparse, FmQuery *query,
                  const FmLimits *limits)
{
  FmBudget budget;

  if (fm_judge_state (query->from).kind != FM_FAULT_NONE)
    return NULL;
  fm_budget_init (&budget, limits);

  const FmAttempt attempt = attempt_by (strategy, is_sparse, query, &budget);
  if (!attempt.applies)
    return NULL;

  FmResult *result =
      fm_result_new (query, budget.stop == FM_STOP_NONE ? FM_OUTCOME_UNSOLVABLE : FM_OUTCOME_LIMIT);
  if (attempt.path != NULL)
    result->outcome = FM_OUTCOME_SOLVED;
  result->path = attempt.path;
  result->explored = budget.n_states;
  result->work = budget.work;
  return result;
}
