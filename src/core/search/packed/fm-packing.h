/* States as single numbers, for puzzles that have no memory, no party with several copies, and few
 * enough crews to list.
 *
 * A unit is one member of one copy. Its spread is a digit or a few, and a state's key is those
 * digits in mixed radix, with the boat's place as the highest. A crossing then adds a constant that
 * depends only on the crew and the route, and the crews are judged aboard once and for all. */

#pragma once

#include "fm-crew-filter.h"
#include "fm-space.h"
#include "fm-state-builder.h"

G_BEGIN_DECLS

typedef struct
{
  guint member;
  guint copy;
  guint actor;
  guint32 size;
  gboolean is_low;                /* its digits lie within the lowest six bits */
  guint64 strides[FM_MAX_PLACES]; /* what each one at a place adds to the key */
  gboolean has_goal;
  guint32 goal[FM_MAX_PLACES];
} FmUnit;

typedef struct
{
  guint unit;
  guint32 count;
} FmLoad;

typedef struct
{
  gint64 time;
  gint64 cost;  /* the time, if that is the objective */
  guint32 rule; /* the first that it breaks aboard, or FM_NONE */
  guint32 first_load;
  guint32 n_loads;
} FmPackedCrew;

/* A key taken apart. */
typedef struct
{
  guint boat;
  guint32 at[FM_MAX_PLACES][FM_MAX_UNITS];
} FmUnpacked;

/* Where a digit's value is a place, rather than the number at one. */
#define FM_DIGIT_IS_PLACE FM_MAX_PLACES

typedef struct
{
  guint unit;
  guint place;
  guint64 radix;
  int shift; /* of a radix that is a power of two; otherwise -1 */
} FmDigit;

typedef struct
{
  FmQuery *query;
  const FmPuzzle *puzzle;
  FmBudget *budget;

  FmUnit units[FM_MAX_UNITS]; /* in the order of the cast */
  guint n_units;
  FmDigit digits[64]; /* from the lowest */
  guint n_digits;
  guint n_low_digits;
  guint n_low;          /* placements of the low units */
  guint64 n_placements; /* of everybody: what the boat's place is multiplied by */
  guint boat_goal;
  guint64 goal_placement; /* G_MAXUINT64 if some unit may end anywhere */

  FmArray crews;   /* of FmPackedCrew, in the order of the solutions */
  FmArray loads;   /* of FmLoad */
  FmArray offsets; /* for each crew and place, what the crew and the boat there add to a key */
  FmCrewFilter filter;

  FmStateBuilder builder;
  GHashTable *moves;
} FmPacking;

/* Makes the keys, but not yet the crews. With @in_words, as many units as fit are low, and the rest
 * begin at 64. NULL if the puzzle does not pack. */
FmPacking *fm_packing_new (FmQuery *query, gboolean in_words, FmBudget *budget);
void fm_packing_free (FmPacking *self);
/* FALSE if there are too many crews, or the budget has stopped. */
gboolean fm_packing_list_crews (FmPacking *self, gboolean keep_invalid);

guint64 fm_packing_pack (const FmPacking *self, const FmState *state);
void fm_packing_unpack (const FmPacking *self, guint64 key, FmUnpacked *unpacked);
/* Both are valid until the next call. */
const FmState *fm_packing_build_state (FmPacking *self, const FmUnpacked *unpacked);
const FmState *fm_packing_peek (FmPacking *self, guint64 key);

gboolean fm_packing_is_goal (const FmPacking *self, guint64 key);
/* Whether the @low units are at their goals, or else the other units and the boat. */
gboolean fm_packing_is_home (const FmPacking *self, const FmUnpacked *unpacked, gboolean low);

/* Appends the move to @next from @key, at which @path ends. */
void fm_packing_extend (FmPacking *self, FmPath *path, guint64 key, guint64 next);

static inline const FmPackedCrew *
fm_packing_get_crew (const FmPacking *self, guint crew)
{
  return &fm_array_at (&self->crews, FmPackedCrew, crew);
}

static inline const FmLoad *
fm_packing_get_loads (const FmPacking *self, const FmPackedCrew *crew)
{
  return &fm_array_at (&self->loads, FmLoad, crew->first_load);
}

static inline guint64
fm_packing_cross (const FmPacking *self, guint64 key, guint crew, guint from, guint to)
{
  const guint64 *offsets =
      &fm_array_at (&self->offsets, guint64, (gsize) crew * self->puzzle->n_places);

  return key - offsets[from] + offsets[to];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmPacking, fm_packing_free)

G_END_DECLS
