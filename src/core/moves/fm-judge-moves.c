/* The moves from a state whose copies have names. Crews are found in the canonical state, as the
 * searches find them, and then handed to the copies that stand where those do. */

#include "fm-judge.h"

#include "fm-cast.h"
#include "fm-moves.h"

/* Walks a named state's copies in the order of its canonical state's. */
typedef struct
{
  const FmState *named;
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
name_move (const FmState *named, const FmState *canonical, const FmMove *move)
{
  const FmPuzzle *puzzle = named->puzzle;
  g_autofree FmSeat *seats = g_memdup2 (move->seats, move->n_seats * sizeof (FmSeat));
  Namer namer = { named, canonical->runs, 0, 0 };
  FmMove fields = *move;

  for (guint i = 0; i < move->n_seats && named != canonical; i++)
    {
      seats[i].copy = name_copy (&namer, puzzle->members[seats[i].member].group, seats[i].copy);
      if (seats[i].member == move->pilot.member && move->seats[i].copy == move->pilot.copy)
        fields.pilot.copy = seats[i].copy;
    }
  fields.seats = seats;
  return fm_move_new_full (puzzle, &fields);
}

GPtrArray *
fm_judge_list_moves (FmState *state, const FmLimits *limits, GError **error)
{
  const FmPuzzle *puzzle = state->puzzle;
  g_autoptr (GPtrArray) moves = g_ptr_array_new_with_free_func ((GDestroyNotify) fm_move_unref);
  g_autoptr (FmState) canonical = fm_state_to_canonical (state);
  FmBudget budget;
  g_auto (FmMoves) each;

  fm_budget_init (&budget, limits);
  fm_moves_init (&each, puzzle, &budget);
  fm_moves_begin (&each, canonical);
  while (fm_moves_next (&each) && fm_budget_take (&budget, FM_MOVE_SIZE (each.move.n_seats)))
    g_ptr_array_add (moves, name_move (state, canonical, &each.move));

  if (budget.stop == FM_STOP_NONE)
    return g_steal_pointer (&moves);
  fm_budget_set_error (&budget, error);
  return NULL;
}

/* Where no copies are interchangeable, the crew is whoever has left the boat's place. */
static FmMove *
subtract_states (const FmState *state, const FmState *next, guint boat)
{
  const FmPuzzle *puzzle = state->puzzle;
  g_autoptr (GArray) seats = g_array_new (FALSE, FALSE, sizeof (FmSeat));

  for (guint member = 0; member < puzzle->n_members; member++)
    for (guint copy = 0; copy < puzzle->groups[puzzle->members[member].group].n_copies; copy++)
      {
        const guint before = fm_state_get_spread (state, member, copy)->at[state->boats[boat]];
        const guint after = fm_state_get_spread (next, member, copy)->at[state->boats[boat]];

        if (before > after)
          g_array_append_vals (seats, &(FmSeat){ member, copy, before - after }, 1);
      }

  g_autoptr (FmMove) move =
      fm_move_new_full (puzzle, &(FmMove){ boat, state->boats[boat], next->boats[boat], seats->len,
                                           .seats = (const FmSeat *) seats->data });
  if (fm_judge_boarding (state, move).kind != FM_FAULT_NONE)
    return NULL;

  g_autoptr (FmState) reached = fm_state_apply (state, move);
  return fm_state_equal (reached, next) ? g_steal_pointer (&move) : NULL;
}

/* Fills @leaving with how many of each actor have left @place. */
static void
count_leaving (const FmState *state, const FmState *next, guint place, gint64 *leaving)
{
  for (guint i = 0; i < state->puzzle->n_actors; i++)
    leaving[i] =
        (gint64) fm_state_count (state, i, place) - (gint64) fm_state_count (next, i, place);
}

static FmMove *
search_moves (FmState *state, const FmState *next, guint boat)
{
  FmPuzzle *puzzle = state->puzzle;
  g_autoptr (FmState) canonical = fm_state_to_canonical (state);
  g_autoptr (FmMove) best = NULL;
  guint best_rule = 0;
  gint64 best_time = 0;
  gint64 leaving[FM_MAX_ACTORS];
  FmBudget budget;
  g_auto (FmMoves) each;
  g_auto (FmJudge) judge;

  fm_budget_init (&budget, &(FmLimits){ .max_memory = G_MAXSIZE });
  fm_moves_init (&each, puzzle, &budget);
  fm_judge_init (&judge, puzzle);
  count_leaving (state, next, state->boats[boat], leaving);
  fm_moves_begin_exact (&each, canonical, boat, leaving);
  while (fm_moves_next (&each))
    {
      if (each.move.to != next->boats[boat])
        continue;
      fm_judge_fill_crew (&judge.crew, canonical, &each.move);

      const guint rule = fm_site_find_broken (&judge.crew, puzzle->n_rules);
      const gint64 time = puzzle->objective == FM_OBJECTIVE_TIME ? judge.crew.duration : 0;
      if ((best != NULL && (rule < best_rule || (rule == best_rule && time >= best_time)))
          || fm_judge_land (&judge, canonical, &each.move).kind != FM_FAULT_NONE
          || !fm_state_equal (&judge.next.state, next))
        continue;

      g_clear_pointer (&best, fm_move_unref);
      best = name_move (state, canonical, &each.move);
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
  const FmPuzzle *puzzle = state->puzzle;
  guint boat = 0;

  while (boat + 1 < puzzle->n_boats && state->boats[boat] == next->boats[boat])
    boat++;
  if (!fm_puzzle_has_route (puzzle, state->boats[boat], next->boats[boat]))
    return NULL;
  if (fm_cast_has_twins (puzzle) || puzzle->needs_census || puzzle->deadline != FM_NO_LIMIT)
    return search_moves (state, next, boat);
  return subtract_states (state, next, boat);
}
