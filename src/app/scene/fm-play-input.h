/* Lets the pointer and the keys play the game on a scene view. */

#pragma once

#include "fm-play.h"

G_BEGIN_DECLS

/* Lasts as long as @view. @chooser pops up to ask which one of a crowd is meant; its parent must
 * have the same origin as the view. */
void fm_play_input_attach (FmPlay *play, FmSceneView *view, GtkPopoverMenu *chooser);

G_END_DECLS
