/* What the data formats share: a graph with its moves written out, and a file that is streamed from
 * it a state and a transition at a time. No text here has a control character or a line break. */

#pragma once

#include "fm-alphabet.h"
#include "fm-graph-export.h"
#include "fm-state-columns.h"
#include "fm-text-export.h"

G_BEGIN_DECLS

typedef struct
{
  const FmExport *export;
  FILE *stream; /* the export's */
  FmGraph *graph;
  FmFigureLayout *layout; /* NULL, like the crews, unless the format is an automaton */
  FmAlphabet *crews;
  FmWalk *solution; /* or NULL */
  char *title;
  FmStateColumns columns;
  GPtrArray *alphabet;           /* each different move's notation */
  guint *letters;                /* by edge: its move in the alphabet */
  struct FmListingLabel *labels; /* private */
} FmListing;

typedef struct
{
  gboolean is_automaton; /* with a layout, and a letter for each crew in place of the moves */
  /* Called in this order. Each is optional. */
  void (*begin) (FmListing *self);
  void (*add_state) (FmListing *self, guint vertex);
  void (*turn) (FmListing *self);
  void (*add_transition) (FmListing *self, guint edge);
  void (*end) (FmListing *self);
} FmListingFormat;

gboolean fm_listing_make (const FmListingFormat *format, const FmExport *export, GError **error);

/* A vertex's notation, which lasts until the next call. */
const char *fm_listing_get_state (const FmListing *self, guint vertex);

/* The number that columns.counts[@index] stands for. */
static inline guint64
fm_listing_count (const FmState *state, guint index)
{
  return fm_state_count (state, index % state->puzzle->n_actors, index / state->puzzle->n_actors);
}

static inline const char *
fm_listing_get_move (const FmListing *self, guint edge)
{
  return self->alphabet->pdata[self->letters[edge]];
}

static inline gboolean
fm_listing_has_times (const FmListing *self)
{
  return self->graph->query->puzzle->objective == FM_OBJECTIVE_TIME;
}

/* Adds @before, then the time of @edge; or @none where the objective is not time. */
void fm_listing_add_time (FmListing *self, const char *before, guint edge, const char *none);
/* Adds @before, then @number + @base; or @none in its place for FM_NONE. */
void fm_listing_add_number (FmListing *self, const char *before, guint number, guint base,
                            const char *none);

G_END_DECLS
