/* What a puzzle means, said as plainly as the format's reference says it: individuals one by one,
 * sets of them as bits, and no short cuts. It shares no code with the searches that it judges. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

#define FM_PLAIN_MAX_CAST 24
#define FM_PLAIN_MAX_REMEMBERED 8
#define FM_PLAIN_NONE G_MAXUINT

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
  guint8 place;
  guint8 trips;
} FmPlainSpot;

/* It has no padding, and what is unused is zero, so its bytes tell it apart. */
typedef struct
{
  FmPlainSpot spots[FM_PLAIN_MAX_CAST];
  guint16 boat;
  guint16 turn;
  gboolean has_previous;
  gint64 previous[FM_PLAIN_MAX_REMEMBERED];
} FmPlainState;

FmPlainCast fm_plain_cast (const FmPuzzle *puzzle);
FmPlainState fm_plain_start (const FmPlainCast *cast);
/* The one state that stands for all that differ only by swapping interchangeable copies. */
FmPlainState fm_plain_sort (const FmPlainCast *cast, FmPlainState state);
FmPlainSet fm_plain_at (const FmPlainCast *cast, const FmPlainState *state, guint place);

gboolean fm_plain_is_possible (const FmPlainCast *cast, const FmPlainState *state);
gboolean fm_plain_is_goal (const FmPlainCast *cast, const FmPlainState *state);
/* Whether the boat can take @crew to @place, whatever the rules say. */
gboolean fm_plain_can_sail (const FmPlainCast *cast, const FmPlainState *state, FmPlainSet crew,
                            guint place);
FmPlainState fm_plain_sail (const FmPlainCast *cast, const FmPlainState *state, FmPlainSet crew,
                            guint place);
gint64 fm_plain_time (const FmPlainCast *cast, const FmPlainState *state, FmPlainSet crew);

/* Both give the first rule that is broken, or FM_PLAIN_NONE. */
guint fm_plain_judge_ashore (const FmPlainCast *cast, const FmPlainState *state);
guint fm_plain_judge_aboard (const FmPlainCast *cast, const FmPlainState *state, FmPlainSet crew);

G_END_DECLS
