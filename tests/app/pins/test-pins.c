/* What an edit did: the verdict's memory, pins, and comparing. */

#include <glib/gstdio.h>

#include "fm-app-test.h"
#include "fm-compare-dialog.h"
#include "fm-contrast.h"
#include "fm-difference.h"
#include "fm-pin-strip.h"

#define CAST "actors: [{name: man, rows: true}, fox, goat, cabbage]\n"
#define BOAT "boat: {seats: 2}\n"
#define FOX_RULE "{keep: fox, away-from: goat, unless: man}"
#define GOAT_RULE "{keep: goat, away-from: cabbage, unless: man}"
#define RULES "rules: [" FOX_RULE ", " GOAT_RULE "]\n"
#define FARMER BOAT CAST RULES

static void
assert_verdict (FmAppTest *test, const char *start)
{
  fm_app_test_settle (test);
  if (!g_str_has_prefix (fm_app_test_get_verdict (test), start))
    g_assert_cmpstr (fm_app_test_get_verdict (test), ==, start);
}

static void
test_was (FmAppTest *test)
{
  fm_app_test_load_text (test, FARMER);
  assert_verdict (test, "7 crossings · 2 optimal solutions ·");
  fm_app_test_set_number (test, "boat/seats", 4);
  assert_verdict (test, "1 crossing (was 7) · 1 optimal solution (was 2) ·");
  fm_app_test_set_number (test, "boat/seats", 1);
  assert_verdict (test, "No solution (was 1 crossing):");
  fm_app_test_retype (test, "actors: [");
  fm_app_test_retype (test, FARMER);
  assert_verdict (test, "7 crossings (was unsolvable) · 2 optimal solutions ·");

  fm_app_test_load_text (test, "units: {time: min}\nactors: [{name: a, rows: true, time: 2.5}]\n");
  assert_verdict (test, "2.5 minutes · 1 crossing ·");
  fm_app_test_set_number (test, "actors/0/time", 4);
  assert_verdict (test, "4 minutes (was 2.5) · 1 crossing ·");
}

static gboolean
can (FmAppTest *test, const char *action)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (test->window), action);
}

static void
click (gpointer root, const char *name)
{
  g_signal_emit_by_name (fm_app_test_find (root, name), "clicked");
}

static void
test_pins (FmAppTest *test)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "pinned.river", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GtkWidget *strip;
  GtkWindow *dialog;

  fm_app_test_load_text (test, FARMER);
  g_assert_false (can (test, "compare"));
  fm_app_test_set_number (test, "boat/seats", 4);
  fm_app_test_activate (test->window, "win.pin");
  fm_app_test_settle (test);
  strip = fm_app_test_find_type (test->window, FM_TYPE_PIN_STRIP);
  g_assert_false (can (test, "pin"));
  g_assert_true (fm_app_test_shows (strip, "7 crossings · 2 solutions"));
  g_assert_true (fm_app_test_shows (strip, "1 crossing · 1 solution"));
  g_assert_true (fm_app_test_shows (strip, "With 4 seats."));

  click (strip, "Go Back to Pin 1");
  assert_verdict (test, "7 crossings (was 1)");
  g_assert_cmpstr (fm_document_get_undo_name (test->document), ==, "Go Back to Pin 1");

  fm_app_test_activate (test->window, "win.compare");
  dialog = fm_app_test_wait_for_dialog (FM_TYPE_COMPARE_DIALOG);
  fm_app_test_settle (test);
  g_assert_true (fm_app_test_shows (dialog, "Only here: 0 of 10 states, 0 of 20 transitions"));
  gtk_window_close (dialog);

  click (strip, "Remove Pin 2");
  g_assert_false (fm_app_test_shows (strip, "With 4 seats."));
  fm_app_test_activate (test->window, "win.restore-pin");

  /* They are read from the disk whenever their puzzle is opened, and follow it into a file. */
  fm_app_test_load_example (test, "jealous-couples");
  g_assert_false (gtk_widget_get_visible (strip));
  fm_app_test_load_text (test, FARMER);
  g_assert_true (fm_app_test_shows (strip, "With 4 seats."));
  fm_document_set_file (test->document, file);
  fm_app_test_load_text (test, FARMER);
  g_assert_false (gtk_widget_get_visible (strip));
  fm_document_replace (test->document, CAST, file);
  g_assert_true (fm_app_test_shows (strip, "With 4 seats."));
}

static FmVariants *
read_variant (const char *text)
{
  g_autoptr (FmOutline) outline = fm_outline_new (text, -1, NULL);
  g_autoptr (FmPuzzle) puzzle = fm_puzzle_new (outline, NULL, NULL);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);

  return fm_variants_new (outline, query);
}

static void
test_differences (void)
{
  static const struct
  {
    const char *text;
    const char *words;
    guint n_new_states;
  } cases[] = {
    { BOAT "actors: [cabbage, goat, fox, {name: man, rows: true}]\n"
           "rules: [" GOAT_RULE ", " FOX_RULE "]\n",
      "", 0 },
    /* The fox and the goat are left alone together, on either bank. */
    { BOAT CAST "rules: [" GOAT_RULE "]\n",
      "Dropped: The fox must never be with the goat unless the man is there.", 2 },
    { BOAT "actors: [{name: man, rows: true}, fox, goat, cabbage, dog]\n" RULES, "With the dog.",
      0 },
    /* The second cabbage can never leave. */
    { BOAT "actors: [{name: man, rows: true}, fox, goat, {name: cabbage, count: 2}]\n" RULES,
      "With 2 cabbages.", 0 },
    { "units: {time: min}\ndeadline: 9\n" BOAT
      "actors: [{name: man, rows: true, time: 1.5}, fox, goat, cabbage]\n" RULES,
      "With a time of 1.5 minutes for the man. With a deadline of 9 minutes. For the least time.",
      0 },
  };
  g_autoptr (FmVariants) farmer = read_variant (FARMER);
  g_autoptr (FmGraph) base = fm_graph_new (farmer->query, FM_STATES_REACHABLE, 0, NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FmVariants) variant = read_variant (cases[i].text);
      g_autoptr (FmGraph) graph = fm_graph_new (variant->query, FM_STATES_REACHABLE, 0, NULL, NULL);
      g_auto (FmContrast) contrast = fm_contrast_find (graph, base);
      g_auto (GStrv) lines = fm_difference_say (farmer, variant);
      g_autofree char *words = g_strjoinv (" ", lines);

      g_assert_cmpstr (words, ==, cases[i].words);
      g_assert_cmpuint (contrast.n_vertices, ==, cases[i].n_new_states);
    }
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/verdict/was", test_was);
  fm_app_test_add ("/pins/pin-compare-and-reopen", test_pins);
  g_test_add_func ("/pins/differences", test_differences);
  return g_test_run ();
}
