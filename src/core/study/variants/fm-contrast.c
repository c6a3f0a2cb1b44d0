/* Each state gets a fingerprint: the sum of the hashes of its facts, such as "a goat is on the west
 * bank". A sum does not depend on the order of the cast, nor on how a state groups its copies. */

#include "fm-contrast.h"

#include "fm-difference.h"

/* The finalizer of SplitMix64. */
static guint64
mix (guint64 a, guint64 b)
{
  guint64 x = a * 0x9e3779b97f4a7c15 + b + 1;

  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 27) * 0x94d049bb133111eb;
  return x ^ x >> 31;
}

static guint64
hash_name (const char *name)
{
  guint64 hash = 0;

  for (; *name != '\0'; name++)
    hash = mix (hash, (guchar) *name);
  return hash;
}

static guint64
hash_counters (const FmPuzzle *puzzle, const FmPuzzle *other, const guint32 *values)
{
  guint64 sum = 0;

  for (guint i = 0; i < puzzle->n_counters; i++)
    for (guint j = 0; j < other->n_counters; j++)
      if (g_str_equal (puzzle->counters[i].name, other->counters[j].name))
        sum += mix (hash_name (puzzle->counters[i].name), values[i]);
  return sum;
}

static guint64
hash_time (const FmPuzzle *puzzle, gint64 time)
{
  return (guint64) fm_decimal_rescale ((FmDecimal){ time, puzzle->time_decimals },
                                       FM_MAX_EXPRESSION_DECIMALS);
}

/* One copy of the @run. Those who belong together in both puzzles make one fact. */
static guint64
hash_copy (const FmPuzzle *puzzle, const FmPuzzle *other, const FmRun *run)
{
  const FmGroup *group = &puzzle->groups[run->group];
  guint64 sums[2] = { 0 };

  for (guint i = 0; i < group->n_members; i++)
    {
      const FmActor *actor = &puzzle->actors[puzzle->members[group->first_member + i].actor];
      const FmActor *twin = fm_difference_find_actor (other, actor->name);
      const FmSpread *spread = &run->spreads[i];

      if (twin == NULL)
        continue;

      const guint64 who =
          mix (mix (hash_name (actor->name), twin->max_trips != FM_NO_LIMIT ? spread->trips : 0),
               hash_counters (puzzle, other, spread->counters));
      const gboolean are_as_many =
          fm_difference_count (puzzle, actor) == fm_difference_count (other, twin);

      for (guint place = 0; place < puzzle->n_places; place++)
        if (are_as_many || place != actor->start)
          sums[actor->party != FM_NO_PARTY && twin->party != FM_NO_PARTY] +=
              spread->at[place] * mix (who, hash_name (puzzle->places[place]));
    }
  return sums[0] + (sums[1] != 0 ? mix (sums[1], 0) : 0);
}

static guint64
hash_state (const FmState *state, const FmPuzzle *other)
{
  const FmPuzzle *puzzle = state->puzzle;
  guint64 hash = hash_counters (puzzle, other, state->counters);

  for (guint i = 0; i < state->n_runs; i++)
    hash += state->runs[i].n_copies * hash_copy (puzzle, other, &state->runs[i]);
  for (guint i = 0; i < MIN (puzzle->n_boats, other->n_boats); i++)
    hash = mix (hash, hash_name (puzzle->places[state->boats[i]]));
  if (puzzle->cycle == other->cycle)
    hash = mix (hash, state->turn);
  if (puzzle->deadline != FM_NO_LIMIT && other->deadline != FM_NO_LIMIT)
    hash = mix (hash, hash_time (puzzle, state->elapsed));
  return hash;
}

/* Those of the vertices, and then those of the edges. */
static guint64 *
hash_graph (const FmGraph *graph, const FmPuzzle *other)
{
  const FmPuzzle *puzzle = graph->query->puzzle;
  guint64 *hashes = g_new0 (guint64, (gsize) graph->n_vertices + graph->n_edges + 1);

  for (guint i = 0; i < graph->n_vertices; i++)
    {
      g_autoptr (FmState) state = fm_graph_dup_state (graph, i);

      hashes[i] = hash_state (state, other);
    }
  for (guint i = 0; i < graph->n_edges; i++)
    {
      const FmEdge *edge = &graph->edges[i];

      hashes[graph->n_vertices + i] =
          mix (mix (hashes[edge->from], hashes[edge->to]),
               other->objective == FM_OBJECTIVE_TIME ? hash_time (puzzle, edge->time) : 0);
    }
  return hashes;
}

static guint
mark_missing (gboolean *marks, const guint64 *hashes, guint length, GHashTable *known)
{
  guint count = 0;

  for (guint i = 0; i < length; i++)
    {
      marks[i] = !g_hash_table_contains (known, &hashes[i]);
      count += marks[i];
    }
  return count;
}

FmContrast
fm_contrast_find (const FmGraph *graph, const FmGraph *other)
{
  g_autofree guint64 *ours = hash_graph (graph, other->query->puzzle);
  g_autofree guint64 *theirs = hash_graph (other, graph->query->puzzle);
  g_autoptr (GHashTable) known = g_hash_table_new (g_int64_hash, g_int64_equal);
  FmContrast self = { g_new (gboolean, graph->n_vertices), g_new (gboolean, graph->n_edges), 0, 0 };

  for (guint i = 0; i < other->n_vertices + other->n_edges; i++)
    g_hash_table_add (known, &theirs[i]);
  self.n_vertices = mark_missing (self.vertices, ours, graph->n_vertices, known);
  self.n_edges = mark_missing (self.edges, ours + graph->n_vertices, graph->n_edges, known);
  return self;
}

void
fm_contrast_clear (FmContrast *self)
{
  g_clear_pointer (&self->vertices, g_free);
  g_clear_pointer (&self->edges, g_free);
}
