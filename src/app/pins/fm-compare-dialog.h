/* Two variants side by side, with the states and transitions that only one has marked. */

#pragma once

#include <adwaita.h>

#include "fm-pins.h"

G_BEGIN_DECLS

#define FM_TYPE_COMPARE_DIALOG (fm_compare_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FmCompareDialog, fm_compare_dialog, FM, COMPARE_DIALOG, AdwWindow)

/* The choices are the @pins, of which there must be one, and the document if it is not pinned. */
GtkWidget *fm_compare_dialog_new (FmPins *pins);

G_END_DECLS
