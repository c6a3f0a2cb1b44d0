/* What a puzzle means, said as plainly as the format's reference says it: individuals one by one,
 * sets of them as bits, and no short cuts. It shares no code with the searches that it judges. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

#define FM_PLAIN_MAX_CAST 24
#define FM_PLAIN_MAX_REMEMBERED 8
#define FM_PLAIN_MAX_COUNTERS 3 /* each of at most 255 */
#define FM_PLAIN_NONE G_MAXUINT
#define FM_PLAIN_ABOARD 100
#define FM_PLAIN_EVERYWHERE 101

/* A set of individuals. */
typedef guint32 FmPlainSet;

typedef struct
{
  const FmActor *actor;
  guint copy; /* of its party */
} FmIndividual;

/* Everybody, in the order of the file; a party copy by copy. */
typedef struct
{
  const FmPuzzle *puzzle;
  FmIndividual all[FM_PLAIN_MAX_CAST];
  guint size;
} FmPlainCast;

typedef struct
{
  guint8 place; /* or FM_PLAIN_ABOARD, during a crossing */
  guint8 trips;
  guint8 counters[FM_PLAIN_MAX_COUNTERS];
} FmPlainSpot;

/* It has no padding, and what is unused is zero, so its bytes tell it apart. */
typedef struct
{
  FmPlainSpot spots[FM_PLAIN_MAX_CAST];
  guint8 boats[FM_MAX_BOATS];
  guint8 counters[FM_PLAIN_MAX_COUNTERS];
  guint8 has_previous;
  gint64 turn;
  gint64 elapsed;
  gint64 previous[FM_PLAIN_MAX_REMEMBERED];
} FmPlainState;

typedef struct
{
  guint boat;
  guint to;
  FmPlainSet crew;
  FmPlainSet pilot; /* one of them, or nobody */
} FmPlainMove;

typedef struct
{
  gboolean is_transition; /* it keeps to the deadline and to every counter's range */
  FmPlainState next;
  gint64 time;
  guint rule; /* the first that is broken aboard, or FM_PLAIN_NONE */
} FmPlainOutcome;

FmPlainCast fm_plain_cast (const FmPuzzle *puzzle);
FmPlainState fm_plain_start (const FmPlainCast *cast);
/* The one state that stands for all that differ only by swapping interchangeable copies. */
FmPlainState fm_plain_sort (const FmPlainCast *cast, FmPlainState state);
FmPlainSet fm_plain_at (const FmPlainCast *cast, const FmPlainState *state, guint place);

gboolean fm_plain_is_possible (const FmPlainCast *cast, const FmPlainState *state);
gboolean fm_plain_is_goal (const FmPlainCast *cast, const FmPlainState *state);
gint64 fm_plain_score (const FmPlainCast *cast, const FmPlainState *state);
/* Whether the boat can make @move, whatever the rules say. */
gboolean fm_plain_can_sail (const FmPlainCast *cast, const FmPlainState *state, FmPlainMove move);
FmPlainOutcome fm_plain_sail (const FmPlainCast *cast, const FmPlainState *state, FmPlainMove move);
/* The first rule that is broken, or FM_PLAIN_NONE. */
guint fm_plain_judge_ashore (const FmPlainCast *cast, const FmPlainState *state);

G_END_DECLS
