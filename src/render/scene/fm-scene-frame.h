/* Where everybody is at one moment of a scene. Plain data, which a caller may adjust. */

#pragma once

#include "fm-scene-moment.h"
#include "fm-scene-layout.h"

G_BEGIN_DECLS

/* One actor, or a crowd. */
typedef struct
{
  guint spot;       /* on the roster */
  guint place;      /* or FM_ABOARD, for the crew from when it sets off until it is home */
  guint member;     /* of a crowd, the first */
  guint copy;       /* or FM_EVERY */
  guint last_actor; /* other than the member's only in a mixed crowd */
  guint64 count;
  gint64 trips_left; /* or FM_NO_LIMIT, which a crowd has too */

  FmPoint feet;
  double size;
  double lift; /* above its shadow */
  double tilt;
  int facing;
  gboolean is_seated;
  gboolean is_at_fault;
} FmFigure;

typedef struct
{
  GArray *figures; /* of FmFigure, in the order of the places and the roster; then the crew */
  FmPoint boat;
  double boat_tilt;
  int heading;
  double speed; /* from 0 to 1 */
  FmPoint torch;
  double tide;        /* how far the water has moved; 1 looks like 0 */
  guint faulty_place; /* or FM_ANY_PLACE */
  double cheer;       /* how far a celebration has got, from 0 to 1 */
} FmFrame;

FmFrame *fm_frame_new (const FmStage *stage, const FmShot *shot);
void fm_frame_free (FmFrame *self);

/* Puts everybody back to @fraction of the way from where they were in @before, which is a frame of
 * the same stage. */
void fm_frame_blend (FmFrame *self, const FmFrame *before, double fraction);
/* Has everybody jump for joy. */
void fm_frame_cheer (FmFrame *self, double fraction);

/* With its badges and its name. */
FmBox fm_figure_get_box (const FmFigure *self, const FmStage *stage);
FmBox fm_frame_get_boat_box (const FmFrame *self, const FmStage *stage);

static inline FmFigure *
fm_frame_get_figure (const FmFrame *self, guint index)
{
  return &g_array_index (self->figures, FmFigure, index);
}

/* Starts and ends gently, and is flat outside 0 to 1. */
static inline double
fm_ease (double t)
{
  t = CLAMP (t, 0, 1);
  return t * t * (3 - 2 * t);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmFrame, fm_frame_free)

G_END_DECLS
