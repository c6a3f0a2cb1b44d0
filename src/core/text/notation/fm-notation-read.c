/* Reads a state: the places, a vector or tuples, then whatever follows semicolons. */

#include "fm-notation.h"

#include <errno.h>

#include "fm-cast.h"
#include "fm-english.h"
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
} Reading;

static gboolean
read_sites (const FmPuzzle *puzzle, const char *text, GArray *mentions, GError **error)
{
  g_auto (GStrv) sites = g_strsplit (text, "|", -1);

  if (g_strv_length (sites) != puzzle->n_places)
    return FM_REFUSE (error, "it needs %u places, with | between them", puzzle->n_places);
  for (guint place = 0; place < puzzle->n_places; place++)
    if (!fm_scan_symbols (puzzle, sites[place], place, TRUE, mentions, error))
      return FALSE;
  return TRUE;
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

static gboolean
read_places (Reading *self, char *text, GError **error)
{
  char *star = strchr (text, '*');

  if (strchr (text, '|') != NULL && (star == NULL || strchr (star + 1, '*') != NULL))
    return FM_REFUSE (error, "it needs one *, at the place where the %s is",
                      self->puzzle->boats[0].name);

  for (const char *at = text; star != NULL && at < star; at++)
    self->fields.boats[0] += *at == '|';
  if (!read_sites (self->puzzle, g_strdelimit (text, "*", ' '), self->mentions, error))
    return FALSE;

  const char *last = strrchr (text, '|') + 1;
  if (fm_scan_take (&last, '\0'))
    add_rest (self);
  return TRUE;
}

static gboolean
take_tuple (Reading *self, const char **text, guint place)
{
  guint64 has_boat;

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
  if (!fm_scan_take_count (text, &has_boat) || has_boat > (self->fields.boats[0] > place))
    return FALSE;
  self->fields.boats[0] = has_boat > 0 ? place : self->fields.boats[0];
  return fm_scan_take (text, ')');
}

static gboolean
read_tuples (Reading *self, const char *text, GError **error)
{
  const FmPuzzle *puzzle = self->puzzle;
  g_autoptr (FmState) start = NULL;
  g_autofree char *example = NULL;
  guint place = 0;

  self->fields.boats[0] = puzzle->n_places - 1;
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
                    "a tuple has %u count%s for %s, then 1 if the %s is there and 0 if not; the "
                    "start is %s",
                    puzzle->n_actors, fm_english_s (puzzle->n_actors),
                    puzzle->n_places > 2 ? "each place but the last" : puzzle->places[0],
                    puzzle->boats[0].name, example);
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
  guint64 trips;

  if (!take_place (self->puzzle, text, &mention.place))
    return FALSE;
  if (fm_scan_take (text, '('))
    {
      if (!fm_scan_take_count (text, &trips) || !fm_scan_take (text, ')'))
        return FALSE;
      mention.trips = (gint64) trips;
    }
  fm_scan_take (text, ',');
  g_array_append_val (self->mentions, mention);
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
  return places == 1U << self->fields.boats[0]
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

  if (fm_scan_take (&text, '\0'))
    return find_boat (self, error);
  return (fm_scan_take (&text, '@') && take_place (puzzle, &text, &self->fields.boats[0])
          && fm_scan_take (&text, '\0'))
         || FM_REFUSE (error, "only @ and a place from 0 to %u may follow the vector",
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
take_value (const char **text, gint64 *value)
{
  char *end;

  fm_scan_take (text, ',');
  errno = 0;
  *value = g_ascii_strtoll (*text, &end, 10);
  if (end == *text || errno != 0)
    return FALSE;
  *text = end;
  return TRUE;
}

static gboolean
read_previous (Reading *self, const char *text, GError **error)
{
  const guint n_values = self->puzzle->n_remembered;
  const gboolean is_none = take_word (&text, "none");

  if (n_values == 0)
    return FM_REFUSE (error, "no rule of this puzzle looks at the previous crossing");

  g_array_set_size (self->previous, 0);
  for (gint64 value; !is_none && take_value (&text, &value);)
    g_array_append_val (self->previous, value);
  if (!fm_scan_take (&text, '\0') || (!is_none && self->previous->len != n_values))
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
                          "a semicolon is followed by “turn”, “prev” or, for interchangeable "
                          "parties, a pattern such as [H|W]");

      g_autofree char *sites = g_strndup (text, strcspn (text, "]"));
      pattern.mentions = fm_mentions_new ();
      g_array_append_val (self->patterns, pattern);
      if (!read_sites (self->puzzle, sites, pattern.mentions, error))
        return FALSE;
      text += strlen (sites) + 1;
    }
  return TRUE;
}

static gboolean
read_addition (Reading *self, const char *text, GError **error)
{
  if (take_word (&text, "turn"))
    return read_turn (self, text, error);
  if (take_word (&text, "previous") || take_word (&text, "prev"))
    return read_previous (self, text, error);
  return read_patterns (self, text, error);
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
  return TRUE;
}

static gboolean
check_mentions (Reading *self, GError **error)
{
  fm_mentions_tidy (self->mentions);
  for (guint i = 0; i < self->mentions->len; i++)
    if (fm_mentions_get (self->mentions, i)->trips != FM_TRIPS_UNSAID)
      self->memory |= FM_MEMORY_TRIPS;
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

  g_auto (GStrv) parts = g_strsplit (text, ";", -1);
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
  Reading self = { puzzle, { .puzzle = puzzle }, FM_MEMORY_NONE, mentions, patterns, previous };

  g_array_set_clear_func (patterns, clear_pattern);
  if (!read_parts (&self, text, error))
    return NULL;
  if (memory != NULL)
    *memory = self.memory;
  return fm_state_from_mentions (&self.fields, mentions, patterns, error);
}
