/* What LaTeX needs in order to compile a figure. */

#pragma once

#include "fm-figure-parts.h"

G_BEGIN_DECLS

/* It is set as mathematics, so it needs no font. */
#define FM_TEX_INFINITY "∞"

/* Gives the lines for the preamble that load the fonts of @layout and of the FmLegendEntry in
 * @legend. Where pdflatex would lack a letter or run out of memory, sets @needs_lua. FM_ERROR_INPUT
 * for text that LuaLaTeX would not set either. */
char *fm_tex_plan_preamble (const FmFigureLayout *layout, const GArray *legend, gboolean *needs_lua,
                            GError **error);

G_END_DECLS
