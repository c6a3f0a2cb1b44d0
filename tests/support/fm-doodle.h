/* A random puzzle while it is being written: what its rules may speak of. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define FM_DOODLE_MAX 32

/* Actors that are written alike share a tag, kind0, kind1…, through which most rules reach them,
 * so that they stay interchangeable under their different names. */
typedef struct
{
  guint first_kind;
  guint n_kinds;
} FmDoodleParty;

typedef struct
{
  GRand *rand;
  GString *text;
  guint n_places; /* place0, place1… */
  guint n_actors; /* actor0, actor1… */
  guint n_kinds;
  FmDoodleParty parties[FM_DOODLE_MAX]; /* party0, party1… */
  guint n_parties;
  gboolean has_red; /* a tag that cuts across the kinds */
  gboolean has_worth;
  gboolean has_cycle;
} FmDoodle;

static inline guint
fm_doodle_below (FmDoodle *self, guint end)
{
  return (guint) g_rand_int_range (self->rand, 0, (gint32) end);
}

static inline gboolean
fm_doodle_chance (FmDoodle *self, guint percent)
{
  return fm_doodle_below (self, 100) < percent;
}

void fm_doodle_write_trip_time (FmDoodle *self);
void fm_doodle_write_rule (FmDoodle *self);

G_END_DECLS
