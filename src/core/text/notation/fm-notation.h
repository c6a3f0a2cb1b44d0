/* States and moves in short form. Whatever is written here reads back. */

#pragma once

#include "fm-query.h"

G_BEGIN_DECLS

typedef enum
{
  FM_NOTATION_COUNTS, /* 3W1L | 0W2L * */
  FM_NOTATION_VECTOR, /* [1, 0, 1, 0] */
  FM_NOTATION_TUPLE,  /* (3,1,0) */
  FM_NOTATION_SHORT,  /* 3W1L | * */
  FM_N_NOTATIONS,
} FmNotation;

/* Whether the puzzle's states can be written so; if not, FM_ERROR_INPUT says why. */
gboolean fm_notation_check (FmNotation notation, const FmPuzzle *puzzle, GError **error);

/* Equal states are written alike, and no others. Counts stand in for a notation that fails the
 * check. */
char *fm_notation_write_state (FmState *state, FmNotation notation);
/* Only what all share of its memory, which is how any notation ends: "turn 1; fuel 3". */
char *fm_notation_write_memory (const FmState *state);
char *fm_notation_write_move (const FmPuzzle *puzzle, const FmMove *move);
/* For a move that stands alone, as on a graph: without the copies' numbers wherever it is clear
 * from @state who is meant. */
char *fm_notation_write_edge (const FmState *state, const FmMove *move);
/* For a crossing that is shown between its two states, which say which copies are meant: so
 * interchangeable ones are only counted, and it may not read back. Neither asks a rule, unless
 * there is a pilot to find. */
char *fm_notation_write_transition (FmState *state, const FmState *next);
/* The same, with no arrow and no place. */
char *fm_notation_write_crew (FmState *state, const FmState *next);
/* "lion", "husband#2", "star#2.1" */
char *fm_notation_name_seat (const FmPuzzle *puzzle, const FmSeat *seat);

/* Takes any notation. @memory, which may be NULL, gets the parts that the text gives; the rest
 * is fresh. Both fail with FM_ERROR_INPUT. */
FmState *fm_notation_read_state (FmPuzzle *puzzle, const char *text, FmMemory *memory,
                                 GError **error);
/* Reads a move, as it is written here, that is to be made from @state. It need not be legal. */
FmMove *fm_notation_read_move (const FmState *state, const char *text, GError **error);

G_END_DECLS
