/* Buttons and a slider that step or play from 0 to a last step. Emits "stepped" whenever the step
 * has been set. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define FM_TYPE_STEPPER (fm_stepper_get_type ())
G_DECLARE_FINAL_TYPE (FmStepper, fm_stepper, FM, STEPPER, GtkBox)

/* first, previous, toggle, next and last. Insert them above it, as the group "stepper". */
GActionGroup *fm_stepper_get_actions (FmStepper *self);

guint fm_stepper_get_step (FmStepper *self);
/* Both stop it playing. */
void fm_stepper_reset (FmStepper *self, guint step, guint last);
void fm_stepper_go_to (FmStepper *self, guint step);
/* Puts the keyboard's focus on Play. */
void fm_stepper_focus (FmStepper *self);

G_END_DECLS
