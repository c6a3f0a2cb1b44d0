/* The document as text, highlighted, with its problems underlined and listed. */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_TEXT_PAGE (fm_text_page_get_type ())
G_DECLARE_FINAL_TYPE (FmTextPage, fm_text_page, FM, TEXT_PAGE, AdwBin)

GtkWidget *fm_text_page_new (FmWorkspace *workspace);
/* Puts the cursor and the focus at the problem, if there is one of that @index. */
void fm_text_page_show_problem (FmTextPage *self, guint index);

G_END_DECLS
