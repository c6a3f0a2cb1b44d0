/* Chooses among the strategies. Only a flood of the puzzle as written finds the first solution,
 * which a small puzzle is promised, so a short cut's solution stands only once the puzzle has
 * proved large.
 *
 * Each way of solving returns NULL where there is no solution, or the budget has stopped. */

#include "fm-solve.h"

#include "fm-all-states.h"
#include "fm-bitmap.h"
#include "fm-shortest-paths.h"
#include "fm-symmetry.h"

/* With so few states, a short cut costs more to prepare than it could save. */
#define TINY 5000

static FmPath *
solve_by_flood (FmQuery *query, FmStrategies strategies, guint64 max_states, FmBudget *budget)
{
  g_autoptr (FmSpace) space = fm_space_new (query, FM_STEPS_VALID, strategies, budget);
  g_auto (FmShortestPaths) flood;

  fm_shortest_paths_init (&flood, space);
  if (!fm_shortest_paths_run (&flood, FM_SEARCH_TO_A_GOAL, max_states) || flood.goal == FM_NONE)
    return NULL;
  return fm_shortest_paths_dup_solution (&flood);
}

/* Stops the budget once it has seen more than @max_states. */
static FmPath *
find_first (FmQuery *query, FmStrategies strategies, guint max_states, FmBudget *budget)
{
  /* So few states of a large space are too thinly spread for an array. */
  return solve_by_flood (query, strategies & ~FM_STRATEGY_RANKED, max_states, budget);
}

/* The first solution if the puzzle turns out to be small, and otherwise the one @found. */
static FmPath *
prefer_first (FmQuery *query, FmPath *found, FmStrategies strategies, FmBudget *budget)
{
  FmPath *first = find_first (query, strategies, FM_ORDERED_STATES, budget);

  return first != NULL || budget->stop == FM_STOP_CANCELLED ? first : fm_path_ref (found);
}

static FmPath *
solve_as_written (FmQuery *query, FmStrategies strategies, FmBudget *budget)
{
  g_autoptr (FmBitmap) bitmap = fm_bitmap_new (query, strategies, budget);

  if (bitmap == NULL)
    return solve_by_flood (query, strategies, 0, budget);
  if ((strategies & FM_STRATEGY_EAGER) != 0)
    return fm_bitmap_solve (bitmap);

  /* A space that is all but empty is not worth the passes over its bitmap. */
  FmPath *first = find_first (query, strategies, TINY, budget);
  if (budget->stop == FM_STOP_NONE)
    return first;
  fm_budget_resume (budget);

  g_autoptr (FmPath) found = fm_bitmap_solve (bitmap);
  g_clear_pointer (&bitmap, fm_bitmap_free);
  if (found == NULL || budget->n_states > FM_ORDERED_STATES)
    return g_steal_pointer (&found);
  return prefer_first (query, found, strategies, budget);
}

static FmPath *
solve_merged (FmQuery *query, const FmSymmetry *symmetry, FmStrategies strategies, FmBudget *budget)
{
  g_autoptr (FmPath) merged =
      solve_as_written (fm_symmetry_get_query (symmetry), strategies, budget);
  g_autoptr (FmPath) found = merged != NULL ? fm_symmetry_lift (symmetry, merged, budget) : NULL;

  if (found == NULL || (strategies & FM_STRATEGY_EAGER) != 0 || budget->n_states > FM_ORDERED_STATES
      || fm_symmetry_proves_more_than (symmetry, found, FM_ORDERED_STATES))
    return g_steal_pointer (&found);
  return prefer_first (query, found, strategies, budget);
}

static gboolean
is_tiny (const FmPuzzle *puzzle)
{
  return fm_puzzle_has_traits (puzzle, FM_TRAIT_MEMORYLESS)
         && fm_all_states_count (puzzle, TINY) <= TINY;
}

static FmPath *
solve (FmQuery *query, FmStrategies strategies, FmBudget *budget)
{
  const gboolean may_merge = (strategies & FM_STRATEGY_SYMMETRY) != 0
                             && ((strategies & FM_STRATEGY_EAGER) != 0 || !is_tiny (query->puzzle));
  g_autoptr (FmSymmetry) symmetry = may_merge ? fm_symmetry_new (query) : NULL;

  return symmetry != NULL ? solve_merged (query, symmetry, strategies, budget)
                          : solve_as_written (query, strategies, budget);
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
