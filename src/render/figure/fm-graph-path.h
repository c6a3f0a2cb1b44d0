/* A path as it runs through one graph. Immutable and reference-counted. */

#pragma once

#include "fm-graph.h"

G_BEGIN_DECLS

/* Either is FM_NONE where the graph does not hold it. */
typedef struct
{
  guint vertex;
  guint edge; /* to the next stop */
} FmStop;

typedef struct FmTrail FmTrail;

FmTrail *fm_trail_new (const FmGraph *graph, const FmPath *path);
FmTrail *fm_trail_ref (FmTrail *self);
void fm_trail_unref (FmTrail *self);

/* Where the path is after @step moves. This and the two below take a NULL @self, which is nowhere.
 */
FmStop fm_trail_get_stop (const FmTrail *self, guint step);
gboolean fm_trail_has_vertex (const FmTrail *self, guint vertex);
gboolean fm_trail_has_edge (const FmTrail *self, guint edge);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmTrail, fm_trail_unref)

G_END_DECLS
