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
say_ferrying (const FmWording *self, const FmMove *move, FmAgreement agreement,
              const GArray *passengers)
{
  const char *load = fm_wording_mentions (OBJECT (self), passengers, TRUE);
  const char *to = fm_wording_to (self, move->to);

  if (move->to != self->puzzle->boats[0].start)
    return SAY (self, "%s %s %s", VERB (self, "take", agreement), load, to);
  if (self->puzzle->n_places > 2)
    return SAY (self, "%s %s back %s", VERB (self, "bring", agreement), load, to);
  return SAY (self, "%s %s back", VERB (self, "bring", agreement), load);
}

/* "alone to the mill", but "home alone" */
static const char *
say_way (const FmWording *self, guint place, const char *alone)
{
  const char *to = fm_wording_to (self, place);

  return fm_wording_is_home (self, place) ? SAY (self, " %s%s", to, alone)
                                          : SAY (self, "%s %s", alone, to);
}

static const char *
say_going (const FmWording *self, const FmMove *move, FmAgreement agreement)
{
  const gboolean has_choice = self->puzzle->n_places > 2;
  const gboolean has_bridge = fm_wording_has_bridge (self);
  const char *alone = fm_move_get_size (move) == 1 ? " alone" : "";
  const char *verb = has_choice || fm_wording_is_home (self, move->to) ? "go" : "cross";

  if (move->to != self->puzzle->boats[0].start)
    return SAY (self, "%s%s", VERB (self, has_bridge ? "cross the bridge" : verb, agreement),
                say_way (self, move->to, alone));
  return SAY (self, "%s%s%s", VERB (self, "return", agreement),
              has_choice ? say_way (self, move->to, alone) : alone,
              has_bridge ? SAY (self, " with %s", fm_wording_boat (self)) : "");
}

static const char *
say_duration (const FmWording *self, const FmState *state, const FmMove *move)
{
  if (self->puzzle->objective != FM_OBJECTIVE_TIME)
    return "";

  const gint64 time = fm_judge_time (state, move);
  return SAY (self, ", taking %" G_GINT64_FORMAT " time unit%s", time, fm_english_s (time));
}

char *
fm_say_move (const FmState *state, const FmMove *move)
{
  g_auto (FmWording) wording = fm_wording_begin (state->puzzle);
  g_autoptr (GArray) crew = fm_mentions_new_for_move (state->puzzle, move, TRUE);
  g_autoptr (GArray) passengers = split_passengers (state->puzzle, crew);
  const FmAgreement agreement = fm_wording_mentions_agree (&wording, crew);

  if (crew->len == 0)
    return g_strdup_printf ("Nobody goes %s.", fm_wording_to (&wording, move->to));
  return fm_english_sentence (
      SAY (&wording, "%s %s%s", fm_wording_mentions (&wording, crew, passengers->len > 0),
           passengers->len > 0 ? say_ferrying (&wording, move, agreement, passengers)
                               : say_going (&wording, move, agreement),
           say_duration (&wording, state, move)));
}

char *
fm_say_crossing (const FmPath *path, guint crossing)
{
  g_autoptr (FmState) state = fm_path_dup_state (path, crossing - 1);

  return fm_say_move (state, fm_path_get_move (path, crossing - 1));
}

static const char *
say_site (const FmWording *self, const FmState *state, const GArray *mentions, guint place)
{
  g_autoptr (GArray) here = fm_mentions_new ();
  const char *at = fm_wording_at (self, place);
  const char *boat = fm_wording_boat (self);

  for (guint i = 0; i < mentions->len; i++)
    if (fm_mentions_get (mentions, i)->place == place)
      g_array_append_vals (here, fm_mentions_get (mentions, i), 1);

  if (here->len == 0)
    return place == state->boats[0] ? SAY (self, "only %s is %s", boat, at)
                                    : SAY (self, "nobody is %s", at);
  return SAY (self, "%s %s %s%s", fm_wording_mentions (self, here, FALSE),
              VERB (self, "be", fm_wording_mentions_agree (self, here)), at,
              place == state->boats[0] ? SAY (self, ", with %s", boat) : "");
}

char *
fm_say_state (const FmState *state)
{
  g_auto (FmWording) wording = fm_wording_begin (state->puzzle);
  g_autoptr (GArray) mentions = fm_mentions_new_for_state (state, FALSE);
  GString *text = g_string_new (NULL);

  for (guint place = 0; place < state->puzzle->n_places; place++)
    {
      if (place > 0)
        g_string_append_c (text, '\n');
      fm_english_append_sentence (text, say_site (&wording, state, mentions, place));
    }
  return g_string_free (text, FALSE);
}

char *
fm_say_actors (const FmPuzzle *puzzle, FmActorSet actors)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);

  return g_strdup (fm_wording_actors (&wording, actors, fm_wording_the));
}

char *
fm_say_object (const FmPuzzle *puzzle, guint actor)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);

  return g_strdup (fm_wording_the (&wording, fm_wording_actor (OBJECT (&wording), actor)));
}

char *
fm_say_count (const FmPuzzle *puzzle, guint actor, guint64 count)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);

  return g_strdup (fm_wording_count (&wording, fm_wording_actor (&wording, actor), count));
}

char *
fm_say_place (const FmPuzzle *puzzle, guint place)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);

  return g_strdup (fm_wording_place (&wording, place));
}

char *
fm_say_cost (const FmPuzzle *puzzle, guint crossings, gint64 time)
{
  if (puzzle->objective != FM_OBJECTIVE_TIME)
    return g_strdup_printf ("%u crossing%s", crossings, fm_english_s (crossings));
  return g_strdup_printf ("%" G_GINT64_FORMAT " time unit%s and %u crossing%s", time,
                          fm_english_s (time), crossings, fm_english_s (crossings));
}
