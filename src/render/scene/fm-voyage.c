#include "fm-voyage.h"

#define TURNING 0.14 /* of a crossing, at each end, while nobody is aboard */

static FmBoatPose
moor (const FmSceneLayout *layout, guint boat, guint place)
{
  const FmGround *ground = &layout->places[place];
  const FmMooring *mooring = &ground->moorings[boat];

  return (FmBoatPose){
    .place = place,
    .feet = mooring->dock,
    .heading = layout->is_upright ? -1 : ground->facing,
    .nose = layout->is_upright ? -1 : ground->facing,
    .torch = { mooring->tip.x + ground->facing * 0.3 * layout->berth_size, mooring->dock.y },
  };
}

/* Water rocks a boat, a road shakes it and it drifts in the air; a cable holds it. */
static void
sway (FmBoatPose *self, const FmSceneLayout *layout, const FmHull *hull, double t)
{
  const double swell = sin (G_PI * t);

  if (hull->vessel->is_walked || hull->vessel->is_hung || layout->is_upright)
    return;
  if (layout->terrain == FM_TERRAIN_GROUND)
    {
      self->feet.y -= 0.02 * layout->berth_size * self->speed * fabs (sin (22 * G_PI * t));
      return;
    }
  self->feet.y += 0.028 * layout->berth_size * swell * (1 - cos (7 * G_PI * t));
  self->tilt = -self->heading * 0.06 / MAX (2, hull->n_berths) * self->speed
               * cos (3.5 * G_PI * fm_crossing_get_sailed (t));
}

FmBoatPose
fm_voyage_pose_boat (const FmSceneLayout *layout, const FmSceneMoment *moment, guint boat)
{
  const FmMove *move = moment->move;

  if (move == NULL || move->boat != boat)
    return moor (layout, boat, moment->state->boats[boat]);

  const double sailed = fm_crossing_get_sailed (moment->t);
  const FmBoatPose from = moor (layout, boat, move->from);
  const FmBoatPose to = moor (layout, boat, move->to);
  FmBoatPose self = sailed < 0.5 ? from : to;

  self.speed = 4 * sailed * (1 - sailed);
  self.place = self.speed > 0 ? FM_ABOARD : self.place;
  self.feet = fm_scene_layout_sail (layout, boat, move->from, move->to, fm_ease (sailed));
  if (layout->is_upright)
    {
      self.course.y = to.feet.y > from.feet.y ? 1 : -1;
      return self;
    }
  self.heading = move->to > move->from ? 1 : -1;
  self.course.x = self.heading;
  self.nose += (self.heading - self.nose) * fm_ease (MIN (moment->t, 1 - moment->t) / TURNING);
  sway (&self, layout, &layout->hulls[boat], moment->t);
  return self;
}

void
fm_boat_pose_blend (FmBoatPose *self, const FmBoatPose *before, double t)
{
  self->feet = fm_point_mix (before->feet, self->feet, t);
  self->torch = fm_point_mix (before->torch, self->torch, t);
  self->nose = before->nose + (self->nose - before->nose) * t;
  self->helm = before->helm + (self->helm - before->helm) * t;
}
