/* The first byte chooses an example, and the rest is read as one of its states and as a move.
 * Whatever reads must read the same once it has been written again. */

#include "fm-fuzz.h"

#include "fm-notation.h"

static void
read_state (FmPuzzle *puzzle, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FmState) state = fm_notation_read_state (puzzle, text, NULL, &error);

  g_assert ((state == NULL) == (error != NULL));
  if (state == NULL)
    return;

  g_autofree char *written = fm_notation_write_state (state, FM_NOTATION_COUNTS);
  g_autoptr (FmState) again = fm_notation_read_state (puzzle, written, NULL, &error);
  g_assert_no_error (error);
  g_assert (fm_state_equal (state, again));
}

static void
read_move (FmPuzzle *puzzle, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FmState) start = fm_state_new_start (puzzle);
  g_autoptr (FmMove) move = fm_notation_read_move (start, text, &error);

  g_assert ((move == NULL) == (error != NULL));
  if (move == NULL || move->n_seats == 0 || !fm_state_has_crew (start, move))
    return;

  g_autofree char *written = fm_notation_write_move (puzzle, move);
  g_autoptr (FmMove) again = fm_notation_read_move (start, written, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (move->to, ==, again->to);
  g_assert_cmpmem (move->seats, move->n_seats * sizeof (FmSeat), again->seats,
                   again->n_seats * sizeof (FmSeat));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  static GPtrArray *puzzles;

  if (puzzles == NULL)
    puzzles = fm_fuzz_read_examples ();
  if (size == 0)
    return 0;

  g_autofree char *text = g_strndup ((const char *) data + 1, size - 1);
  read_state (puzzles->pdata[data[0] % puzzles->len], text);
  read_move (puzzles->pdata[data[0] % puzzles->len], text);
  return 0;
}
