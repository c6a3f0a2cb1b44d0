/* A path as it runs through one graph. Immutable and reference-counted. */

#pragma once

#include "fm-graph.h"

G_BEGIN_DECLS

/* Either is FM_NONE where the graph does not hold it. */
typedef struct
{
  guint vertex;
  guint edge; /* to the next stop */
} FmPathStop;

typedef struct FmGraphPath FmGraphPath;

FmGraphPath *fm_graph_path_new (const FmGraph *graph, const FmPath *path);
FmGraphPath *fm_graph_path_ref (FmGraphPath *self);
void fm_graph_path_unref (FmGraphPath *self);

/* Where the path is after @step moves. This and the two below take a NULL @self, which is nowhere.
 */
FmPathStop fm_graph_path_get_stop (const FmGraphPath *self, guint step);
gboolean fm_graph_path_has_vertex (const FmGraphPath *self, guint vertex);
gboolean fm_graph_path_has_edge (const FmGraphPath *self, guint edge);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmGraphPath, fm_graph_path_unref)

G_END_DECLS
