#include "fm-verify.h"

#include "fm-answer.h"
#include "fm-sentences.h"

/* So that a limit which stops the search for the optimum still lets an answer be marked. */
#define MIN_MEMORY (40 * FM_MIB)

typedef struct
{
  const FmQuery *query;
  FmMark *mark;
  FmState *state;
  FmActorSet picked;
} Replay;

void
fm_mark_free (FmMark *self)
{
  g_free (self->reason);
  fm_path_unref (self->path);
  g_array_unref (self->lines);
  g_free (self->unknown_word);
  g_clear_pointer (&self->problem, fm_problem_free);
  g_free (self);
}

const char *
fm_grade_to_string (FmGrade grade)
{
  static const char *const names[] = { "optimal", "valid", "incomplete", "illegal", "unreadable" };

  return names[grade];
}

static FmMove *
resolve (Replay *self, const FmAnswerStep *step, GError **error)
{
  if (step->crossing != NULL)
    return fm_crossing_resolve (step->crossing, self->state, &self->picked, error);

  FmMove *move = fm_judge_find_move (self->state, step->state);
  if (move == NULL)
    g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
                 "no crossing leads to this state from the one before");
  return move;
}

static void
mark_illegal (Replay *self, const FmMove *move, FmFault fault)
{
  g_autofree char *reason = fm_say_fault (self->state, move, &fault);

  self->mark->grade = FM_GRADE_ILLEGAL;
  self->mark->step = fm_path_get_length (self->mark->path) + 1;
  self->mark->fault = fault;
  self->mark->reason =
      g_strconcat (move == NULL ? "No move can be made from this start. " : "", reason, NULL);
}

/* Returns whether the move was legal. */
static gboolean
make_move (Replay *self, FmMove *move)
{
  const FmFault fault = fm_judge_move (self->state, move);

  if (fault.kind != FM_FAULT_NONE)
    mark_illegal (self, move, fault);
  if (fault.kind == FM_FAULT_NONE || fault.kind == FM_FAULT_RULE)
    fm_path_append (self->mark->path, move);
  fm_state_unref (self->state);
  self->state = fm_path_dup_state (self->mark->path, fm_path_get_length (self->mark->path));
  return fault.kind == FM_FAULT_NONE;
}

/* Returns whether every step was made. */
static gboolean
make_moves (Replay *self, FmAnswer *answer, FmBudget *budget)
{
  for (guint i = 0; i < answer->steps->len && fm_budget_poll (budget); i++)
    {
      const FmAnswerStep *step = &g_array_index (answer->steps, FmAnswerStep, i);
      g_autoptr (GError) error = NULL;
      g_autoptr (FmMove) move = resolve (self, step, &error);

      if (move == NULL)
        return fm_answer_refuse (answer, step, error->message);
      if (!make_move (self, move))
        {
          self->mark->span = fm_answer_locate (answer, step);
          return FALSE;
        }
      fm_path_pay (self->mark->path, budget);
    }
  return TRUE;
}

static char *
say_cost (const FmPath *path)
{
  const guint length = fm_path_get_length (path);

  return fm_say_cost (fm_path_get_puzzle (path), length, fm_path_get_elapsed (path, length));
}

static gboolean
is_as_good (const FmPath *path, const FmPath *best)
{
  const guint length = fm_path_get_length (path);

  return length == fm_path_get_length (best)
         && (fm_path_get_puzzle (path)->objective != FM_OBJECTIVE_TIME
             || fm_path_get_elapsed (path, length) == fm_path_get_elapsed (best, length));
}

static void
grade_solution (FmMark *mark, const FmResult *best)
{
  g_autofree char *cost = say_cost (mark->path);
  g_autofree char *least = best->path != NULL ? say_cost (best->path) : NULL;

  mark->grade =
      least != NULL && is_as_good (mark->path, best->path) ? FM_GRADE_OPTIMAL : FM_GRADE_VALID;
  if (mark->grade == FM_GRADE_OPTIMAL)
    mark->reason = g_strdup_printf ("It takes %s, and no answer does better.", cost);
  else if (least != NULL)
    mark->reason = g_strdup_printf ("It takes %s, but %s will do.", cost, least);
  else
    mark->reason = g_strdup_printf ("It takes %s. The search for the best was stopped.", cost);
}

static void
grade_incomplete (Replay *self)
{
  self->mark->grade = FM_GRADE_INCOMPLETE;
  self->mark->reason = g_strdup (
      self->mark->crossings == 0 ? "The answer has no moves."
                                 : "Every move is legal, but the last does not reach the goal.");
}

static void
replay (FmMark *mark, FmAnswer *answer, const FmResult *best, FmBudget *budget)
{
  Replay self = { best->query, mark, .state = fm_state_ref (best->query->from) };
  const FmFault start_fault = fm_judge_state (self.state);

  mark->crossings = answer->steps->len;
  if (start_fault.kind != FM_FAULT_NONE)
    mark_illegal (&self, NULL, start_fault);
  else if (make_moves (&self, answer, budget))
    {
      if (fm_query_is_goal (self.query, self.state))
        grade_solution (mark, best);
      else
        grade_incomplete (&self);
    }
  fm_state_unref (self.state);
}

gsize
fm_verify_get_max_memory (const FmLimits *limits)
{
  const gsize asked = limits != NULL ? limits->max_memory : 0;

  return asked > 0 ? MAX (asked, MIN_MEMORY) : FM_DEFAULT_MAX_MEMORY;
}

FmMark *
fm_verify (const FmResult *best, const char *text, gssize length, const FmHints *hints,
           const FmLimits *limits, GError **error)
{
  g_autoptr (FmMark) mark = g_new0 (FmMark, 1);
  FmLimits granted = limits != NULL ? *limits : (FmLimits){ 0 };
  FmBudget budget;

  granted.max_memory = fm_verify_get_max_memory (limits);
  granted.held += best->path != NULL ? fm_path_get_size (best->path) : 0;
  fm_budget_init (&budget, &granted);
  mark->path = fm_path_new (best->query->from);
  mark->lines = g_array_new (FALSE, FALSE, sizeof (FmMarkedLine));

  g_autoptr (FmAnswer) answer =
      fm_answer_read (best->query, text, length < 0 ? strlen (text) : (gsize) length, &budget);
  if (answer->problem == NULL && !answer->is_binary)
    replay (mark, answer, best, &budget);
  if (!fm_budget_poll (&budget))
    {
      if (budget.stop == FM_STOP_MEMORY)
        g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
                     "limit reached: the answer needs more than %" G_GSIZE_FORMAT " MiB",
                     granted.max_memory / FM_MIB);
      else
        fm_budget_set_error (&budget, error);
      return NULL;
    }

  if (answer->is_binary)
    {
      mark->grade = FM_GRADE_UNREADABLE;
      mark->reason = g_strdup ("This is not a text file. Save the answer as plain text, in UTF-8.");
    }
  else if (answer->problem != NULL)
    {
      mark->grade = FM_GRADE_UNREADABLE;
      mark->span = answer->problem->span;
      mark->problem = g_steal_pointer (&answer->problem);
      mark->reason = g_strdup_printf ("Line %u: %s", mark->problem->line, mark->problem->message);
    }
  return g_steal_pointer (&mark);
}
