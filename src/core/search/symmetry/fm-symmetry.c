/* Each member of the puzzle has an image in the merged one. The copies of merged groups line up one
 * after another; plain actors pool into one count. Since swapping those who are alike changes
 * nothing, any crew with the right image is as good as the merged solution's, and the goal, which
 * they share, is reached whichever is taken. */

#include "fm-symmetry.h"

#include "fm-all-states.h"
#include "fm-cast.h"
#include "fm-merge.h"
#include "fm-state-builder.h"

typedef struct
{
  const FmQuery *query;
  guint *images;     /* by member */
  guint *first_copy; /* by group: where its copies begin among its image's */
} Symmetry;

static gboolean
is_pooled (const FmPuzzle *puzzle, guint group)
{
  const FmActor *actor = fm_cast_get_actor (puzzle, puzzle->groups[group].first_member);

  return actor->party == FM_NO_PARTY && actor->max_trips == FM_NO_LIMIT;
}

static guint
get_image_group (const Symmetry *self, const FmPuzzle *merged, guint group)
{
  return merged->members[self->images[self->query->puzzle->groups[group].first_member]].group;
}

static void
map_cast (Symmetry *self, const FmPuzzle *merged, const guint *leaders)
{
  const FmPuzzle *puzzle = self->query->puzzle;
  guint member_of[FM_MAX_ACTORS] = { 0 };
  guint n_copies[FM_MAX_ACTORS] = { 0 };

  for (guint i = 0; i < merged->n_members; i++)
    member_of[merged->members[i].actor] = i;
  for (guint i = 0; i < puzzle->n_members; i++)
    self->images[i] = member_of[leaders[puzzle->members[i].actor]];

  for (guint i = 0; i < puzzle->n_groups; i++)
    {
      self->first_copy[i] = n_copies[get_image_group (self, merged, i)];
      n_copies[get_image_group (self, merged, i)] += puzzle->groups[i].n_copies;
    }
}

/* Adds @times copies of @run to the @spreads of its image. */
static void
add_run (const Symmetry *self, const FmPuzzle *merged, const FmRun *run, guint times,
         FmSpread *spreads)
{
  const FmGroup *group = &self->query->puzzle->groups[run->group];
  const FmGroup *image = &merged->groups[get_image_group (self, merged, run->group)];

  for (guint i = 0; i < group->n_members; i++)
    {
      FmSpread *spread = &spreads[self->images[group->first_member + i] - image->first_member];

      for (guint place = 0; place < merged->n_places; place++)
        spread->at[place] += times * run->spreads[i].at[place];
      spread->trips = run->spreads[i].trips;
    }
}

static FmState *
project (const Symmetry *self, FmPuzzle *merged, const FmState *state)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (FmRun));
  g_autoptr (GPtrArray) blocks = g_ptr_array_new_with_free_func (g_free);

  for (guint group = 0; group < merged->n_groups; group++)
    {
      const gboolean pooled = is_pooled (merged, group);
      FmSpread *spreads = NULL;

      for (const FmRun *run = state->runs; run < state->runs + state->n_runs; run++)
        {
          if (get_image_group (self, merged, run->group) != group)
            continue;
          if (spreads == NULL || !pooled)
            {
              spreads = g_new0 (FmSpread, merged->groups[group].n_members);
              g_ptr_array_add (blocks, spreads);
              g_array_append_vals (runs, &(FmRun){ group, 0, pooled ? 1 : run->n_copies, spreads },
                                   1);
            }
          add_run (self, merged, run, pooled ? run->n_copies : 1, spreads);
        }
    }

  FmState fields = *state;
  fields.puzzle = merged;
  fields.runs = (const FmRun *) runs->data;
  fields.n_runs = runs->len;
  return fm_state_new (&fields);
}

/* Whether the puzzle tells apart any whom @merged does not. */
static gboolean
is_finer (const FmPuzzle *puzzle, const FmPuzzle *merged)
{
  for (guint i = 0; puzzle->distinct && i < puzzle->n_groups; i++)
    if (puzzle->groups[i].n_copies > 1)
      return TRUE;
  return puzzle->n_members > merged->n_members;
}

/* Seats as many of @wanted as @run has at the boat, and takes them off it. */
static void
board_from_run (const Symmetry *self, const FmState *state, const FmRun *run, FmSeat *wanted,
                GArray *seats)
{
  const FmGroup *group = &state->puzzle->groups[run->group];
  guint begin = run->first_copy;
  guint end = run->first_copy + run->n_copies;

  if (!is_pooled (state->puzzle, run->group))
    {
      const guint copy = wanted->copy - self->first_copy[run->group];

      if (copy < begin || copy >= end)
        return;
      begin = copy;
      end = copy + 1;
    }

  for (guint i = 0; i < group->n_members; i++)
    {
      const guint on_hand = run->spreads[i].at[state->boats[0]];

      if (on_hand == 0 || self->images[group->first_member + i] != wanted->member)
        continue;
      for (guint copy = begin; copy < end && wanted->count > 0; copy++)
        {
          const FmSeat seat = { group->first_member + i, copy, MIN (on_hand, wanted->count) };

          g_array_append_val (seats, seat);
          wanted->count -= seat.count;
        }
    }
}

static FmMove *
lift_move (const Symmetry *self, const FmState *state, const FmMove *move)
{
  g_autoptr (GArray) seats = g_array_new (FALSE, FALSE, sizeof (FmSeat));

  for (guint i = 0; i < move->n_seats; i++)
    {
      FmSeat wanted = move->seats[i];

      for (guint j = 0; j < state->n_runs && wanted.count > 0; j++)
        board_from_run (self, state, &state->runs[j], &wanted, seats);
    }
  return fm_move_new (state->puzzle, move->from, move->to, (const FmSeat *) seats->data,
                      seats->len);
}

/* A solution of the merged puzzle, with the names put back. */
static FmPath *
lift (const Symmetry *self, const FmPath *path, FmBudget *budget)
{
  g_autoptr (FmPath) lifted = fm_path_new (self->query->from);

  for (guint i = 0; i < fm_path_get_length (path); i++)
    {
      g_autoptr (FmState) state = fm_path_dup_state (lifted, i);
      g_autoptr (FmMove) move = lift_move (self, state, fm_path_get_move (path, i));

      fm_path_append (lifted, move);
      if (!fm_path_pay (lifted, budget) || !fm_budget_poll (budget))
        return NULL;
    }
  return g_steal_pointer (&lifted);
}

/* A copy that a state knows by name. Swapping two of one kind leaves the start as it is, so it
 * turns a reachable state into a reachable state. */
typedef struct
{
  guint group;
  guint copy;
  guint kind; /* the first of them */
} Named;

static gboolean
are_placed_alike (const FmState *state, const Named *a, const Named *b)
{
  const FmGroup *groups = state->puzzle->groups;

  return fm_spreads_compare (state->puzzle, a->group,
                             fm_state_get_spread (state, groups[a->group].first_member, a->copy),
                             fm_state_get_spread (state, groups[b->group].first_member, b->copy))
         == 0;
}

static gboolean
are_of_one_kind (const Symmetry *self, const Named *a, const Named *b)
{
  const FmGroup *one = &self->query->puzzle->groups[a->group];
  const FmGroup *other = &self->query->puzzle->groups[b->group];

  return one->n_members == other->n_members
         && memcmp (&self->images[one->first_member], &self->images[other->first_member],
                    one->n_members * sizeof (guint))
                == 0
         && are_placed_alike (self->query->from, a, b);
}

/* A lower bound needs only some of them. */
static guint
list_named (const Symmetry *self, Named named[FM_MAX_ACTORS])
{
  const FmPuzzle *puzzle = self->query->puzzle;
  guint n_named = 0;

  for (guint group = 0; group < puzzle->n_groups; group++)
    {
      const guint n_copies = puzzle->groups[group].n_copies;

      for (guint copy = 0;
           (puzzle->distinct || n_copies == 1) && copy < n_copies && n_named < FM_MAX_ACTORS;
           copy++)
        {
          Named *next = &named[n_named++];

          *next = (Named){ group, copy, 0 };
          while (!are_of_one_kind (self, next, &named[next->kind]))
            next->kind++;
        }
    }
  return n_named;
}

/* The multinomial coefficients of every kind, multiplied. Stops counting above @enough. */
static guint64
count_swaps (const FmState *state, const Named *named, guint n_named, guint enough)
{
  guint64 n_states = 1;

  for (guint i = 0; i < n_named && n_states <= enough; i++)
    {
      guint n_of_kind = 1;
      guint n_alike = 1;

      for (guint j = named[i].kind; j < i; j++)
        if (named[j].kind == named[i].kind)
          {
            n_of_kind++;
            n_alike += are_placed_alike (state, &named[i], &named[j]);
          }
      n_states = n_states * n_of_kind / n_alike;
    }
  return n_states;
}

/* Whether the states of a lifted @path, with those that swapping makes of them, are more than
 * @n_states. */
static gboolean
proves_more_than (const Symmetry *self, const FmPath *path, guint n_states)
{
  Named named[FM_MAX_ACTORS];
  const guint n_named = list_named (self, named);
  guint64 total = fm_path_get_length (path);

  for (guint i = 0; i < fm_path_get_length (path) && total <= n_states; i++)
    {
      g_autoptr (FmState) state = fm_path_dup_state (path, i);

      total += count_swaps (state, named, n_named, n_states) - 1;
    }
  return total > n_states;
}

static FmAttempt
solve_merged (const Symmetry *self, FmPuzzle *merged, FmSolveFunc solve_smaller, FmBudget *budget)
{
  g_autoptr (FmState) start = project (self, merged, self->query->from);
  g_autoptr (FmQuery) query = fm_query_new_between (merged, start, NULL, FM_MEMORY_NONE);
  g_autoptr (FmPath) solution = solve_smaller (query, budget);
  FmPath *path = solution != NULL ? lift (self, solution, budget) : NULL;

  return (FmAttempt){ TRUE, path,
                      path != NULL && proves_more_than (self, path, FM_ORDERED_STATES) };
}

gboolean
fm_symmetry_is_worthwhile (FmQuery *query, FmBudget *budget)
{
  return !fm_puzzle_has_traits (query->puzzle, FM_TRAIT_MEMORYLESS)
         || fm_all_states_count (query->puzzle, FM_FEW_STATES) > FM_FEW_STATES;
}

FmAttempt
fm_symmetry_solve (FmQuery *query, FmSolveFunc solve_smaller, FmBudget *budget)
{
  FmAttempt attempt = { .applies = FALSE };
  guint leaders[FM_MAX_ACTORS];

  /* A state to end in says where each one goes, which tells them apart. */
  if (query->to != NULL)
    return attempt;

  FmPuzzle *merged = fm_merge_actors (query->puzzle, leaders);
  if (is_finer (query->puzzle, merged))
    {
      g_autofree guint *images = g_new0 (guint, query->puzzle->n_members);
      g_autofree guint *first_copy = g_new0 (guint, query->puzzle->n_groups);
      Symmetry self = { query, images, first_copy };

      map_cast (&self, merged, leaders);
      attempt = solve_merged (&self, merged, solve_smaller, budget);
    }
  fm_merge_actors_free (merged);
  return attempt;
}
