#include "fm-trail.h"

struct FmTrail
{
  GArray *stops;
  GHashTable *vertices;
  GHashTable *edges;
};

static void
add_stop (FmTrail *self, const FmGraph *graph, const FmState *state)
{
  const FmStop stop = { fm_graph_find_state (graph, state), FM_NONE };

  if (stop.vertex != FM_NONE && self->stops->len > 0)
    {
      FmStop *last = &g_array_index (self->stops, FmStop, self->stops->len - 1);

      if (last->vertex != FM_NONE)
        last->edge = fm_graph_find_edge (graph, last->vertex, stop.vertex);
      g_hash_table_add (self->edges, GUINT_TO_POINTER (last->edge));
    }
  g_hash_table_add (self->vertices, GUINT_TO_POINTER (stop.vertex));
  g_array_append_val (self->stops, stop);
}

FmTrail *
fm_trail_new (const FmGraph *graph, const FmPath *path)
{
  FmTrail *self = g_atomic_rc_box_new (FmTrail);
  g_autoptr (FmState) state = fm_path_dup_state (path, 0);
  /* A neighbourhood holds the beginning of a path, and has no room for more than this. */
  const guint length =
      MIN (fm_path_get_length (path), graph->is_partial ? graph->n_vertices : G_MAXUINT);

  self->stops = g_array_new (FALSE, FALSE, sizeof (FmStop));
  self->vertices = g_hash_table_new (NULL, NULL);
  self->edges = g_hash_table_new (NULL, NULL);
  add_stop (self, graph, state);
  for (guint step = 0; step < length; step++)
    {
      g_autoptr (FmState) before = state;

      state = fm_state_apply (before, fm_path_get_move (path, step));
      add_stop (self, graph, state);
    }
  return self;
}

FmTrail *
fm_trail_ref (FmTrail *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  FmTrail *self = data;

  g_array_unref (self->stops);
  g_hash_table_unref (self->vertices);
  g_hash_table_unref (self->edges);
}

void
fm_trail_unref (FmTrail *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

FmStop
fm_trail_get_stop (const FmTrail *self, guint step)
{
  return self != NULL && step < self->stops->len ? g_array_index (self->stops, FmStop, step)
                                                 : (FmStop){ FM_NONE, FM_NONE };
}

gboolean
fm_trail_has_vertex (const FmTrail *self, guint vertex)
{
  return self != NULL && vertex != FM_NONE
         && g_hash_table_contains (self->vertices, GUINT_TO_POINTER (vertex));
}

gboolean
fm_trail_has_edge (const FmTrail *self, guint edge)
{
  return self != NULL && edge != FM_NONE
         && g_hash_table_contains (self->edges, GUINT_TO_POINTER (edge));
}
