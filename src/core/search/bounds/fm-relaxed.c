/* Floods the relaxed puzzle from its start, keeps the transitions, and follows them back from the
 * goals. */

#include "fm-relaxed.h"

#include "fm-general-space.h"
#include "fm-merge.h"
#include "fm-queue.h"

/* Without its weights, a state may have far more crews than before. */
#define MAX_WORK_PER_STATE (FM_WORK_PER_SECOND / 100)

typedef struct
{
  gint64 time;
  guint32 from;
  guint32 earlier; /* the arrival before it at the same state, plus 1 */
} Arrival;

struct FmRelaxed
{
  FmBudget budget;
  FmMerge *merge;
  FmSpace *space;
  FmStateBuilder image;
  guint32 n_expanded;
  FmArray arrivals;
  FmArray last_arrivals; /* at each state, plus 1 */
  FmArray costs;
  gboolean is_ready;
};

FmRelaxed *
fm_relaxed_new (FmQuery *query, gsize max_memory)
{
  FmMerge *merge = fm_merge_new (query, FM_MERGE_RELAXED);

  if (merge == NULL)
    return NULL;

  FmRelaxed *self = g_new0 (FmRelaxed, 1);
  fm_budget_init (&self->budget, NULL);
  self->budget.room = max_memory;
  self->merge = merge;
  self->space = fm_general_space_new (merge->query, FM_STEPS_VALID, TRUE, &self->budget);
  self->arrivals = FM_ARRAY (Arrival, &self->budget);
  self->last_arrivals = FM_ARRAY (guint32, &self->budget);
  self->costs = FM_ARRAY (FmCost, &self->budget);
  fm_state_builder_init (&self->image, merge->query->puzzle);
  fm_space_add (self->space, merge->query->from);
  return self;
}

void
fm_relaxed_free (FmRelaxed *self)
{
  fm_array_clear (&self->arrivals);
  fm_array_clear (&self->last_arrivals);
  fm_array_clear (&self->costs);
  fm_state_builder_clear (&self->image);
  fm_space_free (self->space);
  fm_merge_free (self->merge);
  g_free (self);
}

static void
expand (FmRelaxed *self, guint32 state)
{
  FmSpace *space = self->space;

  self->budget.limits.max_work = self->budget.work + MAX_WORK_PER_STATE;
  if (!space->class->expand (space, state, FM_STEPS_VALID)
      || !fm_array_cover (&self->last_arrivals, space->size)
      || !fm_array_reserve (&self->arrivals, space->steps.len))
    return;
  for (gsize i = 0; i < space->steps.len; i++)
    {
      const FmStep *step = fm_space_get_step (space, i);
      guint32 *last = &fm_array_at (&self->last_arrivals, guint32, step->state);

      fm_array_at (&self->arrivals, Arrival, self->arrivals.len++) =
          (Arrival){ step->time, state, *last };
      *last = self->arrivals.len;
    }
}

static void
offer (FmRelaxed *self, FmQueue *queue, guint32 state, FmCost cost)
{
  FmCost *best = &fm_array_at (&self->costs, FmCost, state);

  if (cost.time == FM_COST_MAX_TIME)
    fm_budget_stop (&self->budget, FM_STOP_TIME);
  else if (fm_cost_exceeds (*best, cost))
    {
      *best = cost;
      fm_queue_push (queue, (FmEntry){ cost.time, (guint32) cost.crossings, state });
    }
}

static void
measure (FmRelaxed *self)
{
  FmSpace *space = self->space;
  g_auto (FmQueue) queue;

  fm_queue_init (&queue, &self->budget);
  self->budget.limits.max_work = 0;
  for (guint32 i = 0; i < space->size && fm_array_append (&self->costs, FmCost, FM_COST_NEVER); i++)
    if (space->class->is_goal (space, i))
      offer (self, &queue, i, (FmCost){ 0, 0 });

  for (FmEntry entry; self->budget.stop == FM_STOP_NONE && fm_queue_pop (&queue, &entry);)
    for (guint32 i = fm_array_at (&self->last_arrivals, guint32, entry.state); i != 0;)
      {
        const Arrival *arrival = &fm_array_at (&self->arrivals, Arrival, i - 1);

        offer (self, &queue, arrival->from,
               fm_cost_add ((FmCost){ entry.time, entry.crossings }, (FmCost){ arrival->time, 1 }));
        i = arrival->earlier;
      }
  fm_array_clear (&self->arrivals);
  self->is_ready = self->budget.stop == FM_STOP_NONE;
}

gboolean
fm_relaxed_advance (FmRelaxed *self, guint64 *work)
{
  const guint64 before = self->budget.work;

  if (self->is_ready || self->budget.stop != FM_STOP_NONE)
    return FALSE;
  if (self->n_expanded < self->space->size)
    expand (self, self->n_expanded++);
  else
    measure (self);
  *work += self->budget.work - before;
  return TRUE;
}

gboolean
fm_relaxed_is_ready (const FmRelaxed *self)
{
  return self->is_ready;
}

FmCost
fm_relaxed_estimate (FmRelaxed *self, const FmState *state)
{
  fm_merge_project (self->merge, state, &self->image);
  fm_state_builder_sort (&self->image);

  const guint32 number = self->space->class->add (self->space, &self->image.state);
  return number < self->costs.len ? fm_array_at (&self->costs, FmCost, number) : (FmCost){ 0, 0 };
}
