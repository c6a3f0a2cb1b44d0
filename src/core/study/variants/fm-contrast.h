/* What one variant's graph has that another's lacks.
 *
 * Two states are the same if they agree in all that both puzzles know: an actor or a counter that
 * only one has is overlooked, and where an actor's count differs, so are those still at the
 * start. Things are matched by their names. */

#pragma once

#include "fm-graph.h"

G_BEGIN_DECLS

typedef struct
{
  gboolean *vertices; /* by vertex: whether the other graph lacks it */
  gboolean *edges;
  guint n_vertices; /* how many it lacks */
  guint n_edges;
} FmContrast;

FmContrast fm_contrast_find (const FmGraph *graph, const FmGraph *other);
void fm_contrast_clear (FmContrast *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmContrast, fm_contrast_clear)

G_END_DECLS
