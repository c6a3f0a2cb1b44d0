/* Numbers in the core's English. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* With commas between thousands, whatever the locale: "1,000,000". */
char *fm_number_format (gint64 number);

G_END_DECLS
