/* The Form page: the whole puzzle as rows and fields. It shows the outline, so it works while the
 * puzzle has problems; only broken YAML puts a notice in its place. */

#pragma once

#include <adwaita.h>

#include "fm-part.h"

G_BEGIN_DECLS

#define FM_TYPE_FORM (fm_form_get_type ())
G_DECLARE_FINAL_TYPE (FmForm, fm_form, FM, FORM, FmPart)

GtkWidget *fm_form_new (FmWorkspace *workspace);
/* Selects the row of the actor at @path, and scrolls to it. */
void fm_form_show_actor (FmForm *self, const char *path);
/* Enters what is typed, and asks whether to drop what a field has refused; NULL if none has. The
 * response "discard" drops it. */
AdwMessageDialog *fm_form_ask_about_refused (FmForm *self);

G_END_DECLS
