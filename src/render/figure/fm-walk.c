#include "fm-walk.h"

struct FmWalk
{
  FmWalkStop *stops;
  guint n_stops;
  guint8 *has_node;
  guint8 *has_edge;
};

FmWalk *
fm_walk_new_take (FmWalkStop *stops, guint n_stops, guint n_nodes, guint n_edges)
{
  FmWalk *self = g_atomic_rc_box_new (FmWalk);

  *self = (FmWalk){ stops, n_stops, g_new0 (guint8, n_nodes), g_new0 (guint8, n_edges) };
  for (guint i = 0; i < n_stops; i++)
    {
      if (stops[i].node != FM_NONE)
        self->has_node[stops[i].node] = TRUE;
      if (stops[i].edge != FM_NONE)
        self->has_edge[stops[i].edge] = TRUE;
    }
  return self;
}

FmWalk *
fm_walk_ref (FmWalk *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  FmWalk *self = data;

  g_free (self->stops);
  g_free (self->has_node);
  g_free (self->has_edge);
}

void
fm_walk_unref (FmWalk *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

FmWalkStop
fm_walk_get_stop (const FmWalk *self, guint step)
{
  return self != NULL && step < self->n_stops ? self->stops[step]
                                              : (FmWalkStop){ FM_NONE, FM_NONE };
}

gboolean
fm_walk_has_node (const FmWalk *self, guint node)
{
  return self != NULL && node != FM_NONE && self->has_node[node];
}

gboolean
fm_walk_has_edge (const FmWalk *self, guint edge)
{
  return self != NULL && edge != FM_NONE && self->has_edge[edge];
}
