/* The buttons, the slider and the menu of speeds for going through steps. It keeps no time, and
 * needs a group "watch" above it with the actions first, previous, toggle, next, last, seek (d: a
 * position) and speed (d). */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define FM_TYPE_TRANSPORT (fm_transport_get_type ())
G_DECLARE_FINAL_TYPE (FmTransport, fm_transport, FM, TRANSPORT, GtkBox)

void fm_transport_offer_speeds (FmTransport *self, const double *speeds, guint n_speeds);
void fm_transport_show_speed (FmTransport *self, double speed);
void fm_transport_show_running (FmTransport *self, gboolean is_running);
void fm_transport_show_position (FmTransport *self, double position, guint last);
/* The position in words, beside the slider. */
void fm_transport_show_counter (FmTransport *self, const char *text);

G_END_DECLS
