#include "fm-test-queries.h"

#include "fm-test.h"

FmQuery *
fm_test_crowd_query (guint n_actors, const char *property, const char *boat, const char *rules)
{
  g_autoptr (GString) text = g_string_new ("actors:\n");

  for (guint i = 1; i <= n_actors; i++)
    g_string_append_printf (text, "  - {name: p%u, %s: %u, rows: true}\n", i, property, i);
  g_string_append_printf (text, "boat: {%s}\nrules: [%s]\n", boat, rules);

  g_autoptr (FmPuzzle) puzzle = fm_test_puzzle (text->str, NULL);
  return fm_query_new (puzzle);
}

FmQuery *
fm_test_example_query (const char *name, const char *settings)
{
  g_autoptr (FmPuzzle) puzzle = fm_test_example (name, settings);

  return fm_query_new (puzzle);
}

GPtrArray *
fm_test_large_queries (void)
{
  GPtrArray *queries = g_ptr_array_new_with_free_func ((GDestroyNotify) fm_query_unref);

  g_ptr_array_add (queries, fm_test_crowd_query (28, "weight", "seats: 2, max-weight: 29",
                                                 "{never: sum(weight) < 3, where: aboard}"));
  g_ptr_array_add (queries, fm_test_crowd_query (40, "time", "seats: 2, trip-time: sum(time)", ""));
  g_ptr_array_add (
      queries, fm_test_crowd_query (60, "weight", "", "{never: sum(weight) != 7, where: aboard}"));
  g_ptr_array_add (queries, fm_test_example_query ("lions-and-island", "n=1000000"));
  g_ptr_array_add (queries, fm_test_example_query ("tired-rowers", "n=1000000 trips=9"));
  return queries;
}
