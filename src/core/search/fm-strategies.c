#include "fm-strategies.h"

#include "fm-bitmap.h"
#include "fm-general-space.h"
#include "fm-packed-space.h"
#include "fm-symmetry.h"

#define PACKS \
  (FM_TRAIT_MEMORYLESS | FM_TRAIT_ONE_BOAT | FM_TRAIT_LOCAL_RULES | FM_TRAIT_PLACE_GOALS)

const FmStrategy fm_strategies[] = {
  {
      .name = "symmetry",
      .needs = FM_TRAIT_ROLES_ONLY,
      .is_worthwhile = fm_symmetry_is_worthwhile,
      .solve = fm_symmetry_solve,
  },
  {
      .name = "bitmap",
      .needs = PACKS | FM_TRAIT_REVERSIBLE,
      .is_worthwhile = fm_bitmap_is_worthwhile,
      .solve = fm_bitmap_solve,
      .n_probed = FM_FEW_STATES,

  },
  { .name = "packed", .needs = PACKS, .new_space = fm_packed_space_new },
  { .name = "general", .needs = FM_TRAITS_NONE, .new_space = fm_general_space_new },
  { .name = NULL },
};

FmSpace *
fm_strategies_new_space (FmQuery *query, FmSteps steps, gboolean is_sparse, FmBudget *budget)
{
  FmSpace *space = NULL;

  /* The general space takes any puzzle. */
  for (const FmStrategy *strategy = fm_strategies; space == NULL; strategy++)
    if (strategy->new_space != NULL && fm_puzzle_has_traits (query->puzzle, strategy->needs))
      space = strategy->new_space (query, steps, is_sparse, budget);
  return space;
}
