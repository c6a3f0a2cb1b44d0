/* A variant that is as its author asked. Immutable and reference-counted. */

#pragma once

#include "fm-change.h"
#include "fm-difficulty.h"
#include "fm-optimum.h"

G_BEGIN_DECLS

typedef struct
{
  GStrv conditions; /* one for each change */
  char *text;       /* all of them, as sentences */
  FmEdit *edit;
  FmQuery *query;
  FmOptimum optimum;
  FmDifficulty difficulty;
} FmSuggestion;

/* @changes must leave a valid puzzle. Copies @optimum. */
FmSuggestion *fm_suggestion_new (const FmVariants *variants, FmChange *const *changes,
                                 guint n_changes, const FmOptimum *optimum, const FmLimits *limits);
FmSuggestion *fm_suggestion_ref (FmSuggestion *self);
void fm_suggestion_unref (FmSuggestion *self);

/* "9 crossings, 1 solution, medium" */
char *fm_suggestion_say_figures (const FmSuggestion *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmSuggestion, fm_suggestion_unref)

G_END_DECLS
