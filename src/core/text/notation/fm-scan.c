#include "fm-scan.h"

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

/* What follows a symbol: its number, and the trips that it has used. */
static gboolean
take_suffixes (const FmPuzzle *puzzle, const char **text, gboolean has_bare_numbers,
               FmMention *mention)
{
  const gboolean is_numbered =
      fm_scan_take (text, '#')
      || (has_bare_numbers && fm_mention_takes_number (puzzle, mention->actor));
  guint64 trips;

  if (is_numbered && !fm_scan_take_numbers (text, mention))
    return FALSE;
  if (!fm_scan_take (text, '('))
    return TRUE;
  if (!fm_scan_take_count (text, &trips))
    return FALSE;
  mention->trips = (gint64) trips;
  return fm_scan_take (text, ')');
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
                 GArray *mentions, GError **error)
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
          || !take_suffixes (puzzle, &next, has_bare_numbers,
                             fm_mentions_get (mentions, mentions->len - 1)))
        {
          g_autofree char *rest = g_strchomp (g_strdup (item));

          return FM_REFUSE (error, "cannot read “%s”", rest);
        }
    }
  return TRUE;
}
