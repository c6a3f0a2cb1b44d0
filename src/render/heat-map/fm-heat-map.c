#include "fm-heat-map.h"

#define NATURAL_WIDTH 44.0
#define NATURAL_HEIGHT 36.0
#define LARGEST_WIDTH 72.0
#define LARGEST_HEIGHT 52.0
#define LARGEST_GRID 4400.0
#define LEAST_WIDTH 520.0

static void
add_figure (FmHeatMap *self, FmDecimal figure)
{
  g_autofree char *text = fm_decimal_format (figure.scaled, figure.decimals);

  if (self->n_solved == 0 || fm_decimal_compare (figure, self->least) < 0)
    self->least = figure;
  if (self->n_solved == 0 || fm_decimal_compare (figure, self->most) > 0)
    self->most = figure;
  self->widest = MAX (self->widest, FM_HEAT_DIGIT * (double) strlen (text));
  self->n_solved++;
}

static FmHeatMap
begin (const FmSweep *sweep, gboolean has_title)
{
  FmHeatMap self = { .sweep = sweep, .has_title = has_title, .widest = FM_HEAT_DIGIT };

  for (guint i = 0; i < sweep->n_cells; i++)
    {
      const FmCell *cell = fm_sweep_get_cell (sweep, i);

      if (cell->status == FM_CELL_SOLVED)
        add_figure (&self, fm_sweep_get_figure (sweep, cell));
    }
  return self;
}

/* The room around the grid, on each side. */
static FmBox
get_margins (const FmHeatMap *self)
{
  const FmSweep *sweep = self->sweep;
  const double row_heads =
      sweep->n_axes > 1 ? FM_HEAT_LINE + fm_heat_measure_axis (&sweep->axes[1]) + FM_HEAT_GAP : 0;

  return (FmBox){ .left = FM_HEAT_MARGIN + row_heads,
                  .top = FM_HEAT_MARGIN + 2 * FM_HEAT_LINE + (self->has_title ? FM_HEAT_TITLE : 0),
                  .right = FM_HEAT_MARGIN,
                  .bottom = FM_HEAT_MARGIN + FM_HEAT_LEGEND };
}

static void
place_grid (FmHeatMap *self)
{
  const FmBox margins = get_margins (self);
  const double width = self->cell_width * fm_axis_get_length (&self->sweep->axes[0]);
  const double height = self->cell_height * fm_sweep_get_n_rows (self->sweep);
  const double left = round ((margins.left + self->width - margins.right - width) / 2);
  const double top = round ((margins.top + self->height - margins.bottom - height) / 2);

  self->grid = (FmBox){ left, top, left + width, top + height };
}

/* Whole pixels, where there is room for that, so that the gaps are even. */
static double
share_out (double room, guint n_cells, double largest)
{
  const double size = CLAMP (room / n_cells, 0.001, largest);

  return size >= 4 ? floor (size) : size;
}

FmHeatMap
fm_heat_map_lay_out (const FmSweep *sweep)
{
  FmHeatMap self = begin (sweep, TRUE);
  const FmBox margins = get_margins (&self);
  const guint n_columns = fm_axis_get_length (&sweep->axes[0]);
  const guint n_rows = fm_sweep_get_n_rows (sweep);
  const double needed = self.widest + 2 * FM_HEAT_GAP;

  self.cell_width = share_out (LARGEST_GRID, n_columns, MAX (NATURAL_WIDTH, needed));
  self.cell_height = share_out (LARGEST_GRID, n_rows, NATURAL_HEIGHT);
  self.width = MAX (LEAST_WIDTH, margins.left + self.cell_width * n_columns + margins.right);
  self.height = margins.top + self.cell_height * n_rows + margins.bottom;
  place_grid (&self);
  return self;
}

FmHeatMap
fm_heat_map_fit (const FmSweep *sweep, double width, double height)
{
  FmHeatMap self = begin (sweep, FALSE);
  const FmBox margins = get_margins (&self);

  self.width = width;
  self.height = height;
  self.cell_width = share_out (width - margins.left - margins.right,
                               fm_axis_get_length (&sweep->axes[0]), LARGEST_WIDTH);
  self.cell_height = share_out (height - margins.top - margins.bottom, fm_sweep_get_n_rows (sweep),
                                LARGEST_HEIGHT);
  place_grid (&self);
  return self;
}

FmBox
fm_heat_map_get_box (const FmHeatMap *self, guint cell)
{
  const guint n_rows = fm_sweep_get_n_rows (self->sweep);
  const guint column = cell / n_rows;
  const double left = self->grid.left + column * self->cell_width;
  const double top = self->grid.top + cell % n_rows * self->cell_height;

  return (FmBox){ left, top, left + self->cell_width, top + self->cell_height };
}

gboolean
fm_heat_map_find_cell (const FmHeatMap *self, FmPoint point, guint *cell)
{
  const double column = floor ((point.x - self->grid.left) / self->cell_width);
  const double row = floor ((point.y - self->grid.top) / self->cell_height);

  if (column < 0 || column >= fm_axis_get_length (&self->sweep->axes[0]) || row < 0
      || row >= fm_sweep_get_n_rows (self->sweep))
    return FALSE;
  *cell = fm_sweep_find_cell (self->sweep, (guint) column, (guint) row);
  return TRUE;
}
