#include "fm-examples.h"
#include "fm-graph.h"
#include "fm-notation.h"
#include "fm-random.h"
#include "fm-sample.h"
#include "fm-sentences.h"
#include "fm-test.h"

#define TIRED_COUPLES                                                                  \
  "boat: {seats: 2}\n"                                                                 \
  "actors: [{party: pair, count: 2, members: [{name: man, rows: yes, max-trips: 3},\n" \
  "                                           {name: dog, count: 2}]}]"

typedef struct
{
  const char *example;
  const char *settings;
  const char *typed;
  const char *expected; /* as it is written back, or a part of the error */
} Case;

/* What reads back as its own state is the label of no other. */
static void
check_state (FmState *state, FmNotation notation)
{
  g_autofree char *text = fm_notation_write_state (state, notation);
  g_autoptr (GError) error = NULL;
  g_autoptr (FmState) read = fm_notation_read_state (state->puzzle, text, NULL, &error);

  if (read == NULL || !fm_state_equal (read, state))
    g_error ("“%s” does not read back: %s", text, error != NULL ? error->message : "another state");
}

static void
check_move (FmState *state, const FmMove *move, char *written)
{
  g_autofree char *text = written;
  g_autoptr (GError) error = NULL;
  g_autoptr (FmMove) read = fm_test_read_move (state, text, &error);

  if (read == NULL)
    g_error ("“%s” does not read back: %s", text, error->message);

  g_autoptr (FmState) expected = fm_state_apply (state, move);
  g_autoptr (FmState) found = fm_state_apply (state, read);
  if (!fm_state_equal (expected, found))
    g_error ("“%s” reads back as another move", text);
}

static void
check_everything (FmPuzzle *puzzle, guint n_samples)
{
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmGraph) graph = fm_graph_new (
      query,
      !fm_puzzle_has_traits (puzzle, FM_TRAIT_MEMORYLESS) ? FM_STATES_BLOCKED : FM_STATES_ALL, 0,
      NULL, NULL);
  const guint stride = graph->n_edges / n_samples + 1;
  g_autoptr (FmMove) sample = fm_sample_choose (query->from);

  if (sample != NULL)
    check_move (query->from, sample, fm_sample_write_names (puzzle, sample));
  for (guint i = 0; i < graph->n_vertices; i += graph->n_vertices / n_samples + 1)
    {
      g_autoptr (FmState) state = fm_graph_dup_state (graph, i);

      for (FmNotation notation = 0; notation < FM_N_NOTATIONS; notation++)
        check_state (state, notation);
    }
  for (guint i = 0; i < graph->n_edges; i += stride)
    {
      g_autoptr (FmState) state = fm_graph_dup_state (graph, graph->edges[i].from);
      g_autoptr (FmMove) move = fm_graph_dup_move (graph, i);

      check_move (state, move, fm_notation_write_move (puzzle, move));
      check_move (state, move, fm_notation_write_edge (state, move));
      check_move (state, move, fm_say_move (state, move));
    }
}

static void
test_examples_read_back (void)
{
  g_auto (GStrv) names = fm_examples_list ();

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (FmPuzzle) puzzle = fm_test_example (*name, NULL);

      check_everything (puzzle, 100);
    }
}

static void
test_hard_casts_read_back (void)
{
  static const char *const texts[] = {
    TIRED_COUPLES,
    "actors: [{party: team, members: [{name: man, rows: yes}, {name: dog, count: 3}]}]",
    "actors: [{name: Al, rows: yes}, {name: A, max-trips: 1}, 7up, {name: a-b, count: 0}, 狼]",
    "places: [dock, pier 2, Dover]\nboat: {seats: 2}\nactors: [{name: dock, rows: yes, count: 2}]",
    "scenery: building\nplaces: [roof, office, street]\nboat: {seats: 2}\nactors: [{name: clerk, "
    "count: 2, rows: yes}, safe]",
    "scenery: space\nboat: {seats: 3, trip-time: pilot(max(time))}\nactors: [{name: robot, count: "
    "2, rows: yes, time: 0.5}, {name: alien, rows: yes, time: 2}]",
    "scenery: gorge\nboat: {seats: 1, rowed: no, min-crew: 0}\nactors: [{name: goat, count: 2}]",
    "scenery: desert\nboats: [{name: \"jeep; old\", seats: 2}, {name: camel 2, seats: 1}]\nactors: "
    "[{name: guide, rows: yes}, tent]\n"
    "counters: [{name: \"water; 2\", max: 3}, {name: turnip}]\nchanges: [{change: \"water; 2\", "
    "by: 1}]",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (texts[i], NULL);
      g_autoptr (FmPuzzle) distinct = fm_test_puzzle (texts[i], "--distinct");

      check_everything (puzzle, 100);
      check_everything (distinct, 100);
    }
}

static void
test_random_puzzles_read_back (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_thorough () ? g_test_rand_int () : 16);

  for (guint i = 0; i < (g_test_thorough () ? 1000 : 30); i++)
    {
      g_autofree char *text = fm_random_puzzle_with_additions (rand);
      g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, i % 3 == 0 ? "--distinct" : NULL);

      g_test_message ("%s", text);
      check_everything (puzzle, 15);
    }
}

static void
check_outcome (const Case *test, const char *written, const GError *error)
{
  if (written != NULL ? !g_str_equal (written, test->expected)
                      : strstr (error->message, test->expected) == NULL)
    g_error ("“%s” gave “%s”, not “%s”", test->typed, written != NULL ? written : error->message,
             test->expected);
}

static void
test_states (void)
{
  static const Case cases[] = {
    { "lions-and-wildebeest", NULL, " 3 w 1l|2L  * ", "3W1L | 0W2L *" },
    { "lions-and-wildebeest", NULL, "WWW LLL * | -", "* 3W3L | 0W0L" },
    { "lions-and-wildebeest", "n=1", "* 1W1L | 0W0L", "* WL | -" },
    { "fox-goat-cabbage", NULL, "cf|gm*", "FC | MG *" },
    { "fox-goat-cabbage", NULL, "[1,0,1,0]", "FC | MG *" },
    { "bridge-and-torch", NULL, "[1 1 0 0]@1", "WM | GB *" },
    { "jealous-couples", "n=1000", "998H998W | 2H2W *", "998H998W | 2H2W *" },
    { "jealous-couples", NULL, "2H2W | 1H1W *; [w|h] [h|w]", "2H2W | 1H1W *; [H|W] [W|H]" },
    { "jealous-couples", NULL, "3H2W | 1W *; [H|W]", "3H2W | 0H1W *" },
    { "jealous-couples", "--distinct", "2H 3W | H#2 *", "H#1 H#3 W#1-3 | H#2 *" },
    { "guards-and-stars", "--distinct", "* 3G 4S | 2S#3",
      "* G#1-3 S#1.1 S#1.2 S#2.1 S#2.2 | S#3.1 S#3.2" },
    { "tired-rowers", NULL, "3H | 2H *", "3H(0) | 2H(0) *" },
    { "day-and-night", NULL, "2l2f | 2h *;TURN 1", "2L2F0H | 0L0F2H *; turn 1" },
    { "steady-load", NULL, "TTh | OF *; previous 5", "TTh | OF *; prev 5" },
    { "lions-and-wildebeest", NULL, " ( 3, 1, 0 ) ", "3W1L | 0W2L *" },
    { "lions-and-wildebeest", NULL, "(2 2 1)", "* 2W2L | 1W1L" },
    { "lions-and-wildebeest", NULL, "3w|*", "3W0L | 0W3L *" },
    { "lions-and-island", NULL, "(4,2,0) (0,1,1)", "4W2L | * 0W1L | 0W1L" },
    { "tired-rowers", NULL, "(3,0)", "3H(0) | 2H(0) *" },

    { "lions-and-wildebeest", NULL, "", "empty" },
    { "lions-and-wildebeest", NULL, "* 3W3L", "needs 2 places" },
    { "lions-and-wildebeest", NULL, "* 3W3L | *", "one *" },
    { "lions-and-wildebeest", NULL, "* 3W3X | -", "“X”" },
    { "lions-and-wildebeest", NULL, "* 3W 99999999999999999999L | -", "cannot read" },
    { "lions-and-wildebeest", NULL, "3W | - *", "places 0 of L" },
    { "lions-and-wildebeest", NULL, "(3,3)", "2 counts for west" },
    { "lions-and-wildebeest", NULL, "(3,3,2)", "the start is (3,3,1)" },
    { "lions-and-wildebeest", NULL, "(3,3,1)(0,0,0)", "2 counts for west" },
    { "lions-and-wildebeest", NULL, "(4,3,1)", "places 4 of W" },
    { "lions-and-wildebeest", "--distinct", "(3,1,0)", "say which" },
    { "lions-and-island", NULL, "(4,2,0)", "each place but the last" },
    { "lions-and-island", NULL, "(4,2,1)(0,2,1)", "1 if the raft is there" },
    { "lions-and-wildebeest", NULL, "[0, 0]", "no count above 1" },
    { "lions-and-wildebeest", NULL, "* 3W3L | -; turn 1", "from 0 to 0" },
    { "lions-and-wildebeest", "--distinct", "1W1L | 2W2L *", "say which" },
    { "lions-and-wildebeest", "--distinct", "* 3W L#1 L#1 L#2 | -", "twice" },
    { "jealous-couples", NULL, "* 3H3W | -; [H|W]", "one whole party" },
    { "jealous-couples", NULL, "* 3H2W | W#1", "interchangeable" },
    { "bridge-and-torch", NULL, "[1, 1, 0, 0]", "@0" },
    { "bridge-and-torch", NULL, "[1, 1, 0, 2] @0", "from 0 to 1" },
    { "square-loads", NULL, "* OTThFFiSN | se e", "two things" },
    { "tired-rowers", NULL, "3H | 2H(1) *", "or of none" },
    { "tired-rowers", NULL, "3H(0) | 2H(4) *", "only 3 trips" },
  };

  for (const Case *test = cases; test < cases + G_N_ELEMENTS (cases); test++)
    {
      g_autoptr (FmPuzzle) puzzle = fm_test_example (test->example, test->settings);
      g_autoptr (GError) error = NULL;
      g_autoptr (FmState) state = fm_notation_read_state (puzzle, test->typed, NULL, &error);
      g_autofree char *written =
          state != NULL ? fm_notation_write_state (state, FM_NOTATION_COUNTS) : NULL;

      check_outcome (test, written, error);
    }
}

static void
test_tuples_and_short (void)
{
  static const char *const cases[][5] = {
    { "lions-and-wildebeest", NULL, "* 3W3L | 0W0L", "(3,3,1)", "* 3W3L |" },
    { "lions-and-wildebeest", NULL, "0W2L | 3W1L *", "(0,2,0)", "2L | *" },
    { "lions-and-wildebeest", NULL, "- | 3W3L *", "(0,0,0)", "- | *" },
    { "fox-goat-cabbage", NULL, "FC | MG *", "(0,1,0,1,0)", "FC | *" },
    { "lions-and-island", NULL, "4W2L | * 2L | -", "(4,2,0)(0,2,1)", "4W2L | * 2L |" },
    { "jealous-couples", NULL, "2H2W | HW *; [H|W] [W|H]", "(2,2,0); [H|W] [W|H]",
      "2H2W | *; [H|W] [W|H]" },
    { "day-and-night", NULL, "2L2F | 2H *; turn 1", "(2,2,0,0); turn 1", "2L2F | *; turn 1" },
    { "tired-rowers", NULL, "3H(0) | 2H(1) *", NULL, "3H(0) | 2H(1) *" },
    { "lions-and-wildebeest", "--distinct", "3W L#2 | 2L *", NULL, "W#1-3 L#2 | *" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FmPuzzle) puzzle = fm_test_example (cases[i][0], cases[i][1]);
      g_autoptr (FmState) state = fm_notation_read_state (puzzle, cases[i][2], NULL, NULL);
      g_autofree char *tuple = fm_notation_write_state (state, FM_NOTATION_TUPLE);
      g_autofree char *brief = fm_notation_write_state (state, FM_NOTATION_SHORT);

      g_assert_cmpstr (fm_notation_check (FM_NOTATION_TUPLE, puzzle, NULL) ? tuple : NULL, ==,
                       cases[i][3]);
      g_assert_cmpstr (brief, ==, cases[i][4]);
    }
}

static void
test_moves (void)
{
  static const Case cases[] = {
    { "lions-and-wildebeest", NULL, "l w->", "1W1L >" },
    { "lions-and-wildebeest", NULL, "⟶ 2l", "2L >" },
    { "lions-and-wildebeest", NULL, "1L <--", "< 1L" },
    { "lions-and-wildebeest", NULL, "Two lions go over", "2L >" },
    { "lions-and-wildebeest", NULL, "a lion and a wildebeest", "1W1L >" },
    { "lions-and-wildebeest", NULL, "lion x2", "2L >" },
    { "lions-and-wildebeest", NULL, "west -> east: lion, lion", "2L >" },
    { "lions-and-wildebeest", NULL, "lion from east to west", "< 1L" },
    { "lions-and-island", NULL, "2l>ISLAND", "2L > island" },
    { "four-soldiers", NULL, "Timid_Soldier + brave-soldier", "1T1B >" },
    { "adults-and-children", NULL, "the children", "2C >" },
    { "adults-and-children", NULL, "a", "1A >" },
    { "square-loads", NULL, "one, two", "OT >" },
    { "jealous-couples", NULL, "2 wives", "W#1-2 >" },
    { "jealous-couples", NULL, "wives 1 and 3", "W#1 W#3 >" },
    { "jealous-couples", NULL, "husband 2, wife 2", "H#2 W#2 >" },
    { "jealous-couples", NULL, "H2 W2 >", "H#2 W#2 >" },
    { "jealous-couples", NULL, "a couple", "H#1 W#1 >" },
    { "jealous-couples", NULL, "couple #3", "H#3 W#3 >" },
    { "jealous-couples", NULL, "3 husbands, wife", "H#1-3 W#1 >" },
    { "jealous-couples", "n=1", "husband, wife", "HW >" },
    { "guards-and-stars", NULL, "both stars of entourage 2", "2S#2 >" },

    { "lions-and-wildebeest", NULL, "lions", "how many" },
    { "lions-and-wildebeest", NULL, "lion#4", "no numbers" },
    { "lions-and-wildebeest", NULL, "2L > < 1L", "2 crossings" },
    { "lions-and-wildebeest", NULL, "1L1X >", "“X”" },
    { "lions-and-wildebeest", NULL, "lion, west", "to or from" },
    { "lions-and-wildebeest", NULL, "return", "or whose" },
    { "lions-and-wildebeest", "--distinct", "2 lions", "which lions" },
    { "lions-and-island", NULL, "2L >", "the island or the east bank" },
    { "fox-goat-cabbage", NULL, "man without goat", "M >" },
    { "humans-and-monkeys", NULL, "2 monkeys", "“1C1P >” or “2P >”" },
    { "jealous-couples", NULL, "husband, wife", "which wife" },
    { "jealous-couples", NULL, "husband 1 wife 1", "H#1 W#1 >" },
    { "jealous-couples", NULL, "wife#4", "no wife#4" },
    { "guards-and-stars", NULL, "2 stars", "which stars" },
    { "guards-and-stars", "--distinct", "star#2", "star#2.1 or star#2.2" },
  };

  for (const Case *test = cases; test < cases + G_N_ELEMENTS (cases); test++)
    {
      g_autoptr (FmPuzzle) puzzle = fm_test_example (test->example, test->settings);
      g_autoptr (FmState) start = fm_state_new_start (puzzle);
      g_autoptr (GError) error = NULL;
      g_autoptr (FmMove) move = fm_test_read_move (start, test->typed, &error);
      g_autofree char *written = move != NULL ? fm_notation_write_move (puzzle, move) : NULL;

      check_outcome (test, written, error);
    }
}

static void
test_memory_given (void)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_example ("tired-rowers", NULL);
  FmMemory without;
  FmMemory with;

  fm_state_unref (fm_notation_read_state (puzzle, "* 5H | -", &without, NULL));
  fm_state_unref (fm_notation_read_state (puzzle, "* 5H(0) | -", &with, NULL));
  g_assert_cmpint (without, ==, FM_MEMORY_NONE);
  g_assert_cmpint (with, ==, FM_MEMORY_TRIPS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notation/examples-read-back", test_examples_read_back);
  g_test_add_func ("/notation/hard-casts-read-back", test_hard_casts_read_back);
  g_test_add_func ("/notation/random-puzzles-read-back", test_random_puzzles_read_back);
  g_test_add_func ("/notation/states", test_states);
  g_test_add_func ("/notation/tuples-and-short", test_tuples_and_short);
  g_test_add_func ("/notation/moves", test_moves);
  g_test_add_func ("/notation/memory-given", test_memory_given);
  return g_test_run ();
}
