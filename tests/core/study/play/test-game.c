#include "fm-cards.h"
#include "fm-cast.h"
#include "fm-culprits.h"
#include "fm-examples.h"
#include "fm-game.h"
#include "fm-notation.h"
#include "fm-stars.h"
#include "fm-test.h"

/* Takes @puzzle. */
static FmGame *
start (FmPuzzle *puzzle)
{
  g_autoptr (FmQuery) query = fm_query_new (puzzle);

  fm_puzzle_unref (puzzle);
  return fm_game_new (query);
}

static void
seat (FmGame *game, const char *notation)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FmMove) move = fm_notation_read_move (fm_game_get_state (game), notation, &error);

  g_assert_no_error (error);
  fm_game_set_boat (game, move->boat);
  fm_game_set_destination (game, move->to);
  for (const FmSeat *seat = move->seats; seat < move->seats + move->n_seats; seat++)
    for (guint i = 0; i < seat->count; i++)
      g_assert_true (fm_game_board (game, seat->member, seat->copy, NULL));
}

static void
cross (FmGame *game, const char *notation)
{
  seat (game, notation);
  g_assert_true (fm_game_cross (game, NULL));
}

static guint
count_moves (const FmGame *game)
{
  return fm_path_get_length (fm_game_get_path (game));
}

static FmHint
take_hint (FmGame *game)
{
  g_autoptr (FmQuery) query = fm_game_ask (game);
  g_autoptr (FmResult) onward = fm_solve (query, NULL);
  g_autoptr (FmResult) best = fm_solve (fm_game_get_query (game), NULL);

  return fm_game_take_hint (game, onward, best);
}

static void
assert_hint (FmGame *game, const char *text, guint n_hints)
{
  g_autofree char *hint = take_hint (game).text;

  g_assert_cmpstr (hint, ==, text);
  g_assert_cmpuint (fm_game_count_hints (game), ==, n_hints);
}

static void
assert_award (const FmGame *game, const char *text, guint n_stars)
{
  g_autoptr (FmResult) best = fm_solve (fm_game_get_query (game), NULL);
  guint n_awarded;
  g_autofree char *words =
      fm_stars_award (fm_game_get_path (game), best->path, fm_game_count_hints (game), &n_awarded);

  g_assert_cmpint (fm_game_get_status (game), ==, FM_GAME_WON);
  g_assert_cmpstr (words, ==, text);
  g_assert_cmpuint (n_awarded, ==, n_stars);
}

static void
assert_lit (const FmGame *game, const char *words)
{
  g_autoptr (GArray) cards = fm_cards_list (fm_game_get_query (game));
  const FmFault fault = fm_game_get_fault (game);
  const int lit = fm_cards_find (cards, &fault, fm_game_get_crew (game)->boat);

  g_assert_cmpint (lit, >=, 0);
  if (strstr (g_array_index (cards, FmCard, lit).text, words) == NULL)
    g_error ("“%s” does not say “%s”", g_array_index (cards, FmCard, lit).text, words);
}

static void
assert_refused (FmGame *game, const char *reason)
{
  g_autoptr (GError) error = NULL;
  const guint n_moves = count_moves (game);

  g_assert_false (fm_game_cross (game, &error));
  g_assert_nonnull (strstr (error->message, reason));
  g_assert_cmpuint (count_moves (game), ==, n_moves);
}

static void
test_boarding (void)
{
  g_autoptr (FmGame) game = start (fm_test_example ("fox-goat-cabbage", NULL));
  g_autoptr (GError) error = NULL;

  g_assert_true (fm_game_board (game, 1, 0, NULL));
  g_assert_false (fm_game_board (game, 1, 0, NULL));
  g_assert_true (fm_game_board (game, 2, 0, NULL));
  assert_refused (game, "can row");
  g_assert_false (fm_game_board (game, 0, 0, &error));
  g_assert_nonnull (strstr (error->message, "2 seats"));

  fm_game_go_ashore (game, 1, 0);
  g_assert_true (fm_game_board (game, 0, 0, NULL));
  g_assert_true (fm_game_cross (game, NULL));
  g_assert_cmpuint (fm_game_get_crew (game)->n_seats, ==, 0);
  g_assert_cmpuint (fm_game_get_crew (game)->to, ==, 0);
  g_assert_false (fm_game_board (game, 1, 0, NULL));
}

static void
test_refusals (void)
{
  g_autoptr (FmGame) heavy = start (fm_test_example ("adults-and-children", NULL));
  g_autoptr (FmGame) tired = start (fm_test_example ("tired-rowers", "trips=1"));
  g_autoptr (FmGame) lost = start (fm_test_example ("couples-and-island", NULL));

  seat (heavy, "2A >");
  assert_refused (heavy, "weighs 200");
  fm_game_board (tired, 0, 0, NULL);
  g_assert_true (fm_game_cross (tired, NULL));
  fm_game_board (tired, 0, 0, NULL);
  assert_refused (tired, "may make no more");
  fm_game_board (lost, 1, 0, NULL);
  fm_game_set_destination (lost, 2);
  assert_refused (lost, "No route");
}

static void
test_wrong_move (void)
{
  g_autoptr (FmGame) game = start (fm_test_example ("fox-goat-cabbage", NULL));

  cross (game, "MC >");

  g_autofree char *fault = fm_game_say_fault (game);
  g_assert_cmpint (fm_game_get_status (game), ==, FM_GAME_BROKEN);
  g_assert_cmpstr (fault, ==, "The fox eats the goat.");
  assert_lit (game, "fox");
  seat (game, "< M");
  assert_refused (game, fault);

  fm_game_seek (game, 0);
  g_assert_cmpint (fm_game_get_status (game), ==, FM_GAME_ON);
  fm_game_seek (game, 1);
  g_assert_cmpint (fm_game_get_status (game), ==, FM_GAME_BROKEN);
}

static void
test_history (void)
{
  g_autoptr (FmGame) game = start (fm_test_example ("lions-and-wildebeest", NULL));

  cross (game, "2L >");
  cross (game, "< 1L");

  g_autoptr (FmPath) shared = fm_path_ref (fm_game_get_path (game));
  fm_game_seek (game, 0);
  g_assert_cmpuint (fm_game_count_undone (game), ==, 2);
  fm_game_seek (game, 1);
  cross (game, "< 2L");
  g_assert_cmpuint (fm_game_count_undone (game), ==, 0);
  g_assert_cmpuint (fm_move_get_size (fm_path_get_move (shared, 1)), ==, 1);
  g_assert_true (fm_state_equal (fm_game_get_state (game), fm_game_get_query (game)->from));
}

static void
follow_hints (FmGame *game)
{
  while (fm_game_get_status (game) == FM_GAME_ON)
    {
      g_free (take_hint (game).text);

      g_autofree char *advice = take_hint (game).text;
      if (strstr (advice, "finish now") != NULL)
        fm_game_finish (game);
      else
        g_assert_true (fm_game_cross (game, NULL));
    }
  g_assert_cmpint (fm_game_get_status (game), ==, FM_GAME_WON);
}

static void
test_hints_are_optimal (void)
{
  g_auto (GStrv) names = fm_examples_list ();

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (FmGame) game = start (fm_test_example (names[i], NULL));
      g_autoptr (FmResult) best = fm_solve (fm_game_get_query (game), NULL);

      if (best->path == NULL)
        continue;
      follow_hints (game);
      g_assert_cmpuint (count_moves (game), ==, fm_path_get_length (best->path));
      g_assert_cmpint (fm_path_get_elapsed (fm_game_get_path (game), count_moves (game)), ==,
                       fm_path_get_elapsed (best->path, count_moves (game)));
    }
}

/* The player starts with the last couple, which no solution of the solver's does. */
static void
test_hints_keep_numbers (void)
{
  g_autoptr (FmGame) game = start (fm_test_example ("jealous-couples", NULL));

  fm_game_board (game, 0, 2, NULL);
  fm_game_board (game, 1, 2, NULL);
  g_assert_true (fm_game_cross (game, NULL));
  follow_hints (game);
  g_assert_cmpuint (count_moves (game), ==, 11);
}

static void
test_dead_end (void)
{
  g_autoptr (FmGame) game = start (fm_test_example ("tired-rowers", "n=2 trips=1"));

  fm_game_board (game, 0, 1, NULL);
  g_assert_true (fm_game_cross (game, NULL));
  g_assert_cmpint (fm_game_get_status (game), ==, FM_GAME_ON);
  assert_hint (game, "This is a dead end. Take a move back.", 1);
  assert_hint (game, "This is a dead end. Take a move back.", 1);
}

static void
cross_all (FmGame *game, const char *moves)
{
  g_auto (GStrv) each = g_strsplit (moves, ",", -1);

  for (guint i = 0; each[i] != NULL; i++)
    cross (game, each[i]);
}

static void
test_grades_and_stars (void)
{
  g_autoptr (FmGame) game = start (fm_test_example ("fox-goat-cabbage", NULL));

  assert_hint (game, "Think about the goat.", 1);
  g_assert_cmpuint (fm_game_get_crew (game)->n_seats, ==, 0);
  assert_hint (game, "The man takes the goat to the east bank.", 2);
  assert_hint (game, "The man takes the goat to the east bank.", 2);
  g_assert_true (fm_game_cross (game, NULL));
  assert_hint (game, "You are on the right track. Think about the man.", 3);
  cross (game, "< MG");
  assert_hint (game, "You can still get there, but this is the long way round.", 4);
  cross (game, "MG >");
  assert_hint (game, "Think about the man.", 5);
  cross_all (game, "< M,MF >,< MG,MC >,< M,MG >");
  assert_award (game, "Solved in 9 crossings, helped by 5 hints. It can be done in 7 crossings.",
                1);

  fm_game_restart (game);
  g_assert_cmpuint (fm_game_count_undone (game), ==, 0);
  cross_all (game, "MG >,< M,MF >,< MG,MC >,< M,MG >");
  assert_award (game, "Solved in 7 crossings, without a hint. Nobody can do better!", 3);
  fm_game_add_hint (game);
  assert_award (game, "Solved in 7 crossings, helped by 1 hint. Can you do the same by yourself?",
                2);
}

static void
test_score (void)
{
  g_autoptr (FmGame) idle = start (fm_test_puzzle (
      "actors: [{name: boy, rows: true}, {name: hen, goal: any}]\nmost: at(east, hen) * 1.5",
      NULL));

  g_assert_false (fm_game_can_finish (idle));
  cross (idle, "B >");
  g_assert_cmpint (fm_game_get_status (idle), ==, FM_GAME_ON);
  fm_game_finish (idle);
  assert_award (idle,
                "Solved in 1 crossing, with a score of 0, without a hint. It can be done in 1 "
                "crossing, with a score of 1.5.",
                2);
}

static void
test_limits_have_cards (void)
{
  g_autoptr (FmGame) game =
      start (fm_test_puzzle ("boat: {seats: 2}\ndeadline: 2.5\ncounters: [{name: fuel, start: "
                             "1}]\nchanges: [{change: fuel, by: -everyone}]\nactors: [{name: boy, "
                             "time: 1, rows: true}, {name: man, time: 3, rows: true}, hen]",
                             NULL));

  seat (game, "M >");
  assert_refused (game, "within 2.5");
  assert_lit (game, "within 2.5");
  fm_game_seek (game, 0);
  seat (game, "BH >");
  assert_refused (game, "fuel");
  assert_lit (game, "fuel");
  g_assert_false (fm_game_board (game, 1, 0, NULL));
  assert_lit (game, "at most two");
  fm_game_go_ashore (game, 0, 0);
  g_assert_cmpint (fm_game_get_fault (game).kind, ==, FM_FAULT_NONE);
  assert_refused (game, "can row");
  assert_lit (game, "can row");
}

static void
test_choices (void)
{
  g_autoptr (FmGame) game = start (fm_test_example ("jealous-couples", "n=1000"));
  FmActorSet wives = { 0 };

  fm_actor_set_add (&wives, 1);
  fm_game_board (game, 0, 0, NULL);
  fm_game_board (game, 1, 1, NULL);

  g_autoptr (GArray) waiting = fm_game_list_choices (game, wives, FALSE, 100);
  g_autoptr (GArray) aboard = fm_game_list_choices (game, wives, TRUE, 100);
  g_assert_cmpuint (waiting->len, ==, 3);
  g_assert_cmpuint (g_array_index (waiting, FmSeat, 0).copy, ==, 0);
  g_assert_cmpuint (g_array_index (waiting, FmSeat, 1).copy, ==, 2);
  g_assert_cmpuint (aboard->len, ==, 1);
  g_assert_cmpuint (g_array_index (aboard, FmSeat, 0).copy, ==, 1);
}

static gboolean
is_blamed (const GArray *culprits, guint actor, guint copy)
{
  for (guint i = 0; i < culprits->len; i++)
    {
      const FmCulprit *culprit = &g_array_index (culprits, FmCulprit, i);

      if (culprit->actor == actor && copy - culprit->first_copy < culprit->n_copies)
        return TRUE;
    }
  return FALSE;
}

/* @expected has a word for each member, and in it an x for each copy that is blamed. */
static void
assert_blame (const char *example, const FmSeat *seats, guint n_seats, const char *expected)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_example (example, NULL);
  g_autoptr (FmState) before = fm_state_new_start (puzzle);
  g_autoptr (FmMove) move = fm_move_new (puzzle, 0, 1, seats, n_seats);
  g_autoptr (FmState) after = fm_state_apply (before, move);
  const FmFault fault = fm_judge_move (before, move);
  g_autoptr (GArray) culprits = fault.place == FM_ABOARD ? fm_find_culprits (before, move, &fault)
                                                         : fm_find_culprits (after, NULL, &fault);
  g_autoptr (GString) found = g_string_new (NULL);

  for (const FmMember *member = puzzle->members; member < puzzle->members + puzzle->n_members;
       member++)
    {
      for (guint copy = 0; copy < puzzle->groups[member->group].n_copies; copy++)
        g_string_append_c (found, is_blamed (culprits, member->actor, copy) ? 'x' : '-');
      g_string_append_c (found, ' ');
    }
  g_assert_cmpstr (g_strchomp (found->str), ==, expected);
}

static void
test_blame (void)
{
  assert_blame ("fox-goat-cabbage", (FmSeat[]){ { 0, 0, 1 } }, 1, "- x x -");
  assert_blame ("fox-goat-cabbage", (FmSeat[]){ { 0, 0, 1 }, { 1, 0, 1 } }, 2, "- - x x");
  assert_blame ("lions-and-wildebeest", (FmSeat[]){ { 0, 0, 1 } }, 1, "x x");
  assert_blame ("jealous-couples", (FmSeat[]){ { 0, 1, 1 } }, 1, "xxx -x-");
  assert_blame ("couples-staying-aboard", (FmSeat[]){ { 0, 0, 1 }, { 1, 2, 1 } }, 2, "xxx --x");
  assert_blame ("four-soldiers", (FmSeat[]){ { 0, 0, 1 }, { 2, 0, 1 } }, 2, "x - x");
  assert_blame ("square-loads", (FmSeat[]){ { 0, 0, 1 }, { 1, 0, 1 } }, 2, "x x - - - - - - -");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/boarding", test_boarding);
  g_test_add_func ("/game/refusals", test_refusals);
  g_test_add_func ("/game/wrong-move", test_wrong_move);
  g_test_add_func ("/game/history", test_history);
  g_test_add_func ("/game/hints-are-optimal", test_hints_are_optimal);
  g_test_add_func ("/game/hints-keep-numbers", test_hints_keep_numbers);
  g_test_add_func ("/game/dead-end", test_dead_end);
  g_test_add_func ("/game/grades-and-stars", test_grades_and_stars);
  g_test_add_func ("/game/score", test_score);
  g_test_add_func ("/game/limits-have-cards", test_limits_have_cards);
  g_test_add_func ("/game/choices", test_choices);
  g_test_add_func ("/game/blame", test_blame);
  return g_test_run ();
}
