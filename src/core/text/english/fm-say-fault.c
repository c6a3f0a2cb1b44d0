#include "fm-sentences.h"

#include "fm-cast.h"
#include "fm-say-rule.h"

static const char *
say_seat (const FmWording *self, const FmSeat *seat)
{
  g_autoptr (GArray) mentions = fm_mentions_new ();
  const FmMention mention = fm_mention_for_seat (self->puzzle, seat);

  return fm_wording_mentions (self, g_array_append_val (mentions, mention), FALSE);
}

static const char *
say_absent (const FmWording *self, const FmState *state, const FmMove *move, const FmSeat *seat)
{
  const guint actor = self->puzzle->members[seat->member].actor;
  const FmNoun noun = fm_wording_actor (self, actor);
  const guint64 there = fm_state_count (state, actor, state->boats[0]);
  const char *at = fm_wording_at (self, state->boats[0]);
  guint64 wanted = 0;

  for (guint i = 0; i < move->n_seats; i++)
    if (self->puzzle->members[move->seats[i].member].actor == actor)
      wanted += move->seats[i].count;

  if (there == 0 && noun.count > 1)
    return SAY (self, "there are no %s %s", noun.many, at);
  if (there > 0 && there < wanted && !noun.is_name)
    return SAY (self, "there %s only %s %s", VERB (self, "be", there > 1),
                fm_wording_count (self, noun, there), at);
  if (seat->count > 1 && self->puzzle->members[seat->member].size > 1)
    return SAY (self, "there are not %s %s", say_seat (self, seat), at);

  const gboolean is_there =
      fm_state_get_spread (state, seat->member, seat->copy)->at[state->boats[0]] > 0;
  return SAY (self, "%s %s %s", say_seat (self, &(FmSeat){ seat->member, seat->copy, 1 }),
              VERB (self, "be", noun.agreement),
              is_there ? "named twice" : SAY (self, "not %s", at));
}

/* As a double, since the very heaviest crews would overflow. */
static double
weigh (const FmPuzzle *puzzle, const FmMove *move)
{
  double weight = 0;

  for (guint i = 0; i < move->n_seats; i++)
    weight += (double) fm_cast_get_actor (puzzle, move->seats[i].member)->values[FM_PROPERTY_WEIGHT]
              * move->seats[i].count;
  return weight;
}

static const char *
say_out_of_trips (const FmWording *self, const FmSeat *seat)
{
  const guint actor = self->puzzle->members[seat->member].actor;
  const gint64 most = self->puzzle->actors[actor].max_trips;

  if (most == 0)
    return SAY (self, "%s may not cross at all", say_seat (self, seat));
  return SAY (self, "%s %s already made %" G_GINT64_FORMAT " crossing%s, and may make no more",
              say_seat (self, seat), VERB (self, "have", fm_wording_actor (self, actor).agreement),
              most, fm_english_s (most));
}

static const char *
say_move_fault (const FmWording *self, const FmState *state, const FmMove *move,
                const FmFault *fault)
{
  const FmBoat *boat = &self->puzzle->boats[0];
  const char *vessel = fm_wording_vessel (self);
  const guint64 size = fm_move_get_size (move);

  switch (fault->kind)
    {
    case FM_FAULT_NO_BOAT:
      return SAY (self, "%s is %s, not %s", fm_wording_boat (self),
                  fm_wording_at (self, state->boats[0]), fm_wording_at (self, move->from));
    case FM_FAULT_NO_ROUTE:
      return SAY (self, "no route leads from %s to %s", fm_wording_place (self, move->from),
                  fm_wording_place (self, move->to));
    case FM_FAULT_TOO_MANY:
      if (fm_wording_has_bridge (self))
        return SAY (self,
                    "the bridge bears only %" G_GINT64_FORMAT " at a time, not %" G_GUINT64_FORMAT,
                    boat->seats, size);
      return SAY (self,
                  "%s has %" G_GINT64_FORMAT " seat%s, too few for a crew of %" G_GUINT64_FORMAT,
                  vessel, boat->seats, fm_english_s (boat->seats), size);
    case FM_FAULT_ABSENT:
      return say_absent (self, state, move, &fault->seat);
    case FM_FAULT_TOO_FEW:
      return SAY (
          self, "a crossing needs a crew of at least %" G_GINT64_FORMAT ", not %" G_GUINT64_FORMAT,
          boat->min_crew, size);
    case FM_FAULT_TOO_HEAVY:
      return SAY (self, "the crew weighs %.0f, but %s bears only %" G_GINT64_FORMAT,
                  weigh (self->puzzle, move), vessel, boat->max_weight);
    case FM_FAULT_TIRED:
      return say_out_of_trips (self, &fault->seat);
    default:
      return SAY (self, "nobody %s can %s", fm_wording_at (self, FM_ABOARD), fm_wording_row (self));
    }
}

static const char *
say_broken_rule (const FmWording *self, const FmState *state, const FmMove *move,
                 const FmFault *fault)
{
  g_autoptr (FmState) after =
      move != NULL && fm_state_has_crew (state, move) ? fm_state_apply (state, move) : NULL;
  g_auto (FmSite) site;

  fm_site_init (&site, state->puzzle);
  site.place = fault->place;
  if (fault->place != FM_ABOARD)
    fm_judge_fill_place (&site, after != NULL ? after : state, fault->place);
  else if (move != NULL)
    fm_judge_fill_crew (&site, state, move);
  return fm_say_breach (self, &state->puzzle->rules[fault->rule], &site);
}

char *
fm_say_fault (const FmState *state, const FmMove *move, const FmFault *fault)
{
  g_auto (FmWording) wording = fm_wording_begin (state->puzzle);

  if (fault->kind == FM_FAULT_NONE)
    return g_strdup ("Nothing is wrong.");
  if (fault->kind == FM_FAULT_RULE && state->puzzle->rules[fault->rule].says != NULL)
    return g_strdup (state->puzzle->rules[fault->rule].says);
  if (fault->kind == FM_FAULT_RULE)
    return fm_english_sentence (say_broken_rule (&wording, state, move, fault));
  if (move != NULL)
    return fm_english_sentence (say_move_fault (&wording, state, move, fault));
  return fm_english_sentence (
      SAY (&wording, "%s is %s, where nobody can %s", fm_wording_boat (&wording),
           fm_wording_at (&wording, state->boats[0]), fm_wording_row (&wording)));
}
