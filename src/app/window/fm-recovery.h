/* The offer of work that an earlier run left unsaved. */

#pragma once

#include "fm-window.h"

G_BEGIN_DECLS

/* Asks over @window, if there is any such work. Unless it is recovered or discarded, it is offered
 * again at the next start. */
void fm_recovery_offer (FmWindow *window);

G_END_DECLS
