/* A list of people is a bank, and no crew, if a label or a table's header names its place, or if
 * it and its neighbours share out the whole cast between them. */

#include "fm-line.h"

#include "fm-cast.h"

/* How many of each actor some lists have. */
typedef struct
{
  guint64 counts[FM_MAX_ACTORS];
} Tally;

static gboolean
is_listed (const FmAnswerToken *token)
{
  return token->kind == TOKEN_WHO && token->who.kind == FM_WHO_NAMED;
}

/* A "B" that is nobody's symbol marks the boat. */
static gboolean
is_list (const FmAnswerToken *token)
{
  return is_listed (token)
         || IS (token, TOKEN_NOBODY, TOKEN_ALONE, TOKEN_COMMA, TOKEN_AND, TOKEN_VESSEL,
                TOKEN_ERASED)
         || (token->kind == TOKEN_UNKNOWN && fm_token_spells (token, "b"));
}

/* The first token that is no part of the list beside @token, in the direction of @step. */
static FmAnswerToken *
skip_list (FmAnswerToken *token, int step)
{
  const FmAnswerTokenKind inward = step > 0 ? TOKEN_OPEN : TOKEN_CLOSE;
  const FmAnswerTokenKind outward = step > 0 ? TOKEN_CLOSE : TOKEN_OPEN;
  const gboolean has_brackets = token[step].kind == inward;

  token += has_brackets ? 2 * step : step;
  while (is_list (token))
    token += step;
  return has_brackets && token->kind == outward ? token + step : token;
}

static guint
add_to_tally (Tally *self, const FmAnswerToken *first, const FmAnswerToken *end)
{
  guint n_people = 0;

  for (const FmAnswerToken *token = first; token < end; token++)
    if (is_listed (token) && token->who.mention.count < FM_ALL)
      {
        self->counts[token->who.mention.actor] += fm_mention_get_size (&token->who.mention);
        n_people++;
      }
  return n_people;
}

/* Negative if somebody is missing, positive if somebody is there too often. Many leave out a sole
 * rower. */
static int
compare_to_cast (const Tally *self, const FmLexicon *lexicon)
{
  int order = 0;

  for (guint i = 0; i < lexicon->puzzle->n_actors; i++)
    if (self->counts[i] > fm_cast_count (lexicon->puzzle, i))
      return 1;
    else if (self->counts[i] < fm_cast_count (lexicon->puzzle, i) && i != lexicon->sole_rower)
      order = -1;
  return order;
}

/* @label stands for the place, which so is listed even if nobody is there. */
static void
turn_into_bank (FmAnswerToken *label, FmAnswerToken *first, const FmAnswerToken *end, guint place)
{
  for (FmAnswerToken *token = first; token < end; token++)
    if (is_listed (token))
      {
        token->kind = TOKEN_BANK;
        token->who.mention.place = place;
      }
    else if (!IS (token, TOKEN_OPEN, TOKEN_CLOSE))
      token->kind = TOKEN_ERASED;
  if (label == NULL)
    return;
  label->kind = TOKEN_BANK;
  label->who = (FmWho){ .mention.place = place };
}

/* Not the place of "to the left:", "west -> east:" or "goat left:". */
static gboolean
is_label (const FmAnswerToken *place, gboolean follows_label)
{
  return place->kind == TOKEN_PLACE
         && !IS (&place[-1], TOKEN_TO, TOKEN_FROM, TOKEN_PLACE, TOKEN_BACK, TRAVEL_VERBS)
         && (place[-1].kind != TOKEN_ARROW || !IS (&place[-2], TOKEN_PLACE, TOKEN_END, TOKEN_WHO))
         && (place[-1].kind != TOKEN_WHO || follows_label);
}

/* Not the list of "Left: the man goes back", or of "Start: MFGC | -". */
static gboolean
ends_bank (const FmAnswerToken *sign, const FmAnswerToken *end, gboolean follows_label)
{
  if (IS (end, VERBS, WAYS, TOKEN_WHO, TOKEN_UNKNOWN, TOKEN_NUMBER, TOKEN_DURATION, TOKEN_EVERYONE,
          TOKEN_VALUE, TOKEN_WITH, TOKEN_TO))
    return FALSE;
  if (end->kind == TOKEN_BAR)
    return follows_label || end[1].kind == TOKEN_PLACE || end[1].kind == TOKEN_REMARK;
  return follows_label || end > sign + 1 || end->kind != TOKEN_END;
}

/* "Left: fox, goat" */
static void
find_labelled (FmAnswerLine *line)
{
  gboolean has_label = FALSE;

  for (FmAnswerToken *label = fm_tokens_first (line->tokens); label->kind != TOKEN_END; label++)
    {
      const gboolean has_sign =
          IS (&label[1], TOKEN_COLON, TOKEN_EQUALS) || fm_token_spells (&label[1], "has");

      if (!is_label (label, has_label) || (!has_sign && label[1].kind != TOKEN_OPEN))
        continue;

      FmAnswerToken *end = skip_list (label + has_sign, 1);
      if (ends_bank (label + has_sign, end, has_label))
        {
          turn_into_bank (label, label + 1, end, label->index);
          has_label = TRUE;
        }
      else if (has_sign)
        label->kind = TOKEN_REMARK;
    }
}

/* A row that names places and nobody. */
static gboolean
read_header (const FmAnswerLine *line, FmContext *context)
{
  guint8 columns[FM_MAX_COLUMNS] = { 0 };
  guint n_cells = 0;

  for (const FmAnswerToken *token = fm_tokens_first (line->tokens); token->kind != TOKEN_END;
       token++)
    {
      if (!line->is_heading
          && (line->is_numbered
              || IS (token, TOKEN_WHO, WAYS, TOKEN_ALONE, STATES, TOKEN_DURATION)))
        return FALSE;
      n_cells += IS (token, TOKEN_CELL, TOKEN_BAR);
      if (token->kind == TOKEN_PLACE && token->column < FM_MAX_COLUMNS)
        columns[token->column] = columns[token->column] == 0 && token[-1].kind != TOKEN_TO
                                     ? token->index + 1
                                     : G_MAXUINT8;
    }
  if (n_cells == 0 || (!line->is_heading && context->last_crossing > 0))
    return FALSE;
  for (guint i = 0; i < FM_MAX_COLUMNS; i++)
    context->columns[i] = columns[i] == G_MAXUINT8 ? 0 : columns[i];
  return TRUE;
}

static void
find_columns (FmAnswerLine *line, const FmContext *context)
{
  FmAnswerToken *first = fm_tokens_first (line->tokens);

  while (first->kind != TOKEN_END && first->column < FM_MAX_COLUMNS)
    {
      const guint place = context->columns[first->column];
      const gboolean has_edge = IS (first, TOKEN_CELL, TOKEN_BAR);
      gboolean is_plain = TRUE;
      FmAnswerToken *end = first + has_edge;

      for (; end->kind != TOKEN_END && end->column == first->column; end++)
        is_plain &= is_list (end) || IS (end, TOKEN_DASH, TOKEN_GAP, TOKEN_OPEN, TOKEN_CLOSE);
      if (place > 0 && is_plain && (has_edge || end->kind != TOKEN_END))
        turn_into_bank (has_edge ? first : NULL, first + has_edge, end, place - 1);
      first = end;
    }
}

/* The list that @arrow belongs to: its cell, or else what is written as one word with it. */
static void
find_boat (FmAnswerToken *arrow, gboolean has_cells, FmAnswerToken **first, FmAnswerToken **end)
{
  *first = arrow;
  *end = arrow + 1;
  while (is_list (*first - 1) && (has_cells || (*first)->is_glued))
    --*first;
  while (is_list (*end) && (has_cells || (*end)->is_glued))
    ++*end;
}

static gboolean
is_one_list (const FmAnswerToken *first, const FmAnswerToken *end)
{
  while (first < end && !is_listed (first))
    first++;
  while (first < end && !is_listed (end - 1))
    end--;
  while (first < end && is_list (first))
    first++;
  return first == end;
}

/* "EEET TT> ." has a bank, the boat and the other bank. */
static void
find_boat_between (FmAnswerLine *line, const FmLexicon *lexicon)
{
  FmAnswerToken *first = fm_tokens_first (line->tokens);
  FmAnswerToken *end = fm_tokens_last (line->tokens) + 1;
  FmAnswerToken *arrow = NULL;
  gboolean has_cells = FALSE;
  FmAnswerToken *boat;
  FmAnswerToken *boat_end;
  Tally tally = { 0 };

  for (FmAnswerToken *token = first; token < end; token++)
    if (token->kind == TOKEN_ARROW && arrow == NULL)
      arrow = token;
    else if (IS (token, TOKEN_GAP, TOKEN_CELL, TOKEN_BAR))
      has_cells = TRUE;
    else if (!is_list (token) && token->kind != TOKEN_DASH)
      return;
  if (arrow == NULL || lexicon->puzzle->n_places != 2)
    return;

  find_boat (arrow, has_cells, &boat, &boat_end);
  if (add_to_tally (&tally, first, boat) + add_to_tally (&tally, boat_end, end) == 0
      || !is_one_list (first, boat) || !is_one_list (boat_end, end)
      || (!has_cells && (boat == first || boat_end == end)))
    return;
  if (compare_to_cast (&tally, lexicon) < 0)
    add_to_tally (&tally, boat, boat_end);
  if (compare_to_cast (&tally, lexicon) != 0)
    return;
  turn_into_bank (NULL, first, boat, 0);
  turn_into_bank (NULL, boat_end, end, 1);
}

/* Takes in further lists beyond the gap at @edge for as long as somebody is missing. */
static FmAnswerToken *
widen (Tally *tally, const FmLexicon *lexicon, FmAnswerToken *edge, int step)
{
  while (edge->kind == TOKEN_GAP && compare_to_cast (tally, lexicon) < 0)
    {
      FmAnswerToken *further = skip_list (edge, step);
      Tally wider = *tally;

      if (add_to_tally (&wider, MIN (edge, further), MAX (edge, further)) == 0
          || compare_to_cast (&wider, lexicon) > 0)
        break;
      *tally = wider;
      edge = further;
    }
  return edge;
}

/* "FC | MG", with the first of its dividers at @divider. */
static void
find_divided (FmAnswerToken *divider, const FmLexicon *lexicon, const FmShape *line)
{
  const guint n_places = lexicon->puzzle->n_places;
  const gboolean is_drawn = IS (divider, TOKEN_BAR, TOKEN_SLASH);
  FmAnswerToken *edges[FM_MAX_PLACES + 1] = { skip_list (divider, -1), divider };
  Tally tally = { 0 };
  guint n_people = 0;

  for (guint place = 1; place < n_places; place++)
    {
      if (edges[place]->kind != divider->kind)
        return;
      edges[place + 1] = skip_list (edges[place] + (edges[place][1].kind == TOKEN_DASH), 1);
    }
  for (guint place = 0; place < n_places; place++)
    {
      const guint n_here = add_to_tally (&tally, edges[place] + 1, edges[place + 1]);

      if (n_here == 0 && !is_drawn && !IS (edges[place] + 1, TOKEN_NOBODY, TOKEN_DASH))
        return;
      n_people += n_here;
    }
  /* Mere cells beside an arrow may be a crew and those who stay. */
  if (!is_drawn && n_people == line->n_people && (line->has_way || line->has_verb))
    return;
  if (is_drawn)
    {
      edges[n_places] = widen (&tally, lexicon, edges[n_places], 1);
      edges[0] = widen (&tally, lexicon, edges[0], -1);
    }
  if (compare_to_cast (&tally, lexicon) != 0 || (!is_drawn && IS (edges[0], VERBS, PREPOSITIONS))
      || IS (edges[n_places], VERBS, TOKEN_ACROSS, TOKEN_BACK))
    return;

  for (guint place = 0; place < n_places; place++)
    turn_into_bank (place > 0 ? edges[place] : NULL, edges[place] + 1, edges[place + 1], place);
}

void
fm_line_find_banks (FmAnswerLine *line, FmContext *context)
{
  static const FmAnswerTokenKind dividers[] = { TOKEN_BAR, TOKEN_SLASH, TOKEN_CELL, TOKEN_GAP };
  const FmLexicon *lexicon = context->answer->lexicon;
  FmShape shape = { 0 };

  line->is_heading |= read_header (line, context);
  if (line->is_heading)
    return;

  find_columns (line, context);
  find_labelled (line);
  find_boat_between (line, lexicon);
  for (const FmAnswerToken *token = fm_tokens_first (line->tokens); token->kind != TOKEN_END;
       token++)
    fm_shape_add (&shape, token);
  for (gsize i = 0; i < G_N_ELEMENTS (dividers); i++)
    for (FmAnswerToken *token = fm_tokens_first (line->tokens); token->kind != TOKEN_END; token++)
      if (token->kind == dividers[i])
        find_divided (token, lexicon, &shape);
  fm_tokens_sweep (line->tokens);
}
