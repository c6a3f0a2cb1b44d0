/* What LaTeX needs in order to compile a figure. */

#pragma once

#include "fm-figure-layout.h"

G_BEGIN_DECLS

/* Gives the lines for the preamble that load the fonts. Where pdflatex would lack a letter or run
 * out of memory, sets @needs_lua. FM_ERROR_INPUT for text that LuaLaTeX would not set either. */
char *fm_tex_plan_preamble (const FmFigureLayout *layout, gboolean *needs_lua, GError **error);

G_END_DECLS
