/* One item of a file's `figures`: the options of an export, and what was changed by hand. It is no
 * part of the puzzle, so editing it leaves every result good. Immutable and reference-counted. */

#pragma once

#include "fm-outline.h"

G_BEGIN_DECLS

#define FM_MAX_FIGURES 100
#define FM_MAX_ADJUSTMENTS 2000 /* of each kind, in one figure */
#define FM_MAX_NOTE 100         /* characters */
#define FM_MAX_COORDINATE 10000000

typedef enum
{
  FM_ADJUSTMENT_POSITION,
  FM_ADJUSTMENT_NOTE,
  FM_ADJUSTMENT_HIDDEN,
  FM_N_ADJUSTMENT_KINDS,
} FmAdjustmentKind;

typedef struct
{
  char *key; /* as written: a state, or for a note on a transition "STATE > STATE" */
  char *note;
  double x;
  double y;
} FmAdjustment;

typedef struct
{
  char *name;
  GStrv options; /* names and values by turns, as written */
  double width;  /* of the frame that it is laid out for, or 0 */
  double height;
  GArray *adjustments[FM_N_ADJUSTMENT_KINDS]; /* of FmAdjustment, in the order of the text */
} FmSavedFigure;

/* The key that holds each kind. */
extern const char *const fm_adjustment_keys[FM_N_ADJUSTMENT_KINDS];

/* @outline must be that of a valid puzzle. NULL if it has no such figure. */
FmSavedFigure *fm_saved_figure_new (const FmOutline *outline, guint index);
FmSavedFigure *fm_saved_figure_ref (FmSavedFigure *self);
void fm_saved_figure_unref (FmSavedFigure *self);
GStrv fm_saved_figure_list_names (const FmOutline *outline);

/* Whether two texts say the same, but for their figures and their format's number. */
gboolean fm_outline_equal_but_for_figures (const FmOutline *a, const FmOutline *b);

/* For the reader. */
gboolean fm_saved_figure_parse_pair (const FmNode *node, double *x, double *y);
gboolean fm_saved_figure_is_option (const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmSavedFigure, fm_saved_figure_unref)

G_END_DECLS
