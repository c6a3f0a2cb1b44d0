/* A word with several meanings is settled by its neighbours. An unknown word is let go only where
 * nobody who crosses could stand, as in "the raging river" or "to safety". */

#include "fm-line.h"

#define MAX_LOOKBEHIND 32
#define NOUNS TOKEN_SCENERY, TOKEN_VESSEL, TOKEN_TRIP, TOKEN_PERSON, TOKEN_PARTY, TOKEN_TAG
#define PARTICIPLES                                                                           \
  "taken brought carried ferried rowed sent moved transported returned escorted transferred " \
  "hauled pulled lowered hoisted raised driven flown paddled"

static const FmAnswerToken *
skip (const FmAnswerToken *token, int step)
{
  do
    token += step;
  while (IS (token, TOKEN_ERASED, TOKEN_FILLER));
  return token;
}

static gboolean
is_inflected (const FmAnswerToken *token)
{
  return fm_token_ends_in (token, "s") || fm_token_ends_in (token, "ed")
         || fm_token_ends_in (token, "ly");
}

/* "a torch" and "A child", but "A goes" and "a g". */
static gboolean
is_article (const FmAnswerToken *token)
{
  const FmAnswerToken *next = token + 1;
  const gboolean is_small = *token->start == 'a';

  if (!fm_token_spells (token, "a") || next->is_glued || token[-1].end > token->start
      || (token->is_glued && IS (&token[-1], TOKEN_NAME, TOKEN_NUMBER)))
    return FALSE;
  if (next->kind == TOKEN_NAME)
    return !next->is_symbol && next->end - next->start > 1;
  if (next->kind == TOKEN_UNKNOWN)
    return is_small || !is_inflected (next);
  return IS (next, NOUNS, TOKEN_THE, TOKEN_REMARK, TOKEN_TOTAL, TOKEN_BOTH)
         || (is_small && IS (next, TOKEN_NUMBER, TOKEN_ORDINAL, TOKEN_OTHER));
}

static FmAnswerTokenKind
settle_side (const FmAnswerToken *token)
{
  const gboolean is_left = fm_token_spells (token, "left");

  if (IS (&token[-1], TOKEN_THE, TOKEN_TO, TOKEN_FROM, TOKEN_AT))
    return token->kind;
  if (fm_token_spells (token, "start") && IS (&token[1], TOKEN_ACROSS, TOKEN_BACK))
    return TOKEN_GO;
  if (is_left && IS (skip (token, -1), TOKEN_BE, TOKEN_IF, TOKEN_AFTER))
    return TOKEN_FILLER;
  if (is_left
      && (IS (&token[1], TOKEN_THE, TOKEN_IT, TOKEN_HIM, TOKEN_THEY, TOKEN_ALONE)
          || fm_token_spells (&token[1], "behind")
          || (token[1].kind == TOKEN_NAME && !token[1].is_symbol
              && IS (&token[-1], TOKEN_HE, TOKEN_AND, TOKEN_RETURN, TOKEN_FILLER))))
    return TOKEN_DROP;
  return fm_token_spells (token, "right") && token[1].kind == TOKEN_BACK ? TOKEN_FILLER
                                                                         : token->kind;
}

/* "the last move", "7 moves", "the return" */
static FmAnswerTokenKind
settle_travel (const FmAnswerToken *token)
{
  const FmAnswerToken *before = token - 1;
  const gboolean is_trip = fm_token_spells (token, "move moves crossing");

  while (IS (before, TOKEN_ORDINAL, TOKEN_FORWARD) || fm_token_spells (before, "last final next"))
    before--;
  if (is_trip && fm_token_ends_in (token, "s") && IS (before, TOKEN_NUMBER, TOKEN_COUNT)
      && before->who.mention.count > 2)
    return TOKEN_TRIP;
  if (is_trip && before < token - 1
      && (fm_token_ends_in (token, "ing") || IS (&token[1], TOKEN_END, TOKEN_COLON)))
    return TOKEN_TRIP;
  if (IS (before, TOKEN_THE, TOKEN_HIS)
      && (is_trip || fm_token_spells (token, "return walk row run ferry ride journey")))
    return token->kind == TOKEN_RETURN ? TOKEN_BACK : TOKEN_TRIP;
  return token->kind;
}

static FmAnswerTokenKind
settle_be (FmAnswerToken *token)
{
  FmAnswerToken *verb = (FmAnswerToken *) skip (token, 1);

  if (IS (verb, TOKEN_THEN) && IS (&verb[1], TRAVEL_VERBS))
    (verb++)->kind = TOKEN_FILLER;
  if (IS (verb, TRAVEL_VERBS) && fm_token_spells (verb, PARTICIPLES))
    {
      verb->is_passive = TRUE;
      return TOKEN_FILLER;
    }
  return IS (verb, TOKEN_GO, TOKEN_RETURN, TOKEN_CARRYING) && fm_token_ends_in (verb, "ing")
                 && IS (skip (token, -1), TOKEN_NAME, TOKEN_HE, TOKEN_THEY)
             ? TOKEN_FILLER
             : token->kind;
}

/* "takes the goat out" */
static gboolean
takes_out (const FmAnswerToken *verb)
{
  const FmAnswerToken *object = verb + 1 + (verb[1].kind == TOKEN_THE);

  return fm_token_spells (&verb[1], "out off")
         || (IS (object, TOKEN_NAME, TOKEN_IT) && fm_token_spells (&object[1], "out off"));
}

/* "leaves with the goat" */
static gboolean
is_departure (const FmAnswerToken *token)
{
  return fm_token_spells (token, "leave leaves")
         && IS (&token[1], TOKEN_WITH, TOKEN_FOR, TOKEN_FROM);
}

static FmAnswerTokenKind
settle_small_word (const FmAnswerToken *token)
{
  const FmAnswerToken *next = token + 1;
  const gboolean has_noun = IS (next, TOKEN_NAME, NOUNS);

  if (fm_token_spells (token, "her") && (has_noun || next->kind == TOKEN_THE))
    return has_noun ? TOKEN_HIS : token->kind;
  if (fm_token_spells (token, "that") && IS (&token[-1], TOKEN_CARRY, TOKEN_LOAD) && !has_noun)
    return TOKEN_IT;
  if (fm_token_spells (token, "that") && has_noun && token[-1].kind != TOKEN_STAY)
    return TOKEN_THE;
  if (fm_token_spells (token, "this") && IS (skip (token, 1), VERBS, TOKEN_MUST, TOKEN_UNKNOWN))
    return TOKEN_BECAUSE;
  if (fm_token_spells (token, "no") && has_noun && next->is_plural)
    return TOKEN_COUNT;
  if (fm_token_spells (token, "next") && token[-1].kind == TOKEN_THE)
    return TOKEN_OTHER;
  if (fm_token_spells (token, "wait actually")
      && IS (skip (token, -1), TOKEN_END, TOKEN_STOP, TOKEN_THEN, TOKEN_NOT, TOKEN_DASH)
      && IS (next, TOKEN_COMMA, TOKEN_STOP, TOKEN_DASH, TOKEN_NOT))
    return TOKEN_RETRACTION;
  if (fm_token_spells (token, "have has") && next->kind != TOKEN_END && IS (&next[1], TOKEN_GO)
      && next->kind == TOKEN_NAME && !fm_token_ends_in (&next[1], "ed"))
    return TOKEN_FILLER;
  return token->kind;
}

static FmAnswerTokenKind
settle_unknown (const FmAnswerToken *token, const FmLexicon *lexicon, gboolean is_wordy)
{
  const FmAnswerToken *before = token - 1 - IS (&token[-1], TOKEN_THE, TOKEN_HIS);
  const gboolean is_picture = !g_unichar_isalnum (g_utf8_get_char (token->start));
  const gboolean ends_phrase = !IS (&token[1], TOKEN_THE, TOKEN_NAME, TOKEN_UNKNOWN, TOKEN_IT);

  if (is_picture)
    return is_wordy ? TOKEN_FILLER : TOKEN_UNKNOWN;
  if (fm_token_ends_in (token, "ly") && token->end - token->start > 5 && before == token - 1)
    return TOKEN_FILLER;
  if (token[1].kind == TOKEN_VESSEL && before < token - 1)
    return TOKEN_FILLER;
  if (lexicon->puzzle->n_places > 2)
    return TOKEN_UNKNOWN;
  if (IS (&token[1], TOKEN_SCENERY, TOKEN_TRIP) && before < token - 1)
    return TOKEN_FILLER;
  return IS (before, TOKEN_TO, TOKEN_FROM, TOKEN_AT) && ends_phrase ? TOKEN_SCENERY : TOKEN_UNKNOWN;
}

/* "side A", "bank 2." */
static gboolean
name_bank (FmAnswerToken *token, const FmPuzzle *puzzle)
{
  const gboolean ends_phrase = IS (&token[1], TOKEN_END, TOKEN_STOP, TOKEN_COMMA, TOKEN_COLON,
                                   TOKEN_TO, TOKEN_WITH, TOKEN_AND, TOKEN_OPEN, TOKEN_CLOSE);

  if (puzzle->n_places != 2 || token[-1].kind != TOKEN_SCENERY || token->kind == TOKEN_PLACE
      || !fm_token_spells (&token[-1], "side bank shore point") || !ends_phrase
      || IS (&token[-2], TOKEN_PLACE, TOKEN_ACROSS) || !fm_token_spells (token, "a b 1 2"))
    return FALSE;
  token[-1].kind = TOKEN_FILLER;
  token->index =
      fm_token_spells (token, "a 1") ? puzzle->boats[0].start : 1 - puzzle->boats[0].start;
  token->is_alias = TRUE;
  token->is_symbol = FALSE;
  return TRUE;
}

/* The "up" of "takes the goat up", but not of "picks up". */
static gboolean
name_climb (FmAnswerToken *token, const FmLexicon *lexicon)
{
  const FmAnswerToken *verb = token - 1;

  if (lexicon->up == 0 || !IS (token, TOKEN_FILLER, TOKEN_UNKNOWN)
      || !fm_token_spells (token, "up upstairs upwards down downstairs downwards"))
    return FALSE;
  while (!IS (verb, TOKEN_END, TOKEN_STOP, TOKEN_THEN, VERBS) && verb > token - MAX_LOOKBEHIND)
    verb--;
  token->index = (g_ascii_tolower (*token->start) == 'u') == (lexicon->up > 0);
  return !IS (verb, TOKEN_LOAD, TOKEN_DROP, TOKEN_BE, TOKEN_STAY);
}

/* "taking 1 drop" */
static gboolean
is_time_unit (const FmAnswerToken *token, const FmLexicon *lexicon)
{
  return lexicon->time_unit != NULL && token[-1].kind == TOKEN_NUMBER && token->kind != TOKEN_NAME
         && fm_token_spells (token, lexicon->time_unit)
         && (token->kind == TOKEN_UNKNOWN
             || IS (&token[1], TOKEN_END, TOKEN_STOP, TOKEN_COMMA, TOKEN_CLOSE, TOKEN_AND));
}

static FmAnswerTokenKind
settle (FmAnswerToken *token, const FmLexicon *lexicon, gboolean is_wordy)
{
  if (name_bank (token, lexicon->puzzle))
    return TOKEN_PLACE;
  if (name_climb (token, lexicon))
    return TOKEN_CLIMB;
  if (is_time_unit (token, lexicon))
    return TOKEN_UNIT;
  if (is_article (token))
    return TOKEN_THE;
  if (IS (token, TOKEN_PLACE, TOKEN_SIDE))
    return settle_side (token);
  if (token->kind == TOKEN_CARRY && takes_out (token))
    return TOKEN_DROP;
  if (IS (token, TRAVEL_VERBS))
    return settle_travel (token);
  if (token->kind == TOKEN_BE)
    return settle_be (token);
  if (token->kind == TOKEN_DROP)
    return is_departure (token) ? TOKEN_GO : TOKEN_DROP;
  if (token->kind == TOKEN_UNKNOWN && !fm_token_spells (token, "actually"))
    return settle_unknown (token, lexicon, is_wordy);
  if (token->kind == TOKEN_NAME)
    return TOKEN_NAME;

  const FmAnswerTokenKind kind = settle_small_word (token);
  return kind == TOKEN_UNKNOWN ? TOKEN_FILLER : kind;
}

void
fm_line_settle_words (FmAnswerLine *line, const FmLexicon *lexicon)
{
  guint n_words = 0;

  for (const FmAnswerToken *token = fm_tokens_first (line->tokens); token->kind != TOKEN_END;
       token++)
    n_words += token->kind == TOKEN_NAME || IS (token, VERBS);
  for (FmAnswerToken *token = fm_tokens_first (line->tokens); token->kind != TOKEN_END; token++)
    token->kind = settle (token, lexicon, n_words > 1);
}
