/* Copies that are told apart are compared one by one with the state to end in. Interchangeable
 * copies may end as any of that state's, so they are paired with those at the least cost. That is a
 * transportation problem between the two states' runs, solved by successive shortest paths.
 *
 * Invariant: the copies paired so far are paired as cheaply as those copies can be. */

#include "fm-misplaced.h"

#include "fm-cast.h"

#define UNREACHED G_MAXINT64

/* A run of the state, or of the state to end in. */
typedef struct
{
  const FmRun *run;
  guint n_unpaired;
  gint64 distance;
  guint before; /* on the shortest path, or G_MAXUINT at its start */
} Node;

typedef struct
{
  const FmPuzzle *puzzle;
  Node *nodes; /* those of the state first */
  guint n_have;
  guint n_nodes;
  guint *n_paired; /* by both nodes */
} Pairing;

static gint64
count_to_move (const FmPuzzle *puzzle, guint group, const FmSpread *have, const FmSpread *want)
{
  gint64 count = 0;

  for (guint i = 0; i < puzzle->groups[group].n_members; i++)
    for (guint place = 0; place < puzzle->n_places; place++)
      count += have[i].at[place] - MIN (have[i].at[place], want[i].at[place]);
  return count;
}

static guint *
get_paired (const Pairing *self, guint a, guint b)
{
  return &self->n_paired[MIN (a, b) * self->n_nodes + MAX (a, b)];
}

static gboolean
relax (Pairing *self, guint from, guint to, gint64 cost)
{
  Node *nodes = self->nodes;

  if (nodes[from].distance == UNREACHED || nodes[from].distance + cost >= nodes[to].distance)
    return FALSE;
  nodes[to].distance = nodes[from].distance + cost;
  nodes[to].before = from;
  return TRUE;
}

/* From the state's unpaired copies. Going back along a pair undoes it, which refunds its cost. */
static void
find_distances (Pairing *self)
{
  Node *nodes = self->nodes;

  for (guint i = 0; i < self->n_nodes; i++)
    {
      nodes[i].distance = i < self->n_have && nodes[i].n_unpaired > 0 ? 0 : UNREACHED;
      nodes[i].before = G_MAXUINT;
    }
  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (guint a = 0; a < self->n_have; a++)
        for (guint b = self->n_have; b < self->n_nodes; b++)
          {
            const gint64 cost = count_to_move (self->puzzle, nodes[a].run->group,
                                               nodes[a].run->spreads, nodes[b].run->spreads);

            changed |= relax (self, a, b, cost);
            changed |= *get_paired (self, a, b) > 0 && relax (self, b, a, -cost);
          }
    }
}

/* Pairs as many copies as the shortest path to @end allows, and returns what that costs. */
static gint64
pair_one_path (Pairing *self, guint end)
{
  Node *nodes = self->nodes;
  guint n_copies = nodes[end].n_unpaired;
  guint start = end;

  find_distances (self);
  for (; nodes[start].before != G_MAXUINT; start = nodes[start].before)
    if (start < self->n_have)
      n_copies = MIN (n_copies, *get_paired (self, start, nodes[start].before));
  n_copies = MIN (n_copies, nodes[start].n_unpaired);

  for (guint i = end; i != start; i = nodes[i].before)
    *get_paired (self, i, nodes[i].before) += i < self->n_have ? -n_copies : n_copies;
  nodes[start].n_unpaired -= n_copies;
  nodes[end].n_unpaired -= n_copies;
  return n_copies * nodes[end].distance;
}

static void
add_nodes (Pairing *self, const FmState *state, guint group)
{
  for (const FmRun *run = state->runs; run < state->runs + state->n_runs; run++)
    if (run->group == group)
      self->nodes[self->n_nodes++] = (Node){ .run = run, .n_unpaired = run->n_copies };
}

static gint64
count_interchangeable (const FmState *state, const FmState *to, guint group)
{
  const gsize n_runs = state->n_runs + to->n_runs;
  g_autofree Node *nodes = g_new (Node, n_runs);
  g_autofree guint *n_paired = g_new0 (guint, n_runs * n_runs);
  Pairing self = { .puzzle = state->puzzle, .nodes = nodes, .n_paired = n_paired };
  gint64 count = 0;

  add_nodes (&self, state, group);
  self.n_have = self.n_nodes;
  add_nodes (&self, to, group);
  for (guint end = self.n_have; end < self.n_nodes; end++)
    while (nodes[end].n_unpaired > 0)
      count += pair_one_path (&self, end);
  return count;
}

static gint64
count_in_group (const FmState *state, const FmState *to, guint index)
{
  const FmGroup *group = &state->puzzle->groups[index];
  gint64 count = 0;

  if (group->n_copies > 1 && !state->puzzle->distinct)
    return count_interchangeable (state, to, index);
  for (guint copy = 0; copy < group->n_copies; copy++)
    count +=
        count_to_move (state->puzzle, index, fm_state_get_spread (state, group->first_member, copy),
                       fm_state_get_spread (to, group->first_member, copy));
  return count;
}

guint64
fm_count_misplaced (const FmQuery *query, const FmState *state)
{
  const FmPuzzle *puzzle = query->puzzle;
  guint64 count = 0;

  for (guint i = 0; query->to == NULL && i < puzzle->n_actors; i++)
    if (puzzle->actors[i].goal != FM_ANY_PLACE)
      count += fm_cast_count (puzzle, i) - fm_state_count (state, i, puzzle->actors[i].goal);
  for (guint group = 0; query->to != NULL && group < puzzle->n_groups; group++)
    count += count_in_group (state, query->to, group);
  return count;
}
