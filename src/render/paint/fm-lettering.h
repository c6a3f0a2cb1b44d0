/* Short, bold lines of text at any size, shaped once. For one thread. */

#pragma once

#include "fm-geometry.h"
#include "fm-theme.h"

G_BEGIN_DECLS

typedef struct FmLettering FmLettering;

FmLettering *fm_lettering_new (void);
void fm_lettering_free (FmLettering *self);

/* The width of @text at a font size of 1. */
double fm_lettering_measure (FmLettering *self, const char *text);
/* Centres @text in the current colour. Where it is wider than @room it is made smaller, and past a
 * point cut short. */
void fm_lettering_show (FmLettering *self, cairo_t *cr, const char *text, FmPoint center,
                        double size, double room);

G_END_DECLS
