/* A suggestion's changes and figures. Its button emits "apply". */

#pragma once

#include <gtk/gtk.h>

#include "fm-suggestion.h"

G_BEGIN_DECLS

#define FM_TYPE_SUGGESTION_ROW (fm_suggestion_row_get_type ())
G_DECLARE_FINAL_TYPE (FmSuggestionRow, fm_suggestion_row, FM, SUGGESTION_ROW, GtkListBoxRow)

GtkWidget *fm_suggestion_row_new (FmSuggestion *suggestion);
FmSuggestion *fm_suggestion_row_get_suggestion (FmSuggestionRow *self);

G_END_DECLS
