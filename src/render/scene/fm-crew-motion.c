/* A traveller is whoever goes from one spot to one berth. Each makes the same journey, a little
 * after the one before: round the others, along the jetty and a hop aboard; and then the reverse.
 * Where the crew outnumbers the berths, several end up in one and are drawn as a crowd. */

#include "fm-crew-motion.h"

#include "fm-cast.h"
#include "fm-footpath.h"

#define HOP 0.3     /* the part of a walk that is the hop */
#define STAGGER 0.2 /* how much of the boarding time the last one waits */

typedef struct
{
  FmPose pose;
  guint arrival; /* the spot at the far end */
  guint berth;
} Traveller;

typedef struct
{
  FmSceneFrame *frame;
  const FmSceneLayout *layout;
  const FmSceneMoment *moment;
  const FmHull *hull;
  FmBoatPose *boat;
  GArray *travellers;
  gboolean is_grouped;
  guint n_berths;     /* in use */
  GArray *bystanders; /* the feet of those who stay put, where the crew is walking */
} Crew;

gint64
fm_crew_motion_count_trips_left (const FmState *state, guint member, guint copy,
                                 gboolean is_crossing)
{
  const gint64 most = fm_cast_get_actor (state->puzzle, member)->max_trips;

  if (most == FM_NO_LIMIT || copy == FM_EVERY)
    return FM_NO_LIMIT;
  return MAX (0, most - fm_state_get_spread (state, member, copy)->trips - (is_crossing ? 1 : 0));
}

static void
join (FmPose *self, const FmPose *other)
{
  self->count += other->count;
  self->last_actor = MAX (self->last_actor, other->last_actor);
  self->trips_left = FM_NO_LIMIT;
  self->is_pilot |= other->is_pilot;
  if (self->copy != other->copy)
    self->copy = FM_EVERY;
}

static guint
choose_berth (Crew *self, guint actor)
{
  for (guint i = 0; self->is_grouped && i < self->travellers->len; i++)
    if (g_array_index (self->travellers, Traveller, i).pose.last_actor == actor)
      return g_array_index (self->travellers, Traveller, i).berth;
  self->n_berths = MIN (self->n_berths + 1, self->hull->n_berths);
  return self->n_berths - 1;
}

static void
add_traveller (Crew *self, const FmSeat *seat, guint count, guint spot, guint arrival)
{
  const FmSceneMoment *moment = self->moment;
  Traveller traveller = {
    .pose = {
      .spot = spot,
      .place = FM_ABOARD,
      .member = seat->member,
      .copy = seat->copy,
      .last_actor = self->layout->puzzle->members[seat->member].actor,
      .count = count,
      .trips_left
      = fm_crew_motion_count_trips_left (moment->state, seat->member, seat->copy, moment->t > FM_MIDSTREAM),
    },
    .arrival = arrival,
  };

  for (guint i = 0; self->is_grouped && i < self->travellers->len; i++)
    if (g_array_index (self->travellers, Traveller, i).pose.spot == spot)
      {
        join (&g_array_index (self->travellers, Traveller, i).pose, &traveller.pose);
        return;
      }
  traveller.berth = choose_berth (self, traveller.pose.last_actor);
  g_array_append_val (self->travellers, traveller);
}

static void
add_seat (Crew *self, const FmSeat *seat)
{
  const FmPuzzle *puzzle = self->layout->puzzle;
  const FmMove *move = self->moment->move;
  const guint first = fm_spots_find (self->layout->spots, puzzle, seat->member, seat->copy);
  const gboolean is_crowd = g_array_index (self->layout->spots, FmSpot, first).rank == FM_EVERY;
  const guint32 *at = fm_state_get_spread (self->moment->state, seat->member, seat->copy)->at;

  if (is_crowd && self->is_grouped)
    add_traveller (self, seat, seat->count, first, first);
  else if (is_crowd)
    for (guint i = 0; i < seat->count; i++)
      add_traveller (self, seat, 1, first, first);
  else
    for (guint i = 0; i < seat->count; i++)
      add_traveller (
          self, seat, 1,
          first + fm_spots_get_turn (puzzle, seat->member, move->from, at[move->from] - 1 - i),
          first + fm_spots_get_turn (puzzle, seat->member, move->to, at[move->to] + i));
}

static Traveller *
find_pilot (const Crew *self)
{
  const FmMove *move = self->moment->move;
  const FmSeat *seat =
      move->pilot.count > 0 ? &move->pilot : fm_move_find_rower (move, self->layout->puzzle, NULL);

  for (guint i = 0; seat != NULL && i < self->travellers->len; i++)
    {
      Traveller *traveller = &g_array_index (self->travellers, Traveller, i);

      if (traveller->pose.member == seat->member
          && (traveller->pose.copy == seat->copy || traveller->pose.copy == FM_EVERY))
        return traveller;
    }
  return NULL;
}

/* Whoever has a wheel or a torch to hold goes to the front. An oar goes to its rower. */
static void
seat_pilot (Crew *self)
{
  const FmVesselArt *vessel = self->hull->vessel;
  const guint front = self->boat->heading > 0 ? self->n_berths - 1 : 0;
  Traveller *pilot = find_pilot (self);

  if (pilot == NULL || !self->layout->puzzle->boats[self->frame->active].rowed)
    return;
  pilot->pose.is_pilot = TRUE;

  const guint berth = pilot->berth;
  for (guint i = 0; !vessel->is_wooden && i < self->travellers->len; i++)
    {
      Traveller *traveller = &g_array_index (self->travellers, Traveller, i);

      if (traveller->berth == berth || traveller->berth == front)
        traveller->berth = berth + front - traveller->berth;
    }
}

static void
stride (FmPose *pose, double steps, double vigour)
{
  pose->lift = 0.07 * pose->size * vigour * fabs (sin (G_PI * steps));
  pose->tilt = 0.09 * vigour * sin (G_PI * steps);
}

static void
sit (const Crew *self, FmPose *pose, guint berth)
{
  const FmBoatPose *boat = self->boat;
  const double size = MIN (self->hull->group_size,
                           self->layout->berth_size * self->hull->n_berths / self->n_berths);
  const double spare = self->layout->berth_size * self->hull->n_berths - size * self->n_berths;
  const double offset = (berth - (self->n_berths - 1) / 2.0) * size
                        + (self->hull->helm == FM_HELM_WHEEL ? boat->heading * spare / 2 : 0);

  pose->feet = (FmPoint){ boat->feet.x + offset, boat->feet.y + offset * boat->tilt };
  pose->size = size;
  pose->tilt = boat->tilt;
  pose->facing = boat->heading;
  pose->is_seated = TRUE;
  if (self->hull->vessel->is_walked)
    stride (pose, 22 * self->moment->t + 0.5 * berth, sqrt (boat->speed));
}

/* The leg of @way on which lies the point at @fraction of its length, and how far @along that. */
static guint
find_leg (const FmPoint *way, guint n_legs, double fraction, double *along)
{
  double left = 0;
  guint leg = 0;

  for (guint i = 0; i < n_legs; i++)
    left += fraction * fm_point_distance (way[i], way[i + 1]);
  for (; leg + 1 < n_legs && left >= fm_point_distance (way[leg], way[leg + 1]); leg++)
    left -= fm_point_distance (way[leg], way[leg + 1]);
  *along = left > 0 ? left / fm_point_distance (way[leg], way[leg + 1]) : 0;
  return leg;
}

/* Takes a seated @pose back to @progress of the way from its spot. @sense is -1 going ashore. */
static void
walk (const Crew *self, FmPose *pose, const FmGround *ground, double progress, int sense)
{
  const FmSceneLayout *layout = self->layout;
  const FmMooring *mooring = &ground->moorings[self->frame->active];
  const guint hop = FM_FOOTPATH_POINTS;
  FmPoint way[] = { [FM_FOOTPATH_POINTS] = mooring->tip, pose->feet };
  const double eased = (progress + fm_ease (progress)) / 2;
  const double size = pose->count > 1 ? layout->crowd_size : layout->size;
  double along = (eased - 1 + HOP) / HOP;

  fm_footpath_find (way, ground->feet[pose->spot], mooring->jetty, self->bystanders,
                    layout->crowd_size);

  const guint leg = along < 0 ? find_leg (way, hop, eased / (1 - HOP), &along) : hop;
  pose->feet = fm_point_mix (way[leg], way[leg + 1], along);
  pose->size += (size - pose->size) * (1 - fm_ease (progress / (1 - HOP)));
  pose->is_seated = FALSE;
  if (fabs (way[leg + 1].x - way[leg].x) > 0.3 * pose->size)
    pose->facing = way[leg + 1].x > way[leg].x ? sense : -sense;

  stride (pose, 6 * progress, 1);
  if (leg == hop && !self->hull->vessel->is_walked)
    {
      pose->lift = 1.7 * pose->size * along * (1 - along);
      pose->tilt = 0.16 * sense * pose->facing * sin (2 * G_PI * along);
      pose->is_seated = along > 0.75;
    }
}

/* From 0 on its spot to 1 in its berth. The one with the farthest berth boards first. */
static double
get_progress (const Crew *self, const Traveller *traveller)
{
  const double t = self->moment->t;
  const double order = self->n_berths > 1 ? traveller->berth / (self->n_berths - 1.0) : 0.5;
  const double delay = STAGGER * (self->boat->heading > 0 ? 1 - order : order);

  if (t >= FM_BOARDED && t <= FM_ARRIVED)
    return 1;
  if (t < FM_BOARDED)
    return CLAMP ((t / FM_BOARDED - delay) / (1 - STAGGER), 0, 1);
  return 1 - CLAMP (((t - FM_ARRIVED) / (1 - FM_ARRIVED) - delay) / (1 - STAGGER), 0, 1);
}

static void
carry_torch (FmBoatPose *boat, const FmPose *bearer, double progress)
{
  const FmPoint hand = { bearer->feet.x + bearer->facing * 0.36 * bearer->size,
                         bearer->feet.y - bearer->lift - 0.24 * bearer->size };

  boat->torch = fm_point_mix (boat->torch, hand, fm_ease ((progress - 0.62) / 0.2));
}

void
fm_crew_motion_seat (FmBoatPose *pose, const FmSceneLayout *layout, guint boat, FmPose *crew,
                     guint count)
{
  const Crew self = { .layout = layout,
                      .moment = &(FmSceneMoment){ 0 },
                      .hull = &layout->hulls[boat],
                      .boat = pose,
                      .n_berths = count };

  for (guint i = 0; i < count; i++)
    sit (&self, &crew[i], pose->heading > 0 ? i : count - 1 - i);
  if (count == 0)
    return;
  pose->helm = crew[count - 1].feet.x - pose->feet.x;
  carry_torch (pose, &crew[count - 1], 1);
}

static void
add_pose (Crew *self, const FmPose *pose)
{
  for (guint i = 0; pose->is_seated && i < self->frame->poses->len; i++)
    {
      FmPose *other = fm_scene_frame_get_pose (self->frame, i);

      if (other->is_seated && fm_point_distance (other->feet, pose->feet) == 0)
        {
          join (other, pose);
          return;
        }
    }
  g_array_append_val (self->frame->poses, *pose);
}

static void
place_traveller (Crew *self, Traveller *traveller, guint64 *counts)
{
  const FmMove *move = self->moment->move;
  const gsize n_spots = self->layout->spots->len;
  const gboolean is_landing = self->moment->t > FM_ARRIVED;
  const double progress = get_progress (self, traveller);
  FmPose *pose = &traveller->pose;

  if (progress > 0 || is_landing)
    counts[move->from * n_spots + pose->spot] -= pose->count;
  if (progress == 0 && is_landing)
    counts[move->to * n_spots + traveller->arrival] += pose->count;
  if (progress == 0)
    return;

  sit (self, pose, traveller->berth);
  if (pose->is_pilot)
    self->boat->helm = fm_ease (progress) * (pose->feet.x - self->boat->feet.x);
  if (is_landing)
    pose->spot = traveller->arrival;
  if (progress < 1)
    walk (self, pose, &self->layout->places[is_landing ? move->to : move->from], progress,
          is_landing ? -1 : 1);
  if (pose->is_pilot)
    carry_torch (self->boat, pose, progress);
  add_pose (self, pose);
}

static void
find_bystanders (Crew *self, const guint64 *counts)
{
  const gboolean is_landing = self->moment->t > FM_ARRIVED;
  const guint place = is_landing ? self->moment->move->to : self->moment->move->from;
  const gsize n_spots = self->layout->spots->len;
  g_autofree guint64 *staying = g_memdup2 (&counts[place * n_spots], n_spots * sizeof *counts);

  for (guint i = 0; !is_landing && i < self->travellers->len; i++)
    {
      const FmPose *pose = &g_array_index (self->travellers, Traveller, i).pose;

      staying[pose->spot] -= pose->count;
    }
  for (guint spot = 0; spot < n_spots; spot++)
    if (staying[spot] > 0)
      g_array_append_val (self->bystanders, self->layout->places[place].feet[spot]);
}

void
fm_crew_motion_apply (FmSceneFrame *frame, const FmSceneLayout *layout, const FmSceneMoment *moment,
                      guint64 *counts)
{
  if (moment->move == NULL)
    return;

  g_autoptr (GArray) travellers = g_array_new (FALSE, FALSE, sizeof (Traveller));
  g_autoptr (GArray) bystanders = g_array_new (FALSE, FALSE, sizeof (FmPoint));
  const FmHull *hull = &layout->hulls[frame->active];
  Crew crew = { frame,
                layout,
                moment,
                hull,
                &frame->boats[frame->active],
                travellers,
                fm_move_get_size (moment->move) > hull->n_berths,
                0,
                bystanders };

  for (guint i = 0; i < moment->move->n_seats; i++)
    add_seat (&crew, &moment->move->seats[i]);
  seat_pilot (&crew);
  find_bystanders (&crew, counts);
  for (guint i = 0; i < travellers->len; i++)
    place_traveller (&crew, &g_array_index (travellers, Traveller, i), counts);
}
