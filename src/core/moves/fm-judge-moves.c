/* The moves from a state whose copies have names. Crews are found in the canonical state, as the
 * searches find them, and then handed to the copies that stand where those do. */

#include "fm-judge.h"

#include "fm-cast.h"
#include "fm-crews.h"
#include "fm-state-builder.h"

/* Walks a named state's copies in the order of its canonical state's. */
typedef struct
{
  const FmState *named;
  const FmState *canonical;
  const FmRun *wanted; /* the canonical run that it has reached */
  guint run;           /* the named run that it has reached, and the copies like it before that */
  guint n_passed;
} Namer;

static guint
name_copy (Namer *self, guint group, guint copy)
{
  while (self->wanted->group < group || self->wanted->first_copy + self->wanted->n_copies <= copy)
    {
      self->wanted++;
      self->run = self->n_passed = 0;
    }

  for (const guint rank = copy - self->wanted->first_copy;; self->run++)
    {
      const FmRun *run = &self->named->runs[self->run];

      if (run->group != group
          || fm_spreads_compare (self->named->puzzle, group, run->spreads, self->wanted->spreads)
                 != 0)
        continue;
      if (rank < self->n_passed + run->n_copies)
        return run->first_copy + rank - self->n_passed;
      self->n_passed += run->n_copies;
    }
}

static FmMove *
name_move (const FmState *named, const FmState *canonical, const FmCrews *crews, guint to)
{
  const FmPuzzle *puzzle = named->puzzle;
  g_autofree FmSeat *seats = g_memdup2 (crews->seats, crews->n_seats * sizeof (FmSeat));
  Namer namer = { named, canonical, canonical->runs, 0, 0 };

  for (guint i = 0; i < crews->n_seats && named != canonical; i++)
    seats[i].copy = name_copy (&namer, puzzle->members[seats[i].member].group, seats[i].copy);
  return fm_move_new (puzzle, named->boat, to, seats, crews->n_seats);
}

GPtrArray *
fm_judge_list_moves (FmState *state, const FmLimits *limits, GError **error)
{
  const FmPuzzle *puzzle = state->puzzle;
  g_autoptr (GPtrArray) moves = g_ptr_array_new_with_free_func ((GDestroyNotify) fm_move_unref);
  g_autoptr (FmState) canonical = fm_state_to_canonical (state);
  FmBudget budget;
  g_auto (FmCrews) crews;

  fm_budget_init (&budget, limits);
  fm_crews_init (&crews, puzzle, &budget);
  fm_crews_begin (&crews, canonical);
  while (fm_crews_next (&crews))
    for (guint to = 0; to < puzzle->n_places; to++)
      if ((puzzle->routes[state->boat] >> to & 1) != 0
          && fm_budget_take (&budget, FM_MOVE_SIZE (crews.n_seats)))
        g_ptr_array_add (moves, name_move (state, canonical, &crews, to));

  if (budget.stop == FM_STOP_NONE)
    return g_steal_pointer (&moves);
  fm_budget_set_error (&budget, error);
  return NULL;
}

/* Where no copies are interchangeable, the crew is whoever has left the boat's place. */
static FmMove *
subtract_states (const FmState *state, const FmState *next)
{
  const FmPuzzle *puzzle = state->puzzle;
  g_autoptr (GArray) seats = g_array_new (FALSE, FALSE, sizeof (FmSeat));

  for (guint member = 0; member < puzzle->n_members; member++)
    for (guint copy = 0; copy < puzzle->groups[puzzle->members[member].group].n_copies; copy++)
      {
        const guint before = fm_state_get_spread (state, member, copy)->at[state->boat];
        const guint after = fm_state_get_spread (next, member, copy)->at[state->boat];

        if (before > after)
          g_array_append_vals (seats, &(FmSeat){ member, copy, before - after }, 1);
      }

  g_autoptr (FmMove) move =
      fm_move_new (puzzle, state->boat, next->boat, (const FmSeat *) seats->data, seats->len);
  if (fm_judge_boarding (state, move).kind != FM_FAULT_NONE)
    return NULL;

  g_autoptr (FmState) reached = fm_state_apply (state, move);
  return fm_state_equal (reached, next) ? g_steal_pointer (&move) : NULL;
}

/* Fills @leaving with how many of each actor have left the boat's place. */
static void
count_leaving (const FmState *state, const FmState *next, gint64 *leaving)
{
  for (guint i = 0; i < state->puzzle->n_actors; i++)
    leaving[i] = (gint64) fm_state_count (state, i, state->boat)
                 - (gint64) fm_state_count (next, i, state->boat);
}

static FmMove *
search_crews (FmState *state, const FmState *next)
{
  FmPuzzle *puzzle = state->puzzle;
  g_autoptr (FmState) canonical = fm_state_to_canonical (state);
  g_autoptr (FmMove) best = NULL;
  guint best_rule = 0;
  gint64 best_time = 0;
  gint64 leaving[FM_MAX_ACTORS];
  FmBudget budget;
  g_auto (FmCrews) crews;
  g_auto (FmSite) crew;
  g_auto (FmStateBuilder) reached;

  fm_budget_init (&budget, &(FmLimits){ .max_memory = G_MAXSIZE });
  fm_crews_init (&crews, puzzle, &budget);
  fm_site_init (&crew, puzzle);
  fm_state_builder_init (&reached, puzzle);
  count_leaving (state, next, leaving);
  fm_crews_begin_exact (&crews, canonical, leaving);
  while (fm_crews_next (&crews))
    {
      fm_judge_fill_seats (&crew, canonical, crews.seats, crews.n_seats);
      fm_state_builder_cross (&reached, canonical, next->boat, crews.seats, crews.n_seats, &crew);
      if (!fm_state_equal (&reached.state, next))
        continue;

      const guint rule = fm_site_find_broken (&crew, puzzle->n_rules);
      const gint64 time = puzzle->objective == FM_OBJECTIVE_TIME ? fm_judge_crew_time (&crew) : 0;
      if (best != NULL && (rule < best_rule || (rule == best_rule && time >= best_time)))
        continue;

      g_clear_pointer (&best, fm_move_unref);
      best = name_move (state, canonical, &crews, next->boat);
      best_rule = rule;
      best_time = time;
      if (rule == puzzle->n_rules && time == 0)
        break;
    }
  return g_steal_pointer (&best);
}

FmMove *
fm_judge_find_move (FmState *state, const FmState *next)
{
  if ((state->puzzle->routes[state->boat] >> next->boat & 1) == 0)
    return NULL;
  return fm_cast_has_twins (state->puzzle) ? search_crews (state, next)
                                           : subtract_states (state, next);
}
