/* A picture of one state's scene. */

#pragma once

#include <gtk/gtk.h>

#include "fm-state.h"

G_BEGIN_DECLS

#define FM_TYPE_STATE_PICTURE (fm_state_picture_get_type ())
G_DECLARE_FINAL_TYPE (FmStatePicture, fm_state_picture, FM, STATE_PICTURE, GtkDrawingArea)

/* @state may be NULL, for nothing. */
void fm_state_picture_show (FmStatePicture *self, FmState *state);

G_END_DECLS
