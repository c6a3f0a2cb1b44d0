/* The file is parsed with each separator, and the one that makes most rows as wide as their header
 * is taken. The parsing is strict, since one stray quote would otherwise swallow the rows below. */

#include "fm-sheet.h"

#include <csv.h>

#include "fm-encoding.h"
#include "fm-name.h"
#include "fm-none.h"
#include "fm-ref-counted.h"
#include "fm-shorten.h"

#define MAX_TITLE_ROWS 20
#define MAX_QUOTED 40
#define BLOCK_SIZE 65536

struct FmSheet
{
  GStringChunk *texts;
  GPtrArray *rows; /* of GPtrArray, of texts */
  guint n_columns;

  /* While it is read. */
  GPtrArray *row;
  gboolean is_too_wide;
  guint bad_line; /* where the quotes go wrong; or 0 */
  guint n_regular_rows;
};

static void
clear (FmSheet *self)
{
  g_string_chunk_free (self->texts);
  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->row);
}

FM_DEFINE_REF_COUNTED (FmSheet, fm_sheet, clear)

guint
fm_sheet_get_n_rows (const FmSheet *self)
{
  return self->rows->len;
}

guint
fm_sheet_get_n_columns (const FmSheet *self)
{
  return self->n_columns;
}

const char *
fm_sheet_get_cell (const FmSheet *self, guint row, guint column)
{
  const GPtrArray *cells = self->rows->pdata[row];

  return column < cells->len ? cells->pdata[column] : "";
}

static guint
count_filled (const GPtrArray *row, guint first)
{
  guint count = 0;

  for (guint i = first; i < row->len; i++)
    count += *(const char *) row->pdata[i] != '\0';
  return count;
}

static void
cell_cb (void *bytes, size_t length, void *data)
{
  FmSheet *self = data;
  const FmSlice kept = fm_name_trim (bytes);

  if (self->row->len == FM_MAX_SHEET_COLUMNS)
    self->is_too_wide |= kept.end > kept.start;
  else if (self->rows->len <= FM_MAX_SHEET_ROWS + MAX_TITLE_ROWS + 1)
    g_ptr_array_add (self->row, g_string_chunk_insert_len (self->texts, (char *) bytes + kept.start,
                                                           (gssize) (kept.end - kept.start)));
}

static void
row_cb (int terminator, void *data)
{
  FmSheet *self = data;

  if (count_filled (self->row, 0) > 0)
    g_ptr_array_add (self->rows, g_ptr_array_copy (self->row, NULL, NULL));
  g_ptr_array_set_size (self->row, 0);
}

/* A title fills at most half of its row. */
static gboolean
is_header (const GPtrArray *row, guint fullest)
{
  for (guint i = 0; i < row->len; i++)
    if (g_ascii_strcasecmp (row->pdata[i], "name") == 0)
      return row->len > 1;
  return 2 * count_filled (row, 0) > fullest;
}

/* Without one there are no columns. */
static void
find_header (FmSheet *self)
{
  guint fullest = 2;

  for (guint i = 0; i < self->rows->len; i++)
    fullest = MAX (fullest, count_filled (self->rows->pdata[i], 0));
  for (guint i = 0; i < MIN (self->rows->len, MAX_TITLE_ROWS + 1); i++)
    if (is_header (self->rows->pdata[i], fullest))
      {
        g_ptr_array_remove_range (self->rows, 0, i);
        self->n_columns = ((const GPtrArray *) self->rows->pdata[0])->len;
        break;
      }
  for (guint i = 0; i < self->rows->len; i++)
    self->n_regular_rows += ((const GPtrArray *) self->rows->pdata[i])->len == self->n_columns;
}

static FmSheet *
parse (const char *text, char separator)
{
  FmSheet *self = g_atomic_rc_box_new0 (FmSheet);
  struct csv_parser parser;

  self->texts = g_string_chunk_new (BLOCK_SIZE);
  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  self->row = g_ptr_array_new ();
  csv_init (&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_APPEND_NULL);
  csv_set_delim (&parser, separator);
  csv_set_blk_size (&parser, BLOCK_SIZE);

  const gsize length = csv_parse (&parser, text, strlen (text), cell_cb, row_cb, self);
  if (text[length] != '\0' || csv_fini (&parser, cell_cb, row_cb, self) != 0)
    {
      self->bad_line = 1;
      for (gsize i = 0; i + 1 < length; i++)
        self->bad_line += text[i] == '\n';
    }
  csv_free (&parser);
  find_header (self);
  return self;
}

static gboolean
is_better (const FmSheet *a, const FmSheet *b)
{
  if (a->n_regular_rows != b->n_regular_rows)
    return a->n_regular_rows > b->n_regular_rows;
  return a->n_columns > b->n_columns;
}

static char *
find_fault (const FmSheet *self)
{
  if (self->bad_line > 0)
    return g_strdup_printf ("a quote on or above line %u is not closed, or stands within a cell",
                            self->bad_line);
  if (self->is_too_wide)
    return g_strdup_printf ("it has more than %d columns", FM_MAX_SHEET_COLUMNS);
  if (self->n_columns == 0)
    return g_strdup ("it is no table with a column of names and a column of answers");
  if (self->rows->len > FM_MAX_SHEET_ROWS + 1)
    return g_strdup_printf ("it has more than %d responses", FM_MAX_SHEET_ROWS);
  for (guint i = 1; i < self->rows->len; i++)
    if (count_filled (self->rows->pdata[i], self->n_columns) > 0)
      {
        g_autofree char *start = fm_shorten (fm_sheet_get_cell (self, i, 0), MAX_QUOTED);

        return g_strdup_printf ("the row of “%s” has more cells than the header; "
                                "an answer with commas needs quotes around it",
                                start);
      }
  return NULL;
}

FmSheet *
fm_sheet_read (const char *bytes, gsize length, GError **error)
{
  g_autofree char *text = fm_encoding_decode (bytes, length, &(FmEncoding){ 0 });

  if (text == NULL)
    {
      g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
                   "it is not text in UTF-8; in the spreadsheet, save it as “CSV UTF-8”");
      return NULL;
    }

  g_autoptr (FmSheet) best = parse (text, ',');
  for (const char *separator = ";\t"; *separator != '\0'; separator++)
    {
      g_autoptr (FmSheet) other = parse (text, *separator);

      if (is_better (other, best))
        {
          fm_sheet_unref (best);
          best = g_steal_pointer (&other);
        }
    }

  g_autofree char *fault = find_fault (best);
  if (fault == NULL)
    return g_steal_pointer (&best);
  g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT, fault);
  return NULL;
}

guint
fm_sheet_find_column (const FmSheet *self, const char *text)
{
  g_autofree char *wanted = fm_name_fold (text);
  guint64 number = 0;
  guint n_partial = 0;
  guint partial = FM_NONE;

  for (guint i = 0; i < self->n_columns; i++)
    {
      g_autofree char *header = fm_name_fold (fm_sheet_get_cell (self, 0, i));

      if (g_str_equal (header, wanted))
        return i;
      if (strstr (header, wanted) != NULL && n_partial++ == 0)
        partial = i;
    }
  if (g_ascii_islower (wanted[0]) && wanted[1] == '\0')
    number = wanted[0] - 'a' + 1;
  else if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT, &number, NULL))
    return n_partial == 1 ? partial : FM_NONE;
  return number > 0 && number <= self->n_columns ? (guint) number - 1 : FM_NONE;
}
