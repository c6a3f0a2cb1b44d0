#include "fm-token.h"

typedef struct
{
  const char *text;
  FmTokenKind kind;
} Spelling;

static const Spelling keywords[] = {
  { "sum", FM_TOKEN_SUM },     { "max", FM_TOKEN_MAX },           { "min", FM_TOKEN_MIN },
  { "count", FM_TOKEN_COUNT }, { "previous", FM_TOKEN_PREVIOUS }, { "own", FM_TOKEN_OWN },
  { "or", FM_TOKEN_OR },       { "and", FM_TOKEN_AND },           { "not", FM_TOKEN_NOT },
  { "in", FM_TOKEN_IN },       { "mod", FM_TOKEN_MOD },
};

/* Each comes before any that it begins with. The strays are other languages' operators, kept whole
 * so that a message can name them. */
static const Spelling signs[] = {
  { "&&", FM_TOKEN_STRAY },      { "||", FM_TOKEN_STRAY },         { "<>", FM_TOKEN_STRAY },
  { "=<", FM_TOKEN_STRAY },      { "=>", FM_TOKEN_STRAY },         { "==", FM_TOKEN_EQUAL },
  { "<=", FM_TOKEN_LESS_EQUAL }, { ">=", FM_TOKEN_GREATER_EQUAL }, { "!=", FM_TOKEN_NOT_EQUAL },
  { "<", FM_TOKEN_LESS },        { ">", FM_TOKEN_GREATER },        { "=", FM_TOKEN_EQUAL },
  { "+", FM_TOKEN_PLUS },        { "-", FM_TOKEN_MINUS },          { "*", FM_TOKEN_TIMES },
  { "/", FM_TOKEN_SLASH },       { "(", FM_TOKEN_OPEN },           { ")", FM_TOKEN_CLOSE },
  { ",", FM_TOKEN_COMMA },
};

static gboolean
is_word_character (gunichar c)
{
  /* Persian and the Indic scripts spell words with the two joiners. */
  return c == '_' || g_unichar_isalnum (c) || g_unichar_ismark (c) || c == 0x200C || c == 0x200D;
}

static gboolean
is_digit (gunichar c)
{
  return c >= '0' && c <= '9';
}

static gsize
skip (const char *text, gsize offset, gboolean (*test) (gunichar c))
{
  const char *p = text + offset;

  while (test (g_utf8_get_char (p)))
    p = g_utf8_next_char (p);
  return p - text;
}

/* With a decimal point, and with all the groups of “1.000.000” or “1,000”, so that the reader can
 * refuse those whole. Any other comma parts the items of a list. */
static gsize
skip_number (const char *text, gsize start)
{
  const gsize digits = skip (text, start, is_digit);
  gsize end = text[digits] == '.' ? skip (text, digits + 1, is_digit) : digits;

  while ((text[end] == '.'
          || (text[end] == ',' && (text[end + 1] == '0' || (end > digits && text[digits] == ','))))
         && skip (text, end + 1, is_digit) == end + 4)
    end += 4;
  return end;
}

static FmTokenKind
classify_word (const char *text, FmSlice word)
{
  const gsize length = word.end - word.start;

  for (guint i = 0; i < G_N_ELEMENTS (keywords); i++)
    if (strlen (keywords[i].text) == length
        && g_ascii_strncasecmp (keywords[i].text, text + word.start, length) == 0
        && (keywords[i].kind > FM_TOKEN_PREVIOUS
            || text[skip (text, word.end, g_unichar_isspace)] == '('))
      return keywords[i].kind;
  return FM_TOKEN_NAME;
}

static FmToken
make_token (FmTokenKind kind, gsize start, gsize end)
{
  return (FmToken){ .kind = kind, .slice = { start, end } };
}

FmToken
fm_token_read (const char *text, gsize offset)
{
  const gsize start = skip (text, offset, g_unichar_isspace);
  const gsize digits = skip (text, start, is_digit);
  const gsize word = skip (text, start, is_word_character);

  if (text[start] == '\0')
    return make_token (FM_TOKEN_END, start, start);
  if (word > digits)
    return make_token (classify_word (text, (FmSlice){ start, word }), start, word);
  if (digits > start || (text[start] == '.' && g_ascii_isdigit (text[start + 1])))
    return make_token (FM_TOKEN_NUMBER, start, skip_number (text, start));

  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    if (strncmp (text + start, signs[i].text, strlen (signs[i].text)) == 0)
      return make_token (signs[i].kind, start, start + strlen (signs[i].text));
  return make_token (FM_TOKEN_STRAY, start, g_utf8_next_char (text + start) - text);
}

/* Whether the last two of @tokens open a function that takes a place. */
static gboolean
awaits_place (const GArray *tokens, const char *text)
{
  if (tokens->len < 2 || g_array_index (tokens, FmToken, tokens->len - 1).kind != FM_TOKEN_OPEN)
    return FALSE;

  g_autofree char *caller =
      fm_token_dup_text (&g_array_index (tokens, FmToken, tokens->len - 2), text);
  return g_ascii_strcasecmp (caller, "at") == 0 || g_ascii_strcasecmp (caller, "from") == 0
         || g_ascii_strcasecmp (caller, "to") == 0;
}

GArray *
fm_token_split (const char *text)
{
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (FmToken));
  FmToken token = { 0 };

  do
    {
      const FmTokenKind caller =
          tokens->len >= 2 ? g_array_index (tokens, FmToken, tokens->len - 2).kind : FM_TOKEN_END;

      token = fm_token_read (text, token.slice.end);
      token.is_property = caller >= FM_TOKEN_SUM && caller <= FM_TOKEN_MIN;
      token.is_place = awaits_place (tokens, text);
      g_array_append_val (tokens, token);
    }
  while (token.kind != FM_TOKEN_END);
  return tokens;
}

char *
fm_token_dup_text (const FmToken *self, const char *text)
{
  return g_strndup (text + self->slice.start, self->slice.end - self->slice.start);
}
