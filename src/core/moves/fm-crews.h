/* Goes through the crews that can sail one boat from a state: within the seats, the least crew, the
 * weight and the trips, and with a rower if it is rowed. It asks no rule. They come in the order of
 * the solutions, and of crews that differ only by interchangeable copies, one comes. */

#pragma once

#include "fm-array.h"
#include "fm-state.h"

G_BEGIN_DECLS

/* A crew that more may yet join. */
typedef struct
{
  guint boat;
  gint64 size;
  const gint64 *heads; /* by actor */
  FmActorSet aboard;
  FmActorSet open; /* those of whom more may board */
  gint64 room;     /* for how many at most; 0 once the crew is whole */
} FmPartCrew;

/* All zeros asks for every crew, in the order of the solutions. */
typedef struct
{
  const guint *groups; /* the order in which they board instead, or NULL */
  /* FALSE drops a crew with all that could be made of it. It is last asked about the crew that
   * comes. */
  gboolean (*is_hopeful) (const FmPartCrew *crew, gpointer data);
  gpointer data;
} FmCrewChoice;

typedef struct
{
  /* The current crew, in a move's order. */
  const FmSeat *seats;
  guint n_seats;

  FmCrewChoice choice; /* for the caller to set before it begins */

  /* Private. */
  const FmPuzzle *puzzle;
  const FmBoat *boat;
  FmBudget *budget;
  FmArray stocks;
  FmArray picks;
  FmArray seat_room;
  gsize paid_seats;
  gint64 least; /* aboard */
  gint64 most;
  const gint64 *wanted; /* of each actor, or NULL for any number */
  gint64 heads[FM_MAX_ACTORS];
  FmActorSet aboard;
  gboolean is_hopeless; /* the picks at hand */
  gboolean has_begun;
  gboolean may_go_empty; /* and has yet to */
  gsize work_left;
} FmCrews;

void fm_crews_init (FmCrews *self, const FmPuzzle *puzzle, FmBudget *budget);
void fm_crews_clear (FmCrews *self);

/* Starts on the crews at @boat's place in @state, which should be canonical. */
void fm_crews_begin (FmCrews *self, const FmState *state, guint boat);
/* The same, but only for the crews with just so many of each actor. Borrows @heads. */
void fm_crews_begin_exact (FmCrews *self, const FmState *state, guint boat, const gint64 *heads);
/* FALSE after the last crew, and once the budget has stopped. */
gboolean fm_crews_next (FmCrews *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmCrews, fm_crews_clear)

G_END_DECLS
