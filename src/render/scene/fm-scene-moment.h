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
} FmSceneMoment;

/* The moment at @fraction of the move after @step. A last move that breaks a rule aboard never
 * gets past midstream. Holds references until it is cleared. */
void fm_scene_moment_init (FmSceneMoment *self, const FmPath *path, guint step, double fraction);
void fm_scene_moment_clear (FmSceneMoment *self);
FmFault fm_scene_moment_judge (const FmSceneMoment *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmSceneMoment, fm_scene_moment_clear)

G_END_DECLS
