#include "fm-budget.h"

/* The limit is on the whole process, of which this much is the program and its libraries. */
#define PROGRAM_SIZE (24 * FM_MIB)
#define WORK_BETWEEN_POLLS 20000
#define REPORT_INTERVAL (G_USEC_PER_SEC / 10)

FmLimits
fm_limits_for_step (const FmLimits *self, gsize held)
{
  FmLimits step = self != NULL ? *self : (FmLimits){ 0 };

  step.progress = NULL;
  step.held += held;
  return step;
}

void
fm_budget_init (FmBudget *self, const FmLimits *limits)
{
  *self = (FmBudget){ .next_report = g_get_monotonic_time () + REPORT_INTERVAL };
  if (limits != NULL)
    self->limits = *limits;
  if (self->limits.max_memory == 0)
    self->limits.max_memory = FM_DEFAULT_MAX_MEMORY;
  self->room = self->limits.max_memory - MIN (PROGRAM_SIZE, self->limits.max_memory / 4 * 3);
  self->room -= MIN (self->room, self->limits.held);
}

gboolean
fm_budget_stop (FmBudget *self, FmStopReason stop)
{
  if (self->stop == FM_STOP_NONE)
    self->stop = stop;
  self->next_poll = 0;
  return FALSE;
}

void
fm_budget_resume (FmBudget *self)
{
  if (self->stop != FM_STOP_CANCELLED)
    self->stop = FM_STOP_NONE;
}

gboolean
fm_budget_set_error (const FmBudget *self, GError **error)
{
  g_autofree char *memory = g_strdup_printf ("the search needs more than %" G_GSIZE_FORMAT " MiB",
                                             self->limits.max_memory / FM_MIB);
  const char *const causes[] = {
    [FM_STOP_MEMORY] = memory,
    [FM_STOP_WORK] = "the search takes too much work",
    [FM_STOP_CREWS] = "one state has too many crews to try",
    [FM_STOP_TIME] = "the time no longer fits in 64 bits; use a larger unit",
  };

  g_assert (self->stop != FM_STOP_NONE);
  if (self->stop == FM_STOP_CANCELLED)
    g_cancellable_set_error_if_cancelled (self->limits.cancellable, error);
  else if (self->stop == FM_STOP_STATES)
    g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
                 "limit reached: there are %" G_GUINT64_FORMAT " states or more", self->n_states);
  else
    g_set_error (error, FM_ERROR, self->stop == FM_STOP_WORK ? FM_ERROR_WORK : FM_ERROR_LIMIT,
                 "limit reached after %" G_GUINT64_FORMAT " states: %s", self->n_states,
                 causes[self->stop]);
  return FALSE;
}

gboolean
fm_budget_take (FmBudget *self, gsize bytes)
{
  if (bytes > self->room)
    return fm_budget_stop (self, FM_STOP_MEMORY);
  self->room -= bytes;
  return TRUE;
}

void
fm_budget_give_back (FmBudget *self, gsize bytes)
{
  self->room += bytes;
}

gboolean
fm_budget_poll (FmBudget *self)
{
  if (self->stop != FM_STOP_NONE)
    return FALSE;
  if (g_cancellable_is_cancelled (self->limits.cancellable))
    return fm_budget_stop (self, FM_STOP_CANCELLED);
  if (self->limits.max_work > 0 && self->work > self->limits.max_work)
    return fm_budget_stop (self, FM_STOP_WORK);

  if (self->rival.take_turn != NULL
      && self->rival.take_turn (self->rival.data, self->work - self->rival.seen))
    return fm_budget_stop (self, FM_STOP_OVERTAKEN);
  self->rival.seen = self->work;

  if (self->limits.progress != NULL && g_get_monotonic_time () >= self->next_report)
    {
      self->limits.progress (self->n_states, 0, self->limits.progress_data);
      self->next_report = g_get_monotonic_time () + REPORT_INTERVAL;
    }
  self->next_poll = self->work + WORK_BETWEEN_POLLS;
  return TRUE;
}
