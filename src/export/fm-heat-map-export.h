/* A sweep as a picture: an FmMakeFunc. */

#pragma once

#include "fm-export.h"

G_BEGIN_DECLS

gboolean fm_make_heat_map (const FmExport *export, GError **error);

G_END_DECLS
