/* A state's cost is its time, then its crossings, so every transition raises it, even one that
 * takes no time. States are expanded in order of cost, and a transition lies on an optimal solution
 * just when it is tight (it adds its own cost exactly) and ends on one.
 *
 * Breadth-first search meets states in the order of their first solutions, so there the parents
 * spell out the first. A lowest-cost search has to mark the optimal states to find it.
 *
 * Where every transition can be undone, breadth-first search never meets a state from
 * before the last level. A search for one solution tells the space so, whose index then stays as
 * narrow as the frontier. */

#include "fm-shortest-paths.h"

#include "fm-queue.h"

/* Both this and a stored time are 1 too high, so that a table of zeros means "not seen". */
typedef struct
{
  guint32 crossings;
  guint32 parent;
} Label;

static gboolean
is_timed (const FmShortestPaths *self)
{
  return self->space->query->puzzle->objective == FM_OBJECTIVE_TIME;
}

static Label *
get_label (const FmShortestPaths *self, guint32 state)
{
  return &fm_array_at (&self->labels, Label, state);
}

void
fm_shortest_paths_init (FmShortestPaths *self, FmSpace *space)
{
  *self = (FmShortestPaths){
    .space = space,
    .start = FM_NONE,
    .goal = FM_NONE,
    .max_transitions = G_MAXUINT64,
    .order = FM_ARRAY (guint32, space->budget),
    .labels = FM_ARRAY (Label, space->budget),
    .times = FM_ARRAY (guint64, space->budget),
    .settled = FM_ARRAY (guint64, space->budget),
    .marks = FM_ARRAY (guint8, space->budget),
  };
}

void
fm_shortest_paths_clear (FmShortestPaths *self)
{
  fm_array_clear (&self->order);
  fm_array_clear (&self->labels);
  fm_array_clear (&self->times);
  fm_array_clear (&self->settled);
  fm_array_clear (&self->marks);
}

guint
fm_shortest_paths_get_crossings (const FmShortestPaths *self, guint32 state)
{
  return state < self->labels.len ? get_label (self, state)->crossings - 1 : FM_NONE;
}

gint64
fm_shortest_paths_get_time (const FmShortestPaths *self, guint32 state)
{
  return state < self->times.len ? (gint64) fm_array_at (&self->times, guint64, state) - 1 : 0;
}

static gboolean
cover_space (FmShortestPaths *self)
{
  const gsize size = self->space->size;

  return fm_array_cover (&self->labels, size)
         && (!is_timed (self)
             || (fm_array_cover (&self->times, size)
                 && fm_array_cover (&self->settled, size / 64 + 1)));
}

static gboolean
expand (FmShortestPaths *self, guint32 state, FmSteps steps, guint64 max_states)
{
  FmSpace *space = self->space;

  space->budget->n_states = self->n_states;
  if (max_states > 0 && self->n_states > max_states)
    return fm_budget_stop (space->budget, FM_STOP_STATES);
  if (!space->class->expand (space, state, steps))
    return FALSE;
  self->n_transitions += space->steps.len;
  if (self->n_transitions > self->max_transitions)
    return fm_budget_stop (space->budget, FM_STOP_MEMORY);
  return cover_space (self);
}

static gboolean
is_scored (const FmShortestPaths *self)
{
  return self->space->query->puzzle->most != NULL;
}

static gint64
get_score (const FmShortestPaths *self, guint32 state)
{
  FmSpace *space = self->space;

  return is_scored (self) ? fm_state_get_score (space->class->peek (space, state)) : 0;
}

static void
note_if_goal (FmShortestPaths *self, guint32 state)
{
  if ((self->goal != FM_NONE && !is_scored (self))
      || !self->space->class->is_goal (self->space, state))
    return;

  const gint64 score = get_score (self, state);
  if (self->goal == FM_NONE || score > self->score)
    {
      self->goal = state;
      self->score = score;
    }
}

static gboolean
has_gone_far_enough (const FmShortestPaths *self, FmSearchExtent extent, guint32 next)
{
  if (self->goal == FM_NONE || extent == FM_SEARCH_EVERYWHERE)
    return FALSE;
  return extent == FM_SEARCH_TO_A_GOAL
         || get_label (self, next)->crossings >= get_label (self, self->goal)->crossings;
}

static gboolean
search_by_breadth (FmShortestPaths *self, FmSearchExtent extent, guint64 max_states)
{
  FmSpace *space = self->space;
  const gboolean may_forget = extent == FM_SEARCH_TO_A_GOAL
                              && fm_puzzle_has_traits (space->query->puzzle, FM_TRAIT_REVERSIBLE);
  guint32 first_of_level = self->start;
  const FmSteps steps = extent == FM_SEARCH_TO_A_GOAL ? FM_STEPS_UNTIL_GOAL : FM_STEPS_VALID;

  if (!fm_array_append (&self->order, guint32, self->start))
    return FALSE;
  note_if_goal (self, self->start);

  for (gsize head = 0; head < self->order.len; head++)
    {
      const guint32 state = fm_array_at (&self->order, guint32, head);
      const Label label = { get_label (self, state)->crossings + 1, state };

      if (has_gone_far_enough (self, extent, state))
        break;
      if (may_forget && label.crossings - 1 > get_label (self, first_of_level)->crossings)
        {
          space->horizon = first_of_level;
          first_of_level = state;
        }
      if (!expand (self, state, steps, max_states)
          || !fm_array_reserve (&self->order, space->steps.len))
        return FALSE;
      for (gsize i = 0; i < space->steps.len; i++)
        {
          const guint32 next = fm_space_get_step (space, i)->state;

          if (get_label (self, next)->crossings != 0)
            continue;
          *get_label (self, next) = label;
          fm_array_at (&self->order, guint32, self->order.len++) = next;
          note_if_goal (self, next);
        }
      self->n_states = self->order.len;
    }
  return TRUE;
}

static gboolean
is_settled (const FmShortestPaths *self, guint32 state)
{
  return (fm_array_at (&self->settled, guint64, state / 64) >> state % 64 & 1) != 0;
}

/* Half of the steps lead back to settled states. Their bits fit the cache, and the times do not. */
static gsize
drop_settled_steps (FmShortestPaths *self)
{
  FmStep *steps = self->space->steps.data;
  const gsize n_steps = self->space->steps.len;
  gsize n_kept = 0;

  for (gsize i = 0; i < n_steps; i++)
    {
      const FmStep step = steps[i];

      steps[n_kept] = step;
      n_kept += !is_settled (self, step.state);
    }
  return n_kept;
}

static gboolean
relax_steps (FmShortestPaths *self, FmQueue *queue, FmEntry from)
{
  const FmStep *steps = self->space->steps.data;
  const gsize n_steps = drop_settled_steps (self);
  const guint32 crossings = from.crossings + 1;
  guint64 *times = self->times.data;

  if (from.time >= G_MAXINT64 - 2 * FM_MAX_TRIP_TIME)
    return fm_budget_stop (self->space->budget, FM_STOP_TIME);
  for (gsize i = 0; i < n_steps; i++)
    {
      __builtin_prefetch (&times[steps[i].state]);
      __builtin_prefetch (get_label (self, steps[i].state));
    }
  for (gsize i = 0; i < n_steps; i++)
    {
      const guint32 next = steps[i].state;
      const guint64 time = from.time + steps[i].time;
      const guint64 best = times[next] - 1; /* the most there is, if it has not been seen */

      if (G_LIKELY (time > best)
          || (time == best && crossings >= get_label (self, next)->crossings - 1))
        continue;
      self->n_states += times[next] == 0;
      times[next] = time + 1;
      *get_label (self, next) = (Label){ crossings + 1, from.state };
      if (!fm_queue_push (queue, (FmEntry){ (gint64) time, crossings, next }))
        return FALSE;
    }
  return TRUE;
}

static gboolean
search_by_cost (FmShortestPaths *self, FmSearchExtent extent, guint64 max_states)
{
  g_auto (FmQueue) queue;
  FmEntry entry = { 0, 0, self->start };

  fm_queue_init (&queue, self->space->budget);
  fm_array_at (&self->times, guint64, self->start) = 1;
  do
    {
      if (is_settled (self, entry.state))
        continue;
      fm_array_at (&self->settled, guint64, entry.state / 64) |= G_GUINT64_CONSTANT (1)
                                                                 << entry.state % 64;
      note_if_goal (self, entry.state);
      if (self->goal != FM_NONE && extent != FM_SEARCH_EVERYWHERE)
        break;
      if (!fm_array_append (&self->order, guint32, entry.state)
          || !expand (self, entry.state, FM_STEPS_VALID, max_states)
          || !relax_steps (self, &queue, entry))
        break;
    }
  while (fm_queue_pop (&queue, &entry));
  return self->space->budget->stop == FM_STOP_NONE;
}

gboolean
fm_shortest_paths_run (FmShortestPaths *self, FmSearchExtent extent, guint64 max_states)
{
  FmState *from = self->space->query->from;

  if (!fm_budget_poll (self->space->budget))
    return FALSE;
  if (fm_judge_state (from).kind != FM_FAULT_NONE)
    return TRUE;

  self->start = fm_space_add (self->space, from);
  if (self->start == FM_NONE || !cover_space (self))
    return FALSE;
  *get_label (self, self->start) = (Label){ 1, FM_NONE };
  self->n_states = 1;

  if (is_scored (self))
    extent = FM_SEARCH_EVERYWHERE;
  self->space->max_states = max_states;
  const gboolean done = is_timed (self) ? search_by_cost (self, extent, max_states)
                                        : search_by_breadth (self, extent, max_states);
  self->space->max_states = 0;
  self->space->budget->n_states = MAX (self->space->budget->n_states, self->n_states);
  return done;
}

static int
compare_with_goal (const FmShortestPaths *self, guint32 state)
{
  const gint64 time =
      fm_shortest_paths_get_time (self, state) - fm_shortest_paths_get_time (self, self->goal);
  const gint64 crossings = (gint64) fm_shortest_paths_get_crossings (self, state)
                           - (gint64) fm_shortest_paths_get_crossings (self, self->goal);
  const gint64 difference = time != 0 ? time : crossings;

  return (difference > 0) - (difference < 0);
}

gboolean
fm_shortest_paths_is_optimal (const FmShortestPaths *self, guint32 state)
{
  if (self->goal == FM_NONE || state >= self->marks.len)
    return FALSE;
  return fm_array_at (&self->marks, guint8, state)
         || (compare_with_goal (self, state) == 0
             && self->space->class->is_goal (self->space, state)
             && get_score (self, state) == self->score);
}

static gboolean
leads_on (const FmShortestPaths *self, guint32 state, const FmStep *step)
{
  return step->rule == FM_NONE
         && fm_shortest_paths_get_crossings (self, step->state)
                == fm_shortest_paths_get_crossings (self, state) + 1
         && fm_shortest_paths_get_time (self, step->state)
                == fm_shortest_paths_get_time (self, state) + step->time
         && fm_shortest_paths_is_optimal (self, step->state);
}

gboolean
fm_shortest_paths_is_optimal_step (const FmShortestPaths *self, guint32 state, const FmStep *step)
{
  return fm_shortest_paths_is_optimal (self, state) && leads_on (self, state, step);
}

/* Where the first optimal step from @state ends; FM_NONE if it has none, or on failure. */
static guint32
find_way_on (FmShortestPaths *self, guint32 state)
{
  FmSpace *space = self->space;

  if (!space->class->expand (space, state, FM_STEPS_VALID))
    return FM_NONE;
  for (gsize i = 0; i < space->steps.len; i++)
    if (leads_on (self, state, fm_space_get_step (space, i)))
      return fm_space_get_step (space, i)->state;
  return FM_NONE;
}

gboolean
fm_shortest_paths_mark_optimal (FmShortestPaths *self)
{
  if (self->goal == FM_NONE)
    return TRUE;
  if (!fm_array_cover (&self->marks, self->space->size))
    return FALSE;

  for (gsize i = self->order.len; i-- > 0 && self->space->budget->stop == FM_STOP_NONE;)
    {
      const guint32 state = fm_array_at (&self->order, guint32, i);

      if (compare_with_goal (self, state) < 0)
        fm_array_at (&self->marks, guint8, state) = find_way_on (self, state) != FM_NONE;
    }
  return self->space->budget->stop == FM_STOP_NONE;
}

static gboolean
walk_first (FmShortestPaths *self, guint32 *states, guint length)
{
  if (!fm_shortest_paths_mark_optimal (self))
    return FALSE;
  states[0] = self->start;
  for (guint i = 0; i < length; i++)
    if ((states[i + 1] = find_way_on (self, states[i])) == FM_NONE)
      return FALSE;
  return TRUE;
}

static void
walk_parents (const FmShortestPaths *self, guint32 *states, guint length)
{
  states[length] = self->goal;
  for (guint i = length; i > 0; i--)
    states[i - 1] = get_label (self, states[i])->parent;
}

static FmPath *
make_path (FmShortestPaths *self)
{
  FmSpace *space = self->space;
  const guint length = fm_shortest_paths_get_crossings (self, self->goal);
  g_auto (FmArray) array = FM_ARRAY (guint32, space->budget);

  if (!fm_array_cover (&array, length + 1))
    return NULL;

  guint32 *states = array.data;
  if (!is_timed (self) || self->n_states > FM_ORDERED_STATES)
    walk_parents (self, states, length);
  else if (!walk_first (self, states, length))
    return NULL;

  g_autoptr (FmPath) path = fm_path_new (space->query->from);
  for (guint i = 0; i < length; i++)
    if (!space->class->extend (space, path, states[i], states[i + 1])
        || !fm_path_pay (path, space->budget))
      return NULL;
  return g_steal_pointer (&path);
}

FmPath *
fm_shortest_paths_solve (FmSpace *space, guint64 max_states)
{
  g_auto (FmShortestPaths) self;

  fm_shortest_paths_init (&self, space);
  if (!fm_shortest_paths_run (&self, FM_SEARCH_TO_A_GOAL, max_states) || self.goal == FM_NONE)
    return NULL;
  return make_path (&self);
}
