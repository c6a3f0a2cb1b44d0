/* Paints a puzzle's scene at one size. A picture depends on nothing but the puzzle, the theme, the
 * size and the moment; the scene merely keeps what is slow to make. For one thread. */

#pragma once

#include "fm-scene-frame.h"
#include "fm-sprite-cache.h"

G_BEGIN_DECLS

typedef struct FmScene FmScene;

/* It is night in the dark theme, and wherever a torch is carried over a bridge, unless the turn is
 * named day or night. */
FmScene *fm_scene_new (FmPuzzle *puzzle, FmSpriteCache *sprites, FmTheme theme, double width,
                       double height);
void fm_scene_free (FmScene *self);

/* Leaves the sky above the mountains transparent. Call it before painting. */
void fm_scene_leave_out_sky (FmScene *self);
/* For the desktop's large text, as far as there is room. Call it before painting. */
void fm_scene_enlarge_signs (FmScene *self, double text_scale);

FmSceneLayout *fm_scene_get_layout (FmScene *self);
/* The board with a place's name. */
FmBox fm_scene_get_sign (FmScene *self, guint place);

/* Each covers the rectangle from the origin to the scene's size, which @cr may scale but not turn.
 */
void fm_scene_paint (FmScene *self, cairo_t *cr, const FmSceneMoment *moment);
void fm_scene_paint_frame (FmScene *self, cairo_t *cr, const FmSceneFrame *frame);

/* A sentence for each actor and each boat whose picture cannot be shown. */
GStrv fm_scene_list_warnings (FmSpriteCache *sprites, const FmPuzzle *puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmScene, fm_scene_free)

G_END_DECLS
