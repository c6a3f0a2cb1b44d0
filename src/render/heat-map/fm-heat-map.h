/* A sweep as a picture: a column for each value of its first axis, a row for each of its second.
 * The window and the exports both paint it with this. */

#pragma once

#include "fm-geometry.h"
#include "fm-sweep.h"
#include "fm-theme.h"

G_BEGIN_DECLS

/* The sizes that the layout and the painter agree on. */
#define FM_HEAT_FONT 13.0
#define FM_HEAT_DIGIT 8.0 /* at least as wide as one, in that font */
#define FM_HEAT_GAP 8.0
#define FM_HEAT_LINE 22.0
#define FM_HEAT_MARGIN 16.0
#define FM_HEAT_TITLE 34.0
#define FM_HEAT_LEGEND 62.0

/* Where everything goes. It borrows the sweep. */
typedef struct
{
  const FmSweep *sweep;
  gboolean has_title;
  double width;
  double height;
  FmBox grid;
  double cell_width;
  double cell_height;

  /* Of the cells that were solved when it was laid out. */
  guint n_solved;
  FmDecimal least;
  FmDecimal most;
  double widest; /* of their figures */
} FmHeatMap;

/* With the puzzle's title, at the size that suits it. */
FmHeatMap fm_heat_map_lay_out (const FmSweep *sweep);
/* Without a title, in the middle of a given space. */
FmHeatMap fm_heat_map_fit (const FmSweep *sweep, double width, double height);

FmBox fm_heat_map_get_box (const FmHeatMap *self, guint cell);
gboolean fm_heat_map_find_cell (const FmHeatMap *self, FmPoint point, guint *cell);

/* Leaves the background as it is. */
void fm_heat_map_paint (const FmHeatMap *self, cairo_t *cr, FmTheme theme);
/* Rings one cell. */
void fm_heat_map_paint_cursor (const FmHeatMap *self, cairo_t *cr, FmTheme theme, guint cell);

static inline double
fm_heat_measure_number (gint64 number)
{
  return FM_HEAT_DIGIT * g_snprintf (NULL, 0, "%" G_GINT64_FORMAT, number);
}

static inline double
fm_heat_measure_axis (const FmAxis *axis)
{
  return MAX (fm_heat_measure_number (axis->first), fm_heat_measure_number (axis->last));
}

G_END_DECLS
