/* Measures and paints the short texts of a graph, unhinted, so that they take the same room at any
 * zoom and on any surface. It keeps what it has set, and belongs to one thread. */

#pragma once

#include "fm-geometry.h"
#include "fm-theme.h"

G_BEGIN_DECLS

typedef enum
{
  FM_FACE_STATE,
  FM_FACE_EDGE,
  FM_FACE_BADGE,
  FM_N_FACES,
} FmFace;

typedef struct FmTypesetter FmTypesetter;

FmTypesetter *fm_typesetter_new (void);
void fm_typesetter_free (FmTypesetter *self);

double fm_typesetter_measure (FmTypesetter *self, FmFace face, const char *text);
/* Gives up even spacing for speed. */
void fm_typesetter_set_hasty (FmTypesetter *self, gboolean is_hasty);
/* Paints plain @text in the middle of @box, smaller if it is too wide for that. */
void fm_typesetter_paint (FmTypesetter *self, cairo_t *cr, FmFace face, const char *text,
                          FmBox box);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmTypesetter, fm_typesetter_free)

G_END_DECLS
