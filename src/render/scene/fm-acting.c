/* At each site, those whom a rule keeps apart eye each other. Where a rule is broken, its attackers
 * lunge and its victims start back. What a crossing leads to sets in as its crew steps ashore. */

#include "fm-acting.h"

#include "fm-culprits.h"
#include "fm-feuds.h"
#include "fm-query.h"

/* A pose's part in the scene. */
typedef struct
{
  FmPose *pose;
  FmRival rival;
  gboolean is_culprit;
  const FmPose *prey; /* the nearest of each, or NULL */
  const FmPose *foe;
} Part;

typedef struct
{
  const FmPuzzle *puzzle;
  GArray *feuds;
  Part *parts; /* by pose */
  guint n_parts;
} Cast;

static void
wear_counters (FmPose *pose, const FmState *state)
{
  if (pose->copy != FM_EVERY)
    memcpy (pose->counters, fm_state_get_spread (state, pose->member, pose->copy)->counters,
            sizeof pose->counters);
}

static FmRival
make_rival (const FmPuzzle *puzzle, const FmPose *pose, const FmMove *move)
{
  const guint first = puzzle->members[pose->member].actor;
  FmRival rival = { .party = puzzle->actors[first].party,
                    .copy = pose->copy,
                    .ferocity = fm_feuds_get_ferocity (&puzzle->actors[first]) };

  for (guint actor = first; actor <= pose->last_actor; actor++)
    fm_actor_set_add (&rival.is.actors, actor);
  for (guint i = 0; i < puzzle->n_counters; i++)
    rival.is.marks |= pose->counters[i] > 0 ? FM_MARK_COUNTER (i) : 0;
  if (move != NULL && pose->place == FM_ABOARD && move->pilot.count > 0
      && move->pilot.member == pose->member && move->pilot.copy == pose->copy)
    rival.is.marks |= FM_MARK_PILOT;
  return rival;
}

static gboolean
is_among (const Part *part, const GArray *culprits)
{
  for (guint i = 0; i < culprits->len; i++)
    {
      const FmCulprit *culprit = &g_array_index (culprits, FmCulprit, i);
      const guint copy = part->pose->copy;

      if (fm_actor_set_has (part->rival.is.actors, culprit->actor)
          && (copy == FM_EVERY || copy - culprit->first_copy < culprit->n_copies))
        return TRUE;
    }
  return FALSE;
}

static void
keep_nearer (const FmPose **nearest, const FmPose *from, const FmPose *other)
{
  if (*nearest == NULL
      || fm_point_distance (from->feet, other->feet)
             < fm_point_distance (from->feet, (*nearest)->feet))
    *nearest = other;
}

/* Two who are set on each other both attack. */
static void
pair_off (const FmFeud *feud, const GPtrArray *parts)
{
  for (guint i = 0; i < parts->len; i++)
    for (guint j = 0; j < parts->len; j++)
      {
        Part *attacker = parts->pdata[i];
        Part *victim = parts->pdata[j];

        if ((i == j && attacker->pose->count == 1)
            || !fm_feud_sets_on (feud, &attacker->rival, &victim->rival))
          continue;
        keep_nearer (&attacker->prey, attacker->pose, victim->pose);
        if (!fm_feud_sets_on (feud, &victim->rival, &attacker->rival))
          keep_nearer (&victim->foe, victim->pose, attacker->pose);
      }
}

/* Whoever is both hunter and hunted minds the hunter. */
static void
react (Part *part, FmMood as_attacker, FmMood as_victim)
{
  FmPose *pose = part->pose;
  const FmPose *other = part->foe != NULL ? part->foe : part->prey;

  if (other == NULL)
    return;
  pose->mood = part->foe != NULL ? as_victim : as_attacker;
  pose->has_rival = TRUE;
  pose->rival_spot = other->spot;
  if (fabs (other->feet.x - pose->feet.x) > 0.3 * pose->size)
    pose->facing = other->feet.x > pose->feet.x ? 1 : -1;
  part->foe = part->prey = NULL;
}

static gboolean
is_kept_apart_at (const Cast *self, const FmFeud *feud, guint place, FmSide present)
{
  const FmWhere where = self->puzzle->rules[feud->rule].where;

  if (place == FM_ABOARD ? !where.aboard : !((where.with_boat | where.without_boat) >> place & 1))
    return FALSE;
  return fm_side_meets (feud->attackers, present) && fm_side_meets (feud->victims, present)
         && (feud->kind == FM_FEUD_COMPANY || fm_side_meets (feud->guards, present));
}

static void
eye_each_other (const Cast *self, guint place)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();
  FmSide present = { 0 };

  for (Part *part = self->parts; part < self->parts + self->n_parts; part++)
    if (part->pose->place == place && (place != FM_ABOARD || part->pose->is_seated))
      {
        g_ptr_array_add (parts, part);
        present = fm_side_join (present, part->rival.is);
      }
  for (guint i = 0; i < self->feuds->len; i++)
    if (is_kept_apart_at (self, &g_array_index (self->feuds, FmFeud, i), place, present))
      pair_off (&g_array_index (self->feuds, FmFeud, i), parts);
  for (guint i = 0; i < parts->len; i++)
    react (parts->pdata[i], FM_MOOD_GLARING, FM_MOOD_UNEASY);
}

/* @force runs from 0 to 1. */
static void
act_out (const Cast *self, const FmFault *fault, double force)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();

  for (Part *part = self->parts; part < self->parts + self->n_parts; part++)
    if (part->is_culprit)
      g_ptr_array_add (parts, part);
  for (guint i = 0; fault->kind == FM_FAULT_RULE && i < self->feuds->len; i++)
    if (g_array_index (self->feuds, FmFeud, i).rule == fault->rule)
      pair_off (&g_array_index (self->feuds, FmFeud, i), parts);
  for (guint i = 0; i < parts->len; i++)
    {
      Part *part = parts->pdata[i];
      const double lunge = part->foe != NULL ? -1 : part->prey != NULL;

      part->pose->mood = FM_MOOD_FRIGHTENED;
      part->pose->lunge = force * lunge;
      react (part, FM_MOOD_THREATENING, FM_MOOD_FRIGHTENED);
    }
}

/* Gives the place of the @fault, which is in @state unless there is a @move. */
static guint
find_culprits (const Cast *self, const FmState *state, const FmMove *move, const FmFault *fault)
{
  g_autoptr (GArray) culprits = fm_find_culprits (state, move, fault);
  const guint ashore = fault->kind == FM_FAULT_RULE ? fault->place : state->boats[0];
  const guint place = move != NULL ? FM_ABOARD : ashore;

  for (Part *part = self->parts; part < self->parts + self->n_parts; part++)
    part->is_culprit = part->pose->place == place && is_among (part, culprits);
  return place;
}

/* Where the best score wins, a state on the way may be a goal too. */
static gboolean
is_happy_end (const FmState *state, const FmSceneMoment *moment)
{
  g_autoptr (FmQuery) query = fm_query_new (state->puzzle);

  return (state->puzzle->most == NULL || moment->ends_path) && fm_query_is_goal (query, state);
}

static void
meet_outcome (const Cast *self, const FmState *state, const FmSceneMoment *moment)
{
  const FmFault fault = fm_judge_state (state);

  if (fault.kind != FM_FAULT_NONE)
    {
      find_culprits (self, state, NULL, &fault);
      act_out (self, &fault, fm_ease ((moment->t - FM_ARRIVED) / (1 - FM_ARRIVED)));
    }
  else if (is_happy_end (state, moment))
    for (guint i = 0; i < self->n_parts; i++)
      self->parts[i].pose->mood = FM_MOOD_HAPPY;
}

void
fm_acting_apply (FmSceneFrame *frame, const FmSceneMoment *moment)
{
  const FmFault fault = fm_scene_moment_judge (moment);
  g_autoptr (FmState) state = moment->move != NULL && moment->t > FM_ARRIVED
                                  ? fm_state_apply (moment->state, moment->move)
                                  : fm_state_ref (moment->state);
  g_autoptr (GArray) feuds = fm_feuds_list (state->puzzle);
  g_autofree Part *parts = g_new0 (Part, frame->poses->len);
  const Cast cast = { state->puzzle, feuds, parts, frame->poses->len };

  for (guint i = 0; i < cast.n_parts; i++)
    {
      parts[i].pose = fm_scene_frame_get_pose (frame, i);
      wear_counters (parts[i].pose, state);
      parts[i].rival = make_rival (state->puzzle, parts[i].pose, moment->move);
    }
  for (guint place = 0; place <= FM_ABOARD; place++)
    eye_each_other (&cast, place);

  frame->faulty_place = FM_ANY_PLACE;
  if (fault.kind != FM_FAULT_NONE)
    {
      frame->faulty_place = find_culprits (&cast, moment->state, moment->move, &fault);
      for (guint i = 0; i < cast.n_parts; i++)
        parts[i].pose->is_at_fault = parts[i].is_culprit;
      act_out (&cast, &fault, 1);
    }
  else if (moment->move == NULL || moment->t > FM_ARRIVED)
    meet_outcome (&cast, state, moment);
}
