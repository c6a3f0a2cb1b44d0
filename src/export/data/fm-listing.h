/* What the data formats share: a graph with its names written out, and a file that grows from it a
 * state and a transition at a time. No text here has a control character or a line break. */

#pragma once

#include "fm-graph-export.h"

G_BEGIN_DECLS

typedef struct
{
  const FmExport *export;
  FmGraph *graph;
  FmGraphLayout *layout; /* NULL unless the format asks for one */
  FmGraphPath *solution; /* or NULL */
  char *title;
  GPtrArray *states;   /* each vertex's notation */
  GPtrArray *alphabet; /* each different move's */
  guint *letters;      /* by edge: its move in the alphabet */
  GString *file;
} FmListing;

typedef struct
{
  gboolean needs_layout;
  /* Optional: a reason that the format cannot hold this graph. */
  gboolean (*check) (const FmListing *self, GError **error);
  /* Called in this order. Each is optional. */
  void (*begin) (FmListing *self);
  void (*add_state) (FmListing *self, guint vertex);
  void (*turn) (FmListing *self);
  void (*add_transition) (FmListing *self, guint edge);
  void (*end) (FmListing *self);
} FmListingFormat;

GBytes *fm_listing_make (const FmListingFormat *format, const FmExport *export, GError **error);

static inline const char *
fm_listing_get_state (const FmListing *self, guint vertex)
{
  return self->states->pdata[vertex];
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

/* @text with a space for whatever would end a comment, or XML cannot hold. */
char *fm_listing_flatten (const char *text);

void fm_listing_add (FmListing *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The same, with every argument escaped for XML. */
void fm_listing_add_xml (FmListing *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Adds @text with each of @specials replaced by the string at its index in @escapes. */
void fm_listing_add_escaped (FmListing *self, const char *text, const char *specials,
                             const char *const *escapes);
/* Adds @before, then @number + @base; or @none in its place for FM_NONE. */
void fm_listing_add_number (FmListing *self, const char *before, guint number, guint base,
                            const char *none);

G_END_DECLS
