/* A sweep as a file: a heat map in SVG, PNG or PDF, or a table in CSV. */

#pragma once

#include "fm-sweep.h"

G_BEGIN_DECLS

/* Whether the extension of @file_name is one of those; FM_ERROR_INPUT if not. */
gboolean fm_sweep_export_check (const char *file_name, GError **error);
/* Replaces the file in one step. */
gboolean fm_sweep_export_save (const FmSweep *sweep, const char *file_name, const FmLimits *limits,
                               GError **error);

G_END_DECLS
