/* A plan gives the land's proportions for a number of places. Its numbers are fractions of the
 * width and of the height, where a tall picture counts only a band of its height and gives the rest
 * to the sky and the foreground. They describe the left bank; the right one mirrors it. */

#include "fm-scene-layout-private.h"

#define MIN_ASPECT 1.65
#define MIN_BAND_ASPECT 0.95 /* the land grows deeper until this, but its scenery no larger */
#define SQUEEZE 0.07         /* of the land, for each boat after the first */
#define LANE_PITCH 0.62      /* as a share of what would keep two boats from overlapping */
#define NAME_ROOM 0.2        /* in berths, under the last of several boats */
#define NEARER 1.3           /* how much larger the crew may be than those ashore */

typedef struct
{
  double horizon;
  FmBox yard;
  FmBox sign;
  double largest;
  double largest_crowd;

  double jetty;    /* its length */
  double lanes[2]; /* from the top of the first boat to the bottom of the last */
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
    .jetty = 0.052, .lanes = { 0.685, 1 }, .largest_berth = 0.185, .crew_length = 0.27,
    .shore = { { 0.475, 0.31 }, { 0.44, 0.34 }, { 0.425, 0.40 }, { 0.385, 0.475 },
               { 0.372, 0.58 }, { 0.345, 0.69 }, { 0.275, 0.755 }, { 0.205, 0.815 },
               { 0.185, 0.91 }, { 0.135, 1 } },
    .bends = { 0.055, 0.012, 0.048, 0.004, -0.012, 0, 0.012, 0, 0, 0 },
  },
  { /* one island */
    .horizon = 0.27, .yard = { 0.012, 0.345, 0.235, 0.66 }, .sign = { 0.008, 0.70, 0.15, 0.76 },
    .largest = 0.185, .largest_crowd = 0.30,
    .jetty = 0.038, .lanes = { 0.68, 1 }, .largest_berth = 0.15, .crew_length = 0.17,
    .islands = 0.305, .island_rows = { 0.40 }, .island_depth = 0.16,
    .shore = { { 0.34, 0.27 }, { 0.285, 0.295 }, { 0.275, 0.35 }, { 0.256, 0.45 },
               { 0.265, 0.57 }, { 0.248, 0.675 }, { 0.195, 0.74 }, { 0.15, 0.80 },
               { 0.14, 0.90 }, { 0.105, 1 } },
    .bends = { 0.02, 0.015, -0.012, 0.004, 0.008, 0, -0.01, 0, 0, 0 },
  },
  { /* two islands */
    .horizon = 0.27, .yard = { 0.01, 0.345, 0.178, 0.66 }, .sign = { 0.008, 0.70, 0.135, 0.76 },
    .largest = 0.17, .largest_crowd = 0.28,
    .jetty = 0.033, .lanes = { 0.68, 1 }, .largest_berth = 0.14, .crew_length = 0.15,
    .islands = 0.215, .island_rows = { 0.385 }, .island_depth = 0.18,
    .shore = { { 0.28, 0.27 }, { 0.225, 0.295 }, { 0.208, 0.35 }, { 0.193, 0.45 },
               { 0.20, 0.57 }, { 0.193, 0.675 }, { 0.165, 0.745 }, { 0.13, 0.805 },
               { 0.122, 0.90 }, { 0.09, 1 } },
    .bends = { 0.02, 0.012, -0.008, 0.003, 0.006, 0, -0.006, 0, 0, 0 },
  },
  { /* islands on both sides of the lane */
    .horizon = 0.17, .yard = { 0.008, 0.30, 0.122, 0.80 }, .sign = { 0.006, 0.85, 0.122, 0.91 },
    .largest = 0.125, .largest_crowd = 0.125,
    .jetty = 0.038, .lanes = { 0.47, 0.66 }, .largest_berth = 0.115, .crew_length = 0.125,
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
  double scale;   /* the band's height, were it no deeper than MIN_ASPECT */
  double squeeze; /* the land gives up some of its depth to the lanes of several boats */
} Builder;

static FmPoint
locate (const Builder *self, double x, double y)
{
  const double *lanes = self->plan->lanes;
  const double near = lanes[0] * self->squeeze;
  const double far = 1 - (1 - lanes[1]) * self->squeeze;

  if (y <= lanes[0])
    y *= self->squeeze;
  else if (y >= lanes[1])
    y = 1 - (1 - y) * self->squeeze;
  else
    y = near + (far - near) * (y - lanes[0]) / (lanes[1] - lanes[0]);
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
  return MAX (MIN (13, 0.07 * self->scale), 0.056 * self->scale);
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
  bank->sign.bottom = bank->sign.top + (plan->sign.bottom - plan->sign.top) * self->scale;
  for (guint i = 0; i < FM_SHORE_POINTS; i++)
    bank->shore[i] =
        locate (self, edge + facing * plan->shore[i].x + plan->bends[i], plan->shore[i].y);
  bank->shore[FM_SHORE_POINTS - 1].y = self->layout->height + 0.03 * self->band;
  bank->back = (FmPoint){ bank->shore[1].x, self->layout->horizon };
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

/* How many berths lie between the top of the lanes and the feet in @boat. */
static double
get_lane_depth (const FmSceneLayout *layout, guint boat)
{
  double depth = layout->hulls[0].vessel->above;

  for (guint i = 1; i <= boat; i++)
    depth += LANE_PITCH * (layout->hulls[i - 1].vessel->below + layout->hulls[i].vessel->above);
  return depth;
}

static double
find_shore (const FmGround *bank, double y)
{
  guint i = 1;

  while (i < FM_SHORE_POINTS - 1 && bank->shore[i].y < y)
    i++;

  const FmPoint a = bank->shore[i - 1];
  const FmPoint b = bank->shore[i];
  return fm_point_mix (a, b, CLAMP ((y - a.y) / (b.y - a.y), 0, 1)).x;
}

static void
moor_at_bank (const Builder *self, FmGround *bank, guint boat, double lane)
{
  const FmSceneLayout *layout = self->layout;
  const FmHull *hull = &layout->hulls[boat];
  const double jetty = find_shore (bank, lane) - bank->facing * 0.016 * layout->width;
  const double tip = jetty + bank->facing * self->plan->jetty * layout->width;

  bank->moorings[boat] = (FmMooring){
    .jetty = { jetty, lane },
    .tip = { hull->vessel->is_walked ? jetty : tip, lane },
    .dock = { tip + bank->facing * 0.48 * hull->length, lane },
  };
}

/* Jetties are spaced as evenly along the lanes as the islands allow, and reach only the nearest
 * lane. A sign makes way for one. */
static void
moor_at_island (const Builder *self, guint place)
{
  FmSceneLayout *layout = self->layout;
  FmGround *island = &layout->places[place];
  const guint last = layout->puzzle->n_places - 1;
  const FmMooring *lanes = layout->places[0].moorings;
  const double inset = 0.16 * (island->yard.right - island->yard.left);
  const double even =
      fm_point_mix (lanes[0].dock, layout->places[last].moorings[0].dock, (double) place / last).x;
  const double x = CLAMP (even, island->yard.left + inset, island->yard.right - inset);
  const double gap = 0.36 * layout->berth_size;
  const gboolean is_behind = island->yard.top < lanes[0].dock.y;
  const double jetty =
      is_behind ? island->yard.bottom + 0.015 * self->band : island->yard.top - 0.015 * self->band;
  const double tip = is_behind ? lanes[0].dock.y - 0.3 * layout->berth_size
                               : lanes[layout->n_boats - 1].dock.y + 0.3 * layout->berth_size;

  for (guint boat = 0; boat < layout->n_boats; boat++)
    island->moorings[boat] = (FmMooring){ { x, jetty }, { x, tip }, { x, lanes[boat].dock.y } };
  if (is_behind && x - island->sign.left > island->sign.right - x + 1)
    island->sign.right = x - gap;
  else if (is_behind)
    island->sign.left = x + gap;
}

/* Whether the boat may leave its lane, to show which route it takes. */
static gboolean
can_swerve (const Builder *self)
{
  const FmSceneLayout *layout = self->layout;

  return layout->puzzle->n_places > 2 && self->plan->island_rows[1] == 0 && layout->n_boats == 1
         && !layout->hulls[0].vessel->is_walked && !layout->hulls[0].vessel->is_hung;
}

static void
moor (const Builder *self, double smallest)
{
  FmSceneLayout *layout = self->layout;
  const guint last = layout->puzzle->n_places - 1;
  const double below =
      layout->hulls[layout->n_boats - 1].vessel->below + (layout->n_boats > 1 ? NAME_ROOM : 0);
  const double top = locate (self, 0, self->plan->lanes[0]).y;
  const double room = locate (self, 0, self->plan->lanes[1]).y - top;
  const double fitting = room / (get_lane_depth (layout, layout->n_boats - 1) + below);
  const double size = MAX (smallest, MIN (self->plan->largest_berth * self->scale, fitting));

  fm_scene_layout_build_boats (layout, smallest, MIN (size, NEARER * layout->size),
                               self->plan->crew_length * layout->width);
  for (guint boat = 0; boat < layout->n_boats; boat++)
    {
      const double lane = top + MIN (size, fitting) * get_lane_depth (layout, boat);

      moor_at_bank (self, &layout->places[0], boat, lane);
      moor_at_bank (self, &layout->places[last], boat, lane);
    }
  for (guint place = 1; place < last; place++)
    moor_at_island (self, place);
  if (can_swerve (self))
    layout->sag = CLAMP (layout->height - layout->places[0].moorings[0].dock.y - 2 * layout->unit
                             - MAX (below * layout->berth_size, layout->label_height),
                         0, 0.1 * self->band);
}

void
fm_scene_layout_arrange_banks (FmSceneLayout *self, gboolean has_labels)
{
  const guint n_places = self->puzzle->n_places;
  const Plan *plan = &plans[MIN (n_places - 2, G_N_ELEMENTS (plans) - 1)];
  const double band = MIN (self->height, self->width / MIN_BAND_ASPECT);
  const double scale = MIN (self->height, self->width / MIN_ASPECT);
  const double squeeze = 1 - SQUEEZE * (self->n_boats - 1);
  const Builder builder = { self, plan, 0.72 * (self->height - band), band, scale, squeeze };
  const FmSizes sizes = {
    squeeze * MIN (FM_SMALLEST_ACTOR, MIN (0.115 * band, 0.06 * self->width)),
    squeeze * plan->largest * (band + scale) / 2,
    squeeze * plan->largest_crowd * (band + scale) / 2,
  };

  self->unit = scale / 340;
  self->horizon = locate (&builder, 0, plan->horizon).y;
  lay_out_bank (&builder, &self->places[0], 1);
  lay_out_bank (&builder, &self->places[n_places - 1], -1);
  for (guint place = 1; place < n_places - 1; place++)
    lay_out_island (&builder, place);
  fm_scene_layout_place_cast (self, &sizes, has_labels);
  moor (&builder, sizes.smallest);
  fm_scene_layout_shape_coasts (self, self->places[0].moorings[0].dock.y - 0.25 * self->berth_size);
}
