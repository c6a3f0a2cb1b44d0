/* Where time counts and a line names nobody, a number that stands where a name would is whoever
 * takes that long: "1 and 2 cross", "with the 5-minute walker". Any other is a duration. */

#include "fm-line.h"

#include "fm-scan.h"

/* With so many @decimals; -1 if it has more, or is no plain number. */
static gint64
get_value (const FmAnswerToken *number, guint decimals)
{
  const char *text = number->start;
  gint64 value = -1;

  if (number->kind != TOKEN_NUMBER || number->who.mention.part == 0)
    return fm_decimal_rescale ((FmDecimal){ .scaled = (gint64) number->who.mention.count },
                               decimals);

  g_autofree char *digits = g_strndup (text, number->end - text);
  text = digits;
  fm_scan_take_decimal (&text, decimals, &value);
  return value;
}

static guint
find_by_time (const FmPuzzle *puzzle, const FmAnswerToken *number)
{
  const gint64 time = get_value (number, puzzle->properties[FM_PROPERTY_TIME].decimals);
  guint found = FM_NO_ACTOR;

  for (guint i = 0; i < puzzle->n_actors; i++)
    if (puzzle->actors[i].values[FM_PROPERTY_TIME] == time)
      {
        if (found != FM_NO_ACTOR)
          return FM_NO_ACTOR;
        found = i;
      }
  return found;
}

/* Past "5", "5 minutes" or "5-minute walker". */
static FmAnswerToken *
skip_time (FmAnswerToken *number)
{
  FmAnswerToken *next = number + 1 + (number[1].kind == TOKEN_UNIT);

  return next
         + (next->kind == TOKEN_PERSON
            || (next > number + 1 && next->kind == TOKEN_UNKNOWN
                && !fm_token_ends_in (next - 1, "s")));
}

/* Past "1, 2 and 5". */
static FmAnswerToken *
skip_times (FmAnswerToken *number)
{
  FmAnswerToken *end = skip_time (number);

  while (end->kind == TOKEN_NUMBER
         || (IS (end, TOKEN_AND, TOKEN_COMMA) && end[1].kind == TOKEN_NUMBER))
    {
      /* "takes 2 minutes, 1 returns" */
      if (end->kind != TOKEN_AND && end[-1].kind == TOKEN_UNIT)
        break;
      end = skip_time (end + (end->kind != TOKEN_NUMBER));
    }
  return end;
}

static gboolean
are_people (const FmAnswerToken *first, const FmAnswerToken *end)
{
  const FmAnswerToken *before = first - 1 - (first[-1].kind == TOKEN_OPEN);
  const FmAnswerToken *after = end + (end->kind == TOKEN_CLOSE);
  const gboolean has_unit = end[-1].kind == TOKEN_UNIT;

  if (IS (&end[-1], TOKEN_PERSON, TOKEN_UNKNOWN) || before->kind == TOKEN_PERSON
      || before->kind == TOKEN_WITH)
    return TRUE;
  if (before->kind == TOKEN_ARROW)
    return IS (&before[-1], TOKEN_END, TOKEN_STOP, TOKEN_COMMA, TOKEN_CELL) && !has_unit;
  if (before->kind == TOKEN_COLON && IS (&before[-1], WAYS, TOKEN_RETURN))
    return IS (&before[-2], TOKEN_END, TOKEN_STOP) && !has_unit;
  if (IS (before, TOKEN_AT, TOKEN_FOR, TOKEN_TOTAL, TOKEN_EQUALS))
    return FALSE;
  return IS (after, TRAVEL_VERBS, WAYS, TOKEN_WITH)
         || (!has_unit && IS (before, TRAVEL_VERBS, TOKEN_BACK, TOKEN_ACROSS) && before == first - 1
             && IS (&before[-1], TOKEN_END, TOKEN_STOP, TOKEN_THEN, TOKEN_COMMA, TRAVEL_VERBS));
}

static void
turn_into_people (const FmPuzzle *puzzle, FmAnswerToken *first, const FmAnswerToken *end)
{
  if (first[-1].kind == TOKEN_PERSON)
    first[-1].kind = TOKEN_ERASED;
  for (FmAnswerToken *token = first; token < end; token++)
    if (token->kind == TOKEN_NUMBER && find_by_time (puzzle, token) != FM_NO_ACTOR)
      {
        token->who =
            (FmWho){ .mention = { find_by_time (puzzle, token), 1, .trips = FM_TRIPS_UNSAID } };
        token->kind = TOKEN_WHO;
      }
    else if (token->kind == TOKEN_NUMBER)
      token->kind = TOKEN_UNKNOWN;
    else if (!IS (token, TOKEN_AND, TOKEN_COMMA))
      token->kind = TOKEN_ERASED;
}

static void
turn_into_duration (const FmPuzzle *puzzle, FmAnswerToken *first, const FmAnswerToken *end)
{
  const gint64 value = get_value (first, puzzle->time_decimals);

  first->who.mention.count = MAX (value, 0);
  first->kind = TOKEN_DURATION;
  for (FmAnswerToken *token = first + 1; token < end; token++)
    {
      if (token->kind == TOKEN_NUMBER)
        first->who.mention.count = 0;
      first->end = token->end;
      if (token->kind != TOKEN_UNKNOWN)
        token->kind = TOKEN_ERASED;
    }
}

void
fm_line_find_times (FmAnswerLine *line, const FmLexicon *lexicon)
{
  gboolean has_names = FALSE;

  for (const FmAnswerToken *token = fm_tokens_first (line->tokens); token->kind != TOKEN_END;
       token++)
    has_names |=
        token->kind == TOKEN_WHO && token->who.kind == FM_WHO_NAMED && !token->who.is_guess;

  for (FmAnswerToken *token = fm_tokens_first (line->tokens); token->kind != TOKEN_END; token++)
    {
      const gboolean is_amount = IS (token, TOKEN_NUMBER, TOKEN_COUNT);

      if (is_amount && token[1].kind == TOKEN_TRIP)
        token->kind = token->who.mention.count > 1 ? TOKEN_TOTAL : TOKEN_ERASED;
      else if (is_amount && token[-1].kind == TOKEN_TRIP)
        token->kind = TOKEN_ERASED;
      else if (token->kind == TOKEN_NUMBER && lexicon->is_timed)
        {
          FmAnswerToken *end = skip_times (token);

          if (are_people (token, end) && (!has_names || !IS (&end[-1], TOKEN_UNIT, TOKEN_NUMBER)))
            turn_into_people (lexicon->puzzle, token, end);
          else
            turn_into_duration (lexicon->puzzle, token, end);
          token = end - 1;
        }
      else if (is_amount && token[1].kind == TOKEN_UNIT)
        turn_into_duration (lexicon->puzzle, token, token + 2);
    }
  fm_tokens_sweep (line->tokens);
}
