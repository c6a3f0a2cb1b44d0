/* What a search is asked: a puzzle, where to start and where to end. Immutable and
 * reference-counted. */

#pragma once

#include "fm-state.h"

G_BEGIN_DECLS

/* The parts of a state's memory. */
typedef enum
{
  FM_MEMORY_NONE = 0,
  FM_MEMORY_TURN = 1 << 0,
  FM_MEMORY_TRIPS = 1 << 1,
  FM_MEMORY_PREVIOUS = 1 << 2,
  FM_MEMORY_ELAPSED = 1 << 3,
  FM_MEMORY_COUNTERS = ((1 << FM_MAX_COUNTERS) - 1) << 4, /* a bit for each, shared or not */
  FM_MEMORY_ALL = (1 << (4 + FM_MAX_COUNTERS)) - 1,
} FmMemory;

#define FM_MEMORY_COUNTER(counter) ((FmMemory) (1 << (4 + (counter))))

typedef struct
{
  FmPuzzle *puzzle;
  FmState *from;
  FmState *to;        /* NULL for the puzzle's own goals */
  FmMemory to_memory; /* what must match in to; the rest matches anything */
} FmQuery;

/* From the puzzle's start to its goals. */
FmQuery *fm_query_new (FmPuzzle *puzzle);
/* Either state may be NULL, for the puzzle's own. */
FmQuery *fm_query_new_between (FmPuzzle *puzzle, FmState *from, FmState *to, FmMemory to_memory);
FmQuery *fm_query_ref (FmQuery *self);
void fm_query_unref (FmQuery *self);

/* Whether it starts where its puzzle does. */
gboolean fm_query_has_own_start (const FmQuery *self);
/* Where all of @actor must end; FM_ANY_PLACE if there is no one such place. */
guint fm_query_get_goal (const FmQuery *self, guint actor);
gboolean fm_query_is_goal (const FmQuery *self, const FmState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmQuery, fm_query_unref)

G_END_DECLS
