/* A state as a small picture: the places side by side, with water between them. */

#pragma once

#include "fm-graph-layout.h"
#include "fm-sprite-cache.h"
#include "fm-typesetter.h"

G_BEGIN_DECLS

FmNodeShape fm_miniature_measure (const FmPuzzle *puzzle);
/* Paints @state in the middle of @box, and any text in the current colour. */
void fm_miniature_paint (cairo_t *cr, FmSprites *sprites, FmTypesetter *typesetter, FmTheme theme,
                         FmState *state, FmBox box);

G_END_DECLS
