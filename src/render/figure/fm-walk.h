/* A walk through one figure, such as a solution. Immutable and reference-counted. */

#pragma once

#include "fm-none.h"

G_BEGIN_DECLS

/* Either is FM_NONE where the figure does not hold it. */
typedef struct
{
  guint node;
  guint edge; /* to the next stop */
} FmWalkStop;

typedef struct FmWalk FmWalk;

/* Takes @stops, which are in a figure of @n_nodes and @n_edges. */
FmWalk *fm_walk_new_take (FmWalkStop *stops, guint n_stops, guint n_nodes, guint n_edges);
FmWalk *fm_walk_ref (FmWalk *self);
void fm_walk_unref (FmWalk *self);

/* Where it is after @step edges. This and the two below take a NULL @self, which is nowhere. */
FmWalkStop fm_walk_get_stop (const FmWalk *self, guint step);
gboolean fm_walk_has_node (const FmWalk *self, guint node);
gboolean fm_walk_has_edge (const FmWalk *self, guint edge);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmWalk, fm_walk_unref)

G_END_DECLS
