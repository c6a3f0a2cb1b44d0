/* Several tasks share the guide's work evenly. One descent goes in the order of the solutions, and
 * one roves, since the order may lead into a vast dead end. A third task refines the bound.
 *
 * Once some optimal solution is known, all that is left is to find the first, or to show that there
 * are too many states for that to be promised. A scout then takes the rover's place, for as long as
 * it looks set to count them sooner than the flood. */

#include "fm-guide.h"

#include "fm-descent.h"
#include "fm-scout.h"
#include "fm-space.h"

/* A puzzle that is flooded in less, as most are, never pays for a guide. */
#define HEAD_START (FM_WORK_PER_SECOND / 2000)
/* Nor does one that is flooded in less than the descents would take over its many crossings. */
#define HEAD_START_PER_CROSSING 6000
#define WORK_PER_TURN 4000
/* Its share is so many times the flood's while the scout is ahead. */
#define SCOUTING_SHARE 6
/* Its share is halved once the start's cost has had to rise so often, and goes on falling. */
#define PATIENCE 8
/* It takes at most one part in so many of the memory. */
#define MEMORY_PARTS 4

typedef enum
{
  TASK_IN_ORDER,
  TASK_ROVE,
  TASK_REFINE,
  N_TASKS,
} Task;

struct FmGuide
{
  FmQuery *query;
  FmBudget *budget;
  gboolean wants_first;
  FmRacer outer; /* the budget's before this one */
  guint64 flood_work;
  gint64 credit;
  gsize paid;
  guint n_rises;
  gboolean has_given_up;
  gboolean has_answer;

  FmChart *chart;
  FmDescent *in_order;
  FmDescent *rover;
  FmScout *scout;
  guint64 spent[N_TASKS]; /* the most there is for a task that is done */

  /* Who has an optimal solution. */
  FmDescent *finder;
  FmPath *offered;
};

static gboolean run (FmGuide *self);

static gboolean
has_solution (const FmGuide *self)
{
  return self->finder != NULL || self->offered != NULL;
}

static guint64
count_missing (guint64 n_states)
{
  return FM_ORDERED_STATES - MIN (n_states, FM_ORDERED_STATES);
}

static gboolean
is_scouting (const FmGuide *self)
{
  const guint64 n_flooded = MAX (self->budget->n_states, 1);

  return self->chart != NULL && has_solution (self)
         && fm_scout_get_work_per_state (self->scout) * count_missing (self->chart->costs.len)
                <= self->flood_work / n_flooded * count_missing (n_flooded);
}

static gboolean
race_cb (gpointer user_data, guint64 work)
{
  FmGuide *self = user_data;

  self->flood_work += work;
  if (has_solution (self))
    work = is_scouting (self) ? work * SCOUTING_SHARE : work / 2;
  self->credit += (gint64) (work * PATIENCE / (PATIENCE + self->n_rises));
  return run (self);
}

FmGuide *
fm_guide_new (FmQuery *query, gboolean wants_first, FmBudget *budget)
{
  FmGuide *self = g_new0 (FmGuide, 1);

  self->query = fm_query_ref (query);
  self->budget = budget;
  self->wants_first = wants_first;
  self->outer = budget->rival;
  self->credit = -(gint64) HEAD_START;
  /* The best score is known only once every state is, and no bound is sure to hold for a key that
   * keeps no traits. */
  self->has_given_up = query->puzzle->most != NULL || query->puzzle->traits == FM_TRAITS_NONE;
  budget->rival = (FmRacer){ race_cb, self, budget->work };
  return self;
}

static void
prepare (FmGuide *self)
{
  const FmLimits limits = { .max_memory = self->budget->limits.max_memory,
                            .cancellable = self->budget->limits.cancellable };

  self->chart = fm_chart_new (self->query, &limits, self->budget->room / MEMORY_PARTS);
  self->in_order = fm_descent_new (self->chart, FM_DESCENT_IN_ORDER);
  self->rover = fm_descent_new (self->chart, FM_DESCENT_ROVING);
  self->scout = fm_scout_new (self->chart);
  if (self->chart->costs.len > 0)
    self->credit -=
        HEAD_START_PER_CROSSING * fm_chart_get_cost (self->chart, FM_CHART_START).crossings;
}

static void
drop_chart (FmGuide *self)
{
  if (self->chart == NULL)
    return;
  fm_scout_free (self->scout);
  fm_descent_free (self->rover);
  fm_descent_free (self->in_order);
  g_clear_pointer (&self->chart, fm_chart_free);
  fm_budget_give_back (self->budget, self->paid);
}

void
fm_guide_free (FmGuide *self)
{
  self->budget->rival = self->outer;
  self->budget->rival.seen = self->budget->work;
  drop_chart (self);
  g_clear_pointer (&self->offered, fm_path_unref);
  fm_query_unref (self->query);
  g_free (self);
}

void
fm_guide_offer (FmGuide *self, FmPath *path)
{
  self->offered = fm_path_ref (path);
}

static void
refine (FmGuide *self)
{
  FmChart *chart = self->chart;

  if (fm_bound_refine (chart->bound))
    return;
  self->spent[TASK_REFINE] = G_MAXINT64;
  fm_chart_raise (chart, FM_CHART_START, fm_bound_estimate (chart->bound, self->query->from));
  /* All that the descents have learnt stands, but the bound may now know better ways. */
  fm_descent_abandon (self->in_order);
  if (self->finder == NULL)
    fm_descent_abandon (self->rover);
  self->n_rises = 0;
}

static void
step (FmGuide *self, Task task)
{
  const FmCost before = fm_chart_get_cost (self->chart, FM_CHART_START);

  if (task == TASK_REFINE)
    refine (self);
  else if (task == TASK_ROVE && has_solution (self))
    fm_scout_step (self->scout);
  else if (fm_descent_step (task == TASK_ROVE ? self->rover : self->in_order))
    self->finder = task == TASK_ROVE ? self->rover : self->in_order;
  self->n_rises += fm_cost_exceeds (fm_chart_get_cost (self->chart, FM_CHART_START), before);
}

/* Whether there is more to do. */
static gboolean
take_stock (FmGuide *self)
{
  const FmChart *chart = self->chart;

  if (chart->budget.stop != FM_STOP_NONE)
    {
      self->has_given_up = TRUE;
      return FALSE;
    }

  const FmCost cost = fm_chart_get_cost (chart, FM_CHART_START);
  self->has_answer =
      fm_cost_is_never (cost) || self->finder == self->in_order
      || (has_solution (self)
          && (!self->wants_first
              || MAX (chart->costs.len, self->budget->n_states) > FM_ORDERED_STATES));
  self->has_given_up = cost.time == FM_COST_MAX_TIME;
  return !self->has_answer && !self->has_given_up;
}

static void
take_turn (FmGuide *self)
{
  const guint64 before = fm_chart_get_work (self->chart);
  Task task = 0;

  if (has_solution (self) && !is_scouting (self))
    self->spent[TASK_ROVE] = self->spent[TASK_IN_ORDER];
  for (Task other = 1; other < N_TASKS; other++)
    if (self->spent[other] < self->spent[task])
      task = other;
  while (take_stock (self) && self->spent[task] < G_MAXINT64
         && fm_chart_get_work (self->chart) < before + WORK_PER_TURN)
    step (self, task);

  const guint64 work = fm_chart_get_work (self->chart) - before;
  self->spent[task] += task == TASK_ROVE && has_solution (self) ? work / 2 : work;
  self->credit -= (gint64) work;
  self->budget->work += work;
}

static void
learn_optimum (FmGuide *self)
{
  const guint length = fm_path_get_length (self->offered);
  const gboolean is_timed = self->query->puzzle->objective == FM_OBJECTIVE_TIME;

  fm_chart_raise (
      self->chart, FM_CHART_START,
      fm_cost_add (
          (FmCost){ 0, length },
          (FmCost){ is_timed ? MIN (fm_path_get_elapsed (self->offered, length), FM_COST_MAX_TIME)
                             : 0,
                    0 }));
}

/* Spends its credit. Returns whether it has the answer: that there is no solution, or the first
 * one, or some optimal one and over FM_ORDERED_STATES reachable states. */
static gboolean
run (FmGuide *self)
{
  if (self->has_answer || self->has_given_up || self->credit <= 0)
    return self->has_answer || (has_solution (self) && self->budget->n_states > FM_ORDERED_STATES);
  if (self->chart == NULL)
    prepare (self);
  if (self->offered != NULL && take_stock (self))
    learn_optimum (self);

  /* The chart's memory comes out of the budget's. */
  FmBudget *own = &self->chart->budget;
  const gsize room = own->room = MIN (own->room, self->budget->room);
  while (take_stock (self) && self->credit > 0)
    take_turn (self);
  self->paid += room - own->room;
  self->budget->room -= room - own->room;

  if (self->has_given_up && self->finder == NULL)
    drop_chart (self);
  return self->has_answer;
}

FmPath *
fm_guide_finish (FmGuide *self)
{
  FmBudget *budget = self->budget;
  const gboolean is_out_of_room = budget->stop == FM_STOP_MEMORY || budget->stop == FM_STOP_CREWS;

  budget->rival = (FmRacer){ 0 };
  if (is_out_of_room && !has_solution (self))
    {
      self->credit += (gint64) (budget->work / 2);
      run (self);
    }
  if (budget->stop == FM_STOP_CANCELLED || !(self->has_answer || has_solution (self)))
    return NULL;

  fm_budget_resume (budget);
  if (self->chart != NULL)
    budget->n_states = MAX (budget->n_states, self->chart->costs.len);
  return self->finder != NULL ? fm_descent_make_path (self->finder, budget)
                              : g_steal_pointer (&self->offered);
}
