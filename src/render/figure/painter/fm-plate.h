/* A figure as it is printed: its layout, its legend under it, and how large they come out. */

#pragma once

#include "fm-figure-layout.h"
#include "fm-figure-look.h"
#include "fm-page.h"

G_BEGIN_DECLS

/* The least size of a state's label on a page, in points. Other text is at least 6. */
#define FM_LEAST_STATE_POINTS 7.0

/* In the layout's units. */
typedef struct
{
  double width;
  double height;
  FmPoint figure;      /* where the layout's origin stands */
  FmPoint legend;      /* where the legend's does */
  double legend_width; /* for fm_figure_painter_paint_legend(); 0 if there is none */
  double points;       /* to a unit, on the page; 0 without a page */
} FmPlate;

/* As large as @page allows and good taste wants, whether or not that can be read. @legend is the
 * look that the legend explains, or NULL for no legend. */
FmPlate fm_plate_measure (FmFigureLayout *layout, const FmFigureLook *legend, FmPage page);

/* The points to a unit past which a figure on @page reads no better. */
double fm_page_get_ample_points (FmPage page);

/* The sizes on the page of a state's label, and of the smallest text. */
double fm_plate_get_state_points (const FmPlate *self);
double fm_plate_get_least_points (const FmPlate *self);

G_END_DECLS
