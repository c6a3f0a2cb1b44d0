/* Messages that pass, one at a time. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Shows the plain text @message in place of any that @overlay is showing. The @button and its
 * detailed @action are optional. */
void fm_toast_show (AdwToastOverlay *overlay, const char *message, const char *button,
                    const char *action);
/* A detailed action, for any toast, that shows the file at @path in the user's usual program. */
char *fm_toast_make_open_action (const char *path);
/* Takes the button off a toast that offers @action. */
void fm_toast_withdraw (AdwToastOverlay *overlay, const char *action);

G_END_DECLS
