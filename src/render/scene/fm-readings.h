/* What a scene's dashboard shows at one moment: the turn, the clock, the score and the gauges. */

#pragma once

#include "fm-scene-moment.h"

G_BEGIN_DECLS

typedef struct
{
  guint turn;
  guint next_turn;
  double turning; /* how far the one has given way to the other, from 0 to 1 */

  gboolean has_clock;
  gboolean is_late;    /* the crossing cannot land by the deadline */
  gboolean is_running; /* the clock */
  double elapsed;      /* scaled, like the puzzle's times */
  gint64 score;
  double
      gauges[FM_MAX_COUNTERS]; /* by the puzzle's counters, of which only the shared ones count */

  guint32 changing; /* a bit for each gauge that is on the move */
  guint32 at_fault; /* and for each that a crossing would take out of its range */
} FmReadings;

FmReadings fm_readings_take (const FmSceneMoment *moment);
/* Puts them back to @t of the way from what they were @before. */
void fm_readings_blend (FmReadings *self, const FmReadings *before, double t);

/* How dark the sky is, from 0 to 1. It @is_dark on a turn that is named neither day nor night. */
double fm_readings_get_darkness (const FmReadings *self, const FmPuzzle *puzzle, gboolean is_dark);
/* With its unit, if it has one: "14.5 min". */
char *fm_readings_format_time (const FmPuzzle *puzzle, gint64 time);

G_END_DECLS
