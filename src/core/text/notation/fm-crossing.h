/* A crossing as somebody wrote it, in the notation or in words. It becomes a move only in a state,
 * which says where the boat is and who could be meant. Calls fail with FM_ERROR_INPUT. */

#pragma once

#include "fm-mention.h"

G_BEGIN_DECLS

/* Whom a crossing names as its pilot. */
typedef struct
{
  guint actor;  /* from 1; 0 where it is not said */
  guint number; /* after #, or 0 */
  guint part;
} FmNamedPilot;

typedef struct
{
  GArray *crew;     /* of FmMention */
  guint64 n_copies; /* of the party, which go whole and unnumbered, as in "2 couples" */
  guint party;
  guint from; /* FM_ANY_PLACE where it is not said, like to */
  guint to;
  int direction : 2;   /* 1 towards the later places, -1 towards the earlier; 0 where not said */
  guint is_return : 1; /* it says "returns" or "back" */
  guint may_be_origin : 1; /* its end has no "to", as in "man, goat, east" */
  guint in_symbols : 1;
  guint boat : 3;         /* from 1; 0 where it is not said */
  guint may_overload : 1; /* a boat that is not said may be one that cannot take the crew */
  FmNamedPilot pilot;
} FmCrossing;

void fm_crossing_free (FmCrossing *self);

/* The move need not be legal, but must be the only one that the crossing can mean, up to swapping
 * interchangeable copies. Where it picks among those, it adds their group to @picked, and from
 * then on refuses their numbers, which might not be the writer's. @picked may be NULL. */
FmMove *fm_crossing_resolve (const FmCrossing *self, const FmState *state, FmActorSet *picked,
                             GError **error);

/* The same, but where the boat or the pilot is not said and makes a difference, an FmMove for each
 * that it could be. */
GPtrArray *fm_crossing_list_moves (const FmCrossing *self, const FmState *state, FmActorSet *picked,
                                   GError **error);
/* Private to this folder: the move of one @boat, with any pilot. */
FmMove *fm_crossing_resolve_crew (const FmCrossing *self, const FmState *state, guint boat,
                                  FmActorSet *picked, GError **error);

static inline FmNamedPilot
fm_crossing_name_pilot (const FmMention *mention)
{
  return (FmNamedPilot){ mention->actor + 1, mention->first == mention->last ? mention->first : 0,
                         mention->part };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmCrossing, fm_crossing_free)

G_END_DECLS
