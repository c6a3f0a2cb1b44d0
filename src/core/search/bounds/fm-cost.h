/* What a solution, or the rest of one, costs: its time, and then its crossings. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  gint64 time; /* 0 unless the objective is time */
  gint64 crossings;
} FmCost;

/* Sums of times stop growing here, so that a lower bound stays one. */
#define FM_COST_MAX_TIME (G_MAXINT64 / 4)
/* Of a state from which no goal can be reached. */
#define FM_COST_NEVER ((FmCost){ G_MAXINT64, 0 })

static inline gboolean
fm_cost_is_never (FmCost self)
{
  return self.time == G_MAXINT64;
}

static inline gboolean
fm_cost_exceeds (FmCost a, FmCost b)
{
  return a.time != b.time ? a.time > b.time : a.crossings > b.crossings;
}

static inline FmCost
fm_cost_max (FmCost a, FmCost b)
{
  return fm_cost_exceeds (a, b) ? a : b;
}

static inline FmCost
fm_cost_min (FmCost a, FmCost b)
{
  return fm_cost_exceeds (a, b) ? b : a;
}

static inline FmCost
fm_cost_add (FmCost a, FmCost b)
{
  if (fm_cost_is_never (a) || fm_cost_is_never (b))
    return FM_COST_NEVER;
  if (a.time + b.time >= FM_COST_MAX_TIME)
    return (FmCost){ FM_COST_MAX_TIME, 0 };
  return (FmCost){ a.time + b.time, a.crossings + b.crossings };
}

static inline FmCost
fm_cost_subtract (FmCost a, FmCost b)
{
  return (FmCost){ a.time - b.time, a.crossings - b.crossings };
}

G_END_DECLS
