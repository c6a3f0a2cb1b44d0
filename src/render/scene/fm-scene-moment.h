/* What a scene is to show, whatever its size. */

#pragma once

#include "fm-judge.h"
#include "fm-path.h"

G_BEGIN_DECLS

/* The moments of a crossing, which runs from 0 to 1 and takes this long at normal speed. */
#define FM_BOARDED 0.3
#define FM_MIDSTREAM 0.5
#define FM_ARRIVED 0.7
#define FM_CROSSING_SECONDS 2.8

/* A moment: a state, or part of the way through a move from it. Whoever breaks a rule in the
 * state is marked, and so from midstream on is whoever breaks one aboard. */
typedef struct
{
  FmState *state;
  FmMove *move; /* or NULL */
  double t;
  gboolean ends_path; /* no move comes after it */
  gboolean is_timed;  /* and so it knows the time that has elapsed before the move */
  gint64 elapsed;
} FmSceneMoment;

/* The moment at @fraction of the move after @step. A last move that breaks a rule aboard never
 * gets past midstream. Holds references until it is cleared. */
void fm_scene_moment_init (FmSceneMoment *self, const FmPath *path, guint step, double fraction);
void fm_scene_moment_clear (FmSceneMoment *self);
FmFault fm_scene_moment_judge (const FmSceneMoment *self);

/* How much of its way a boat has sailed at @t, and how far its landing has got: from 0 to 1. */
static inline double
fm_crossing_get_sailed (double t)
{
  return CLAMP ((t - FM_BOARDED) / (FM_ARRIVED - FM_BOARDED), 0, 1);
}

static inline double
fm_crossing_get_landed (double t)
{
  return CLAMP ((t - FM_ARRIVED) / (1 - FM_ARRIVED), 0, 1);
}

/* Whether the puzzle is about how long its crossings take. */
static inline gboolean
fm_crossing_is_timed (const FmPuzzle *puzzle)
{
  return puzzle->objective == FM_OBJECTIVE_TIME || puzzle->deadline != FM_NO_LIMIT;
}

/* Starts and ends gently, and is flat outside 0 to 1. */
static inline double
fm_ease (double t)
{
  t = CLAMP (t, 0, 1);
  return t * t * (3 - 2 * t);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmSceneMoment, fm_scene_moment_clear)

G_END_DECLS
