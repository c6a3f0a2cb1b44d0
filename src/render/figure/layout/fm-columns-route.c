/* Draws what the other stages have planned: nodes, lines, the columns' numbers and the band. */

#include "fm-columns.h"

#define LOOP_CLEARANCE (2 + 2 * FM_LANE) /* before the strip, for its label */
#define TURN_RADIUS 14.0
#define BAND_PADDING 8.0
#define BAND_CAPTION 18.0
#define MIN_BAND_WIDTH 170.0
#define DIGIT_WIDTH 7.5

typedef struct
{
  FmColumns *columns;
  GArray *points;
} Router;

/* @point has its x from the start of the gap after @column. */
static FmPoint
locate (const FmColumns *self, const FmColumn *column, FmPoint point)
{
  return fm_point_advance (column->origin, (FmPoint){ self->node.x / 2 + point.x, point.y },
                           column->sign);
}

static void
add_piece (Router *self, FmPoint first, FmPoint second, FmPoint end)
{
  const FmPoint points[] = { first, second, end };

  g_array_append_vals (self->points, points, G_N_ELEMENTS (points));
}

static FmPoint
get_pen (const Router *self)
{
  return g_array_index (self->points, FmPoint, self->points->len - 1);
}

/* Leaves and arrives level. */
static void
bend_to (Router *self, FmPoint to)
{
  const FmPoint from = get_pen (self);
  const double reach = (to.x - from.x) * 0.48;

  add_piece (self, (FmPoint){ from.x + reach, from.y }, (FmPoint){ to.x - reach, to.y }, to);
}

static void
loop_to (Router *self, FmPoint apex, FmPoint to)
{
  const FmPoint from = get_pen (self);

  add_piece (self, (FmPoint){ from.x + (apex.x - from.x) * 0.8, from.y },
             (FmPoint){ apex.x, apex.y + (from.y - apex.y) * 0.7 }, apex);
  add_piece (self, (FmPoint){ apex.x, apex.y + (to.y - apex.y) * 0.7 },
             (FmPoint){ to.x + (apex.x - to.x) * 0.8, to.y }, to);
}

static void
line_to (Router *self, FmPoint to)
{
  const FmPoint from = get_pen (self);

  add_piece (self, fm_point_mix (from, to, 1 / 3.0), fm_point_mix (from, to, 2 / 3.0), to);
}

/* Out to @x, down, and back. */
static void
turn_to (Router *self, double x, FmPoint to)
{
  const FmPoint corners[] = { get_pen (self), { x, get_pen (self).y }, { x, to.y }, to };

  for (guint i = 1; i < 3; i++)
    {
      const FmPoint before =
          fm_point_advance (corners[i], fm_point_toward (corners[i], corners[i - 1]), TURN_RADIUS);
      const FmPoint after =
          fm_point_advance (corners[i], fm_point_toward (corners[i], corners[i + 1]), TURN_RADIUS);

      line_to (self, before);
      add_piece (self, fm_point_mix (before, corners[i], 0.55),
                 fm_point_mix (after, corners[i], 0.55), after);
    }
  line_to (self, to);
}

static FmPoint
get_rim (const FmColumns *self, guint item, FmSide side, double y)
{
  const double ring = fm_columns_get_ring (self, item);

  return locate (self, &self->places[self->items[item].column],
                 (FmPoint){ side == FM_SIDE_RIGHT ? ring : -self->node.x - ring, y });
}

static void
place_labels (const FmColumns *self, const FmHop *hop, const FmColumn *column, FmBox *labels)
{
  const FmLink *link = &self->builder->links[hop->link];

  /* Exchanging x and y also exchanges left and right. */
  for (int lane = 0; lane <= link->has_lanes; lane++)
    labels[link->has_lanes && self->is_upright ? 1 - lane : lane] =
        fm_box_around (fm_columns_orient (self, locate (self, column, hop->labels[lane])),
                       link->label_width, FM_LINE_LABEL_HEIGHT);
}

static void
follow_hop (Router *self, const FmHop *hop, FmBox *labels)
{
  const FmColumns *columns = self->columns;
  const FmColumn *column = &columns->places[columns->items[hop->items[0]].column];
  const FmPoint start = get_rim (columns, hop->items[0], FM_SIDE_RIGHT, hop->ports[0]);
  const FmPoint end =
      get_rim (columns, hop->items[1], hop->is_loop ? FM_SIDE_RIGHT : FM_SIDE_LEFT, hop->ports[1]);

  if (self->points->len == 0)
    g_array_append_val (self->points, start);
  else
    bend_to (self, start);
  if (hop->has_label)
    place_labels (columns, hop, column, labels);
  if (hop->is_loop)
    loop_to (self,
             locate (columns, column, (FmPoint){ column->strip_left - LOOP_CLEARANCE, hop->slot }),
             end);
  else if (column->kind == FM_GAP_STRAIGHT)
    line_to (self, end);
  else if (column->kind == FM_GAP_TURN)
    turn_to (self, locate (columns, column, (FmPoint){ hop->slot, 0 }).x, end);
  else
    {
      bend_to (self, locate (columns, column, (FmPoint){ column->strip_left, hop->slot }));
      bend_to (self, locate (columns, column, (FmPoint){ column->strip_right, hop->slot }));
      bend_to (self, end);
    }
}

/* For a link that was not cut into hops. */
static void
fly (Router *self, const FmLink *link)
{
  const FmItem *items = self->columns->items;
  const FmPoint start = get_rim (self->columns, link->a, FM_SIDE_RIGHT, items[link->a].y);

  g_array_append_val (self->points, start);
  bend_to (self, get_rim (self->columns, link->b, FM_SIDE_LEFT, items[link->b].y));
}

static void
route_links (Router *self)
{
  const FmColumns *columns = self->columns;
  guint hop = 0;

  for (guint i = 0; i < columns->builder->n_links; i++)
    {
      FmBox labels[2] = { FM_BOX_EMPTY, FM_BOX_EMPTY };

      g_array_set_size (self->points, 0);
      for (; hop < columns->n_hops && columns->hops[hop].link == i; hop++)
        follow_hop (self, &columns->hops[hop], labels);
      if (self->points->len == 0)
        fly (self, &columns->builder->links[i]);
      for (guint k = 0; k < self->points->len; k++)
        g_array_index (self->points, FmPoint, k) =
            fm_columns_orient (columns, g_array_index (self->points, FmPoint, k));
      fm_layout_builder_add_route (
          columns->builder, &columns->builder->links[i],
          (FmCurve){ (const FmPoint *) self->points->data, self->points->len / 3 }, labels);
    }
}

/* Around the columns that have no number, or the part of them that is below, with a caption under
 * everything in it. */
static FmBox
find_band (const FmColumns *self)
{
  const FmFigureLayout *layout = self->builder->layout;
  FmBox band = FM_BOX_EMPTY;
  gboolean is_below = FALSE;

  for (guint i = 0; i < layout->figure->n_nodes; i++)
    if (self->items[i].column >= layout->n_numbered)
      {
        band = fm_box_union (band, fm_figure_layout_get_box (layout, i));
        is_below |= self->items[i].is_below;
      }
  if (fm_box_is_empty (band))
    return band;
  for (guint i = 0; i < self->builder->lines->len; i++)
    {
      const FmLine *line = &g_array_index (self->builder->lines, FmLine, i);

      if (self->items[layout->figure->edges[line->edge].from].column >= layout->n_numbered)
        band = fm_box_union (band, line->bounds);
    }
  band = fm_box_grow (band, BAND_PADDING);
  if (is_below)
    *(self->is_upright ? &band.left : &band.top) = 0;
  return (FmBox){ band.left, band.top, fmax (band.right, band.left + MIN_BAND_WIDTH),
                  band.bottom + BAND_CAPTION };
}

/* Over each column, or before each row and clear of the start's arrow. */
static void
add_numbers (const FmColumns *self)
{
  FmFigureLayout *layout = self->builder->layout;
  const double width = DIGIT_WIDTH * ceil (log10 (fmax (layout->n_numbered, 2)));

  for (guint i = 0; i < layout->n_numbered; i++)
    {
      const FmColumn *column = &self->places[i];
      const double edge = fmin (column->tier.top,
                                self->is_upright ? self->places[0].top - FM_START_ARROW : INFINITY);
      const FmPoint center = { column->origin.x,
                               edge - (self->is_upright ? width + 10 : FM_HEADING_HEIGHT) / 2 };
      const FmGuide guide = {
        FM_GUIDE_TEXT,
        fm_box_around (fm_columns_orient (self, center), width, FM_LINE_LABEL_HEIGHT),
        .text = g_strdup_printf ("%u", i),
      };

      g_array_append_val (layout->guides, guide);
    }
}

void
fm_columns_route (FmColumns *self)
{
  FmFigureLayout *layout = self->builder->layout;
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (FmPoint));
  Router router = { self, points };
  gboolean is_folded = FALSE;

  for (guint i = 0; i < layout->figure->n_nodes; i++)
    {
      const FmColumn *column = &self->places[self->items[i].column];

      layout->centers[i] = fm_columns_orient (
          self, locate (self, column, (FmPoint){ -self->node.x / 2, self->items[i].y }));
      is_folded |= column->sign < 0;
    }
  route_links (&router);
  if (!is_folded && !layout->figure->hides_depths)
    layout->apart = find_band (self);
  /* The numbers are the last thing to give way. */
  if (fm_columns_orient (self, self->builder->plan.tightness).y >= 1)
    layout->n_numbered = 0;
  add_numbers (self);
}
