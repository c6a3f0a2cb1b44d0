/* A list model that holds nothing but its length, however great. Its items are blank objects, made
 * when asked for: a row knows its step by its position. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define FM_TYPE_STEPS (fm_steps_get_type ())
G_DECLARE_FINAL_TYPE (FmSteps, fm_steps, FM, STEPS, GObject)

FmSteps *fm_steps_new (void);
/* Replaces every item. A long list fills over a few frames, so that its rows stall none. */
void fm_steps_reset (FmSteps *self, guint length);
/* Fills it at once, if it has not yet reached @position. */
void fm_steps_require (FmSteps *self, guint position);

G_END_DECLS
