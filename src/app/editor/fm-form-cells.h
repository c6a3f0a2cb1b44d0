/* A row's fields in the columns of its table. With "titles", it is the table's heading. */

#pragma once

#include "fm-part.h"

G_BEGIN_DECLS

#define FM_TYPE_FORM_CELLS (fm_form_cells_get_type ())
G_DECLARE_FINAL_TYPE (FmFormCells, fm_form_cells, FM, FORM_CELLS, FmPart)

G_END_DECLS
