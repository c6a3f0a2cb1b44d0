/* The cast, divided among the spots that each place of a scene has room for. Everybody has a spot
 * of their own if that fits; otherwise the most numerous become crowds, and as a last resort
 * several actors share one. */

#pragma once

#include "fm-state.h"

G_BEGIN_DECLS

/* For a copy or a rank: every one of them. */
#define FM_EVERY G_MAXUINT

typedef struct
{
  guint actor;
  guint n_actors; /* above 1, a mixed crowd */
  guint copy;     /* of the actor's group, or FM_EVERY */
  guint member;   /* for a crowd, its first */
  guint rank;     /* which of those that the member stands for; FM_EVERY for a crowd */
} FmSpot;

/* An array of at most @capacity FmSpot, which is at least 1. A member's ranks are consecutive. */
GArray *fm_spots_new (const FmPuzzle *puzzle, guint capacity);
/* The first spot that holds some of @member of @copy. */
guint fm_spots_find (const GArray *spots, const FmPuzzle *puzzle, guint member, guint copy);

/* How many stand on the spot at @place. */
guint64 fm_spot_count (const FmSpot *self, const FmState *state, guint place);

/* Those who cannot be told apart fill a place in a fixed order, and the last to come is the first
 * to go, so nobody shifts when another leaves. The last place fills backwards, which gives each
 * the same spot on both banks. This turns a rank into its turn in that order, and back. */
guint fm_spots_get_turn (const FmPuzzle *puzzle, guint member, guint place, guint rank);

G_END_DECLS
