/* Each core takes the next cell, with its share of the memory. A cell that outgrows its share
 * waits, and is tried again alone with all of it, so the results do not depend on the number of
 * cores. Counting a cell's solutions takes none of the short cuts of solving it, so that is given
 * up after a bounded amount of work. */

#include "fm-sweep.h"

#include "fm-ref-counted.h"

#define PROGRESS_INTERVAL (G_TIME_SPAN_SECOND / 10)
#define MAX_COUNTING_WORK (5 * FM_WORK_PER_SECOND)
/* A cell and its two texts on the heap, but for the letters. */
#define CELL_SIZE 176

typedef struct
{
  FmSweep *sweep;
  FmLimits limits;
  int n_done;
  gssize cells_size;

  /* Of one pass over the cells that are still pending. */
  guint n_workers;
  int next;
  GAsyncQueue *ended; /* gets an item from each worker */
} Run;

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
      if (axis->last < axis->first || (axis > axes && g_str_equal (axis->paths[0], axes->paths[0])))
        return FM_REFUSE (error,
                          axis->last < axis->first ? "The range of “%s” ends before it begins."
                                                   : "“%s” is varied twice.",
                          axis->name);
      n_cells *= fm_axis_get_length (axis);
    }
  return n_cells <= FM_MAX_CELLS
         || FM_REFUSE (error, "That is %.0f cells, and a sweep has at most %d.", n_cells,
                       FM_MAX_CELLS);
}

FmSweep *
fm_sweep_new (FmVariants *variants, const FmAxis *axes, guint n_axes, GError **error)
{
  g_return_val_if_fail (n_axes >= 1 && n_axes <= FM_MAX_AXES, NULL);

  if (!check_axes (axes, n_axes, error))
    return NULL;

  FmSweep *self = g_atomic_rc_box_new0 (FmSweep);
  self->variants = fm_variants_ref (variants);
  self->n_axes = n_axes;
  self->n_cells = 1;
  for (guint i = 0; i < n_axes; i++)
    {
      self->axes[i] = axes[i];
      self->axes[i].name = g_strdup (axes[i].name);
      self->axes[i].paths = g_strdupv (axes[i].paths);
      self->n_cells *= fm_axis_get_length (&axes[i]);
    }
  self->cells = g_new0 (FmCell *, self->n_cells);
  return self;
}

static void
free_cell (FmCell *cell)
{
  fm_optimum_clear (&cell->optimum);
  g_free (cell->message);
  g_free (cell);
}

static void
clear (FmSweep *self)
{
  for (guint i = 0; i < self->n_cells; i++)
    g_clear_pointer (&self->cells[i], free_cell);
  for (guint i = 0; i < self->n_axes; i++)
    {
      g_free (self->axes[i].name);
      g_strfreev (self->axes[i].paths);
    }
  g_free (self->cells);
  fm_variants_unref (self->variants);
}

FM_DEFINE_REF_COUNTED (FmSweep, fm_sweep, clear)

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
  return self->variants->query->puzzle->objective == FM_OBJECTIVE_TIME;
}

gboolean
fm_sweep_is_scored (const FmSweep *self)
{
  return self->variants->query->puzzle->most != NULL;
}

FmDecimal
fm_sweep_get_figure (const FmSweep *self, const FmCell *cell)
{
  if (fm_sweep_is_scored (self))
    return cell->optimum.score;
  return fm_sweep_is_timed (self) ? cell->optimum.time : (FmDecimal){ cell->optimum.crossings, 0 };
}

/* A cell's time has the decimals of its own puzzle. */
char *
fm_sweep_say_optimum (const FmSweep *self, guint cell)
{
  g_autoptr (FmEdit) edit = fm_sweep_edit (self, cell, self->variants->outline);
  g_autoptr (FmQuery) query = fm_variants_make_query (self->variants, edit, NULL);

  return fm_optimum_say (&fm_sweep_get_cell (self, cell)->optimum, query->puzzle);
}

FmEdit *
fm_sweep_edit (const FmSweep *self, guint cell, FmOutline *outline)
{
  FmEdit *edit = fm_edit_new (outline);

  for (guint axis = 0; axis < self->n_axes; axis++)
    for (char **path = self->axes[axis].paths; *path != NULL; path++)
      fm_edit_set_number (edit, *path, fm_sweep_get_value (self, cell, axis));
  return edit;
}

static FmCell
solve_uncounted (FmQuery *query, const FmLimits *limits, gboolean is_last_try)
{
  g_autoptr (FmResult) result = fm_solve (query, limits);

  if (result->outcome == FM_OUTCOME_CANCELLED
      || (result->outcome == FM_OUTCOME_LIMIT && !is_last_try))
    return (FmCell){ .status = FM_CELL_PENDING };
  if (result->outcome == FM_OUTCOME_LIMIT)
    return (FmCell){ .status = FM_CELL_LIMIT, .message = g_strdup (result->error->message) };
  if (result->outcome == FM_OUTCOME_UNSOLVABLE)
    return (FmCell){ .status = FM_CELL_UNSOLVABLE, .optimum.solutions = g_strdup ("0") };
  return (FmCell){ .status = FM_CELL_SOLVED, .optimum = fm_optimum_from_result (result) };
}

static FmLimits
get_share (Run *run)
{
  const gsize room = run->limits.max_memory > 0 ? run->limits.max_memory : FM_DEFAULT_MAX_MEMORY;
  FmLimits share =
      fm_limits_for_step (&run->limits, (gsize) g_atomic_pointer_get (&run->cells_size));

  share.max_memory = MAX (room / run->n_workers, 1);
  share.held = share.held / run->n_workers + fm_variants_get_size (run->sweep->variants);
  return share;
}

static FmCell
solve_cell (Run *run, guint cell)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FmEdit) edit = fm_sweep_edit (run->sweep, cell, run->sweep->variants->outline);
  g_autoptr (FmQuery) query = fm_variants_make_query (run->sweep->variants, edit, &error);
  const FmLimits share = get_share (run);
  FmLimits counting = share;

  if (query == NULL)
    return (FmCell){ .status = FM_CELL_ERROR, .message = g_strdup (error->message) };

  counting.max_work = share.max_work > 0 ? share.max_work : MAX_COUNTING_WORK;
  g_autoptr (FmAnalysis) analysis = fm_analyse (query, FM_ANALYSE_SOLUTIONS, &counting, &error);
  if (analysis != NULL)
    return (FmCell){ .status = analysis->is_solvable ? FM_CELL_SOLVED : FM_CELL_UNSOLVABLE,
                     .optimum = fm_optimum_from_analysis (analysis) };
  if (run->n_workers == 1 || g_error_matches (error, FM_ERROR, FM_ERROR_WORK))
    return solve_uncounted (query, &share, run->n_workers == 1);
  return (FmCell){ .status = FM_CELL_PENDING };
}

static void
store_cell (Run *run, guint index, FmCell cell)
{
  const char *text = cell.optimum.solutions != NULL ? cell.optimum.solutions : cell.message;

  if (cell.status == FM_CELL_PENDING)
    return;
  g_atomic_pointer_set (&run->sweep->cells[index], g_memdup2 (&cell, sizeof cell));
  g_atomic_pointer_add (&run->cells_size, CELL_SIZE + (text != NULL ? strlen (text) : 0));
  g_atomic_int_inc (&run->n_done);
}

static gpointer
work (gpointer data)
{
  Run *run = data;

  for (guint index; (index = (guint) g_atomic_int_add (&run->next, 1)) < run->sweep->n_cells
                    && !g_cancellable_is_cancelled (run->limits.cancellable);)
    if (fm_sweep_get_cell (run->sweep, index)->status == FM_CELL_PENDING)
      store_cell (run, index, solve_cell (run, index));
  g_async_queue_push (run->ended, g_thread_self ());
  return NULL;
}

static void
run_pass (Run *run, guint n_workers)
{
  run->n_workers = n_workers;
  run->next = 0;
  for (guint i = 0; i < n_workers; i++)
    g_thread_new ("sweep", work, run);
  while (n_workers > 0)
    {
      GThread *worker = g_async_queue_timeout_pop (run->ended, PROGRESS_INTERVAL);

      if (worker != NULL)
        {
          g_thread_join (worker);
          n_workers--;
        }
      else if (run->limits.progress != NULL)
        run->limits.progress ((guint64) g_atomic_int_get (&run->n_done), run->sweep->n_cells,
                              run->limits.progress_data);
    }
}

gboolean
fm_sweep_run (FmSweep *self, const FmLimits *limits, GError **error)
{
  g_autoptr (GAsyncQueue) ended = g_async_queue_new ();
  Run run = { .sweep = self, .limits = limits != NULL ? *limits : (FmLimits){ 0 }, .ended = ended };

  run_pass (&run, MIN (g_get_num_processors (), self->n_cells));
  if ((guint) run.n_done < self->n_cells)
    run_pass (&run, 1);
  return !g_cancellable_set_error_if_cancelled (run.limits.cancellable, error);
}
