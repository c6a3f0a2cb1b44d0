#include "fm-scan.h"

#include "fm-name.h"

/* A million copies of a party with a million of one member. */
#define MAX_COUNT G_GUINT64_CONSTANT (1000000000000)
#define MAX_NUMBER 1000000

/* The ways to split a run of letters into symbols, from some position to its end. */
typedef struct
{
  guint n_ways; /* counted no further than 2 */
  guint actor;  /* the first symbol of one of them */
  gsize length;
} Split;

void
fm_scan_skip_spaces (const char **text)
{
  while (g_unichar_isspace (g_utf8_get_char (*text)))
    *text = g_utf8_next_char (*text);
}

gboolean
fm_scan_take (const char **text, char sign)
{
  const char *next = *text;

  fm_scan_skip_spaces (&next);
  if (*next != sign)
    return FALSE;
  *text = next + 1;
  return TRUE;
}

gboolean
fm_scan_take_count (const char **text, guint64 *count)
{
  const char *next = *text;
  char *end;

  fm_scan_skip_spaces (&next);
  if (!g_ascii_isdigit (*next))
    return FALSE;

  const guint64 value = g_ascii_strtoull (next, &end, 10);
  if (value > MAX_COUNT)
    return FALSE;
  *count = value;
  *text = end;
  return TRUE;
}

gboolean
fm_scan_take_decimal (const char **text, guint decimals, gint64 *scaled)
{
  const char *next = *text;
  FmDecimal number = { 0 };

  fm_scan_skip_spaces (&next);

  const gsize sign = *next == '-' || *next == '+';
  g_autofree char *digits = g_strndup (next, sign + strspn (next + sign, "0123456789."));
  if (!(g_ascii_string_to_signed (digits, 10, G_MININT64, G_MAXINT64, &number.scaled, NULL)
        || fm_decimal_parse (digits, &number))
      || number.decimals > decimals)
    return FALSE;
  *scaled = fm_decimal_rescale (number, decimals);
  *text = next + strlen (digits);
  return TRUE;
}

static gboolean
take_number (const char **text, guint least, guint *number)
{
  const char *next = *text;
  guint64 value;

  if (!fm_scan_take_count (&next, &value) || value < least || value > MAX_NUMBER)
    return FALSE;
  *number = (guint) value;
  *text = next;
  return TRUE;
}

gboolean
fm_scan_take_numbers (const char **text, FmMention *mention)
{
  if (!take_number (text, 1, &mention->first))
    return FALSE;

  const char *next = *text;
  mention->last = mention->first;
  mention->part = 0;
  if ((fm_scan_take (&next, '-') && take_number (&next, mention->first, &mention->last))
      || (next == *text && *next++ == '.' && g_ascii_isdigit (*next)
          && take_number (&next, 1, &mention->part)))
    *text = next;
  return TRUE;
}

/* How many bytes of @text are @symbol, or 0. */
static gsize
match_symbol (const char *text, const char *symbol, gboolean any_case)
{
  const char *next = text;

  for (; *symbol != '\0'; symbol = g_utf8_next_char (symbol), next = g_utf8_next_char (next))
    {
      const gunichar typed = g_utf8_get_char (next);
      const gunichar wanted = g_utf8_get_char (symbol);

      if (typed != wanted && !(any_case && g_unichar_tolower (typed) == g_unichar_tolower (wanted)))
        return 0;
    }
  return next - text;
}

static Split *
find_splits (const FmPuzzle *puzzle, const char *letters, gboolean any_case)
{
  const gsize length = strlen (letters);
  Split *splits = g_new0 (Split, length + 1);

  splits[length].n_ways = 1;
  for (const char *at = g_utf8_find_prev_char (letters, letters + length); at != NULL;
       at = g_utf8_find_prev_char (letters, at))
    for (guint actor = 0; actor < puzzle->n_actors; actor++)
      {
        Split *here = &splits[at - letters];
        const gsize matched = match_symbol (at, puzzle->actors[actor].symbol, any_case);

        if (matched > 0 && here[matched].n_ways > 0)
          *here = (Split){ MIN (here->n_ways + here[matched].n_ways, 2), actor, matched };
      }
  return splits;
}

static char *
take_letters (const char **text)
{
  fm_scan_skip_spaces (text);

  const char *start = *text;
  while (g_unichar_isalpha (g_utf8_get_char (*text)) || g_unichar_ismark (g_utf8_get_char (*text)))
    *text = g_utf8_next_char (*text);
  return g_strndup (start, *text - start);
}

/* A count before the letters belongs to the first of their symbols. */
static gboolean
add_letters (const FmPuzzle *puzzle, const char *letters, gboolean any_case, FmMention mention,
             GArray *mentions, GError **error)
{
  g_autofree Split *splits = find_splits (puzzle, letters, FALSE);

  if (splits[0].n_ways == 0 && any_case)
    {
      g_free (splits);
      splits = find_splits (puzzle, letters, TRUE);
    }
  if (splits[0].n_ways != 1)
    return FM_REFUSE (
        error,
        splits[0].n_ways == 0
            ? "“%s” is not made of this puzzle's symbols"
            : "“%s” could mean two things; begin each symbol, and only that, with a capital",
        letters);

  for (gsize at = 0; letters[at] != '\0'; at += splits[at].length, mention.count = 1)
    {
      mention.actor = splits[at].actor;
      g_array_append_val (mentions, mention);
    }
  return TRUE;
}

static gboolean
take_counters (const FmPuzzle *puzzle, const char **text, GPtrArray *kept, FmMention *mention)
{
  guint32 *counters = g_new0 (guint32, FM_MAX_COUNTERS);

  g_ptr_array_add (kept, counters);
  mention->counters = counters;
  for (guint i = 0; i < puzzle->n_counters; i++)
    if ((puzzle->actors[mention->actor].counters & FM_MARK_COUNTER (i)) != 0)
      {
        guint64 value;

        fm_scan_take (text, ',');
        if (!fm_scan_take_count (text, &value))
          return FALSE;
        counters[i] = (guint32) MIN (value, G_MAXUINT32);
      }
  return TRUE;
}

gboolean
fm_scan_take_memory (const FmPuzzle *puzzle, const char **text, FmScanned *more, FmMention *mention)
{
  const FmActor *actor = &puzzle->actors[mention->actor];
  guint64 trips;

  if (actor->max_trips != FM_NO_LIMIT || actor->counters == 0)
    {
      if (!fm_scan_take_count (text, &trips))
        return FALSE;
      mention->trips = (gint64) trips;
    }
  if (actor->counters != 0
      && (more->counters == NULL || !take_counters (puzzle, text, more->counters, mention)))
    return FALSE;
  return fm_scan_take (text, ')');
}

/* What follows a symbol: its number, its memory, and the pilot's mark. */
static gboolean
take_suffixes (const FmPuzzle *puzzle, const char **text, gboolean has_bare_numbers,
               FmScanned *more, FmMention *mention)
{
  const gboolean is_numbered =
      fm_scan_take (text, '#')
      || (has_bare_numbers && fm_mention_takes_number (puzzle, mention->actor));

  if ((is_numbered && !fm_scan_take_numbers (text, mention))
      || (fm_scan_take (text, '(') && !fm_scan_take_memory (puzzle, text, more, mention)))
    return FALSE;
  if (more->pilot.count == 0 && fm_scan_take (text, '!'))
    more->pilot = *mention;
  return TRUE;
}

/* In "H1 W1" the digits cannot be counts, since the last would count nothing. */
static gboolean
ends_in_bare_number (const char *text)
{
  const char *end = text + strlen (text);

  while (end > text && g_ascii_isspace (end[-1]))
    end--;
  return end > text && g_ascii_isdigit (end[-1]) && strchr (text, '#') == NULL;
}

gboolean
fm_scan_symbols (const FmPuzzle *puzzle, const char *text, guint place, gboolean any_case,
                 GArray *mentions, FmScanned *more, GError **error)
{
  const gboolean has_bare_numbers = ends_in_bare_number (text);
  const char *next = text;

  if (fm_scan_take (&next, '-') && fm_scan_take (&next, '\0'))
    return TRUE;

  for (next = text; !fm_scan_take (&next, '\0');)
    {
      FmMention mention = { .count = 1, .place = place, .trips = FM_TRIPS_UNSAID };

      if (fm_scan_take (&next, ',') || fm_scan_take (&next, '+'))
        continue;
      fm_scan_skip_spaces (&next);

      const char *item = next;
      fm_scan_take_count (&next, &mention.count);
      g_autofree char *letters = take_letters (&next);
      if (*letters != '\0' && !add_letters (puzzle, letters, any_case, mention, mentions, error))
        return FALSE;
      if (*letters == '\0'
          || !take_suffixes (puzzle, &next, has_bare_numbers, more,
                             fm_mentions_get (mentions, mentions->len - 1)))
        {
          g_autofree char *rest = g_strchomp (g_strdup (item));

          return FM_REFUSE (error, "cannot read “%s”", rest);
        }
    }
  return TRUE;
}

gboolean
fm_scan_cut_boat (const FmPuzzle *puzzle, char *text, guint *boat, char **at, GError **error)
{
  *at = strchr (text, '*');
  if (*at == NULL)
    return TRUE;

  const gsize length = strcspn (*at + 1, "*");
  g_autofree char *name = g_strstrip (g_strndup (*at + 1, length));
  for (*boat = 0; (*at)[length + 1] == '*' && *boat < puzzle->n_boats; ++*boat)
    if (fm_name_equal (name, puzzle->boats[*boat].name))
      {
        memset (*at, ' ', length + 2);
        return TRUE;
      }
  return FM_REFUSE (error, "a * begins the name of a boat, as in *%s*", puzzle->boats[0].name);
}
