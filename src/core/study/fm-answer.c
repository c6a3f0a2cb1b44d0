/* A line is one crossing, unless it has several arrows: then commas part its crossings. Numbering,
 * bullets and the headings of `solve` are passed over. States beside or between the moves are
 * passed over too, but an answer with nothing else is read as the states that it goes through. */

#include "fm-answer.h"

#include "fm-english.h"
#include "fm-notation.h"
#include "fm-source.h"
#include "fm-verify.h"

#define MAX_CROSSING_SIZE FM_MIB

typedef struct
{
  FmAnswer *answer;
  FmBudget *budget;
  GArray *states; /* of FmAnswerStep: the lines that are nothing else, still unread */
  GRegex *heading;
  GRegex *next_solution;
  GRegex *numbering;
  GRegex *state;
  GRegex *column;
} Reader;

static void
clear_step (gpointer data)
{
  FmAnswerStep *step = data;

  g_clear_pointer (&step->crossing, fm_crossing_free);
  g_clear_pointer (&step->state, fm_state_unref);
}

void
fm_answer_free (FmAnswer *self)
{
  g_free (self->text);
  g_array_unref (self->steps);
  g_clear_pointer (&self->problem, fm_problem_free);
  g_free (self);
}

FmSpan
fm_answer_locate (const FmAnswer *self, const FmAnswerStep *step)
{
  return (FmSpan){ g_utf8_pointer_to_offset (self->text, step->start),
                   g_utf8_pointer_to_offset (self->text, step->end) };
}

gboolean
fm_answer_refuse (FmAnswer *self, const FmAnswerStep *step, const char *message)
{
  g_autofree char *numbered = g_strdup_printf ("in move %u, %s", step->number, message);
  g_autofree char *sentence = fm_english_sentence (step->number > 0 ? numbered : message);
  FmCursor cursor = fm_cursor_new (self->text);

  self->problem = fm_problem_new (fm_answer_locate (self, step), "", sentence);
  fm_problem_locate (self->problem, &cursor);
  return FALSE;
}

static gboolean
is_padding (const char *text, const char *signs)
{
  const gunichar sign = g_utf8_get_char (text);

  return g_unichar_isspace (sign) || g_unichar_type (sign) == G_UNICODE_FORMAT
         || g_utf8_strchr (signs, -1, sign) != NULL;
}

static FmAnswerStep
trim (FmAnswerStep step, const char *signs)
{
  while (step.start < step.end && is_padding (step.start, signs))
    step.start = g_utf8_next_char (step.start);
  while (step.start < step.end && is_padding (g_utf8_prev_char (step.end), signs))
    step.end = g_utf8_prev_char (step.end);
  return step;
}

static char *
dup_text (const FmAnswerStep *step)
{
  return g_strndup (step->start, step->end - step->start);
}

/* How far into @step the first match of @regex ends; -1 if there is none. */
static int
match (const GRegex *regex, const FmAnswerStep *step)
{
  g_autoptr (GMatchInfo) info = NULL;
  int end;

  if (!g_regex_match_full (regex, step->start, step->end - step->start, 0, 0, &info, NULL))
    return -1;
  g_match_info_fetch_pos (info, 0, NULL, &end);
  return end;
}

static FmAnswerStep
skip_numbering (const Reader *self, FmAnswerStep step)
{
  const int length = match (self->numbering, &step);

  step.start += MAX (length, 0);
  return trim (step, "");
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
  guint64 size = 0;

  for (guint i = 0; i < crossing->crew->len; i++)
    size += fm_mention_get_size (fm_mentions_get (crossing->crew, i));
  return crossing->in_symbols && n_pieces > 1
         && (crossing->crew->len < n_pieces || (crossing->direction == 0 && size > n_pieces));
}

static gboolean
read_crossing (Reader *self, FmAnswerStep step)
{
  const FmAnswerStep bare = trim (step, ".,;`\"*");
  g_autofree char *text = dup_text (&bare);
  g_autofree char *whole = dup_text (&step);
  g_autoptr (GError) error = NULL;

  if (bare.start == bare.end)
    return TRUE;
  if (strlen (text) > MAX_CROSSING_SIZE)
    return fm_answer_refuse (self->answer, &step, "a crossing may take at most 1 MiB");

  step.crossing = fm_crossing_read (self->answer->puzzle, text, &error);
  if (step.crossing == NULL) /* The signs that were trimmed may belong to a name. */
    step.crossing = fm_crossing_read (self->answer->puzzle, whole, NULL);
  if (step.crossing == NULL)
    return fm_answer_refuse (self->answer, &step, error->message);

  g_array_append_val (self->answer->steps, step);
  self->budget->n_states++;
  if (could_be_several (step.crossing, text))
    return fm_answer_refuse (self->answer, &step,
                             "this could be one crossing or several; give each an arrow, or leave "
                             "out the commas");
  return fm_budget_poll (self->budget);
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
          skip_numbering (self, trim ((FmAnswerStep){ .start = start, .end = end }, ""));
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
  const int width = match (self->column, &line);
  const FmAnswerStep move = { .start = line.start, .end = line.start + MAX (width, 0) };

  if (count_arrows (&move) == 1 && match (self->state, &move) < 0)
    return read_crossing (self, move);
  if (count_arrows (&line) > 0)
    return fm_answer_refuse (self->answer, &line,
                             "put the move first, and two spaces or a tab before the state");
  g_array_append_val (self->states, line);
  return TRUE;
}

static gboolean
read_line (Reader *self, FmAnswerStep line)
{
  line = trim (line, "");
  if (match (self->next_solution, &line) >= 0)
    return fm_answer_refuse (self->answer, &line, "a second solution begins; check one at a time");
  if (match (self->heading, &line) >= 0)
    return TRUE;

  line = skip_numbering (self, line);
  if (match (self->state, &line) >= 0)
    return read_line_with_state (self, line);
  return count_arrows (&line) > 1 ? read_crossings (self, line) : read_crossing (self, line);
}

/* Every such line must be a state, even where it is then passed over. */
static gboolean
read_states (Reader *self, const FmState *start)
{
  const gboolean has_moves = self->answer->steps->len > 0;

  for (guint i = 0; i < self->states->len && fm_budget_poll (self->budget); i++)
    {
      FmAnswerStep step = g_array_index (self->states, FmAnswerStep, i);
      g_autofree char *text = dup_text (&step);
      g_autoptr (GError) error = NULL;

      step.state = fm_notation_read_state (self->answer->puzzle, text, NULL, &error);
      if (step.state == NULL)
        {
          g_prefix_error (&error, "this is no state of the puzzle: ");
          return fm_answer_refuse (self->answer, &step, error->message);
        }
      if (has_moves || (i == 0 && fm_state_equal (step.state, start)))
        clear_step (&step);
      else
        g_array_append_val (self->answer->steps, step);
    }
  return TRUE;
}

static GRegex *
compile (const char *pattern)
{
  return g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
}

static void
read_text (FmAnswer *answer, const FmState *start, FmBudget *budget)
{
  g_autoptr (GArray) states = g_array_new (FALSE, FALSE, sizeof (FmAnswerStep));
  g_autoptr (GRegex) heading =
      compile ("^(#(?!\\d)|```|solution 1 of \\d+$|(answer|solution|moves):$|(name|date):)"
               "|: solved in \\d+ (time units? and \\d+ )?crossings?\\.$");
  g_autoptr (GRegex) next_solution = compile ("^solution 2 of \\d+$");
  g_autoptr (GRegex) numbering =
      compile ("^([-•–]\\s+(?![\\s|]))?"
               "(step\\s*#?\\d+\\s*[-.):]?|(move|trip|crossing)\\s*#?\\d+\\s*[-.):]|[#(]?"
               "\\d+\\s*[.):]+|\\d+\\s+(-\\s|(?=[\\d<])))?");
  g_autoptr (GRegex) state = compile ("\\||\\[\\s*\\d[\\d\\s,()]*\\]");
  g_autoptr (GRegex) column = compile ("[<>].*?(?=\\s\\s|\\t)");
  Reader self = { answer, budget, states, heading, next_solution, numbering, state, column };

  for (const char *line = answer->text; *line != '\0';)
    {
      const char *end = line + strcspn (line, "\r\n");

      if (!read_line (&self, (FmAnswerStep){ .start = line, .end = end }))
        return;
      line = end + (*end != '\0');
    }
  read_states (&self, start);
}

FmAnswer *
fm_answer_read (const FmQuery *query, const char *bytes, gsize length, FmBudget *budget)
{
  FmAnswer *self = g_new0 (FmAnswer, 1);

  self->puzzle = query->puzzle;
  self->text = fm_source_decode (bytes, length > FM_MAX_ANSWER_SIZE ? 0 : length);
  self->steps = g_array_new (FALSE, FALSE, sizeof (FmAnswerStep));
  g_array_set_clear_func (self->steps, clear_step);

  const FmAnswerStep all =
      trim ((FmAnswerStep){ .start = self->text, .end = strchr (self->text, '\0') }, "");
  g_autoptr (GRegex) before_json = compile ("^(```\\w*\\s*)?(?=\\{\\s*[\"}]|\\[\\s*[\"{\\]])");
  const int json = match (before_json, &all);

  if (length > FM_MAX_ANSWER_SIZE)
    fm_answer_refuse (self, &all, "an answer may take at most 64 MiB");
  else if (json >= 0)
    fm_answer_read_json (self, all.start + json, trim (all, "`").end, budget);
  else
    read_text (self, query->from, budget);
  return self;
}
