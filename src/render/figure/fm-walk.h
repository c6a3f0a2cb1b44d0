/* A walk through one figure, such as a solution. Immutable and reference-counted. */

#pragma once

#include "fm-none.h"

G_BEGIN_DECLS

/* Either is FM_NONE where the figure does not hold it. */
typedef struct
{
  guint vertex;
  guint edge; /* to the next stop */
} FmPathStop;

typedef struct FmGraphPath FmGraphPath;

/* Takes @stops, which are in a figure of @n_nodes and @n_edges. */
FmGraphPath *fm_graph_path_new_take (FmPathStop *stops, guint n_stops, guint n_nodes,
                                     guint n_edges);
FmGraphPath *fm_graph_path_ref (FmGraphPath *self);
void fm_graph_path_unref (FmGraphPath *self);

/* Where it is after @step edges. This and the two below take a NULL @self, which is nowhere. */
FmPathStop fm_graph_path_get_stop (const FmGraphPath *self, guint step);
gboolean fm_graph_path_has_vertex (const FmGraphPath *self, guint vertex);
gboolean fm_graph_path_has_edge (const FmGraphPath *self, guint edge);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmGraphPath, fm_graph_path_unref)

G_END_DECLS
