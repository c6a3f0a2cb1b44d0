#include "fm-symmetry.h"

#include "fm-all-states.h"
#include "fm-general-space.h"
#include "fm-merge.h"

/* Counting is given up where a merged state stands for fewer than this, on the whole. */
#define MIN_SOURCES 25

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

/* Whether the states on a merged solution, and those around it, stand for over FM_ORDERED_STATES.
 */
static gboolean
proves_many (const FmMerge *merge, const FmPath *path, FmBudget *budget)
{
  g_autoptr (FmSpace) space = fm_general_space_new (merge->query, FM_STEPS_VALID, TRUE, budget);
  g_autoptr (FmState) end = fm_path_dup_state (path, fm_path_get_length (path));
  FmActorSet swappable = fm_merge_find_swappable (merge, merge->query->from);
  guint32 n_counted = 0;
  guint64 total = 0;

  /* Where crossings can be undone, the end leads to just the states that the start does. */
  if (fm_puzzle_has_traits (merge->source->puzzle, FM_TRAIT_REVERSIBLE))
    {
      g_autoptr (FmState) canonical = fm_state_to_canonical (end);
      const FmActorSet at_end = fm_merge_find_swappable (merge, canonical);

      swappable = fm_actor_set_union (swappable, at_end);
    }
  for (guint i = 0; i <= MIN (fm_path_get_length (path), FM_FEW_STATES); i++)
    {
      g_autoptr (FmState) state = fm_path_dup_state (path, i);

      fm_space_add (space, state);
    }
  for (guint32 i = 0; i < space->size; i++)
    {
      for (; n_counted < space->size && total <= FM_ORDERED_STATES; n_counted++)
        total += fm_merge_count_sources (space->class->peek (space, n_counted), swappable,
                                         FM_ORDERED_STATES + 1);
      if (total > FM_ORDERED_STATES || total < (guint64) MIN_SOURCES * n_counted
          || !space->class->expand (space, i, FM_STEPS_VALID))
        break;
    }
  return total > FM_ORDERED_STATES;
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
  return (FmAttempt){ TRUE, path, path != NULL && proves_many (merge, solution, budget) };
}
