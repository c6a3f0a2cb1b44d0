#include "fm-scene-frame.h"

#include "fm-crew-motion.h"
#include "fm-culprits.h"

static FmPose
stand (const FmSceneLayout *stage, const FmSceneMoment *shot, guint place, guint index,
       guint64 count)
{
  const FmSpot *spot = &g_array_index (stage->roster, FmSpot, index);
  const gboolean has_crossed = shot->move != NULL && shot->t > FM_MIDSTREAM
                               && spot->copy != FM_EVERY
                               && fm_move_count (shot->move, spot->member, spot->copy) > 0;

  return (FmPose){
    .spot = index,
    .place = place,
    .member = spot->member,
    .copy = spot->copy,
    .last_actor = spot->actor + spot->n_actors - 1,
    .count = count,
    .trips_left =
        fm_crew_motion_count_trips_left (shot->state, spot->member, spot->copy, has_crossed),
    .feet = stage->places[place].spots[index],
    .size = count > 1 ? stage->crowd_size : stage->size,
    .facing = stage->places[place].facing,
  };
}

static gboolean
is_standing (const FmSceneMoment *shot, guint actor, guint place)
{
  const FmMove *move = shot->move;
  gint64 count = (gint64) fm_state_count (shot->state, actor, place);

  for (guint i = 0; move != NULL && i < move->n_seats; i++)
    if (shot->state->puzzle->members[move->seats[i].member].actor == actor)
      count += (gint64) move->seats[i].count
               * ((place == move->to && shot->t > FM_ARRIVED) - (place == move->from));
  return count > 0;
}

/* A mixed crowd is shown as those of its actors who are there. */
static void
narrow (FmPose *figure, const FmSceneMoment *shot)
{
  const FmPuzzle *puzzle = shot->state->puzzle;
  guint first = puzzle->members[figure->member].actor;
  guint last = figure->last_actor;

  while (first <= last && !is_standing (shot, first, figure->place))
    first++;
  if (first > last)
    return;
  while (!is_standing (shot, last, figure->place))
    last--;
  while (puzzle->members[figure->member].actor != first)
    figure->member++;
  figure->last_actor = last;
}

static gboolean
is_among (const FmPose *figure, const FmPuzzle *puzzle, const GArray *culprits)
{
  for (guint i = 0; i < culprits->len; i++)
    {
      const FmCulprit *culprit = &g_array_index (culprits, FmCulprit, i);

      if (culprit->actor >= puzzle->members[figure->member].actor
          && culprit->actor <= figure->last_actor
          && (figure->copy == FM_EVERY || figure->copy - culprit->first_copy < culprit->n_copies))
        return TRUE;
    }
  return FALSE;
}

static void
mark_culprits (FmSceneFrame *self, const FmSceneMoment *shot)
{
  const FmFault fault = fm_scene_moment_judge (shot);

  self->faulty_place = FM_ANY_PLACE;
  if (fault.kind == FM_FAULT_NONE)
    return;

  g_autoptr (GArray) culprits = fm_find_culprits (shot->state, shot->move, &fault);
  const guint ashore = fault.kind == FM_FAULT_RULE ? fault.place : shot->state->boat;
  self->faulty_place = shot->move != NULL ? FM_ABOARD : ashore;
  for (guint i = 0; i < self->figures->len; i++)
    {
      FmPose *figure = fm_scene_frame_get_pose (self, i);

      figure->is_at_fault =
          figure->place == self->faulty_place && is_among (figure, shot->state->puzzle, culprits);
    }
}

FmSceneFrame *
fm_scene_frame_new (const FmSceneLayout *stage, const FmSceneMoment *shot)
{
  const guint n_spots = stage->roster->len;
  const guint n_counts = stage->puzzle->n_places * n_spots;
  g_autofree guint64 *counts = g_new (guint64, n_counts);
  FmSceneFrame *self = g_new0 (FmSceneFrame, 1);
  guint n_ashore = 0;

  self->figures = g_array_new (FALSE, FALSE, sizeof (FmPose));
  self->tide = shot->move != NULL ? shot->t : 0;
  for (guint i = 0; i < n_counts; i++)
    counts[i] = fm_spot_count (&g_array_index (stage->roster, FmSpot, i % n_spots), shot->state,
                               i / n_spots);
  fm_crew_motion_apply (self, stage, shot, counts);
  for (guint i = 0; i < n_counts; i++)
    if (counts[i] > 0)
      {
        FmPose figure = stand (stage, shot, i / n_spots, i % n_spots, counts[i]);

        if (g_array_index (stage->roster, FmSpot, figure.spot).n_actors > 1)
          narrow (&figure, shot);

        g_array_insert_val (self->figures, n_ashore++, figure);
      }
  mark_culprits (self, shot);
  return self;
}

void
fm_scene_frame_free (FmSceneFrame *self)
{
  g_array_unref (self->figures);
  g_free (self);
}

/* The same figure, or failing that the one that it has stepped out of. */
static const FmPose *
find_origin (const FmSceneFrame *before, const FmPose *figure)
{
  const FmPose *origin = NULL;

  for (guint i = 0; i < before->figures->len; i++)
    {
      const FmPose *other = fm_scene_frame_get_pose (before, i);

      if (other->spot != figure->spot)
        continue;
      if (other->place == figure->place)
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

  self->boat = fm_point_mix (before->boat, self->boat, t);
  self->tide = before->tide + (self->tide - before->tide) * t;
  self->torch = fm_point_mix (before->torch, self->torch, t);
  for (guint i = 0; i < self->figures->len && t < 1; i++)
    {
      FmPose *figure = fm_scene_frame_get_pose (self, i);
      const FmPose *origin = find_origin (before, figure);

      if (origin == NULL)
        continue;
      if (origin->place != figure->place)
        {
          figure->lift = 2 * figure->size * t * (1 - t);
          figure->tilt = 0.16 * figure->facing * sin (2 * G_PI * t);
        }
      figure->feet = fm_point_mix (origin->feet, figure->feet, t);
      figure->size = origin->size + (figure->size - origin->size) * t;
      figure->is_seated =
          t < 0.15 ? origin->is_seated : figure->is_seated && (origin->is_seated || t > 0.85);
    }
}

void
fm_scene_frame_cheer (FmSceneFrame *self, double fraction)
{
  const double vigour = fm_ease (8 * MIN (fraction, 1 - fraction));

  self->cheer = fraction;
  for (guint i = 0; i < self->figures->len; i++)
    {
      FmPose *figure = fm_scene_frame_get_pose (self, i);

      figure->lift = 0.22 * figure->size * vigour * fabs (sin (5 * G_PI * fraction + 0.9 * i));
    }
}

FmBox
fm_pose_get_box (const FmPose *self, const FmSceneLayout *stage)
{
  return (FmBox){ self->feet.x - self->size / 2, self->feet.y - self->lift - self->size,
                  self->feet.x + self->size / 2, self->feet.y - self->lift + stage->label_height };
}

FmBox
fm_scene_frame_get_boat_box (const FmSceneFrame *self, const FmSceneLayout *stage)
{
  return (FmBox){ self->boat.x - stage->boat_length / 2, self->boat.y - 0.4 * stage->boat_height,
                  self->boat.x + stage->boat_length / 2, self->boat.y + 0.35 * stage->boat_height };
}
