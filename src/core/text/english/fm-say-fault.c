#include "fm-sentences.h"

#include "fm-cast.h"
#include "fm-say-rule.h"

static const char *
say_seat (FmProse *prose, const FmSeat *seat)
{
  g_autoptr (GArray) mentions = fm_mentions_new ();
  const FmMention mention = fm_mention_for_seat (prose->puzzle, seat);

  return fm_prose_mentions (prose, g_array_append_val (mentions, mention));
}

static const char *
say_absent (FmProse *prose, const FmState *state, const FmMove *move, const FmSeat *seat)
{
  const guint actor = prose->puzzle->members[seat->member].actor;
  const FmNoun noun = fm_prose_actor (prose, actor);
  const guint64 there = fm_state_count (state, actor, state->boat);
  const char *at = fm_prose_at (prose, state->boat);
  guint64 wanted = 0;

  for (guint i = 0; i < move->n_seats; i++)
    if (prose->puzzle->members[move->seats[i].member].actor == actor)
      wanted += move->seats[i].count;

  if (there == 0 && noun.count > 1)
    return fm_prose_printf (prose, "there are no %s %s", noun.many, at);
  if (there > 0 && there < wanted)
    return fm_prose_printf (prose, "there %s only %" G_GUINT64_FORMAT " %s %s",
                            there == 1 ? "is" : "are", there, there == 1 ? noun.one : noun.many,
                            at);
  if (seat->count > 1 && prose->puzzle->members[seat->member].size > 1)
    return fm_prose_printf (prose, "there are not %s %s", say_seat (prose, seat), at);
  if (fm_state_get_spread (state, seat->member, seat->copy)->at[state->boat] > 0)
    return fm_prose_printf (prose, "%s is named twice",
                            say_seat (prose, &(FmSeat){ seat->member, seat->copy, 1 }));
  return fm_prose_printf (prose, "%s is not %s",
                          say_seat (prose, &(FmSeat){ seat->member, seat->copy, 1 }), at);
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
say_tired (FmProse *prose, const FmSeat *seat)
{
  const gint64 most = fm_cast_get_actor (prose->puzzle, seat->member)->max_trips;

  if (most == 0)
    return fm_prose_printf (prose, "%s may not cross at all", say_seat (prose, seat));
  return fm_prose_printf (
      prose, "%s has already made %" G_GINT64_FORMAT " crossing%s, and may make no more",
      say_seat (prose, seat), most, fm_english_s (most));
}

static const char *
say_move_fault (FmProse *prose, const FmState *state, const FmMove *move, const FmFault *fault)
{
  const FmBoat *boat = &prose->puzzle->boat;
  const char *vessel = fm_prose_vessel (prose);
  const guint64 size = fm_move_get_size (move);

  switch (fault->kind)
    {
    case FM_FAULT_NO_BOAT:
      return fm_prose_printf (prose, "the %s is %s, not %s", fm_prose_boat (prose),
                              fm_prose_at (prose, state->boat), fm_prose_at (prose, move->from));
    case FM_FAULT_NO_ROUTE:
      return fm_prose_printf (prose, "no route leads from %s to %s",
                              fm_prose_place (prose, move->from), fm_prose_place (prose, move->to));
    case FM_FAULT_TOO_MANY:
      if (fm_prose_has_bridge (prose))
        return fm_prose_printf (
            prose, "the bridge bears only %" G_GINT64_FORMAT " at a time, not %" G_GUINT64_FORMAT,
            boat->seats, size);
      return fm_prose_printf (
          prose, "the %s has %" G_GINT64_FORMAT " seat%s, too few for a crew of %" G_GUINT64_FORMAT,
          vessel, boat->seats, fm_english_s (boat->seats), size);
    case FM_FAULT_ABSENT:
      return say_absent (prose, state, move, &fault->seat);
    case FM_FAULT_TOO_FEW:
      return fm_prose_printf (
          prose, "a crossing needs a crew of at least %" G_GINT64_FORMAT ", not %" G_GUINT64_FORMAT,
          boat->min_crew, size);
    case FM_FAULT_TOO_HEAVY:
      return fm_prose_printf (prose,
                              "the crew weighs %.0f, but the %s bears only %" G_GINT64_FORMAT,
                              weigh (prose->puzzle, move), vessel, boat->max_weight);
    case FM_FAULT_TIRED:
      return say_tired (prose, &fault->seat);
    default:
      return fm_prose_printf (prose, "nobody %s can %s", fm_prose_at (prose, FM_ABOARD),
                              fm_prose_row (prose));
    }
}

static const char *
say_broken_rule (FmProse *prose, const FmState *state, const FmMove *move, const FmFault *fault)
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
  return fm_say_breach (prose, &state->puzzle->rules[fault->rule], &site);
}

char *
fm_say_fault (const FmState *state, const FmMove *move, const FmFault *fault)
{
  g_auto (FmProse) prose = fm_prose_begin (state->puzzle);

  if (fault->kind == FM_FAULT_NONE)
    return g_strdup ("Nothing is wrong.");
  if (fault->kind == FM_FAULT_RULE && state->puzzle->rules[fault->rule].says != NULL)
    return g_strdup (state->puzzle->rules[fault->rule].says);
  if (fault->kind == FM_FAULT_RULE)
    return fm_english_sentence (say_broken_rule (&prose, state, move, fault));
  if (move != NULL)
    return fm_english_sentence (say_move_fault (&prose, state, move, fault));
  return g_strdup_printf ("The %s is %s, where nobody can %s.", fm_prose_boat (&prose),
                          fm_prose_at (&prose, state->boat), fm_prose_row (&prose));
}
