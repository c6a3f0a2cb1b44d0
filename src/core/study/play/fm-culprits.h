/* Who is at fault when something goes wrong. */

#pragma once

#include "fm-judge.h"

G_BEGIN_DECLS

/* Those of an actor who are at the site, in some copies of its group. */
typedef struct
{
  guint actor;
  guint first_copy;
  guint n_copies;
} FmCulprit;

/* An array of FmCulprit, which is empty where the fault is that nobody is there. For a rule, they
 * are those that it counts at the site: both the fox and the goat. @move is the crossing from
 * @state, for a fault aboard; for one ashore it is NULL, and @state is the one at fault. */
GArray *fm_find_culprits (const FmState *state, const FmMove *move, const FmFault *fault);

G_END_DECLS
