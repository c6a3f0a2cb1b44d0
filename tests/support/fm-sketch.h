/* A random puzzle while it is being written: what its rules may speak of. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define FM_SKETCH_MAX 32

/* Actors that are written alike share a tag, kind0, kind1…, through which most rules reach them,
 * so that they stay interchangeable under their different names. */
typedef struct
{
  guint first_kind;
  guint n_kinds;
} FmSketchParty;

typedef struct
{
  GRand *rand;
  GString *text;
  guint n_places; /* place0, place1… */
  guint n_actors; /* actor0, actor1… */
  guint n_kinds;
  FmSketchParty parties[FM_SKETCH_MAX]; /* party0, party1… */
  guint n_parties;
  gboolean has_red; /* a tag that cuts across the kinds */
  gboolean has_worth;
  gboolean has_cycle;
} FmSketch;

static inline guint
fm_sketch_below (FmSketch *self, guint end)
{
  return (guint) g_rand_int_range (self->rand, 0, (gint32) end);
}

static inline gboolean
fm_sketch_chance (FmSketch *self, guint percent)
{
  return fm_sketch_below (self, 100) < percent;
}

void fm_sketch_write_trip_time (FmSketch *self);
void fm_sketch_write_rule (FmSketch *self);

G_END_DECLS
