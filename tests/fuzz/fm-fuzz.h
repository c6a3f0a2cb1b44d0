/* What the fuzz targets share. `./dev fuzz` builds and runs them. */

#pragma once

#include "fm-query.h"
#include "fm-reader.h"

G_BEGIN_DECLS

/* libFuzzer calls this once for each input. */
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

/* Reads a puzzle, and aborts unless it is sound or its problems are. */
void fm_fuzz_read_puzzle (const char *text, gsize size);

FmQuery *fm_fuzz_query_example (const char *name);
/* An array of FmPuzzle, which are never freed: each example, and then the same told apart. */
GPtrArray *fm_fuzz_read_examples (void);

G_END_DECLS
