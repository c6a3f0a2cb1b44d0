#include "fm-plain-invention.h"

#include "fm-plain.h"
#include "fm-test.h"

void
fm_plain_assert_invention (const char *text, const FmRequest *request)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, NULL);
  g_autoptr (FmPlain) plain = fm_plain_solve (puzzle, NULL);

  g_test_message ("%s", text);
  g_assert_cmpuint (plain->cast.size, ==, request->n_actors);
  g_assert_true (plain->is_solvable);
  g_assert_cmpuint (plain->crossings, >=, request->min_crossings);
  if (request->is_unique)
    g_assert_cmpuint (mpz_get_ui (plain->n_solutions), ==, 1);
  for (guint rule = 0; rule < puzzle->n_rules; rule++)
    g_assert_false (fm_plain_is_redundant (plain, text, rule));
}
