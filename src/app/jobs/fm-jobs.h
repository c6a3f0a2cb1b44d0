/* Runs a window's long work off the main thread. The verdict bar shows each job that has a label,
 * with its progress and Cancel. Closing the window ends them all. */

#pragma once

#include "fm-limits.h"

G_BEGIN_DECLS

#define FM_TYPE_JOBS (fm_jobs_get_type ())
G_DECLARE_FINAL_TYPE (FmJobs, fm_jobs, FM, JOBS, GObject)

/* What never varies about a job. Declare each one static const: its address is its identity. */
typedef struct
{
  /* Marked with N_(), such as "Solving"; NULL for work that is not worth showing. */
  const char *label;
  /* A new job replaces its owner's running one of the same kind, unless that kind is kept. */
  gboolean is_kept;

  /* Returns the result, or NULL and the @error. Its thread gives way to the window's, so it must
   * use no thread pool, not even GIO's: GLib cannot start a pool's threads from one of lower
   * priority. */
  gpointer (*run) (gpointer input, const FmLimits *limits, GError **error);
  /* On the main thread, borrowing the @result. After Cancel there is none, and the @error is
   * G_IO_ERROR_CANCELLED. A job that was replaced or dropped is never heard of again. */
  void (*done) (gpointer owner, gpointer input, gpointer result, const GError *error);
  /* Optional, on the main thread, ten times a second. A @total of 0 is unknown. */
  void (*progress) (gpointer owner, guint64 done, guint64 total);

  /* Both are optional. They are called on the main thread, once the worker has returned. */
  GDestroyNotify free_input;
  GDestroyNotify free_result;
} FmJobKind;

/* What to show of a job. */
typedef struct
{
  const char *label; /* translated */
  guint64 done;
  guint64 total;
} FmJobStatus;

/* Emits "changed" when jobs start, advance and end. */
FmJobs *fm_jobs_new (void);

/* Takes @input. @owner is a GObject, held weakly: disposing it drops its jobs. */
void fm_jobs_start (FmJobs *self, const FmJobKind *kind, gpointer owner, gpointer input);
/* Both stop @owner's jobs of @kind, or of every kind if that is NULL. A cancelled job reports to
 * its done function, and a dropped one does not. */
void fm_jobs_cancel (FmJobs *self, const FmJobKind *kind, gpointer owner);
void fm_jobs_drop (FmJobs *self, const FmJobKind *kind, gpointer owner);
/* A NULL @kind or @owner is any. */
gboolean fm_jobs_is_running (FmJobs *self, const FmJobKind *kind, gpointer owner);

/* The newest job with a label that has run long enough to be noticed; FALSE if there is none. */
gboolean fm_jobs_get_status (FmJobs *self, FmJobStatus *status);
/* Cancels that job. */
void fm_jobs_cancel_shown (FmJobs *self);
/* Drops every job, and any that is started later. */
void fm_jobs_close (FmJobs *self);

/* Blocks until the workers of all windows have ended and tidied up. For the end of the program. */
void fm_jobs_wait_for_workers (void);

G_END_DECLS
