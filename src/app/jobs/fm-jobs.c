/* A job belongs to the main thread except while its worker runs it. One that is stopped leaves the
 * list at once, so nobody waits for a worker to notice; it is freed when it returns. */

#include "config.h"

#include <glib/gi18n.h>
#include <sys/resource.h>

#include "fm-jobs.h"

#define TICK_MS 100
#define NICENESS 10
#define NOTICEABLE (150 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  FmJobs *jobs; /* NULL once it has left the list */
  const FmJobKind *kind;
  GObject *owner;
  gpointer input;
  gpointer result;
  GError *error;
  GCancellable *cancellable;
  gint64 began;
  _Atomic guint64 done;
  _Atomic guint64 total;
} Job;

struct _FmJobs
{
  GObject parent_instance;

  GQueue running; /* the newest first */
  guint tick_id;
  gboolean is_closed;
};

G_DEFINE_FINAL_TYPE (FmJobs, fm_jobs, G_TYPE_OBJECT)

static guint changed_signal;
static int n_unreturned; /* of all windows' jobs, whether listed or not */

void
fm_jobs_wait_for_workers (void)
{
  while (n_unreturned > 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
job_free (Job *job)
{
  if (job->result != NULL && job->kind->free_result != NULL)
    job->kind->free_result (job->result);
  if (job->input != NULL && job->kind->free_input != NULL)
    job->kind->free_input (job->input);
  g_clear_error (&job->error);
  g_object_unref (job->cancellable);
  g_free (job);
}

static void
unlist (Job *job)
{
  FmJobs *self = g_steal_pointer (&job->jobs);

  g_queue_remove (&self->running, job);
  if (g_queue_is_empty (&self->running))
    g_clear_handle_id (&self->tick_id, g_source_remove);
}

static void
owner_gone_cb (gpointer data, GObject *owner)
{
  Job *job = data;
  FmJobs *self = job->jobs;

  unlist (job);
  g_cancellable_cancel (job->cancellable);
  g_signal_emit (self, changed_signal, 0);
}

static void
release (Job *job)
{
  g_object_weak_unref (job->owner, owner_gone_cb, job);
  unlist (job);
}

static void
report (Job *job, gpointer result, const GError *error)
{
  g_autoptr (FmJobs) self = g_object_ref (job->jobs);
  g_autoptr (GObject) owner = g_object_ref (job->owner);

  release (job);
  job->kind->done (owner, job->input, result, error);
  g_signal_emit (self, changed_signal, 0);
}

static void
returned_cb (gpointer data)
{
  Job *job = data;

  if (job->jobs != NULL)
    report (job, job->result, job->error);
  job_free (job);
  n_unreturned--;
}

static void
progress_cb (guint64 done, guint64 total, gpointer user_data)
{
  Job *job = user_data;

  job->done = done;
  job->total = total;
}

static void
work_cb (gpointer data, gpointer user_data)
{
  Job *job = data;
  const FmLimits limits = {
    .max_memory = FM_DEFAULT_MAX_MEMORY,
    .cancellable = job->cancellable,
    .progress = progress_cb,
    .progress_data = job,
  };

  /* On Linux niceness is a thread's own, and cannot be taken back, so no thread here is shared. */
  setpriority (PRIO_PROCESS, 0, NICENESS);
  job->result = job->kind->run (job->input, &limits, &job->error);
  /* A timeout, since an idle would wait behind the frames of an animation. */
  g_timeout_add_once (0, returned_cb, job);
}

/* No job waits for another. The threads stay, since each loads the fonts for itself. */
static void
hand_to_worker (Job *job)
{
  static GThreadPool *workers;
  const int n_needed = ++n_unreturned;

  if (workers == NULL)
    workers = g_thread_pool_new (work_cb, NULL, n_needed, TRUE, NULL);
  else if (g_thread_pool_get_max_threads (workers) < n_needed)
    g_thread_pool_set_max_threads (workers, n_needed, NULL);
  g_thread_pool_push (workers, job, NULL);
}

static gboolean
tick_cb (gpointer data)
{
  FmJobs *self = data;
  g_autoptr (GList) jobs = g_list_copy (self->running.head);

  for (const GList *link = jobs; link != NULL; link = link->next)
    {
      const Job *job = link->data;

      if (job->jobs != NULL && job->kind->progress != NULL)
        job->kind->progress (job->owner, job->done, job->total);
    }
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static Job *
find (FmJobs *self, const FmJobKind *kind, gpointer owner)
{
  for (const GList *link = self->running.head; link != NULL; link = link->next)
    {
      Job *job = link->data;

      if ((kind == NULL || job->kind == kind) && (owner == NULL || job->owner == owner))
        return job;
    }
  return NULL;
}

static Job *
find_shown (FmJobs *self)
{
  for (const GList *link = self->running.head; link != NULL; link = link->next)
    {
      Job *job = link->data;

      if (job->kind->label != NULL && g_get_monotonic_time () - job->began >= NOTICEABLE)
        return job;
    }
  return NULL;
}

static void
cancel (Job *job)
{
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (job->cancellable);
  g_cancellable_set_error_if_cancelled (job->cancellable, &error);
  report (job, NULL, error);
}

void
fm_jobs_start (FmJobs *self, const FmJobKind *kind, gpointer owner, gpointer input)
{
  Job *job = g_new0 (Job, 1);

  job->kind = kind;
  job->owner = owner;
  job->input = input;
  job->cancellable = g_cancellable_new ();
  job->began = g_get_monotonic_time ();
  if (self->is_closed)
    {
      job_free (job);
      return;
    }

  if (!kind->is_kept)
    fm_jobs_drop (self, kind, owner);
  job->jobs = self;
  g_object_weak_ref (owner, owner_gone_cb, job);
  g_queue_push_head (&self->running, job);
  if (self->tick_id == 0)
    self->tick_id = g_timeout_add (TICK_MS, tick_cb, self);
  hand_to_worker (job);
  g_signal_emit (self, changed_signal, 0);
}

void
fm_jobs_cancel (FmJobs *self, const FmJobKind *kind, gpointer owner)
{
  for (Job *job; (job = find (self, kind, owner)) != NULL;)
    cancel (job);
}

void
fm_jobs_drop (FmJobs *self, const FmJobKind *kind, gpointer owner)
{
  for (Job *job; (job = find (self, kind, owner)) != NULL;)
    {
      release (job);
      g_cancellable_cancel (job->cancellable);
      if (!self->is_closed)
        g_signal_emit (self, changed_signal, 0);
    }
}

gboolean
fm_jobs_is_running (FmJobs *self, const FmJobKind *kind, gpointer owner)
{
  return find (self, kind, owner) != NULL;
}

gboolean
fm_jobs_get_status (FmJobs *self, FmJobStatus *status)
{
  const Job *job = find_shown (self);

  if (job != NULL)
    *status = (FmJobStatus){ _ (job->kind->label), job->done, job->total };
  return job != NULL;
}

void
fm_jobs_cancel_shown (FmJobs *self)
{
  Job *job = find_shown (self);

  if (job != NULL)
    cancel (job);
}

void
fm_jobs_close (FmJobs *self)
{
  self->is_closed = TRUE;
  fm_jobs_drop (self, NULL, NULL);
}

static void
fm_jobs_dispose (GObject *object)
{
  fm_jobs_close (FM_JOBS (object));
  G_OBJECT_CLASS (fm_jobs_parent_class)->dispose (object);
}

static void
fm_jobs_class_init (FmJobsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = fm_jobs_dispose;
  changed_signal = g_signal_new ("changed", FM_TYPE_JOBS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
fm_jobs_init (FmJobs *self)
{
}

FmJobs *
fm_jobs_new (void)
{
  return g_object_new (FM_TYPE_JOBS, NULL);
}
