/* Hints, in grades. Asking again in the same place gives the next, and each counts against the
 * stars once. */

#pragma once

#include "fm-solve.h"

G_BEGIN_DECLS

typedef enum
{
  FM_HINT_STANDING, /* "This is a dead end." Passed over for a player who is on track. */
  FM_HINT_NUDGE,    /* "Think about the goat." */
  FM_HINT_CREW,     /* "The man takes the goat to the east bank.", and they board */
} FmHintGrade;

typedef enum
{
  FM_STANDING_ON_TRACK,
  FM_STANDING_DETOUR,      /* the goal is in reach, but not at the least cost */
  FM_STANDING_LOWER_SCORE, /* or not with the best score */
  FM_STANDING_DEAD_END,
  FM_STANDING_HOPELESS, /* the puzzle has no solution */
  FM_STANDING_UNKNOWN,  /* the search gave up */
  FM_N_STANDINGS,
} FmStanding;

/* For a player who has come by @path. @onward was solved from its end, and @best from its start. */
FmStanding fm_hint_find_standing (const FmPath *path, const FmResult *onward, const FmResult *best);
const char *fm_hint_say_standing (FmStanding standing);

/* In these, @move is the best from @state; or NULL where it is best to stop, as with `most`. */
char *fm_hint_say_nudge (const FmState *state, const FmMove *move);
char *fm_hint_say_crew (const FmState *state, const FmMove *move);
/* The actor that the nudge is about, or -1. */
int fm_hint_find_subject (const FmState *state, const FmMove *move);

G_END_DECLS
