/* A list model that holds nothing but its length, however great. Its items are blank objects, made
 * when asked for: a row knows what to show by its position. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define FM_TYPE_ROWS (fm_rows_get_type ())
G_DECLARE_FINAL_TYPE (FmRows, fm_rows, FM, ROWS, GObject)

FmRows *fm_rows_new (void);
/* Replaces every item. A long list fills over a few frames, so that its rows stall none. */
void fm_rows_reset (FmRows *self, guint length);
/* Fills it at once, if it has not yet reached @position. */
void fm_rows_require (FmRows *self, guint position);

G_END_DECLS
