/* A table on a handout, with every line of its grid, so that its blanks can be filled in. */

#include <math.h>

#include "fm-handout.h"

#define PADDING 6.0
#define CELL_TEXT_HEIGHT (10 * FM_LINE_SPACING)
#define MAX_COLUMN_WIDTH (0.45 * FM_HANDOUT_WIDTH)
#define LEAST_PARAGRAPH_WIDTH 110.0
#define TABLE_GAP 12.0

/* The columns that stand side by side: the table's first, and some of the others. */
typedef struct
{
  FmHandout *handout;
  const FmTable *table;
  double *widths; /* of all the table's */
  GArray *columns;
  double width;
} Band;

static FmTextRole
get_role (guint row)
{
  return row == 0 ? FM_TEXT_HEADER_CELL : FM_TEXT_CELL;
}

static double
measure_cell (const FmTable *table, guint row, guint column)
{
  g_autoptr (PangoLayout) layout = fm_handout_set_text (fm_table_get_cell (table, row, column),
                                                        get_role (row), MAX_COLUMN_WIDTH);
  int width;

  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width);
}

static double
measure_column (const FmTable *table, guint column)
{
  double widest = 0;

  if (fm_table_get_kind (table, column) == FM_COLUMN_PARAGRAPH)
    return LEAST_PARAGRAPH_WIDTH;
  for (guint row = 0; row < fm_table_count_rows (table); row++)
    widest = fmax (widest, measure_cell (table, row, column));
  return ceil (widest) + 2 * PADDING + 1;
}

static double
measure_row (const Band *self, guint row)
{
  int n_lines = 1;

  for (guint i = 0; i < self->columns->len; i++)
    {
      const guint column = g_array_index (self->columns, guint, i);
      g_autoptr (PangoLayout) layout =
          fm_handout_set_text (fm_table_get_cell (self->table, row, column), get_role (row),
                               self->widths[column] - 2 * PADDING);

      n_lines = MAX (n_lines, pango_layout_get_line_count (layout));
    }
  return n_lines * CELL_TEXT_HEIGHT + PADDING;
}

static void
add_cell (const Band *self, guint row, guint column, double x)
{
  const double room = self->widths[column] - 2 * PADDING;
  const double spare = fm_table_get_kind (self->table, column) == FM_COLUMN_NUMBER
                           ? fmax (room - measure_cell (self->table, row, column), 0)
                           : 0;

  fm_handout_add_text (self->handout, fm_table_get_cell (self->table, row, column), get_role (row),
                       x + PADDING + spare, room);
}

static void
add_row (const Band *self, guint row, double height)
{
  FmHandout *handout = self->handout;
  const double top = handout->y;
  const double lead = (height - measure_row (self, row) + PADDING) / 2 - 0.5;
  double x = 0;

  if (row == 0)
    fm_handout_add_rule (handout, 0, (FmPoint){ self->width, 0 });
  for (guint i = 0; i < self->columns->len; i++)
    {
      const guint column = g_array_index (self->columns, guint, i);

      fm_handout_add_rule (handout, x, (FmPoint){ 0, height });
      handout->y = top + lead;
      add_cell (self, row, column, x);
      handout->y = top;
      x += self->widths[column];
    }
  fm_handout_add_rule (handout, x, (FmPoint){ 0, height });
  handout->y = top + height;
  fm_handout_add_rule (handout, 0, (FmPoint){ self->width, 0 });
}

/* What is to spare goes to the paragraphs, or if there are none and it @fills the page, to all. */
static void
widen (Band *self, gboolean fills)
{
  const double spare = FM_HANDOUT_WIDTH - self->width;
  const guint *columns = (const guint *) self->columns->data;
  guint n_paragraphs = 0;

  for (guint i = 0; i < self->columns->len; i++)
    n_paragraphs += fm_table_get_kind (self->table, columns[i]) == FM_COLUMN_PARAGRAPH;
  if (n_paragraphs == 0 && !fills)
    return;
  for (guint i = 0; i < self->columns->len; i++)
    if (n_paragraphs == 0 || fm_table_get_kind (self->table, columns[i]) == FM_COLUMN_PARAGRAPH)
      self->widths[columns[i]] += spare / (n_paragraphs > 0 ? n_paragraphs : self->columns->len);
  self->width = FM_HANDOUT_WIDTH;
}

static void
add_band (const Band *self, double row_height)
{
  const double header_height = measure_row (self, 0);

  for (guint row = 1; row < fm_table_count_rows (self->table); row++)
    {
      const double height = fmax (measure_row (self, row), row_height);

      if (row == 1 || height > fm_handout_get_room (self->handout))
        {
          fm_handout_make_room (self->handout, header_height + height);
          add_row (self, 0, header_height);
        }
      add_row (self, row, height);
    }
  self->handout->y += TABLE_GAP;
}

void
fm_handout_add_table (FmHandout *self, const FmTable *table, double row_height)
{
  const guint n_columns = fm_table_count_columns (table);
  g_autofree double *widths = g_new0 (double, n_columns);
  g_autoptr (GArray) columns = g_array_new (FALSE, TRUE, sizeof (guint));

  for (guint i = 1; i < n_columns; i++)
    widths[i] = measure_column (table, i);
  for (guint next = 1; next < n_columns;)
    {
      Band band = { self, table, widths, g_array_set_size (columns, 1), measure_column (table, 0) };

      widths[0] = band.width;
      do
        {
          g_array_append_val (columns, next);
          band.width += widths[next++];
        }
      while (next < n_columns && band.width + widths[next] <= FM_HANDOUT_WIDTH);
      widen (&band, row_height > 0);
      add_band (&band, row_height);
    }
}
