/* Each core takes the next cell, with its share of the memory. A cell that outgrows its share
 * waits, and is tried again alone with all of it, so the results do not depend on the number of
 * cores. */

#include "fm-sweep.h"

#include "fm-analysis.h"

#define PROGRESS_INTERVAL (G_TIME_SPAN_SECOND / 10)

/* One pass over the cells that are still pending. */
typedef struct
{
  FmSweep *sweep;
  FmLimits share;
  gboolean is_last;
  int next;
  int *n_done;
  GAsyncQueue *ended; /* gets an item from each worker */
} Pass;

const char *
fm_cell_status_get_name (FmCellStatus status)
{
  static const char *const names[] = { "pending", "solved", "unsolvable", "limit", "error" };

  return names[status];
}

static gboolean
check_axes (const FmAxis *axes, guint n_axes, GError **error)
{
  double n_cells = 1;

  for (const FmAxis *axis = axes; axis < axes + n_axes; axis++)
    {
      if (axis->last < axis->first || (axis > axes && g_str_equal (axis->path, axes->path)))
        {
          g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
                       axis->last < axis->first ? "The range of “%s” ends before it begins."
                                                : "“%s” is varied twice.",
                       axis->name);
          return FALSE;
        }
      n_cells *= fm_axis_get_length (axis);
    }
  if (n_cells > FM_MAX_CELLS)
    g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "That is %.0f cells, and a sweep has at most %d.",
                 n_cells, FM_MAX_CELLS);
  return n_cells <= FM_MAX_CELLS;
}

FmSweep *
fm_sweep_new (FmVariants *original, const FmAxis *axes, guint n_axes, GError **error)
{
  g_return_val_if_fail (n_axes >= 1 && n_axes <= FM_MAX_AXES, NULL);

  if (!check_axes (axes, n_axes, error))
    return NULL;

  FmSweep *self = g_atomic_rc_box_new0 (FmSweep);
  self->original = fm_variants_ref (original);
  self->n_axes = n_axes;
  self->n_cells = 1;
  for (guint i = 0; i < n_axes; i++)
    {
      self->axes[i] = axes[i];
      self->axes[i].name = g_strdup (axes[i].name);
      self->axes[i].path = g_strdup (axes[i].path);
      self->n_cells *= fm_axis_get_length (&axes[i]);
    }
  self->cells = g_new0 (FmCell *, self->n_cells);
  return self;
}

FmSweep *
fm_sweep_ref (FmSweep *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
free_cell (FmCell *cell)
{
  g_free (cell->solutions);
  g_free (cell->message);
  g_free (cell);
}

static void
clear (gpointer data)
{
  FmSweep *self = data;

  for (guint i = 0; i < self->n_cells; i++)
    g_clear_pointer (&self->cells[i], free_cell);
  for (guint i = 0; i < self->n_axes; i++)
    {
      g_free (self->axes[i].name);
      g_free (self->axes[i].path);
    }
  g_free (self->cells);
  fm_variants_unref (self->original);
}

void
fm_sweep_unref (FmSweep *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const FmCell *
fm_sweep_get_cell (const FmSweep *self, guint cell)
{
  static const FmCell pending = { 0 };
  const FmCell *found = g_atomic_pointer_get (&self->cells[cell]);

  return found != NULL ? found : &pending;
}

guint
fm_sweep_get_n_rows (const FmSweep *self)
{
  return self->n_axes > 1 ? fm_axis_get_length (&self->axes[1]) : 1;
}

guint
fm_sweep_find_cell (const FmSweep *self, guint column, guint row)
{
  return column * fm_sweep_get_n_rows (self) + row;
}

gint64
fm_sweep_get_value (const FmSweep *self, guint cell, guint axis)
{
  const guint n_rows = fm_sweep_get_n_rows (self);

  return self->axes[axis].first + (axis == 0 ? cell / n_rows : cell % n_rows);
}

char *
fm_sweep_name_cell (const FmSweep *self, guint cell)
{
  GString *name = g_string_new (NULL);

  for (guint axis = 0; axis < self->n_axes; axis++)
    g_string_append_printf (name, "%s%s = %" G_GINT64_FORMAT, axis > 0 ? ", " : "",
                            self->axes[axis].name, fm_sweep_get_value (self, cell, axis));
  return g_string_free (name, FALSE);
}

gboolean
fm_sweep_is_timed (const FmSweep *self)
{
  return self->original->query->puzzle->objective == FM_OBJECTIVE_TIME;
}

gint64
fm_sweep_get_optimum (const FmSweep *self, const FmCell *cell)
{
  return fm_sweep_is_timed (self) ? cell->time : cell->crossings;
}

FmEdit *
fm_sweep_edit (const FmSweep *self, guint cell, FmOutline *outline)
{
  FmEdit *edit = fm_edit_new (outline);

  for (guint axis = 0; axis < self->n_axes; axis++)
    fm_edit_set_number (edit, self->axes[axis].path, fm_sweep_get_value (self, cell, axis));
  return edit;
}

/* Where counting runs out of room, solving may still get through. */
static FmCell
solve_uncounted (FmQuery *query, const FmLimits *limits)
{
  g_autoptr (FmResult) result = fm_solve (query, limits);

  if (result->outcome == FM_OUTCOME_CANCELLED)
    return (FmCell){ .status = FM_CELL_PENDING };
  if (result->outcome == FM_OUTCOME_LIMIT)
    return (FmCell){ .status = FM_CELL_LIMIT, .message = g_strdup (result->error->message) };
  if (result->outcome == FM_OUTCOME_UNSOLVABLE)
    return (FmCell){ .status = FM_CELL_UNSOLVABLE, .solutions = g_strdup ("0") };

  const guint crossings = fm_path_get_length (result->path);
  const gboolean is_timed = query->puzzle->objective == FM_OBJECTIVE_TIME;
  return (FmCell){ .status = FM_CELL_SOLVED,
                   .crossings = crossings,
                   .time = is_timed ? fm_path_get_elapsed (result->path, crossings) : 0 };
}

static FmCell
solve_cell (const Pass *pass, guint cell)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FmEdit) edit = fm_sweep_edit (pass->sweep, cell, pass->sweep->original->outline);
  g_autoptr (FmQuery) query = fm_variants_make_query (pass->sweep->original, edit, &error);

  if (query == NULL)
    return (FmCell){ .status = FM_CELL_ERROR, .message = g_strdup (error->message) };

  g_autoptr (FmAnalysis) analysis = fm_analyse (query, FM_ANALYSE_SOLUTIONS, &pass->share, &error);
  if (analysis != NULL)
    return (FmCell){ .status = analysis->is_solvable ? FM_CELL_SOLVED : FM_CELL_UNSOLVABLE,
                     .crossings = analysis->crossings,
                     .time = analysis->time,
                     .solutions = fm_analysis_format_count (analysis) };
  if (pass->is_last && g_error_matches (error, FM_ERROR, FM_ERROR_LIMIT))
    return solve_uncounted (query, &pass->share);
  return (FmCell){ .status = FM_CELL_PENDING };
}

static gpointer
work (gpointer data)
{
  Pass *pass = data;
  FmSweep *self = pass->sweep;

  for (guint index; (index = (guint) g_atomic_int_add (&pass->next, 1)) < self->n_cells
                    && !g_cancellable_is_cancelled (pass->share.cancellable);)
    if (fm_sweep_get_cell (self, index)->status == FM_CELL_PENDING)
      {
        const FmCell cell = solve_cell (pass, index);

        if (cell.status == FM_CELL_PENDING)
          continue;
        g_atomic_pointer_set (&self->cells[index], g_memdup2 (&cell, sizeof cell));
        g_atomic_int_inc (pass->n_done);
      }
  g_async_queue_push (pass->ended, g_thread_self ());
  return NULL;
}

static void
run_pass (FmSweep *self, const FmLimits *limits, guint n_workers, int *n_done)
{
  const gsize room = limits->max_memory > 0 ? limits->max_memory : FM_DEFAULT_MAX_MEMORY;
  g_autoptr (GAsyncQueue) ended = g_async_queue_new ();
  Pass pass = { .sweep = self, .is_last = n_workers == 1, .ended = ended };

  pass.n_done = n_done;
  pass.share =
      (FmLimits){ .max_memory = MAX (room / n_workers, 1), .cancellable = limits->cancellable };
  for (guint i = 0; i < n_workers; i++)
    g_thread_new ("sweep", work, &pass);
  while (n_workers > 0)
    {
      GThread *worker = g_async_queue_timeout_pop (ended, PROGRESS_INTERVAL);

      if (worker != NULL)
        {
          g_thread_join (worker);
          n_workers--;
        }
      else if (limits->progress != NULL)
        limits->progress ((guint64) g_atomic_int_get (n_done), self->n_cells,
                          limits->progress_data);
    }
}

gboolean
fm_sweep_run (FmSweep *self, const FmLimits *limits, GError **error)
{
  const FmLimits given = limits != NULL ? *limits : (FmLimits){ 0 };
  int n_done = 0;

  run_pass (self, &given, MIN (g_get_num_processors (), self->n_cells), &n_done);
  if ((guint) n_done < self->n_cells)
    run_pass (self, &given, 1, &n_done);
  return !g_cancellable_set_error_if_cancelled (given.cancellable, error);
}
