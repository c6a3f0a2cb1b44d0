/* The optimum of a puzzle for every value of one or two of its numbers. Reference-counted. One
 * thread runs it, and any other may look at its cells meanwhile. */

#pragma once

#include "fm-axis.h"
#include "fm-optimum.h"
#include "fm-variants.h"

G_BEGIN_DECLS

#define FM_MAX_AXES 2
#define FM_MAX_CELLS 100000

typedef enum
{
  FM_CELL_PENDING,
  FM_CELL_SOLVED,
  FM_CELL_UNSOLVABLE,
  FM_CELL_LIMIT,
  FM_CELL_ERROR, /* its values leave no valid puzzle */
} FmCellStatus;

typedef struct
{
  FmCellStatus status;
  FmOptimum optimum;
  char *message; /* the cause of a limit or an error; else NULL */
} FmCell;

/* Cells are numbered with the last axis changing fastest. */
typedef struct
{
  FmVariants *variants;
  FmAxis axes[FM_MAX_AXES];
  guint n_axes;
  guint n_cells;
  FmCell **cells; /* read them with fm_sweep_get_cell() */
} FmSweep;

/* Copies @axes. FM_ERROR_INPUT for an axis given twice, a range that runs backwards, or too many
 * cells. */
FmSweep *fm_sweep_new (FmVariants *variants, const FmAxis *axes, guint n_axes, GError **error);
FmSweep *fm_sweep_ref (FmSweep *self);
void fm_sweep_unref (FmSweep *self);

/* Solves the cells on all cores; progress counts them. Fails only with G_IO_ERROR_CANCELLED, which
 * leaves some pending. */
gboolean fm_sweep_run (FmSweep *self, const FmLimits *limits, GError **error);

/* Never NULL. A cell that is no longer pending never changes. */
const FmCell *fm_sweep_get_cell (const FmSweep *self, guint cell);
gint64 fm_sweep_get_value (const FmSweep *self, guint cell, guint axis);
/* "n = 4, k = 3" */
char *fm_sweep_name_cell (const FmSweep *self, guint cell);
/* The cell in a picture, whose columns are the first axis and whose rows the second. */
guint fm_sweep_find_cell (const FmSweep *self, guint column, guint row);
guint fm_sweep_get_n_rows (const FmSweep *self);
gboolean fm_sweep_is_timed (const FmSweep *self);
gboolean fm_sweep_is_scored (const FmSweep *self);
/* What a solved cell shows: its score, or else its time or its crossings. */
FmDecimal fm_sweep_get_figure (const FmSweep *self, const FmCell *cell);
/* Of a solved cell, as fm_optimum_say(). */
char *fm_sweep_say_optimum (const FmSweep *self, guint cell);
/* The edit of @outline that gives a cell's values. */
FmEdit *fm_sweep_edit (const FmSweep *self, guint cell, FmOutline *outline);

static inline gboolean
fm_cell_is_unique (const FmCell *self)
{
  return g_strcmp0 (self->optimum.solutions, "1") == 0;
}

/* "solved", "limit" */
const char *fm_cell_status_get_name (FmCellStatus status);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmSweep, fm_sweep_unref)

G_END_DECLS
