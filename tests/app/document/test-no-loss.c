/* A user and another program take random turns at one file, through crashes. No text that either
 * wrote may be dropped without a question. Every text is new, so one that is gone was lost. */

#include <glib/gstdio.h>

#include "fm-app-test.h"

typedef struct
{
  FmAppTest app;
  GRand *dice;
  GFile *file; /* a symbolic link, at first */
  char *alias; /* a hard link in another folder, through which a write goes unnoticed */
  guint n_texts;
  GHashTable *was_on_disk;
  char *unseen; /* the other program's text, until it is shown or given up; or NULL */
} Run;

static char *
make_text (Run *run, const char *comment)
{
  return g_strdup_printf ("actors: [{name: a%u, rows: true}]\n# %s\n", run->n_texts++, comment);
}

/* NULL if there is none. */
static char *
read_file (Run *run)
{
  char *bytes = NULL;

  g_file_get_contents (g_file_peek_path (run->file), &bytes, NULL, NULL);
  return bytes;
}

static gboolean
shows (Run *run, const char *expected)
{
  g_autofree char *text = fm_document_dup_text (run->app.document);

  return g_strcmp0 (text, expected) == 0;
}

/* Returns the button that it pressed, or "" if nothing was asked. */
static const char *
answer_any (Run *run, const char *heading, const char *yes, const char *no)
{
  const char *button = g_rand_boolean (run->dice) ? yes : no;
  GtkWindow *dialog;

  fm_app_test_settle (&run->app);
  dialog = fm_app_test_find_dialog (run->app.window);
  if (dialog == NULL || !fm_app_test_shows (dialog, heading))
    return "";
  g_test_message ("  %s %s", heading, button);
  fm_app_test_answer (heading, button);
  fm_app_test_settle (&run->app);
  return button;
}

static void
edit (Run *run)
{
  g_autofree char *text = make_text (run, "mine");

  fm_app_test_retype (&run->app, text);
}

static void
undo (Run *run)
{
  fm_app_test_activate (run->app.window, "win.undo");
}

static void
redo (Run *run)
{
  fm_app_test_activate (run->app.window, "win.redo");
}

static void
save (Run *run)
{
  g_autofree char *text = fm_document_dup_text (run->app.document);
  g_autofree char *written = NULL;
  const char *answer;

  fm_app_test_activate (run->app.window, "win.save");
  answer = answer_any (run, "Replace the Changed File?", "Replace", "Cancel");
  if (g_str_equal (answer, "Cancel"))
    return;
  if (g_str_equal (answer, "Replace"))
    g_clear_pointer (&run->unseen, g_free);
  written = read_file (run);
  g_assert_cmpstr (written, ==, text);
  g_assert_false (fm_document_get_modified (run->app.document));
}

static void
write_outside (Run *run, const char *path, const char *comment, GFileSetContentsFlags flags)
{
  g_free (run->unseen);
  run->unseen = make_text (run, comment);
  g_assert_true (g_file_set_contents_full (path, run->unseen, -1, flags, 0644, NULL));
}

static void
replace_outside (Run *run)
{
  write_outside (run, g_file_peek_path (run->file), "theirs", G_FILE_SET_CONTENTS_CONSISTENT);
}

static void
write_latin_1 (Run *run)
{
  write_outside (run, g_file_peek_path (run->file), "caf\xe9", G_FILE_SET_CONTENTS_CONSISTENT);
}

static void
write_through_link (Run *run)
{
  g_autofree char *target = realpath (g_file_peek_path (run->file), NULL);

  g_assert_no_errno (link (target, run->alias));
  write_outside (run, run->alias, "theirs", G_FILE_SET_CONTENTS_NONE);
  g_unlink (run->alias);
}

/* As on coming back to the window. A reload is a step of the history, and asks about edits. */
static void
come_back (Run *run)
{
  g_autofree char *before = fm_document_dup_text (run->app.document);
  const char *answer;

  fm_window_check_file (run->app.window);
  answer = answer_any (run, "Reload the File?", "Reload", "Keep My Edits");
  if (shows (run, before))
    return;
  g_assert_true (g_str_equal (answer, "Reload")
                 || g_hash_table_contains (run->was_on_disk, before));
  undo (run);
  g_assert_true (shows (run, before));
  redo (run);
}

/* New asks unless the text is one that reached the disk. */
static void
leave_and_reopen (Run *run)
{
  g_autofree char *before = fm_document_dup_text (run->app.document);
  g_autofree char *on_disk = read_file (run);
  const char *answer;

  if (!g_utf8_validate (on_disk, -1, NULL))
    return;
  fm_app_test_activate (run->app.window, "win.new");
  answer = answer_any (run, "Save Changes?", "Discard", "Cancel");
  if (g_str_equal (answer, "Cancel"))
    return;
  if (*answer == '\0' && !g_str_equal (before, on_disk))
    g_assert_true (run->unseen != NULL && g_hash_table_contains (run->was_on_disk, before));
  fm_window_open_file (run->app.window, run->file);
  fm_wait_until (shows (run, on_disk));
}

/* The path of the recovery file that holds @text, less its extension; or NULL. */
static char *
find_recovery_file (const char *text)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "ferryman", "drafts", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *held = NULL;

      if (g_str_has_suffix (name, ".river") && g_file_get_contents (path, &held, NULL, NULL)
          && g_str_equal (held, text))
        return g_strndup (path, strlen (path) - strlen (".river"));
    }
  return NULL;
}

/* What a killed program leaves is its recovery files, unlocked. */
static void
crash (Run *run, const char *text)
{
  g_autofree char *stem = NULL;
  g_autofree char *text_path = NULL;
  g_autofree char *info_path = NULL;
  g_autofree char *info = NULL;

  fm_wait_until ((stem = find_recovery_file (text)) != NULL);
  fm_app_test_settle (&run->app);
  text_path = g_strconcat (stem, ".river", NULL);
  info_path = g_strconcat (stem, ".ini", NULL);
  g_assert_true (g_file_get_contents (info_path, &info, NULL, NULL));
  gtk_window_destroy (GTK_WINDOW (run->app.window));
  fm_wait_until (!g_file_test (info_path, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_set_contents (text_path, text, -1, NULL));
  g_assert_true (g_file_set_contents (info_path, info, -1, NULL));
}

static void
recover (Run *run, const char *text)
{
  GtkApplication *application = GTK_APPLICATION (run->app.application);

  g_application_activate (G_APPLICATION (application));
  run->app = fm_app_test_for_window (gtk_application_get_windows (application)->data);
  fm_app_test_answer ("Recover Unsaved Work?", "Recover");
  g_assert_true (shows (run, text));
}

/* The second crash leaves any question unanswered. */
static void
crash_and_recover (Run *run)
{
  g_autofree char *text = NULL;

  edit (run);
  text = fm_document_dup_text (run->app.document);
  for (int n_crashes = g_rand_int_range (run->dice, 1, 3); n_crashes > 0; n_crashes--)
    {
      crash (run, text);
      if (g_rand_boolean (run->dice))
        replace_outside (run);
      recover (run, text);
    }
}

static const struct
{
  const char *name;
  void (*take) (Run *run);
  int weight;
} turns[] = {
  { "edit", edit, 8 },
  { "undo", undo, 6 },
  { "redo", redo, 2 },
  { "save", save, 7 },
  { "replace outside", replace_outside, 2 },
  { "write Latin-1", write_latin_1, 1 },
  { "write through a link", write_through_link, 2 },
  { "come back", come_back, 3 },
  { "leave and reopen", leave_and_reopen, 2 },
  { "crash and recover", crash_and_recover, 1 },
};

static gsize
pick_turn (Run *run)
{
  for (;;)
    {
      const gsize i = (gsize) g_rand_int_range (run->dice, 0, G_N_ELEMENTS (turns));

      if (g_rand_int_range (run->dice, 0, 8) < turns[i].weight)
        return i;
    }
}

static void
check (Run *run)
{
  char *on_disk = read_file (run);

  g_hash_table_add (run->was_on_disk, on_disk);
  if (shows (run, run->unseen))
    g_clear_pointer (&run->unseen, g_free);
  if (run->unseen != NULL)
    g_assert_cmpstr (on_disk, ==, run->unseen);
  else
    g_assert_cmpint (fm_document_get_modified (run->app.document), ==, !shows (run, on_disk));
}

static GFile *
make_linked_file (void)
{
  g_autofree char *folder = g_build_filename (g_get_home_dir (), "XXXXXX", NULL);
  g_autofree char *target = g_build_filename (g_mkdtemp (folder), "target.river", NULL);
  GFile *file = g_file_new_build_filename (folder, "link.river", NULL);

  g_assert_true (g_file_set_contents (target, "actors: [{name: first, rows: true}]\n", -1, NULL));
  g_assert_true (g_file_make_symbolic_link (file, target, NULL, NULL));
  return file;
}

/* The file monitor may put its question up at any time, and it is answered between turns. */
static void
test_no_loss (FmAppTest *test)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (g_test_thorough () ? g_test_rand_int () : 1);
  g_autoptr (GFile) file = make_linked_file ();
  g_autofree char *alias = g_build_filename (g_get_home_dir (), "alias", NULL);
  g_autoptr (GHashTable) texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Run run = { .app = *test, .dice = dice, .file = file, .alias = alias, .was_on_disk = texts };

  fm_window_open_file (test->window, file);
  fm_wait_until (fm_document_get_file (test->document) != NULL);
  for (int i = g_test_thorough () ? 2000 : 120; i > 0; i--)
    {
      const gsize turn = pick_turn (&run);

      check (&run);
      g_test_message ("%s", turns[turn].name);
      turns[turn].take (&run);
      answer_any (&run, "Reload the File?", "Reload", "Keep My Edits");
    }
  check (&run);
  g_free (run.unseen);
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/no-loss/random-turns", test_no_loss);
  return g_test_run ();
}
