/* Individuals as a text names them: "2 lions", "wives #1 to #3". Notation and sentences are both
 * written from lists of mentions, and read into them. */

#pragma once

#include "fm-limits.h"
#include "fm-state.h"

G_BEGIN_DECLS

#define FM_TRIPS_UNSAID (-1)
/* More than any actor's count, so a seat that is asked to hold more may as well hold this. */
#define FM_MAX_SEAT 1000001

typedef struct
{
  guint actor;
  guint64 count; /* for each number, if it has any */
  guint first;   /* the numbers after #, from 1; both 0 without any */
  guint last;
  guint part;              /* the 2 of #3.2, or 0 */
  guint place;             /* only in a state */
  gint64 trips;            /* or FM_TRIPS_UNSAID */
  const guint32 *counters; /* borrowed, and as a spread has them; NULL if unsaid */
} FmMention;

/* An empty array of FmMention. */
GArray *fm_mentions_new (void);
/* A move's crew, tidied. Copies that keep a number through a solution are numbered if @numbered. */
GArray *fm_mentions_new_for_move (const FmPuzzle *puzzle, const FmMove *move, gboolean numbered);
/* The same without the pilot. */
GArray *fm_mentions_new_for_passengers (const FmPuzzle *puzzle, const FmMove *move,
                                        gboolean numbered);
/* Who is where, tidied; @with_memory, also their trips and counters, which last as long as @state.
 * Only the individuals of a distinct puzzle are numbered. */
GArray *fm_mentions_new_for_state (const FmState *state, gboolean with_memory);
/* Appends where one copy of @run is. */
void fm_mentions_add_copy (GArray *self, const FmPuzzle *puzzle, const FmRun *run);
/* Sorts by place, actor and number, joins those that can be said as one, and drops the empty. */
void fm_mentions_tidy (GArray *self);
/* How many individuals they name. */
guint64 fm_mentions_get_size (const GArray *self);

static inline FmMention *
fm_mentions_get (const GArray *self, guint index)
{
  return &g_array_index (self, FmMention, index);
}

FmMention fm_mention_for_seat (const FmPuzzle *puzzle, const FmSeat *seat);
/* How many individuals it names. */
guint64 fm_mention_get_size (const FmMention *self);
/* Orders them by their trips and counters. */
int fm_mention_compare_memory (const FmMention *a, const FmMention *b);

static inline gboolean
fm_mention_tells_memory (const FmMention *self)
{
  return self->trips != FM_TRIPS_UNSAID || self->counters != NULL;
}

/* Appends the FmSeat of a numbered mention. Fails with FM_ERROR_INPUT if nobody has its number. */
gboolean fm_mention_list_seats (const FmMention *self, const FmPuzzle *puzzle, GArray *seats,
                                GError **error);
void fm_seats_add (GArray *seats, guint member, guint copy, guint count);

/* The first member that stands for @actor; the number of members if it has a count of 0. */
guint fm_mention_find_member (const FmPuzzle *puzzle, guint actor);
/* Whether @group is interchangeable copies of a party, so that counts do not say who belongs to
 * whom. */
gboolean fm_mention_hides_partners (const FmPuzzle *puzzle, guint group);
/* Whether moves tell the copies of @actor apart by number. */
gboolean fm_mention_takes_number (const FmPuzzle *puzzle, guint actor);

/* Whether a text must say who the pilot of @move is, since several aboard could be. */
gboolean fm_mention_needs_pilot (const FmPuzzle *puzzle, const FmMove *move);

G_END_DECLS
