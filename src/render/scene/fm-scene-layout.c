/* A plan gives the land's proportions for a number of places. Its numbers are fractions of the
 * width and of the height, where a tall picture counts only a band of its height and gives the rest
 * to the sky and the foreground. They describe the left bank; the right one mirrors it. */

#include "fm-cast.h"
#include "fm-scene-layout-private.h"

#define MIN_ASPECT 1.65
#define SMALLEST_ACTOR 24.0
#define MAX_BERTHS 6

typedef struct
{
  double horizon;
  FmBox yard;
  FmBox sign;
  double largest;
  double largest_crowd;

  double jetty; /* where it leaves the bank */
  double lane;  /* the height of the crew's heads */
  double largest_berth;
  double crew_length;

  double islands;        /* the margin on either side of them */
  double island_rows[2]; /* the height of the hindmost feet, behind the lane and before it */
  double island_depth;
  FmPoint shore[FM_SHORE_POINTS];
  double bends[FM_SHORE_POINTS]; /* move both banks one way, so that the river winds */
} Plan;

/* clang-format off */
static const Plan plans[] = {
  { /* a river */
    .horizon = 0.31, .yard = { 0.025, 0.385, 0.33, 0.68 }, .sign = { 0.01, 0.765, 0.15, 0.83 },
    .largest = 0.215, .largest_crowd = 0.36,
    .jetty = 0.175, .lane = 0.685, .largest_berth = 0.185, .crew_length = 0.27,
    .shore = { { 0.475, 0.31 }, { 0.44, 0.34 }, { 0.425, 0.40 }, { 0.385, 0.475 },
               { 0.372, 0.58 }, { 0.345, 0.69 }, { 0.275, 0.755 }, { 0.205, 0.815 },
               { 0.185, 0.91 }, { 0.135, 1 } },
    .bends = { 0.055, 0.012, 0.048, 0.004, -0.012, 0, 0.012, 0, 0, 0 },
  },
  { /* one island */
    .horizon = 0.27, .yard = { 0.012, 0.345, 0.235, 0.66 }, .sign = { 0.008, 0.70, 0.15, 0.76 },
    .largest = 0.185, .largest_crowd = 0.30,
    .jetty = 0.125, .lane = 0.68, .largest_berth = 0.15, .crew_length = 0.17,
    .islands = 0.305, .island_rows = { 0.40 }, .island_depth = 0.16,
    .shore = { { 0.34, 0.27 }, { 0.285, 0.295 }, { 0.275, 0.35 }, { 0.256, 0.45 },
               { 0.265, 0.57 }, { 0.248, 0.675 }, { 0.195, 0.74 }, { 0.15, 0.80 },
               { 0.14, 0.90 }, { 0.105, 1 } },
    .bends = { 0.02, 0.015, -0.012, 0.004, 0.008, 0, -0.01, 0, 0, 0 },
  },
  { /* two islands */
    .horizon = 0.27, .yard = { 0.01, 0.345, 0.178, 0.66 }, .sign = { 0.008, 0.70, 0.135, 0.76 },
    .largest = 0.17, .largest_crowd = 0.28,
    .jetty = 0.11, .lane = 0.68, .largest_berth = 0.14, .crew_length = 0.15,
    .islands = 0.215, .island_rows = { 0.385 }, .island_depth = 0.18,
    .shore = { { 0.28, 0.27 }, { 0.225, 0.295 }, { 0.208, 0.35 }, { 0.193, 0.45 },
               { 0.20, 0.57 }, { 0.193, 0.675 }, { 0.165, 0.745 }, { 0.13, 0.805 },
               { 0.122, 0.90 }, { 0.09, 1 } },
    .bends = { 0.02, 0.012, -0.008, 0.003, 0.006, 0, -0.006, 0, 0, 0 },
  },
  { /* islands on both sides of the lane */
    .horizon = 0.17, .yard = { 0.008, 0.30, 0.122, 0.80 }, .sign = { 0.006, 0.85, 0.122, 0.91 },
    .largest = 0.125, .largest_crowd = 0.125,
    .jetty = 0.128, .lane = 0.47, .largest_berth = 0.115, .crew_length = 0.125,
    .islands = 0.155, .island_rows = { 0.255, 0.785 }, .island_depth = 0.108,
    .shore = { { 0.21, 0.17 }, { 0.16, 0.195 }, { 0.138, 0.26 }, { 0.134, 0.38 },
               { 0.15, 0.48 }, { 0.138, 0.59 }, { 0.146, 0.69 }, { 0.132, 0.81 },
               { 0.136, 0.91 }, { 0.118, 1 } },
    .bends = { 0.015, 0.008, 0, 0, 0.005, 0, -0.005, 0, 0, 0 },
  },
};
/* clang-format on */

typedef struct
{
  FmSceneLayout *layout;
  const Plan *plan;
  double top; /* of the band */
  double band;
} Builder;

static FmPoint
locate (const Builder *self, double x, double y)
{
  return (FmPoint){ x * self->layout->width, self->top + y * self->band };
}

static FmBox
span (FmPoint a, FmPoint b)
{
  return (FmBox){ MIN (a.x, b.x), MIN (a.y, b.y), MAX (a.x, b.x), MAX (a.y, b.y) };
}

static double
get_sign_height (const Builder *self)
{
  return MAX (MIN (13, 0.07 * self->band), 0.056 * self->band);
}

static void
lay_out_bank (const Builder *self, FmGround *bank, int facing)
{
  const Plan *plan = self->plan;
  const double edge = facing > 0 ? 0 : 1;

  bank->facing = facing;
  bank->yard = span (locate (self, edge + facing * plan->yard.left, plan->yard.top),
                     locate (self, edge + facing * plan->yard.right, plan->yard.bottom));
  bank->sign = span (locate (self, edge + facing * plan->sign.left, plan->sign.top),
                     locate (self, edge + facing * plan->sign.right, plan->sign.bottom));
  for (guint i = 0; i < FM_SHORE_POINTS; i++)
    bank->shore[i] =
        locate (self, edge + facing * plan->shore[i].x + plan->bends[i], plan->shore[i].y);
  bank->shore[FM_SHORE_POINTS - 1].y = self->layout->height + 0.03 * self->band;
}

/* Between an ellipse and a rectangle, so that the corners of the yard are dry. */
static void
round_island (FmGround *island, FmBox bounds, guint seed)
{
  const FmPoint center = fm_box_get_center (bounds);

  for (guint i = 0; i < FM_SHORE_POINTS; i++)
    {
      const double angle = 2 * G_PI * i / FM_SHORE_POINTS;
      const double swell = 1.03 + 0.1 * sin (2.3 * i + 1.9 * seed);
      const double x = copysign (pow (fabs (cos (angle)), 0.72), cos (angle));
      const double y = copysign (pow (fabs (sin (angle)), 0.72), sin (angle));

      island->shore[i] = (FmPoint){ center.x + x * (bounds.right - center.x),
                                    center.y + y * swell * (bounds.bottom - center.y) };
    }
}

/* In two rows, islands lie behind the lane and before it by turns, still from left to right. */
static void
lay_out_island (const Builder *self, guint place)
{
  const Plan *plan = self->plan;
  FmGround *island = &self->layout->places[place];
  const guint n_islands = self->layout->puzzle->n_places - 2;
  const guint n_rows = plan->island_rows[1] > 0 ? 2 : 1;
  const guint n_behind = (n_islands + n_rows - 1) / n_rows;
  const guint column = (place - 1) / n_rows;
  const guint row = (place - 1) % n_rows;
  const double offset = n_islands % 2 == 1 ? 0.5 : 0.2;
  const gboolean overhangs = n_rows == 2 && n_islands % 2 == 0;
  const double pitch = (1 - 2 * plan->islands) / (n_behind + (overhangs ? offset : 0));
  const double x = plan->islands + (column + 0.5 + row * offset) * pitch;
  const double half = MIN (0.425 * pitch, n_rows == 2 ? 0.13 : 0.16);
  const double top = plan->island_rows[row];
  const double bottom = top + plan->island_depth;
  const double beach = 0.2 * plan->island_depth + 0.008;

  island->is_island = TRUE;
  island->facing = 1;
  island->yard = span (locate (self, x - 0.88 * half, top), locate (self, x + 0.88 * half, bottom));
  round_island (
      island, span (locate (self, x - half, top - beach), locate (self, x + half, bottom + beach)),
      place);
  island->sign = span (locate (self, x - 0.49 * pitch, bottom + beach + 0.008),
                       locate (self, x + 0.49 * pitch, 0));
  island->sign.top = island->sign.bottom;
  island->sign.bottom += get_sign_height (self);
}

static guint64
count_largest_crew (const FmPuzzle *puzzle)
{
  gint64 lightest = G_MAXINT64;
  guint64 heads = 0;

  for (guint i = 0; i < puzzle->n_actors; i++)
    {
      heads += fm_cast_count (puzzle, i);
      lightest = MIN (lightest, puzzle->actors[i].values[FM_PROPERTY_WEIGHT]);
    }
  if (lightest > 0)
    heads = MIN (heads, (guint64) (puzzle->boats[0].max_weight / lightest));
  return MIN (heads, (guint64) puzzle->boats[0].seats);
}

static void
build_boat (const Builder *self, double smallest)
{
  FmSceneLayout *layout = self->layout;
  const double room = self->plan->crew_length * layout->width;
  const double largest = MAX (smallest, MIN (layout->size, self->plan->largest_berth * self->band));
  const guint n_fit = MIN (MAX_BERTHS, (guint) (room / MAX (smallest, 0.6 * largest)));

  layout->n_berths = MAX (2, MIN (count_largest_crew (layout->puzzle), n_fit));
  layout->berth_size = MIN (largest, room / layout->n_berths);
  layout->group_size = largest;
  layout->boat_length = layout->n_berths * layout->berth_size * 256 / 196;
  layout->boat_height = MAX (0.8 * layout->berth_size, layout->boat_length * 96 / 256 / 1.7);
}

static void
moor_at_bank (const Builder *self, FmGround *bank, double lane)
{
  const FmSceneLayout *layout = self->layout;
  const double edge = bank->facing > 0 ? 0 : layout->width;
  const double jetty = self->plan->jetty * layout->width;
  const gboolean is_bridge = layout->puzzle->boats[0].vessel == FM_VESSEL_BRIDGE;
  const double tip = 1.3 * jetty;

  bank->jetty = (FmPoint){ edge + bank->facing * jetty, lane };
  bank->tip = (FmPoint){ edge + bank->facing * (is_bridge ? jetty : tip), lane };
  bank->dock = (FmPoint){ edge + bank->facing * (tip + 0.48 * layout->boat_length), lane };
}

/* Jetties are spaced as evenly along the lane as the islands allow. A sign makes way for one. */
static void
moor_at_island (const Builder *self, guint place, double lane)
{
  FmSceneLayout *layout = self->layout;
  FmGround *island = &layout->places[place];
  const guint last = layout->puzzle->n_places - 1;
  const double inset = 0.16 * (island->yard.right - island->yard.left);
  const double even =
      fm_point_mix (layout->places[0].dock, layout->places[last].dock, (double) place / last).x;
  const double x = CLAMP (even, island->yard.left + inset, island->yard.right - inset);
  const double gap = 0.36 * layout->berth_size;

  island->dock = (FmPoint){ x, lane };
  if (island->yard.top > lane)
    {
      island->jetty = (FmPoint){ x, island->yard.top - 0.015 * self->band };
      island->tip = (FmPoint){ x, lane + 0.3 * layout->berth_size };
      return;
    }
  island->jetty = (FmPoint){ x, island->yard.bottom + 0.015 * self->band };
  island->tip = (FmPoint){ x, lane - 0.3 * layout->berth_size };
  if (x - island->sign.left > island->sign.right - x + 1)
    island->sign.right = x - gap;
  else
    island->sign.left = x + gap;
}

static void
moor (const Builder *self)
{
  FmSceneLayout *layout = self->layout;
  const guint last = layout->puzzle->n_places - 1;
  const double lane = locate (self, 0, self->plan->lane).y + layout->group_size;
  const double below =
      layout->height - lane - MAX (0.56 * layout->boat_height, layout->label_height);

  moor_at_bank (self, &layout->places[0], lane);
  moor_at_bank (self, &layout->places[last], lane);
  for (guint place = 1; place < last; place++)
    moor_at_island (self, place, lane);
  if (last > 1 && self->plan->island_rows[1] == 0
      && layout->puzzle->boats[0].vessel != FM_VESSEL_BRIDGE)
    layout->sag = CLAMP (below - 2 * layout->unit, 0, 0.1 * self->band);
}

FmSceneLayout *
fm_scene_layout_new (FmPuzzle *puzzle, double width, double height, gboolean has_labels)
{
  FmSceneLayout *self = g_new0 (FmSceneLayout, 1);
  const Plan *plan = &plans[MIN (puzzle->n_places - 2, G_N_ELEMENTS (plans) - 1)];
  const double band = MIN (height, width / MIN_ASPECT);
  const Builder builder = { self, plan, 0.72 * (height - band), band };
  const FmSizes sizes = {
    MIN (SMALLEST_ACTOR, MIN (0.115 * band, 0.06 * width)),
    plan->largest * band,
    plan->largest_crowd * band,
  };

  self->puzzle = fm_puzzle_ref (puzzle);
  self->width = width;
  self->height = height;
  self->unit = band / 340;
  self->horizon = locate (&builder, 0, plan->horizon).y;

  lay_out_bank (&builder, &self->places[0], 1);
  lay_out_bank (&builder, &self->places[puzzle->n_places - 1], -1);
  for (guint place = 1; place < puzzle->n_places - 1; place++)
    lay_out_island (&builder, place);
  fm_scene_layout_place_cast (self, &sizes, has_labels);
  build_boat (&builder, sizes.smallest);
  moor (&builder);
  return self;
}

void
fm_scene_layout_free (FmSceneLayout *self)
{
  for (guint i = 0; i < self->puzzle->n_places; i++)
    g_free (self->places[i].feet);
  g_array_unref (self->spots);
  fm_puzzle_unref (self->puzzle);
  g_free (self);
}

FmPoint
fm_scene_layout_sail (const FmSceneLayout *self, guint from, guint to, double fraction)
{
  const double reach = fabs ((double) to - from) / (self->puzzle->n_places - 1);
  FmPoint point = fm_point_mix (self->places[from].dock, self->places[to].dock, fraction);

  point.y += self->sag * reach * reach * 4 * fraction * (1 - fraction);
  return point;
}

guint
fm_scene_layout_find_place (const FmSceneLayout *self, FmPoint point)
{
  guint nearest = 0;
  double least = INFINITY;

  for (guint i = 0; i < self->puzzle->n_places; i++)
    {
      const FmBox land = fm_box_union (self->places[i].yard, self->places[i].sign);
      const FmPoint edge = { CLAMP (point.x, land.left, land.right),
                             CLAMP (point.y, land.top, land.bottom) };

      if (fm_point_distance (point, edge) < least)
        {
          least = fm_point_distance (point, edge);
          nearest = i;
        }
    }
  return nearest;
}

void
fm_scene_layout_swap_spots (FmSceneLayout *self, const FmState *state, guint a, guint b)
{
  const FmSpot *spots = &g_array_index (self->spots, FmSpot, 0);

  for (guint place = 0; place < self->puzzle->n_places; place++)
    if (fm_spot_count (&spots[a], state, place) == fm_spot_count (&spots[b], state, place))
      {
        FmPoint *feet = self->places[place].feet;
        const FmPoint first = feet[a];

        feet[a] = feet[b];
        feet[b] = first;
      }
}
