#include "fm-language.h"
#include "fm-random.h"
#include "fm-test-queries.h"
#include "fm-test.h"
#include "fm-verify.h"
#include "fm-word-run.h"

#define N_RANDOM_PUZZLES 200
#define N_RANDOM_WORDS 30

static FmAutomaton *
build (FmQuery *query, gboolean is_minimal)
{
  g_autoptr (GError) error = NULL;
  FmAutomaton *automaton = fm_automaton_new (query, is_minimal, NULL, &error);

  g_assert_no_error (error);
  return automaton;
}

static char *
spell (const FmAutomaton *automaton, const GArray *word)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < word->len; i++)
    g_string_append (text, automaton->alphabet->letters[g_array_index (word, guint, i)].text);
  return g_string_free (text, FALSE);
}

static gboolean
accepts (const FmAutomaton *automaton, const GArray *word)
{
  guint state = 0;

  for (guint i = 0; i < word->len; i++)
    state = fm_automaton_next (automaton, state, g_array_index (word, guint, i));
  return fm_automaton_accepts (automaton, state);
}

static void
assert_finds_word (FmAutomaton *automaton, guint state)
{
  g_autofree char *word = fm_automaton_find_word (automaton, state);
  g_autoptr (FmWordRun) run = fm_word_run_new (automaton, word);

  g_assert_cmpuint (g_array_index (run->states, guint, run->word->len), ==, state);
}

static void
test_farmer (void)
{
  g_autoptr (FmQuery) query = fm_test_example_query ("fox-goat-cabbage", NULL);
  g_autoptr (FmAutomaton) automaton = build (query, FALSE);
  g_autoptr (GArray) letters = fm_alphabet_read (automaton->alphabet, "m, f g c", NULL);
  g_autoptr (GArray) words = fm_automaton_list_words (automaton, 9, 2, NULL, NULL);
  g_autoptr (GError) error = NULL;
  const FmWordClass *classes = (const FmWordClass *) words->data;

  g_assert_cmpuint (automaton->n_states, ==, 11);
  g_assert_cmpuint (automaton->trap, ==, 10);
  g_assert_cmpuint (automaton->alphabet->n_letters, ==, 4);
  g_assert_cmpmem (letters->data, letters->len * sizeof (guint), ((guint[]){ 0, 1, 2, 3 }),
                   4 * sizeof (guint));
  g_assert_cmpstr (automaton->alphabet->letters[2].move, ==, "MG");
  g_assert_cmpuint (words->len, ==, 2);
  g_assert_cmpuint (classes[0].length, ==, 7);
  g_assert_cmpstrv (classes[0].examples, ((const char *[]){ "gmfgcmg", "gmcgfmg", NULL }));
  g_assert_false (classes[0].has_more);
  g_assert_cmpstr (classes[1].count, ==, "18");
  g_assert_true (classes[1].has_more);
  g_assert_null (fm_alphabet_read (automaton->alphabet, "gmx", &error));
  g_assert_cmpstr (error->message, ==, "“x” is not a letter of the alphabet");
}

static void
test_no_solution (void)
{
  g_autoptr (FmQuery) query = fm_test_example_query ("lions-and-wildebeest", "n=4");
  g_autoptr (FmAutomaton) minimal = build (query, TRUE);
  g_autoptr (GArray) words = fm_automaton_list_words (minimal, 20, 1, NULL, NULL);

  g_assert_cmpuint (minimal->n_states, ==, 1);
  g_assert_cmpuint (minimal->trap, ==, 0);
  g_assert_cmpuint (words->len, ==, 0);
  g_assert_null (fm_automaton_write_regex (minimal));
}

static void
test_limits (void)
{
  g_autoptr (FmQuery) huge = fm_test_example_query ("lions-and-wildebeest", "n=5000 k=4");
  g_autoptr (FmQuery) tangled = fm_test_example_query ("lions-and-island", NULL);
  g_autoptr (FmAutomaton) automaton = build (tangled, FALSE);
  g_autoptr (GError) error = NULL;

  g_assert_null (fm_automaton_write_regex (automaton));
  g_assert_null (fm_automaton_new (huge, FALSE, NULL, &error));
  g_assert_error (error, FM_ERROR, FM_ERROR_LIMIT);
}

/* It mostly heads for acceptance, or few would be accepted. */
static GArray *
invent_word (const FmAutomaton *automaton, GRand *rand)
{
  const int n_letters = (int) automaton->alphabet->n_letters;
  GArray *word = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint state = 0; n_letters > 0 && word->len < 16;)
    {
      const guint remaining = fm_automaton_get_remaining (automaton, state);
      guint letter = g_rand_int_range (rand, 0, n_letters);

      if (remaining == 0 && g_rand_int_range (rand, 0, 4) > 0)
        break;
      if (remaining != FM_NONE && remaining > 0 && g_rand_int_range (rand, 0, 6) > 0)
        while (fm_automaton_get_remaining (automaton, fm_automaton_next (automaton, state, letter))
               >= remaining)
          letter = (letter + 1) % n_letters;
      g_array_append_val (word, letter);
      state = fm_automaton_next (automaton, state, letter);
    }
  return word;
}

/* The judge, and not the graph, says whether its crossings are lawful. */
static void
assert_solves (const FmAutomaton *automaton, const GArray *word)
{
  g_autoptr (FmPath) path = fm_automaton_follow (automaton, word);
  g_autoptr (FmState) end = fm_path_dup_state (path, fm_path_get_length (path));

  g_assert_cmpuint (fm_path_get_length (path), ==, word->len);
  for (guint step = 0; step < word->len; step++)
    {
      g_autoptr (FmState) state = fm_path_dup_state (path, step);

      g_assert_cmpint (fm_judge_move (state, fm_path_get_move (path, step)).kind, ==,
                       FM_FAULT_NONE);
    }
  g_assert_true (automaton->graph->vertices[fm_graph_find_state (automaton->graph, end)].is_goal);
}

/* By the table of pairs: two states differ if a letter leads them to two that do. */
static guint
count_classes (const FmAutomaton *automaton)
{
  const guint n = automaton->n_states;
  g_autofree gboolean *differ = g_new0 (gboolean, (gsize) n * n);
  guint n_classes = 0;

  for (gboolean has_changed = TRUE; has_changed;)
    {
      has_changed = FALSE;
      for (guint pair = 0; pair < n * n; pair++)
        {
          gboolean differs = fm_automaton_accepts (automaton, pair / n)
                             != fm_automaton_accepts (automaton, pair % n);

          for (guint i = 0; i < automaton->alphabet->n_letters && !differs; i++)
            differs = differ[fm_automaton_next (automaton, pair / n, i) * n
                             + fm_automaton_next (automaton, pair % n, i)];
          has_changed |= differs != differ[pair];
          differ[pair] = differs;
        }
    }
  for (guint a = 0; a < n; a++)
    {
      guint b = 0;

      while (differ[a * n + b])
        b++;
      n_classes += b == a;
    }
  return n_classes;
}

static guint64
count_words (const FmAutomaton *automaton, guint state, guint length)
{
  guint64 count = 0;

  if (length == 0 || fm_automaton_get_remaining (automaton, state) > length)
    return fm_automaton_accepts (automaton, state);
  for (guint i = 0; i < automaton->alphabet->n_letters; i++)
    count += count_words (automaton, fm_automaton_next (automaton, state, i), length - 1);
  return count;
}

static void
assert_counts (const FmAutomaton *automaton, const FmAutomaton *minimal)
{
  g_autoptr (GArray) words = fm_automaton_list_words (minimal, 4, 1, NULL, NULL);
  guint64 counts[5] = { 0 };

  for (guint i = 0; i < words->len; i++)
    counts[g_array_index (words, FmWordClass, i).length] =
        g_ascii_strtoull (g_array_index (words, FmWordClass, i).count, NULL, 10);
  for (guint length = 0; length < G_N_ELEMENTS (counts); length++)
    g_assert_cmpuint (counts[length], ==, count_words (automaton, 0, length));
}

/* Gives how many accepted words the expression was tried on. */
static guint
check_query (FmQuery *query, GRand *rand)
{
  g_autoptr (FmAutomaton) automaton = build (query, FALSE);
  g_autoptr (FmAutomaton) minimal = build (query, TRUE);
  g_autofree char *text = fm_automaton_write_regex (g_rand_boolean (rand) ? minimal : automaton);
  g_autofree char *pattern = g_strdup_printf ("^(%s)$", text != NULL ? text : "");
  g_autoptr (GRegex) regex =
      text != NULL ? g_regex_new (pattern, G_REGEX_NO_AUTO_CAPTURE, 0, NULL) : NULL;
  const FmGraph *graph = automaton->graph;
  guint n_matched = 0;

  for (guint i = 0; i < graph->n_edges; i++)
    g_assert_cmpuint (
        fm_automaton_next (automaton, graph->edges[i].from, automaton->alphabet->letter_of_edge[i]),
        ==, graph->edges[i].to);
  if (automaton->n_states < 40 && automaton->alphabet->n_letters < 20)
    {
      g_assert_cmpuint (minimal->n_states, ==, count_classes (automaton));
      assert_counts (automaton, minimal);
    }
  assert_finds_word (automaton, automaton->n_states - 1);
  assert_finds_word (minimal, g_rand_int_range (rand, 0, (int) minimal->n_states));
  for (guint i = 0; i < N_RANDOM_WORDS; i++)
    {
      g_autoptr (GArray) word = invent_word (automaton, rand);
      g_autofree char *typed = spell (automaton, word);
      const gboolean is_accepted = accepts (automaton, word);

      g_assert_cmpint (accepts (minimal, word), ==, is_accepted);
      if (regex != NULL)
        g_assert_cmpint (g_regex_match (regex, typed, 0, NULL), ==, is_accepted);
      if (is_accepted && i < 3)
        assert_solves (minimal, word);
      n_matched += regex != NULL && is_accepted;
    }
  return n_matched;
}

static void
test_random (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (21);
  guint n_matched = 0;

  for (guint i = 0; i < N_RANDOM_PUZZLES; i++)
    {
      g_autofree char *text =
          (i % 2 == 0 ? fm_random_puzzle : fm_random_puzzle_with_additions) (rand);
      g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, NULL);
      g_autoptr (FmQuery) query = fm_query_new (puzzle);
      g_autoptr (FmGraph) graph = fm_graph_new (query, FM_STATES_REACHABLE, 150, NULL, NULL);

      if (graph != NULL)
        n_matched += check_query (query, rand);
    }
  g_assert_cmpuint (n_matched, >, 300);
}

static void
test_verify (void)
{
  static const struct
  {
    const char *example;
    const char *answer;
    FmGrade grade;
    guint step;
  } cases[] = {
    { "fox-goat-cabbage", "gmfgcmg\n", FM_GRADE_OPTIMAL, 0 },
    { "fox-goat-cabbage", "w = “gmcgfmg”.", FM_GRADE_OPTIMAL, 0 },
    { "fox-goat-cabbage", "gmmmfgcmg", FM_GRADE_VALID, 0 },
    { "fox-goat-cabbage", "gmfg", FM_GRADE_INCOMPLETE, 0 },
    { "fox-goat-cabbage", "gmfmcmg", FM_GRADE_ILLEGAL, 4 },
    { "fox-goat-cabbage", "gfmcmg", FM_GRADE_ILLEGAL, 2 },
    { "lions-and-wildebeest", "b w c l a b a l c l c", FM_GRADE_OPTIMAL, 0 },
    { "lions-and-wildebeest", "cabbalb", FM_GRADE_ILLEGAL, 2 },
    { "lions-and-island", "done", FM_GRADE_UNREADABLE, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FmQuery) query = fm_test_example_query (cases[i].example, NULL);
      g_autoptr (FmResult) best = fm_solve (query, NULL);
      g_autoptr (FmMark) mark = fm_verify (best, cases[i].answer, -1, NULL, NULL, NULL);

      g_test_message ("%s: %s", cases[i].answer, mark->reason);
      g_assert_cmpint (mark->grade, ==, cases[i].grade);
      g_assert_cmpuint (mark->step, ==, cases[i].step);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/automaton/farmer", test_farmer);
  g_test_add_func ("/automaton/no-solution", test_no_solution);
  g_test_add_func ("/automaton/limits", test_limits);
  g_test_add_func ("/automaton/random", test_random);
  g_test_add_func ("/automaton/verify", test_verify);
  return g_test_run ();
}
