/* The solution as a GIF or an MP4: an FmMakeFunc. */

#pragma once

#include "fm-export.h"

G_BEGIN_DECLS

gboolean fm_make_film (const FmExport *export, GError **error);

G_END_DECLS
