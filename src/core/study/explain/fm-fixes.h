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
  gint64 number;   /* the seats, the weight, or the rule from 1; else 0 */
  char *name;      /* the actor or party; else NULL */
  char *condition; /* "With 3 seats" */
  FmEdit *edit;    /* of the original's outline */
  guint crossings;
  gint64 time; /* 0 unless the objective is time */
  char *text;  /* "With 3 seats it takes 9 crossings." */
} FmFix;

typedef struct
{
  FmVariants *original;
  GPtrArray *solved;    /* of FmFix, in the order of FmChange and then of the file */
  GPtrArray *undecided; /* of FmFix, without a length or text: their searches ran out of room */
} FmFixes;

/* Solves each change by itself. Progress counts the changes that have been tried. Fails only with
 * G_IO_ERROR_CANCELLED. */
FmFixes *fm_fixes_find (FmVariants *original, const FmLimits *limits, GError **error);
void fm_fixes_free (FmFixes *self);

/* "seats", "drop-rule" */
const char *fm_change_get_name (FmChange change);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmFixes, fm_fixes_free)

G_END_DECLS
