/* What each rule does to a puzzle, in a few words to stand beside it. */

#pragma once

#include "fm-limits.h"
#include "fm-variants.h"

G_BEGIN_DECLS

typedef struct
{
  /* "Without it, 7 crossings", "Changes nothing"; of a rule that is switched off, "With it, no
   * solution". NULL where finding out takes too much work. */
  char *text;
  gboolean is_idle; /* without it, the same states and transitions would be reachable */
} FmRuleEffect;

/* An array of FmRuleEffect, one for each item of the text's `rules`. The work is bounded, by the
 * max_work of @limits or else to about a second's. Fails only with G_IO_ERROR_CANCELLED. */
GArray *fm_rule_effects_find (const FmVariants *variants, const FmLimits *limits, GError **error);

/* Those of the cast whom no rule speaks of; nobody, in a puzzle without rules. It searches nothing.
 */
FmActorSet fm_find_untouched_actors (const FmPuzzle *puzzle);

G_END_DECLS
