#include "fm-test-folder.h"

/* The running test's own. G_TEST_OPTION_ISOLATE_DIRS would do, but GLib leaks its paths. */
static char *test_folder;

static void
remove_folder (gpointer unused)
{
  const char *argv[] = { "rm", "-rf", "--", test_folder, NULL };

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               NULL, NULL, NULL));
  g_clear_pointer (&test_folder, g_free);
}

const char *
fm_test_get_folder (void)
{
  if (test_folder == NULL)
    {
      test_folder = g_dir_make_tmp ("ferryman-test-XXXXXX", NULL);
      g_assert_nonnull (test_folder);
      g_test_queue_destroy (remove_folder, NULL);
    }
  return test_folder;
}
