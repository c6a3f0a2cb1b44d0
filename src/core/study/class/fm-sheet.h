/* A CSV file as a form or a spreadsheet saves it: a header, and the rows below that hold anything.
 * Immutable and reference-counted. */

#pragma once

#include "fm-error.h"

G_BEGIN_DECLS

#define FM_MAX_SHEET_ROWS 10000
#define FM_MAX_SHEET_COLUMNS 500

typedef struct FmSheet FmSheet;

/* Commas, semicolons or tabs may part the cells, and a title may stand above the header. Fails with
 * FM_ERROR_INPUT. */
FmSheet *fm_sheet_read (const char *bytes, gsize length, GError **error);
FmSheet *fm_sheet_ref (FmSheet *self);
void fm_sheet_unref (FmSheet *self);

/* With the header, which is row 0. */
guint fm_sheet_get_n_rows (const FmSheet *self);
guint fm_sheet_get_n_columns (const FmSheet *self);
/* Never NULL, and without space at either end. */
const char *fm_sheet_get_cell (const FmSheet *self, guint row, guint column);

/* The column that @text means: a header, a number from 1, a spreadsheet's letter, or a part of just
 * one header. FM_NONE if there is none. */
guint fm_sheet_find_column (const FmSheet *self, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmSheet, fm_sheet_unref)

G_END_DECLS
