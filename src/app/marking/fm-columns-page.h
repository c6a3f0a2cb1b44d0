/* Asks which columns hold the names and the answers. Signal: "chosen". */

#pragma once

#include <adwaita.h>

#include "fm-class-columns.h"

G_BEGIN_DECLS

#define FM_TYPE_COLUMNS_PAGE (fm_columns_page_get_type ())
G_DECLARE_FINAL_TYPE (FmColumnsPage, fm_columns_page, FM, COLUMNS_PAGE, AdwBin)

void fm_columns_page_show (FmColumnsPage *self, const FmSheet *sheet, FmClassColumns columns);
FmClassColumns fm_columns_page_get_columns (FmColumnsPage *self);

G_END_DECLS
