/* One pin in the strip. It activates pins.go-back and pins.unpin with its index. */

#pragma once

#include <adwaita.h>

#include "fm-pin.h"

G_BEGIN_DECLS

#define FM_TYPE_PIN_CARD (fm_pin_card_get_type ())
G_DECLARE_FINAL_TYPE (FmPinCard, fm_pin_card, FM, PIN_CARD, AdwBin)

GtkWidget *fm_pin_card_new (FmPin *pin);

/* Its words say how it differs from the @first. */
void fm_pin_card_set_place (FmPinCard *self, guint index, FmPin *first);
void fm_pin_card_set_current (FmPinCard *self, gboolean is_current);

G_END_DECLS
