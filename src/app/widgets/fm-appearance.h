/* What the desktop asks of colours and text sizes. */

#pragma once

#include <gtksourceview/gtksource.h>

#include "fm-theme.h"

G_BEGIN_DECLS

/* The desktop's choice. */
FmTheme fm_theme_get_current (void);
/* Gives @buffer the colours of the current theme. */
void fm_buffer_match_theme (GtkSourceBuffer *buffer);

/* How much larger than usual the widget's text is, from 1. Having asked, the widget is allocated
 * again whenever that changes. */
double fm_widget_get_text_scale (gpointer widget);

G_END_DECLS
