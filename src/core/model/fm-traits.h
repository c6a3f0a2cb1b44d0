/* What may be taken for granted about a puzzle. Code that is right only for some puzzles asks for
 * the traits that it rests on, and never looks for the keys that would break it.
 *
 * A trait holds only if everything in the puzzle is known to keep it. A key says what it keeps in
 * its row of the schema, and an operator in fm-traits.c; one that says nothing keeps none, and
 * its puzzles get the general search. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  FM_TRAITS_NONE = 0,
  /* A state is who is where, boats included, and nothing else. */
  FM_TRAIT_MEMORYLESS = 1 << 0,
  /* The crew of any valid crossing may turn round, and is then in the state that it left. */
  FM_TRAIT_REVERSIBLE = 1 << 1,
  /* There is one boat, which is rowed, and a crossing is a crew and a route: nothing else is
     chosen. */
  FM_TRAIT_ONE_BOAT = 1 << 2,
  /* An expression sees only its own site, so a crew is judged and timed alike on every route. */
  FM_TRAIT_LOCAL_RULES = 1 << 3,
  /* The goal is a place, or any, for each actor and the boat, and all goal states are as good. */
  FM_TRAIT_PLACE_GOALS = 1 << 4,
  /* Only the numbers that the schema stores in an actor, its weight, the rules and the trip time
   * tell one actor from another. */
  FM_TRAIT_ROLES_ONLY = 1 << 5,
  FM_TRAITS_ALL = (1 << 6) - 1,
} FmTraits;

typedef struct FmPuzzle FmPuzzle;

/* The traits that the values and the operators of @puzzle keep. Its cast must be built. */
FmTraits fm_traits_find (const FmPuzzle *puzzle);

G_END_DECLS
