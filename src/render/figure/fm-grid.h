/* Coordinates for the nodes of a figure, for a lattice or a cube. At each point of the grid is a
 * pair of spots, and no two nodes share a spot. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define FM_MAX_GRID_AXES 4

typedef struct
{
  char *name;
  guint length; /* its coordinates run from 0 to one less */
} FmGridAxis;

typedef struct
{
  FmGridAxis axes[FM_MAX_GRID_AXES];
  guint n_axes;
  /* A spot's number has its side of the pair as the last digit, then the first coordinate, and so
   * on. */
  guint n_spots;
  guint *spots;           /* by node */
  gboolean *is_forbidden; /* by spot */
  char *caption;          /* what the axes have in common */
  char *sides;            /* how the two of a pair differ */
  /* Labels as large as any, so that the spacing does not depend on which nodes there are. */
  GPtrArray *samples;
} FmGrid;

void fm_grid_free (FmGrid *self);
guint fm_grid_get_coordinate (const FmGrid *self, guint spot, guint axis);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmGrid, fm_grid_free)

G_END_DECLS
