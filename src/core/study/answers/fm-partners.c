/* People tell the two of a couple apart by case: "A1 a1", or "Aa" and "Bb". Who has the capital is
 * taken from a line of the answer or of the story that has both names and both cases, in the order
 * in which they come there. Failing that, a man has it and a woman has not. */

#include "fm-lexicon.h"

#include "fm-english.h"

/* A legend stands near the top. */
#define MAX_SURVEYED 8192

typedef struct
{
  guint32 numbered[2]; /* a bit for each letter before a digit, as a capital and small */
  guint32 bare[2];     /* the same for the letters of short words */
  int first_case;      /* 0 for a capital, 1 for a small letter, or -1 */
} Letters;

static void
note_word (Letters *self, const char *word, gsize length, guint n_copies)
{
  const char *after = word + length + strspn (word + length, "_{");
  const gboolean is_numbered = length == 1 && g_ascii_isdigit (*after);
  const gboolean is_article = length == 1 && *after == ' ' && g_ascii_islower (after[1]);

  for (gsize i = 0; i < length && !is_numbered; i++)
    if (length > 2 || is_article || (guint) (g_ascii_tolower (word[i]) - 'a') >= n_copies)
      return;
  for (gsize i = 0; i < length; i++)
    {
      const int is_small = g_ascii_islower (word[i]);

      (is_numbered ? self->numbered : self->bare)[is_small] |= 1U
                                                               << (g_ascii_tolower (word[i]) - 'a');
      self->first_case = self->first_case < 0 ? is_small : self->first_case;
    }
}

static Letters
survey (const char *text, guint n_copies)
{
  Letters letters = { .first_case = -1 };

  while (*text != '\0')
    {
      gsize length = 0;

      while (g_ascii_isalpha (text[length]))
        length++;
      note_word (&letters, text, length, n_copies);
      text += MAX (length, 1);
    }
  return letters;
}

static gboolean
has_both_cases (const Letters *self)
{
  return (self->numbered[0] & self->numbered[1]) != 0 || (self->bare[0] & self->bare[1]) != 0;
}

/* The member of @party whom @line names first, if it names both; otherwise FM_NO_ACTOR. */
static guint
find_first_named (const FmLexicon *self, const FmParty *party, const char *line)
{
  guint first = FM_NO_ACTOR;

  for (const char *at = line; *at != '\0'; at = g_utf8_next_char (at))
    {
      FmAnswerToken token;

      if (fm_lexicon_match_name (self, at, FALSE, &token) == 0 || token.kind != TOKEN_NAME
          || token.index - party->first_actor > 1)
        continue;
      if (first != FM_NO_ACTOR && first != token.index)
        return first;
      first = token.index;
    }
  return FM_NO_ACTOR;
}

static guint
get_partner (const FmParty *party, guint actor)
{
  return 2 * party->first_actor + 1 - actor;
}

static guint
find_capital (const FmLexicon *self, const FmParty *party, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      const Letters letters = survey (*line, party->count);
      const guint first =
          has_both_cases (&letters) ? find_first_named (self, party, *line) : FM_NO_ACTOR;

      if (first != FM_NO_ACTOR)
        return letters.first_case == 0 ? first : get_partner (party, first);
    }
  for (guint actor = party->first_actor; actor < party->first_actor + 2; actor++)
    if (g_strcmp0 (fm_english_possessive (self->puzzle->actors[actor].name), "his") == 0
        && g_strcmp0 (fm_english_possessive (self->puzzle->actors[get_partner (party, actor)].name),
                      "her")
               == 0)
      return actor;
  return FM_NO_ACTOR;
}

void
fm_lexicon_find_partners (FmLexicon *self, const char *text)
{
  const FmPuzzle *puzzle = self->puzzle;
  const FmParty *party = puzzle->parties;

  self->partners[0] = self->partners[1] = FM_NO_ACTOR;
  if (puzzle->n_parties != 1 || party->n_actors != 2)
    return;

  g_autofree char *top = g_utf8_make_valid (text, (gssize) strnlen (text, MAX_SURVEYED));
  const Letters letters = survey (top, party->count);
  const guint32 numbered = letters.numbered[0] & letters.numbered[1];
  const char *symbols[] = { puzzle->actors[party->first_actor].symbol,
                            puzzle->actors[party->first_actor + 1].symbol };

  /* In "H1 w1 h1", case is only careless. */
  if (numbered != 0 && (letters.numbered[0] | letters.numbered[1]) == numbered
      && (numbered & (numbered - 1)) == 0)
    self->partner_letter = (char) ('a' + g_bit_nth_lsf (numbered, -1));
  else if (symbols[0][0] == symbols[1][0] && letters.numbered[1] != 0 && letters.numbered[0] == 0)
    self->partner_letter = g_ascii_tolower (symbols[0][0]);
  else
    self->has_lettered_copies = (letters.bare[0] & letters.bare[1] & ~1U) != 0;
  if (self->partner_letter == 0 && !self->has_lettered_copies)
    return;

  g_autofree char *legends = g_strjoin ("\n", top, puzzle->story, NULL);
  self->partners[0] = find_capital (self, party, legends);
  if (self->partners[0] != FM_NO_ACTOR)
    self->partners[1] = get_partner (party, self->partners[0]);
}
