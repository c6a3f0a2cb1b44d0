/* What LaTeX needs in order to compile a figure. */

#pragma once

#include "fm-figure-parts.h"
#include "fm-tex.h"

G_BEGIN_DECLS

/* For @layout and the FmLegendEntry in @legend. */
FmTexFonts *fm_tex_survey_figure (const FmFigureLayout *layout, const GArray *legend);

G_END_DECLS
