/* A verdict is given only if every reading that is left comes to it, and if nothing that was passed
 * over could be to blame for a bad one. */

#include "fm-verify.h"

#include "fm-answer-word.h"
#include "fm-branch.h"
#include "fm-cast.h"
#include "fm-english.h"
#include "fm-sentences.h"
#include "fm-source.h"

/* So that a limit which stops the search for the optimum still lets an answer be marked. */
#define MIN_MEMORY (40 * FM_MIB)

/* Trying each pair of actors in the other order takes a reading for each. */
#define MAX_SWAPPED_ACTORS 8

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

static FmSpan
locate (const FmAnswer *answer, const FmClaim *claim)
{
  return (FmSpan){ g_utf8_pointer_to_offset (answer->text, claim->start),
                   g_utf8_pointer_to_offset (answer->text, claim->end) };
}

/* Unless the line has rival readings to choose from, it is left with none. */
static void
mark_line_unread (FmMark *mark, guint number)
{
  guint index = 0;

  while (index < mark->lines->len
         && g_array_index (mark->lines, FmMarkedLine, index).number < number)
    index++;

  FmMarkedLine *line =
      index < mark->lines->len ? &g_array_index (mark->lines, FmMarkedLine, index) : NULL;
  if (line == NULL || line->number > number)
    g_array_insert_vals (mark->lines, index, &(FmMarkedLine){ number, g_ptr_array_new () }, 1);
  else if (line->readings->len == 1)
    {
      g_ptr_array_unref (line->readings);
      line->readings = g_ptr_array_new ();
    }
}

/* Without a @cause, it is the claim's own. */
static void
refuse (FmMark *mark, const FmAnswer *answer, const FmClaim *claim, const char *cause)
{
  FmCursor cursor = fm_cursor_new (answer->text);
  g_autofree char *explanation = NULL;

  cause = cause != NULL ? cause : claim->cause;
  if (cause == NULL && claim->word != NULL)
    {
      mark->unknown_word = g_strdup (claim->word);
      explanation = fm_lexicon_explain (answer->lexicon, claim->word);
      cause = explanation;
    }

  g_autofree char *sentence = fm_english_sentence (
      cause != NULL ? cause
                    : "it is unclear whether this is a crossing, or whose; write it plainly");
  mark->grade = FM_GRADE_UNREADABLE;
  mark->span = locate (answer, claim);
  mark->problem = fm_problem_new (mark->span, "", sentence);
  fm_problem_locate (mark->problem, &cursor);
  mark->reason = g_strdup_printf ("Line %u: %s", mark->problem->line, mark->problem->message);
  mark_line_unread (mark, mark->problem->line);
}

static char *
say_readings (const FmMarkedLine *line)
{
  GString *text = g_string_new ("it could be ");

  for (guint i = 0; i < line->readings->len; i++)
    {
      const FmLineReading *reading = line->readings->pdata[i];

      g_string_append (text, i > 0 ? " or " : "");
      if (reading->moves->len > 0)
        g_string_append_printf (text, "“%s”", reading->notation);
      else
        g_string_append (text, "no crossing");
    }
  return g_string_free (g_string_append (text, ", and the verdict depends on which"), FALSE);
}

static void
refuse_rivals (FmMark *mark, const FmAnswer *answer)
{
  const FmMarkedLine *line = NULL;
  guint index = 0;

  for (guint i = mark->lines->len; i-- > 0;)
    if (g_array_index (mark->lines, FmMarkedLine, i).readings->len > 1)
      line = &g_array_index (mark->lines, FmMarkedLine, i);
  while (line != NULL && index + 1 < answer->claims->len
         && fm_answer_get (answer, index)->line < line->number)
    index++;

  g_autofree char *cause = line != NULL ? say_readings (line) : NULL;
  refuse (mark, answer, fm_answer_get (answer, index), cause);
}

static gboolean
is_solution (const FmEnding *ending)
{
  return ending->fault_step == 0 && ending->is_at_goal;
}

static const FmClaim *
find_doubt (const FmBranch *branch)
{
  if (is_solution (&branch->ending))
    return NULL;
  return branch->doubt != NULL || branch->ending.fault_step > 0 ? branch->doubt : branch->trailing;
}

/* Returns whether the branches leave the answer unreadable. */
static gboolean
refuse_unclear (FmMark *mark, const FmAnswer *answer, const FmBranches *branches)
{
  const FmBranch *first = &g_array_index (branches->branches, FmBranch, 0);
  const FmBranch *end = first + branches->branches->len;
  const FmClaim *doubt = NULL;
  const FmClaim *restart = NULL;
  gboolean are_at_odds = FALSE;

  for (const FmBranch *branch = first; branch < end; branch++)
    {
      doubt = doubt != NULL ? doubt : find_doubt (branch);
      are_at_odds |= !fm_ending_equal (&branch->ending, &first->ending);
      if (branch->restart != NULL && !fm_ending_equal (&branch->ending, &branch->earlier))
        restart = branch->restart;
    }

  if (branches->problem != NULL && (first->doubt == NULL || first->doubt->word == NULL))
    refuse (mark, answer, branches->problem, branches->cause);
  else if (branches->problem != NULL)
    refuse (mark, answer, first->doubt, NULL);
  else if (restart != NULL)
    refuse (mark, answer, restart, "a second solution may begin here; check one at a time");
  else if (are_at_odds)
    refuse_rivals (mark, answer);
  else if (doubt != NULL)
    refuse (mark, answer, doubt, NULL);
  return mark->problem != NULL;
}

static void
swap_actors (FmAnswer *answer, guint a, guint b)
{
  for (guint i = 0; i < answer->people->len; i++)
    {
      guint *actor = &g_array_index (answer->people, FmWho, i).mention.actor;

      if (*actor == a || *actor == b)
        *actor = a + b - *actor;
    }
}

/* Nothing in "(3, 3, 1)" says which 3 is whose. A list that is wrong in the puzzle's order is not
 * called so if it is right in another. */
static gboolean
solves_in_other_order (FmAnswer *answer)
{
  const FmPuzzle *puzzle = answer->puzzle;
  gboolean solves = FALSE;

  for (guint a = 0; a < MIN (puzzle->n_actors, MAX_SWAPPED_ACTORS); a++)
    for (guint b = 0; b < a && !solves; b++)
      if (fm_cast_count (puzzle, a) == fm_cast_count (puzzle, b))
        {
          swap_actors (answer, a, b);

          g_autoptr (FmBranches) branches = fm_branches_follow (answer, NULL);
          solves = branches->problem == NULL
                   && is_solution (&g_array_index (branches->branches, FmBranch, 0).ending);
          swap_actors (answer, a, b);
        }
  return solves;
}

/* @move is NULL where the start is at fault. */
static void
mark_illegal (FmMark *mark, const FmMove *move)
{
  g_autoptr (FmState) state = fm_path_dup_state (mark->path, fm_path_get_length (mark->path));

  mark->grade = FM_GRADE_ILLEGAL;
  mark->step = fm_path_get_length (mark->path) + 1;
  mark->fault = move != NULL ? fm_judge_move (state, move) : fm_judge_state (state);

  g_autofree char *reason = fm_say_fault (state, move, &mark->fault);
  mark->reason =
      g_strconcat (move == NULL ? "No move can be made from this start. " : "", reason, NULL);
}

static void
replay (FmMark *mark, const FmAnswer *answer, const FmBranch *branch)
{
  const guint n_crossings = branch->ending.n_crossings;
  g_autofree const FmFootstep **footsteps = g_new (const FmFootstep *, n_crossings);
  const FmFootstep *last = branch->last;

  for (guint i = n_crossings; i-- > 0; last = last->before)
    footsteps[i] = last;
  for (guint i = 0; i < n_crossings && mark->step == 0 && fm_path_pay (mark->path, answer->budget);
       i++)
    {
      if (i + 1 == branch->ending.fault_step)
        {
          mark_illegal (mark, footsteps[i]->move);
          mark->span = locate (answer, footsteps[i]->claim);
        }
      if (mark->fault.kind == FM_FAULT_NONE || mark->fault.kind == FM_FAULT_RULE)
        fm_path_append (mark->path, footsteps[i]->move);
      /* From here on the path pays for it. */
      fm_budget_give_back (answer->budget, FM_MOVE_SIZE (footsteps[i]->move->n_seats));
    }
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

  return fm_path_get_score (path) == fm_path_get_score (best) && length == fm_path_get_length (best)
         && (fm_path_get_puzzle (path)->objective != FM_OBJECTIVE_TIME
             || fm_path_get_elapsed (path, length) == fm_path_get_elapsed (best, length));
}

static char *
say_score (const FmPath *path)
{
  return fm_decimal_format (fm_path_get_score (path), fm_path_get_puzzle (path)->most->decimals);
}

static void
grade_solution (FmMark *mark, const FmResult *best)
{
  const gboolean has_score = best->query->puzzle->most != NULL;
  g_autofree char *cost = say_cost (mark->path);
  g_autofree char *score = has_score ? say_score (mark->path) : NULL;
  g_autofree char *deed = has_score ? g_strdup_printf ("It scores %s in %s", score, cost)
                                    : g_strdup_printf ("It takes %s", cost);
  const gboolean scores_less =
      best->path != NULL && fm_path_get_score (mark->path) < fm_path_get_score (best->path);
  g_autofree char *target =
      best->path != NULL ? (scores_less ? say_score : say_cost) (best->path) : NULL;

  mark->grade =
      target != NULL && is_as_good (mark->path, best->path) ? FM_GRADE_OPTIMAL : FM_GRADE_VALID;
  if (mark->grade == FM_GRADE_OPTIMAL)
    mark->reason = g_strdup_printf ("%s, and no answer does better.", deed);
  else if (target != NULL)
    mark->reason = g_strdup_printf (scores_less ? "%s, but a score of %s can be reached."
                                                : "%s, but %s will do.",
                                    deed, target);
  else
    mark->reason = g_strdup_printf ("%s. The search for the best was stopped.", deed);
}

static void
grade_incomplete (FmMark *mark)
{
  mark->grade = FM_GRADE_INCOMPLETE;
  mark->reason = g_strdup (mark->crossings == 0
                               ? "The answer has no moves."
                               : "Every move is legal, but the last does not reach the goal.");
}

static const FmClaim *
get_first_claim (const FmBranch *branch)
{
  const FmFootstep *footstep = branch->last;

  while (footstep->before != NULL)
    footstep = footstep->before;
  return footstep->claim;
}

static void
grade (FmMark *mark, FmAnswer *answer, const FmResult *best, const FmHints *hints)
{
  g_autoptr (FmBranches) branches = fm_branches_follow (answer, hints);
  const FmBranch *branch = &g_array_index (branches->branches, FmBranch, 0);

  if (!answer->guesses_order)
    fm_answer_drop_states (answer);
  mark->lines = fm_branches_list_lines (branches, answer);
  if (answer->is_binary)
    {
      mark->grade = FM_GRADE_UNREADABLE;
      mark->reason = g_strdup ("This is not a text file. Save the answer as plain text, in UTF-8.");
      return;
    }
  if (!fm_budget_poll (answer->budget) || refuse_unclear (mark, answer, branches))
    return;
  if (answer->guesses_order && branch->ending.fault_step > 0 && solves_in_other_order (answer))
    {
      refuse (mark, answer, get_first_claim (branch),
              "it is unclear whose number comes first; name the actors in their order above");
      return;
    }

  mark->crossings = branch->ending.n_crossings;
  if (fm_judge_state (best->query->from).kind != FM_FAULT_NONE)
    {
      mark_illegal (mark, NULL);
      return;
    }
  replay (mark, answer, branch);
  if (is_solution (&branch->ending))
    grade_solution (mark, best);
  else if (mark->step == 0)
    grade_incomplete (mark);
}

/* Returns whether the answer is a word of the automaton. */
static gboolean
grade_word (FmMark *mark, const FmAnswer *answer, const FmResult *best, const FmLimits *limits)
{
  const char *start = NULL;
  g_autoptr (FmWordRun) run = fm_answer_read_word (best->query, answer->text, &start, limits);
  guint line = 1;

  if (run == NULL)
    return FALSE;

  const guint n_lawful = fm_path_get_length (run->path);
  fm_path_unref (mark->path);
  mark->path = fm_path_new_prefix (run->path, n_lawful);
  mark->crossings = run->word->len;
  if (run->is_accepted)
    grade_solution (mark, best);
  else if (n_lawful == run->word->len)
    grade_incomplete (mark);
  else
    {
      const glong offset = g_utf8_pointer_to_offset (answer->text, start) + n_lawful;
      g_autoptr (FmState) state = fm_path_dup_state (run->path, n_lawful);

      mark->grade = FM_GRADE_ILLEGAL;
      mark->step = n_lawful + 1;
      mark->span = (FmSpan){ offset, offset + 1 };
      mark->reason = fm_word_run_explain_slip (run);
      mark->fault = run->slip != NULL ? fm_judge_move (state, run->slip) : mark->fault;
      if (mark->fault.kind == FM_FAULT_RULE)
        fm_path_append (mark->path, run->slip);
    }
  for (const char *c = answer->text; c < start; c++)
    line += *c == '\n';
  mark->lines = fm_path_list_as_line (mark->path, line);
  return TRUE;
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

  g_autoptr (FmAnswer) answer = fm_answer_read (
      best->query, text, length < 0 ? strlen (text) : (gsize) length, hints, &budget);
  if (!grade_word (mark, answer, best, &granted))
    grade (mark, answer, best, hints);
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
  return g_steal_pointer (&mark);
}
