/* The controls for watching. Its buttons need an FmPlayback above them, as the group "watch". */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_TRANSPORT (fm_transport_get_type ())
G_DECLARE_FINAL_TYPE (FmTransport, fm_transport, FM, TRANSPORT, GtkBox)

GtkWidget *fm_transport_new (FmWorkspace *workspace);

G_END_DECLS
