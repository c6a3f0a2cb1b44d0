/* The table of formats. */

#pragma once

#include "fm-export.h"

G_BEGIN_DECLS

/* The format at @index of the table; NULL past the last. */
const FmFormat *fm_format_get (guint index);
/* The format that the extension of @file_name and @view ask for; FM_ERROR_INPUT says what there is
 * instead. With a NULL @view, the first in the table that has the extension. */
const FmFormat *fm_format_find (const char *file_name, const FmView *view, GError **error);

G_END_DECLS
