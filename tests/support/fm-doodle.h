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

/* Where the expression at hand stands, which decides what it may say. */
typedef struct
{
  gboolean is_crossing;
  gboolean is_trip_time;
  gboolean is_refocused; /* inside at() or pilot() */
} FmDoodleSetting;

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

  /* Format 2. */
  gboolean has_additions;
  gboolean has_decimals;
  gboolean has_pilot;
  gboolean has_deadline;
  gboolean has_turn_names; /* day and night */
  gboolean has_fuel;       /* a shared counter */
  guint n_moods;           /* mood0, mood1…, which are individual counters */
  guint n_boats;           /* boat0, boat1…; 0 without `boats` */
  guint32 may_have_moods;  /* a bit for each kind */
  FmDoodleSetting setting;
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

/* A chance that only a puzzle of format 2 has, and that draws nothing otherwise. */
static inline gboolean
fm_doodle_adds (FmDoodle *self, guint percent)
{
  return self->has_additions && fm_doodle_chance (self, percent);
}

/* What may follow a whole number: decimals, or nothing. */
const char *fm_doodle_draw_decimals (FmDoodle *self);
void fm_doodle_write_change (FmDoodle *self);
void fm_doodle_write_goals (FmDoodle *self);
void fm_doodle_write_trip_time (FmDoodle *self);
void fm_doodle_write_rule (FmDoodle *self);

G_END_DECLS
