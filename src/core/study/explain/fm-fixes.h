/* The least changes that give an unsolvable puzzle a solution. */

#pragma once

#include "fm-solve.h"
#include "fm-variants.h"

G_BEGIN_DECLS

typedef enum
{
  FM_CHANGE_SEATS,
  FM_CHANGE_MAX_WEIGHT,
  FM_CHANGE_ROWER,
  FM_CHANGE_DROP_RULE,
  FM_CHANGE_DROP_ACTOR,
  FM_CHANGE_ISLAND,
} FmChange;

typedef struct
{
  FmChange change;
  gint64 number;   /* the seats, the weight, the rule from 1, or the count that is left; else 0 */
  char *name;      /* the actor or party; else NULL */
  char *path;      /* of what changes, in the outline */
  char *condition; /* "With 3 seats" */
  guint crossings;
  gint64 time; /* 0 unless the objective is time */
  char *text;  /* "With 3 seats it takes 9 crossings." */
} FmFix;

typedef struct
{
  FmVariants *variants;
  GPtrArray *solved;    /* of FmFix, in the order of FmChange and then of the file */
  GPtrArray *undecided; /* of FmFix, without a length or text: their searches were given up */
  guint tried;          /* a bit for each FmChange of which some change was searched */
} FmFixes;

/* Solves each change by itself, with a bound on the work: the max_work of @limits for all of them,
 * or a few seconds' worth. Progress counts the changes. Fails only with G_IO_ERROR_CANCELLED. */
FmFixes *fm_fixes_find (FmVariants *variants, const FmLimits *limits, GError **error);
void fm_fixes_free (FmFixes *self);

/* The edit that makes it, in the @variants that it was found among. */
FmEdit *fm_fix_make_edit (const FmFix *fix, const FmVariants *variants);
/* For when nothing works: "Tried: more seats, a rule less and an island." */
char *fm_fixes_say_tried (const FmFixes *self);

/* "seats", "drop-rule" */
const char *fm_change_get_name (FmChange change);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmFixes, fm_fixes_free)

G_END_DECLS
