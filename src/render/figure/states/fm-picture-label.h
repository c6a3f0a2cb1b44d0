/* A state as a small picture: the places side by side, with water between them. */

#pragma once

#include "fm-node-label.h"
#include "fm-state.h"

G_BEGIN_DECLS

/* More are drawn as one picture for each actor, with a count. */
#define FM_MAX_PICTURED_INDIVIDUALS 12

FmNodeShape fm_picture_label_measure (const FmPuzzle *puzzle);
/* In the middle of @box. */
void fm_picture_label_draw (FmPen *pen, FmState *state, FmBox box);

G_END_DECLS
