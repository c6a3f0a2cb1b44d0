/* The formats that are laid out on pages, each an FmMakeFunc. */

#pragma once

#include "fm-export.h"

G_BEGIN_DECLS

gboolean fm_make_booklet (const FmExport *export, GError **error);
gboolean fm_make_storyboard (const FmExport *export, GError **error);
gboolean fm_make_worksheet (const FmExport *export, GError **error);

G_END_DECLS
