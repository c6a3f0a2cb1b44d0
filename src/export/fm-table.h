/* A header and rows of plain text, to be written for a terminal, a spreadsheet or LaTeX. */

#pragma once

#include "fm-export.h"
#include "fm-tex.h"

G_BEGIN_DECLS

typedef enum
{
  FM_COLUMN_TEXT,
  FM_COLUMN_NUMBER,    /* flush right; in CSV, a cell that is a number has no quotes */
  FM_COLUMN_PARAGRAPH, /* wraps in LaTeX; best as the last */
} FmColumnKind;

typedef enum
{
  FM_TABLE_TEXT, /* aligned */
  FM_TABLE_CSV,
  FM_TABLE_TEX, /* a file that compiles by itself, and can be \input */
} FmTableFormat;

typedef struct FmTable FmTable;

/* It copies every text. */
FmTable *fm_table_new (const char *title);
void fm_table_free (FmTable *self);

/* All the columns come first. The cells then fill the rows in turn, and must leave none short. */
void fm_table_add_column (FmTable *self, const char *heading, FmColumnKind kind);
void fm_table_add_cell (FmTable *self, const char *text);
/* Empties it, for somebody to fill in. */
void fm_table_clear_cell (FmTable *self, guint row, guint column);

guint fm_table_count_columns (const FmTable *self);
/* With the header, which is row 0. */
guint fm_table_count_rows (const FmTable *self);
const char *fm_table_get_cell (const FmTable *self, guint row, guint column);
FmColumnKind fm_table_get_kind (const FmTable *self, guint column);

/* Only LaTeX can fail, as fm_tex_write_head() does. */
gboolean fm_table_write (const FmTable *self, FmTableFormat format, FILE *stream, GError **error);
/* As LaTeX or CSV, by the extension of the export's format. */
gboolean fm_table_export (const FmTable *self, const FmExport *export, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmTable, fm_table_free)

G_END_DECLS
