/* From an edit to the results: first the solve, which gives the verdict and the scene, and then the
 * counts. The results are stale from the edit until the solve that follows it has ended. */

#include "config.h"

#include <glib/gi18n.h>

#include "fm-workspace-private.h"

/* Takes @path. */
static void
store_solution (FmWorkspace *self, guint index, FmPath *path)
{
  g_clear_pointer (&self->solution_path, fm_path_unref);
  self->solution = index;
  self->solution_path = path;
}

static void
clear_finding (FmFinding *finding)
{
  g_clear_pointer (&finding->puzzle, fm_puzzle_unref);
  fm_optimum_clear (&finding->optimum);
}

void
fm_workspace_forget_findings (FmWorkspace *self)
{
  clear_finding (&self->latest);
  clear_finding (&self->earlier);
}

static void
record_finding (FmWorkspace *self, const FmResult *result)
{
  if (fm_workspace_is_rerouted (self) || self->latest.puzzle == result->query->puzzle)
    return;
  clear_finding (&self->earlier);
  self->earlier = self->latest;
  self->latest =
      (FmFinding){ fm_puzzle_ref (result->query->puzzle), fm_optimum_from_result (result) };
}

const FmFinding *
fm_workspace_get_earlier (FmWorkspace *self)
{
  return self->earlier.puzzle != NULL && !fm_workspace_is_rerouted (self) ? &self->earlier : NULL;
}

/* Nobody asked for the counts, so they get a bounded amount of work. Where the whole space is too
 * large, the solutions alone may still fit. */
static FmAnalysis *
analyse (const FmResult *result, const FmLimits *limits, GError **error)
{
  FmLimits bounded = *limits;

  bounded.max_work = 5 * FM_WORK_PER_SECOND + 2 * result->work;

  FmAnalysis *analysis = fm_analyse (result->query, FM_ANALYSE_EVERYTHING, &bounded, error);
  if (analysis != NULL || result->path == NULL)
    return analysis;
  g_clear_error (error);
  return fm_analyse (result->query, FM_ANALYSE_SOLUTIONS, &bounded, error);
}

typedef struct
{
  FmAnalysis *analysis;
  FmDifficulty difficulty;
} Counts;

static gpointer
count_run (gpointer input, const FmLimits *limits, GError **error)
{
  FmAnalysis *analysis = analyse (input, limits, error);

  if (analysis == NULL)
    return NULL;
  return g_memdup2 (&(Counts){ analysis, fm_difficulty_of (analysis, limits) }, sizeof (Counts));
}

static void
free_counts (gpointer counts)
{
  fm_analysis_unref (((Counts *) counts)->analysis);
  g_free (counts);
}

static void
count_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmWorkspace *self = owner;
  const Counts counts = result != NULL ? *(Counts *) result : (Counts){ 0 };
  FmAnalysis *analysis = counts.analysis;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    self->counting = FM_COUNTING_STOPPED;
  else if (analysis == NULL || analysis->states.reachable == FM_UNCOUNTED)
    self->counting = FM_COUNTING_LIMIT;
  else
    self->counting = FM_COUNTING_DONE;
  self->analysis = analysis != NULL ? fm_analysis_ref (analysis) : NULL;
  self->difficulty = counts.difficulty;
  if (analysis != NULL && !fm_workspace_is_rerouted (self))
    {
      fm_optimum_clear (&self->latest.optimum);
      self->latest.optimum = fm_optimum_from_analysis (analysis);
    }
  g_object_notify (G_OBJECT (self), "analysis");
}

static const FmJobKind count_job = {
  .label = N_ ("Counting states"),
  .run = count_run,
  .done = count_done,
  .free_input = (GDestroyNotify) fm_result_unref,
  .free_result = free_counts,
};

static void
store_result (FmWorkspace *self, FmResult *result)
{
  g_clear_pointer (&self->result, fm_result_unref);
  g_clear_pointer (&self->analysis, fm_analysis_unref);
  self->result = fm_result_ref (result);
  store_solution (self, 0,
                  result->path != NULL ? fm_path_ref (result->path)
                                       : fm_path_new (result->query->from));
}

/* Thawing notifies in reverse, so the panes hear of the query first and of the path after it. */
static void
show_result (FmWorkspace *self, FmResult *result)
{
  const gboolean is_decided =
      result->outcome == FM_OUTCOME_SOLVED || result->outcome == FM_OUTCOME_UNSOLVABLE;
  GObject *object = G_OBJECT (self);

  g_object_freeze_notify (object);
  store_result (self, result);
  if (is_decided)
    record_finding (self, result);
  self->counting = is_decided ? FM_COUNTING_UNDER_WAY : FM_COUNTING_STOPPED;
  fm_workspace_show_solution (self);
  fm_workspace_set_show_blocked (self, FALSE);
  fm_workspace_set_flag (self, &self->stale, FALSE, "stale");
  g_object_notify (object, "solution");
  g_object_notify (object, "analysis");
  g_object_notify (object, "result");
  g_object_notify (object, "query");
  if (is_decided)
    fm_jobs_start (self->jobs, &count_job, self, fm_result_ref (result));
  g_object_thaw_notify (object);
}

static gpointer
solve_run (gpointer input, const FmLimits *limits, GError **error)
{
  return fm_solve (input, limits);
}

static void
solve_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  g_autoptr (FmResult) shown =
      result != NULL ? fm_result_ref (result) : fm_result_new (input, FM_OUTCOME_CANCELLED);

  show_result (owner, shown);
}

static const FmJobKind solve_job = {
  .label = N_ ("Solving"),
  .run = solve_run,
  .done = solve_done,
  .free_input = (GDestroyNotify) fm_query_unref,
  .free_result = (GDestroyNotify) fm_result_unref,
};

static void
set_state (FmState **field, FmState *state)
{
  FmState *old = *field;

  *field = state != NULL ? fm_state_ref (state) : NULL;
  g_clear_pointer (&old, fm_state_unref);
}

static void
solve_between (FmWorkspace *self, FmState *from, FmState *to)
{
  FmPuzzle *puzzle = fm_document_get_puzzle (self->document);

  g_clear_pointer (&self->puzzle, fm_puzzle_unref);
  self->puzzle = puzzle != NULL ? fm_puzzle_ref (puzzle) : NULL;
  self->is_paused = FALSE;
  set_state (&self->from, from);
  set_state (&self->to, to);
  fm_jobs_drop (self->jobs, NULL, self);
  fm_workspace_set_running (self, FALSE);
  fm_workspace_set_flag (self, &self->stale, TRUE, "stale");
  if (puzzle != NULL)
    fm_jobs_start (self->jobs, &solve_job, self,
                   fm_query_new_between (puzzle, from, to, FM_MEMORY_ALL));
}

/* A stale graph still offers its states, which mean nothing to the puzzle as it now is. */
static gboolean
is_current (FmWorkspace *self, const FmState *state)
{
  return state == NULL || state->puzzle == fm_document_get_puzzle (self->document);
}

void
fm_workspace_solve_from (FmWorkspace *self, FmState *state)
{
  if (is_current (self, state))
    solve_between (self, state, self->to);
}

void
fm_workspace_solve_to (FmWorkspace *self, FmState *state)
{
  if (is_current (self, state))
    solve_between (self, self->from, state);
}

void
fm_workspace_solve_whole (FmWorkspace *self)
{
  solve_between (self, NULL, NULL);
}

void
fm_workspace_follow_document (FmWorkspace *self)
{
  const FmPuzzle *puzzle = fm_document_get_puzzle (self->document);
  const gboolean is_whole =
      self->is_paused || (!self->stale && self->counting != FM_COUNTING_UNDER_WAY);

  if (puzzle != NULL ? puzzle != self->puzzle : !is_whole)
    fm_workspace_solve_whole (self);
  else if (is_whole)
    {
      self->is_paused = puzzle == NULL;
      fm_workspace_set_running (self, self->running && !self->is_paused);
      fm_workspace_set_flag (self, &self->stale, self->is_paused, "stale");
    }
}

gboolean
fm_workspace_is_rerouted (FmWorkspace *self)
{
  return self->from != NULL || self->to != NULL;
}

gboolean
fm_workspace_has_solution (FmWorkspace *self, guint index)
{
  return self->analysis != NULL && mpz_cmp_ui (self->analysis->n_solutions, index) > 0;
}

void
fm_workspace_set_solution (FmWorkspace *self, guint index)
{
  if (!fm_workspace_has_solution (self, index))
    return;
  store_solution (self, index, fm_analysis_dup_solution_ui (self->analysis, index));
  g_object_notify (G_OBJECT (self), "solution");
  if (!self->play_mode)
    fm_workspace_show_solution (self);
}
