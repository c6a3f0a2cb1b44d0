/* Until 1.3, libadwaita crashes if a toast has gone before its entrance has ended. So none leaves
 * on its way in, and none enters while another fades, which would make it slower. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* In place of adw_toast_overlay_add_toast(), for one toast at a time. It does not take @toast. */
void fm_toast_guard_add (AdwToastOverlay *overlay, AdwToast *toast);

G_END_DECLS
