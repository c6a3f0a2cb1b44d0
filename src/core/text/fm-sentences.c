/* Moves, states and faults. Rules are in fm-say-rule.c, and whole puzzles in fm-statement.c. */

#include "fm-sentences.h"

#include "fm-cast.h"
#include "fm-say-rule.h"

static guint64
count_all (const GArray *mentions)
{
  guint64 total = 0;

  for (guint i = 0; i < mentions->len; i++)
    total += fm_mention_get_size (fm_mentions_get (mentions, i));
  return total;
}

/* Takes those who cannot row out of @crew, unless that is all of them. */
static GArray *
split_passengers (const FmPuzzle *puzzle, GArray *crew)
{
  GArray *passengers = fm_mentions_new ();
  guint n_rowers = 0;

  for (guint i = 0; i < crew->len; i++)
    if (puzzle->actors[fm_mentions_get (crew, i)->actor].rows)
      *fm_mentions_get (crew, n_rowers++) = *fm_mentions_get (crew, i);
    else
      g_array_append_vals (passengers, fm_mentions_get (crew, i), 1);
  g_array_set_size (n_rowers > 0 ? crew : passengers, n_rowers);
  return passengers;
}

static const char *
say_ferrying (FmProse *prose, const FmMove *move, gboolean is_singular, const GArray *passengers)
{
  const FmPuzzle *puzzle = prose->puzzle;
  const char *load = fm_prose_mentions (prose, passengers);
  const char *place = fm_prose_place (prose, move->to);
  const char *s = is_singular ? "s" : "";

  if (move->to != puzzle->boat.start)
    return fm_prose_printf (prose, "take%s %s to %s", s, load, place);
  if (puzzle->n_places > 2)
    return fm_prose_printf (prose, "bring%s %s back to %s", s, load, place);
  return fm_prose_printf (prose, "bring%s %s back", s, load);
}

static const char *
say_going (FmProse *prose, const FmMove *move, gboolean is_singular)
{
  const FmPuzzle *puzzle = prose->puzzle;
  const char *place = fm_prose_place (prose, move->to);
  const char *verb = is_singular ? "crosses alone" : "cross";

  if (fm_prose_has_bridge (prose))
    verb = is_singular ? "crosses the bridge alone" : "cross the bridge";
  else if (puzzle->n_places > 2)
    verb = is_singular ? "goes alone" : "go";
  if (move->to != puzzle->boat.start)
    return fm_prose_printf (prose, "%s to %s", verb, place);

  verb = is_singular ? "returns alone" : "return";
  if (puzzle->n_places > 2)
    verb = fm_prose_printf (prose, "%s to %s", verb, place);
  if (fm_prose_has_bridge (prose))
    verb = fm_prose_printf (prose, "%s with the %s", verb, fm_prose_boat (prose));
  return verb;
}

static const char *
say_duration (FmProse *prose, const FmState *state, const FmMove *move)
{
  if (prose->puzzle->objective != FM_OBJECTIVE_TIME)
    return "";

  const gint64 time = fm_judge_time (state, move);
  return fm_prose_printf (prose, ", taking %" G_GINT64_FORMAT " time unit%s", time,
                          fm_english_s (time));
}

char *
fm_say_move (const FmState *state, const FmMove *move)
{
  g_auto (FmProse) prose = fm_prose_begin (state->puzzle);
  g_autoptr (GArray) crew = fm_mentions_new_for_move (state->puzzle, move, TRUE);
  g_autoptr (GArray) passengers = split_passengers (state->puzzle, crew);
  const gboolean is_singular = count_all (crew) == 1;

  if (crew->len == 0)
    return g_strdup_printf ("Nobody goes to %s.", fm_prose_place (&prose, move->to));
  return fm_english_sentence (
      fm_prose_printf (&prose, "%s %s%s", fm_prose_mentions (&prose, crew),
                       passengers->len > 0 ? say_ferrying (&prose, move, is_singular, passengers)
                                           : say_going (&prose, move, is_singular),
                       say_duration (&prose, state, move)));
}

static const char *
say_site (FmProse *prose, const FmState *state, const GArray *mentions, guint place)
{
  g_autoptr (GArray) here = fm_mentions_new ();
  const char *at = fm_prose_at (prose, place);
  const char *boat = fm_prose_boat (prose);

  for (guint i = 0; i < mentions->len; i++)
    if (fm_mentions_get (mentions, i)->place == place)
      g_array_append_vals (here, fm_mentions_get (mentions, i), 1);

  if (here->len == 0)
    return place == state->boat ? fm_prose_printf (prose, "only the %s is %s", boat, at)
                                : fm_prose_printf (prose, "nobody is %s", at);
  return fm_prose_printf (
      prose, "%s %s %s%s", fm_prose_mentions (prose, here), count_all (here) == 1 ? "is" : "are",
      at, place == state->boat ? fm_prose_printf (prose, ", with the %s", boat) : "");
}

char *
fm_say_state (const FmState *state)
{
  g_auto (FmProse) prose = fm_prose_begin (state->puzzle);
  g_autoptr (GArray) mentions = fm_mentions_new_for_state (state, FALSE);
  GString *text = g_string_new (NULL);

  for (guint place = 0; place < state->puzzle->n_places; place++)
    {
      if (place > 0)
        g_string_append_c (text, '\n');
      fm_english_append_sentence (text, say_site (&prose, state, mentions, place));
    }
  return g_string_free (text, FALSE);
}

char *
fm_say_place (const FmPuzzle *puzzle, guint place)
{
  g_auto (FmProse) prose = fm_prose_begin (puzzle);

  return g_strdup (fm_prose_place (&prose, place));
}

char *
fm_say_cost (const FmPuzzle *puzzle, guint crossings, gint64 time)
{
  if (puzzle->objective != FM_OBJECTIVE_TIME)
    return g_strdup_printf ("%u crossing%s", crossings, fm_english_s (crossings));
  return g_strdup_printf ("%" G_GINT64_FORMAT " time unit%s and %u crossing%s", time,
                          fm_english_s (time), crossings, fm_english_s (crossings));
}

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

char *
fm_say_fault (const FmState *state, const FmMove *move, const FmFault *fault)
{
  g_auto (FmProse) prose = fm_prose_begin (state->puzzle);

  if (fault->kind == FM_FAULT_NONE)
    return g_strdup ("Nothing is wrong.");
  if (fault->kind == FM_FAULT_RULE && state->puzzle->rules[fault->rule].says != NULL)
    return g_strdup (state->puzzle->rules[fault->rule].says);
  if (fault->kind == FM_FAULT_RULE)
    return fm_english_sentence (
        fm_say_breach (&prose, &state->puzzle->rules[fault->rule], fault->place));
  if (move != NULL)
    return fm_english_sentence (say_move_fault (&prose, state, move, fault));
  return g_strdup_printf ("The %s is %s, where nobody can %s.", fm_prose_boat (&prose),
                          fm_prose_at (&prose, state->boat), fm_prose_row (&prose));
}
