/* Taking a rule away changes what is reachable just when some crossing out of a reachable state
 * breaks that rule and no other, and no lawful crew makes the same transition as quickly. So one
 * pass over the blocked crossings judges every rule, with no search for each. */

#include "fm-redundant-rules.h"

#include "fm-cast.h"

typedef struct
{
  guint n_broken; /* different rules, counted up to 2 */
  guint rule;
} Blame;

static void
blame_at (Blame *blame, const FmSite *site)
{
  for (guint rule = 0; rule < site->puzzle->n_rules && blame->n_broken < 2; rule++)
    if (rule != blame->rule && fm_site_breaks (site, &site->puzzle->rules[rule]))
      *blame = (Blame){ blame->n_broken + 1, rule };
}

/* The one rule that stands in the way of a crossing; FM_NONE if none does, or several. */
static guint
find_only_rule (const FmState *state, const FmMove *move, const FmState *next)
{
  Blame blame = { 0, FM_NONE };
  g_auto (FmSite) site;

  fm_site_init (&site, state->puzzle);
  fm_judge_fill_crew (&site, state, move);
  blame_at (&blame, &site);
  for (guint place = 0; place < state->puzzle->n_places; place++)
    {
      fm_judge_fill_place (&site, next, place);
      blame_at (&blame, &site);
    }
  return blame.n_broken == 1 ? blame.rule : FM_NONE;
}

static gboolean
would_add_something (const FmGraph *graph, guint vertex, const FmState *next, gint64 time)
{
  const guint edge = fm_graph_find_edge (graph, vertex, fm_graph_find_state (graph, next));

  return graph->edges[edge].rule != FM_NONE
         || (next->puzzle->objective == FM_OBJECTIVE_TIME && time < graph->edges[edge].time);
}

static void
judge_move (const FmGraph *graph, guint vertex, const FmState *state, const FmMove *move,
            gboolean *is_redundant)
{
  /* A counter or the deadline may forbid it too, and then it is no transition at all. */
  if (!fm_puzzle_has_traits (state->puzzle, FM_TRAIT_MEMORYLESS)
      && fm_judge_move (state, move).kind != FM_FAULT_RULE)
    return;

  g_autoptr (FmState) next = fm_state_apply (state, move);
  const guint rule = find_only_rule (state, move, next);

  if (rule != FM_NONE && is_redundant[rule])
    is_redundant[rule] = !would_add_something (graph, vertex, next, fm_judge_time (state, move));
}

/* Without interchangeable copies or a pilot, a transition has just one move, so the edges show all
 * that is blocked. */
static void
judge_edges (const FmGraph *graph, guint vertex, gboolean *is_redundant)
{
  const FmVertex *from = &graph->vertices[vertex];

  for (guint edge = from->first_edge; edge < from->first_edge + from->n_edges; edge++)
    if (graph->edges[edge].rule != FM_NONE && is_redundant[graph->edges[edge].rule])
      {
        g_autoptr (FmState) state = fm_graph_dup_state (graph, vertex);
        g_autoptr (FmMove) move = fm_graph_dup_move (graph, edge);

        judge_move (graph, vertex, state, move, is_redundant);
      }
}

static gboolean
judge_crews (const FmGraph *graph, guint vertex, gboolean *is_redundant, const FmLimits *limits,
             GError **error)
{
  g_autoptr (FmState) state = fm_graph_dup_state (graph, vertex);
  g_autoptr (GPtrArray) moves = fm_judge_list_moves (state, limits, error);

  for (guint i = 0; moves != NULL && i < moves->len; i++)
    judge_move (graph, vertex, state, moves->pdata[i], is_redundant);
  return moves != NULL;
}

static gboolean
has_redundant (const gboolean *is_redundant, guint n_rules)
{
  for (guint rule = 0; rule < n_rules; rule++)
    if (is_redundant[rule])
      return TRUE;
  return FALSE;
}

gboolean
fm_find_redundant_rules (const FmGraph *graph, gboolean *is_redundant, const FmLimits *limits,
                         GError **error)
{
  const FmPuzzle *puzzle = graph->query->puzzle;
  const gboolean has_choices = fm_cast_has_twins (puzzle) || puzzle->uses_pilot;

  for (guint rule = 0; rule < puzzle->n_rules; rule++)
    is_redundant[rule] = graph->n_vertices > 0 && !puzzle->rules[rule].is_disabled;
  for (guint vertex = 0; vertex < graph->n_vertices && graph->vertices[vertex].depth != FM_NONE
                         && has_redundant (is_redundant, puzzle->n_rules);
       vertex++)
    {
      if (g_cancellable_set_error_if_cancelled (limits->cancellable, error))
        return FALSE;
      if (!has_choices)
        judge_edges (graph, vertex, is_redundant);
      else if (!judge_crews (graph, vertex, is_redundant, limits, error))
        return FALSE;
    }
  return TRUE;
}

gboolean *
fm_search_redundant_rules (FmQuery *query, const FmLimits *limits)
{
  g_autoptr (FmGraph) graph = fm_graph_new (query, FM_STATES_BLOCKED, 0, limits, NULL);
  g_autofree gboolean *is_redundant = g_new (gboolean, query->puzzle->n_rules + 1);

  if (graph == NULL || !fm_find_redundant_rules (graph, is_redundant, limits, NULL))
    return NULL;
  return g_steal_pointer (&is_redundant);
}
