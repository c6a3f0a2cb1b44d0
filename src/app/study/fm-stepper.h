/* Goes from 0 to a last step, by hand or by the clock. It is the group of actions that FmTransport
 * needs. Emits "stepped" whenever the step has been set. */

#pragma once

#include "fm-transport.h"

G_BEGIN_DECLS

#define FM_TYPE_STEPPER (fm_stepper_get_type ())
G_DECLARE_FINAL_TYPE (FmStepper, fm_stepper, FM, STEPPER, GSimpleActionGroup)

/* Keeps @transport up to date. */
FmStepper *fm_stepper_new (FmTransport *transport);
guint fm_stepper_get_step (FmStepper *self);
/* Both stop the clock. */
void fm_stepper_reset (FmStepper *self, guint step, guint last);
void fm_stepper_go_to (FmStepper *self, guint step);

G_END_DECLS
