/* The sizes that a heat map's layout and its painter agree on. */

#pragma once

#include "fm-axis.h"

G_BEGIN_DECLS

#define FM_HEAT_FONT 13.0
#define FM_HEAT_DIGIT 8.0 /* at least as wide as one, in that font */
#define FM_HEAT_GAP 8.0
#define FM_HEAT_LINE 22.0
#define FM_HEAT_MARGIN 16.0
#define FM_HEAT_TITLE 34.0
#define FM_HEAT_LEGEND 62.0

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
