/* The scene's frame rate in a window of 1280 by 800, while a solution runs: with every pane on
 * show, and with the scene presented alone. The main thread's processor time for a frame goes with
 * it, since a busy machine disturbs that less. */

#include "fm-app-test.h"
#include "fm-scene-view.h"

#define TARGET_RATE 60
#define TOLERANCE 0.95
#define SECONDS 3

#define CROWD(n)                                                                      \
  "boat: {seats: 4}\nactors: [{name: lion, count: " n ", rows: true, weight: 190},\n" \
  "  {name: wildebeest, count: " n ", rows: true, weight: 250}]"

static double
get_processor_ms (void)
{
  struct timespec used;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &used);
  return (double) used.tv_sec * 1e3 + (double) used.tv_nsec / 1e6;
}

static gboolean
stop_cb (gpointer user_data)
{
  g_main_loop_quit (user_data);
  return G_SOURCE_REMOVE;
}

static void
measure (FmAppTest *test, const char *what)
{
  GtkWidget *view = fm_app_test_find_type (test->window, FM_TYPE_SCENE_VIEW);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (view);
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  const gint64 first = gdk_frame_clock_get_frame_counter (clock);
  const double used = get_processor_ms ();

  fm_workspace_set_running (test->workspace, TRUE);
  g_timeout_add (1000 * SECONDS, stop_cb, loop);
  g_main_loop_run (loop);
  fm_workspace_set_running (test->workspace, FALSE);

  const double n_frames = (double) (gdk_frame_clock_get_frame_counter (clock) - first);
  g_test_message (
      "%-24s %4d × %3d  %5.1f frames a second (%4.1f ms each on the processor), target %d", what,
      gtk_widget_get_width (view), gtk_widget_get_height (view), n_frames / SECONDS,
      (get_processor_ms () - used) / n_frames, TARGET_RATE);
  if (n_frames / SECONDS < TOLERANCE * TARGET_RATE)
    g_test_fail ();
}

static void
bench_panes (FmAppTest *test)
{
  static const char *const examples[] = { "lions-and-wildebeest", "couples-and-island",
                                          "bridge-and-torch" };

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      fm_app_test_load_example (test, examples[i]);
      measure (test, examples[i]);
    }
  fm_app_test_load_text (test, CROWD ("40"));
  measure (test, "80 with badges");
  fm_app_test_load_text (test, CROWD ("500"));
  measure (test, "two crowds of 500");
}

static void
bench_presented (FmAppTest *test)
{
  fm_app_test_activate (test->window, "win.present::scene");
  bench_panes (test);
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  g_test_set_nonfatal_assertions ();
  fm_app_test_add ("/scene/panes", bench_panes);
  fm_app_test_add ("/scene/presented", bench_presented);
  return g_test_run ();
}
