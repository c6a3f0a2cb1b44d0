/* The letters that stand for actors in the notation. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

/* @text with its accents composed, if it is a capital letter and any small ones; else NULL. */
char *fm_symbols_parse (const char *text);
/* The actor that has exactly this symbol, or NULL. */
const FmActor *fm_symbols_find (const FmPuzzle *puzzle, const char *symbol);
/* Gives every actor that lacks a symbol a free one. */
void fm_symbols_assign (FmPuzzle *puzzle);

G_END_DECLS
