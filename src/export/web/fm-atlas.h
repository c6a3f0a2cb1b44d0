/* The pictures of a web page. Each is drawn as SVG, and taken apart into tags and shapes that all
 * of them share; data/web/pictures.js puts them together again. For one thread. */

#pragma once

#include "fm-geometry.h"
#include "fm-theme.h"

G_BEGIN_DECLS

typedef struct FmAtlas FmAtlas;

/* Bitmaps are shrunk to at most @max_pixels a side. */
FmAtlas *fm_atlas_new (int max_pixels);
void fm_atlas_free (FmAtlas *self);

/* Lends a context on which to draw a picture that shows @box, until the next call gives its number.
 */
cairo_t *fm_atlas_begin (FmAtlas *self, FmBox box);
guint fm_atlas_end (FmAtlas *self);
/* The same for the text of an SVG file that Ferryman has written. */
guint fm_atlas_add_svg (FmAtlas *self, const char *svg, FmBox box);

/* Appends its members to a JSON object. */
void fm_atlas_write (const FmAtlas *self, GString *json);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmAtlas, fm_atlas_free)

G_END_DECLS
