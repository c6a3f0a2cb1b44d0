/* What the formats that are text share, beside fprintf(). */

#pragma once

#include "fm-export.h"

G_BEGIN_DECLS

typedef void (*FmWriteItemFunc) (gpointer user_data, guint index);

/* Calls @write for each of @count items, or in a preview for the first few. Reports progress, and
 * fails if it is cancelled or the text outgrows the stream. */
gboolean fm_export_write_each (const FmExport *export, FmWriteItemFunc write, gpointer user_data,
                               guint count, GError **error);

/* A number's text, for use within one statement. */
typedef struct
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
} FmNumber;

/* @value with at most so many decimals, after a point in any locale. */
FmNumber fm_round (double value, int n_decimals);

/* As fprintf(), with every argument escaped for XML. */
void fm_write_xml (FILE *stream, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Writes @text with each of @specials replaced by the string at its index in @escapes. */
void fm_write_escaped (FILE *stream, const char *text, const char *specials,
                       const char *const *escapes);
/* @text with a space for whatever would end a comment, or XML cannot hold. */
char *fm_flatten_text (const char *text);

G_END_DECLS
