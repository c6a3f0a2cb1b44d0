#include "fm-table.h"

#include <math.h>

#include "fm-escape.h"
#include "fm-text-export.h"

#define GUTTER 2            /* characters */
#define MAX_TABULAR_ROWS 40 /* more run over several pages */
/* In centimetres, at 10 points. */
#define CHARACTER_WIDTH 0.19
#define PARAGRAPH_WIDTH 9.0
#define MARGIN 1.5
#define A4_WIDTH 21.0
#define MAX_PAPER_WIDTH 500.0

typedef struct
{
  FmColumnKind kind;
  guint width; /* in characters */
} Column;

struct FmTable
{
  char *title;
  GArray *columns;
  GPtrArray *cells; /* by row, the header first */
};

FmTable *
fm_table_new (const char *title)
{
  FmTable *self = g_new (FmTable, 1);

  *self = (FmTable){ g_strdup (title), g_array_new (FALSE, FALSE, sizeof (Column)),
                     g_ptr_array_new_with_free_func (g_free) };
  return self;
}

void
fm_table_free (FmTable *self)
{
  g_free (self->title);
  g_array_unref (self->columns);
  g_ptr_array_unref (self->cells);
  g_free (self);
}

static Column *
get_column (const FmTable *self, guint cell)
{
  return &g_array_index (self->columns, Column, cell % self->columns->len);
}

static gboolean
ends_row (const FmTable *self, guint cell)
{
  return (cell + 1) % self->columns->len == 0;
}

void
fm_table_add_column (FmTable *self, const char *heading, FmColumnKind kind)
{
  const Column column = { kind, 0 };

  g_array_append_val (self->columns, column);
  fm_table_add_cell (self, heading);
}

void
fm_table_add_cell (FmTable *self, const char *text)
{
  Column *column = get_column (self, self->cells->len);
  char *line = fm_flatten_text (text);
  const guint width = fm_count_columns (line);

  column->width = MAX (column->width, width);
  g_ptr_array_add (self->cells, line);
}

void
fm_table_clear_cell (FmTable *self, guint row, guint column)
{
  *(char *) self->cells->pdata[row * self->columns->len + column] = '\0';
}

guint
fm_table_count_columns (const FmTable *self)
{
  return self->columns->len;
}

guint
fm_table_count_rows (const FmTable *self)
{
  return self->cells->len / self->columns->len;
}

const char *
fm_table_get_cell (const FmTable *self, guint row, guint column)
{
  return self->cells->pdata[row * self->columns->len + column];
}

FmColumnKind
fm_table_get_kind (const FmTable *self, guint column)
{
  return get_column (self, column)->kind;
}

static void
write_aligned (const FmTable *self, FILE *stream)
{
  int owed = 0; /* spaces, which no line ends in */

  for (guint i = 0; i < self->cells->len; i++)
    {
      const char *text = self->cells->pdata[i];
      const Column *column = get_column (self, i);
      const int spare = (int) (column->width - fm_count_columns (text));
      const int before = column->kind == FM_COLUMN_NUMBER ? spare : 0;

      owed += before;
      if (*text != '\0')
        {
          fprintf (stream, "%*s", owed, "");
          fm_escape_write (stream, text, FM_ESCAPE_TERMINAL);
          owed = 0;
        }
      owed = ends_row (self, i) ? 0 : owed + spare - before + GUTTER;
      if (ends_row (self, i))
        fputc ('\n', stream);
    }
}

static gboolean
is_number (const char *text)
{
  const char *digits = text + (*text == '-');

  return g_ascii_isdigit (*digits) && digits[strspn (digits, G_CSET_DIGITS ".")] == '\0';
}

static void
write_csv (const FmTable *self, FILE *stream)
{
  for (guint i = 0; i < self->cells->len; i++)
    {
      const char *text = self->cells->pdata[i];

      if (*text == '\0' || (get_column (self, i)->kind == FM_COLUMN_NUMBER && is_number (text)))
        fputs (text, stream);
      else
        fm_escape_write_cell (stream, text);
      fputs (ends_row (self, i) ? "\r\n" : ",", stream);
    }
}

static void
write_environment (const FmTable *self, FILE *stream, gboolean is_long)
{
  const char *name = is_long ? "longtable" : "tabular";

  fprintf (stream, "\\begin{%s}{", name);
  for (guint i = 0; i < self->columns->len; i++)
    if (get_column (self, i)->kind == FM_COLUMN_PARAGRAPH)
      fprintf (stream, "p{%scm}", fm_round (PARAGRAPH_WIDTH, 1).text);
    else
      fputc (get_column (self, i)->kind == FM_COLUMN_NUMBER ? 'r' : 'l', stream);
  fputs ("}\n\\toprule\n", stream);
  for (guint i = 0; i < self->cells->len; i++)
    {
      const char *text = self->cells->pdata[i];
      const gboolean wraps = get_column (self, i)->kind == FM_COLUMN_PARAGRAPH;

      if (wraps)
        fputs ("\\raggedright ", stream);
      /* The end of the row before would take these for its own. */
      if (strspn (text, "*[ ") > 0)
        fputs ("{}", stream);
      fm_tex_write_text (stream, text);
      fputs (!ends_row (self, i) ? " & " : " \\tabularnewline\n", stream);
      if (i + 1 == self->columns->len)
        fputs (is_long ? "\\midrule\n\\endhead\n" : "\\midrule\n", stream);
    }
  fprintf (stream, "\\bottomrule\n\\end{%s}%%\n", name);
}

static void
add_to_fonts (const FmTable *self, FmTexFonts *fonts)
{
  for (guint i = 0; i < self->cells->len; i++)
    fm_tex_fonts_add_text (fonts, self->cells->pdata[i]);
}

/* That of A4, unless the table needs more. */
static double
choose_paper_width (const FmTable *self)
{
  double width = 2 * MARGIN;

  for (guint i = 0; i < self->columns->len; i++)
    width += GUTTER * CHARACTER_WIDTH
             + (get_column (self, i)->kind == FM_COLUMN_PARAGRAPH
                    ? PARAGRAPH_WIDTH
                    : get_column (self, i)->width * CHARACTER_WIDTH);
  return CLAMP (ceil (width), A4_WIDTH, MAX_PAPER_WIDTH);
}

static gboolean
write_tex (const FmTable *self, FILE *stream, GError **error)
{
  const gboolean is_long = self->cells->len > (MAX_TABULAR_ROWS + 1) * self->columns->len;
  const char *packages = is_long ? "booktabs,longtable" : "booktabs";
  g_autoptr (FmTexFonts) fonts = fm_tex_fonts_new ();

  add_to_fonts (self, fonts);
  if (!fm_tex_write_head (stream, self->title, is_long ? "{article}" : "[border=4pt]{standalone}",
                          fonts, error))
    return FALSE;
  if (is_long)
    fprintf (stream, "\\usepackage[paperwidth=%scm,paperheight=29.7cm,margin=%scm]{geometry}\n",
             fm_round (choose_paper_width (self), 0).text, fm_round (MARGIN, 1).text);
  fprintf (stream,
           "\\usepackage{%s}\n%% To \\input this file in an article, put this in its preamble:\n"
           "%%   \\usepackage{standalone,%s}\n\\begin{document}%%\n",
           packages, packages);
  write_environment (self, stream, is_long);
  fputs ("\\end{document}\n", stream);
  return TRUE;
}

gboolean
fm_table_write (const FmTable *self, FmTableFormat format, FILE *stream, GError **error)
{
  if (format == FM_TABLE_TEX)
    return write_tex (self, stream, error);
  if (format == FM_TABLE_CSV)
    write_csv (self, stream);
  else
    write_aligned (self, stream);
  return TRUE;
}

gboolean
fm_table_export (const FmTable *self, const FmExport *export, GError **error)
{
  return fm_table_write (
      self, g_str_equal (export->format->extension, "tex") ? FM_TABLE_TEX : FM_TABLE_CSV,
      export->stream, error);
}
