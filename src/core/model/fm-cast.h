/* A puzzle's groups and members, and what follows from them. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

/* The most individuals that a distinct puzzle tells apart. */
#define FM_MAX_DISTINCT 100000

/* Fills in the groups, the members and the traits, once all else is there. */
void fm_cast_build (FmPuzzle *puzzle);

/* How many of @actor there are in all, over every copy of its party. */
guint64 fm_cast_count (const FmPuzzle *puzzle, guint actor);
guint64 fm_cast_count_all (const FmPuzzle *puzzle, FmActorSet actors);
/* The actors of whom there are any, and those of them who row. */
FmActorSet fm_cast_get_present (const FmPuzzle *puzzle);
FmActorSet fm_cast_get_rowers (const FmPuzzle *puzzle);
/* The least @property that one of @actors has; 0 for nobody. */
gint64 fm_cast_get_least (const FmPuzzle *puzzle, FmActorSet actors, guint property);
/* Whether some group has several copies that a state does not tell apart. */
gboolean fm_cast_has_twins (const FmPuzzle *puzzle);

static inline const FmActor *
fm_cast_get_actor (const FmPuzzle *puzzle, guint member)
{
  return &puzzle->actors[puzzle->members[member].actor];
}

G_END_DECLS
