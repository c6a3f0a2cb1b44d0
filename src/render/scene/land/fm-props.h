/* What grows or stands in a landscape: the pictures in data/sprites/props, at one time of day. They
 * have no outlines, so that the actors, who do, stand out from them. For one thread. */

#pragma once

#include "fm-palette.h"

G_BEGIN_DECLS

typedef struct FmProps FmProps;

/* Borrows @palette. */
FmProps *fm_props_new (const FmPalette *palette);
void fm_props_free (FmProps *self);

/* The prop of that static @name stands on @foot, and is about @size high. */
void fm_props_paint (FmProps *self, cairo_t *cr, const char *name, FmPoint foot, double size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmProps, fm_props_free)

G_END_DECLS
