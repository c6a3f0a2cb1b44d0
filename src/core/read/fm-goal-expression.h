/* An expression that is given apart from the file, such as a heuristic. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

/* Reads @text as if it were the `goal` of @puzzle, whose names it borrows. FM_ERROR_INPUT has the
 * reader's sentence. */
FmExpr *fm_goal_expression_read (const FmPuzzle *puzzle, const char *text, GError **error);

G_END_DECLS
