#include "fm-app-test.h"

#define LIONS "11 crossings · 4 optimal solutions · 16 of 30 states reachable"

static void
test_opens_solved (FmAppTest *test)
{
  g_assert_cmpstr (fm_app_test_get_verdict (test), ==, LIONS);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (test->window)), ==, "Lions and wildebeest");
  g_assert_cmpuint (fm_path_get_length (fm_workspace_get_path (test->workspace)), ==, 11);
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/window/opens-solved", test_opens_solved);
  return g_test_run ();
}
