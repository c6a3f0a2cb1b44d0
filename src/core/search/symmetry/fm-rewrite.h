/* The steps that make a merged puzzle. Each changes a draft in place. */

#pragma once

#include "fm-query.h"

G_BEGIN_DECLS

typedef struct
{
  /* Owns its actors, parties, rules, changes and expressions, and borrows all else. Its rules'
   * numbers and words mean nothing. */
  FmPuzzle *puzzle;

  /* By actor of the source. */
  guint leaders[FM_MAX_ACTORS];    /* the actor that stands for it */
  guint first_copy[FM_MAX_ACTORS]; /* where its copies begin among the leader's */
} FmRewrite;

/* Joins the rules that say the same thing of different actors. The same sites break some rule as
 * before. */
void fm_rewrite_rules (FmPuzzle *puzzle);
/* Dissolves the parties that no rule needs, and makes parties of those whom the rules tie together.
 * Returns whether it made any. */
gboolean fm_rewrite_parties (FmRewrite *self);
/* Gives the first of each kind the others' numbers, so that they have none. */
void fm_rewrite_actors (FmRewrite *self);

/* Whether the two are the same, but for their names, numbers and starts, and for the rules. */
gboolean fm_rewrite_have_same_role (const FmPuzzle *puzzle, guint a, guint b);

G_END_DECLS
