/* A still picture of one state's scene. */

#pragma once

#include <gtk/gtk.h>

#include "fm-state.h"

G_BEGIN_DECLS

#define FM_TYPE_STILL (fm_still_get_type ())
G_DECLARE_FINAL_TYPE (FmStill, fm_still, FM, STILL, GtkDrawingArea)

/* @state may be NULL, for nothing. */
void fm_still_show (FmStill *self, FmState *state);

G_END_DECLS
