#include "fm-symmetry.h"

#include "fm-all-states.h"
#include "fm-merge.h"

/* A solution of the merged puzzle, with the names put back. */
static FmPath *
lift (const FmMerge *merge, const FmPath *path, FmBudget *budget)
{
  g_autoptr (FmPath) lifted = fm_path_new (merge->source->from);

  for (guint i = 0; i < fm_path_get_length (path); i++)
    {
      g_autoptr (FmState) state = fm_path_dup_state (lifted, i);
      g_autoptr (FmMove) move = fm_merge_lift (merge, state, fm_path_get_move (path, i));

      fm_path_append (lifted, move);
      if (!fm_path_pay (lifted, budget) || !fm_budget_poll (budget))
        return NULL;
    }
  return g_steal_pointer (&lifted);
}

/* Whether the states of a merged @path stand for more than @n_states. */
static gboolean
proves_more_than (const FmMerge *merge, const FmPath *path, guint n_states)
{
  guint64 total = 0;

  for (guint i = 0; i < fm_path_get_length (path) && total <= n_states; i++)
    {
      g_autoptr (FmState) state = fm_path_dup_state (path, i);
      g_autoptr (FmState) canonical = fm_state_to_canonical (state);

      total += fm_merge_count_sources (merge, canonical, n_states + 1);
    }
  return total > n_states;
}

gboolean
fm_symmetry_is_worthwhile (FmQuery *query, FmBudget *budget)
{
  return !fm_puzzle_has_traits (query->puzzle, FM_TRAIT_MEMORYLESS)
         || fm_all_states_count (query->puzzle, FM_FEW_STATES) > FM_FEW_STATES;
}

FmAttempt
fm_symmetry_solve (FmQuery *query, FmSolveFunc solve_smaller, FmBudget *budget)
{
  g_autoptr (FmMerge) merge = fm_merge_new (query, FM_MERGE_EXACTLY);

  if (merge == NULL)
    return (FmAttempt){ .applies = FALSE };

  g_autoptr (FmPath) solution = solve_smaller (merge->query, budget);
  FmPath *path = solution != NULL ? lift (merge, solution, budget) : NULL;
  return (FmAttempt){ TRUE, path,
                      path != NULL && proves_more_than (merge, solution, FM_ORDERED_STATES) };
}
