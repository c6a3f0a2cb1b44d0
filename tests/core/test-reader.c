#include "fm-examples.h"
#include "fm-test.h"

static void
test_examples (void)
{
  g_auto (GStrv) names = fm_examples_list ();

  g_assert_cmpuint (g_strv_length (names), >, 0);
  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (FmPuzzle) puzzle = fm_test_example (*name, NULL);

      g_assert_nonnull (puzzle->story);
    }
  g_assert_null (fm_examples_lookup ("no-such-puzzle"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reader/examples", test_examples);
  return g_test_run ();
}
