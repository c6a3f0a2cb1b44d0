#include "fm-graph-path.h"

struct FmGraphPath
{
  GArray *stops;
  guint8 *has_vertex;
  guint8 *has_edge;
};

static void
add_stop (FmGraphPath *self, const FmGraph *graph, const FmState *state)
{
  const FmPathStop stop = { fm_graph_find_state (graph, state), FM_NONE };

  if (stop.vertex != FM_NONE && self->stops->len > 0)
    {
      FmPathStop *last = &g_array_index (self->stops, FmPathStop, self->stops->len - 1);

      if (last->vertex != FM_NONE)
        last->edge = fm_graph_find_edge (graph, last->vertex, stop.vertex);
      if (last->edge != FM_NONE)
        self->has_edge[last->edge] = TRUE;
    }
  if (stop.vertex != FM_NONE)
    self->has_vertex[stop.vertex] = TRUE;
  g_array_append_val (self->stops, stop);
}

FmGraphPath *
fm_graph_path_new (const FmGraph *graph, const FmPath *path)
{
  FmGraphPath *self = g_atomic_rc_box_new (FmGraphPath);
  g_autoptr (FmState) state = fm_path_dup_state (path, 0);
  /* A neighbourhood holds the beginning of a path, and has no room for more than this. */
  const guint length =
      MIN (fm_path_get_length (path), graph->is_partial ? graph->n_vertices : G_MAXUINT);

  self->stops = g_array_new (FALSE, FALSE, sizeof (FmPathStop));
  self->has_vertex = g_new0 (guint8, graph->n_vertices + 1);
  self->has_edge = g_new0 (guint8, graph->n_edges + 1);
  add_stop (self, graph, state);
  for (guint step = 0; step < length; step++)
    {
      g_autoptr (FmState) before = state;

      state = fm_state_apply (before, fm_path_get_move (path, step));
      add_stop (self, graph, state);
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

  g_array_unref (self->stops);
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
  return self != NULL && step < self->stops->len ? g_array_index (self->stops, FmPathStop, step)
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
