/* What an edit in the form brings with it, in the same step of the history. */

#pragma once

#include "fm-edit.h"
#include "fm-puzzle.h"

G_BEGIN_DECLS

/* @before is the puzzle that it began at, or NULL if that had problems. */
void fm_follow_ups_make (FmEdit *edit, const FmPuzzle *before);

G_END_DECLS
