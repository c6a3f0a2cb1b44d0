/* Brackets hold a crew of a program's list, a part of their clause ("with the goat"), another name
 * for somebody, or an aside, which is put after its sentence as a reason would be. */

#include "fm-line.h"

#include "fm-cast.h"

/* Fewer, parted by no more than spaces or bars, may be a crew and its banks. */
#define MIN_LOOSE_ITEMS 5
#define MIN_ITEMS 3

typedef struct
{
  GArray *tokens; /* those that are done */
  GArray *asides; /* that wait for the end of the sentence */
  FmShape outside;
  guint n_crews; /* in brackets */
} Opener;

/* The bracket that closes @token, if that opens one with no other inside. */
static const FmAnswerToken *
find_close (const FmAnswerToken *token)
{
  if (token->kind != TOKEN_OPEN)
    return NULL;
  do
    token++;
  while (!IS (token, TOKEN_OPEN, TOKEN_CLOSE, TOKEN_END));
  return token->kind == TOKEN_CLOSE ? token : NULL;
}

static FmShape
measure (const FmAnswerToken *first, const FmAnswerToken *end)
{
  FmShape shape = { 0 };

  for (; first < end; first++)
    fm_shape_add (&shape, first);
  return shape;
}

static void
copy (GArray *tokens, const FmAnswerToken *first, const FmAnswerToken *end)
{
  for (; first < end; first++)
    fm_tokens_add (tokens, first);
}

static void
add_sign (GArray *tokens, const FmAnswerToken *at, FmAnswerTokenKind kind)
{
  fm_tokens_add (tokens, at)->kind = kind;
}

static void
flush_asides (Opener *self)
{
  copy (self->tokens, fm_tokens_first (self->asides), fm_tokens_last (self->asides) + 1);
  if (fm_tokens_first (self->asides)->kind == TOKEN_END)
    return;
  g_array_unref (self->asides);
  self->asides = fm_tokens_new ();
}

/* "the two fastest (A and B)", "the farmer (F)". Returns whether the brackets add anything. */
static gboolean
rename_people (Opener *self, const FmAnswerToken *first)
{
  FmAnswerToken *last = fm_tokens_last (self->tokens);

  if (last->who.kind == FM_WHO_NAMED && !last->who.is_guess)
    return first->who.mention.actor != last->who.mention.actor;
  for (; last->kind == TOKEN_WHO && (last->who.kind != FM_WHO_NAMED || last->who.is_guess); last--)
    last->kind = TOKEN_ERASED;
  return TRUE;
}

static void
open_within_sentence (Opener *self, const FmAnswerToken *open, const FmAnswerToken *close)
{
  const FmShape inside = measure (open + 1, close);
  const FmAnswerToken *last = fm_tokens_last (self->tokens);
  const gboolean is_crew = open[1].kind == TOKEN_WHO && !inside.has_way && !inside.has_location;

  if (inside.has_verb || inside.has_remark || inside.n_unknown > 0 || inside.has_location)
    {
      add_sign (self->asides, open, TOKEN_STOP);
      add_sign (self->asides, open, TOKEN_BECAUSE);
      copy (self->asides, open + 1, close);
      return;
    }
  if (last->kind == TOKEN_WHO
      && (open[1].kind == TOKEN_DURATION || (is_crew && !rename_people (self, open + 1))))
    return;
  if (is_crew && IS (last, TOKEN_ACROSS, TOKEN_BACK, TOKEN_PLACE, TOKEN_SCENERY, TOKEN_ALONE)
      && IS (&close[1], TOKEN_END, TOKEN_STOP))
    add_sign (self->tokens, open, TOKEN_CELL);
  copy (self->tokens, open + 1, close);
}

static void
open_group (Opener *self, const FmAnswerToken *open, const FmAnswerToken *close)
{
  const gboolean is_call = open->is_glued && IS (&open[-1], VERBS, TOKEN_UNKNOWN);
  const gboolean stands_alone = self->outside.n_people == 0 && !self->outside.has_verb;
  gboolean has_banks = FALSE;

  for (const FmAnswerToken *token = open; token < close; token++)
    has_banks |= IS (token, STATES);
  if (!is_call && !has_banks && !stands_alone)
    {
      open_within_sentence (self, open, close);
      return;
    }
  if (stands_alone && self->n_crews > 1 && !self->outside.has_way)
    {
      add_sign (self->tokens, open, TOKEN_STOP);
      fm_tokens_last (self->tokens)->begins_item = TRUE;
      if (close == open + 1)
        add_sign (self->tokens, open, TOKEN_NOBODY);
    }
  copy (self->tokens, open + 1, close);
}

static void
open_brackets (FmAnswerLine *line)
{
  g_autoptr (GArray) words = line->tokens;
  Opener self = { .tokens = fm_tokens_new (), .asides = fm_tokens_new () };

  for (const FmAnswerToken *token = fm_tokens_first (words); token->kind != TOKEN_END; token++)
    if (find_close (token) != NULL)
      {
        self.n_crews += measure (token, find_close (token)).n_people > 0;
        token = find_close (token);
      }
    else if (token[1].kind != TOKEN_EQUALS && token[1].kind != TOKEN_COLON)
      fm_shape_add (&self.outside, token);

  for (const FmAnswerToken *token = fm_tokens_first (words); token->kind != TOKEN_END; token++)
    {
      const FmAnswerToken *close = find_close (token);

      if (token->kind == TOKEN_STOP)
        flush_asides (&self);
      if (close != NULL)
        open_group (&self, token, close);
      else if (!IS (token, TOKEN_OPEN, TOKEN_CLOSE))
        fm_tokens_add (self.tokens, token);
      token = close != NULL ? close : token;
    }
  flush_asides (&self);
  g_array_unref (self.asides);
  line->tokens = self.tokens;
  fm_tokens_sweep (line->tokens);
}

/* The strongest kind of sign between the people from @first on, or TOKEN_WHO for a mere space.
 * TOKEN_END if there is more than a list, or if all of it could be one crew. */
static FmAnswerTokenKind
find_separator (const FmAnswerToken *first, const FmPuzzle *puzzle)
{
  static const FmAnswerTokenKind signs[] = { TOKEN_WHO,  TOKEN_GAP, TOKEN_COMMA, TOKEN_SLASH,
                                             TOKEN_DASH, TOKEN_BAR, TOKEN_ARROW, TOKEN_STOP };
  guint64 counts[FM_MAX_ACTORS] = { 0 };
  gboolean is_too_many = FALSE;
  gsize strongest = 0;

  for (const FmAnswerToken *token = first; token->kind != TOKEN_END; token++)
    {
      const FmMention *mention = &token->who.mention;
      gsize rank = 0;

      if (token->kind == TOKEN_WHO && token->who.kind == FM_WHO_NAMED && mention->count < FM_ALL)
        is_too_many |= (counts[mention->actor] += fm_mention_get_size (mention))
                       > fm_cast_count (puzzle, mention->actor);
      if (IS (token, TOKEN_AND, TOKEN_NOBODY, TOKEN_ALONE)
          || (token->kind == TOKEN_STOP && token[1].kind == TOKEN_END))
        continue;
      while (rank < G_N_ELEMENTS (signs) && signs[rank] != token->kind)
        rank++;
      if (rank == G_N_ELEMENTS (signs)
          || (token->kind == TOKEN_ARROW
              && (token->index == 0 || token[1].kind != TOKEN_WHO || token[-1].kind != TOKEN_WHO)))
        return TOKEN_END;
      strongest = MAX (strongest, rank);
    }
  return is_too_many ? signs[strongest] : TOKEN_END;
}

static gboolean
begins_crew (const FmAnswerToken *token, const FmAnswerToken *first, FmAnswerTokenKind separator)
{
  if (!IS (token, TOKEN_WHO, TOKEN_NOBODY, TOKEN_ALONE))
    return FALSE;
  return token == first
         || (separator == TOKEN_WHO ? !token->is_glued && token[-1].kind != TOKEN_AND
                                    : token[-1].kind == separator);
}

/* "man, goat, man, man, fox" has no plain cut, and nor has "1M 1C 1M". */
static gboolean
are_crews (const FmAnswerToken *first, FmAnswerTokenKind separator, const FmLexicon *lexicon)
{
  guint n_items = 0;
  guint n_rowers = 0;
  gboolean has_pair = FALSE;

  for (const FmAnswerToken *token = first; token->kind != TOKEN_END; token++)
    {
      n_items += begins_crew (token, first, separator);
      if (token->kind != TOKEN_WHO)
        continue;
      if (separator == TOKEN_WHO && (token->who.has_count || !token->is_symbol)
          && token->end - token->start > 1)
        return FALSE;
      n_rowers += token->who.mention.actor == lexicon->sole_rower;
      has_pair |= !begins_crew (token, first, separator) || token->who.mention.count > 1;
    }
  if (lexicon->sole_rower != FM_NO_ACTOR && n_rowers == n_items)
    return n_items >= MIN_ITEMS;
  if (lexicon->sole_rower != FM_NO_ACTOR
          ? n_rowers > 0 && (separator == TOKEN_COMMA || separator == TOKEN_WHO)
          : !has_pair)
    return FALSE;
  return n_items
         >= (separator == TOKEN_STOP || separator == TOKEN_COMMA ? MIN_ITEMS : MIN_LOOSE_ITEMS);
}

/* "RP P CP", "[trout, nothing, otter, trout]" */
static void
find_items (FmAnswerLine *line, const FmLexicon *lexicon)
{
  FmAnswerToken *first = fm_tokens_first (line->tokens);

  for (FmAnswerToken *token = first; !IS (token, TOKEN_END, TOKEN_WHO); token++)
    if (IS (token, TOKEN_COLON, TOKEN_EQUALS))
      first = token + 1;

  const FmAnswerTokenKind separator = find_separator (first, lexicon->puzzle);
  if (separator == TOKEN_END || !are_crews (first, separator, lexicon))
    return;
  for (FmAnswerToken *token = first; token->kind != TOKEN_END; token++)
    token->begins_item |= begins_crew (token, first, separator);
  for (FmAnswerToken *token = first; token->kind != TOKEN_END && separator != TOKEN_WHO; token++)
    if (token->kind == separator)
      token->kind = TOKEN_ERASED;
  fm_tokens_sweep (line->tokens);
}

void
fm_line_open_brackets (FmAnswerLine *line, const FmLexicon *lexicon)
{
  open_brackets (line);
  find_items (line, lexicon);
}
