/* Where everything in a puzzle's scene goes, at one size.
 *
 * The first and last places are the banks, and the rest are islands; or in an upright scene, each
 * is a floor. Each boat keeps to a lane of its own that passes every place, so it never crosses
 * land and never hides anybody ashore. */

#pragma once

#include "fm-geometry.h"
#include "fm-spots.h"
#include "fm-vessel-art.h"

G_BEGIN_DECLS

#define FM_SHORE_POINTS 10

/* Where one boat calls at one place. */
typedef struct
{
  FmPoint jetty; /* where that leaves the land */
  FmPoint tip;   /* and where it ends */
  FmPoint dock;  /* the middle of the boat as it lies here, at the height of the crew's feet */
} FmMooring;

typedef struct
{
  gboolean is_island;
  /* A line runs through these: round an island, or down a bank from the back. */
  FmPoint shore[FM_SHORE_POINTS];
  gboolean is_angular; /* that line is not smoothed */
  FmPoint back; /* of a bank: how far its props reach from the picture's edge, and their feet */
  FmBox room;   /* of a floor, which has no shore */
  FmBox yard;   /* where feet may stand */
  FmBox sign;   /* the room for its name */
  FmMooring moorings[FM_MAX_BOATS];
  int facing;    /* the way that those ashore look: 1 for right, -1 for left */
  FmPoint *feet; /* of each spot */
} FmGround;

typedef struct
{
  const FmVesselArt *vessel;
  FmHelm helm;
  guint n_berths;    /* a larger crew is grouped */
  double group_size; /* the most that a crew grows to where it leaves berths empty */
  double length;
} FmHull;

typedef struct
{
  FmPuzzle *puzzle;
  double width;
  double height;
  double unit; /* the scenery's scale: 1 at about 700 by 340 */
  double horizon;
  FmTerrain terrain;
  gboolean is_upright;
  FmBox shaft; /* in an upright scene; empty if its boats hang outside */
  double roof; /* likewise: the height of what they hang from */
  FmGround places[FM_MAX_PLACES];

  GArray *spots;
  double size;         /* of one actor ashore */
  double crowd_size;   /* of a crowd, and of the square that a spot has to itself */
  double label_height; /* the room under that for a name or a badge; 0 if nobody has one */

  FmHull hulls[FM_MAX_BOATS];
  guint n_boats;
  double berth_size;
  double sag; /* how far towards the viewer the longest route bends */
} FmSceneLayout;

FmSceneLayout *fm_scene_layout_new (FmPuzzle *puzzle, double width, double height,
                                    gboolean has_labels);
void fm_scene_layout_free (FmSceneLayout *self);

/* The height of the badges on an actor of @size. */
double fm_scene_layout_get_badge_height (double size);

/* Where a boat is when it has gone @fraction of the way. */
FmPoint fm_scene_layout_sail (const FmSceneLayout *self, guint boat, guint from, guint to,
                              double fraction);
/* The place that @point lies on or nearest to. */
guint fm_scene_layout_find_place (const FmSceneLayout *self, FmPoint point);

/* Lets two spots of one member trade positions at every place where that cannot be seen in
 * @state, so that the one a player points at can be the next to go. */
void fm_scene_layout_swap_spots (FmSceneLayout *self, const FmState *state, guint a, guint b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmSceneLayout, fm_scene_layout_free)

G_END_DECLS
