/* Holds one call to its limits: counts its memory and work, notices Cancel and reports progress.
 *
 * Once it has stopped it stays stopped, so the work only has to unwind; the caller at the top asks
 * why. One thread uses it. */

#pragma once

#include "fm-limits.h"

G_BEGIN_DECLS

typedef enum
{
  FM_STOP_NONE,
  FM_STOP_CANCELLED,
  FM_STOP_MEMORY,
  FM_STOP_WORK,
  FM_STOP_STATES,    /* more than the caller wanted */
  FM_STOP_CREWS,     /* one state has more crews than can be tried */
  FM_STOP_TIME,      /* a total of times is about to overflow */
  FM_STOP_OVERTAKEN, /* the rival has the answer */
} FmStopReason;

/* Other work that races the budget's. At each poll it is told how much has been done since its last
 * turn, adds its own to the budget, and returns whether it has won. */
typedef struct
{
  gboolean (*take_turn) (gpointer data, guint64 work);
  gpointer data;
  guint64 seen; /* the budget's work after its last turn */
} FmRacer;

typedef struct
{
  FmLimits limits;
  FmStopReason stop;
  gsize room;
  guint64 n_states; /* the work keeps this up to date, for progress and for the error */
  guint64 work;
  guint64 next_poll; /* in work */
  gint64 next_report;
  FmRacer rival;
} FmBudget;

void fm_budget_init (FmBudget *self, const FmLimits *limits);
/* Both return FALSE, as the work that calls them will. */
gboolean fm_budget_stop (FmBudget *self, FmStopReason stop);
gboolean fm_budget_set_error (const FmBudget *self, GError **error);
/* Lets other work try, after a stop that was not Cancel. */
void fm_budget_resume (FmBudget *self);

/* These return whether the work may go on. */
gboolean fm_budget_take (FmBudget *self, gsize bytes);
gboolean fm_budget_poll (FmBudget *self);
void fm_budget_give_back (FmBudget *self, gsize bytes);

/* Counts @work, in steps of some nanoseconds each, and polls when enough has been done. */
static inline gboolean
fm_budget_spend (FmBudget *self, gsize work)
{
  self->work += work;
  return G_LIKELY (self->work < self->next_poll) || fm_budget_poll (self);
}

G_END_DECLS
