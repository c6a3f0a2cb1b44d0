/* The first byte chooses an example, and the rest is a heuristic for it. */

#include "fm-fuzz.h"

#include "fm-heuristic.h"

static const char *const examples[] = { "lions-and-wildebeest", "borrowed-barge", "cold-water",
                                        "jealous-couples" };

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  static FmSearchGraph *graphs[G_N_ELEMENTS (examples)];

  if (size == 0)
    return 0;

  const gsize choice = data[0] % G_N_ELEMENTS (examples);
  if (graphs[choice] == NULL)
    {
      g_autoptr (FmQuery) query = fm_fuzz_query_example (examples[choice]);

      graphs[choice] = fm_search_graph_new (query, NULL, NULL);
    }

  g_autofree char *text = g_strndup ((const char *) data + 1, size - 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (FmHeuristic) heuristic = fm_heuristic_new (graphs[choice], text, &error);
  if (heuristic == NULL)
    g_assert (g_utf8_validate (error->message, -1, NULL));
  else
    g_assert (fm_heuristic_is_admissible (heuristic) || !fm_heuristic_is_consistent (heuristic));
  return 0;
}
