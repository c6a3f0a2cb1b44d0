#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Appends @text as a quoted cell that no spreadsheet takes for a formula, and a comma. */
void fm_csv_append_text (GString *table, const char *text);

G_END_DECLS
