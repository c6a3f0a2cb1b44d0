#include "fm-scene-frame.h"

#include "fm-acting.h"
#include "fm-crew-motion.h"

static FmPose
stand (const FmSceneLayout *layout, const FmSceneMoment *moment, guint place, guint index,
       guint64 count)
{
  const FmSpot *spot = &g_array_index (layout->spots, FmSpot, index);
  const gboolean has_crossed = moment->move != NULL && moment->t > FM_MIDSTREAM
                               && spot->copy != FM_EVERY
                               && fm_move_count (moment->move, spot->member, spot->copy) > 0;

  return (FmPose){
    .spot = index,
    .place = place,
    .member = spot->member,
    .copy = spot->copy,
    .last_actor = spot->actor + spot->n_actors - 1,
    .count = count,
    .trips_left =
        fm_crew_motion_count_trips_left (moment->state, spot->member, spot->copy, has_crossed),
    .feet = layout->places[place].feet[index],
    .size = count > 1 ? layout->crowd_size : layout->size,
    .facing = layout->places[place].facing,
  };
}

static gboolean
is_standing (const FmSceneMoment *moment, guint actor, guint place)
{
  const FmMove *move = moment->move;
  gint64 count = (gint64) fm_state_count (moment->state, actor, place);

  for (guint i = 0; move != NULL && i < move->n_seats; i++)
    if (moment->state->puzzle->members[move->seats[i].member].actor == actor)
      count += (gint64) move->seats[i].count
               * ((place == move->to && moment->t > FM_ARRIVED) - (place == move->from));
  return count > 0;
}

/* A mixed crowd is shown as those of its actors who are there. */
static void
narrow (FmPose *pose, const FmSceneMoment *moment)
{
  const FmPuzzle *puzzle = moment->state->puzzle;
  guint first = puzzle->members[pose->member].actor;
  guint last = pose->last_actor;

  while (first <= last && !is_standing (moment, first, pose->place))
    first++;
  if (first > last)
    return;
  while (!is_standing (moment, last, pose->place))
    last--;
  while (puzzle->members[pose->member].actor != first)
    pose->member++;
  pose->last_actor = last;
}

FmSceneFrame *
fm_scene_frame_new (const FmSceneLayout *layout, const FmSceneMoment *moment)
{
  const guint n_spots = layout->spots->len;
  const guint n_counts = layout->puzzle->n_places * n_spots;
  g_autofree guint64 *counts = g_new (guint64, n_counts);
  FmSceneFrame *self = g_new0 (FmSceneFrame, 1);
  guint n_ashore = 0;

  self->poses = g_array_new (FALSE, FALSE, sizeof (FmPose));
  self->tide = moment->move != NULL ? moment->t : 0;
  self->active = moment->move != NULL ? moment->move->boat : 0;
  self->readings = fm_readings_take (moment);
  for (guint boat = 0; boat < layout->n_boats; boat++)
    self->boats[boat] = fm_voyage_pose_boat (layout, moment, boat);
  for (guint i = 0; i < n_counts; i++)
    counts[i] = fm_spot_count (&g_array_index (layout->spots, FmSpot, i % n_spots), moment->state,
                               i / n_spots);
  fm_crew_motion_apply (self, layout, moment, counts);
  for (guint i = 0; i < n_counts; i++)
    if (counts[i] > 0)
      {
        FmPose pose = stand (layout, moment, i / n_spots, i % n_spots, counts[i]);

        if (g_array_index (layout->spots, FmSpot, pose.spot).n_actors > 1)
          narrow (&pose, moment);

        g_array_insert_val (self->poses, n_ashore++, pose);
      }
  fm_acting_apply (self, moment);
  return self;
}

void
fm_scene_frame_free (FmSceneFrame *self)
{
  g_array_unref (self->poses);
  g_free (self);
}

/* The same pose, or failing that the one that it has stepped out of. */
static const FmPose *
find_origin (const FmSceneFrame *before, const FmPose *pose)
{
  const FmPose *origin = NULL;

  for (guint i = 0; i < before->poses->len; i++)
    {
      const FmPose *other = fm_scene_frame_get_pose (before, i);

      if (other->spot != pose->spot)
        continue;
      if (other->place == pose->place)
        return other;
      if (origin == NULL || other->place == FM_ABOARD)
        origin = other;
    }
  return origin;
}

void
fm_scene_frame_blend (FmSceneFrame *self, const FmSceneFrame *before, double fraction)
{
  const double t = fm_ease (fraction);

  for (guint boat = 0; boat < FM_MAX_BOATS; boat++)
    fm_boat_pose_blend (&self->boats[boat], &before->boats[boat], t);
  fm_readings_blend (&self->readings, &before->readings, t);
  self->tide = before->tide + (self->tide - before->tide) * t;
  for (guint i = 0; i < self->poses->len && t < 1; i++)
    {
      FmPose *pose = fm_scene_frame_get_pose (self, i);
      const FmPose *origin = find_origin (before, pose);

      if (origin == NULL)
        continue;
      if (origin->place != pose->place)
        {
          pose->lift = 2 * pose->size * t * (1 - t);
          pose->tilt = 0.16 * pose->facing * sin (2 * G_PI * t);
        }
      pose->feet = fm_point_mix (origin->feet, pose->feet, t);
      pose->size = origin->size + (pose->size - origin->size) * t;
      pose->lunge = origin->lunge + (pose->lunge - origin->lunge) * t;
      pose->is_seated =
          t < 0.15 ? origin->is_seated : pose->is_seated && (origin->is_seated || t > 0.85);
    }
}

void
fm_scene_frame_cheer (FmSceneFrame *self, double fraction)
{
  const double vigour = fm_ease (8 * MIN (fraction, 1 - fraction));

  self->cheer = fraction;
  for (guint i = 0; i < self->poses->len; i++)
    {
      FmPose *pose = fm_scene_frame_get_pose (self, i);

      pose->mood = FM_MOOD_HAPPY;
      pose->lift = 0.22 * pose->size * vigour * fabs (sin (5 * G_PI * fraction + 0.9 * i));
    }
}

FmBox
fm_pose_get_box (const FmPose *self, const FmSceneLayout *layout)
{
  return (FmBox){ self->feet.x - self->size / 2, self->feet.y - self->lift - self->size,
                  self->feet.x + self->size / 2, self->feet.y - self->lift + layout->label_height };
}

FmBox
fm_scene_frame_get_boat_box (const FmSceneFrame *self, const FmSceneLayout *layout, guint boat)
{
  const FmHull *hull = &layout->hulls[boat];
  const FmPoint feet = self->boats[boat].feet;

  return (FmBox){ feet.x - hull->length / 2, feet.y - 0.32 * layout->berth_size,
                  feet.x + hull->length / 2,
                  feet.y + MAX (0.1, hull->vessel->below - 0.2) * layout->berth_size };
}

FmBox
fm_scene_frame_get_boat_bounds (const FmSceneFrame *self, const FmSceneLayout *layout, guint boat)
{
  FmBox box = fm_scene_frame_get_boat_box (self, layout, boat);

  box.top = self->boats[boat].feet.y - layout->hulls[boat].vessel->above * layout->berth_size;
  return box;
}

int
fm_scene_frame_find_boat (const FmSceneFrame *self, const FmSceneLayout *layout, FmPoint point)
{
  for (guint boat = layout->n_boats; boat-- > 0;)
    if (fm_box_contains (fm_scene_frame_get_boat_box (self, layout, boat), point))
      return (int) boat;
  for (guint boat = layout->n_boats; boat-- > 0;)
    if (fm_box_contains (fm_scene_frame_get_boat_bounds (self, layout, boat), point))
      return (int) boat;
  return -1;
}
