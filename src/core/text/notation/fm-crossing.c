/* Reading tries the spellings from the strictest to the loosest: an arrow with symbols as the
 * puzzle spells them, then words, then symbols in any case. So "a" is an article in "a goat", and a
 * symbol in "a g". */

#include "fm-crossing.h"

#include "fm-notation.h"
#include "fm-scan.h"
#include "fm-sentence-parser.h"

static FmCrossing *
crossing_new (void)
{
  FmCrossing *self = g_new (FmCrossing, 1);

  *self = (FmCrossing){ .crew = fm_mentions_new (), .from = FM_ANY_PLACE, .to = FM_ANY_PLACE };
  return self;
}

void
fm_crossing_free (FmCrossing *self)
{
  g_array_unref (self->crew);
  g_free (self);
}

static char
get_arrow (gunichar sign)
{
  if (g_utf8_strchr (">→⟶⇒⟹⇨➡➔➜＞", -1, sign) != NULL)
    return '>';
  return g_utf8_strchr ("<←⟵⇐⟸⇦⬅＜", -1, sign) != NULL ? '<' : '\0';
}

static gboolean
is_shaft (gunichar sign)
{
  const gunichar emoji_selector = 0xFE0F;

  return sign == emoji_selector || g_utf8_strchr ("-=–—", -1, sign) != NULL;
}

char *
fm_crossing_simplify_arrows (const char *text)
{
  GString *simple = g_string_new (NULL);

  while (*text != '\0')
    {
      const char *start = text;
      char arrow = '\0';

      for (; *text != '\0'; text = g_utf8_next_char (text))
        {
          const gunichar sign = g_utf8_get_char (text);

          if (arrow == '\0' && get_arrow (sign) != '\0')
            arrow = get_arrow (sign);
          else if (!is_shaft (sign) && (arrow == '\0' || get_arrow (sign) != arrow))
            break;
        }
      if (text == start)
        text = g_utf8_next_char (text);
      if (arrow != '\0')
        g_string_append_c (simple, arrow);
      else
        g_string_append_len (simple, start, text - start);
    }
  return g_string_free (simple, FALSE);
}

static gboolean
is_blank (const char *text)
{
  return fm_scan_take (&text, '\0');
}

/* The crew stands on one side of the arrow, and on the other nothing or the place it points to. */
static const char *
find_crew (FmCrossing *self, const FmPuzzle *puzzle, char *text)
{
  char *arrow = strpbrk (text, "<>");

  if (arrow == NULL)
    return text;
  self->direction = *arrow == '>' ? 1 : -1;
  *arrow = '\0';

  const char *tail = self->direction > 0 ? text : arrow + 1;
  const char *head = self->direction > 0 ? arrow + 1 : text;
  if (is_blank (tail) || is_blank (head))
    return is_blank (tail) ? head : tail;
  self->to = fm_sentence_find_place (puzzle, head);
  if (self->to != FM_ANY_PLACE || self->direction > 0)
    return self->to != FM_ANY_PLACE ? tail : "";
  self->to = fm_sentence_find_place (puzzle, tail);
  return self->to != FM_ANY_PLACE ? head : "";
}

static FmCrossing *
read_symbols (const FmPuzzle *puzzle, const char *text, gboolean any_case, GError **error)
{
  g_autoptr (FmCrossing) self = crossing_new ();
  g_autofree char *pieces = g_strdup (text);

  self->in_symbols = TRUE;
  if (!fm_scan_symbols (puzzle, find_crew (self, puzzle, pieces), 0, any_case, self->crew, error))
    return NULL;
  for (guint i = 0; i < self->crew->len; i++)
    if (fm_mentions_get (self->crew, i)->trips != FM_TRIPS_UNSAID)
      return NULL;
  return self->crew->len > 0 ? g_steal_pointer (&self) : NULL;
}

static FmCrossing *
read_words (const FmPuzzle *puzzle, const char *text, const FmCrossing *before, gboolean continues,
            GError **error)
{
  g_autoptr (FmCrossing) self = crossing_new ();

  return fm_sentence_parse (self, puzzle, text, before, continues, error) ? g_steal_pointer (&self)
                                                                          : NULL;
}

static gboolean
looks_like_words (const char *text)
{
  return g_regex_match_simple ("\\p{Ll}{3}|\\p{Lo}", text, 0, 0);
}

static FmCrossing *
read_loosely (const FmPuzzle *puzzle, const char *text, const FmCrossing *before, GError **error)
{
  g_autoptr (GError) words_error = NULL;
  g_autoptr (GError) symbols_error = NULL;
  FmCrossing *self = read_words (puzzle, text, before, FALSE, &words_error);

  if (self == NULL)
    self = read_symbols (puzzle, text, TRUE, &symbols_error);
  if (self == NULL)
    g_propagate_error (error, symbols_error == NULL || looks_like_words (text)
                                  ? g_steal_pointer (&words_error)
                                  : g_steal_pointer (&symbols_error));
  return self;
}

FmCrossing *
fm_crossing_read (const FmPuzzle *puzzle, const char *text, const FmCrossing *before,
                  GError **error)
{
  g_autofree char *simple = fm_crossing_simplify_arrows (text);
  const char *arrow = strpbrk (simple, "<>");

  if (arrow != NULL && strpbrk (arrow + 1, "<>") != NULL)
    {
      g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
                   "it has two arrows; put a comma or a new line between crossings");
      return NULL;
    }

  FmCrossing *self = arrow != NULL ? read_symbols (puzzle, simple, FALSE, NULL) : NULL;
  if (self == NULL)
    self = read_loosely (puzzle, simple, before, error);
  if (self != NULL)
    fm_mentions_tidy (self->crew);
  return self;
}

FmCrossing *
fm_crossing_read_sequel (const FmPuzzle *puzzle, const char *text, const FmCrossing *before,
                         GError **error)
{
  FmCrossing *self = read_words (puzzle, text, before, TRUE, error);

  if (self != NULL)
    fm_mentions_tidy (self->crew);
  return self;
}

FmMove *
fm_notation_read_move (const FmState *state, const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (FmCrossing) crossing = fm_crossing_read (state->puzzle, valid, NULL, error);

  return crossing != NULL ? fm_crossing_resolve (crossing, state, NULL, error) : NULL;
}
