/* Queries for the tests of the limits, and for the benchmark of Cancel. */

#pragma once

#include "fm-query.h"

G_BEGIN_DECLS

/* Rowers who all differ in @property, with no limit on the seats unless @boat sets one. */
FmQuery *fm_test_crowd_query (guint n_actors, const char *property, const char *boat,
                              const char *rules);
FmQuery *fm_test_example_query (const char *name, const char *settings);
/* One for each way of searching, and each far too large for a few megabytes. */
GPtrArray *fm_test_large_queries (void);

G_END_DECLS
