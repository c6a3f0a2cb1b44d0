/* A search as a PDF, with a page for each step. */

#pragma once

#include "fm-export.h"

G_BEGIN_DECLS

GBytes *fm_make_slides (const FmExport *export, GError **error);

G_END_DECLS
