/* Writes the notation that docs/notation.md describes. */

#include "fm-notation.h"

#include "fm-cast.h"
#include "fm-judge.h"
#include "fm-state-from-mentions.h"

static guint
find_counted (const FmPuzzle *puzzle)
{
  guint actor = 0;

  while (actor < puzzle->n_actors && fm_cast_count (puzzle, actor) <= 1)
    actor++;
  return actor;
}

static gboolean
shows_counts (const FmPuzzle *puzzle)
{
  return !puzzle->distinct && find_counted (puzzle) < puzzle->n_actors;
}

/* Whether anybody has trips or counters to tell. */
static gboolean
has_own_memory (const FmPuzzle *puzzle)
{
  for (guint i = 0; i < puzzle->n_members; i++)
    if (fm_actor_has_memory (fm_cast_get_actor (puzzle, i)))
      return TRUE;
  return FALSE;
}

static gboolean
check_vector (const FmPuzzle *puzzle, GError **error)
{
  const guint actor = find_counted (puzzle);

  return actor == puzzle->n_actors
         || FM_REFUSE (
             error,
             "the vector notation allows no count above 1, but there are %" G_GUINT64_FORMAT " %s",
             fm_cast_count (puzzle, actor), puzzle->actors[actor].plural);
}

static gboolean
check_tuple (const FmPuzzle *puzzle, GError **error)
{
  if (puzzle->distinct && find_counted (puzzle) < puzzle->n_actors)
    return FM_REFUSE (error,
                      "a tuple only counts, so it cannot tell the %s apart. Choose short or counts",
                      puzzle->actors[find_counted (puzzle)].plural);
  return !has_own_memory (puzzle)
         || FM_REFUSE (error, "a tuple only counts, so it cannot tell %s. Choose short or counts",
                       puzzle->n_counters > 0 ? "what each has of its own"
                                              : "how many trips each has made");
}

gboolean
fm_notation_check (FmNotation notation, const FmPuzzle *puzzle, GError **error)
{
  if (notation == FM_NOTATION_VECTOR)
    return check_vector (puzzle, error);
  return notation != FM_NOTATION_TUPLE || check_tuple (puzzle, error);
}

static void
append_number (GString *text, const char *before, gint64 number)
{
  char digits[24];

  g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT, number);
  g_string_append (text, before);
  g_string_append (text, digits);
}

static void
append_decimal (GString *text, const char *before, gint64 scaled, guint decimals)
{
  g_autofree char *digits = fm_decimal_format (scaled, decimals);

  g_string_append (g_string_append (text, before), digits);
}

static void
append_own_memory (GString *text, const FmPuzzle *puzzle, const FmMention *mention)
{
  const gsize start = text->len;

  if (mention->trips != FM_TRIPS_UNSAID)
    append_number (text, "(", mention->trips);
  for (guint i = 0; mention->counters != NULL && i < puzzle->n_counters; i++)
    if ((puzzle->actors[mention->actor].counters & FM_MARK_COUNTER (i)) != 0)
      append_number (text, text->len > start ? "," : "(", mention->counters[i]);
  if (text->len > start)
    g_string_append_c (text, ')');
}

static gboolean
is_plain (const FmMention *mention)
{
  return mention->first == 0 && !fm_mention_tells_memory (mention);
}

static void
append_mention (GString *text, const FmPuzzle *puzzle, const FmMention *mention, gboolean counted)
{
  if (mention->count != 1 || (counted && mention->first == 0))
    append_number (text, "", (gint64) mention->count);
  g_string_append (text, puzzle->actors[mention->actor].symbol);
  if (mention->first > 0)
    append_number (text, "#", mention->first);
  if (mention->last > mention->first)
    append_number (text, "-", mention->last);
  if (mention->part > 0)
    append_number (text, ".", mention->part);
  append_own_memory (text, puzzle, mention);
}

static void
append_site (GString *text, const FmPuzzle *puzzle, const GArray *mentions, guint place,
             gboolean counted)
{
  const FmMention *before = NULL;

  for (guint i = 0; i < mentions->len; i++)
    {
      const FmMention *mention = fm_mentions_get (mentions, i);

      if (mention->place != place)
        continue;
      if (before != NULL && !(is_plain (before) && is_plain (mention)))
        g_string_append_c (text, ' ');
      append_mention (text, puzzle, mention, counted);
      before = mention;
    }
  if (before == NULL)
    g_string_append_c (text, '-');
}

/* The same mentions, with a count of 0 wherever an actor is absent. */
static GArray *
add_zeros (const FmPuzzle *puzzle, const GArray *mentions)
{
  GArray *all = fm_mentions_new ();
  guint next = 0;

  for (guint place = 0; place < puzzle->n_places; place++)
    for (guint i = 0; i < puzzle->n_members; i++)
      {
        const FmMention zero = { .actor = puzzle->members[i].actor,
                                 .place = place,
                                 .trips = FM_TRIPS_UNSAID };
        const guint first = next;

        while (next < mentions->len && fm_mentions_get (mentions, next)->place == place
               && fm_mentions_get (mentions, next)->actor == zero.actor)
          g_array_append_vals (all, fm_mentions_get (mentions, next++), 1);
        if (next == first)
          g_array_append_val (all, zero);
      }
  return all;
}

/* Each is followed by a space. */
static void
append_boats (GString *text, const FmState *state, guint place)
{
  const FmPuzzle *puzzle = state->puzzle;

  for (guint i = 0; i < puzzle->n_boats; i++)
    if (state->boats[i] == place && puzzle->n_boats > 1)
      g_string_append_printf (text, "*%s* ", puzzle->boats[i].name);
    else if (state->boats[i] == place && place + 1 < puzzle->n_places)
      g_string_append (text, "* ");
}

/* The last place holds the rest, so in short it is left blank, unless it has memory to tell. */
static void
append_places (GString *text, const FmState *state, GArray *mentions, gboolean is_short)
{
  const FmPuzzle *puzzle = state->puzzle;
  const gboolean counted = shows_counts (puzzle);
  g_autoptr (GArray) shown =
      counted && !is_short ? add_zeros (puzzle, mentions) : g_array_ref (mentions);
  const guint last = puzzle->n_places - 1;

  for (guint place = 0; place < last; place++)
    {
      append_boats (text, state, place);
      append_site (text, puzzle, shown, place, counted);
      g_string_append (text, " | ");
    }
  append_boats (text, state, last);
  if (!is_short || has_own_memory (puzzle))
    append_site (text, puzzle, shown, last, counted);
  else
    g_string_truncate (text, text->len - 1);
  if (puzzle->n_boats == 1 && state->boats[0] == last)
    g_string_append (text, " *");
}

/* One for each place but the last. */
static void
append_tuples (GString *text, const FmState *state)
{
  for (guint place = 0; place + 1 < state->puzzle->n_places; place++)
    {
      for (guint actor = 0; actor < state->puzzle->n_actors; actor++)
        append_number (text, actor > 0 ? "," : "(", (gint64) fm_state_count (state, actor, place));
      for (guint boat = 0; boat < state->puzzle->n_boats; boat++)
        append_number (text, ",", state->boats[boat] == place);
      g_string_append_c (text, ')');
    }
}

static gboolean
needs_patterns (const FmState *state, const GArray *mentions)
{
  for (guint group = 0; group < state->puzzle->n_groups; group++)
    if (fm_mention_hides_partners (state->puzzle, group))
      {
        g_autoptr (FmState) plain = fm_state_from_mentions (state, mentions, NULL, NULL);

        return !fm_state_equal (plain, state);
      }
  return FALSE;
}

/* Whole copies at one place go without saying, unless their memory sets them apart. */
static gboolean
goes_without_saying (const GArray *copy)
{
  for (guint i = 0; i < copy->len; i++)
    if (!is_plain (fm_mentions_get (copy, i))
        || fm_mentions_get (copy, i)->place != fm_mentions_get (copy, 0)->place)
      return FALSE;
  return TRUE;
}

static void
append_pattern (GString *text, const FmPuzzle *puzzle, const FmRun *run)
{
  g_autoptr (GArray) copy = fm_mentions_new ();

  fm_mentions_add_copy (copy, puzzle, run);
  if (goes_without_saying (copy))
    return;

  g_string_append_c (text, ' ');
  if (run->n_copies > 1)
    append_number (text, "", run->n_copies);
  for (guint place = 0; place < puzzle->n_places; place++)
    {
      g_string_append_c (text, place == 0 ? '[' : '|');
      append_site (text, puzzle, copy, place, FALSE);
    }
  g_string_append_c (text, ']');
}

static void
append_patterns (GString *text, FmState *state)
{
  g_autoptr (FmState) canonical = fm_state_to_canonical (state);

  g_string_append_c (text, ';');
  for (guint i = 0; i < canonical->n_runs; i++)
    if (fm_mention_hides_partners (state->puzzle, canonical->runs[i].group))
      append_pattern (text, state->puzzle, &canonical->runs[i]);
}

static int
compare_actors (gconstpointer a, gconstpointer b)
{
  return (int) ((const FmMention *) a)->actor - (int) ((const FmMention *) b)->actor;
}

static void
append_vector (GString *text, const FmState *state, GArray *mentions)
{
  guint n_rowers = 0;
  gboolean has_rower = FALSE;

  g_array_sort (mentions, compare_actors);
  g_string_append_c (text, '[');
  for (guint i = 0; i < mentions->len; i++)
    {
      const FmMention *mention = fm_mentions_get (mentions, i);
      const gboolean rows = state->puzzle->actors[mention->actor].rows;

      append_number (text, i > 0 ? ", " : "", mention->place);
      append_own_memory (text, state->puzzle, mention);
      n_rowers += rows;
      has_rower |= rows && mention->place == state->boats[0];
    }
  g_string_append_c (text, ']');
  if (n_rowers > 1 || !has_rower || state->puzzle->n_boats > 1 || !state->puzzle->boats[0].rowed)
    for (guint i = 0; i < state->puzzle->n_boats; i++)
      append_number (text, i > 0 ? "," : " @", state->boats[i]);
}

static void
append_memory (GString *text, const FmState *state)
{
  const FmPuzzle *puzzle = state->puzzle;

  if (puzzle->cycle > 1)
    append_number (text, "; turn ", state->turn);
  if (puzzle->n_remembered > 0)
    g_string_append (text, state->previous != NULL ? "; prev" : "; prev none");
  for (guint i = 0; state->previous != NULL && i < puzzle->n_remembered; i++)
    append_decimal (text, " ", state->previous[i], puzzle->remembered[i]->decimals);
  for (guint i = 0; i < puzzle->n_counters; i++)
    if (puzzle->counters[i].is_shared)
      {
        g_autofree char *name = g_strdelimit (g_strdup (puzzle->counters[i].name), ";", ' ');

        g_string_append_printf (text, "; %s %u", name, state->counters[i]);
      }
  if (puzzle->deadline != FM_NO_LIMIT)
    append_decimal (text, "; elapsed ", state->elapsed, puzzle->time_decimals);
}

char *
fm_notation_write_memory (const FmState *state)
{
  GString *text = g_string_new (NULL);

  append_memory (text, state);
  return g_string_free (g_string_erase (text, 0, (gssize) MIN (text->len, strlen ("; "))), FALSE);
}

char *
fm_notation_write_state (FmState *state, FmNotation notation)
{
  g_autoptr (GArray) mentions = fm_mentions_new_for_state (state, TRUE);
  GString *text = g_string_sized_new (32);

  if (notation == FM_NOTATION_VECTOR && check_vector (state->puzzle, NULL))
    append_vector (text, state, mentions);
  else if (notation == FM_NOTATION_TUPLE && check_tuple (state->puzzle, NULL))
    append_tuples (text, state);
  else
    append_places (text, state, mentions, notation == FM_NOTATION_SHORT);
  if (needs_patterns (state, mentions))
    append_patterns (text, state);
  append_memory (text, state);
  return g_string_free (text, FALSE);
}

/* Whether an arrow alone says where the move ends, as it does for every move along a line. */
static gboolean
arrow_suffices (const FmPuzzle *puzzle, const FmMove *move)
{
  for (guint place = 0; place < puzzle->n_places; place++)
    if (__builtin_popcount (puzzle->routes[place] >> place) > 1
        || __builtin_popcount (puzzle->routes[place] & ((1U << place) - 1)) > 1)
      return FALSE;
  return (puzzle->routes[move->from] >> move->to & 1) != 0;
}

static void
append_pilot (GString *text, const FmPuzzle *puzzle, const FmMove *move, gboolean numbered)
{
  FmMention pilot = fm_mention_for_seat (puzzle, &move->pilot);

  if (!numbered)
    pilot.first = pilot.last = pilot.part = 0;
  append_mention (text, puzzle, &pilot, shows_counts (puzzle));
  g_string_append (text, "! ");
}

static void
append_crew (GString *text, const FmPuzzle *puzzle, const FmMove *move, gboolean numbered)
{
  const gboolean has_pilot = fm_mention_needs_pilot (puzzle, move);
  g_autoptr (GArray) crew = (has_pilot ? fm_mentions_new_for_passengers
                                       : fm_mentions_new_for_move) (puzzle, move, numbered);

  if (puzzle->n_boats > 1)
    g_string_append_printf (text, "*%s* ", puzzle->boats[move->boat].name);
  if (has_pilot)
    append_pilot (text, puzzle, move, numbered);
  append_site (text, puzzle, crew, 0, shows_counts (puzzle));
}

static char *
write_move (const FmPuzzle *puzzle, const FmMove *move, gboolean numbered)
{
  const char *place = arrow_suffices (puzzle, move) ? NULL : puzzle->places[move->to];
  GString *text = g_string_sized_new (16);

  if (move->to < move->from && place != NULL)
    g_string_append_printf (text, "%s ", place);
  if (move->to < move->from)
    g_string_append (text, "< ");
  append_crew (text, puzzle, move, numbered);
  if (move->to >= move->from)
    g_string_append (text, " >");
  if (move->to >= move->from && place != NULL)
    g_string_append_printf (text, " %s", place);
  return g_string_free (text, FALSE);
}

char *
fm_notation_write_move (const FmPuzzle *puzzle, const FmMove *move)
{
  return write_move (puzzle, move, TRUE);
}

static gboolean
needs_numbers (const FmState *state, const FmMove *move)
{
  if (!fm_cast_has_twins (state->puzzle))
    return TRUE;

  g_autofree char *plain = write_move (state->puzzle, move, FALSE);
  g_autoptr (FmMove) read = fm_notation_read_move (state, plain, NULL);
  return read == NULL;
}

char *
fm_notation_write_edge (const FmState *state, const FmMove *move)
{
  return write_move (state->puzzle, move, needs_numbers (state, move));
}

/* Interchangeable copies are all seated as the first, since their numbers will not be written. */
static FmMove *
find_transition_move (FmState *state, const FmState *next)
{
  const FmPuzzle *puzzle = state->puzzle;
  FmSeat seats[FM_MAX_ACTORS];
  guint n_seats = 0;
  guint boat = 0;

  if (!fm_cast_has_twins (puzzle) || puzzle->uses_pilot)
    {
      FmMove *move = fm_judge_find_move (state, next);

      if (move != NULL)
        return move;
    }
  while (boat + 1 < puzzle->n_boats && state->boats[boat] == next->boats[boat])
    boat++;
  for (guint actor = 0; actor < puzzle->n_actors; actor++)
    {
      const guint64 n_leaving = fm_state_count (state, actor, state->boats[boat])
                                - fm_state_count (next, actor, state->boats[boat]);

      if (n_leaving > 0)
        seats[n_seats++] = (FmSeat){ fm_mention_find_member (puzzle, actor), 0, (guint) n_leaving };
    }
  return fm_move_new_full (
      puzzle, &(FmMove){ boat, state->boats[boat], next->boats[boat], n_seats, .seats = seats });
}

char *
fm_notation_write_transition (FmState *state, const FmState *next)
{
  g_autoptr (FmMove) move = find_transition_move (state, next);

  return write_move (state->puzzle, move, !fm_cast_has_twins (state->puzzle));
}

char *
fm_notation_write_crew (FmState *state, const FmState *next)
{
  g_autoptr (FmMove) move = find_transition_move (state, next);
  GString *text = g_string_new (NULL);

  append_crew (text, state->puzzle, move, !fm_cast_has_twins (state->puzzle));
  return g_string_free (text, FALSE);
}

char *
fm_notation_name_seat (const FmPuzzle *puzzle, const FmSeat *seat)
{
  const FmMention mention = fm_mention_for_seat (puzzle, seat);
  GString *text = g_string_new (puzzle->actors[mention.actor].name);

  if (mention.first > 0)
    append_number (text, "#", mention.first);
  if (mention.part > 0)
    append_number (text, ".", mention.part);
  return g_string_free (text, FALSE);
}
