/* One way to search, for the puzzles that have the traits it needs. A strategy is either a space,
 * which numbers the states of the puzzle as written and so serves counts and graphs too, or a short
 * cut, which finds some optimal solution by its own means. */

#pragma once

#include "fm-space.h"

G_BEGIN_DECLS

/* NULL if there is no solution, or the budget has stopped. The start must be safe. */
typedef FmPath *(*FmSolveFunc) (FmQuery *query, FmBudget *budget);

/* What came of a short cut. */
typedef struct
{
  gboolean applies; /* otherwise nothing was searched */
  FmPath *path;     /* the caller's; as from an FmSolveFunc */
  gboolean
      stands; /* it is the first, or over FM_ORDERED_STATES are reachable, however few it saw */
} FmAttempt;

typedef struct
{
  const char *name;
  FmTraits needs;

  /* For a space. NULL if the puzzle does not fit. @steps is the most that will be asked of it, and
   * @is_sparse says that few of its states will be visited. */
  FmSpace *(*new_space) (FmQuery *query, FmSteps steps, gboolean is_sparse, FmBudget *budget);

  /* For a short cut. It is right whether or not it is worthwhile, and may hand a smaller puzzle to
   * @solve_smaller. */
  gboolean (*is_worthwhile) (FmQuery *query, FmBudget *budget);
  FmAttempt (*solve) (FmQuery *query, FmSolveFunc solve_smaller, FmBudget *budget);
  guint n_probed; /* states to search plainly first, in case there are no more */

} FmStrategy;

G_END_DECLS
