/* The pins of the puzzle that is open, oldest first.
 *
 * Each is a puzzle file in a folder of the user's data, so two windows never overwrite each
 * other's. The folder goes by the puzzle's file, or until it has one, by the text that was opened.
 */

#pragma once

#include "fm-pin.h"

G_BEGIN_DECLS

#define FM_MAX_PINS 30

#define FM_TYPE_PINS (fm_pins_get_type ())
G_DECLARE_FINAL_TYPE (FmPins, fm_pins, FM, PINS, GObject)

FmPins *fm_pins_new (FmWorkspace *workspace);

FmWorkspace *fm_pins_get_workspace (FmPins *self);
GListModel *fm_pins_get_model (FmPins *self);
/* Lent; NULL past the last. */
FmPin *fm_pins_get (FmPins *self, guint index);
/* The one that has the document's text, or FM_NONE. */
guint fm_pins_find_current (FmPins *self);

/* Each tells the user what has happened. The first needs a document without problems. */
void fm_pins_pin (FmPins *self);
void fm_pins_unpin (FmPins *self, guint index);
void fm_pins_restore (FmPins *self);
/* Gives the document the pin's text, as one step of Undo. */
void fm_pins_go_back (FmPins *self, guint index);

G_END_DECLS
