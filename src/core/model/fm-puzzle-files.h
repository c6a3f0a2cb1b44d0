#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

/* The paths that nothing may be written over: @file, which @puzzle was read from and may be NULL,
 * and its pictures. The array owns them, and ends with a NULL. */
GPtrArray *fm_puzzle_list_files (const FmPuzzle *puzzle, const char *file);

G_END_DECLS
