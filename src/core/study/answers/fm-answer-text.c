/* A line is one crossing, unless it has several arrows, where commas part its crossings, or several
 * verbs, where clauses do. Numbering, bullets, headings and closing remarks are passed over. So are
 * states beside or between the moves, but an answer with nothing else is read as the states that it
 * goes through. */

#include "fm-answer.h"

#include "fm-array.h"
#include "fm-clause-splitter.h"
#include "fm-notation.h"

#define MAX_CROSSING_SIZE FM_MIB
#define MAX_HEADING_SIZE 4096
/* Cutting takes quadratic time, since each match checks the whole text for UTF-8. */
#define MAX_PARAGRAPH_SIZE 65536
/* Fewer lines that begin 1, 2 and so on may begin with counts. */
#define MIN_BARE_NUMBERS 3

#define STEP_WORD "(step|move|trip|crossing)"

typedef enum
{
  HEADING,
  REMARK,
  NEXT_SOLUTION,
  NUMBERING,
  BARE_NUMBER,
  NUMBER_ONE,
  STATE,
  COLUMN,
  N_PATTERNS,
} Pattern;

static const char *const patterns[] = {
  [HEADING] = "^(#(?!\\d)|```|solution 1 of \\d+$|(my "
              ")?(answer|solution|moves):?$|(name|student|class|date):)"
              "|: solved in \\d+ (time units? and \\d+ )?crossings?\\.$",
  [REMARK] = "^((total:? )?\\d+ " STEP_WORD "s( in (total|all))?|total( " STEP_WORD
             "s)?:? \\d+|done|solved"
             "|(now )?(everyone|everybody|all) (is|are) (now )?(safely )?(across|over))[.!]*$",
  [NEXT_SOLUTION] = "^solution 2 of \\d+$",
  [NUMBERING] = "^([-•–]\\s+(?![\\s|])|(answer|solution|moves):\\s*)?"
                "(step\\s*#?\\d+\\s*[-.):]?|" STEP_WORD "\\s*#?\\d+\\s*[-.):]|[#(]?\\d+\\s*[.):]+"
                "|\"?\\d+\"?[,;]|\\(?[a-z]\\)|\\d+\\s+(-\\s|(?=[\\d<])))?",
  [BARE_NUMBER] = "^\\d+(?=\\s)",
  [NUMBER_ONE] = "^(" STEP_WORD "\\s*)?[#(\"]?1\"?\\s*[.):,;]",
  [STATE] = "\\||\\[\\s*\\d[\\d\\s,()]*\\]",
  [COLUMN] = "[<>].*?(?=\\s\\s|\\t)",
};

typedef struct
{
  FmAnswer *answer;
  FmBudget *budget;
  FmArray states; /* of FmAnswerStep: the lines that are nothing else, still unread */
  GRegex *regexes[N_PATTERNS];
  FmClauseSplitter *splitter;
  const char *first_numbered; /* the line with the number 1, or NULL */
  gboolean has_bare_numbers;  /* "1 man goat", "2 man" */
} Reader;

/* With spaces for line breaks, so offsets in it are those of the step. */
static char *
dup_text (const FmAnswerStep *step)
{
  return g_strdelimit (g_strndup (step->start, step->end - step->start), "\r\n", ' ');
}

static gboolean
matches (const Reader *self, Pattern pattern, const FmAnswerStep *step)
{
  return fm_answer_match (self->regexes[pattern], step) >= 0;
}

static FmAnswerStep
skip (const Reader *self, Pattern pattern, FmAnswerStep step)
{
  const int length = fm_answer_match (self->regexes[pattern], &step);

  step.start += MAX (length, 0);
  return fm_answer_trim (step, "");
}

static guint
count_signs (const char *text, const char *signs)
{
  guint count = 0;

  for (; *text != '\0'; text++)
    count += strchr (signs, *text) != NULL;
  return count;
}

static guint
count_arrows (const FmAnswerStep *step)
{
  g_autofree char *text = dup_text (step);
  g_autofree char *simple = fm_crossing_simplify_arrows (text);

  return count_signs (simple, "<>");
}

/* "M, G" is one crew, but "MG, M" might as well be two crossings. */
static gboolean
could_be_several (const FmCrossing *crossing, const char *text)
{
  const guint n_pieces = count_signs (text, ",") + 1;
  const guint64 size = fm_mentions_get_size (crossing->crew);

  return crossing->in_symbols && n_pieces > 1
         && (crossing->crew->len < n_pieces || (crossing->direction == 0 && size > n_pieces));
}

/* NULL, with no error, where there is nothing to read. */
static FmCrossing *
parse_crossing (const Reader *self, const FmAnswerStep *step, gboolean is_sequel, GError **error)
{
  const FmPuzzle *puzzle = self->answer->puzzle;
  const FmCrossing *before = fm_answer_get_last_crossing (self->answer);
  const FmAnswerStep bare = fm_answer_trim (*step, ".,;`\"*");
  g_autofree char *text = dup_text (&bare);
  g_autofree char *whole = dup_text (step);
  g_autoptr (GError) failure = NULL;

  if (*text == '\0')
    return NULL;
  if (is_sequel)
    return fm_crossing_read_sequel (puzzle, text, before, error);

  FmCrossing *crossing = fm_crossing_read (puzzle, text, before, &failure);
  if (crossing == NULL) /* The signs that were trimmed may belong to a name. */
    crossing = fm_crossing_read (puzzle, whole, before, NULL);
  if (crossing == NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  else if (could_be_several (crossing, text))
    {
      g_clear_pointer (&crossing, fm_crossing_free);
      g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT,
                           "this could be one crossing or several; give each an arrow, or leave "
                           "out the commas");
    }
  return crossing;
}

static gboolean
read_clause (Reader *self, FmAnswerStep step, gboolean is_sequel)
{
  g_autoptr (GError) error = NULL;

  if (matches (self, REMARK, &step))
    return TRUE;
  step.crossing = parse_crossing (self, &step, is_sequel, &error);
  if (step.crossing == NULL)
    return error == NULL || fm_answer_refuse (self->answer, &step, error->message);
  return fm_answer_add (self->answer, &step, self->budget)
         && (step.crossing->has_verb
             || fm_answer_refuse (
                 self->answer, &step,
                 "this looks like several crossings; give each a verb, or a line of its own"));
}

/* @failure is why it is no single crossing. */
static gboolean
read_sentences (Reader *self, FmAnswerStep sentences, const GError *failure)
{
  g_autofree char *text = dup_text (&sentences);
  g_autoptr (GArray) cuts =
      strlen (text) <= MAX_PARAGRAPH_SIZE ? fm_clause_splitter_split (self->splitter, text) : NULL;

  if (cuts == NULL || cuts->len == 1)
    return fm_answer_refuse (self->answer, &sentences, failure->message);
  for (guint i = 0; i < cuts->len; i++)
    {
      const FmClauseSpan *cut = &g_array_index (cuts, FmClauseSpan, i);
      const FmAnswerStep clause = { .start = sentences.start + cut->slice.start,
                                    .end = sentences.start + cut->slice.end };

      if (!read_clause (self, fm_answer_trim (clause, ""), cut->is_sequel))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_crossing (Reader *self, FmAnswerStep step)
{
  g_autoptr (GError) error = NULL;

  if ((gsize) (step.end - step.start) > MAX_CROSSING_SIZE)
    return fm_answer_refuse (self->answer, &step, "a crossing may take at most 1 MiB");
  step.crossing = parse_crossing (self, &step, FALSE, &error);
  if (step.crossing != NULL)
    return fm_answer_add (self->answer, &step, self->budget);
  return error == NULL || read_sentences (self, step, error);
}

static gboolean
read_crossings (Reader *self, FmAnswerStep line)
{
  for (const char *start = line.start; start < line.end;)
    {
      const char *end = start;

      while (end < line.end && *end != ',' && *end != ';')
        end++;

      const FmAnswerStep piece =
          skip (self, NUMBERING, fm_answer_trim ((FmAnswerStep){ .start = start, .end = end }, ""));
      if (piece.start < piece.end && count_arrows (&piece) == 0)
        return fm_answer_refuse (self->answer, &piece,
                                 "where crossings share a line, each needs an arrow, and commas "
                                 "only between them");
      if (!read_crossing (self, piece))
        return FALSE;
      start = end + 1;
    }
  return TRUE;
}

/* As `solve` prints it, a line has a move, a state and a sentence, with gaps between. */
static gboolean
read_line_with_state (Reader *self, FmAnswerStep line)
{
  const int width = fm_answer_match (self->regexes[COLUMN], &line);
  const FmAnswerStep move = { .start = line.start, .end = line.start + MAX (width, 0) };

  if (count_arrows (&move) == 1 && !matches (self, STATE, &move))
    return read_crossing (self, move);
  if (count_arrows (&line) > 0)
    return fm_answer_refuse (self->answer, &line,
                             "put the move first, and two spaces or a tab before the state");
  return fm_array_append (&self->states, FmAnswerStep, line);
}

/* The title "Fox, goat and cabbage" reads as a crew, though as none that could sail. */
static gboolean
is_title (const Reader *self, const FmAnswerStep *line)
{
  const FmPuzzle *puzzle = self->answer->puzzle;

  if (self->answer->steps->len > 0 || line->end - self->answer->text > MAX_HEADING_SIZE)
    return FALSE;

  g_autofree char *text = dup_text (line);
  if (!fm_name_equal (text, puzzle->title))
    return FALSE;

  g_autoptr (FmCrossing) crossing = fm_crossing_read (puzzle, text, NULL, NULL);
  return crossing == NULL || (gint64) fm_mentions_get_size (crossing->crew) > puzzle->boat.seats;
}

/* Whatever stands above the number 1 and is no move is a heading. */
static gboolean
pass_over_heading (Reader *self, const FmAnswerStep *line)
{
  if (self->answer->problem == NULL || self->answer->steps->len > 0 || self->first_numbered == NULL
      || line->start >= self->first_numbered || line->end - self->answer->text > MAX_HEADING_SIZE)
    return FALSE;
  g_clear_pointer (&self->answer->problem, fm_problem_free);
  return TRUE;
}

static gboolean
read_line (Reader *self, FmAnswerStep line)
{
  if (matches (self, NEXT_SOLUTION, &line))
    return fm_answer_refuse (self->answer, &line, "a second solution begins; check one at a time");
  if (matches (self, HEADING, &line) || matches (self, REMARK, &line) || is_title (self, &line))
    return TRUE;

  const FmAnswerStep body = skip (self, NUMBERING, line);
  line = self->has_bare_numbers && body.start == line.start ? skip (self, BARE_NUMBER, line) : body;
  if (matches (self, STATE, &line))
    return read_line_with_state (self, line);
  return count_arrows (&line) > 1 ? read_crossings (self, line) : read_crossing (self, line);
}

/* Moves *@text past its next line, which may be blank. */
static FmAnswerStep
take_line (const char **text)
{
  const FmAnswerStep line = { .start = *text, .end = *text + strcspn (*text, "\r\n") };

  *text = line.end + (*line.end == '\r' && line.end[1] == '\n') + (*line.end != '\0');
  return fm_answer_trim (line, "");
}

static gboolean
runs_on (const FmAnswerStep *line, const char *next)
{
  return line->start < line->end && strchr (".!", line->end[-1]) == NULL
         && g_unichar_isalpha (g_utf8_get_char (next));
}

/* The same, with the lines that a paragraph has been wrapped onto. */
static FmAnswerStep
take_paragraph (const Reader *self, const char **text)
{
  FmAnswerStep paragraph = take_line (text);

  if (!runs_on (&paragraph, *text) || paragraph.end - paragraph.start > MAX_PARAGRAPH_SIZE)
    return paragraph;

  const FmAnswerStep body = skip (self, NUMBERING, paragraph);
  g_autofree char *first_line = dup_text (&body);
  if (!matches (self, HEADING, &paragraph)
      && fm_clause_splitter_is_paragraph (self->splitter, first_line))
    while (runs_on (&paragraph, *text))
      paragraph.end = take_line (text).end;
  return paragraph;
}

static void
detect_numbering (Reader *self)
{
  const char *first_bare = NULL;
  gboolean is_in_order = TRUE;
  guint64 n_bare = 0;

  for (const char *text = self->answer->text; *text != '\0' && fm_budget_poll (self->budget);)
    {
      const FmAnswerStep line = take_line (&text);

      if (self->first_numbered == NULL && line.start - self->answer->text <= MAX_HEADING_SIZE
          && matches (self, NUMBER_ONE, &line))
        self->first_numbered = line.start;
      if (!is_in_order || !g_ascii_isdigit (*line.start) || matches (self, REMARK, &line))
        continue;
      is_in_order =
          matches (self, BARE_NUMBER, &line) && g_ascii_strtoull (line.start, NULL, 10) == ++n_bare;
      first_bare = first_bare != NULL ? first_bare : line.start;
    }
  self->has_bare_numbers = is_in_order && n_bare >= MIN_BARE_NUMBERS;
  if (self->has_bare_numbers)
    self->first_numbered = first_bare;
}

static gboolean
read_lines (Reader *self)
{
  for (const char *text = self->answer->text; *text != '\0' && fm_budget_poll (self->budget);)
    {
      const FmAnswerStep line = take_paragraph (self, &text);

      if (!read_line (self, line) && !pass_over_heading (self, &line))
        return FALSE;
    }
  return TRUE;
}

/* Every such line must be a state, even where it is then passed over. */
static gboolean
read_states (Reader *self, const FmState *start)
{
  const gboolean has_moves = self->answer->steps->len > 0;

  for (gsize i = 0; i < self->states.len && fm_budget_poll (self->budget); i++)
    {
      FmAnswerStep step = fm_array_at (&self->states, FmAnswerStep, i);
      g_autofree char *text = dup_text (&step);
      g_autoptr (GError) error = NULL;

      step.state = fm_notation_read_state (self->answer->puzzle, text, NULL, &error);
      if (step.state == NULL)
        {
          g_prefix_error (&error, "this is no state of the puzzle: ");
          return fm_answer_refuse (self->answer, &step, error->message);
        }
      if (has_moves || (i == 0 && fm_state_equal (step.state, start)))
        fm_state_unref (step.state);
      else
        fm_answer_add (self->answer, &step, self->budget);
    }
  return TRUE;
}

void
fm_answer_read_text (FmAnswer *answer, const FmState *start, FmBudget *budget)
{
  g_autoptr (FmClauseSplitter) splitter = fm_clause_splitter_new ();
  Reader self = { answer, budget, FM_ARRAY (FmAnswerStep, budget), .splitter = splitter };

  for (guint i = 0; i < N_PATTERNS; i++)
    self.regexes[i] = g_regex_new (patterns[i], G_REGEX_CASELESS, 0, NULL);
  detect_numbering (&self);
  if (read_lines (&self))
    read_states (&self, start);
  for (guint i = 0; i < N_PATTERNS; i++)
    g_regex_unref (self.regexes[i]);
  fm_array_clear (&self.states);
}
