/* The optimal solutions are the paths through the optimal graph, whose every edge leads one
 * crossing deeper. Its vertices are in order of depth, so one pass counts the paths. */

#include "fm-analysis.h"

#include "fm-all-states.h"
#include "fm-cast.h"
#include "fm-folded-space.h"
#include "fm-graph-builder.h"
#include "fm-ref-counted.h"
#include "fm-strategies.h"

/* What lies beyond the reachable states has no bearing on the answer, so counting it is bounded:
 * first judging the possible states, then each of the two counts of their transitions. */
#define MAX_JUDGING_WORK (3 * FM_WORK_PER_SECOND)
#define MAX_COUNTING_WORK FM_WORK_PER_SECOND

static gsize
get_size (mpz_srcptr number)
{
  return mpz_sgn (number) == 0 ? 0 : (mpz_size (number) + 4) * sizeof (mp_limb_t);
}

/* A long solution has counts of many kilobytes, so each is freed once it has been passed on. */
static gboolean
count_solutions (const FmGraph *graph, mpz_ptr total, FmBudget *budget)
{
  g_auto (FmArray) counts = FM_ARRAY (mpz_t, budget);

  if (graph->n_vertices == 0)
    return TRUE;
  if (!fm_array_cover (&counts, graph->n_vertices))
    return FALSE;

  mpz_t *ways = counts.data;
  for (guint i = 0; i < graph->n_vertices; i++)
    mpz_init (ways[i]);
  mpz_set_ui (ways[0], 1);

  for (guint i = 0; i < graph->n_vertices; i++)
    {
      const FmVertex *vertex = &graph->vertices[i];

      if (vertex->n_edges == 0)
        mpz_add (total, total, ways[i]);
      for (guint j = 0; j < vertex->n_edges && fm_budget_spend (budget, get_size (ways[i]) / 32);
           j++)
        {
          mpz_ptr next = ways[graph->edges[vertex->first_edge + j].to];
          const gsize before = get_size (next);

          mpz_add (next, next, ways[i]);
          fm_budget_take (budget, get_size (next) - before);
        }
      fm_budget_give_back (budget, get_size (ways[i]));
      mpz_clear (ways[i]);
    }
  return budget->stop == FM_STOP_NONE;
}

static gboolean
analyse_reachable (FmAnalysis *self, FmAnalysisDepth depth, FmBudget *budget)
{
  const gboolean everywhere = depth != FM_ANALYSE_SOLUTIONS;
  self->is_folded = fm_folded_space_is_worthwhile (self->query, everywhere);

  g_autoptr (FmSpace) whole =
      fm_strategies_new_space (self->query, FM_STEPS_VALID, self->is_folded, budget);
  g_autoptr (FmSpace) folded = self->is_folded ? fm_folded_space_new (whole, everywhere) : NULL;
  g_auto (FmShortestPaths) search;

  fm_shortest_paths_init (&search, folded != NULL ? folded : whole);
  if (!fm_shortest_paths_run (&search, everywhere ? FM_SEARCH_EVERYWHERE : FM_SEARCH_TO_ALL_OPTIMA,
                              0)
      || !fm_shortest_paths_mark_optimal (&search))
    return FALSE;

  if (everywhere)
    {
      self->states.reachable = (gint64) search.n_states;
      self->transitions.reachable = (gint64) search.n_transitions;
    }
  if (everywhere && folded != NULL && search.n_states > 0
      && !fm_folded_space_tally (folded, &self->states.reachable, &self->transitions.reachable))
    return FALSE;
  self->is_solvable = search.goal != FM_NONE;
  if (self->is_solvable)
    {
      self->crossings = fm_shortest_paths_get_crossings (&search, search.goal);
      self->time = fm_shortest_paths_get_time (&search, search.goal);
      self->score = search.score;
    }
  self->optimal = fm_graph_build (&search, FM_STATES_OPTIMAL, 0);
  return self->optimal != NULL && count_solutions (self->optimal, self->n_solutions, budget);
}

/* Resumes a budget that only the amount of work has stopped, and returns whether it was one. */
static gboolean
give_up (FmBudget *budget)
{
  if (budget->stop != FM_STOP_WORK && budget->stop != FM_STOP_CREWS)
    return FALSE;
  fm_budget_resume (budget);
  return TRUE;
}

/* A crew takes no more copies from a run than there are seats, so how many more the run has makes
 * no difference to the number of possible transitions. Gives the state in which each group's first
 * such run has all of that surplus; FM_NONE on failure. */
static guint32
gather_surplus (FmSpace *space, guint32 number)
{
  FmState fields = *space->class->peek (space, number);
  g_autofree FmRun *runs = g_memdup2 (fields.runs, fields.n_runs * sizeof (FmRun));
  const guint seats = (guint) CLAMP (fields.puzzle->boats[0].seats, 1, FM_MAX_NUMBER);
  FmRun *first = NULL;

  for (FmRun *run = runs; run < runs + fields.n_runs; run++)
    {
      if (run->n_copies < seats)
        continue;
      if (first == NULL || first->group != run->group)
        first = run;

      const guint surplus = run->n_copies - seats;
      run->n_copies -= surplus;
      first->n_copies += surplus;
    }
  fields.runs = runs;

  g_autoptr (FmState) gathered = fm_state_new (&fields);
  return space->class->add (space, gathered);
}

/* The possible transitions out of @state. @known holds those of each gathered state so far. */
static guint32
count_like_gathered (FmSpace *space, guint32 state, FmArray *known)
{
  const guint32 gathered = gather_surplus (space, state);

  if (gathered == FM_NONE || !fm_array_cover (known, space->size))
    return 0;
  if (fm_array_at (known, guint32, gathered) == 0
      && space->class->expand (space, gathered, FM_STEPS_ALL))
    fm_array_at (known, guint32, gathered) = space->steps.len;
  return fm_array_at (known, guint32, gathered);
}

/* The @steps out of all @states, or FM_UNCOUNTED. Each state earns its share of the work, so that a
 * count which would take far too long is given up early. */
static gint64
count_transitions (FmSpace *space, const FmArray *states, FmSteps steps)
{
  const FmPuzzle *puzzle = space->query->puzzle;
  const gboolean gathers = steps == FM_STEPS_ALL && fm_cast_has_twins (puzzle)
                           && fm_puzzle_has_traits (puzzle, FM_TRAIT_ONE_BOAT);
  FmBudget *budget = space->budget;
  g_auto (FmArray) known = FM_ARRAY (guint32, budget);
  gint64 count = 0;

  budget->limits.max_work = budget->work + MAX_COUNTING_WORK / 4;
  for (gsize i = 0; i < states->len && budget->stop == FM_STOP_NONE; i++)
    {
      const guint32 state = fm_array_at (states, guint32, i);

      budget->limits.max_work += MAX_COUNTING_WORK / states->len;
      if (gathers)
        count += count_like_gathered (space, state, &known);
      else if ((steps == FM_STEPS_ALL || space->class->get_rule (space, state) == FM_NONE)
               && space->class->expand (space, state, steps))
        count += (gint64) space->steps.len;
    }
  return give_up (budget) ? FM_UNCOUNTED : count;
}

static gboolean
analyse_possible (FmAnalysis *self, FmBudget *budget)
{
  const FmPuzzle *puzzle = self->query->puzzle;

  if (!fm_puzzle_has_traits (puzzle, FM_TRAIT_MEMORYLESS)
      || fm_all_states_count (puzzle, FM_MAX_POSSIBLE) > FM_MAX_POSSIBLE)
    return TRUE;

  budget->limits.max_work = budget->work + MAX_JUDGING_WORK;
  g_autoptr (FmSpace) space = fm_strategies_new_space (self->query, FM_STEPS_ALL, FALSE, budget);
  g_auto (FmArray) possible = FM_ARRAY (guint32, budget);
  if (!fm_all_states_list (space, &possible))
    return give_up (budget);

  self->states.possible = (gint64) possible.len;
  self->states.allowed = 0;
  for (gsize i = 0; i < possible.len; i++)
    self->states.allowed +=
        space->class->get_rule (space, fm_array_at (&possible, guint32, i)) == FM_NONE;
  self->transitions.allowed = count_transitions (space, &possible, FM_STEPS_VALID);
  self->transitions.possible = count_transitions (space, &possible, FM_STEPS_ALL);
  return budget->stop == FM_STOP_NONE;
}

FmAnalysis *
fm_analyse (FmQuery *query, FmAnalysisDepth depth, const FmLimits *limits, GError **error)
{
  g_autoptr (FmAnalysis) self = g_atomic_rc_box_new0 (FmAnalysis);
  FmBudget budget;

  self->query = fm_query_ref (query);
  self->start_fault = fm_judge_state (query->from);
  self->states = self->transitions = (FmTally){ FM_UNCOUNTED, FM_UNCOUNTED, FM_UNCOUNTED };
  mpz_init (self->n_solutions);

  fm_budget_init (&budget, limits);
  if (analyse_reachable (self, depth, &budget)
      && (depth != FM_ANALYSE_EVERYTHING || analyse_possible (self, &budget)))
    {
      self->work = budget.work;
      return g_steal_pointer (&self);
    }
  fm_budget_set_error (&budget, error);
  return NULL;
}

static void
clear_analysis (FmAnalysis *self)
{
  mpz_clear (self->n_solutions);
  g_clear_pointer (&self->optimal, fm_graph_unref);
  fm_query_unref (self->query);
}

FM_DEFINE_REF_COUNTED (FmAnalysis, fm_analysis, clear_analysis)

char *
fm_analysis_format_count (const FmAnalysis *self)
{
  return mpz_get_str (g_malloc (mpz_sizeinbase (self->n_solutions, 10) + 2), 10, self->n_solutions);
}

/* The paths from each vertex to a goal, counted no higher than @cap. */
static gulong *
count_ways_on (const FmGraph *graph, gulong cap)
{
  gulong *ways = g_new (gulong, graph->n_vertices);

  for (guint i = graph->n_vertices; i-- > 0;)
    {
      const FmVertex *vertex = &graph->vertices[i];

      ways[i] = vertex->n_edges == 0;
      for (guint j = 0; j < vertex->n_edges; j++)
        ways[i] += MIN (ways[graph->edges[vertex->first_edge + j].to], cap - ways[i]);
    }
  return ways;
}

/* The vertices stand for states with other names, whose crews come in another order. So the walk is
 * made in the whole space, and only asks the graph how many ways lead on. */
static FmPath *
unfold_solution (const FmGraph *graph, const gulong *ways, gulong index)
{
  FmBudget budget;

  fm_budget_init (&budget, &(FmLimits){ .max_memory = G_MAXSIZE });

  g_autoptr (FmSpace) whole = fm_strategies_new_space (graph->query, FM_STEPS_VALID, TRUE, &budget);
  g_autoptr (FmSpace) folded = fm_folded_space_new (whole, FALSE);
  for (guint i = 0; i < graph->n_vertices; i++)
    {
      g_autoptr (FmState) state = fm_graph_dup_state (graph, i);

      fm_space_add (folded, state);
    }

  FmPath *path = fm_path_new (graph->query->from);
  guint32 state = fm_space_add (whole, graph->query->from);
  for (guint vertex = 0; graph->vertices[vertex].n_edges > 0;)
    {
      whole->class->expand (whole, state, FM_STEPS_VALID);

      const FmStep *step = fm_space_get_step (whole, 0);
      for (;; step++)
        {
          const guint next = fm_folded_space_fold (folded, step->state);
          const guint edge = fm_graph_find_edge (graph, vertex, next);

          if (edge == FM_NONE || graph->edges[edge].time != step->time)
            continue;
          if (index < ways[next])
            break;
          index -= ways[next];
        }

      const guint32 next = step->state;
      whole->class->extend (whole, path, state, next);
      vertex = fm_folded_space_fold (folded, next);
      state = next;
    }
  return path;
}

FmPath *
fm_analysis_dup_solution_ui (const FmAnalysis *self, gulong index)
{
  const FmGraph *graph = self->optimal;

  if (mpz_cmp_ui (self->n_solutions, index) <= 0)
    return NULL;

  g_autofree gulong *ways = count_ways_on (graph, index + 1);
  if (self->is_folded)
    return unfold_solution (graph, ways, index);

  FmPath *path = fm_path_new (self->query->from);
  for (guint vertex = 0; graph->vertices[vertex].n_edges > 0;)
    {
      const FmEdge *edge = &graph->edges[graph->vertices[vertex].first_edge];

      for (; index >= ways[edge->to]; edge++)
        index -= ways[edge->to];
      vertex = edge->to;

      g_autoptr (FmState) next = fm_graph_dup_state (graph, vertex);
      fm_path_append_move_to (path, next);
    }
  return path;
}
