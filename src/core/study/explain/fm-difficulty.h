/* How hard a puzzle feels. It is a heuristic, made from what a player meets along the first optimal
 * solution. */

#pragma once

#include "fm-analysis.h"

G_BEGIN_DECLS

typedef enum
{
  FM_LEVEL_UNKNOWN, /* there is no solution, or the puzzle is too large to grade */
  FM_LEVEL_EASY,
  FM_LEVEL_MEDIUM,
  FM_LEVEL_HARD,
  FM_LEVEL_FIENDISH,
} FmLevel;

typedef struct
{
  FmLevel level;
  double points;
  double choices;       /* lawful crossings at an average step, but for going straight back */
  guint blind_alleys;   /* those after which the only way to the goal is back */
  guint backward_moves; /* crossings that take more from their goals than the boat needs */
} FmDifficulty;

/* It bounds its own work, so the grade is the same whoever asks. */
FmDifficulty fm_difficulty_find (FmQuery *query, const FmLimits *limits);
/* The same for the query of @analysis, with no search where that shows it to be in vain. */
FmDifficulty fm_difficulty_of (const FmAnalysis *analysis, const FmLimits *limits);
/* "1.3 choices at each step, 2 blind alleys and 1 move backwards" */
char *fm_difficulty_say_measures (const FmDifficulty *self);

/* "easy", "fiendish"; NULL for the unknown. */
const char *fm_level_get_name (FmLevel level);

G_END_DECLS
