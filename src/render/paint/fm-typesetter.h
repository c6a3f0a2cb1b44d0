/* Measures and paints the short texts of a picture, unhinted, so that they take the same room at
 * any zoom and on any surface. It keeps what it has set, and belongs to one thread. */

#pragma once

#include "fm-geometry.h"
#include "fm-theme.h"

G_BEGIN_DECLS

typedef enum
{
  FM_FACE_STATE,
  FM_FACE_EDGE,
  FM_FACE_BADGE,
  FM_FACE_NOTE, /* FM_FACE_EDGE, slanted */
  FM_FACE_SIGN, /* bold, and scaled to any size */
  FM_N_FACES,
} FmFace;

typedef struct
{
  double size;
  PangoWeight weight;
  PangoStyle style;
} FmFaceSpec;

/* How far the baseline lies under the middle of a capital, as a share of the font's size. */
#define FM_CAPITAL_MIDDLE 0.35

/* By FmFace. */
extern const FmFaceSpec fm_faces[];

typedef struct FmTypesetter FmTypesetter;

FmTypesetter *fm_typesetter_new (void);
void fm_typesetter_free (FmTypesetter *self);

double fm_typesetter_measure (FmTypesetter *self, FmFace face, const char *text);
/* Gives up even spacing for speed. */
void fm_typesetter_set_hasty (FmTypesetter *self, gboolean is_hasty);
/* Paints plain @text in the middle of @box, smaller if it is too wide for that. */
void fm_typesetter_paint (FmTypesetter *self, cairo_t *cr, FmFace face, const char *text,
                          FmBox box);

/* The width of a sign's @text at a font size of 1. */
double fm_typesetter_measure_sign (FmTypesetter *self, const char *text);
/* Centres @text in the current colour. Where it is wider than @room it is made smaller, and past a
 * point cut short. */
void fm_typesetter_paint_sign (FmTypesetter *self, cairo_t *cr, const char *text, FmPoint center,
                               double size, double room);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmTypesetter, fm_typesetter_free)

G_END_DECLS
