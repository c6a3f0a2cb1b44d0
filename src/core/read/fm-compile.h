/* From a `keep` rule to the expression that is true where it is broken. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

/* Reads the rule's kind and selectors, and the party of each of the puzzle's actors. */
FmExpr *fm_compile_rule (const FmPuzzle *puzzle, const FmRule *rule);

G_END_DECLS
