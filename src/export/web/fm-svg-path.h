/* The data of an SVG path, made short and independent of where it lies. */

#pragma once

#include "fm-geometry.h"

G_BEGIN_DECLS

/* @data has only the absolute commands M, L, C and Z. Appends to @shape what follows its first
 * point, in relative ones with so many @decimals, and gives that point. */
FmPoint fm_svg_path_shorten (const char *data, int decimals, GString *shape);
/* Whether @data is one upright rectangle on whole numbers. */
gboolean fm_svg_path_is_pixel_box (const char *data);

G_END_DECLS
