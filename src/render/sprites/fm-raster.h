/* A user's PNG or JPEG picture, as pixels. */

#pragma once

#include "fm-theme.h"

G_BEGIN_DECLS

#define FM_MAX_RASTER_MEGAPIXELS 50

/* An ARGB32 image, turned as its EXIF data says and shrunk to a sprite's size. One that has no
 * transparent part, such as a photograph, gets a frame, and @is_framed is set. The error is a
 * clause about "it". */
cairo_surface_t *fm_raster_decode (GBytes *bytes, gboolean *is_framed, GError **error);

G_END_DECLS
