/* Moves and states. Faults, rules and whole puzzles have files of their own. */

#include "fm-sentences.h"

#include "fm-wording.h"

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
  const gboolean is_singular = fm_mentions_get_size (crew) == 1;

  if (crew->len == 0)
    return g_strdup_printf ("Nobody goes to %s.", fm_prose_place (&prose, move->to));
  return fm_english_sentence (
      fm_prose_printf (&prose, "%s %s%s", fm_prose_mentions (&prose, crew),
                       passengers->len > 0 ? say_ferrying (&prose, move, is_singular, passengers)
                                           : say_going (&prose, move, is_singular),
                       say_duration (&prose, state, move)));
}

char *
fm_say_crossing (const FmPath *path, guint crossing)
{
  g_autoptr (FmState) state = fm_path_dup_state (path, crossing - 1);

  return fm_say_move (state, fm_path_get_move (path, crossing - 1));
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
  return fm_prose_printf (prose, "%s %s %s%s", fm_prose_mentions (prose, here),
                          fm_mentions_get_size (here) == 1 ? "is" : "are", at,
                          place == state->boat ? fm_prose_printf (prose, ", with the %s", boat)
                                               : "");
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
fm_say_actors (const FmPuzzle *puzzle, FmActorSet actors)
{
  g_auto (FmProse) prose = fm_prose_begin (puzzle);

  return g_strdup (fm_prose_actors (&prose, actors, fm_prose_the));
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
