/* Fires random deeds at the real window. A test fails on a crash, a warning, a leak, or a window
 * that no longer solves a puzzle afterwards.
 *
 * The short run has fixed seeds, and between deeds it either waits for all work or lets none of it
 * report, so that only a busy machine changes its course. `-m thorough` does a long run from GLib's
 * seed, and also interrupts work and animations at random moments, so that even with `--seed` its
 * course varies. The log has each deed. */

#include "fm-class-test.h"
#include "fm-examples.h"
#include "fm-export-dialog.h"
#include "fm-form.h"
#include "fm-graph-pane.h"
#include "fm-monkey.h"
#include "fm-no-chooser.h"
#include "fm-scene-pane.h"
#include "fm-scene-test.h"
#include "fm-test-folder.h"

#ifdef __SANITIZE_ADDRESS__
#include <dlfcn.h>
#include <sanitizer/lsan_interface.h>
#endif

#define SHORT_RUN 10
#define LONG_RUN 600
#define SHORT_VISIT 2 /* deeds in each dialog */
#define LONG_VISIT 40
#define LONG_ROUNDS 4 /* of the dialogs */
#define MAX_WINDOWS 3

typedef void (*Deed) (FmAppTest *test);

static GRand *dice;

static const char *const subjects[] = { "graph",      "data",      "animation", "step",
                                        "storyboard", "worksheet", "page",      "exercise",
                                        "search",     "tree",      "automaton", "print" };
static const char *const dialogs[] = {
  "win.gallery::play",     "win.gallery::design", "win.gallery::teach",
  "win.check-answer",      "win.mark-class",      "win.explain",
  "win.improve",           "win.sweep",           "win.surprise",
  "win.watch-search",      "win.automaton",       "win.export::graph",
  "win.export::exercise",  "win.export::page",    "win.compare",
  "win.show-help-overlay", "app.about",
};
static const char *const collection_actions[] = {
  "collection.add-open", "collection.add-examples", "collection.add-surprise",
  "collection.sort",     "collection.undo",         "collection.play"
};

/* GTK has no way to list the actions of a group that was inserted into a widget. */
static const char *const watch_actions[] = {
  "watch.toggle", "watch.first", "watch.previous",   "watch.next",
  "watch.last",   "watch.loop",  "watch.speed(4.0)",
};
static const char *const play_actions[] = { "play.cross",  "play.cross",      "play.undo",
                                            "play.redo",   "play.hint",       "play.restart",
                                            "win.undo",    "play.story",      "play.begin",
                                            "play.finish", "win.next-puzzle", "win.reveal" };
static const char *const graph_actions[] = {
  "graph.zoom-in",
  "graph.zoom-out",
  "graph.fit",
  "graph.follow",
  "graph.find",
  "graph.stop-finding",
  "graph.reload",
  "graph.solve-from",
  "graph.solve-to",
  "graph.copy-state",
  "graph.graph-legend",
  "graph.graph-distances",
  "graph.graph-states::all",
  "graph.graph-states::optimal",
};

static guint
roll (gsize n)
{
  return fm_monkey_roll (dice, n);
}

static void
activate (gpointer widget, const char *action)
{
  g_test_message ("  %s", action);
  fm_app_test_activate (widget, action);
}

/* The window or dialog that the user would be working in. */
static GtkWindow *
find_front (gpointer window)
{
  GtkWindow *dialog = fm_app_test_find_dialog (window);

  return dialog != NULL && (gtk_window_get_modal (dialog) || roll (3) > 0) ? find_front (dialog)
                                                                           : window;
}

static GFile *
get_file (void)
{
  return g_file_new_build_filename (g_get_home_dir (), "abused.river", NULL);
}

static char *
choose_example (void)
{
  g_auto (GStrv) names = fm_examples_list ();

  return g_strdup (names[roll (g_strv_length (names))]);
}

static void
work_front (FmAppTest *test)
{
  GtkWindow *front = find_front (test->window);

  if (front != GTK_WINDOW (test->window) && roll (10) == 0)
    gtk_window_close (front);
  else if (roll (4) == 0)
    fm_monkey_work_widget (dice, front);
  else
    fm_monkey_work_control (dice, front);
}

static char *
choose_target (const char *action)
{
  static const char *const jobs[] = { "play", "design", "teach" };
  static const char *const pages[] = { "form", "text" };
  static const char *const shows[] = { "scene", "graph", "both", "nothing", "nothing", "nothing" };
  g_autoptr (GFile) file = get_file ();

  if (g_str_equal (action, "open-uri"))
    return g_file_get_uri (file);
  if (g_str_equal (action, "open-example"))
    return choose_example ();
  if (g_str_equal (action, "export"))
    return g_strdup (fm_monkey_choose (dice, subjects));
  if (g_str_equal (action, "show-actor"))
    return g_strdup_printf ("actors/%u", roll (20));
  if (g_str_equal (action, "gallery"))
    return g_strdup (fm_monkey_choose (dice, jobs));
  if (g_str_equal (action, "page"))
    return g_strdup (fm_monkey_choose (dice, pages));
  g_assert_cmpstr (action, ==, "present");
  return g_strdup (fm_monkey_choose (dice, shows));
}

static GVariant *
choose_parameter (const char *action)
{
  if (g_str_equal (action, "play-level"))
    return g_variant_new ("(su)", FM_LADDER, roll (40));
  if (g_str_equal (action, "follow-files"))
    return g_variant_new_parsed ("[(b'/no/such.river', b'/nor/this.river')]");
  if (g_str_equal (action, "level"))
    return g_variant_new_uint32 (roll (40));
  return g_variant_new_take_string (choose_target (action));
}

static void
give_command (FmAppTest *test, const char *action)
{
  GActionGroup *group = G_ACTION_GROUP (test->window);
  GVariant *target = g_action_group_get_action_parameter_type (group, action) != NULL
                         ? choose_parameter (action)
                         : NULL;
  g_autofree char *text = target != NULL ? g_variant_print (target, FALSE) : g_strdup ("");

  g_test_message ("  win.%s %s", action, text);
  g_action_group_activate_action (group, action, target);
}

static void
command (FmAppTest *test)
{
  g_auto (GStrv) actions = g_action_group_list_actions (G_ACTION_GROUP (test->window));

  if (find_front (test->window) == GTK_WINDOW (test->window))
    give_command (test, actions[roll (g_strv_length (actions))]);
  else
    work_front (test);
}

static void
switch_example (FmAppTest *test)
{
  g_autofree char *name = choose_example ();
  g_autoptr (GBytes) text = fm_examples_lookup (name);

  g_test_message ("  switch to %s", name);
  fm_document_replace (test->document, g_bytes_get_data (text, NULL), NULL);
}

static gpointer
reveal_pane (FmAppTest *test, const char *action, GType type)
{
  GActionGroup *group = G_ACTION_GROUP (test->window);

  g_action_group_change_action_state (group, "present", g_variant_new_string ("nothing"));
  g_action_group_change_action_state (group, action, g_variant_new_boolean (TRUE));
  if (type != FM_TYPE_FORM && fm_app_test_try_find (test->window, "no_results") != NULL)
    switch_example (test);
  return fm_app_test_find_type (test->window, type);
}

static void
watch (FmAppTest *test)
{
  fm_workspace_set_play_mode (test->workspace, FALSE);
  activate (reveal_pane (test, "show-scene", FM_TYPE_SCENE_PANE),
            fm_monkey_choose (dice, watch_actions));
}

static void
play (FmAppTest *test)
{
  GtkWidget *pane = reveal_pane (test, "show-scene", FM_TYPE_SCENE_PANE);

  fm_workspace_set_play_mode (test->workspace, TRUE);
  for (guint n = roll (4); n > 0; n--)
    gtk_widget_activate_action (pane, roll (4) > 0 ? "play.board" : "play.land", "(uu)", roll (4),
                                roll (2));
  gtk_widget_activate_action (pane, "play.boat", "u", roll (2));
  gtk_widget_activate_action (pane, "play.pilot", "(uu)", roll (4), roll (2));
  if (roll (20) == 0)
    gtk_widget_activate_action (pane, "win.play-level", "(su)", FM_LADDER, roll (40));
  gtk_widget_activate_action (pane, "play.destination", "u", roll (3));
  activate (pane, fm_monkey_choose (dice, play_actions));
}

static void
explore (FmAppTest *test)
{
  fm_workspace_set_hide_spoilers (test->workspace, FALSE);
  activate (reveal_pane (test, "show-graph", FM_TYPE_GRAPH_PANE),
            fm_monkey_choose (dice, graph_actions));
}

static void
type (FmAppTest *test)
{
  g_test_message ("  type");
  fm_monkey_type (dice, fm_document_get_buffer (test->document));
  if (g_rand_boolean (dice))
    activate (test->window, "win.undo");
}

static void
change_seats (FmAppTest *test)
{
  g_test_message ("  change the seats");
  if (fm_document_get_puzzle (test->document) != NULL)
    fm_app_test_set_number (test, "boat/seats", 1 + roll (4));
}

/* Counters, routes and the rest are out of reach until then. */
static void
scroll_form (FmAppTest *test)
{
  fm_app_test_activate (test->window, "win.page::form");

  GtkAdjustment *scrolling = gtk_scrolled_window_get_vadjustment (fm_app_test_find_type (
      reveal_pane (test, "show-editor", FM_TYPE_FORM), GTK_TYPE_SCROLLED_WINDOW));

  g_test_message ("  scroll the form");
  gtk_adjustment_set_value (scrolling, g_rand_double (dice) * gtk_adjustment_get_upper (scrolling));
}

static void
pin_variant (FmAppTest *test)
{
  activate (test->window, "win.pin");
  change_seats (test);
}

static void
work_form (FmAppTest *test)
{
  GtkWindow *front = find_front (test->window);

  if (front != GTK_WINDOW (test->window))
    {
      work_front (test);
      return;
    }
  for (guint n = 1 + roll (3); n > 0 && fm_app_test_find_dialog (front) == NULL; n--)
    {
      fm_app_test_activate (test->window, "win.page::form");
      fm_monkey_work_control (dice, reveal_pane (test, "show-editor", FM_TYPE_FORM));
    }
}

/* Each walker has a pace of their own, so nothing makes this search short. */
static void
start_long_search (FmAppTest *test)
{
  g_autoptr (GString) text = g_string_new ("objective: time\nboat: {seats: 2}\nactors:\n");

  g_test_message ("  start a long search");
  for (int i = 1; i <= 30; i++)
    g_string_append_printf (text, "- {name: walker%d, time: %d, rows: true}\n", i, i);
  fm_document_replace (test->document, text->str, NULL);
  g_assert_nonnull (fm_document_get_puzzle (test->document));
}

static void
save (FmAppTest *test)
{
  g_autoptr (GFile) file = get_file ();

  g_test_message ("  save");
  fm_window_save_to (test->window, file);
}

static void
meddle_with_file (FmAppTest *test)
{
  g_autoptr (GFile) file = get_file ();
  g_autofree char *name = choose_example ();
  g_autoptr (GBytes) example = fm_examples_lookup (name);
  const char *const texts[] = { g_bytes_get_data (example, NULL), "", "a: [", "\xff\xfe\xff",
                                NULL };
  const char *text = fm_monkey_choose (dice, texts);

  g_test_message ("  %s the file", text != NULL ? "overwrite" : "delete");
  if (text != NULL)
    g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
  else
    g_file_delete (file, NULL, NULL);
}

static void
open_dialog (FmAppTest *test)
{
  if (fm_app_test_find_dialog (test->window) == NULL)
    activate (test->window, fm_monkey_choose (dice, dialogs));
  else
    work_front (test);
}

static void
close_dialogs (FmAppTest *test)
{
  for (GtkWindow *dialog; (dialog = fm_app_test_find_dialog (test->window)) != NULL;)
    gtk_window_close (dialog);
}

/* The page of a collection that has one puzzle at least. */
static GtkWidget *
open_collection (FmAppTest *test)
{
  g_autofree char *path = g_build_filename (fm_test_get_folder (), "fox.river", NULL);
  g_autoptr (GBytes) text = fm_examples_lookup ("fox-goat-cabbage");

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (text, NULL), -1, NULL));
  close_dialogs (test);
  activate (test->window, "win.gallery::teach");

  GtkWidget *gallery = GTK_WIDGET (fm_app_test_find_dialog (test->window));
  gtk_widget_activate_action (gallery, "gallery.open-collection", "^ay", fm_test_get_folder ());
  return gtk_stack_get_visible_child (fm_app_test_find (gallery, "pages"));
}

static void
change_collection (FmAppTest *test)
{
  activate (open_collection (test), fm_monkey_choose (dice, collection_actions));
}

static void
export_collection_as (FmAppTest *test, const char *action)
{
  g_autofree char *path = g_strdup_printf ("%s/export%u", g_get_home_dir (), g_rand_int (dice));
  GtkWidget *page = open_collection (test);

  activate (page, action);

  GtkWindow *dialog = fm_app_test_find_dialog (gtk_widget_get_root (page));
  if (dialog != NULL)
    gtk_widget_activate_action (GTK_WIDGET (dialog), "export.save", "^ay", path);
}

static void
export_booklet (FmAppTest *test)
{
  export_collection_as (test, "collection.export::booklet");
}

static void
export_game (FmAppTest *test)
{
  export_collection_as (test, "collection.export::page");
}

static void
start_export (FmAppTest *test)
{
  g_autofree char *path = g_strdup_printf ("%s/export%u", g_get_home_dir (), g_rand_int (dice));
  GtkWindow *dialog;

  if (fm_app_test_find_dialog (test->window) == NULL)
    give_command (test, "export");
  dialog = fm_app_test_find_dialog (test->window);
  if (FM_IS_EXPORT_DIALOG (dialog))
    gtk_widget_activate_action (GTK_WIDGET (dialog), "export.save", "^ay", path);
}

static void
close_window (FmAppTest *test)
{
  g_autofree char *text = fm_document_dup_text (test->document);

  g_test_message ("  close the window");
  if (g_rand_boolean (dice))
    fm_document_set_saved_text (test->document, text);
  if (roll (4) == 0)
    activate (test->window, "app.quit");
  else
    gtk_window_close (GTK_WINDOW (test->window));
}

static void
close_during_export (FmAppTest *test)
{
  start_export (test);
  if (fm_app_test_find_dialog (test->window) != NULL && g_rand_boolean (dice))
    gtk_window_close (fm_app_test_find_dialog (test->window));
  else
    close_window (test);
}

static void
open_window (FmAppTest *test)
{
  g_autoptr (GFile) file = get_file ();

  if (g_list_length (gtk_application_get_windows (GTK_APPLICATION (test->application)))
      >= MAX_WINDOWS)
    close_window (test);
  else if (g_rand_boolean (dice))
    activate (test->window, "app.new-window");
  else
    g_application_open (G_APPLICATION (test->application), &file, 1, "");
}

static FmAppTest
choose_window (FmApplication *application)
{
  g_autoptr (GPtrArray) windows = g_ptr_array_new ();

  for (const GList *link = gtk_application_get_windows (GTK_APPLICATION (application));
       link != NULL; link = link->next)
    if (FM_IS_WINDOW (link->data))
      g_ptr_array_add (windows, link->data);
  if (windows->len > 0)
    return fm_app_test_for_window (windows->pdata[roll (windows->len)]);
  g_application_activate (G_APPLICATION (application));
  return choose_window (application);
}

static void
pause_after_deed (void)
{
  const gint64 began = g_get_monotonic_time ();
  const gint64 moment = roll (60) * G_TIME_SPAN_MILLISECOND;
  const guint kind = roll (g_test_thorough () ? 4 : 2);

  if (kind == 1)
    fm_monkey_rest ();
  else if (kind > 1)
    fm_wait_until (g_get_monotonic_time () > began + moment);
}

static void
assert_still_works (FmApplication *application)
{
  FmAppTest test = choose_window (application);

  g_test_message ("  check the window");
  for (GtkWindow *dialog; (dialog = fm_app_test_find_dialog (test.window)) != NULL;)
    gtk_window_destroy (dialog);
  fm_app_test_load_example (&test, "fox-goat-cabbage");
  g_assert_false (fm_workspace_get_stale (test.workspace));
  g_assert_cmpuint (fm_path_get_length (fm_workspace_get_result (test.workspace)->path), ==, 7);
}

/* GTK 4.8 can leave a grab in the group of a closed window, and loses that list with the group. */
static void
keep_group_cb (GtkApplication *application, GtkWindow *window)
{
  static GSList *groups;

  groups = g_slist_prepend (groups, g_object_ref (gtk_window_get_group (window)));
}

/* Takes the place of GTK's, which leaks if the chooser is never shown, as none is here. */
gboolean
gtk_file_chooser_set_current_folder (GtkFileChooser *chooser, GFile *file, GError **error)
{
  return TRUE;
}

#ifdef __SANITIZE_ADDRESS__
/* GTK 4.8's emoji chooser loses its iterator if it is freed while still filling itself. Ferryman
 * makes no such iterator. */
GVariantIter *
g_variant_iter_new (GVariant *value)
{
  GVariantIter *(*const make) (GVariant *) = dlsym (RTLD_NEXT, "g_variant_iter_new");
  GVariantIter *iter = make (value);

  __lsan_ignore_object (iter);
  return iter;
}

/* GtkSourceView names a quark after the address of each buffer's marks. ASan gives no address
 * twice, so a long run would outgrow GLib's tables of quarks, which it abandons. Ferryman sets no
 * marks. */
GQuark
g_quark_from_string (const char *string)
{
  static const char marks[] = "gtk-source-marks-sequence-";
  GQuark (*const make) (const char *) = dlsym (RTLD_NEXT, "g_quark_from_string");

  return make (string != NULL && g_str_has_prefix (string, marks) ? marks : string);
}
#endif

static void
begin (void)
{
  g_rand_set_seed (dice, g_test_thorough () ? (guint32) g_test_rand_int ()
                                            : g_str_hash (g_test_get_path ()));
  fm_scene_test_allow_motion (g_test_thorough ());
}

static void
abuse (FmApplication *application, const Deed *deeds, gsize n_deeds)
{
  for (int i = 0; i < (g_test_thorough () ? LONG_RUN : SHORT_RUN); i++)
    {
      FmAppTest test = choose_window (application);

      g_test_message ("Deed %d", i + 1);
      deeds[roll (n_deeds)](&test);
      pause_after_deed ();
    }
  assert_still_works (application);
}

#define ABUSE(test, ...)                                     \
  abuse ((test)->application, (const Deed[]){ __VA_ARGS__ }, \
         G_N_ELEMENTS (((const Deed[]){ __VA_ARGS__ })))

static void
test_every_command (FmAppTest *test)
{
  g_auto (GStrv) actions = g_action_group_list_actions (G_ACTION_GROUP (test->window));

  begin ();
  for (guint i = 0; actions[i] != NULL; i++)
    {
      give_command (test, actions[i]);
      pause_after_deed ();
      close_dialogs (test);
    }
  assert_still_works (test->application);
}

static void
test_controls (FmAppTest *test)
{
  begin ();
  ABUSE (test, work_front);
}

static void
test_long_search (FmAppTest *test)
{
  begin ();
  start_long_search (test);
  ABUSE (test, start_long_search, change_seats, type, work_front, command, switch_example);
}

static void
test_form (FmAppTest *test)
{
  begin ();
  fm_app_test_load_example (test, "small-tank");
  scroll_form (test);
  ABUSE (test, work_form, work_form, work_form, work_form, work_form, work_form, work_form,
         scroll_form, scroll_form, type, save, switch_example);
}

static void
test_exports (FmAppTest *test)
{
  begin ();
  ABUSE (test, start_export, close_during_export, work_front, work_front, switch_example);
}

static void
test_animation (FmAppTest *test)
{
  begin ();
  fm_scene_test_allow_motion (TRUE);
  ABUSE (test, watch, watch, watch, switch_example, explore, change_seats, work_front);
}

static void
test_play (FmAppTest *test)
{
  begin ();
  give_command (test, "play-level");
  ABUSE (test, play, play, play, play, play, work_front, work_front, change_seats, switch_example);
}

static void
test_file (FmAppTest *test)
{
  begin ();
  save (test);
  ABUSE (test, save, meddle_with_file, meddle_with_file, type, work_front, work_front);
}

static void
visit_dialog (FmAppTest *test)
{
  fm_monkey_rest ();
  for (int i = 0; i < (g_test_thorough () ? LONG_VISIT : SHORT_VISIT)
                  && fm_app_test_find_dialog (test->window) != NULL;
       i++)
    {
      if (i > 0)
        pause_after_deed ();
      if (roll (10) == 0)
        (g_rand_boolean (dice) ? change_seats : type) (test);
      work_front (test);
    }
  close_dialogs (test);
}

/* Each has its turn, since the dice alone would miss most of them. */
static void
test_dialogs (FmAppTest *test)
{
  begin ();
  for (gsize i = 0; i < G_N_ELEMENTS (dialogs) * (g_test_thorough () ? LONG_ROUNDS : 1); i++)
    {
      const char *action = dialogs[i % G_N_ELEMENTS (dialogs)];

      close_dialogs (test);
      fm_app_test_load_example (test, "fox-goat-cabbage");
      if (g_str_equal (action, "win.compare"))
        {
          activate (test->window, "win.pin");
          fm_app_test_set_number (test, "boat/seats", 3);
        }
      activate (test->window, action);
      g_assert_nonnull (fm_app_test_find_dialog (test->window));
      visit_dialog (test);
    }
  fm_class_test_open (test, FM_CLASS_TEST_TEN);
  visit_dialog (test);
  assert_still_works (test->application);
}

static void
test_collection (FmAppTest *test)
{
  begin ();
  export_booklet (test);
  fm_monkey_rest ();
  export_game (test);
  ABUSE (test, change_collection, export_booklet, export_game, work_front, work_front, work_front,
         work_front, work_front, work_front);
}

static void
test_everything (FmAppTest *test)
{
  begin ();
  ABUSE (test, work_front, work_front, work_front, work_front, command, command, watch, play,
         explore, type, change_seats, switch_example, save, meddle_with_file, open_dialog,
         start_export, open_window, close_window, pin_variant);
}

int
main (int argc, char **argv)
{
  g_autoptr (GRand) rand = g_rand_new ();

  dice = rand;
  fm_app_test_init (&argc, &argv);
  fm_no_chooser_install ();
  g_signal_connect (g_application_get_default (), "window-removed", G_CALLBACK (keep_group_cb),
                    NULL);
  /* Without a window manager, a field can get the focus in a window that is not active. GTK 4.8
   * then warns when the cursor blinks. */
  g_object_set (gtk_settings_get_default (), "gtk-cursor-blink", FALSE, NULL);
  fm_app_test_add ("/abuse/every-command", test_every_command);
  fm_app_test_add ("/abuse/controls", test_controls);
  fm_app_test_add ("/abuse/long-search", test_long_search);
  fm_app_test_add ("/abuse/form", test_form);
  fm_app_test_add ("/abuse/exports", test_exports);
  fm_app_test_add ("/abuse/animation", test_animation);
  fm_app_test_add ("/abuse/play", test_play);
  fm_app_test_add ("/abuse/file", test_file);
  fm_app_test_add ("/abuse/dialogs", test_dialogs);
  fm_app_test_add ("/abuse/collection", test_collection);
  fm_app_test_add ("/abuse/everything", test_everything);
  return g_test_run ();
}
