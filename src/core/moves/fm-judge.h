/* What the rules say of one state or one move, and which moves there are. For the few states that
 * a person looks at; the searches use the same crews and sites without making these values. */

#pragma once

#include "fm-limits.h"
#include "fm-site.h"
#include "fm-state.h"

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
  FM_FAULT_NO_ROWER, /* in the crew; for a state, at the boat's place */
  FM_FAULT_TIRED,    /* the seat's actor has no trips left */
  FM_FAULT_RULE,     /* the rule is broken at the place */
} FmFaultKind;

typedef struct
{
  FmFaultKind kind;
  guint rule;  /* from 0: the first that is broken anywhere */
  guint place; /* or FM_ABOARD */
  FmSeat seat;
} FmFault;

/* Whether somebody at the boat's place can row. */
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

/* Both fill an initialised @site, which then borrows from @state. */
void fm_judge_fill_place (FmSite *site, const FmState *state, guint place);
void fm_judge_fill_crew (FmSite *site, const FmState *state, const FmMove *move);
/* The same for a crew that is not yet a move. Each copy's seats must be together. */
void fm_judge_fill_seats (FmSite *site, const FmState *state, const FmSeat *seats, guint n_seats);
/* The first rule that @state breaks, or the number of rules. Uses @site as it likes. */
guint fm_judge_find_broken (FmSite *site, const FmState *state);
/* How long the crossing of a filled @crew takes. */
gint64 fm_judge_crew_time (const FmSite *crew);

/* Every move that the boat can make from @state, whether or not it breaks a rule, in the order of
 * the solutions; of those that differ only by interchangeable copies, one. An array of FmMove. */
GPtrArray *fm_judge_list_moves (FmState *state, const FmLimits *limits, GError **error);
/* The move from @state to one that equals @next: a valid one before an invalid, then the quickest,
 * then the first. NULL if no crew connects them. It asks the rules only where copies are
 * interchangeable. */
FmMove *fm_judge_find_move (FmState *state, const FmState *next);

G_END_DECLS
