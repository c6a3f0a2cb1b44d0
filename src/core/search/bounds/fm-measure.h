/* A way to count what has to be brought to one goal: some units for each individual who is bound
 * there. Any choice of units gives a bound, since a crew holds only so many, and whoever brings the
 * boat back undoes some. */

#pragma once

#include "fm-cuts.h"
#include "fm-query.h"

G_BEGIN_DECLS

#define FM_MEASURES_PER_GOAL 4

typedef struct
{
  FmCuts cuts;
  gint64 units[FM_MAX_ACTORS];
  gint64 largest; /* of those */
  gint64 most;    /* in any crew */
  gint64 least;
} FmMeasure;

/* Appends those for @goal. */
void fm_measures_add (GArray *measures, const FmQuery *query, guint goal);

G_END_DECLS
