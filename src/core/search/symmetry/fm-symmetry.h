/* A smaller puzzle with the same optimum, in which those whom the rules cannot tell apart are
 * copies of one actor or party, whatever their names and wherever they start. */

#pragma once

#include "fm-budget.h"
#include "fm-path.h"
#include "fm-query.h"

G_BEGIN_DECLS

typedef struct FmSymmetry FmSymmetry;

/* NULL if there is nobody to merge. */
FmSymmetry *fm_symmetry_new (FmQuery *query);
void fm_symmetry_free (FmSymmetry *self);

/* The query in the smaller puzzle. */
FmQuery *fm_symmetry_get_query (const FmSymmetry *self);
/* A solution of that, with the names put back. NULL if the budget stops it. */
FmPath *fm_symmetry_lift (const FmSymmetry *self, const FmPath *path, FmBudget *budget);
/* Whether the states of a lifted @path, with those that swapping makes of them, show that more than
 * @n_states are reachable. */
gboolean fm_symmetry_proves_more_than (const FmSymmetry *self, const FmPath *path, guint n_states);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmSymmetry, fm_symmetry_free)

G_END_DECLS
