/* Holds every trace against a plain implementation, which shares only the graph with it: a list
 * that is scanned, as a student would write it. Each search writes its steps as text. */

#include "fm-lesson.h"
#include "fm-random.h"
#include "fm-test.h"

#define MAX_STATES 40
#define MAX_STEPS 120
#define NEVER (G_MAXINT64 / 2)

typedef struct Way Way;
struct Way
{
  const Way *before;
  guint state;
  gint64 g;
  guint depth;
  gboolean is_back;
};

typedef struct
{
  const FmGraph *graph;
  const gint64 *h;
  FmAlgorithm algorithm;
  FmSearchOptions options;
  gboolean is_timed;

  GPtrArray *ways;
  GPtrArray *open;                /* the next first */
  const Way *seen[2][MAX_STATES]; /* by direction */
  guint limit;
  GString *log;
  char *answer;
} Plain;

static gboolean
is_goal (const FmGraph *graph, guint state)
{
  return graph->vertices[state].is_best && graph->vertices[state].depth != FM_NONE;
}

static gint64
get_cost (const FmGraph *graph, const FmEdge *edge)
{
  return graph->query->puzzle->objective == FM_OBJECTIVE_TIME ? edge->time : 1;
}

static void
test_goal (Plain *self, const Way *way)
{
  const Way *other = self->seen[!way->is_back][way->state];

  if (self->answer != NULL)
    return;
  if (self->algorithm == FM_ALGORITHM_BIDIRECTIONAL && other != NULL)
    self->answer =
        g_strdup_printf ("%u %" G_GINT64_FORMAT, way->depth + other->depth, way->g + other->g);
  if (self->algorithm != FM_ALGORITHM_BIDIRECTIONAL && is_goal (self->graph, way->state))
    self->answer = g_strdup_printf ("%u %" G_GINT64_FORMAT, way->depth, way->g);
}

/* Whether a new way goes in front of one that waits. */
static gboolean
goes_before (const Plain *self, const Way *new, const Way *old)
{
  const gboolean has_g = self->algorithm != FM_ALGORITHM_GREEDY;
  const gboolean has_h = self->algorithm != FM_ALGORITHM_LOWEST_COST;
  const gint64 h = has_h ? self->h[new->state] - self->h[old->state] : 0;
  const gint64 keys[] = {
    (has_g ? new->g - old->g : 0) + h,
    self->options.ties == FM_TIES_LOWEST_H ? h : 0,
    has_g && self->is_timed ? (gint64) new->depth - old->depth : 0,
  };

  if (fm_algorithm_has_stack (self->algorithm))
    return old->before != new->before;
  if (!fm_algorithm_has_priorities (self->algorithm))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i] != 0)
      return keys[i] < 0;
  return self->options.ties == FM_TIES_NEWEST;
}

static gboolean
is_wanted (const Plain *self, const Way *way)
{
  const Way *old = self->seen[way->is_back][way->state];

  for (const Way *it = way->before; it != NULL; it = it->before)
    if (self->options.pruning == FM_PRUNING_PATH && it->state == way->state)
      return FALSE;
  if (old == NULL || self->options.pruning != FM_PRUNING_GRAPH)
    return TRUE;
  if (self->algorithm == FM_ALGORITHM_DEPTH_FIRST)
    return g_ptr_array_find (self->open, old, NULL);
  if (self->algorithm == FM_ALGORITHM_DEEPENING)
    return way->depth < old->depth;
  return (self->algorithm == FM_ALGORITHM_LOWEST_COST || self->algorithm == FM_ALGORITHM_A_STAR)
         && (way->g < old->g || (way->g == old->g && way->depth < old->depth));
}

static void
offer (Plain *self, Way fields)
{
  Way *way = g_memdup2 (&fields, sizeof fields);
  const Way **seen = &self->seen[way->is_back][way->state];
  guint place = 0;

  g_ptr_array_add (self->ways, way);
  if (!is_wanted (self, way))
    return;
  if (self->options.pruning == FM_PRUNING_GRAPH)
    g_ptr_array_remove (self->open, (gpointer) *seen);
  if (self->options.pruning == FM_PRUNING_GRAPH || *seen == NULL)
    *seen = way;
  while (place < self->open->len && !goes_before (self, way, self->open->pdata[place]))
    place++;
  g_ptr_array_insert (self->open, (int) place, way);
  if (self->options.goal_test == FM_GOAL_TEST_FINDING)
    test_goal (self, way);
}

static void
expand (Plain *self, const Way *way)
{
  const FmGraph *graph = self->graph;

  for (guint i = 0; i < graph->n_edges && self->answer == NULL; i++)
    {
      const FmEdge *edge =
          &graph->edges[self->options.successors == FM_SUCCESSORS_REVERSED ? graph->n_edges - 1 - i
                                                                           : i];

      if (edge->rule == FM_NONE && (way->is_back ? edge->to : edge->from) == way->state)
        offer (self, (Way){ way, way->is_back ? edge->from : edge->to,
                            way->g + get_cost (graph, edge), way->depth + 1, way->is_back });
    }
}

static void
begin (Plain *self)
{
  memset (self->seen, 0, sizeof self->seen);
  offer (self, (Way){ 0 });
  for (guint i = 0; i < self->graph->n_vertices; i++)
    if (self->algorithm == FM_ALGORITHM_BIDIRECTIONAL && is_goal (self->graph, i))
      offer (self, (Way){ .state = i, .is_back = TRUE });
}

static gboolean
has_reached_limit (const Plain *self)
{
  for (guint i = 0; i < self->ways->len; i++)
    {
      const Way *way = self->ways->pdata[i];
      const gboolean counts = self->options.pruning == FM_PRUNING_GRAPH
                                  ? self->seen[0][way->state] == way
                                  : is_wanted (self, way);

      if (counts && way->depth == self->limit)
        return TRUE;
    }
  return FALSE;
}

static void
run_plainly (Plain *self, guint n_steps)
{
  const gboolean deepens = self->algorithm == FM_ALGORITHM_DEEPENING;

  begin (self);
  for (guint step = 0; step < n_steps && self->answer == NULL && self->open->len > 0; step++)
    {
      const Way *way = g_ptr_array_steal_index (self->open, 0);

      if (self->options.goal_test == FM_GOAL_TEST_TAKING)
        test_goal (self, way);
      if (!deepens || way->depth < self->limit)
        expand (self, way);
      if (deepens && self->answer == NULL && self->open->len == 0 && has_reached_limit (self))
        {
          self->limit++;
          begin (self);
        }
      g_string_append_printf (self->log, "\n%u:", way->state);
      for (guint i = 0; i < self->open->len; i++)
        g_string_append_printf (self->log, " %u", ((const Way *) self->open->pdata[i])->state);
    }
}

static char *
write_trace (const FmTrace *trace, guint n_steps)
{
  GString *log = g_string_new (NULL);

  for (guint step = 1; step <= n_steps; step++)
    {
      g_autoptr (GPtrArray) queue = fm_trace_list_queue (trace, step);

      g_string_append_printf (log, "\n%u:", fm_trace_get_taken (trace, step)->vertex);
      for (guint i = 0; i < queue->len; i++)
        g_string_append_printf (log, " %u", ((const FmSearchNode *) queue->pdata[i])->vertex);
    }
  return g_string_free (log, FALSE);
}

static void
compare (const FmTrace *trace)
{
  const gboolean is_whole = trace->n_visited < MAX_STEPS && trace->ending != FM_ENDING_LOOP;
  const guint n_steps = MIN (trace->n_visited, MAX_STEPS);
  g_autoptr (GPtrArray) ways = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) open = g_ptr_array_new ();
  g_autoptr (GString) log = g_string_new (NULL);
  g_autofree char *recorded = write_trace (trace, n_steps);
  g_autofree char *answer =
      trace->goal != NULL ? g_strdup_printf ("%u %" G_GINT64_FORMAT, trace->crossings, trace->cost)
                          : NULL;
  Plain plain = { trace->graph->graph,
                  trace->heuristic->values,
                  trace->algorithm,
                  trace->options,
                  trace->graph->is_timed,
                  ways,
                  open,
                  .log = log };

  run_plainly (&plain, is_whole ? MAX_STEPS : n_steps);
  g_assert_cmpstr (recorded, ==, log->str);
  if (is_whole)
    g_assert_cmpstr (answer, ==, plain.answer);
  g_free (plain.answer);
}

/* Bellman and Ford's. */
static void
check_distances (const FmSearchGraph *searched)
{
  const FmGraph *graph = searched->graph;
  gint64 distances[MAX_STATES] = { 0 };

  for (guint i = 0; i < graph->n_vertices; i++)
    distances[i] = is_goal (graph, i) ? 0 : NEVER;
  for (guint round = 0; round < graph->n_vertices; round++)
    for (const FmEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++)
      if (edge->rule == FM_NONE)
        distances[edge->from] =
            MIN (distances[edge->from], distances[edge->to] + get_cost (graph, edge));
  for (guint i = 0; i < graph->n_vertices; i++)
    g_assert_cmpint (MIN (searched->distances[i], NEVER), ==, distances[i]);
}

/* Admissible, and seldom consistent. */
static void
roughen (FmHeuristic *heuristic, GRand *rand)
{
  for (guint i = 0; i < heuristic->graph->graph->n_vertices; i++)
    heuristic->values[i] = g_rand_boolean (rand) ? MIN (heuristic->values[i], 1000000) : 0;
}

static void
check_guarantees (const FmLesson *lesson, const FmTrace *trace)
{
  const FmSearchOptions *options = &trace->options;

  if (trace->ending == FM_ENDING_LIMIT || trace->ending == FM_ENDING_LOOP)
    return;
  g_assert_cmpint (trace->goal != NULL, ==, lesson->graph->vertices[0].remaining != FM_NONE);
  if (trace->goal == NULL || trace->algorithm == FM_ALGORITHM_DEPTH_FIRST
      || trace->algorithm == FM_ALGORITHM_GREEDY)
    return;
  if (!fm_algorithm_has_priorities (trace->algorithm))
    g_assert_cmpuint (trace->crossings, ==, lesson->graph->vertices[0].remaining);
  else if (options->goal_test == FM_GOAL_TEST_TAKING)
    g_assert_cmpint (trace->cost, ==, trace->graph->distances[0]);
}

static void
check_bound (FmSearchGraph *graph)
{
  g_autoptr (FmHeuristic) bound = fm_heuristic_new (graph, FM_HEURISTIC_BOUND, NULL);

  g_assert_true (fm_heuristic_is_admissible (bound));
}

static guint n_reopened;

static void
check_puzzle (FmPuzzle *given, GRand *rand)
{
  g_autoptr (FmPuzzle) puzzle = given;
  g_autoptr (FmQuery) query = fm_query_new (puzzle);
  g_autoptr (FmLesson) lesson =
      fm_lesson_new (query, &(FmSearchOptions){ .heuristic = FM_HEURISTIC_EXACT }, NULL, NULL);

  if (lesson == NULL || lesson->graph->n_vertices > MAX_STATES)
    return;
  check_distances (lesson->search_graph);
  check_bound (lesson->search_graph);
  g_assert_true (fm_heuristic_is_consistent (lesson->heuristic));
  roughen (lesson->heuristic, rand);
  for (guint i = 0; i < 2 * FM_N_ALGORITHMS; i++)
    {
      const FmSearchOptions options = {
        .goal_test = g_rand_int_range (rand, 0, 2),
        .pruning = g_rand_int_range (rand, 0, 8) > 0 ? 0 : g_rand_int_range (rand, 1, 3),
        .successors = g_rand_int_range (rand, 0, 2),
        .ties = g_rand_int_range (rand, 0, 3),
      };
      g_autoptr (FmTrace) trace = fm_trace_new (lesson->search_graph, lesson->heuristic, i / 2,
                                                i % 2 == 0 ? &(FmSearchOptions){ 0 } : &options);

      compare (trace);
      check_guarantees (lesson, trace);
      for (guint j = 0; j < trace->nodes->len && trace->algorithm == FM_ALGORITHM_A_STAR; j++)
        n_reopened +=
            ((const FmSearchNode *) trace->nodes->pdata[j])->kind == FM_SUCCESSOR_REOPENED;
    }
}

static void
test_traces (void)
{
  static const char *const one_way =
      "places: [a, b, c]\nactors: [{name: man, rows: true, time: 1.5}, {name: cat, time: 0.25}]\n"
      "boat: {seats: 2}\nroutes: [[a, b], {from: b, to: c, one-way: true, time: 0.1},\n"
      "                           {from: c, to: a, one-way: true}]\n";
  static const char *const most =
      "deadline: 5\nactors: {name: scout, count: 4, time: 1.5, rows: true, goal: any}\n"
      "boat: {seats: 2}\nmost: at(east, scout)\n";
  g_autoptr (GRand) rand = g_rand_new_with_seed (21);

  for (guint i = 0; i < 4; i++)
    {
      check_puzzle (fm_test_example ("bridge-and-torch", NULL), rand);
      check_puzzle (fm_test_puzzle (one_way, NULL), rand);
      check_puzzle (fm_test_puzzle (most, NULL), rand);
    }
  for (guint i = 0; i < (g_test_thorough () ? 5000 : 80); i++)
    {
      g_autofree char *text =
          (i % 2 == 0 ? fm_random_puzzle : fm_random_puzzle_with_additions) (rand);

      check_puzzle (fm_test_puzzle (text, NULL), rand);
    }
  g_assert_cmpuint (n_reopened, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/plain-search/traces", test_traces);
  return g_test_run ();
}
