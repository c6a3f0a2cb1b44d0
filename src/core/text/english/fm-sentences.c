/* Moves and states. Faults, rules and whole puzzles have files of their own. */

#include "fm-sentences.h"

#include "fm-wording.h"

/* Takes those who cannot row out of @crew, unless that is all of them or nobody rows the boat. */
static GArray *
split_passengers (const FmWording *self, GArray *crew)
{
  GArray *passengers = fm_mentions_new ();
  guint n_rowers = 0;

  for (guint i = 0; i < crew->len; i++)
    if (self->puzzle->actors[fm_mentions_get (crew, i)->actor].rows && self->boat->rowed)
      *fm_mentions_get (crew, n_rowers++) = *fm_mentions_get (crew, i);
    else
      g_array_append_vals (passengers, fm_mentions_get (crew, i), 1);
  g_array_set_size (n_rowers > 0 ? crew : passengers, n_rowers);
  return passengers;
}

/* With several boats, or between floors, no one way is "back"; nor is it for a crew who all began
 * elsewhere. */
static gboolean
is_return (const FmWording *self, const FmMove *move)
{
  const FmPuzzle *puzzle = self->puzzle;
  gboolean is_home = move->n_seats == 0;

  for (guint i = 0; i < move->n_seats; i++)
    is_home |= puzzle->actors[puzzle->members[move->seats[i].member].actor].start == move->to;
  return is_home && puzzle->n_boats == 1 && move->to == self->boat->start
         && fm_wording_climb (self, move->from, move->to) == NULL;
}

/* " to the mill", " up to the roof", " back"; with @manner, " alone to the mill" but " home alone".
 */
static const char *
say_way (const FmWording *self, const FmMove *move, const char *back, const char *manner)
{
  const char *climb = fm_wording_climb (self, move->from, move->to);
  const char *to = fm_wording_to (self, move->to);
  const char *lead = climb != NULL ? SAY (self, " %s", climb) : "";

  if (is_return (self, move) && self->puzzle->n_places == 2)
    return SAY (self, "%s%s", back, manner);
  lead = is_return (self, move) ? back : lead;
  return fm_wording_is_home (self, move->to) ? SAY (self, "%s %s%s", lead, to, manner)
                                             : SAY (self, "%s%s %s", lead, manner, to);
}

static const char *
say_ferrying (const FmWording *self, const FmMove *move, FmAgreement agreement,
              const GArray *passengers)
{
  const char *verb = fm_wording_get_vessel (self)->take;

  if (fm_mention_needs_pilot (self->puzzle, move) && fm_wording_is_rowed (self))
    verb = "row";
  else if (is_return (self, move) && g_str_equal (verb, "take"))
    verb = "bring";
  return SAY (self, "%s %s%s", VERB (self, verb, agreement),
              fm_wording_mentions (OBJECT (self), passengers, TRUE),
              say_way (self, move, " back", ""));
}

static const char *
say_going (const FmWording *self, const FmMove *move, FmAgreement agreement)
{
  static const char *const manners[] = { " empty", " alone", "" };
  const char *manner = manners[MIN (fm_move_get_size (move), 2)];
  const gboolean has_bridge = fm_wording_has_bridge (self);
  const char *verb = self->boat->rowed || self->puzzle->scenery == FM_SCENERY_SPACE
                         ? fm_wording_get_vessel (self)->go
                         : "cross";

  if (!g_str_equal (verb, "cross"))
    return SAY (self, "%s%s", VERB (self, verb, agreement), say_way (self, move, " back", manner));
  if (is_return (self, move))
    return SAY (self, "%s%s%s", VERB (self, "return", agreement), say_way (self, move, "", manner),
                has_bridge && move->n_seats > 0 ? SAY (self, " with %s", fm_wording_boat (self))
                                                : "");
  if (self->puzzle->n_places > 2 || fm_wording_is_home (self, move->to)
      || fm_wording_climb (self, move->from, move->to) != NULL)
    verb = "go";
  return SAY (self, "%s%s", VERB (self, has_bridge ? "cross the bridge" : verb, agreement),
              say_way (self, move, "", manner));
}

/* The pilot takes the others, or else those who row do. */
static const char *
say_crew (const FmWording *self, const FmMove *move)
{
  const FmPuzzle *puzzle = self->puzzle;
  const gboolean has_pilot = fm_mention_needs_pilot (puzzle, move);
  g_autoptr (GArray) crew = fm_mentions_new_for_move (
      puzzle, has_pilot ? &(FmMove){ .n_seats = 1, .seats = &move->pilot } : move, TRUE);
  g_autoptr (GArray) passengers = has_pilot ? fm_mentions_new_for_passengers (puzzle, move, TRUE)
                                            : split_passengers (self, crew);
  const FmAgreement agreement = fm_wording_mentions_agree (self, crew);

  return SAY (self, "%s %s%s%s", fm_wording_mentions (self, crew, passengers->len > 0),
              passengers->len > 0 ? say_ferrying (self, move, agreement, passengers)
                                  : say_going (self, move, agreement),
              puzzle->n_boats > 1 ? " " : "",
              puzzle->n_boats > 1 ? fm_wording_at (self, FM_ABOARD) : "");
}

static const char *
say_duration (const FmWording *self, const FmState *state, const FmMove *move)
{
  if (!self->puzzle->needs_durations)
    return "";

  const gint64 time = fm_judge_time (state, move);
  return time > 0 ? SAY (self, ", taking %s", fm_wording_time (self, time)) : "";
}

char *
fm_say_move (const FmState *state, const FmMove *move)
{
  g_auto (FmWording) wording = fm_wording_begin (state->puzzle);

  wording.boat = &state->puzzle->boats[move->boat];
  if (move->n_seats == 0 && wording.boat->rowed)
    return g_strdup_printf ("Nobody goes %s.", fm_wording_to (&wording, move->to));
  return fm_english_sentence (SAY (&wording, "%s%s",
                                   move->n_seats > 0
                                       ? say_crew (&wording, move)
                                       : SAY (&wording, "%s %s", fm_wording_boat (&wording),
                                              say_going (&wording, move, FM_AGREES_AS_ONE)),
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
  GPtrArray *boats = fm_phrases_new_list (self->phrases);
  const char *at = fm_wording_at (self, place);

  for (guint i = 0; i < mentions->len; i++)
    if (fm_mentions_get (mentions, i)->place == place)
      g_array_append_vals (here, fm_mentions_get (mentions, i), 1);
  for (guint i = 0; i < self->puzzle->n_boats; i++)
    if (state->boats[i] == place)
      fm_phrases_add (boats, fm_wording_boat ((FmWording[]){ fm_wording_of_boat (self, i) }));

  const char *fleet = fm_phrases_join (self->phrases, boats, "and");
  if (here->len == 0)
    return boats->len > 0
               ? SAY (self, "only %s %s %s", fleet, VERB (self, "be", boats->len > 1), at)
               : SAY (self, "nobody is %s", at);
  return SAY (self, "%s %s %s%s", fm_wording_mentions (self, here, FALSE),
              VERB (self, "be", fm_wording_mentions_agree (self, here)), at,
              boats->len > 0 ? SAY (self, ", with %s", fleet) : "");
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
fm_say_time (const FmPuzzle *puzzle, gint64 time)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);

  return g_strdup (fm_wording_time (&wording, time));
}

char *
fm_say_amount (const FmPuzzle *puzzle, guint property, gint64 value)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);
  const FmProperty *entry = &puzzle->properties[property];

  return g_strdup (
      fm_wording_amount (&wording, (FmDecimal){ value, entry->decimals }, entry->unit));
}

char *
fm_say_turn (const FmPuzzle *puzzle, guint turn)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);

  return puzzle->turn_names != NULL ? g_strdup (fm_wording_on_turn (&wording, turn))
                                    : g_strdup_printf ("on turn %u", turn);
}

char *
fm_say_row (const FmPuzzle *puzzle)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);

  return g_strdup (fm_wording_row (&wording));
}

char *
fm_say_at (const FmPuzzle *puzzle, guint place)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);

  return g_strdup (fm_wording_at (&wording, place));
}

char *
fm_say_cost (const FmPuzzle *puzzle, guint crossings, gint64 time)
{
  g_auto (FmWording) wording = fm_wording_begin (puzzle);
  const char *length = SAY (&wording, "%u %s%s", crossings, fm_wording_crossing (&wording),
                            fm_english_s (crossings));

  if (puzzle->objective != FM_OBJECTIVE_TIME)
    return g_strdup (length);
  return g_strdup_printf ("%s and %s", fm_wording_time (&wording, time), length);
}
