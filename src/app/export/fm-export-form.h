/* The choices of an export, as rows: what, in which format, and the options that the format reads.
 */

#pragma once

#include <adwaita.h>

#include "fm-export.h"

G_BEGIN_DECLS

#define FM_TYPE_EXPORT_FORM (fm_export_form_get_type ())
G_DECLARE_FINAL_TYPE (FmExportForm, fm_export_form, FM, EXPORT_FORM, AdwBin)

/* Once, before anything else. @subject is "graph", "data", "step", "storyboard", "worksheet",
 * "search" or "animation". From then on it emits "changed". */
void fm_export_form_start (FmExportForm *self, const char *subject, const FmExportOptions *options,
                           guint64 n_solutions, guint n_steps);
/* In its place, for the subjects that a collection has. */
void fm_export_form_start_for_collection (FmExportForm *self, const char *subject);

const FmFormat *fm_export_form_get_format (FmExportForm *self);
/* An option whose row is hidden has its default. What has no row stays as it was at the start. */
FmExportOptions fm_export_form_get_options (FmExportForm *self);

G_END_DECLS
