/* The outlines of the places, where a scenery's differ from a river's. None takes ground from a
 * yard. */

#include "fm-scene-layout-private.h"

#define WIDEST_STREET 0.2
#define FAR_STREET 0.22 /* its width on the horizon, as a share of that at the kerb */

/* The gap goes on behind the bank, up to the horizon. */
static void
cut_off (const FmSceneLayout *self, FmGround *bank)
{
  const double edge = bank->facing > 0 ? 0 : self->width;
  const double reach = (bank->facing > 0 ? bank->yard.right : bank->yard.left) - edge;
  const double top = bank->yard.top - 19 * self->unit;

  bank->shore[0] = (FmPoint){ edge - 0.2 * reach, top + 2 * self->unit };
  bank->shore[1] = (FmPoint){ edge + 0.55 * reach, top };
  bank->shore[2] = (FmPoint){ edge + 1.02 * reach, top + 11 * self->unit };
  bank->shore[3].x = edge + reach + bank->facing * MAX (0.1 * reach, 10 * self->unit);
  bank->shore[4].x = bank->shore[3].x;
  bank->back = (FmPoint){ edge + reach, top + 2 * self->unit };
}

/* Rock breaks along straight lines, which would cut the corners of an island's yard. */
static void
break_off (FmGround *ground)
{
  const FmPoint center = fm_box_get_center (ground->yard);

  ground->is_angular = TRUE;
  for (guint i = 0; ground->is_island && i < FM_SHORE_POINTS; i++)
    ground->shore[i] = fm_point_mix (center, ground->shore[i], 1.04);
}

/* One side of a block: its corner on the horizon, and that on the kerb. */
static void
set_side (FmGround *block, int side, FmPoint far, FmPoint near)
{
  const gboolean is_first = side > 0 || !block->is_island;

  block->shore[is_first ? 0 : FM_SHORE_POINTS - 1] = far;
  block->shore[is_first ? 1 : FM_SHORE_POINTS - 2] = near;
}

/* A side street runs up between two blocks. */
static void
lay_street (const FmSceneLayout *self, FmGround *left, FmGround *right, double kerb)
{
  const double middle = (left->yard.right + right->yard.left) / 2;
  const double half =
      MIN (0.4 * (right->yard.left - left->yard.right), WIDEST_STREET * self->width / 2);

  set_side (left, 1, (FmPoint){ middle - FAR_STREET * half, self->horizon },
            (FmPoint){ middle - half, kerb });
  set_side (right, -1, (FmPoint){ middle + FAR_STREET * half, self->horizon },
            (FmPoint){ middle + half, kerb });
}

/* The rest of a block's outline is its kerb, where its crews wait for the bus. */
static void
pave (const FmSceneLayout *self, FmGround *block, double kerb)
{
  const guint last = block->is_island ? FM_SHORE_POINTS - 2 : FM_SHORE_POINTS - 1;
  const double edge = block->facing > 0 ? 0 : self->width;
  const FmPoint end = block->is_island ? block->shore[last] : (FmPoint){ edge, kerb };
  const double lift = block->sign.bottom + 0.9 * (block->sign.bottom - block->sign.top) - kerb;

  block->is_angular = TRUE;
  for (guint i = 2; i <= last; i++)
    block->shore[i] = fm_point_mix (block->shore[1], end, (i - 1.0) / (last - 1));
  if (!block->is_island)
    block->sign =
        fm_box_move (block->sign, 0, -CLAMP (lift, 0, block->sign.top - block->yard.bottom));
  for (guint boat = 0; boat < self->n_boats; boat++)
    {
      FmMooring *stop = &block->moorings[boat];

      stop->jetty.y = MIN (stop->jetty.y, kerb - 9 * self->unit);
      stop->tip.y = kerb - 4 * self->unit;
    }
}

/* With islands on both sides of the lanes, the street is one great square. */
static void
lay_out_town (FmSceneLayout *self, double kerb)
{
  const guint n_places = self->puzzle->n_places;

  if (self->places[2 % n_places].yard.top > kerb)
    return;
  for (guint place = 0; place + 1 < n_places; place++)
    lay_street (self, &self->places[place], &self->places[place + 1], kerb);
  for (guint place = 0; place < n_places; place++)
    pave (self, &self->places[place], kerb);
}

void
fm_scene_layout_shape_coasts (FmSceneLayout *self, double kerb)
{
  const guint last = self->puzzle->n_places - 1;

  switch (self->puzzle->scenery)
    {
    case FM_SCENERY_SEA:
    case FM_SCENERY_DESERT:
    case FM_SCENERY_SPACE:
      self->horizon *= 0.86;
      cut_off (self, &self->places[0]);
      cut_off (self, &self->places[last]);
      break;
    case FM_SCENERY_GORGE:
      for (guint place = 0; place <= last; place++)
        break_off (&self->places[place]);
      break;
    case FM_SCENERY_TOWN:
      lay_out_town (self, kerb);
      break;
    default:
      break;
    }
}
