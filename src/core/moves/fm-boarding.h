/* Which crews the boat takes, whatever the rules say. The judge, the listing of crews and the
 * possible states all ask here. */

#pragma once

#include "fm-judge.h"

G_BEGIN_DECLS

/* All that the boat needs to know of a crew. All zeros is nobody. */
typedef struct
{
  gint64 heads;
  gint64 weight; /* 0 where there is no limit on it */
  gboolean has_rower;
} FmCrewTotals;

/* Those of one individual. */
static inline FmCrewTotals
fm_boarding_get_totals (const FmPuzzle *puzzle, const FmBoat *boat, guint actor)
{
  const FmActor *one = &puzzle->actors[actor];

  return (FmCrewTotals){ 1, boat->max_weight != FM_NO_LIMIT ? one->values[FM_PROPERTY_WEIGHT] : 0,
                         one->rows };
}

/* @crew with @count more like @one. */
static inline FmCrewTotals
fm_boarding_add (FmCrewTotals crew, FmCrewTotals one, guint count)
{
  gint64 weight = 0;

  /* An answer may name far more than there are, so the weight stops short of overflowing. */
  if (__builtin_mul_overflow (one.weight, count, &weight) || weight > G_MAXINT64 / 2)
    weight = G_MAXINT64 / 2;
  return (FmCrewTotals){ crew.heads + count, MIN (crew.weight + weight, G_MAXINT64 / 2),
                         crew.has_rower || (one.has_rower && count > 0) };
}

static inline gboolean
fm_boarding_has_trips_left (const FmActor *actor, const FmSpread *spread)
{
  return spread->trips < actor->max_trips;
}

static inline FmFaultKind
fm_boarding_judge (const FmBoat *boat, FmCrewTotals crew)
{
  if (crew.heads > boat->seats)
    return FM_FAULT_TOO_MANY;
  if (crew.heads < boat->min_crew)
    return FM_FAULT_TOO_FEW;
  if (crew.weight > boat->max_weight)
    return FM_FAULT_TOO_HEAVY;
  return crew.has_rower || !boat->rowed ? FM_FAULT_NONE : FM_FAULT_NO_ROWER;
}

G_END_DECLS
