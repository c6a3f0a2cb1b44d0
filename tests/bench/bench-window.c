/* How quick the window is: to its first solved frame, from an edit to the frame that shows all of
 * its results, and the longest that huge input keeps the main loop from turning. */

#include <malloc.h>

#include "fm-app-test.h"
#include "fm-examples.h"
#include "fm-form-test.h"
#include "fm-stall.h"

#define FIRST_FRAME_TARGET_MS 500
#define EDIT_TARGET_MS 100
#define STALL_TARGET_MS 50
#define GROWTH_TARGET_KIB 1024 /* the undo history keeps each edit */
#define N_RUNS 5

static const char *program;

static int
compare_times (const void *a, const void *b)
{
  const double difference = ((const FmTimes *) a)->wall - ((const FmTimes *) b)->wall;

  return (difference > 0) - (difference < 0);
}

static FmTimes
median (FmTimes *runs)
{
  qsort (runs, N_RUNS, sizeof *runs, compare_times);
  return runs[N_RUNS / 2];
}

static void
report (const char *what, FmTimes times, int target)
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
  const FmTimes times = fm_times_now ();

  g_print ("\nFrame %f %f\n", times.wall, times.processor);
}

static FmTimes
time_start (void)
{
  const FmTimes start = fm_times_now ();
  g_autoptr (GSubprocess) child =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "--child", NULL);
  g_autofree char *output = NULL;
  char *rest;
  double wall;

  g_subprocess_communicate_utf8 (child, NULL, NULL, &output, NULL, NULL);
  rest = strstr (output, "Frame ");
  g_assert_nonnull (rest);
  wall = g_ascii_strtod (rest + strlen ("Frame "), &rest);
  return (FmTimes){ wall - start.wall, g_ascii_strtod (rest, NULL) };
}

static void
bench_first_frame (void)
{
  FmTimes runs[N_RUNS];

  for (int i = 0; i < N_RUNS; i++)
    runs[i] = time_start ();
  report ("From starting to the solved window", median (runs), FIRST_FRAME_TARGET_MS);
}

static FmTimes
time_edit (FmAppTest *test, gint64 seats)
{
  const FmTimes start = fm_times_now ();

  fm_app_test_set_number (test, "boat/seats", seats);
  fm_app_test_settle (test);
  return fm_times_since (start);
}

/* The edit that is timed takes away a seat that was added, and so gives the example's own size. */
static void
bench_edits (FmAppTest *test)
{
  g_auto (GStrv) names = fm_examples_list ();

  for (guint i = 0; names[i] != NULL; i++)
    {
      FmTimes runs[N_RUNS];
      gint64 seats;

      fm_app_test_load_example (test, names[i]);
      seats = MIN (fm_document_get_puzzle (test->document)->boat.seats, 99);
      for (int run = 0; run < N_RUNS; run++)
        {
          time_edit (test, seats + 1);
          runs[run] = time_edit (test, seats);
        }
      report (names[i], median (runs), EDIT_TARGET_MS);
    }
}

/* Until the work is done, or has had three seconds. */
static void
let_work (FmAppTest *test)
{
  const FmTimes start = fm_times_now ();

  fm_wait_until (fm_times_since (start).wall > 3000
                 || (fm_times_since (start).wall > 500 && !fm_document_is_reading (test->document)
                     && fm_jobs_is_idle (fm_workspace_get_jobs (test->workspace))));
}

/* Opens @text from a file, edits it, and goes back to a small puzzle. */
static void
time_page (FmAppTest *test, const char *what, const char *page, const char *text)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "huge.river", NULL);
  g_autofree char *editing = g_strdup_printf ("Editing %s, %s page", what, page);
  FmTimes opened;

  g_file_set_contents (g_file_peek_path (file), text, -1, NULL);
  g_action_group_activate_action (G_ACTION_GROUP (test->window), "page",
                                  g_variant_new_string (page));
  fm_app_test_settle (test);
  fm_stall_begin ();

  fm_window_open_file (test->window, file);
  fm_wait_until (fm_document_get_file (test->document) != NULL
                 && !fm_document_is_reading (test->document));
  g_assert_nonnull (fm_document_get_puzzle (test->document));
  let_work (test);
  opened = fm_stall_end ();

  fm_stall_begin ();
  if (g_str_equal (page, "form"))
    fm_form_test_step (test, "boat/seats", 1);
  else
    gtk_text_buffer_insert_at_cursor (fm_document_get_buffer (test->document), "\n", -1);
  let_work (test);
  report (editing, fm_stall_end (), STALL_TARGET_MS);

  fm_stall_begin ();
  fm_app_test_load_example (test, "fox-goat-cabbage");
  report ("  opening it", opened, STALL_TARGET_MS);
  report ("  leaving it", fm_stall_end (), STALL_TARGET_MS);
}

static void
time_stalls (FmAppTest *test, const char *what, const char *text)
{
  time_page (test, what, "form", text);
  time_page (test, what, "text", text);
}

#define COMMENT "# A comment of an ordinary length, fifty letters.\n"
#define LIONS(n)                                                          \
  "boat: {seats: 4}\nactors:\n- {name: lion, count: " n ", rows: true}\n" \
  "- {name: gnu, count: " n ", rows: true}\nrules:\n- {keep: lion, from-outnumbering: gnu}\n"

static char *
repeat (const char *start, const char *piece, guint n_times)
{
  GString *text = g_string_new (start);

  for (guint i = 0; i < n_times; i++)
    g_string_append (text, piece);
  return g_string_free (text, FALSE);
}

static char *
make_crowd (void)
{
  GString *text = g_string_new ("boat: {seats: 3}\nactors:\n");

  for (int i = 1; i <= FM_MAX_ACTORS; i++)
    g_string_append_printf (text, "- {name: walker%d, time: %d, rows: true}\n", i, i);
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

static void
bench_stalls (FmAppTest *test)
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

  time_stalls (test, "1 MiB in 20,900 lines", lines);
  time_stalls (test, "1 MiB in 200 lines", wide_lines);
  time_stalls (test, "1 MiB in one line", line);
  time_stalls (test, "1,000 rules", rules);
  time_stalls (test, "1,000 rules of 300 letters", full_rules);
  time_stalls (test, "250 rules of 4,000 letters", longest_rules);
  time_stalls (test, "70,000 parameters", parameters);
  time_stalls (test, "70,000 tags", tags);
  time_stalls (test, "128 actors", crowd);
  time_stalls (test, "200,000 crossings", LIONS ("100000"));
}

/* Giving back a search's memory can lock the main thread out of the allocator. */
static void
bench_large_search (FmAppTest *test)
{
  g_autofree char *crowd = make_crowd ();
  FmJobs *jobs = fm_workspace_get_jobs (test->workspace);

  fm_document_replace (test->document, crowd, NULL);
  let_work (test);
  fm_stall_begin ();
  for (int i = 0; i < 7 && !fm_jobs_is_idle (jobs); i++)
    let_work (test);
  report ("A search of 20 seconds", fm_stall_end (), STALL_TARGET_MS);

  fm_stall_begin ();
  fm_app_test_load_example (test, "fox-goat-cabbage");
  let_work (test);
  report ("Dropping that search", fm_stall_end (), STALL_TARGET_MS);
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
  let_work (test);
  fm_app_test_answer ("Remove “renamed”?", "Remove");
}

static void
undo (FmAppTest *test)
{
  fm_app_test_activate (test->window, "win.undo");
}

static void
time_gestures (FmAppTest *test, const char *size, const char *text)
{
  static const struct
  {
    const char *what;
    FmAppTestFunc make;
  } gestures[] = {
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
  for (gsize i = 0; i < G_N_ELEMENTS (gestures); i++)
    {
      g_autofree char *label = g_strdup_printf ("%s, %s", gestures[i].what, size);

      fm_stall_begin ();
      gestures[i].make (test);
      let_work (test);
      report (label, fm_stall_end (), STALL_TARGET_MS);
    }
}

static void
bench_gestures (FmAppTest *test)
{
  g_autofree char *crowd = make_crowd ();
  g_autofree char *start = g_strconcat (crowd, "rules:\n", NULL);
  g_autofree char *text = repeat (start, "- {keep: walker1, with: walker3}\n", 1000);
  g_autofree char *padded = repeat (text, COMMENT, 20000);

  time_gestures (test, "38 KiB", text);
  time_gestures (test, "1 MiB", padded);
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
  fm_app_test_add ("/window/edits", bench_edits);
  fm_app_test_add ("/window/stalls", bench_stalls);
  fm_app_test_add ("/window/large-search", bench_large_search);
  fm_app_test_add ("/window/gestures", bench_gestures);
  fm_app_test_add ("/window/memory", bench_memory);
  return g_test_run ();
}
