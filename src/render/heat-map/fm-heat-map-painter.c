/* A solved cell is a shade with its number, and a dot in its corner if it has one solution. The
 * others differ by their mark, so that the map reads without colour too: a cross for no solution,
 * stripes for a limit, an empty dashed box for values that leave no puzzle. */

#include <glib/gi18n.h>

#include "fm-font.h"
#include "fm-heat-map.h"
#include "fm-paint.h"

#define RAMP_WIDTH 120.0
#define SWATCH 18.0
#define LEAST_MARK 4.0 /* smaller cells are only filled */

typedef struct
{
  FmColor ink;
  FmColor dim;
  FmColor blank;
  FmColor limit;
  FmColor stripe;
  FmColor ramp[3];
} Palette;

static const Palette palettes[] = {
  [FM_THEME_LIGHT] = { 0x241f31,
                       0x6c6a73,
                       0xeceae7,
                       0xfdecc0,
                       0xc88800,
                       { 0xdcf3d0, 0x4bb8c4, 0x1f4294 } },
  [FM_THEME_DARK] = { 0xf6f5f4,
                      0xaeadb3,
                      0x38383c,
                      0x4d3c12,
                      0xe5a50a,
                      { 0x24467f, 0x3aa3b3, 0xd6efc6 } },
};

typedef struct
{
  const FmHeatMap *map;
  cairo_t *cr;
  const Palette *palette;
  PangoLayout *layout;
} Painter;

static FmColor
choose_ink (FmColor ground)
{
  const double brightness =
      0.299 * (ground >> 16 & 0xff) + 0.587 * (ground >> 8 & 0xff) + 0.114 * (ground & 0xff);

  return brightness > 120 ? 0x10202c : 0xffffff;
}

/* @align is 0 for text that begins at @anchor and 1 for text that ends there. Returns its width. */
static double
show_text (const Painter *self, const char *text, FmPoint anchor, double align)
{
  int width;
  int height;

  pango_layout_set_text (self->layout, text, -1);
  pango_layout_get_pixel_size (self->layout, &width, &height);
  cairo_move_to (self->cr, anchor.x - width * align, anchor.y - height / 2.0);
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
  return width;
}

static double
show_number (const Painter *self, FmDecimal number, FmPoint anchor, double align)
{
  g_autofree char *text = fm_decimal_format (number.scaled, number.decimals);

  return show_text (self, text, anchor, align);
}

static double
get_side (FmBox box)
{
  return MIN (box.right - box.left, box.bottom - box.top);
}

static void
trace_tile (cairo_t *cr, FmBox box)
{
  const double radius = MIN (5, get_side (box) / 5);

  if (radius < 1.5)
    cairo_rectangle (cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
  else
    fm_trace_rounded (cr, box, radius);
}

static void
fill_tile (cairo_t *cr, FmBox box, FmColor color, double alpha)
{
  trace_tile (cr, box);
  fm_fill (cr, color, alpha);
}

static void
paint_cross (const Painter *self, FmBox box)
{
  const FmPoint center = fm_box_get_center (box);
  const double arm = MIN (4, get_side (box) * 0.3);

  fill_tile (self->cr, box, self->palette->blank, 1);
  for (int slope = -1; slope <= 1; slope += 2)
    {
      cairo_move_to (self->cr, center.x - arm, center.y - slope * arm);
      cairo_line_to (self->cr, center.x + arm, center.y + slope * arm);
    }
  fm_stroke (self->cr, self->palette->dim, 1, arm * 0.4);
}

static void
paint_stripes (const Painter *self, FmBox box)
{
  const double height = box.bottom - box.top;

  fill_tile (self->cr, box, self->palette->limit, 1);
  trace_tile (self->cr, box);
  cairo_clip (self->cr);
  for (int i = 0; i * 7 < box.right - box.left + height; i++)
    {
      cairo_move_to (self->cr, box.left + i * 7, box.top);
      cairo_rel_line_to (self->cr, -height, height);
    }
  fm_stroke (self->cr, self->palette->stripe, 0.8, 1.5);
}

static void
paint_mark (const Painter *self, FmBox box, FmCellStatus status)
{
  cairo_save (self->cr);
  if (get_side (box) < LEAST_MARK && status != FM_CELL_PENDING)
    fill_tile (self->cr, box, status == FM_CELL_LIMIT ? self->palette->stripe : self->palette->dim,
               status == FM_CELL_ERROR ? 1 : 0.5);
  else if (status == FM_CELL_UNSOLVABLE)
    paint_cross (self, box);
  else if (status == FM_CELL_LIMIT)
    paint_stripes (self, box);
  else if (status == FM_CELL_PENDING)
    fill_tile (self->cr, box, self->palette->blank, 0.45);
  else
    {
      trace_tile (self->cr, fm_box_grow (box, -0.5));
      cairo_set_dash (self->cr, (const double[]){ 3 }, 1, 0);
      fm_stroke (self->cr, self->palette->dim, 1, 1);
    }
  cairo_restore (self->cr);
}

/* Where a cell is too small for its number, the dot takes the middle. */
static void
paint_dot (const Painter *self, FmBox box, gboolean is_in_corner, FmColor ink)
{
  const double radius = CLAMP (get_side (box) / (is_in_corner ? 11 : 5), 0.8, 3.5);
  const FmPoint corner = { box.right - 2 * radius, box.top + 2 * radius };
  const FmPoint center = is_in_corner ? corner : fm_box_get_center (box);

  cairo_arc (self->cr, center.x, center.y, radius, 0, 2 * G_PI);
  fm_fill (self->cr, ink, 1);
}

static double
to_double (FmDecimal number)
{
  return fm_decimal_to_double (number.scaled, number.decimals);
}

static void
paint_cell (const Painter *self, guint index, gboolean has_numbers)
{
  const FmHeatMap *map = self->map;
  const FmCell *cell = fm_sweep_get_cell (map->sweep, index);
  const FmBox whole = fm_heat_map_get_box (map, index);
  const FmBox box = fm_box_grow (whole, get_side (whole) >= 12 ? -1 : 0);
  const FmDecimal figure = fm_sweep_get_figure (map->sweep, cell);

  if (cell->status != FM_CELL_SOLVED)
    {
      paint_mark (self, box, cell->status);
      return;
    }

  const double range = to_double (map->most) - to_double (map->least);
  const double level = range > 0 ? (to_double (figure) - to_double (map->least)) / range : 0;
  const FmColor color = fm_color_ramp (self->palette->ramp, CLAMP (level, 0, 1));
  fill_tile (self->cr, box, color, 1);
  if (fm_cell_is_unique (cell))
    paint_dot (self, box, has_numbers, choose_ink (color));
  fm_set_color (self->cr, choose_ink (color), 1);
  if (has_numbers)
    show_number (self, figure, fm_box_get_center (box), 0.5);
}

static void
paint_cells (const Painter *self)
{
  const FmHeatMap *map = self->map;
  const double scale = MIN ((map->cell_width - 6) / map->widest, map->cell_height / FM_HEAT_LINE);

  fm_font_apply (self->layout, PANGO_WEIGHT_MEDIUM, FM_HEAT_FONT * CLAMP (scale, 0.6, 1.1));
  for (guint i = 0; i < map->sweep->n_cells; i++)
    paint_cell (self, i, scale >= 0.6);
}

/* 1, 2, 5, 10, 20…: the least step between labels that keeps them apart. */
static gint64
choose_step (double cell_size, double label_size)
{
  gint64 step = 1;

  for (guint i = 0; (double) step * cell_size < label_size; i++)
    step = i % 3 == 1 ? step / 2 * 5 : step * 2;
  return step;
}

static void
paint_heads (const Painter *self, guint index)
{
  const FmHeatMap *map = self->map;
  const FmAxis *axis = &map->sweep->axes[index];
  const double size = index == 0 ? map->cell_width : map->cell_height;
  const gint64 step = choose_step (size, 4 + (index == 0 ? fm_heat_measure_axis (axis) : 12));

  fm_font_apply (self->layout, PANGO_WEIGHT_NORMAL, FM_HEAT_FONT);
  fm_set_color (self->cr, self->palette->dim, 1);
  for (gint64 value = axis->first; value <= axis->last; value++)
    {
      const double along = ((double) (value - axis->first) + 0.5) * size;
      const FmPoint above = { map->grid.left + along, map->grid.top - FM_HEAT_LINE / 2 };
      const FmPoint beside = { map->grid.left - FM_HEAT_GAP, map->grid.top + along };

      if (value % step == 0)
        show_number (self, (FmDecimal){ value, 0 }, index == 0 ? above : beside,
                     index == 0 ? 0.5 : 1);
    }
}

static void
paint_caption (const Painter *self, const char *text, FmPoint center, double angle, double room)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, center.x, center.y);
  cairo_rotate (self->cr, angle);
  fm_set_color (self->cr, self->palette->ink, 1);
  pango_layout_set_width (self->layout, (int) (MAX (room, 1) * PANGO_SCALE));
  show_text (self, text, (FmPoint){ 0, 0 }, 0.5);
  pango_layout_set_width (self->layout, -1);
  cairo_restore (self->cr);
}

static void
paint_captions (const Painter *self)
{
  const FmHeatMap *map = self->map;
  const FmSweep *sweep = map->sweep;
  const FmPoint center = fm_box_get_center (map->grid);
  const double room = map->width - 2 * FM_HEAT_MARGIN;

  fm_font_apply (self->layout, PANGO_WEIGHT_BOLD, FM_HEAT_FONT);
  paint_caption (self, sweep->axes[0].name,
                 (FmPoint){ center.x, map->grid.top - 1.5 * FM_HEAT_LINE }, 0, room);
  if (sweep->n_axes > 1)
    paint_caption (self, sweep->axes[1].name,
                   (FmPoint){ map->grid.left - FM_HEAT_GAP - fm_heat_measure_axis (&sweep->axes[1])
                                  - FM_HEAT_LINE * 0.7,
                              center.y },
                   strlen (sweep->axes[1].name) > 1 ? -G_PI_2 : 0,
                   map->grid.bottom - map->grid.top + 2 * FM_HEAT_LINE);
  fm_font_apply (self->layout, PANGO_WEIGHT_BOLD, FM_HEAT_FONT * 1.35);
  if (map->has_title)
    paint_caption (self, sweep->variants->query->puzzle->title,
                   (FmPoint){ map->width / 2, FM_HEAT_MARGIN + FM_HEAT_LINE / 2 }, 0, room);
}

/* Both paint from @at rightwards, and return where they end. */
static double
paint_ramp (const Painter *self, FmPoint at)
{
  const FmSweep *sweep = self->map->sweep;
  const char *cost = fm_sweep_is_timed (sweep) ? _ ("Least time") : _ ("Fewest crossings");
  const char *unit = fm_sweep_is_scored (sweep) ? _ ("Highest score") : cost;

  fm_set_color (self->cr, self->palette->ink, 1);
  at.x += show_text (self, unit, at, 0) + 1.5 * FM_HEAT_GAP;
  at.x += show_number (self, self->map->least, at, 0) + FM_HEAT_GAP;
  if (fm_decimal_compare (self->map->most, self->map->least) == 0)
    return at.x;

  trace_tile (self->cr, (FmBox){ at.x, at.y - 6, at.x + RAMP_WIDTH, at.y + 6 });
  fm_set_ramp (self->cr, self->palette->ramp, at.x, at.x + RAMP_WIDTH);
  cairo_fill (self->cr);
  at.x += RAMP_WIDTH + FM_HEAT_GAP;
  fm_set_color (self->cr, self->palette->ink, 1);
  return at.x + show_number (self, self->map->most, at, 0);
}

static void
paint_key (const Painter *self, FmBox box, FmCellStatus status)
{
  if (status != FM_CELL_SOLVED)
    {
      paint_mark (self, box, status);
      return;
    }
  fill_tile (self->cr, box, self->palette->ramp[0], 1);
  paint_dot (self, box, FALSE, choose_ink (self->palette->ramp[0]));
}

static double
paint_keys (const Painter *self, FmPoint at)
{
  static const char *const names[] = {
    [FM_CELL_SOLVED] = N_ ("One solution"),
    [FM_CELL_UNSOLVABLE] = N_ ("No solution"),
    [FM_CELL_LIMIT] = N_ ("Limit reached"),
    [FM_CELL_ERROR] = N_ ("No valid puzzle"),
  };
  guint shown = 0;

  for (guint i = 0; i < self->map->sweep->n_cells; i++)
    {
      const FmCell *cell = fm_sweep_get_cell (self->map->sweep, i);

      if (cell->status != FM_CELL_SOLVED || fm_cell_is_unique (cell))
        shown |= 1U << cell->status;
    }
  for (FmCellStatus status = FM_CELL_SOLVED; status <= FM_CELL_ERROR; status++)
    if ((shown >> status & 1) != 0)
      {
        paint_key (self, fm_box_around ((FmPoint){ at.x + SWATCH / 2, at.y }, SWATCH, SWATCH),
                   status);
        at.x += SWATCH + FM_HEAT_GAP;
        fm_set_color (self->cr, self->palette->ink, 1);
        at.x += show_text (self, _ (names[status]), at, 0) + 2 * FM_HEAT_GAP;
      }
  return at.x - 2 * FM_HEAT_GAP;
}

/* Measures the line by painting it once where nothing shows. */
static void
paint_centered (const Painter *self, double (*paint) (const Painter *, FmPoint), double y)
{
  cairo_save (self->cr);
  cairo_clip (self->cr);

  const double width = paint (self, (FmPoint){ 0, y });
  cairo_restore (self->cr);
  paint (self, (FmPoint){ round (fm_box_get_center (self->map->grid).x - width / 2), y });
}

void
fm_heat_map_paint (const FmHeatMap *self, cairo_t *cr, FmTheme theme)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  const Painter painter = { self, cr, &palettes[theme], layout };

  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  paint_cells (&painter);
  for (guint axis = 0; axis < self->sweep->n_axes; axis++)
    paint_heads (&painter, axis);
  paint_captions (&painter);
  fm_font_apply (layout, PANGO_WEIGHT_NORMAL, FM_HEAT_FONT);
  if (self->n_solved > 0)
    paint_centered (&painter, paint_ramp, self->grid.bottom + FM_HEAT_LINE + 2);
  paint_centered (&painter, paint_keys, self->grid.bottom + FM_HEAT_LEGEND - SWATCH / 2);
}

void
fm_heat_map_paint_cursor (const FmHeatMap *self, cairo_t *cr, FmTheme theme, guint cell)
{
  trace_tile (cr, fm_heat_map_get_box (self, cell));
  fm_stroke (cr, palettes[theme].ink, 1, 2);
}
