/* The ways to say who the pilot is: "A! B", "Ann (rowing)", "with Ann rowing", "rowed by Ann" and
 * "pilot: Ann". The words go, and the name stays in the crew unless the crew has it already. */

#include "fm-line.h"

#include "fm-cast.h"

#define MAX_LOOKBEHIND 64
#define DRIVING "drives driving driven flies flying flown sailing"
#define PILOTS "pilot rower paddler driver skipper operator bearer rider"
#define ENDS TOKEN_END, TOKEN_STOP, TOKEN_COMMA, TOKEN_OPEN, TOKEN_CLOSE, SEPARATORS

static gboolean
is_steering (const FmAnswerToken *token)
{
  return token->kind != TOKEN_WHO && fm_token_spells (token, STEERING " " DRIVING);
}

static gboolean
is_title (const FmAnswerToken *token)
{
  return token->kind != TOKEN_WHO && fm_token_spells (token, PILOTS);
}

/* How many tokens say "rowing" or "at the oars"; or 0. */
static guint
measure_steering (const FmAnswerToken *token)
{
  if (token->kind == TOKEN_AT && fm_token_spells (&token[1], "oars helm wheel controls tiller"))
    return 2;
  return is_steering (token) ? 1 : 0;
}

static void
erase (FmAnswerToken *first, const FmAnswerToken *end)
{
  for (; first < end; first++)
    first->kind = TOKEN_ERASED;
}

/* Whether its sentence has named @who before. */
static gboolean
is_named_before (const FmAnswerToken *who, const FmPuzzle *puzzle)
{
  const FmMention *one = &who->who.mention;

  for (const FmAnswerToken *token = who - 1;
       !IS (token, TOKEN_END, TOKEN_STOP) && token > who - MAX_LOOKBEHIND; token--)
    {
      const FmMention *other = &token->who.mention;

      if (token->kind == TOKEN_WHO && token->who.kind == FM_WHO_NAMED && other->actor == one->actor
          && (other->first > 0 ? other->first <= one->first && one->first <= other->last
                               : other->count > 1 || fm_cast_count (puzzle, one->actor) == 1))
        return TRUE;
    }
  return FALSE;
}

/* Turns the tokens from @first to @end, which have @who among them, into one TOKEN_PILOT. It joins
 * the clause before. */
static void
set_apart (FmAnswerToken *first, FmAnswerToken *who, FmAnswerToken *end)
{
  first -= IS (&first[-1], TOKEN_COMMA, TOKEN_OPEN, TOKEN_DASH, TOKEN_GAP);
  erase (first, end + (first->kind == TOKEN_OPEN && end->kind == TOKEN_CLOSE));
  who->kind = TOKEN_PILOT;
}

/* "A! B >" and "Ann (rowing)". After a verb, a ! only ends the sentence. */
static gboolean
take_mark (FmAnswerToken *who, gboolean has_verb)
{
  const gboolean is_marked = !has_verb && who[1].kind == TOKEN_STOP && *who[1].start == '!'
                             && (who->is_symbol || IS (&who[2], TOKEN_WHO, TOKEN_ARROW));
  const guint length =
      who[1].kind == TOKEN_OPEN ? MAX (measure_steering (&who[2]), (guint) is_title (&who[2])) : 0;

  if (is_marked)
    erase (who + 1, who + 2);
  else if (length > 0 && who[2 + length].kind == TOKEN_CLOSE)
    erase (who + 1, who + 3 + length);
  else
    return FALSE;
  who->who.is_pilot = TRUE;
  return TRUE;
}

/* "pilot: Ann" and "rowed by Ann" */
static gboolean
take_lead (FmAnswerToken *who, const FmPuzzle *puzzle)
{
  const gboolean is_agent = fm_token_spells (&who[-1], "by") && is_steering (&who[-2]);

  if ((IS (&who[-1], TOKEN_COLON, TOKEN_EQUALS) && is_title (&who[-2]))
      || (is_agent && is_named_before (who, puzzle)))
    set_apart (who - 2, who, who + 1);
  else if (is_agent)
    who->who.is_pilot = TRUE;
  else
    return FALSE;
  return TRUE;
}

/* "with Ann rowing", "(Ann rows)" */
static void
take_remark (FmAnswerToken *who, const FmPuzzle *puzzle)
{
  const gboolean has_with = who[-1].kind == TOKEN_WITH;
  FmAnswerToken *end = who + 1 + measure_steering (&who[1]);

  if (end == who + 1 || !IS (end, ENDS)
      || !(has_with || IS (&who[-1], TOKEN_COMMA, TOKEN_OPEN, TOKEN_DASH)))
    return;
  if (is_named_before (who, puzzle))
    set_apart (who - has_with, who, end);
  else if (has_with)
    {
      erase (who + 1, end);
      who->who.is_pilot = TRUE;
    }
}

void
fm_line_find_pilots (FmAnswerLine *line, const FmLexicon *lexicon)
{
  gboolean has_verb = FALSE;

  if (!lexicon->puzzle->uses_pilot)
    return;
  for (FmAnswerToken *token = fm_tokens_first (line->tokens); token->kind != TOKEN_END; token++)
    {
      has_verb |= IS (token, VERBS);
      if (token->kind == TOKEN_WHO && token->who.kind == FM_WHO_NAMED
          && !take_mark (token, has_verb) && !take_lead (token, lexicon->puzzle))
        take_remark (token, lexicon->puzzle);
    }
  fm_tokens_sweep (line->tokens);
}
