#include "fm-route-marks.h"

#include "fm-readings.h"

#define ARROW_COLOR 0xffe27a

/* Whether it is the same both ways, and so needs only one line. */
static gboolean
is_even (const FmPuzzle *puzzle, guint a, guint b)
{
  return fm_puzzle_has_route (puzzle, a, b) == fm_puzzle_has_route (puzzle, b, a)
         && puzzle->route_times[a][b] == puzzle->route_times[b][a];
}

/* Where every pair of places is joined, plain lines only show how a boat swerves round an island.
 */
static gboolean
needs_plain_lines (const FmSceneLayout *layout)
{
  const FmPuzzle *puzzle = layout->puzzle;
  guint n_ends = 0;

  for (guint place = 0; place < puzzle->n_places; place++)
    n_ends += __builtin_popcount (puzzle->routes[place]);
  return n_ends < puzzle->n_places * (puzzle->n_places - 1)
         || (layout->sag > 0 && layout->terrain == FM_TERRAIN_WATER);
}

/* Beside the lanes, the further out the longer it is. */
static void
bend_upright (const FmSceneLayout *layout, guint from, guint to, FmPoint points[4])
{
  const guint last = layout->n_boats - 1;
  const double x =
      layout->places[0].moorings[last].dock.x + layout->hulls[last].length / 2 + 17 * layout->unit;
  const double reach = fabs ((double) to - from) / (layout->puzzle->n_places - 1);
  const double side = is_even (layout->puzzle, from, to) || from < to ? 1 : 0.3;

  points[0] = (FmPoint){ x, fm_box_get_center (layout->places[from].room).y };
  points[3] = (FmPoint){ x, fm_box_get_center (layout->places[to].room).y };
  for (guint i = 1; i < 3; i++)
    points[i] = (FmPoint){ x + side * reach * (layout->width - x),
                           fm_point_mix (points[0], points[3], i == 1 ? 0.15 : 0.85).y };
}

/* Along the first lane, sagging as the boat does. The way back, where that differs, lies behind. */
static void
bend_level (const FmSceneLayout *layout, guint from, guint to, FmPoint points[4])
{
  const double keel = 0.3 * layout->berth_size;
  const double reach = fabs ((double) to - from) / (layout->puzzle->n_places - 1);
  const double lane = layout->places[from].moorings[0].dock.y;
  const gboolean is_second = from > to && fm_puzzle_has_route (layout->puzzle, to, from);
  const double bend = layout->sag > 0 ? lane + keel + 1.3 * layout->sag * reach * reach
                                      : lane + (fabs ((double) to - from) - 1) * 0.5 * keel;

  points[0] = layout->places[from].moorings[0].tip;
  points[3] = layout->places[to].moorings[0].tip;
  for (guint i = 1; i < 3; i++)
    points[i] = (FmPoint){ fm_point_mix (points[0], points[3], i == 1 ? 0.25 : 0.75).x,
                           bend - (is_second ? 26 * layout->unit : 0) };
  for (guint i = 0; i < 4 && layout->sag > 0; i += 3)
    points[i].y += 0.6 * keel;
}

static void
paint_arrows (const FmSceneKit *kit, cairo_t *cr, FmCurve curve)
{
  const double size = 4.5 * kit->layout->unit;
  const int n_arrows = 2 * (int) MAX (1, fm_curve_get_length (curve) / (24 * size));

  for (int i = 0; i < n_arrows; i++)
    {
      FmPoint heading;
      const FmPoint point = fm_curve_travel (curve, (i + 0.5) / n_arrows, &heading);

      cairo_save (cr);
      cairo_translate (cr, point.x, point.y);
      cairo_rotate (cr, atan2 (heading.y, heading.x));
      cairo_move_to (cr, 1.4 * size, 0);
      cairo_line_to (cr, -size, 1.2 * size);
      cairo_line_to (cr, -0.4 * size, 0);
      cairo_line_to (cr, -size, -1.2 * size);
      cairo_close_path (cr);
      cairo_restore (cr);
      fm_scene_kit_fill (kit, cr, ARROW_COLOR);
    }
}

static void
paint_route (const FmSceneKit *kit, cairo_t *cr, guint from, guint to)
{
  const FmSceneLayout *layout = kit->layout;
  const gint64 time = layout->puzzle->route_times[from][to];
  const gboolean is_two_way = is_even (layout->puzzle, from, to);
  const gboolean is_pale = layout->terrain == FM_TERRAIN_GROUND || layout->is_upright;
  FmPoint points[4];
  const FmCurve curve = { points, 1 };

  if (is_two_way && (from > to || (time == 0 && !needs_plain_lines (layout))))
    return;
  (layout->is_upright ? bend_upright : bend_level) (layout, from, to, points);
  cairo_move_to (cr, points[0].x, points[0].y);
  cairo_curve_to (cr, points[1].x, points[1].y, points[2].x, points[2].y, points[3].x, points[3].y);
  cairo_set_dash (cr, (const double[]){ 0.01, 7 * layout->unit }, 2, 0);
  fm_stroke (cr, is_pale && !kit->palette->is_night ? kit->palette->shadow : kit->palette->mark,
             0.75, 3 * layout->unit);
  cairo_set_dash (cr, NULL, 0, 0);
  if (!is_two_way)
    paint_arrows (kit, cr, curve);
  if (time > 0)
    {
      g_autofree char *text = fm_readings_format_time (layout->puzzle, time);

      fm_scene_kit_paint_label (kit, cr, fm_curve_evaluate (curve, 0.5), 0.12 * layout->width,
                                text);
    }
}

void
fm_route_marks_paint (const FmSceneKit *kit, cairo_t *cr)
{
  const FmPuzzle *puzzle = kit->layout->puzzle;

  for (guint from = 0; from < puzzle->n_places; from++)
    for (guint to = 0; to < puzzle->n_places; to++)
      if (fm_puzzle_has_route (puzzle, from, to))
        paint_route (kit, cr, from, to);
}
