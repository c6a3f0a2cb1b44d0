/* The one typeface of every picture. A @size is in units of the picture. */

#pragma once

#include "fm-theme.h"

G_BEGIN_DECLS

/* For unhinted text, which has the same shape at every scale and on every surface. */
PangoContext *fm_font_create_context (PangoWeight weight, double size);
void fm_font_apply (PangoLayout *layout, PangoWeight weight, double size);
/* Sets plain @text, and slashes the zeros of each count before a symbol, lest "0F" read as "OF". */
void fm_font_set_text (PangoLayout *layout, const char *text);

G_END_DECLS
