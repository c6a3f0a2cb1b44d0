/* What a finished game earns. Of three stars, one is lost for falling short of the best solution,
 * one for taking a hint, and one for taking more than a few; the last is never lost. */

#pragma once

#include "fm-path.h"

G_BEGIN_DECLS

#define FM_MAX_STARS 3
#define FM_FEW_HINTS 3

typedef struct
{
  gint64 score;
  gint64 time; /* 0 unless that is the objective */
  guint crossings;
} FmEffort;

/* The first way in which an effort falls short. */
typedef enum
{
  FM_SHORTFALL_NONE,
  FM_SHORTFALL_SCORE,
  FM_SHORTFALL_TIME,
  FM_SHORTFALL_CROSSINGS,
  FM_SHORTFALL_UNKNOWN, /* as the best is; it costs no star */
} FmShortfall;

FmEffort fm_effort_measure (const FmPath *path);
FmShortfall fm_effort_compare (FmEffort self, FmEffort best);
/* "17 minutes and 5 crossings", "9 crossings, with a score of 150" */
char *fm_effort_say (FmEffort self, const FmPuzzle *puzzle);

guint fm_stars_count (FmShortfall shortfall, guint n_hints);
/* "Perfect!" */
const char *fm_stars_say_praise (guint n_stars);
/* The closing words. @effort and @best are as fm_effort_say() gives them, and @hints is "1 hint" or
 * "4 hints", or NULL for none. They are only put in, so a page may give placeholders. */
char *fm_stars_say (FmShortfall shortfall, const char *effort, const char *best, const char *hints);

/* All of that for a @game that is won. @best may be NULL. */
char *fm_stars_award (const FmPath *game, const FmPath *best, guint n_hints, guint *n_stars);

G_END_DECLS
