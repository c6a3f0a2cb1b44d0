/* The short cuts, on puzzles that are too large for the plain solver or made to invite them. */

#include "fm-analysis.h"
#include "fm-merge.h"
#include "fm-notation.h"
#include "fm-reader.h"
#include "fm-test-strategies.h"
#include "fm-test.h"

/* Counts are compared by their remainders. */
#define PRIME 1000000007

static void
assert_solves (const FmResult *result)
{
  const guint length = fm_path_get_length (result->path);
  g_autoptr (FmState) state = fm_state_ref (result->query->from);

  for (guint i = 0; i < length; i++)
    {
      g_autoptr (FmState) before = g_steal_pointer (&state);
      g_autoptr (FmState) told = fm_path_dup_state (result->path, i + 1);

      g_assert_cmpint (fm_judge_move (before, fm_path_get_move (result->path, i)).kind, ==,
                       FM_FAULT_NONE);
      state = fm_state_apply (before, fm_path_get_move (result->path, i));
      g_assert_true (fm_state_equal (state, told));
    }
  g_assert_true (fm_query_is_goal (result->query, state));
}

/* The crossings, or -1 for no solution. Without a @strategy the solver chooses, and where that does
 * not apply the general space stands in, or for an unsafe start the solver. */
static int
solve (FmPuzzle *puzzle, const char *strategy, guint64 *explored)
{
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmResult) result =
      strategy == NULL ? fm_solve (query, NULL)
                       : fm_test_solve_by (fm_test_find_strategy (strategy), TRUE, query, NULL);

  if (result == NULL)
    return solve (puzzle, g_strcmp0 (strategy, "general") == 0 ? NULL : "general", explored);
  if (explored != NULL)
    *explored = result->explored;
  if (result->outcome == FM_OUTCOME_UNSOLVABLE)
    return -1;
  g_assert_cmpint (result->outcome, ==, FM_OUTCOME_SOLVED);
  assert_solves (result);
  return (int) fm_path_get_length (result->path);
}

static GString *
write_cargo (guint seats, guint n_items)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "boat: {seats: %u}\nactors:\n  - {name: farmer, rows: true}\n", seats);
  for (guint i = 0; i < n_items; i++)
    g_string_append_printf (text, "  - item%u\n", i);
  g_string_append (text, "rules:\n");
  return text;
}

static void
add_conflict (GString *text, guint one, guint other)
{
  g_string_append_printf (text, "  - {keep: item%u, away-from: item%u, unless: farmer}\n", one,
                          other);
}

static void
test_named_items (void)
{
  g_autoptr (GString) text = write_cargo (4, 24);
  guint64 explored;

  for (guint i = 0; i < 4; i++)
    add_conflict (text, i, i + 1);

  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text->str, NULL);
  g_assert_cmpint (solve (puzzle, NULL, &explored), ==, 15);
  g_assert_cmpuint (explored, <, 1000);
}

static void
test_a_rule_for_each_item (void)
{
  g_autoptr (GString) text = write_cargo (4, 40);
  guint64 explored;

  for (guint i = 2; i < 40; i++)
    {
      add_conflict (text, 0, i);
      add_conflict (text, i, 1);
    }

  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text->str, NULL);
  g_autoptr (FmPuzzle) counted = fm_test_puzzle (
      "boat: {seats: 4}\n"
      "actors: [{name: farmer, rows: true}, {name: a, count: 2}, {name: b, count: 38}]\n"
      "rules: [{keep: a, away-from: b, unless: farmer}]",
      NULL);
  g_assert_cmpint (solve (puzzle, NULL, &explored), ==, solve (counted, "general", NULL));
  g_assert_cmpuint (explored, <, 1000);
}

static void
test_random_conflicts (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (guint round = 0; round < 200; round++)
    {
      g_autoptr (GString) text = write_cargo (g_rand_int_range (rand, 2, 5), 7);

      for (int i = g_rand_int_range (rand, 1, 9); i > 0; i--)
        add_conflict (text, g_rand_int_range (rand, 0, 3), g_rand_int_range (rand, 2, 7));

      g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text->str, NULL);
      g_assert_cmpint (solve (puzzle, "symmetry", NULL), ==, solve (puzzle, "packed", NULL));
    }
}

/* In @rule, each @ stands for the pair's number. */
static FmPuzzle *
make_chips (guint n_pairs, guint n_ruled, const char *rule)
{
  g_autoptr (GString) text = g_string_new ("places: [a, b, c, d]\n"
                                           "routes: [[a, b], [b, c], [c, d]]\n"
                                           "boat: {seats: 2}\nactors:\n");

  for (guint i = 0; i < n_pairs; i++)
    g_string_append_printf (text,
                            "  - party: pair%u\n    members:\n"
                            "      - {name: chip%u, tags: chip, rows: true, start: %c}\n"
                            "      - {name: generator%u, tags: generator, rows: true, start: %c}\n",
                            i, i, i < 2 ? 'a' : 'c', i, i < 2 ? 'a' : 'b');
  g_string_append (text, "rules:\n");
  for (guint i = 0; i < n_ruled; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i);

      g_string_append_printf (text, "  - {%s, where: ashore}\n", rule);
      g_string_replace (text, "@", number, 0);
    }
  return fm_test_puzzle (text->str, NULL);
}

static void
test_named_parties (void)
{
  static const char *const rules[] = {
    "keep: chip, away-from: generator, unless: own generator",
    "keep: chip@, away-from: generator, unless: own generator",
    "keep: chip@, away-from: generator, unless: generator@",
    "never: generator and chip@ > generator@",
  };

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (FmPuzzle) all_ruled = make_chips (4, 4, rules[i]);
      g_autoptr (FmPuzzle) some_ruled = make_chips (4, 3, rules[i]);
      guint64 n_merged;
      guint64 n_named;

      g_assert_cmpint (solve (all_ruled, "symmetry", &n_merged), ==,
                       solve (all_ruled, "packed", &n_named));
      g_assert_cmpuint (n_merged * 5, <, n_named);
      g_assert_cmpint (solve (some_ruled, "symmetry", NULL), ==,
                       solve (some_ruled, "bitmap", NULL));
    }
}

static guint
count_merged_members (FmQuery *query)
{
  g_autoptr (FmMerge) merge = fm_merge_new (query, FM_MERGE_EXACTLY);

  return (merge != NULL ? merge->query : query)->puzzle->n_members;
}

/* In @rule, @ stands for a couple's number, and % for each of the others' in turn. */
static FmPuzzle *
make_named_couples (guint n, guint n_ruled, const char *rule)
{
  g_autoptr (GString) text = g_string_new ("boat: {seats: 3}\nactors:\n");

  for (guint i = 0; i < n; i++)
    g_string_append_printf (text, "  - {name: man%u, tags: husband, rows: true}\n", i);
  for (guint i = n; i-- > 0;)
    g_string_append_printf (text, "  - {name: woman%u, rows: true}\n", i);
  g_string_append (text, "  - {name: guide, rows: true}\nrules:\n");
  for (guint i = 0; i < n_ruled; i++)
    for (guint j = 1; j < n; j++)
      {
        g_string_append_printf (text, "  - {%s}\n", rule);
        g_string_replace (text, "@", (char[]){ (char) ('0' + i), 0 }, 0);
        g_string_replace (text, "%", (char[]){ (char) ('0' + (i + j) % n), 0 }, 0);
      }
  return fm_test_puzzle (text->str, NULL);
}

static void
test_named_couples (void)
{
  static const char *const rules[] = {
    "keep: woman@, away-from: husband, unless: man@",
    "keep: woman@, away-from: man%, unless: man@",
    "keep: woman@, away-from: man@, unless: guide, where: without-boat",
    "never: husband and woman@ > man@",
  };

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (FmPuzzle) all_ruled = make_named_couples (4, 4, rules[i]);
      g_autoptr (FmPuzzle) some_ruled = make_named_couples (4, 3, rules[i]);
      g_autoptr (FmQuery) query = fm_query_new (all_ruled);

      g_assert_cmpuint (count_merged_members (query), ==, 3);
      g_assert_cmpint (solve (all_ruled, "symmetry", NULL), ==, solve (all_ruled, "packed", NULL));
      g_assert_cmpint (solve (some_ruled, "symmetry", NULL), ==,
                       solve (some_ruled, "packed", NULL));
    }
}

static void
test_uncounted_party (void)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (
      "boat: {seats: 4}\nrules: {keep: lion, from-outnumbering: gnu}\nactors:\n"
      "- {party: pair, count: 9, members: [{name: gnu, rows: yes}, {name: lion, rows: yes}]}",
      NULL);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmMerge) merge = fm_merge_new (query, FM_MERGE_EXACTLY);

  g_assert_cmpuint (merge->query->puzzle->members[0].size, ==, 9);
  g_assert_cmpint (solve (puzzle, "symmetry", NULL), ==, 15);
}

static void
test_symmetry_to_a_state (void)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_example ("lions-and-wildebeest", "n=13 k=4 --distinct");
  g_autoptr (FmState) across = fm_notation_read_state (puzzle, "- | W#1-13 L#1-13 *", NULL, NULL);
  g_autoptr (FmQuery) query = fm_query_new_between (puzzle, NULL, across, FM_MEMORY_NONE);
  g_autoptr (FmResult) result = fm_solve (query, NULL);

  assert_solves (result);
  g_assert_cmpuint (fm_path_get_length (result->path), ==, 23);
  g_assert_cmpuint (result->explored, <, 1000);
}

static void
append_random_rule (GString *text, GRand *rand, int n_actors)
{
  static const char *const sites[] = { "ashore", "with-boat", "without-boat", "aboard", "east" };
  static const char *const folds[] = { "sum", "max", "min" };
  const int a = g_rand_int_range (rand, 0, n_actors);
  const int b = g_rand_int_range (rand, 0, n_actors);

  if (g_rand_boolean (rand))
    g_string_append_printf (text, "  - keep: p%d\n    away-from: p%d\n    unless: odd\n", a, b);
  else
    g_string_append_printf (text, "  - never: %s(worth, odd) = %d and not p%d\n",
                            folds[g_rand_int_range (rand, 0, 3)], g_rand_int_range (rand, -3, 4),
                            a);
  g_string_append_printf (text, "    where: %s\n", sites[g_rand_int_range (rand, 0, 5)]);
}

static void
assert_same_states (const FmPath *path, const FmPath *other)
{
  g_assert_cmpuint (fm_path_get_length (path), ==, fm_path_get_length (other));
  for (guint i = 0; i <= fm_path_get_length (path); i++)
    {
      g_autoptr (FmState) one = fm_path_dup_state (path, i);
      g_autoptr (FmState) another = fm_path_dup_state (other, i);

      g_assert_true (fm_state_equal (one, another));
    }
}

static void
assert_bitmap_gives_first (FmPuzzle *puzzle)
{
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmResult) result =
      fm_test_solve_by (fm_test_find_strategy ("bitmap"), TRUE, query, NULL);
  g_autoptr (FmResult) first =
      fm_test_solve_by (fm_test_find_strategy ("packed"), TRUE, query, NULL);

  assert_same_states (result->path, first->path);
}

/* Enough actors that most of them lie outside a word. */
static void
test_bitmap (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);
  guint n_solved = 0;

  for (guint round = 0; round < 60; round++)
    {
      const gboolean has_island = round % 3 == 0;
      const int n_actors = has_island ? 6 : 10;
      g_autoptr (GString) text = g_string_new (has_island ? "places: [west, isle, east]\n" : "");

      g_string_append_printf (text, "boat: {seats: %u, max-weight: 9}\nactors:\n", 2 + round % 2);
      for (int i = 0; i < n_actors; i++)
        g_string_append_printf (
            text,
            "  - {name: p%d, count: %d, weight: %d, rows: %s, tags: %s, values: "
            "{worth: %d}}\n",
            i, g_rand_int_range (rand, 0, 5) == 0 ? 2 : 1, g_rand_int_range (rand, 1, 7),
            i % 3 != 2 ? "yes" : "no", i % 2 != 0 ? "odd" : "even", g_rand_int_range (rand, -3, 4));
      g_string_append (text, "rules:\n");
      for (guint i = 0; i < 4; i++)
        append_random_rule (text, rand, n_actors);

      g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text->str, NULL);
      const int crossings = solve (puzzle, "bitmap", NULL);
      g_assert_cmpint (crossings, ==, solve (puzzle, "packed", NULL));
      if (crossings > 0)
        assert_bitmap_gives_first (puzzle);
      n_solved += crossings > 0;
    }
  g_assert_cmpuint (n_solved, >, 20);
}

/* Some keys are no states, yet have everybody who has a goal at it. */
static void
test_bitmap_with_many_goals (void)
{
  for (guint count = 2; count <= 9; count += 7)
    {
      g_autofree char *text =
          g_strdup_printf ("places: [west, isle, east]\nboat: {seats: 2}\nactors:\n"
                           "- {name: guide, count: %u, rows: yes, goal: any}\n"
                           "- {name: ann, rows: yes, start: isle}\n- {name: bob, rows: yes}\n"
                           "rules: [{never: bob and everyone > 1, where: aboard}, {never: bob and "
                           "not ann, where: isle}]",
                           count);
      g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, NULL);

      assert_bitmap_gives_first (puzzle);
    }
}

static void
test_long_solutions (void)
{
  g_autoptr (FmPuzzle) herd = fm_test_example ("lions-and-wildebeest", "n=20000 k=4");
  g_autoptr (FmPuzzle) couples = fm_test_example ("jealous-couples", "n=300 k=4");
  g_autoptr (FmPuzzle) named = fm_test_example ("jealous-couples", "n=50 k=4 --distinct");

  g_assert_cmpint (solve (herd, NULL, NULL), ==, 2 * 20000 - 3);
  g_assert_cmpint (solve (couples, NULL, NULL), ==, 2 * 300 - 3);
  g_assert_cmpint (solve (named, NULL, NULL), ==, 2 * 50 - 3);
}

/* Many possible states invite the short cuts, but few are reachable, so the first is promised. */
static void
test_first_despite_short_cuts (void)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_example ("lions-and-wildebeest", "n=6 k=4 --distinct");
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmResult) result = fm_solve (query, NULL);
  g_autoptr (FmAnalysis) analysis = fm_analyse (query, FM_ANALYSE_SOLUTIONS, NULL, NULL);
  g_autoptr (FmPath) first = fm_analysis_dup_solution_ui (analysis, 0);

  assert_same_states (result->path, first);
}

/* The graph is never folded, and its optimal paths come in the order of the solutions. */
static void
check_folded_solutions (const FmAnalysis *analysis)
{
  g_autoptr (FmGraph) graph = fm_graph_new (analysis->query, FM_STATES_OPTIMAL, 0, NULL, NULL);
  g_autofree guint64 *ways = g_new0 (guint64, graph->n_vertices);
  FmAnalysis unfolded = *analysis;

  for (guint i = graph->n_vertices; i-- > 0;)
    {
      ways[i] = graph->vertices[i].n_edges == 0;
      for (guint j = 0; j < graph->vertices[i].n_edges; j++)
        ways[i] = (ways[i] + ways[graph->edges[graph->vertices[i].first_edge + j].to]) % PRIME;
    }
  g_assert_cmpuint (mpz_fdiv_ui (analysis->n_solutions, PRIME), ==, ways[0]);

  unfolded.optimal = graph;
  unfolded.is_folded = FALSE;
  for (gulong index = 0; mpz_cmp_ui (analysis->n_solutions, index) > 0; index = 3 * index + 1)
    {
      g_autoptr (FmPath) path = fm_analysis_dup_solution_ui (analysis, index);
      g_autoptr (FmPath) expected = fm_analysis_dup_solution_ui (&unfolded, index);

      assert_same_states (path, expected);
    }
}

/* The rocks never move, but make the possible states many. */
static void
test_folded_counts (void)
{
  static const char *const objectives[] = { "crossings", "time" };

  for (gsize i = 0; i < G_N_ELEMENTS (objectives); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "objective: %s\nboat: {seats: 3, max-weight: 9}\nactors:\n"
          "- {name: rock, count: 9, weight: 10, goal: any}\n- {party: couple, count: 4, members: "
          "[{name: man, rows: yes, time: 1}, {name: wife, rows: yes, time: 3}]}\n"
          "rules: {keep: wife, away-from: man, unless: own man}",
          objectives[i]);
      g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, "--distinct");
      g_autoptr (FmQuery) query = fm_query_new (puzzle);
      g_autoptr (FmAnalysis) analysis = fm_analyse (query, FM_ANALYSE_REACHABLE, NULL, NULL);
      g_autoptr (FmGraph) graph = fm_graph_new (query, FM_STATES_REACHABLE, 0, NULL, NULL);

      g_assert_true (analysis->is_folded);
      g_assert_cmpint (analysis->states.reachable, ==, graph->n_vertices);
      g_assert_cmpint (analysis->transitions.reachable, ==, graph->n_edges);
      check_folded_solutions (analysis);
    }
}

static void
test_traits (void)
{
  static const char *const with_memory[] = { "day-and-night", "tired-rowers" };
  g_autoptr (FmPuzzle) plain = fm_test_puzzle (
      "boat: {cycle: 1}\nactors: {name: man, rows: yes}\nrules: {never: turn = 1}", NULL);
  g_autoptr (FmPuzzle) looks_back = fm_test_puzzle (
      "actors: {name: man, rows: yes}\nrules: {never: previous(man) = 2, where: aboard}", NULL);
  const FmTraits rest = FM_TRAITS_ALL & ~(FM_TRAIT_MEMORYLESS | FM_TRAIT_REVERSIBLE);

  g_assert_cmphex (plain->traits, ==, FM_TRAITS_ALL);
  g_assert_cmphex (looks_back->traits, ==, rest);
  for (guint i = 0; i < G_N_ELEMENTS (with_memory); i++)
    {
      g_autoptr (FmPuzzle) puzzle = fm_test_example (with_memory[i], NULL);

      g_assert_cmphex (puzzle->traits, ==, rest);
    }

  plain->rules[0].broken->left->op = (FmOp) 1000;
  g_assert_cmphex (fm_traits_find (plain), ==, FM_TRAITS_NONE);
}

/* Without traits it gets the same answer, by the general search. */
static void
test_no_traits (void)
{
  g_autoptr (GString) text = write_cargo (2, 13);
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text->str, NULL);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmResult) quick = fm_solve (query, NULL);

  puzzle->traits = FM_TRAITS_NONE;
  for (const FmStrategy *strategy = fm_strategies; strategy->name != NULL; strategy++)
    g_assert_cmpint (fm_puzzle_has_traits (puzzle, strategy->needs), ==,
                     g_str_equal (strategy->name, "general"));

  g_autoptr (FmResult) slow = fm_solve (query, NULL);
  g_assert_cmpuint (fm_path_get_length (slow->path), ==, fm_path_get_length (quick->path));
  g_assert_cmpuint (slow->work, >, 3 * quick->work);
}

static void
test_roles (void)
{
  static const struct
  {
    const char *key;
    gboolean is_same_role;
  } cases[] = {
    { "rows: yes", FALSE },   { "goal: any", FALSE }, { "max-trips: 3", FALSE },
    { "weight: 2", FALSE },   { "count: 3", TRUE },   { "start: east", TRUE },
    { "plural: ewes", TRUE }, { "time: 4", TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("objective: crossings\nboat: {max-weight: 9}\n"
                           "actors: [{name: man, rows: yes, weight: 5}, goat, {name: ewe, %s}]",
                           cases[i].key);
      g_autoptr (FmPuzzle) puzzle = fm_puzzle_new_from_text (text, -1, NULL, NULL);
      g_autoptr (FmQuery) query = fm_query_new (puzzle);
      g_autoptr (FmMerge) merge = fm_merge_new (query, FM_MERGE_EXACTLY);

      g_assert_cmpint (merge != NULL, ==, cases[i].is_same_role);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/strategies/symmetry/named-items", test_named_items);
  g_test_add_func ("/strategies/symmetry/a-rule-for-each-item", test_a_rule_for_each_item);
  g_test_add_func ("/strategies/symmetry/random-conflicts", test_random_conflicts);
  g_test_add_func ("/strategies/symmetry/named-parties", test_named_parties);
  g_test_add_func ("/strategies/symmetry/named-couples", test_named_couples);
  g_test_add_func ("/strategies/symmetry/uncounted-party", test_uncounted_party);
  g_test_add_func ("/strategies/symmetry/to-a-state", test_symmetry_to_a_state);
  g_test_add_func ("/strategies/symmetry/roles", test_roles);
  g_test_add_func ("/strategies/symmetry/folded-counts", test_folded_counts);
  g_test_add_func ("/strategies/bitmap", test_bitmap);
  g_test_add_func ("/strategies/bitmap-with-many-goals", test_bitmap_with_many_goals);
  g_test_add_func ("/strategies/long-solutions", test_long_solutions);
  g_test_add_func ("/strategies/first-despite-short-cuts", test_first_despite_short_cuts);
  g_test_add_func ("/strategies/traits", test_traits);
  g_test_add_func ("/strategies/no-traits", test_no_traits);
  return g_test_run ();
}
