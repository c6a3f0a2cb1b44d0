/* States and transitions of a puzzle as written, to draw, export or study. Immutable and
 * reference-counted. Calls that fail give FM_ERROR_LIMIT or G_IO_ERROR_CANCELLED, unless they say
 * otherwise. */

#pragma once

#include "fm-none.h"
#include "fm-solve.h"

G_BEGIN_DECLS

typedef enum
{
  FM_STATES_ALL,       /* every possible state and transition */
  FM_STATES_SAFE,      /* the safe states and the valid transitions */
  FM_STATES_REACHABLE, /* those that the start leads to */
  FM_STATES_OPTIMAL,   /* those on an optimal solution, and only the edges along one */
  FM_STATES_BLOCKED,   /* the reachable, the invalid transitions out of them, and where those end */
} FmStates;

/* Distances are those of the whole puzzle, whichever states the graph holds. */
typedef struct
{
  guint first_edge; /* its edges out are consecutive, in the order of their crews */
  guint n_edges;
  guint depth;     /* the fewest crossings from the start; FM_NONE if it is not reachable */
  guint remaining; /* the fewest crossings to a best goal; FM_NONE if it leads to none */
  guint rule;      /* the first that it breaks; FM_NONE if it is safe */
  guint is_start : 1;
  guint is_goal : 1;
  guint is_best : 1;    /* a goal, and no goal that can be reached has a higher score */
  guint is_optimal : 1; /* on some optimal solution */
} FmVertex;

typedef struct
{
  guint from;
  guint to;
  gint64 time; /* 0 unless the objective is time */
  guint rule;  /* the first that is broken aboard or at either end; FM_NONE if it is valid */
  gboolean is_optimal;
} FmEdge;

/* The reachable vertices come first, in breadth-first order. */
typedef struct
{
  FmQuery *query;
  FmStates states;
  gboolean is_partial; /* a neighbourhood, whose distances are those within it */
  FmVertex *vertices;
  guint n_vertices;
  FmEdge *edges;
  guint n_edges;
  gsize size;                 /* in bytes */
  struct FmStateTable *table; /* private */
} FmGraph;

/* Fails as soon as it has seen more than @max_states, unless that is 0. All states and the safe
 * ones are not defined for a puzzle with a memory: FM_ERROR_INPUT. */
FmGraph *fm_graph_new (FmQuery *query, FmStates states, guint max_states, const FmLimits *limits,
                       GError **error);
/* At most @max_states reachable ones: those of @path, as far as they fit, then the nearest to
 * them. Without a path, those nearest to the start. */
FmGraph *fm_graph_new_around (FmQuery *query, const FmPath *path, guint max_states,
                              const FmLimits *limits, GError **error);
/* @self less the vertices that @is_left_out marks, and their edges. The rest keep their order. */
FmGraph *fm_graph_new_without (const FmGraph *self, const gboolean *is_left_out);
FmGraph *fm_graph_ref (FmGraph *self);
void fm_graph_unref (FmGraph *self);

/* A vertex's canonical state. */
FmState *fm_graph_dup_state (const FmGraph *self, guint vertex);
/* An edge's move, from the canonical state of its first vertex. */
FmMove *fm_graph_dup_move (const FmGraph *self, guint edge);
/* Both give FM_NONE where the graph has no such thing. */
guint fm_graph_find_state (const FmGraph *self, const FmState *state);
guint fm_graph_find_edge (const FmGraph *self, guint from, guint to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmGraph, fm_graph_unref)

G_END_DECLS
