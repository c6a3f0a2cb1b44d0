/* How quick the window is: to its first solved frame, from an edit to the frame that shows all of
 * its results, and the longest pause with input at the file's limits. A pause is the time between
 * two turns of the main loop. Processor time is given too, which a busy machine disturbs less. */

#include <malloc.h>

#include "fm-app-test.h"
#include "fm-examples.h"
#include "fm-form-test.h"

#define FIRST_FRAME_TARGET_MS 500
#define EDIT_TARGET_MS 100
#define PAUSE_TARGET_MS 1000
#define GROWTH_TARGET_KIB 1024 /* the undo history keeps each edit */
#define N_RUNS 5

#define COMMENT "# A comment of an ordinary length, fifty letters.\n"
#define LIONS(n)                                                          \
  "boat: {seats: 4}\nactors:\n- {name: lion, count: " n ", rows: true}\n" \
  "- {name: gnu, count: " n ", rows: true}\nrules:\n- {keep: lion, from-outnumbering: gnu}\n"

/* In milliseconds. */
typedef struct
{
  double wall;
  double processor;
} Times;

static const char *program;
static Times last_poll;
static Times longest_pause;

static Times
get_times (clockid_t processor_clock)
{
  struct timespec used;

  clock_gettime (processor_clock, &used);
  return (Times){ (double) g_get_monotonic_time () / 1e3,
                  (double) used.tv_sec * 1e3 + (double) used.tv_nsec / 1e6 };
}

static Times
subtract (Times end, Times start)
{
  return (Times){ end.wall - start.wall, end.processor - start.processor };
}

static Times
get_longest_pause (void)
{
  const Times last = subtract (get_times (CLOCK_THREAD_CPUTIME_ID), last_poll);

  return (Times){ MAX (longest_pause.wall, last.wall),
                  MAX (longest_pause.processor, last.processor) };
}

static int
timing_poll (GPollFD *fds, guint n_fds, int timeout)
{
  int n_ready;

  longest_pause = get_longest_pause ();
  n_ready = g_poll (fds, n_fds, timeout);
  last_poll = get_times (CLOCK_THREAD_CPUTIME_ID);
  return n_ready;
}

static void
watch_pauses (void)
{
  longest_pause = (Times){ 0 };
  last_poll = get_times (CLOCK_THREAD_CPUTIME_ID);
  g_main_context_set_poll_func (NULL, timing_poll);
}

static int
compare_times (const void *a, const void *b)
{
  const double difference = ((const Times *) a)->wall - ((const Times *) b)->wall;

  return (difference > 0) - (difference < 0);
}

static Times
median (Times *runs)
{
  qsort (runs, N_RUNS, sizeof *runs, compare_times);
  return runs[N_RUNS / 2];
}

static void
report (const char *what, Times times, int target)
{
  g_test_message ("%-48s %7.1f ms (%6.1f on the processor), target %d", what, times.wall,
                  times.processor, target);
  if (times.wall > target)
    g_test_fail ();
}

/* The harness has drawn the solved window by now. */
static void
print_time (FmAppTest *test)
{
  const Times times = get_times (CLOCK_PROCESS_CPUTIME_ID);

  g_print ("\nFrame %f %f\n", times.wall, times.processor);
}

static Times
time_start (void)
{
  const Times start = get_times (CLOCK_PROCESS_CPUTIME_ID);
  g_autoptr (GSubprocess) child =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "--child", NULL);
  g_autofree char *output = NULL;
  char *rest;
  double wall;

  g_subprocess_communicate_utf8 (child, NULL, NULL, &output, NULL, NULL);
  rest = strstr (output, "Frame ");
  g_assert_nonnull (rest);
  wall = g_ascii_strtod (rest + strlen ("Frame "), &rest);
  return (Times){ wall - start.wall, g_ascii_strtod (rest, NULL) };
}

static void
bench_first_frame (void)
{
  Times runs[N_RUNS];

  for (int i = 0; i < N_RUNS; i++)
    runs[i] = time_start ();
  report ("From starting to the solved window", median (runs), FIRST_FRAME_TARGET_MS);
}

static Times
time_edit (FmAppTest *test, gint64 seats)
{
  const Times start = get_times (CLOCK_PROCESS_CPUTIME_ID);

  fm_app_test_set_number (test, "boat/seats", seats);
  fm_app_test_settle (test);
  return subtract (get_times (CLOCK_PROCESS_CPUTIME_ID), start);
}

static char *
repeat (const char *start, const char *piece, guint n_times)
{
  GString *text = g_string_new (start);

  for (guint i = 0; i < n_times; i++)
    g_string_append (text, piece);
  return g_string_free (text, FALSE);
}

static char *
number (const char *start, const char *before, guint n_times, const char *after)
{
  GString *text = g_string_new (start);

  for (guint i = 1; i <= n_times; i++)
    g_string_append_printf (text, "%s%u%s", before, i, after);
  return g_string_free (text, FALSE);
}

/* The edit that is timed takes away a seat that was added, and so gives the puzzle's own size. */
static void
time_edits (FmAppTest *test, const char *what, const char *text)
{
  Times runs[N_RUNS];
  gint64 seats;

  fm_app_test_load_text (test, text);
  seats = MIN (fm_document_get_puzzle (test->document)->boats[0].seats, 99);
  for (int run = 0; run < N_RUNS; run++)
    {
      time_edit (test, seats + 1);
      runs[run] = time_edit (test, seats);
    }
  report (what, median (runs), EDIT_TARGET_MS);
}

static void
bench_examples (FmAppTest *test)
{
  g_auto (GStrv) names = fm_examples_list ();

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (GBytes) text = fm_examples_lookup (names[i]);

      time_edits (test, names[i], g_bytes_get_data (text, NULL));
    }
}

/* The statues are too heavy to cross, so that it is the puzzle that grows and not its search. */
static void
bench_tenfold (FmAppTest *test)
{
  g_autofree char *actors = number (
      "boat: {seats: 2, max-weight: 1}\nactors:\n- {name: man, rows: true}\n- fox\n- goat\n- hay\n",
      "- {name: statue", 76, ", weight: 2, goal: any}\n");
  g_autofree char *start =
      g_strconcat (actors, "rules:\n- {keep: goat, away-from: [fox, hay], unless: man}\n", NULL);
  g_autofree char *rules = number (start, "- {keep: statue", 39, ", with: statue76}\n");
  g_autofree char *text = repeat (rules, COMMENT, 100);

  time_edits (test, "30 lions and 30 gnus", LIONS ("30"));
  time_edits (test, "30 jealous couples",
              "boat: {seats: 4}\nactors:\n- party: couple\n  count: 30\n"
              "  members: [{name: husband, rows: true}, {name: wife, rows: true}]\n"
              "rules:\n- {keep: wife, away-from: husband, unless: own husband}\n");
  time_edits (test, "80 actors and 40 rules in 10 KiB", text);
}

/* Until the work is done, or has had three seconds. */
static void
let_work (FmAppTest *test)
{
  const gint64 start = g_get_monotonic_time ();
  FmJobs *jobs = fm_workspace_get_jobs (test->workspace);

  fm_wait_until (
      g_get_monotonic_time () - start
      > (fm_jobs_is_running (jobs, NULL, NULL) ? 3 * G_USEC_PER_SEC : G_USEC_PER_SEC / 2));
}

/* Opens @text from a file, edits it, and goes back to a small puzzle. */
static void
time_page (FmAppTest *test, const char *what, const char *page, const char *text)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "huge.river", NULL);
  g_autofree char *editing = g_strdup_printf ("Editing %s, %s page", what, page);
  Times opened;

  g_file_set_contents (g_file_peek_path (file), text, -1, NULL);
  g_action_group_activate_action (G_ACTION_GROUP (test->window), "page",
                                  g_variant_new_string (page));
  fm_app_test_settle (test);
  watch_pauses ();

  fm_window_open_file (test->window, file);
  fm_wait_until (fm_document_get_file (test->document) != NULL);
  g_assert_nonnull (fm_document_get_puzzle (test->document));
  let_work (test);
  opened = get_longest_pause ();

  watch_pauses ();
  if (g_str_equal (page, "form"))
    fm_form_test_step (test, "boat/seats", 1);
  else
    gtk_text_buffer_insert_at_cursor (fm_document_get_buffer (test->document), "\n", -1);
  let_work (test);
  report (editing, get_longest_pause (), PAUSE_TARGET_MS);

  watch_pauses ();
  fm_app_test_load_example (test, "fox-goat-cabbage");
  report ("  opening it", opened, PAUSE_TARGET_MS);
  report ("  leaving it", get_longest_pause (), PAUSE_TARGET_MS);
}

static void
time_pauses (FmAppTest *test, const char *what, const char *text)
{
  time_page (test, what, "form", text);
  time_page (test, what, "text", text);
}

static char *
make_crowd (void)
{
  GString *text = g_string_new ("boat: {seats: 3}\nactors:\n");

  for (int i = 1; i <= FM_MAX_ACTORS; i++)
    g_string_append_printf (text, "- {name: walker%d, time: %d, rows: true}\n", i, i);
  return g_string_free (text, FALSE);
}

static void
bench_limits (FmAppTest *test)
{
  g_autofree char *lines = repeat (LIONS ("3"), COMMENT, 20900);
  g_autofree char *line = repeat (LIONS ("3") "story:", " word", 209000);
  g_autofree char *wide_line = repeat ("\n#", " word", 995);
  g_autofree char *wide_lines = repeat (LIONS ("3"), wide_line, 200);
  g_autofree char *rules = repeat (LIONS ("3"), "- never: lion + gnu > 100\n", 999);
  g_autofree char *longest_rule = repeat ("\n- never: 0", " and lion > gnu", 266);
  g_autofree char *longest_rules = repeat (LIONS ("3"), longest_rule, 250);
  g_autofree char *full_rule = repeat ("\n- never: 0", " and lion > gnu", 19);
  g_autofree char *full_rules = repeat (LIONS ("3"), full_rule, 999);
  g_autofree char *parameters = number (LIONS ("3") "parameters:\n", "  p", 70000, ": 1\n");
  g_autofree char *tags = number ("boat: {seats: 2}\nactors:\n- name: imp\n  rows: true\n  tags:\n",
                                  "  - t", 70000, "\n");
  g_autofree char *crowd = make_crowd ();

  time_pauses (test, "1 MiB in 20,900 lines", lines);
  time_pauses (test, "1 MiB in 200 lines", wide_lines);
  time_pauses (test, "1 MiB in one line", line);
  time_pauses (test, "1,000 rules", rules);
  time_pauses (test, "1,000 rules of 300 letters", full_rules);
  time_pauses (test, "250 rules of 4,000 letters", longest_rules);
  time_pauses (test, "70,000 parameters", parameters);
  time_pauses (test, "70,000 tags", tags);
  time_pauses (test, "128 actors", crowd);
  time_pauses (test, "200,000 crossings", LIONS ("100000"));
}

static void
rename_first (FmAppTest *test)
{
  fm_form_test_type (test, "actors/0/name", "renamed");
}

static void
step_first (FmAppTest *test)
{
  fm_form_test_step (test, "actors/0/count", 3);
}

static void
open_first (FmAppTest *test)
{
  fm_form_test_open (test, "actors/0");
}

static void
open_choices (FmAppTest *test)
{
  fm_form_test_click (fm_form_test_find (test, "rules/0/with", GTK_TYPE_WIDGET),
                      "From or with whom");
}

static void
pick_in_first (FmAppTest *test)
{
  fm_form_test_pick (test, "rules/0/with", "walker2");
}

static void
add_place (FmAppTest *test)
{
  fm_form_test_add (test, "places", "Add Place", NULL);
}

static void
remove_first (FmAppTest *test)
{
  fm_form_test_remove (test, "actors/0");
  fm_app_test_answer ("Remove “renamed”?", "Remove");
}

static void
undo (FmAppTest *test)
{
  fm_app_test_activate (test->window, "win.undo");
}

static void
time_form (FmAppTest *test, const char *text)
{
  static const struct
  {
    const char *what;
    FmAppTestFunc make;
  } steps[] = {
    { "Renaming an actor in 1,000 rules", rename_first },
    { "Stepping its count", step_first },
    { "Listing 128 actors", open_choices },
    { "Choosing one", pick_in_first },
    { "Adding a place", add_place },
    { "Opening a row", open_first },
    { "Removing it with its rules", remove_first },
    { "Undoing that", undo },
  };

  fm_document_replace (test->document, text, NULL);
  let_work (test);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      watch_pauses ();
      steps[i].make (test);
      let_work (test);
      report (steps[i].what, get_longest_pause (), PAUSE_TARGET_MS);
    }
}

static void
bench_form (FmAppTest *test)
{
  g_autofree char *crowd = make_crowd ();
  g_autofree char *start = g_strconcat (crowd, "rules:\n", NULL);
  g_autofree char *text = repeat (start, "- {keep: walker1, with: walker3}\n", 1000);
  g_autofree char *padded = repeat (text, COMMENT, 20000);

  time_form (test, padded);
}

/* What malloc has handed out, which unlike the resident size does not keep its highest value. */
static double
measure_heap (FmAppTest *test, int n_edits)
{
  struct mallinfo2 heap;

  for (int i = 0; i < n_edits; i++)
    time_edit (test, 3 - i % 2);
  fm_jobs_wait_for_workers ();
  heap = mallinfo2 ();
  return (double) (heap.uordblks + heap.hblkhd) / 1024;
}

static void
bench_memory (FmAppTest *test)
{
  const double before = measure_heap (test, 100);
  const double halfway = measure_heap (test, 500);
  const double after = measure_heap (test, 500);

  g_test_message ("The heap over 1,000 edits: %.0f, %.0f, %.0f KiB, target %d more", before,
                  halfway, after, GROWTH_TARGET_KIB);
  if (after - before > GROWTH_TARGET_KIB)
    g_test_fail ();
}

int
main (int argc, char **argv)
{
  program = argv[0];
  fm_app_test_init (&argc, &argv);
  if (g_strcmp0 (argv[1], "--child") == 0)
    {
      fm_app_test_add ("/window/child", print_time);
      return g_test_run ();
    }
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/window/first-frame", bench_first_frame);
  fm_app_test_add ("/window/examples", bench_examples);
  fm_app_test_add ("/window/tenfold", bench_tenfold);
  fm_app_test_add ("/window/limits", bench_limits);
  fm_app_test_add ("/window/form", bench_form);
  fm_app_test_add ("/window/memory", bench_memory);
  return g_test_run ();
}
