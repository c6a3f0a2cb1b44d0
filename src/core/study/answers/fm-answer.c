#include "fm-answer.h"

#include "fm-english.h"
#include "fm-source.h"
#include "fm-verify.h"

/* About what a step takes from the heap, beside its crew or its state. */
#define STEP_SIZE (2 * sizeof (FmAnswerStep) + sizeof (FmCrossing) + 128)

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

gboolean
fm_answer_add (FmAnswer *self, const FmAnswerStep *step, FmBudget *budget)
{
  const gsize size = step->crossing != NULL ? 2 * sizeof (FmMention) * step->crossing->crew->len
                                            : fm_state_get_size (step->state);

  g_array_append_vals (self->steps, step, 1);
  budget->n_states++;
  return fm_budget_take (budget, STEP_SIZE + size) && fm_budget_poll (budget);
}

const FmCrossing *
fm_answer_get_last_crossing (const FmAnswer *self)
{
  const guint n_steps = self->steps->len;

  return n_steps > 0 ? g_array_index (self->steps, FmAnswerStep, n_steps - 1).crossing : NULL;
}

static gboolean
is_padding (const char *text, const char *signs)
{
  const gunichar sign = g_utf8_get_char (text);

  return g_unichar_isspace (sign) || g_unichar_type (sign) == G_UNICODE_FORMAT
         || g_utf8_strchr (signs, -1, sign) != NULL;
}

FmAnswerStep
fm_answer_trim (FmAnswerStep step, const char *signs)
{
  while (step.start < step.end && is_padding (step.start, signs))
    step.start = g_utf8_next_char (step.start);
  while (step.start < step.end && is_padding (g_utf8_prev_char (step.end), signs))
    step.end = g_utf8_prev_char (step.end);
  return step;
}

int
fm_answer_match (const GRegex *regex, const FmAnswerStep *step)
{
  g_autoptr (GMatchInfo) info = NULL;
  int end;

  if (!g_regex_match_full (regex, step->start, step->end - step->start, 0, 0, &info, NULL))
    return -1;
  g_match_info_fetch_pos (info, 0, NULL, &end);
  return end;
}

/* Decoding hides a NUL, which only UTF-16 may have among its bytes. */
static gboolean
is_binary (const char *bytes, gsize length, const char *text)
{
  return strpbrk (text, "\1\2\3\4\5\6") != NULL
         || (!g_str_has_prefix (text, FM_BOM) && memchr (bytes, '\0', length) != NULL);
}

FmAnswer *
fm_answer_read (const FmQuery *query, const char *bytes, gsize length, FmBudget *budget)
{
  FmAnswer *self = g_new0 (FmAnswer, 1);
  /* Both the bytes and their decoding are held. */
  const gboolean fits = length <= FM_MAX_ANSWER_SIZE && fm_budget_take (budget, 2 * length);

  self->puzzle = query->puzzle;
  self->text = fm_source_decode (bytes, fits ? length : 0);
  self->steps = g_array_new (FALSE, FALSE, sizeof (FmAnswerStep));
  g_array_set_clear_func (self->steps, clear_step);

  const FmAnswerStep all =
      fm_answer_trim ((FmAnswerStep){ .start = self->text, .end = strchr (self->text, '\0') }, "");
  g_autoptr (GRegex) before_json =
      g_regex_new ("^(```\\w*\\s*)?(?=\\{\\s*[\"}]|\\[\\s*[\"{\\]])", 0, 0, NULL);
  const int json = fm_answer_match (before_json, &all);

  if (length > FM_MAX_ANSWER_SIZE)
    fm_answer_refuse (self, &all, "an answer may take at most 64 MiB");
  else if (fits && length > 0 && is_binary (bytes, length, self->text))
    self->is_binary = TRUE;
  else if (json >= 0)
    fm_answer_read_json (self, all.start + json, fm_answer_trim (all, "`").end, budget);
  else
    fm_answer_read_text (self, query->from, budget);
  return self;
}
