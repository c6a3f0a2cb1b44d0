/* The pinned variants in a row. It is out of sight without any, and in Play. */

#pragma once

#include <adwaita.h>

#include "fm-pins.h"

G_BEGIN_DECLS

#define FM_TYPE_PIN_STRIP (fm_pin_strip_get_type ())
G_DECLARE_FINAL_TYPE (FmPinStrip, fm_pin_strip, FM, PIN_STRIP, AdwBin)

GtkWidget *fm_pin_strip_new (FmPins *pins);

G_END_DECLS
