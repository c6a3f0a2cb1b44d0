/* The least changes that give an unsolvable puzzle a solution. */

#pragma once

#include "fm-change.h"
#include "fm-optimum.h"

G_BEGIN_DECLS

typedef struct
{
  FmChange *change;
  FmOptimum optimum;
  /* Both are NULL if its search was given up. */
  char *cost; /* "9 crossings" */
  char *text; /* "With 3 seats it takes 9 crossings." */
} FmFix;

typedef struct
{
  GPtrArray *solved;    /* of FmFix, in the order of FmChangeKind and then of the file */
  GPtrArray *undecided; /* of FmFix: those that were given up */
  guint tried;          /* a bit for each FmChangeKind of which some change was searched */
} FmFixes;

/* Solves each change by itself, with a bound on the work: the max_work of @limits for all of them,
 * or a few seconds' worth. Progress counts the changes. Fails only with G_IO_ERROR_CANCELLED. */
FmFixes *fm_fixes_find (FmVariants *variants, const FmLimits *limits, GError **error);
void fm_fixes_free (FmFixes *self);

/* For when nothing works: "Tried: more seats, a rule less and an island." */
char *fm_fixes_say_tried (const FmFixes *self);

/* "seats", "drop-rule" */
const char *fm_fix_get_name (const FmFix *fix);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmFixes, fm_fixes_free)

G_END_DECLS
