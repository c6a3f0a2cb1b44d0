/* What makes a layout hard to follow, whatever arranged it. */

#pragma once

#include "fm-figure-layout.h"

G_BEGIN_DECLS

typedef struct
{
  guint n_unlabelled;
  guint n_bent;
  guint n_crossings; /* if every line were straight; only counted in a small figure */
} FmClutter;

FmClutter fm_figure_layout_measure_clutter (const FmFigureLayout *self);

G_END_DECLS
