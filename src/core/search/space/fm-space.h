/* A puzzle's states as numbers, and the transitions between them. The searches see nothing else.
 *
 * How states are numbered is a strategy, chosen by the shape of the puzzle. Every strategy gives
 * the same transitions in the same order. A call that fails has stopped the budget. */

#pragma once

#include "fm-array.h"
#include "fm-judge.h"
#include "fm-none.h"
#include "fm-path.h"
#include "fm-query.h"

G_BEGIN_DECLS

/* Up to this many reachable states, the solution is the first in the order of solutions. */
#define FM_ORDERED_STATES 100000
/* With so few states, a short cut costs more to prepare than it could save. */
#define FM_FEW_STATES 5000

typedef struct
{
  guint32 state;
  guint32 rule; /* FM_NONE if the transition is valid */
  gint64 time;  /* 0 unless the objective is time */
} FmStep;

typedef enum
{
  FM_STEPS_VALID,
  FM_STEPS_UNTIL_GOAL, /* valid ones, and it may stop after one that reaches a goal */
  FM_STEPS_ALL,        /* only in a space that was made for them */
} FmSteps;

typedef struct FmSpace FmSpace;

typedef struct
{
  /* The number of a canonical, possible state; FM_NONE on failure. */
  guint32 (*add) (FmSpace *self, const FmState *state);
  /* Fills the steps with one for each transition from @state, in the order of their crews. */
  gboolean (*expand) (FmSpace *self, guint32 state, FmSteps steps);
  gboolean (*is_goal) (FmSpace *self, guint32 state);
  /* The first rule that it breaks, or FM_NONE. */
  guint32 (*get_rule) (FmSpace *self, guint32 state);
  /* Valid until the next call to the space. */
  const FmState *(*peek) (FmSpace *self, guint32 state);
  /* Appends the move to @next from @state, at which @path ends. */
  gboolean (*extend) (FmSpace *self, FmPath *path, guint32 state, guint32 next);
  void (*clear) (FmSpace *self);
} FmSpaceClass;

struct FmSpace
{
  const FmSpaceClass *class;
  FmQuery *query;
  FmBudget *budget;
  guint32 size;       /* every number so far is below this */
  guint64 max_states; /* a space may stop, amid one state's crews, once it holds more; or 0 */
  guint32 horizon;    /* no state that was numbered before this one will come up again */
  FmArray steps;      /* of FmStep */
};

void fm_space_free (FmSpace *self);

/* Adds @state, which need not be canonical. */
guint32 fm_space_add (FmSpace *self, FmState *state);

/* For the strategies: a zeroed block of @size that begins with a space. */
gpointer fm_space_alloc (gsize size, const FmSpaceClass *class, FmQuery *query, FmBudget *budget);
/* What judging one state costs at most, for fm_budget_spend(). */
gsize fm_space_measure_rules (const FmPuzzle *puzzle);
gboolean fm_space_has_rules_ashore (const FmPuzzle *puzzle);

static inline const FmStep *
fm_space_get_step (const FmSpace *self, gsize index)
{
  return &fm_array_at (&self->steps, FmStep, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmSpace, fm_space_free)

G_END_DECLS
