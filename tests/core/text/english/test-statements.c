/* What is said is what is solved: two queries with different answers never share a statement. Each
 * random query is told beside its neighbours, which differ from it in one thing. */

#include "fm-analysis.h"
#include "fm-notation.h"
#include "fm-random.h"
#include "fm-reader.h"
#include "fm-sentences.h"
#include "fm-test.h"

#define N_PUZZLES 14
#define N_MUTANTS 60
#define N_STATES 12

/* Few random puzzles have an answer that hangs on who belongs to whom, or on the memory. */
static const char *const fixed_puzzles[] = {
  "boat: {seats: 2}\n"
  "actors: [{party: couple, count: 3, members: [{name: husband, rows: true}, {name: wife}]}]\n"
  "rules: [{keep: wife, with: own husband, where: aboard}]\n",

  "boat: {seats: 2}\n"
  "actors: [{name: man, count: 2, rows: true, max-trips: 3}, {name: goat, count: 2}]\n",

  "boat: {seats: 2, cycle: 3}\n"
  "actors: [{name: man, rows: true}, {name: goat, count: 3}]\n"
  "rules: [{never: goat and (turn = 1 or previous(goat)), where: aboard}]\n",
};

typedef struct
{
  GRand *rand;
  GHashTable *answers; /* by statement */
  GHashTable *sources; /* by statement, for the report */
} Told;

static guint
below (Told *self, gsize end)
{
  return (guint) g_rand_int_range (self->rand, 0, (gint32) end);
}

static char *
answer (FmQuery *query)
{
  g_autoptr (FmAnalysis) analysis = fm_analyse (query, FM_ANALYSE_REACHABLE, NULL, NULL);
  g_autofree char *count = fm_analysis_format_count (analysis);
  const FmExpr *most = query->puzzle->most;
  g_autofree char *time = fm_decimal_format (analysis->time, query->puzzle->time_decimals);
  g_autofree char *score = fm_decimal_format (analysis->score, most != NULL ? most->decimals : 0);

  return g_strdup_printf ("%s solutions of %u crossings and time %s"
                          ", score %s, %" G_GINT64_FORMAT " states",
                          count, analysis->crossings, time, score, analysis->states.reachable);
}

/* Takes @query. */
static void
tell (Told *self, const char *text, FmQuery *query)
{
  g_autofree char *from = fm_notation_write_state (query->from, FM_NOTATION_COUNTS);
  g_autofree char *to =
      query->to != NULL ? fm_notation_write_state (query->to, FM_NOTATION_COUNTS) : g_strdup ("");
  char *statement = fm_say_query (query);
  char *result = answer (query);
  char *source = g_strdup_printf ("%sdistinct %d, from %s, to %s, memory %u: %s", text,
                                  query->puzzle->distinct, from, to, query->to_memory, result);
  const char *before = g_hash_table_lookup (self->answers, statement);

  if (before != NULL && !g_str_equal (before, result))
    g_error ("one statement:\n%s\n\nfor\n%s\n\nand\n%s", statement, source,
             (char *) g_hash_table_lookup (self->sources, statement));
  g_hash_table_replace (self->sources, statement, source);
  g_hash_table_replace (self->answers, statement, result);
  fm_query_unref (query);
}

/* Puts another of its kind in place of one digit or word. */
static char *
mutate (Told *self, const char *text)
{
  static const char *const kinds[] = {
    "0|1|2|3|4",
    "true|false",
    " and | or ",
    "not |",
    "own |",
    ", red|",
    "sum|max|min",
    " < | <= | > | >= | = | != ",
    " + | - | * ",
    "crossings|time",
    "away-from|with|from-outnumbering",
    "aboard|ashore|with-boat|without-boat",
    "from(|to(",
    "at(from|at(to",
    " to: | by: ",
    "elapsed|duration",
    "pilot(|(",
  };

  for (;;)
    {
      g_auto (GStrv) words = g_strsplit (
          kinds[below (self, 2) == 0 ? 0 : below (self, G_N_ELEMENTS (kinds))], "|", -1);
      const char *old = words[below (self, g_strv_length (words))];
      const char *found = strstr (text + below (self, strlen (text)), old);

      if (found != NULL && *old != '\0')
        return g_strdup_printf ("%.*s%s%s", (int) (found - text), text,
                                words[below (self, g_strv_length (words))], found + strlen (old));
      if (strpbrk (text, "01234") == NULL)
        return g_strdup (text);
    }
}

static void
tell_mutants (Told *self, const char *text)
{
  for (guint i = 0; i < N_MUTANTS; i++)
    {
      g_autofree char *mutant = mutate (self, text);
      g_autoptr (GPtrArray) problems = NULL;
      g_autoptr (FmPuzzle) puzzle = fm_puzzle_new_from_text (mutant, -1, NULL, &problems);

      if (puzzle != NULL)
        tell (self, mutant, fm_query_new (puzzle));
    }
}

/* @state, and one whose notation differs in a digit, if that is a state. */
static void
tell_ends (Told *self, const char *text, FmState *state, FmState *other)
{
  FmPuzzle *puzzle = state->puzzle;
  g_autofree char *notation = fm_notation_write_state (state, FM_NOTATION_COUNTS);
  g_autofree char *mutant = mutate (self, notation);
  g_autoptr (FmState) near = fm_notation_read_state (puzzle, mutant, NULL, NULL);
  FmState *states[] = { state, near };

  for (gsize i = 0; i < G_N_ELEMENTS (states) && states[i] != NULL; i++)
    {
      tell (self, text, fm_query_new_between (puzzle, states[i], NULL, FM_MEMORY_NONE));
      tell (self, text, fm_query_new_between (puzzle, states[i], other, FM_MEMORY_ALL));
      tell (self, text, fm_query_new_between (puzzle, NULL, states[i], FM_MEMORY_ALL));
      tell (self, text,
            fm_query_new_between (puzzle, NULL, states[i], below (self, FM_MEMORY_ALL)));
    }
}

static gboolean
look_alike (FmState *a, FmState *b)
{
  g_autofree char *first = fm_say_state (a);
  g_autofree char *second = fm_say_state (b);

  return g_str_equal (first, second);
}

/* Random states, each with those that have as many at each place: these differ only in what is
 * easily left unsaid. */
static void
tell_queries (Told *self, const char *text, const char *settings)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text, settings);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmGraph) graph = fm_graph_new (query, FM_STATES_REACHABLE, 0, NULL, NULL);

  tell (self, text, fm_query_ref (query));
  for (guint n_told = 0; n_told < MIN (N_STATES, graph->n_vertices);)
    {
      g_autoptr (FmState) state = fm_graph_dup_state (graph, below (self, graph->n_vertices));
      g_autoptr (FmState) other = fm_graph_dup_state (graph, below (self, graph->n_vertices));

      for (guint i = 0; i < graph->n_vertices && n_told < N_STATES; i++)
        {
          g_autoptr (FmState) twin = fm_graph_dup_state (graph, i);

          if (!look_alike (state, twin))
            continue;
          tell_ends (self, text, twin, other);
          n_told++;
        }
    }
}

static void
test_different_answers (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_thorough () ? g_test_rand_int () : 13);

  for (guint i = 0; i < (g_test_thorough () ? 50 * N_PUZZLES : N_PUZZLES); i++)
    {
      g_autoptr (GHashTable) answers =
          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
      g_autoptr (GHashTable) sources =
          g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
      g_autofree char *text =
          i < G_N_ELEMENTS (fixed_puzzles)
              ? g_strdup (fixed_puzzles[i])
              : (i % 3 == 0 ? fm_random_puzzle : fm_random_puzzle_with_additions) (rand);
      Told told = { rand, answers, sources };

      tell_queries (&told, text, NULL);
      tell_queries (&told, text, "--distinct");
      tell_mutants (&told, text);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/statements/different-answers", test_different_answers);
  return g_test_run ();
}
