/* Puzzles for tests. Each call fails the test where the puzzle does not read. */

#pragma once

#include "fm-reader.h"
#include "fm-variants.h"

G_BEGIN_DECLS

/* @settings is NULL, or words such as "n=4 k=3 --distinct". */
FmPuzzle *fm_test_puzzle (const char *text, const char *settings);
FmPuzzle *fm_test_example (const char *name, const char *settings);

/* The one crossing that the line @text of an answer tells from @state; or NULL, with the reason. */
FmMove *fm_test_read_move (FmState *state, const char *text, GError **error);

/* Adds a test under @prefix for each file in a @folder of tests/. @test is given its path. */
void fm_test_add_folder (const char *prefix, const char *folder, GTestDataFunc test);
FmVariants *fm_test_variants (const char *text, const char *settings);

G_END_DECLS
