/* The built-in collection, held to what an editor would ask of it. */

#include "fm-collection.h"
#include "fm-difficulty.h"
#include "fm-examples.h"
#include "fm-redundant-rules.h"
#include "fm-test.h"

#define N_CHAPTERS 12
#define CHAPTER_LENGTH 10
#define LONGEST_STORY 140
#define N_ROUNDS 12

static FmCollection *ladder;

static guint64
mix (guint64 value)
{
  value = (value ^ (value >> 31)) * 0x9e3779b97f4a7c15U;
  return value ^ (value >> 29);
}

/* Each state is coloured by the colours that it leads to, over and over. Graphs that are the same
 * but for their names end with the same sum. */
static guint64
find_shape (FmQuery *query)
{
  g_autoptr (FmGraph) graph = fm_graph_new (query, FM_STATES_REACHABLE, 0, NULL, NULL);
  g_autofree guint64 *colors = g_new (guint64, graph->n_vertices);
  g_autofree guint64 *next = g_new (guint64, graph->n_vertices);
  guint64 sum = 0;

  for (guint i = 0; i < graph->n_vertices; i++)
    colors[i] = 1U + graph->vertices[i].is_start + 2U * graph->vertices[i].is_goal;
  for (guint round = 0; round < N_ROUNDS; round++)
    {
      memcpy (next, colors, graph->n_vertices * sizeof *colors);
      for (guint i = 0; i < graph->n_edges; i++)
        next[graph->edges[i].from] += mix (colors[graph->edges[i].to]);
      for (guint i = 0; i < graph->n_vertices; i++)
        colors[i] = mix (next[i]);
    }
  for (guint i = 0; i < graph->n_vertices; i++)
    sum += colors[i];
  return sum;
}

static void
test_chapters (void)
{
  g_assert_true (fm_collection_check (ladder, NULL));
  g_assert_cmpuint (ladder->n_chapters, ==, N_CHAPTERS);
  for (const FmChapter *chapter = ladder->chapters; chapter < ladder->chapters + N_CHAPTERS;
       chapter++)
    {
      const FmCollectionItem *items = &ladder->items[chapter->first_item];
      double points = 0;

      g_assert_cmpuint (chapter->n_items, ==, CHAPTER_LENGTH);
      g_assert_nonnull (chapter->about);
      for (guint i = 0; i < CHAPTER_LENGTH; i++)
        {
          const FmDifficulty difficulty = fm_difficulty_find (items[i].query, NULL);

          g_test_message ("%s", items[i].name);
          g_assert_cmpint (items[i].query->puzzle->scenery, ==, items->query->puzzle->scenery);
          g_assert_cmpfloat (difficulty.points, >=, points);
          points = difficulty.points;
        }
    }
}

static void
test_levels (void)
{
  for (guint i = 0; i < ladder->n_items; i++)
    {
      FmQuery *query = ladder->items[i].query;
      g_autoptr (FmResult) result = fm_solve (query, NULL);
      g_autofree gboolean *is_idle = fm_search_redundant_rules (query, &(FmLimits){ 0 });

      g_test_message ("%s", ladder->items[i].name);
      g_assert_cmpint (result->outcome, ==, FM_OUTCOME_SOLVED);
      g_assert_cmpint (g_utf8_strlen (query->puzzle->story, -1), <=, LONGEST_STORY);
      for (guint rule = 0; rule < query->puzzle->n_rules; rule++)
        g_assert_false (is_idle[rule]);
    }
}

static void
test_all_differ (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_auto (GStrv) examples = fm_examples_list ();

  for (char **name = examples; *name != NULL; name++)
    {
      g_autoptr (FmPuzzle) puzzle = fm_test_example (*name, NULL);
      g_autoptr (FmQuery) query = fm_query_new (puzzle);
      const guint64 shape = find_shape (query);

      g_hash_table_insert (seen, g_memdup2 (&shape, sizeof shape), *name);
    }
  for (guint i = 0; i < ladder->n_items; i++)
    {
      const guint64 shape = find_shape (ladder->items[i].query);

      g_test_message ("%s", ladder->items[i].name);
      g_assert_cmpstr (g_hash_table_lookup (seen, &shape), ==, NULL);
      g_hash_table_insert (seen, g_memdup2 (&shape, sizeof shape), ladder->items[i].name);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autoptr (FmCollection) collection = fm_collection_new (NULL, NULL);
  ladder = collection;
  g_test_add_func ("/ladder/chapters", test_chapters);
  g_test_add_func ("/ladder/levels", test_levels);
  g_test_add_func ("/ladder/all-differ", test_all_differ);
  return g_test_run ();
}
