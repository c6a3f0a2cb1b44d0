/* Reads a state: the places, a vector or tuples, then whatever follows semicolons. */

#include "fm-notation.h"

#include "fm-cast.h"
#include "fm-english.h"
#include "fm-name.h"
#include "fm-scan.h"
#include "fm-state-from-mentions.h"

typedef struct
{
  FmPuzzle *puzzle;
  FmState fields;
  FmMemory memory;
  GArray *mentions;
  GArray *patterns;
  GArray *previous;
  FmScanned scanned;
} Reading;

static gboolean
read_sites (Reading *self, const char *text, GArray *mentions, GError **error)
{
  const FmPuzzle *puzzle = self->puzzle;
  g_auto (GStrv) sites = g_strsplit (text, "|", -1);

  if (g_strv_length (sites) != puzzle->n_places)
    return FM_REFUSE (error, "it needs %u places, with | between them", puzzle->n_places);
  for (guint place = 0; place < puzzle->n_places; place++)
    if (!fm_scan_symbols (puzzle, sites[place], place, TRUE, mentions, &self->scanned, error))
      return FALSE;
  return self->scanned.pilot.count == 0
         || FM_REFUSE (error, "a ! marks the pilot of a move, and has no place in a state");
}

/* Puts at the last place all those whom the text has not placed. */
static void
add_rest (Reading *self)
{
  guint64 placed[FM_MAX_ACTORS] = { 0 };

  for (guint i = 0; i < self->mentions->len; i++)
    placed[fm_mentions_get (self->mentions, i)->actor] +=
        fm_mention_get_size (fm_mentions_get (self->mentions, i));
  for (guint actor = 0; actor < self->puzzle->n_actors; actor++)
    {
      const guint64 total = fm_cast_count (self->puzzle, actor);
      const FmMention rest = { actor, total - MIN (placed[actor], total),
                               .place = self->puzzle->n_places - 1, .trips = FM_TRIPS_UNSAID };

      g_array_append_val (self->mentions, rest);
    }
}

static guint
find_place (const char *text, const char *at)
{
  guint place = 0;

  for (; text < at; text++)
    place += *text == '|';
  return place;
}

/* Takes the names of several boats out of @text. */
static gboolean
cut_boats (Reading *self, char *text, GError **error)
{
  const FmPuzzle *puzzle = self->puzzle;
  guint placed = 0;
  guint n_named = 0;
  guint boat = 0;
  char *at = NULL;

  for (; fm_scan_cut_boat (puzzle, text, &boat, &at, error); n_named++)
    {
      if (at == NULL)
        return (n_named == puzzle->n_boats && placed + 1 == 1U << n_named)
               || FM_REFUSE (error, "it needs each boat once, at its place, as in *%s*",
                             puzzle->boats[0].name);
      self->fields.boats[boat] = find_place (text, at);
      placed |= 1U << boat;
    }
  return FALSE;
}

static gboolean
cut_star (Reading *self, char *text, GError **error)
{
  char *star = strchr (text, '*');

  if (strchr (text, '|') != NULL && (star == NULL || strchr (star + 1, '*') != NULL))
    return FM_REFUSE (error, "it needs one *, at the place where the %s is",
                      self->puzzle->boats[0].name);
  self->fields.boats[0] = star != NULL ? find_place (text, star) : 0;
  g_strdelimit (text, "*", ' ');
  return TRUE;
}

static gboolean
read_places (Reading *self, char *text, GError **error)
{
  if ((self->puzzle->n_boats == 1 && !cut_star (self, text, error))
      || !read_sites (self, text, self->mentions, error))
    return FALSE;

  const char *last = strrchr (text, '|') + 1;
  if (fm_scan_take (&last, '\0'))
    add_rest (self);
  return TRUE;
}

static gboolean
take_tuple (Reading *self, const char **text, guint place)
{
  if (!fm_scan_take (text, '('))
    return FALSE;
  for (guint actor = 0; actor < self->puzzle->n_actors; actor++)
    {
      FmMention mention = { actor, .place = place, .trips = FM_TRIPS_UNSAID };

      if (!fm_scan_take_count (text, &mention.count))
        return FALSE;
      fm_scan_take (text, ',');
      g_array_append_val (self->mentions, mention);
    }
  for (guint *boat = self->fields.boats; boat < self->fields.boats + self->puzzle->n_boats; boat++)
    {
      guint64 is_here;

      if (boat > self->fields.boats)
        fm_scan_take (text, ',');
      if (!fm_scan_take_count (text, &is_here) || is_here > (*boat > place))
        return FALSE;
      *boat = is_here > 0 ? place : *boat;
    }
  return fm_scan_take (text, ')');
}

static gboolean
read_tuples (Reading *self, const char *text, GError **error)
{
  const FmPuzzle *puzzle = self->puzzle;
  g_autoptr (FmState) start = NULL;
  g_autofree char *example = NULL;
  guint place = 0;

  for (guint i = 0; i < puzzle->n_boats; i++)
    self->fields.boats[i] = puzzle->n_places - 1;
  while (place + 1 < puzzle->n_places && take_tuple (self, &text, place))
    place++;
  if (place + 1 == puzzle->n_places && fm_scan_take (&text, '\0'))
    {
      add_rest (self);
      return TRUE;
    }
  start = fm_state_new_start (self->puzzle);
  example = fm_notation_write_state (start, FM_NOTATION_TUPLE);
  return FM_REFUSE (error,
                    "a tuple has %u count%s for %s, then%s 1 if the %s is there and 0 if not; the "
                    "start is %s",
                    puzzle->n_actors, fm_english_s (puzzle->n_actors),
                    puzzle->n_places > 2 ? "each place but the last" : puzzle->places[0],
                    puzzle->n_boats > 1 ? " for each in turn" : "",
                    puzzle->n_boats > 1 ? "boat" : puzzle->boats[0].name, example);
}

static gboolean
take_place (const FmPuzzle *puzzle, const char **text, guint *place)
{
  guint64 number;

  if (!fm_scan_take_count (text, &number) || number >= puzzle->n_places)
    return FALSE;
  *place = (guint) number;
  return TRUE;
}

static gboolean
take_entry (Reading *self, const char **text, guint member)
{
  FmMention mention = fm_mention_for_seat (self->puzzle, &(FmSeat){ member, 0, 1 });

  if (!take_place (self->puzzle, text, &mention.place)
      || (fm_scan_take (text, '(')
          && !fm_scan_take_memory (self->puzzle, text, &self->scanned, &mention)))
    return FALSE;
  fm_scan_take (text, ',');
  g_array_append_val (self->mentions, mention);
  return TRUE;
}

static gboolean
take_boats (Reading *self, const char **text)
{
  for (guint i = 0; i < self->puzzle->n_boats; i++)
    if (!fm_scan_take (text, i > 0 ? ',' : '@')
        || !take_place (self->puzzle, text, &self->fields.boats[i]))
      return FALSE;
  return TRUE;
}

/* Without an @, the boat is with the rowers, if they are all at one place. */
static gboolean
find_boat (Reading *self, GError **error)
{
  guint places = 0;

  for (guint i = 0; i < self->mentions->len; i++)
    if (self->puzzle->actors[fm_mentions_get (self->mentions, i)->actor].rows)
      {
        self->fields.boats[0] = fm_mentions_get (self->mentions, i)->place;
        places |= 1U << self->fields.boats[0];
      }
  return (self->puzzle->boats[0].rowed && places == 1U << self->fields.boats[0])
         || FM_REFUSE (error, "it needs the place of the %s, as in @0",
                       self->puzzle->boats[0].name);
}

static gboolean
read_vector (Reading *self, const char *text, GError **error)
{
  const FmPuzzle *puzzle = self->puzzle;
  guint member = 0;

  if (!fm_notation_check (FM_NOTATION_VECTOR, puzzle, error))
    return FALSE;

  while (member < puzzle->n_members && take_entry (self, &text, member))
    member++;
  if (member < puzzle->n_members || !fm_scan_take (&text, ']'))
    return FM_REFUSE (error, "a vector needs %u numbers from 0 to %u between [ and ]",
                      puzzle->n_members, puzzle->n_places - 1);

  if (puzzle->n_boats == 1 && fm_scan_take (&text, '\0'))
    return find_boat (self, error);
  return (take_boats (self, &text) && fm_scan_take (&text, '\0'))
         || FM_REFUSE (error,
                       puzzle->n_boats > 1
                           ? "the vector must end in @ and each boat's place from 0 to %u, with "
                             "commas between"
                           : "only @ and a place from 0 to %u may follow the vector",
                       puzzle->n_places - 1);
}

static gboolean
take_word (const char **text, const char *word)
{
  fm_scan_skip_spaces (text);
  if (g_ascii_strncasecmp (*text, word, strlen (word)) != 0)
    return FALSE;
  *text += strlen (word);
  return TRUE;
}

static gboolean
read_turn (Reading *self, const char *text, GError **error)
{
  guint64 turn;

  if (!fm_scan_take_count (&text, &turn) || turn >= self->puzzle->cycle
      || !fm_scan_take (&text, '\0'))
    return FM_REFUSE (error, "the turn must be from 0 to %u", self->puzzle->cycle - 1);
  self->fields.turn = (guint) turn;
  self->memory |= FM_MEMORY_TURN;
  return TRUE;
}

static gboolean
take_previous (Reading *self, const char **text)
{
  g_array_set_size (self->previous, self->puzzle->n_remembered);
  for (guint i = 0; i < self->puzzle->n_remembered; i++)
    {
      fm_scan_take (text, ',');
      if (!fm_scan_take_decimal (text, self->puzzle->remembered[i]->decimals,
                                 &g_array_index (self->previous, gint64, i)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_previous (Reading *self, const char *text, GError **error)
{
  const guint n_values = self->puzzle->n_remembered;
  const gboolean is_none = take_word (&text, "none");

  if (n_values == 0)
    return FM_REFUSE (error, "no rule of this puzzle looks at the previous crossing");

  if ((!is_none && !take_previous (self, &text)) || !fm_scan_take (&text, '\0'))
    return FM_REFUSE (error, "“prev” takes %u number%s, or “none”", n_values,
                      fm_english_s (n_values));

  self->fields.previous = is_none ? NULL : (const gint64 *) self->previous->data;
  self->memory |= FM_MEMORY_PREVIOUS;
  return TRUE;
}

static void
clear_pattern (gpointer pattern)
{
  g_array_unref (((FmPattern *) pattern)->mentions);
}

static gboolean
read_patterns (Reading *self, const char *text, GError **error)
{
  while (!fm_scan_take (&text, '\0'))
    {
      FmPattern pattern = { .n_copies = 1 };

      fm_scan_take_count (&text, &pattern.n_copies);
      if (!fm_scan_take (&text, '[') || strchr (text, ']') == NULL || self->puzzle->distinct)
        return FM_REFUSE (error,
                          "a semicolon is followed by “turn”, “prev”, a shared counter, “elapsed” "
                          "or, for interchangeable parties, a pattern such as [H|W]");

      g_autofree char *sites = g_strndup (text, strcspn (text, "]"));
      pattern.mentions = fm_mentions_new ();
      g_array_append_val (self->patterns, pattern);
      if (!read_sites (self, sites, pattern.mentions, error))
        return FALSE;
      text += strlen (sites) + 1;
    }
  return TRUE;
}

static gboolean
read_elapsed (Reading *self, const char *text, GError **error)
{
  const FmPuzzle *puzzle = self->puzzle;
  gint64 *elapsed = &self->fields.elapsed;

  if (puzzle->deadline == FM_NO_LIMIT)
    return FM_REFUSE (error, "this puzzle has no deadline, so a state does not hold the time");

  g_autofree char *deadline = fm_decimal_format (puzzle->deadline, puzzle->time_decimals);
  self->memory |= FM_MEMORY_ELAPSED;
  return (fm_scan_take_decimal (&text, puzzle->time_decimals, elapsed) && fm_scan_take (&text, '\0')
          && *elapsed >= 0 && *elapsed <= puzzle->deadline)
         || FM_REFUSE (error,
                       "“elapsed” takes a time from 0 to %s, no finer than those of the crossings",
                       deadline);
}

/* The shared counter, not yet given, that @text names before its last word. That goes in @value. */
static guint
find_counter (const Reading *self, const char *text, const char **value)
{
  const char *end = text + strlen (text);

  while (end > text && g_ascii_isspace (end[-1]))
    end--;
  while (end > text && strchr ("0123456789.-", end[-1]) != NULL)
    end--;
  *value = end;

  g_autofree char *name = g_strstrip (g_strndup (text, end - text));
  for (guint i = 0; i < self->puzzle->n_counters; i++)
    {
      const FmCounter *counter = &self->puzzle->counters[i];
      g_autofree char *spelling = g_strstrip (g_strdelimit (g_strdup (counter->name), ";", ' '));

      if (counter->is_shared && (self->memory & FM_MEMORY_COUNTER (i)) == 0
          && fm_name_equal (name, spelling))
        return i;
    }
  return FM_NO_COUNTER;
}

static gboolean
refuse_count (const FmCounter *counter, GError **error)
{
  return FM_REFUSE (error, "“%s” takes a whole number from 0 to %u", counter->name, counter->max);
}

static gboolean
read_counter (Reading *self, guint index, const char *text, GError **error)
{
  const FmCounter *counter = &self->puzzle->counters[index];
  guint64 value;

  if (!fm_scan_take_count (&text, &value) || value > counter->max || !fm_scan_take (&text, '\0'))
    return refuse_count (counter, error);
  self->fields.counters[index] = (guint32) value;
  self->memory |= FM_MEMORY_COUNTER (index);
  return TRUE;
}

static gboolean
read_addition (Reading *self, const char *text, GError **error)
{
  const char *value = NULL;
  const guint counter = find_counter (self, text, &value);

  if (counter != FM_NO_COUNTER)
    return read_counter (self, counter, value, error);
  if (take_word (&text, "turn"))
    return read_turn (self, text, error);
  if (take_word (&text, "previous") || take_word (&text, "prev"))
    return read_previous (self, text, error);
  if (take_word (&text, "elapsed"))
    return read_elapsed (self, text, error);
  return read_patterns (self, text, error);
}

static gboolean
check_counters (const Reading *self, const FmMention *mention, GError **error)
{
  const FmActor *actor = &self->puzzle->actors[mention->actor];

  for (guint i = 0; i < self->puzzle->n_counters; i++)
    {
      const FmCounter *counter = &self->puzzle->counters[i];

      if (mention->counters != NULL && mention->counters[i] > counter->max)
        return refuse_count (counter, error);
      if (mention->counters == NULL && (actor->counters & FM_MARK_COUNTER (i)) != 0
          && (self->memory & FM_MEMORY_COUNTER (i)) != 0)
        return FM_REFUSE (error, "give “%s” in brackets for all who have it, %s too, or for none",
                          counter->name, actor->symbol);
    }
  return TRUE;
}

static FmMemory
get_told_memory (const FmPuzzle *puzzle, const FmMention *mention)
{
  FmMemory memory = mention->trips != FM_TRIPS_UNSAID ? FM_MEMORY_TRIPS : FM_MEMORY_NONE;

  for (guint i = 0; mention->counters != NULL && i < puzzle->n_counters; i++)
    if ((puzzle->actors[mention->actor].counters & FM_MARK_COUNTER (i)) != 0)
      memory |= FM_MEMORY_COUNTER (i);
  return memory;
}

static gboolean
check_mention (const Reading *self, const FmMention *mention, GError **error)
{
  const FmActor *actor = &self->puzzle->actors[mention->actor];
  const gboolean has_limit = actor->max_trips != FM_NO_LIMIT;

  if (mention->first > 0 && !self->puzzle->distinct)
    return FM_REFUSE (error, "the %s are interchangeable, so a state gives them no numbers",
                      actor->plural);
  if (mention->trips != FM_TRIPS_UNSAID && !has_limit)
    return FM_REFUSE (error, "%s has no max-trips, so its trips are not counted", actor->symbol);
  if (mention->trips > actor->max_trips)
    return FM_REFUSE (error, "%s may make only %" G_GINT64_FORMAT " trips", actor->symbol,
                      actor->max_trips);
  if (has_limit && mention->trips == FM_TRIPS_UNSAID && (self->memory & FM_MEMORY_TRIPS) != 0)
    return FM_REFUSE (error, "give the trips of all who have max-trips, as in %s(0), or of none",
                      actor->symbol);
  return check_counters (self, mention, error);
}

static gboolean
check_mentions (Reading *self, GError **error)
{
  fm_mentions_tidy (self->mentions);
  for (guint i = 0; i < self->mentions->len; i++)
    self->memory |= get_told_memory (self->puzzle, fm_mentions_get (self->mentions, i));
  for (guint i = 0; i < self->mentions->len; i++)
    if (!check_mention (self, fm_mentions_get (self->mentions, i), error))
      return FALSE;
  return TRUE;
}

static gboolean
read_placing (Reading *self, char *text, GError **error)
{
  const char *rest = text;

  if (fm_scan_take (&rest, '['))
    return read_vector (self, rest, error);
  return fm_scan_take (&rest, '(') ? read_tuples (self, text, error)
                                   : read_places (self, text, error);
}

static gboolean
read_parts (Reading *self, const char *text, GError **error)
{
  if (!g_utf8_validate (text, -1, NULL))
    return FM_REFUSE (error, "it is not UTF-8");
  if (*text == '\0')
    return FM_REFUSE (error, "it is empty");

  g_autofree char *rest = g_strchug (g_strdup (text));
  if (self->puzzle->n_boats > 1 && *rest != '[' && *rest != '(' && !cut_boats (self, rest, error))
    return FALSE;

  g_auto (GStrv) parts = g_strsplit (*rest != '\0' ? rest : text, ";", -1);
  if (!read_placing (self, parts[0], error))
    return FALSE;
  for (char **part = parts + 1; *part != NULL; part++)
    if (!read_addition (self, *part, error))
      return FALSE;
  return check_mentions (self, error);
}

FmState *
fm_notation_read_state (FmPuzzle *puzzle, const char *text, FmMemory *memory, GError **error)
{
  g_autoptr (GArray) mentions = fm_mentions_new ();
  g_autoptr (GArray) patterns = g_array_new (FALSE, FALSE, sizeof (FmPattern));
  g_autoptr (GArray) previous = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GPtrArray) counters = g_ptr_array_new_with_free_func (g_free);
  Reading self = { puzzle,   { .puzzle = puzzle },    FM_MEMORY_NONE, mentions, patterns,
                   previous, { .counters = counters } };

  for (guint i = 0; i < puzzle->n_counters; i++)
    self.fields.counters[i] = puzzle->counters[i].is_shared ? puzzle->counters[i].start : 0;
  g_array_set_clear_func (patterns, clear_pattern);
  if (!read_parts (&self, text, error))
    return NULL;
  if (memory != NULL)
    *memory = self.memory;
  return fm_state_from_mentions (&self.fields, mentions, patterns, error);
}
