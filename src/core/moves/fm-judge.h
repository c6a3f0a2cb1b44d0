/* What the rules say of one state or one move, and which moves there are. An FmJudge is the one way
 * in which a crossing is made and judged. The searches keep one; the calls that take none make
 * their own, for the few states that a person looks at. */

#pragma once

#include "fm-limits.h"
#include "fm-state-builder.h"

G_BEGIN_DECLS

/* In the order in which they are looked for. */
typedef enum
{
  FM_FAULT_NONE,
  FM_FAULT_NO_BOAT,  /* the boat is not where the move starts */
  FM_FAULT_NO_ROUTE, /* no route leads from there to where it ends */
  FM_FAULT_TOO_MANY,
  FM_FAULT_ABSENT, /* the seat's actors are not all at the boat */
  FM_FAULT_TOO_FEW,
  FM_FAULT_TOO_HEAVY,
  FM_FAULT_NO_ROWER, /* in the crew, or as its pilot; for a state, at any boat's place */
  FM_FAULT_TIRED,    /* the seat's actor has no trips left */
  FM_FAULT_COUNTER,  /* the change takes its counter to the value, out of range, at the place */
  FM_FAULT_DEADLINE, /* the crossing lands when the value has elapsed, which is too late */
  FM_FAULT_RULE,     /* the rule is broken at the place */
} FmFaultKind;

typedef struct
{
  FmFaultKind kind;
  guint rule;  /* from 0: the first that is broken anywhere */
  guint place; /* or FM_ABOARD */
  FmSeat seat; /* for an individual counter too, with a count of 1 */
  guint counter;
  guint change;
  gint64 value;
} FmFault;

/* Makes and judges crossings in memory that it uses again. */
typedef struct
{
  FmSite crew;
  FmSite place;
  FmStateBuilder next; /* not sorted; it borrows from the state before, and from the crew */
  guint32 midway[FM_MAX_COUNTERS]; /* the shared counters after the changes aboard, if it has any */
} FmJudge;

void fm_judge_init (FmJudge *self, FmPuzzle *puzzle);
void fm_judge_clear (FmJudge *self);
/* Makes the crossing of a @move whose crew @state has, and judges all but its boarding. Whatever
 * the fault, next is then the state that it leads to, and the crew has its duration. */
FmFault fm_judge_cross (FmJudge *self, const FmState *state, const FmMove *move);
/* The middle of that, for a search that asks the rules itself: those aboard after it has filled the
 * crew and before this call, and those ashore after. It runs the changes and lands the crew. A
 * fault is a counter's or the deadline's, and means that there is no such transition. */
FmFault fm_judge_land (FmJudge *self, const FmState *state, const FmMove *move);

/* Whether some boat is unrowed, or has a rower at its place. */
gboolean fm_judge_is_possible (const FmState *state);
FmFault fm_judge_state (const FmState *state);
/* Why the crew cannot sail at all. It asks no rule. */
FmFault fm_judge_boarding (const FmState *state, const FmMove *move);
/* Judges the crossing, and the state that it leads to. */
FmFault fm_judge_move (const FmState *state, const FmMove *move);
/* Where @rule is broken, when it is known to be: in @state, or by @move from there unless that is
 * NULL. It asks no other rule. */
FmFault fm_judge_locate (const FmState *state, const FmMove *move, guint rule);
/* How long the crossing takes. */
gint64 fm_judge_time (const FmState *state, const FmMove *move);

/* Both fill an initialised @site, which then borrows from @state. @place may be FM_EVERYWHERE. */
void fm_judge_fill_place (FmSite *site, const FmState *state, guint place);
void fm_judge_fill_crew (FmSite *site, const FmState *state, const FmMove *move);
/* The first rule that @state breaks, or the number of rules. Uses @site as it likes. */
guint fm_judge_find_broken (FmSite *site, const FmState *state);
/* How long the crossing of a filled @crew takes. */
gint64 fm_judge_crew_time (const FmSite *crew);

/* Every move that a boat can make from @state, whether or not it has a fault beyond boarding, in
 * the order of the solutions; of those that differ only by interchangeable copies, one. An array of
 * FmMove. */
GPtrArray *fm_judge_list_moves (FmState *state, const FmLimits *limits, GError **error);
/* The move from @state to one that equals @next: a valid one before an invalid, then the quickest,
 * then the first. NULL if no crew connects them. It asks the rules only where there is a
 * choice. */
FmMove *fm_judge_find_move (FmState *state, const FmState *next);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmJudge, fm_judge_clear)

G_END_DECLS
