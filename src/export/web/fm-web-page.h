/* A puzzle, or a collection, as one web page that plays it: an FmMakeFunc. */

#pragma once

#include "fm-export.h"

G_BEGIN_DECLS

gboolean fm_make_web_page (const FmExport *export, GError **error);

G_END_DECLS
