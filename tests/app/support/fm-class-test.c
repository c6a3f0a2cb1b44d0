#include "fm-class-test.h"

const char fm_class_test_responses[] =
    "Timestamp,Your name,How do they all get across?\n"
    "9:01,Pupil 1,\"Here is my answer:\n1. Take the goat over.\n2. Come back alone.\n"
    "3. Take the fox over.\n4. Come back alone.\n5. Take the cabbage over.\"\n"
    "9:02,Pupil 2,\"MG >, < M, MC >, < MG, MF >, < M, MG >\"\n"
    "9:03,Pupil 3,\"man, nanny\nman\nman, fox\nman, nanny\nman, cabbage\nman\nman, nanny\"\n"
    "9:04,Pupil 4,\"MG >, < M, MF >, < M\"\n"
    "9:05,Pupil 5,\n"
    "9:06,Pupil 6,\"MG >, < M, MF >, < MG, MC >\"\n"
    "9:07,Pupil 7,\"man, nanny\nman\nman, fox\nman\"\n"
    "9:08,Pupil 8,\"MG >, < MG, MG >, < M, MF >, < MG, MC >, < M, MG >\"\n"
    "9:09,Pupil 9,\"man, goat\nman\nman, fox\nman, goat\nman, cabbage\nman\nman, goat\"\n"
    "9:10,Pupil 10,\"The man takes the fox across.\"\n";

GFile *
fm_class_test_get_file (void)
{
  g_mkdir_with_parents (g_get_home_dir (), 0700);
  return g_file_new_build_filename (g_get_home_dir (), "responses.csv", NULL);
}

FmClassDialog *
fm_class_test_open (FmAppTest *test, const char *example, const char *csv)
{
  g_autoptr (GFile) file = fm_class_test_get_file ();

  g_assert_true (g_file_set_contents (g_file_peek_path (file), csv, -1, NULL));
  fm_app_test_load_example (test, example);
  fm_app_test_activate (test->window, "win.mark-class");

  FmClassDialog *dialog = fm_app_test_wait_for_dialog (FM_TYPE_CLASS_DIALOG);
  fm_class_dialog_open (dialog, file);
  fm_app_test_settle (test);
  return dialog;
}
