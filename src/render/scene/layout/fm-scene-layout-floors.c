/* An upright scene: a floor for each place, with its sign on the left and the boats' lanes, side by
 * side, on the right. The numbers are fractions of the width and of the height. */

#include "fm-scene-layout-private.h"

#define ROOF 0.165
#define STREET 0.95
#define LEFT_WALL 0.17
#define RIGHT_WALL 0.9
#define WIDEST_LANE 0.27
#define ALL_LANES 0.42
#define TALLEST_FLOOR 0.42 /* of the width */

typedef struct
{
  FmSceneLayout *layout;
  double pitch; /* from one floor to the next */
  double slab;
  FmSizes sizes;
  double label_height;
} Builder;

static void
lay_out_floor (const Builder *self, guint place, double right)
{
  FmSceneLayout *layout = self->layout;
  FmGround *floor = &layout->places[place];
  const gboolean is_downwards =
      fm_scenery_lists_downwards ((const char *const *) layout->puzzle->places);
  const guint level = is_downwards ? layout->puzzle->n_places - 1 - place : place;
  const double bottom = layout->horizon - level * self->pitch - self->slab / 2;
  const double top = bottom - self->pitch + self->slab;
  const double sign = MIN (0.7 * self->pitch, MAX (13, 22 * layout->unit));
  const double front = bottom - 0.02 * self->pitch;
  const double back =
      MAX (top + 1.03 * self->sizes.largest, front - self->label_height - 0.3 * self->pitch);

  floor->facing = 1;
  floor->room = (FmBox){ LEFT_WALL * layout->width, top, right, bottom };
  floor->yard = (FmBox){ floor->room.left + 4 * layout->unit,
                         MIN (back, front - self->label_height), right - 6 * layout->unit, front };
  floor->sign = (FmBox){ 0.008 * layout->width, top + 0.3 * (bottom - top - sign),
                         floor->room.left - 14 * layout->unit, 0 };
  floor->sign.bottom = floor->sign.top + sign;
}

static void
moor (const Builder *self, FmGround *floor, double left, double gap)
{
  const FmSceneLayout *layout = self->layout;
  const double y = floor->room.bottom - MAX (self->label_height, 0.12 * layout->berth_size);

  for (guint boat = 0; boat < layout->n_boats; boat++)
    {
      const double length = layout->hulls[boat].length;

      floor->moorings[boat] = (FmMooring){ { floor->yard.right - 0.2 * layout->berth_size, y },
                                           { floor->room.right, y },
                                           { left + gap + length / 2, y } };
      left += gap + length;
    }
}

/* As wide as they can be, and small enough to stand at one floor. Returns the width of all. */
static double
build_boats (const Builder *self, double gap)
{
  FmSceneLayout *layout = self->layout;
  const double lane = MIN (WIDEST_LANE, ALL_LANES / layout->n_boats) * layout->width;
  double largest = self->sizes.largest;
  double width = gap;

  for (guint boat = 0; boat < layout->n_boats; boat++)
    largest = MIN (largest, (self->pitch - self->slab - self->label_height)
                                / (layout->hulls[boat].vessel->above + 0.1));
  fm_scene_layout_build_boats (layout, MIN (largest, self->sizes.smallest / layout->n_boats),
                               largest, 0.77 * lane);
  for (guint boat = 0; boat < layout->n_boats; boat++)
    width += layout->hulls[boat].length + gap;
  return width;
}

static gboolean
has_shaft (const FmSceneLayout *self)
{
  for (guint boat = 0; boat < self->n_boats; boat++)
    if (self->hulls[boat].vessel->has_shaft)
      return TRUE;
  return FALSE;
}

/* A boat that reaches far below its crew needs room for that under the lowest floor. */
static double
get_street (const FmSceneLayout *self)
{
  for (guint boat = 0; boat < self->n_boats; boat++)
    if (self->hulls[boat].vessel->below > 1)
      return 1 - 0.44 / self->puzzle->n_places;
  return STREET;
}

static Builder
measure (FmSceneLayout *self, gboolean has_labels)
{
  const double pitch = MIN ((self->horizon - ROOF * self->height) / self->puzzle->n_places,
                            TALLEST_FLOOR * self->width);
  const double slab = MIN (7 * self->unit, 0.08 * pitch);
  const double largest = MIN (72 * self->unit, (pitch - slab) / (has_labels ? 1.52 : 1.12));

  return (Builder){ self,
                    pitch,
                    slab,
                    { MIN (FM_SMALLEST_ACTOR, largest), largest, largest },
                    has_labels ? 1.08 * fm_scene_layout_get_badge_height (largest) : 0 };
}

void
fm_scene_layout_arrange_floors (FmSceneLayout *self, gboolean has_labels)
{
  const guint n_places = self->puzzle->n_places;

  self->unit = MIN (self->height / 340, self->width / 560);
  self->horizon = get_street (self) * self->height;

  const Builder builder = measure (self, has_labels);
  const double gap = 5 * self->unit;
  const double lanes = RIGHT_WALL * self->width - build_boats (&builder, gap);
  const double top = self->horizon - n_places * builder.pitch;

  for (guint place = 0; place < n_places; place++)
    {
      lay_out_floor (&builder, place, lanes - (has_shaft (self) ? builder.slab : 9 * self->unit));
      moor (&builder, &self->places[place], lanes, gap);
    }
  self->roof = top - 24 * self->unit;
  self->shaft = has_shaft (self) ? (FmBox){ lanes, top + builder.slab / 2, RIGHT_WALL * self->width,
                                            self->horizon }
                                 : FM_BOX_EMPTY;
  fm_scene_layout_place_cast (self, &builder.sizes, has_labels);
}
