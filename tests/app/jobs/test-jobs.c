/* Long work in the window: replacing, keeping, Cancel and closing. */

#include <sys/resource.h>

#include "fm-app-test.h"

/* A job that runs until it is stopped, and what became of it. */
typedef struct
{
  _Atomic gboolean has_stopped;
  gboolean is_freed;
  _Atomic int niceness;
  gboolean is_cancelled;
} Record;

static gpointer
endless_run (gpointer input, const FmLimits *limits, GError **error)
{
  Record *record = input;

  record->niceness = getpriority (PRIO_PROCESS, 0);
  limits->progress (1, 4, limits->progress_data);
  while (!g_cancellable_set_error_if_cancelled (limits->cancellable, error))
    g_usleep (1000);
  record->has_stopped = TRUE;
  return NULL;
}

static void
endless_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  ((Record *) input)->is_cancelled = TRUE;
}

static void
endless_free (gpointer input)
{
  Record *record = input;

  g_assert_true (record->has_stopped);
  record->is_freed = TRUE;
}

static const FmJobKind replaceable = { .run = endless_run,
                                       .done = endless_done,
                                       .free_input = endless_free };
static const FmJobKind kept = { .label = "Filming",
                                .is_kept = TRUE,
                                .run = endless_run,
                                .done = endless_done,
                                .free_input = endless_free };

static void
test_replace (FmAppTest *test)
{
  FmJobs *jobs = fm_workspace_get_jobs (test->workspace);
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);
  Record first = { 0 };
  Record second = { 0 };

  fm_jobs_start (jobs, &replaceable, owner, &first);
  fm_jobs_start (jobs, &replaceable, owner, &second);
  fm_wait_until (first.is_freed);
  g_assert_false (first.is_cancelled);
  g_assert_false (second.has_stopped);
  g_assert_cmpint (first.niceness, >=, 10);

  g_clear_object (&owner);
  fm_wait_until (second.is_freed);
  g_assert_false (second.is_cancelled);
}

static void
test_keep_and_close (FmAppTest *test)
{
  FmJobs *jobs = fm_workspace_get_jobs (test->workspace);
  GtkWidget *bar = fm_app_test_find (test->window, "verdict_slot");
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);
  Record first = { 0 };
  Record second = { 0 };

  fm_jobs_start (jobs, &kept, owner, &first);
  fm_jobs_start (jobs, &kept, owner, &second);
  fm_wait_until (gtk_progress_bar_get_fraction (fm_app_test_find (bar, "Progress")) == 0.25);
  g_assert_true (fm_app_test_shows (bar, "Filming"));

  g_signal_emit_by_name (fm_app_test_find (bar, "Cancel"), "clicked");
  g_assert_true (first.is_cancelled != second.is_cancelled);
  g_assert_true (fm_jobs_is_running (jobs, &kept, owner));

  gtk_window_close (GTK_WINDOW (test->window));
  fm_wait_until (first.is_freed && second.is_freed);
}

/* Sixty walkers, each with a pace of their own, have more states than any memory holds. */
static char *
make_endless_puzzle (void)
{
  GString *text = g_string_new ("boat: {seats: 3}\nrules: [{never: sum(time) = 77}]\nactors:\n");

  for (int i = 1; i <= 60; i++)
    g_string_append_printf (text, "  - {name: walker%d, time: %d, rows: true}\n", i, i);
  return g_string_free (text, FALSE);
}

static void
test_cancel_search (FmAppTest *test)
{
  GtkWidget *bar = fm_app_test_find (test->window, "verdict_slot");
  g_autofree char *text = make_endless_puzzle ();

  fm_app_test_retype (test, text);
  fm_app_test_find (bar, "Cancel");
  g_assert_cmpstr (fm_app_test_get_verdict (test), ==, "Solving…");
  fm_app_test_activate (test->window, "win.cancel");
  g_assert_cmpstr (fm_app_test_get_verdict (test), ==, "Stopped before an answer was found");

  g_signal_emit_by_name (fm_app_test_find (bar, "Solve Again"), "clicked");
  g_assert_true (fm_workspace_get_stale (test->workspace));
  fm_app_test_activate (test->window, "win.undo");
  fm_app_test_settle (test);
  g_assert_true (g_str_has_prefix (fm_app_test_get_verdict (test), "11 crossings"));
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/jobs/replace", test_replace);
  fm_app_test_add ("/jobs/keep-and-close", test_keep_and_close);
  fm_app_test_add ("/jobs/cancel-search", test_cancel_search);
  return g_test_run ();
}
