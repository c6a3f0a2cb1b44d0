/* A file chooser answers its owner once, and does not outlive it. */

#include "fm-app-test.h"
#include "fm-file-chooser.h"

/* GTK 4.8 leaks, on other threads, whenever a chooser is freed before its file queries are
 * answered. Freeing them early is what is tested here, and weak pointers show that they are gone.
 */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

int
__lsan_is_turned_off (void)
{
  return 1;
}
#endif

static guint n_answers;

static void
chosen_cb (gpointer owner, GFile *file)
{
  g_assert_true (GTK_IS_WINDOW (owner));
  g_assert_null (file);
  n_answers++;
}

/* @chooser is a weak pointer. */
static void
ask (gpointer owner, GtkFileChooser **chooser)
{
  *chooser = fm_file_chooser_new (owner, "Save", GTK_FILE_CHOOSER_ACTION_SAVE, NULL, chosen_cb);
  g_object_add_weak_pointer (G_OBJECT (*chooser), (gpointer *) chooser);
  n_answers = 0;
}

static void
test_answers_the_last_question (FmAppTest *test)
{
  GtkFileChooser *first;
  GtkFileChooser *second;

  ask (test->window, &first);
  ask (test->window, &second);
  g_assert_null (first);
  g_signal_emit_by_name (second, "response", GTK_RESPONSE_CANCEL);
  g_assert_cmpuint (n_answers, ==, 1);
  g_assert_null (second);
}

static void
test_ends_with_its_owner (FmAppTest *test)
{
  g_autoptr (GtkWidget) owner = g_object_ref (gtk_window_new ());
  GtkFileChooser *chooser;

  ask (owner, &chooser);
  gtk_window_destroy (GTK_WINDOW (owner));
  g_object_run_dispose (G_OBJECT (owner));
  g_assert_null (chooser);
  g_assert_cmpuint (n_answers, ==, 0);
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/file-chooser/answers-the-last-question", test_answers_the_last_question);
  fm_app_test_add ("/file-chooser/ends-with-its-owner", test_ends_with_its_owner);
  return g_test_run ();
}
