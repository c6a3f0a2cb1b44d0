#include "fm-walk.h"

struct FmGraphPath
{
  FmPathStop *stops;
  guint n_stops;
  guint8 *has_vertex;
  guint8 *has_edge;
};

FmGraphPath *
fm_graph_path_new_take (FmPathStop *stops, guint n_stops, guint n_nodes, guint n_edges)
{
  FmGraphPath *self = g_atomic_rc_box_new (FmGraphPath);

  *self = (FmGraphPath){ stops, n_stops, g_new0 (guint8, n_nodes), g_new0 (guint8, n_edges) };
  for (guint i = 0; i < n_stops; i++)
    {
      if (stops[i].vertex != FM_NONE)
        self->has_vertex[stops[i].vertex] = TRUE;
      if (stops[i].edge != FM_NONE)
        self->has_edge[stops[i].edge] = TRUE;
    }
  return self;
}

FmGraphPath *
fm_graph_path_ref (FmGraphPath *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  FmGraphPath *self = data;

  g_free (self->stops);
  g_free (self->has_vertex);
  g_free (self->has_edge);
}

void
fm_graph_path_unref (FmGraphPath *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

FmPathStop
fm_graph_path_get_stop (const FmGraphPath *self, guint step)
{
  return self != NULL && step < self->n_stops ? self->stops[step]
                                              : (FmPathStop){ FM_NONE, FM_NONE };
}

gboolean
fm_graph_path_has_vertex (const FmGraphPath *self, guint vertex)
{
  return self != NULL && vertex != FM_NONE && self->has_vertex[vertex];
}

gboolean
fm_graph_path_has_edge (const FmGraphPath *self, guint edge)
{
  return self != NULL && edge != FM_NONE && self->has_edge[edge];
}
