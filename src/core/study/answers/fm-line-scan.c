/* A word is a name of the puzzle before it is English, and English before it is a run of symbols,
 * unless it is written as only symbols are: "ROW" may be the ranger, the otter and the worm. */

#include "fm-line.h"

#include "fm-cast.h"
#include "fm-notation.h"
#include "fm-scan.h"

#define MAX_STATE_SIZE 65536
/* A stage holds its input and its output, in arrays that grow by doubling. */
#define TOKEN_SIZE (4 * sizeof (FmAnswerToken))
#define MAX_TUPLE (2 * FM_MAX_ACTORS + 1)
#define BANK_WORDS "l r w e left right west east near far true false"

typedef struct
{
  FmAnswer *answer;
  const FmLexicon *lexicon;
  FmAnswerLine *line;
  const char *next;
  FmAnswerToken place; /* the line, column and glue of the next token */
  gboolean is_prose;
  gboolean is_notation; /* it is none, and has an arrow */
  gboolean any_case;    /* long words of small letters may be symbols */
  guint n_unknown;      /* words */
  guint n_symbol_like;  /* among those */
  guint n_braces;       /* open ones that belong to LaTeX */
  guint number;         /* of the step, for those that follow on the same line */
  gsize paid;
} Scanner;

static FmAnswerToken *
add (Scanner *self, FmAnswerToken token, gsize length)
{
  token.start = self->next;
  token.end = self->next += length;
  token.line = self->place.line;
  token.column = self->place.column;
  token.is_glued = self->place.is_glued;
  self->place.is_glued = TRUE;
  if (fm_budget_take (self->answer->budget, TOKEN_SIZE))
    self->paid += TOKEN_SIZE;
  return fm_tokens_add (self->line->tokens, &token);
}

static gboolean
add_sign (Scanner *self, FmAnswerTokenKind kind, guint index, gsize length)
{
  add (self, (FmAnswerToken){ kind, .index = index }, length);
  return TRUE;
}

static const FmAnswerToken *
get_last (const Scanner *self)
{
  return fm_tokens_last (self->line->tokens);
}

static gboolean
is_one_of (const char *text, const char *signs)
{
  return *text != '\0' && g_utf8_strchr (signs, -1, g_utf8_get_char (text)) != NULL;
}

static gsize
measure_signs (const char *text, const char *signs)
{
  const char *end = text;

  while (is_one_of (end, signs))
    end = g_utf8_next_char (end);
  return end - text;
}

static gsize
measure_letters (const char *text)
{
  const char *end = text;

  while (g_unichar_isalpha (g_utf8_get_char (end))
         || (end > text && g_unichar_ismark (g_utf8_get_char (end))))
    end = g_utf8_next_char (end);
  return end - text;
}

static void
take_space (Scanner *self)
{
  guint width = 0;

  for (; g_unichar_isspace (g_utf8_get_char (self->next)) && *self->next != '\t'; width++)
    {
      self->place.line += *self->next == '\n' || (*self->next == '\r' && self->next[1] != '\n');
      self->next = g_utf8_next_char (self->next);
    }
  self->place.is_glued &= width == 0;
  if (width > 1 && self->place.line == get_last (self)->line
      && !IS (get_last (self), TOKEN_END, TOKEN_STOP, TOKEN_COMMA, TOKEN_SLASH, SEPARATORS))
    {
      add_sign (self, TOKEN_GAP, 0, 0);
      self->place.is_glued = FALSE;
    }
}

/* A whole cell in the notation, which alone can tell of parties and of memory. */
static gboolean
take_state (Scanner *self)
{
  gsize length = 0;

  if (self->line->is_row || !IS (get_last (self), TOKEN_END, TOKEN_GAP, TOKEN_CELL))
    return FALSE;
  while (self->next[length] != '\0' && self->next[length] != '\t'
         && !g_str_has_prefix (self->next + length, "  "))
    length++;

  g_autofree char *cell = g_strndup (self->next, length);
  const gboolean is_marked =
      (strchr (cell, '*') != NULL && strchr (cell, '|') != NULL)
      || (is_one_of (cell, "[(")
          && (strpbrk (cell + 1, "@(;") != NULL && strpbrk (cell, "<>") == NULL))
      || (is_one_of (cell, "[(") && get_last (self)->kind == TOKEN_GAP
          && self->next[length] == ' ');
  FmAnswerToken token = { TOKEN_STATE, .index = self->answer->states->len };
  FmState *state =
      is_marked ? fm_notation_read_state (self->answer->puzzle, cell, &token.memory, NULL) : NULL;
  if (state == NULL)
    return FALSE;

  g_ptr_array_add (self->answer->states, state);
  fm_budget_take (self->answer->budget, fm_state_get_size (state));
  add (self, token, length);
  return TRUE;
}

/* A word has a value that no number has. */
static gboolean
take_value (const char **text, guint64 *value)
{
  const char *start = *text + strspn (*text, " '\"");
  const FmAnswerToken word = { .start = start, .end = start + measure_letters (start) };
  const char *end = word.end;

  if (fm_token_spells (&word, BANK_WORDS) && !g_ascii_isdigit (*end))
    *value = G_MAXUINT32 + (guint64) g_ascii_tolower (*start);
  else if (word.end > start || !g_ascii_isdigit (*start) || !fm_scan_take_count (&end, value)
           || g_ascii_isalpha (*end))
    return FALSE;
  *text = end + strspn (end, " '\"");
  *text += strspn (*text, ",;|");
  return TRUE;
}

/* Not "(1, 2)" for two who are known by their times, nor "(L, L, W)" for a crew. */
static gboolean
is_tuple (const Scanner *self, const guint64 *values, guint n_values)
{
  const FmPuzzle *puzzle = self->answer->puzzle;
  gboolean has_number = FALSE;
  gboolean has_crowd = FALSE;

  for (guint i = 0; i < puzzle->n_actors; i++)
    has_crowd |= fm_cast_count (puzzle, i) > 1;
  for (guint i = 0; i < n_values; i++)
    {
      has_number |= values[i] < G_MAXUINT32;
      if (!has_crowd && values[i] >= puzzle->n_places && values[i] < G_MAXUINT32)
        return FALSE;
    }
  return n_values >= MAX (puzzle->n_actors, 2) && (has_number || (!has_crowd && n_values > 2));
}

static gboolean
take_tuple (Scanner *self)
{
  const gboolean has_brackets =
      is_one_of (self->next, "([{") || (*self->next == '<' && g_ascii_isdigit (self->next[1]));
  const char *next = self->next + has_brackets;
  guint64 values[MAX_TUPLE];
  guint n_values = 0;

  if (!has_brackets && (get_last (self)->kind != TOKEN_END || !g_ascii_isdigit (*next)))
    return FALSE;
  while (n_values < MAX_TUPLE && take_value (&next, &values[n_values]))
    n_values++;
  if (!(has_brackets ? is_one_of (next, ")]}>") : *next == '\0')
      || !is_tuple (self, values, n_values))
    return FALSE;

  for (guint i = 0; i < n_values; i++)
    add (self,
         (FmAnswerToken){ TOKEN_VALUE, .begins_item = i == 0, .who.mention.count = values[i] },
         i + 1 < n_values ? 0 : next + has_brackets - self->next);
  return TRUE;
}

/* The 2 of "1. goat over 2. back alone" */
static gboolean
take_next_number (Scanner *self)
{
  const FmAnswerToken *last = get_last (self);
  const char *end = self->next;
  guint64 number;

  if (!self->line->is_numbered || self->place.is_glued || !fm_scan_take_count (&end, &number)
      || number != self->number + 1 || !is_one_of (end, ".):") || end[1] != ' '
      || IS (last, TOKEN_END, TOKEN_AND, TOKEN_WITH, TOKEN_EQUALS, TOKEN_COLON, TOKEN_OPEN)
      || (last->kind == TOKEN_NAME && !last->is_symbol
          && fm_cast_count (self->answer->puzzle, last->index) > 1))
    return FALSE;
  self->number++;
  add (self, (FmAnswerToken){ TOKEN_STOP, .begins_item = TRUE }, end + 1 - self->next);
  return TRUE;
}

static gboolean
take_number (Scanner *self)
{
  const gboolean has_hash = *self->next == '#';
  const char *start = self->next + has_hash + (has_hash && self->next[1] == ' ');
  FmAnswerToken token = { .kind = has_hash ? TOKEN_HASH : TOKEN_NUMBER };
  char digits[32] = "";
  const char *end = digits;

  if (!g_ascii_isdigit (*start))
    return FALSE;
  for (gsize i = 0; i + 1 < sizeof digits && is_one_of (start + i, "0123456789.-"); i++)
    digits[i] = start[i];
  if (fm_scan_take_numbers (&end, &token.who.mention))
    token.who.mention.count = token.who.mention.first;
  else if (has_hash || !fm_scan_take_count (&end, &token.who.mention.count))
    return add_sign (self, TOKEN_UNKNOWN, 0, start + strspn (start, "0123456789") - self->next);

  start += end - digits;
  /* "0.5" and "2.0" are no copy's numbers. */
  if (!has_hash && self->answer->puzzle->needs_durations && *start == '.'
      && g_ascii_isdigit (start[1]))
    {
      token.who.mention.part = 1;
      start += 1 + strspn (start + 1, "0123456789");
    }
  if (fm_token_spells (&(FmAnswerToken){ .start = start, .end = start + measure_letters (start) },
                       "st nd rd th")
      && g_ascii_islower (*start))
    {
      token.kind = TOKEN_ORDINAL;
      start += 2;
    }
  add (self, token, start - self->next);
  return TRUE;
}

/* "A1" and "a1", or "Aa". Unless something says who has the capital, they are unknown. */
static gboolean
take_partners (Scanner *self, gsize length)
{
  const FmLexicon *lexicon = self->lexicon;
  const char *word = self->next;
  const gboolean is_numbered = length == 1 && g_ascii_tolower (*word) == lexicon->partner_letter
                               && g_ascii_isdigit (word[1 + strspn (word + 1, "_{")]);

  for (gsize i = 0; i < length && !is_numbered; i++)
    if (!lexicon->has_lettered_copies
        || (guint) (g_ascii_tolower (word[i]) - 'a') >= lexicon->puzzle->parties[0].count)
      return FALSE;
  if (lexicon->partners[0] == FM_NO_ACTOR)
    return add_sign (self, TOKEN_UNKNOWN, 0, length);

  for (gsize i = 0; i < length; i++)
    {
      const guint copy = is_numbered ? 0 : g_ascii_tolower (word[i]) - 'a' + 1;

      add (self,
           (FmAnswerToken){ TOKEN_NAME, lexicon->partners[g_ascii_islower (word[i])],
                            .is_symbol = TRUE, .who.mention = { .first = copy, .last = copy } },
           1);
    }
  return TRUE;
}

static GArray *
split_symbols (const Scanner *self, gsize length, gboolean any_case)
{
  g_autofree char *letters = g_strndup (self->next, MIN (length, MAX_STATE_SIZE));
  g_autoptr (GArray) mentions = fm_mentions_new ();

  return length <= MAX_STATE_SIZE
                 && fm_scan_symbols (self->answer->puzzle, letters, 0, any_case, mentions,
                                     &(FmScanned){ 0 }, NULL)
             ? g_steal_pointer (&mentions)
             : NULL;
}

static gboolean
take_symbols (Scanner *self, gsize length, gboolean any_case)
{
  g_autoptr (GArray) mentions = split_symbols (self, length, any_case);

  for (guint i = 0; mentions != NULL && i < mentions->len; i++)
    add (self,
         (FmAnswerToken){ TOKEN_NAME, fm_mentions_get (mentions, i)->actor, .is_symbol = TRUE },
         i + 1 < mentions->len ? 0 : length);
  return mentions != NULL;
}

/* Where a place and an actor share a name. */
static gboolean
wants_place (const Scanner *self)
{
  const FmAnswerToken *last = get_last (self) - (get_last (self)->kind == TOKEN_THE);
  const char *after = self->next + measure_letters (self->next);

  return IS (last, TOKEN_TO, TOKEN_FROM) || g_str_has_prefix (after, " <")
         || (last->kind == TOKEN_ARROW && last[-1].kind != TOKEN_END && last->index == 1);
}

static gboolean
take_name (Scanner *self)
{
  FmAnswerToken token;
  const gsize length =
      fm_lexicon_match_name (self->lexicon, self->next, wants_place (self), &token);

  /* Beside an arrow, one actor's symbol beats another's name. */
  if (length > 0
      && !(token.kind == TOKEN_NAME && self->is_notation && take_symbols (self, length, FALSE)))
    add (self, token, length);
  return length > 0;
}

/* "The one" is no phrase where an actor is called "one". */
static gsize
match_english (const Scanner *self, FmAnswerToken *token)
{
  const gsize length = fm_vocabulary_match (self->next, token);
  const gsize first = measure_letters (self->next);
  FmAnswerToken name;

  if (length <= first + 1 || first == 0
      || fm_lexicon_match_name (self->lexicon, self->next + first + 1, FALSE, &name) == 0
      || name.kind != TOKEN_NAME || length != first + 1 + measure_letters (self->next + first + 1))
    return length;

  g_autofree char *word = g_strndup (self->next, first);
  return fm_vocabulary_match (word, token);
}

static gboolean
take_english (Scanner *self)
{
  FmAnswerToken english = { 0 };
  FmAnswerToken alias = { 0 };
  const gsize length = match_english (self, &english);
  const gsize alias_length = fm_lexicon_match_alias (self->lexicon, self->next, &alias);

  /* A tag such as "passenger" is the puzzle's own word. */
  if (alias_length > length || (alias_length == length && english.kind == TOKEN_PERSON))
    add (self, alias, alias_length);
  else if (length > 0)
    add (self, english, length);
  return length + alias_length > 0;
}

static gboolean
looks_like_symbols (const Scanner *self, gsize length)
{
  const gboolean is_counted = self->place.is_glued && get_last (self)->kind == TOKEN_NUMBER;

  return !g_ascii_islower (*self->next)
         && (!self->is_prose || is_counted || self->next[length] == '#'
             || !g_ascii_islower (self->next[length - 1]));
}

/* "a", or the only word of "of >" */
static gboolean
may_be_crew (const Scanner *self, gsize length)
{
  const FmAnswerToken word = { .start = self->next, .end = self->next + length };
  const char *text = self->line->text;

  return fm_token_spells (&word, "a")
         || (length <= 3 && !fm_token_spells (&word, "go row nil ok yes no hi")
             && text + strspn (text, " -=<>") == word.start
             && word.end[strspn (word.end, " -=<>")] == '\0');
}

static gboolean
take_word (Scanner *self)
{
  const gsize length = measure_letters (self->next);

  if (length == 0)
    return FALSE;
  if (g_ascii_strncasecmp (self->next, "w/", 2) == 0 && measure_letters (self->next + 2) == 0)
    return add_sign (self, TOKEN_WITH, 0, 2);
  if (take_partners (self, length)
      || (looks_like_symbols (self, length) && take_symbols (self, length, FALSE))
      || (may_be_crew (self, length) && take_symbols (self, length, TRUE)) || take_english (self)
      || take_symbols (self, length, length <= 2 || self->any_case))
    return TRUE;

  g_autoptr (GArray) symbols = split_symbols (self, length, TRUE);
  self->n_unknown++;
  self->n_symbol_like += symbols != NULL && get_last (self)->kind != TOKEN_THE;
  return add_sign (self, TOKEN_UNKNOWN, 0, length);
}

static gboolean
take_latex (Scanner *self)
{
  if (*self->next != '\\')
    return FALSE;
  if (self->next[1] == '|')
    return add_sign (self, TOKEN_BAR, 0, 2);

  const gsize length = 1 + measure_letters (self->next + 1);
  const FmAnswerToken command = { .start = self->next + 1, .end = self->next + length };
  if (fm_token_spells (&command, "to rightarrow longrightarrow xrightarrow"))
    add_sign (self, TOKEN_ARROW, 1, length);
  else if (fm_token_spells (&command, "gets leftarrow longleftarrow xleftarrow"))
    add_sign (self, TOKEN_ARROW, 0, length);
  else if (fm_token_spells (&command, "emptyset varnothing mid"))
    add_sign (self, length == strlen ("\\mid") ? TOKEN_BAR : TOKEN_NOBODY, 0, length);
  else if (fm_token_spells (&command, "begin end"))
    self->next += strcspn (self->next, "}");
  else
    self->next += length + (length == 1 && is_one_of (self->next + 1, "()[],;!\\"));

  if (length > 1 && *self->next == '{')
    {
      self->n_braces++;
      self->next++;
    }
  return TRUE;
}

/* The dash of "< -" or "- >", where a boat may cross by itself. */
static gboolean
is_empty_crew (const Scanner *self)
{
  const char *after = self->next + 1;

  return self->lexicon->unrowed != 0 && *self->next == '-'
         && (g_str_has_prefix (after, " >")
             || (IS (get_last (self), TOKEN_ARROW, TOKEN_VESSEL)
                 && (strchr (",\t", *after) != NULL || g_str_has_prefix (after, "  "))));
}

/* Arrows of any length, and what is left of their shafts. */
static gboolean
take_stroke (Scanner *self)
{
  static const char *const heads[] = { "<←⟵⇐⟸⇦⬅＜", ">→⟶⇒⟹⇨➡➔➜＞" };
  static const char shafts[] = "-=–—−─\uFE0F";
  const gsize shaft = measure_signs (self->next, shafts);

  for (guint i = 0; i < G_N_ELEMENTS (heads); i++)
    {
      const gsize length = shaft + measure_signs (self->next + shaft, heads[i]);

      if (length > shaft)
        return add_sign (self, TOKEN_ARROW, i,
                         length + (i == 0 ? measure_signs (self->next + length, shafts) : 0));
    }
  if (shaft == 0)
    return FALSE;
  if (*self->next == '=')
    return add_sign (self, TOKEN_EQUALS, 0, shaft);
  if (is_empty_crew (self))
    return add_sign (self, TOKEN_NOBODY, 0, shaft);

  const gboolean touches = g_ascii_isalnum (self->next[shaft])
                           || (self->place.is_glued && get_last (self)->kind == TOKEN_NAME);
  if (*self->next != '-' || !touches)
    return add_sign (self, TOKEN_DASH, 0, shaft);
  self->next += shaft;
  return TRUE;
}

static FmAnswerTokenKind
classify_sign (const Scanner *self)
{
  static const struct
  {
    FmAnswerTokenKind kind;
    const char *signs;
  } signs[] = {
    { TOKEN_STOP, ".;!?。；…" }, { TOKEN_COMMA, ",、，" }, { TOKEN_COLON, ":：" },
    { TOKEN_AND, "&+＋" },       { TOKEN_OPEN, "([{（" },  { TOKEN_CLOSE, ")]}）" },
    { TOKEN_BAR, "|‖│~≈" },      { TOKEN_SLASH, "/" },     { TOKEN_CELL, "\t" },
    { TOKEN_TIMES, "×" },        { TOKEN_NOBODY, "∅" },
  };
  const gunichar sign = g_utf8_get_char (self->next);

  if (sign == '.' && !self->place.is_glued && (self->next[1] == ' ' || self->next[1] == '\0'))
    return TOKEN_NOBODY;
  if (sign == '|' && self->line->is_row)
    return TOKEN_CELL;
  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    if (is_one_of (self->next, signs[i].signs))
      return signs[i].kind;

  /* A picture in a short line may stand for somebody. */
  return g_unichar_type (sign) == G_UNICODE_OTHER_SYMBOL && !is_one_of (self->next, "✅✓✔🎉●■▪◦")
             ? TOKEN_UNKNOWN
             : TOKEN_ERASED;
}

static void
take_sign (Scanner *self)
{
  const gsize length = g_utf8_next_char (self->next) - self->next;
  FmAnswerTokenKind kind = classify_sign (self);

  if (*self->next == '{' && self->next > self->line->text && self->next[-1] == '_')
    self->n_braces++;
  if (self->n_braces > 0 && is_one_of (self->next, "{}"))
    {
      self->n_braces -= *self->next == '}';
      kind = TOKEN_ERASED;
    }
  if (kind == TOKEN_ERASED
      || (kind == TOKEN_BAR && get_last (self)->kind == kind && self->place.is_glued))
    {
      self->next += length;
      return;
    }
  if (IS (&(FmAnswerToken){ .kind = kind }, TOKEN_BAR, TOKEN_SLASH, TOKEN_CELL)
      && get_last (self)->kind == TOKEN_GAP)
    fm_tokens_last (self->line->tokens)->kind = TOKEN_ERASED;
  self->place.column += kind == TOKEN_CELL || kind == TOKEN_BAR;
  add_sign (self, kind, 0, length);
}

/* "'s", but not the quote of "'salmon'" */
static gboolean
take_contraction (Scanner *self)
{
  return self->place.is_glued && is_one_of (self->next, "'’") && get_last (self)->end == self->next
         && g_ascii_isalpha (self->next[-1]) && take_english (self);
}

/* `solve` ends a line with a sentence that says the move again. */
static gboolean
has_ended (const Scanner *self, gboolean has_arrow)
{
  return *self->next == '\0' || !fm_budget_spend (self->answer->budget, 20)
         || self->answer->budget->stop != FM_STOP_NONE
         || (has_arrow && get_last (self)->kind == TOKEN_STATE
             && strpbrk (self->next, "<>") == NULL);
}

static Scanner
scan (FmAnswerLine *line, FmAnswer *answer, gboolean any_case)
{
  Scanner self = { answer,
                   answer->lexicon,
                   line,
                   line->text,
                   { .line = line->source.line, .column = line->column },
                   .any_case = any_case,
                   .number = line->source.number };
  gboolean has_arrow = FALSE;

  for (const char *at = line->text; *at != '\0' && !self.is_prose; at++)
    self.is_prose = g_ascii_islower (at[0]) && g_ascii_islower (at[1]) && g_ascii_islower (at[2]);

  self.is_notation = !self.is_prose && strpbrk (line->text, "<>") != NULL;

  g_clear_pointer (&line->tokens, g_array_unref);
  line->tokens = fm_tokens_new ();
  for (take_space (&self); !has_ended (&self, has_arrow); take_space (&self))
    {
      if (!take_state (&self) && !take_tuple (&self) && !take_name (&self)
          && !take_next_number (&self) && !take_number (&self) && !take_word (&self)
          && !take_contraction (&self) && !take_latex (&self) && !take_stroke (&self))
        take_sign (&self);
      has_arrow |= get_last (&self)->kind == TOKEN_ARROW;
      if (has_ended (&self, has_arrow))
        break;
    }
  return self;
}

gsize
fm_line_scan (FmAnswerLine *line, FmAnswer *answer)
{
  Scanner done = scan (line, answer, FALSE);

  if (done.n_unknown > 0 && done.n_symbol_like == done.n_unknown)
    {
      fm_budget_give_back (answer->budget, done.paid);
      done = scan (line, answer, TRUE);
    }
  fm_tokens_sweep (line->tokens);
  return done.paid;
}
