/* Everybody, wherever they are, with their counters: what a site consults where head counts do not
 * say enough. During a crossing it is also the state that the changes write to. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

/* The place of a site that is a crew, and of one that is all the places together. */
#define FM_ABOARD FM_MAX_PLACES
#define FM_EVERYWHERE (FM_ABOARD + 1)

/* Where one member of one copy is. */
typedef struct
{
  guint32 at[FM_ABOARD + 1];         /* how many at each place; together, the member's size */
  guint32 trips;                     /* used so far; 0 for an actor without max-trips */
  guint32 counters[FM_MAX_COUNTERS]; /* by the puzzle's counters; 0 for those that it lacks */
} FmSpread;

typedef struct
{
  guint group;
  guint first_copy;
  guint n_copies;
  const FmSpread *spreads; /* one for each member of the group */
} FmRun;

typedef struct
{
  const FmPuzzle *puzzle;
  const FmRun *runs; /* they cover every copy */
  guint n_runs;
  const FmSpread *pilot;             /* in a run of one copy; or NULL */
  guint boats[FM_MAX_BOATS];         /* where each is, which may be FM_ABOARD */
  guint32 counters[FM_MAX_COUNTERS]; /* the shared ones */

  /* Private. */
  FmRun *own_runs;
  FmSpread *own_spreads;
  gsize n_spreads;
  gsize room;
} FmCensus;

/* Whom an expression is looking at. */
typedef struct
{
  guint place;
  gboolean is_pilot_only;
  const FmRun *copy; /* that `own` means; NULL for one that has nobody */
} FmFocus;

/* What a counter would have come to, out of its range. */
typedef struct
{
  gint64 value;
  guint member; /* whose it is, for an individual counter */
  guint copy;
} FmOverrun;

void fm_census_clear (FmCensus *self);

/* Starts on runs of its own, which may be written to, with room for so many spreads. */
void fm_census_begin (FmCensus *self, gsize n_spreads);
/* Appends a copy of @run, unless that is empty, and lends its spreads. */
FmSpread *fm_census_add_run (FmCensus *self, FmRun run);

/* A bit for each boat at @place. */
guint fm_census_get_boats (const FmCensus *self, guint place);
/* The value of an FM_OP_HEADS, FM_OP_OWN, FM_OP_SUM, FM_OP_MAX or FM_OP_MIN. */
gint64 fm_census_evaluate (const FmCensus *self, const FmFocus *focus, const FmExpr *term);

/* These two need runs of its own. */

/* Brings all who are aboard, and their boat, to @place. */
void fm_census_land (FmCensus *self, guint place);
/* Writes @value, as @change says, at @place. A counter that would leave its range stops at the end
 * of it; then this returns FALSE, and tells of the first such. */
gboolean fm_census_change (FmCensus *self, const FmCounterChange *change, guint place, gint64 value,
                           FmOverrun *overrun);

G_END_DECLS
