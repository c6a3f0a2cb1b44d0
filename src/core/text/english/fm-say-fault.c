#include "fm-sentences.h"

#include "fm-boarding.h"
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
  const guint64 there = fm_state_count (state, actor, move->from);
  const char *at = fm_wording_at (self, move->from);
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
      fm_state_get_spread (state, seat->member, seat->copy)->at[move->from] > 0;
  return SAY (self, "%s %s %s", say_seat (self, &(FmSeat){ seat->member, seat->copy, 1 }),
              VERB (self, "be", noun.agreement),
              is_there ? "named twice" : SAY (self, "not %s", at));
}

static const char *
say_too_heavy (const FmWording *self, const FmMove *move)
{
  const FmProperty *weight = &self->puzzle->properties[FM_PROPERTY_WEIGHT];
  FmCrewTotals crew = { 0 };

  for (const FmSeat *seat = move->seats; seat < move->seats + move->n_seats; seat++)
    crew = fm_boarding_add (crew,
                            fm_boarding_get_totals (self->puzzle, self->boat,
                                                    self->puzzle->members[seat->member].actor),
                            seat->count);
  return SAY (self, "the crew weighs %s, but %s bears only %s",
              fm_wording_amount (self, (FmDecimal){ crew.weight, weight->decimals }, weight->unit),
              fm_wording_vessel (self),
              fm_wording_amount (self, self->boat->stated_max_weight, weight->unit));
}

static const char *
say_too_many (const FmWording *self, guint64 size)
{
  const gint64 seats = self->boat->seats;

  if (!fm_wording_get_vessel (self)->has_seats)
    return SAY (self, "%s %s only %" G_GINT64_FORMAT " at a time, not %" G_GUINT64_FORMAT,
                fm_wording_vessel (self), fm_wording_has_bridge (self) ? "bears" : "holds", seats,
                size);
  return SAY (self, "%s has %" G_GINT64_FORMAT " seat%s, too few for a crew of %" G_GUINT64_FORMAT,
              fm_wording_vessel (self), seats, fm_english_s (seats), size);
}

static const char *
say_overrun (const FmWording *self, const FmFault *fault)
{
  const FmCounter *counter = &self->puzzle->counters[fault->counter];

  return SAY (
      self, "the %s%s would %s to %s, and it may not go %s %s",
      fm_wording_counter (self, fault->counter),
      counter->is_shared ? "" : SAY (self, " of %s", say_seat (OBJECT (self), &fault->seat)),
      fault->value < 0 ? "fall" : "rise",
      fm_wording_amount (self, (FmDecimal){ fault->value, 0 }, counter->unit),
      fault->value < 0 ? "below" : "above",
      fm_wording_amount (self, (FmDecimal){ fault->value < 0 ? 0 : counter->max, 0 }, NULL));
}

static const char *
say_no_rower (const FmWording *self, const FmMove *move)
{
  if (fm_mention_needs_pilot (self->puzzle, move))
    return SAY (self, "%s cannot %s", say_seat (self, &move->pilot), fm_wording_row (self));
  return SAY (self, "nobody %s can %s", fm_wording_at (self, FM_ABOARD), fm_wording_row (self));
}

static const char *
say_out_of_trips (const FmWording *self, const FmSeat *seat)
{
  const guint actor = self->puzzle->members[seat->member].actor;
  const gint64 most = self->puzzle->actors[actor].max_trips;

  if (most == 0)
    return SAY (self, "%s may not cross at all", say_seat (self, seat));
  return SAY (self, "%s %s already made %" G_GINT64_FORMAT " %s%s, and may make no more",
              say_seat (self, seat), VERB (self, "have", fm_wording_actor (self, actor).agreement),
              most, fm_wording_crossing (self), fm_english_s (most));
}

static const char *
say_move_fault (const FmWording *self, const FmState *state, const FmMove *move,
                const FmFault *fault)
{
  const FmPuzzle *puzzle = self->puzzle;
  const guint64 size = fm_move_get_size (move);

  switch (fault->kind)
    {
    case FM_FAULT_NO_BOAT:
      return SAY (self, "%s is %s, not %s", fm_wording_boat (self),
                  fm_wording_at (self, state->boats[move->boat]), fm_wording_at (self, move->from));
    case FM_FAULT_NO_ROUTE:
      return SAY (self, "no route leads from %s to %s%s", fm_wording_place (self, move->from),
                  fm_wording_place (self, move->to),
                  fm_puzzle_has_route (puzzle, move->to, move->from) ? ", only the other way" : "");
    case FM_FAULT_TOO_MANY:
      return say_too_many (self, size);
    case FM_FAULT_ABSENT:
      return say_absent (self, state, move, &fault->seat);
    case FM_FAULT_TOO_FEW:
      return SAY (self,
                  "a %s needs a crew of at least %" G_GINT64_FORMAT ", not %" G_GUINT64_FORMAT,
                  fm_wording_crossing (self), self->boat->min_crew, size);
    case FM_FAULT_TOO_HEAVY:
      return say_too_heavy (self, move);
    case FM_FAULT_TIRED:
      return say_out_of_trips (self, &fault->seat);
    case FM_FAULT_COUNTER:
      return say_overrun (self, fault);
    case FM_FAULT_DEADLINE:
      return SAY (self,
                  "this %s would end %s after the start, but everything must be done within %s",
                  fm_wording_crossing (self), fm_wording_time (self, fault->value),
                  fm_wording_amount (self, puzzle->stated_deadline, fm_wording_time_unit (self)));
    default:
      return say_no_rower (self, move);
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

  if (move != NULL && (fault->kind != FM_FAULT_RULE || fault->place == FM_ABOARD))
    wording.boat = &state->puzzle->boats[move->boat];
  if (fault->kind == FM_FAULT_NONE)
    return g_strdup ("Nothing is wrong.");
  if (fault->kind == FM_FAULT_RULE && state->puzzle->rules[fault->rule].says != NULL)
    return g_strdup (state->puzzle->rules[fault->rule].says);
  if (fault->kind == FM_FAULT_RULE)
    return fm_english_sentence (say_broken_rule (&wording, state, move, fault));
  if (move != NULL)
    return fm_english_sentence (say_move_fault (&wording, state, move, fault));
  if (state->puzzle->n_boats > 1)
    return fm_english_sentence (SAY (&wording, "nobody who can %s is where %s is",
                                     fm_wording_row (&wording), fm_wording_some_boat (&wording)));
  return fm_english_sentence (
      SAY (&wording, "%s is %s, where nobody can %s", fm_wording_boat (&wording),
           fm_wording_at (&wording, state->boats[0]), fm_wording_row (&wording)));
}
