/* Each step of the solution earns points: the bits that it takes to pick a right crossing, more for
 * each blind alley beside it, and more if it goes backwards. A step that the player has made
 * before, after the same step, earns nothing. So a long puzzle that repeats one trick is an easy
 * one. */

#include "fm-difficulty.h"

#include <math.h>

#include "fm-graph.h"
#include "fm-misplaced.h"

#define MAX_WORK (FM_WORK_PER_SECOND / 10)
#define MAX_STATES 20000

/* A crossing that a rule forbids is seen to be wrong, but has to be thought of. */
#define FORBIDDEN_SHARE 0.25
#define BLIND_ALLEY_POINTS 0.5
#define BACKWARD_POINTS 2.0

static const struct
{
  const char *name;
  double least_points;
} levels[] = {
  [FM_LEVEL_UNKNOWN] = { NULL, 0 },         [FM_LEVEL_EASY] = { "easy", 0 },
  [FM_LEVEL_MEDIUM] = { "medium", 6 },      [FM_LEVEL_HARD] = { "hard", 15 },
  [FM_LEVEL_FIENDISH] = { "fiendish", 30 },
};

typedef struct
{
  guint edge;
  guint n_right;
  guint n_lawful;
  guint n_forbidden;
  guint n_blind;
} Step;

const char *
fm_level_get_name (FmLevel level)
{
  return levels[level].name;
}

/* The edge is FM_NONE at the end of the solution. */
static Step
look_around (const FmGraph *graph, guint vertex, guint before)
{
  const FmVertex *from = &graph->vertices[vertex];
  Step step = { .edge = FM_NONE };

  for (guint i = from->first_edge; i < from->first_edge + from->n_edges; i++)
    {
      const FmEdge *edge = &graph->edges[i];

      step.n_forbidden += edge->rule != FM_NONE;
      step.n_lawful += edge->rule == FM_NONE && edge->to != before;
      if (edge->is_optimal && step.n_right++ == 0)
        step.edge = i;
    }
  return step;
}

static GArray *
walk_solution (const FmGraph *graph)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (Step));

  for (Step step = look_around (graph, 0, FM_NONE); step.edge != FM_NONE;
       step = look_around (graph, graph->edges[step.edge].to, graph->edges[step.edge].from))
    g_array_append_val (steps, step);
  return steps;
}

/* Which vertices lead to a goal without passing a closed one. */
typedef struct
{
  const FmGraph *graph;
  guint *first_in; /* by vertex: a list of its valid edges in, which next_in goes on with */
  guint *next_in;
  guint8 *is_closed;
  guint8 *leads_on;
} Ways;

static void
spread_from (Ways *self, guint start)
{
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (guint));

  self->leads_on[start] = TRUE;
  g_array_append_val (stack, start);
  while (stack->len > 0)
    {
      const guint vertex = g_array_index (stack, guint, stack->len - 1);

      g_array_set_size (stack, stack->len - 1);
      for (guint edge = self->first_in[vertex]; edge != FM_NONE; edge = self->next_in[edge])
        {
          const guint from = self->graph->edges[edge].from;

          if (!self->leads_on[from] && !self->is_closed[from])
            {
              self->leads_on[from] = TRUE;
              g_array_append_val (stack, from);
            }
        }
    }
}

static guint
count_blind_alleys (const Ways *self, guint vertex)
{
  const FmVertex *from = &self->graph->vertices[vertex];
  guint count = 0;

  for (guint i = from->first_edge; i < from->first_edge + from->n_edges; i++)
    {
      const FmEdge *edge = &self->graph->edges[i];

      count += edge->rule == FM_NONE && !self->is_closed[edge->to] && !self->leads_on[edge->to];
    }
  return count;
}

/* The states behind a step are closed to it. Going backwards they open one by one, so what leads to
 * a goal only grows. */
static void
find_blind_alleys (const FmGraph *graph, GArray *steps)
{
  g_autofree guint *first_in = g_new (guint, graph->n_vertices);
  g_autofree guint *next_in = g_new (guint, graph->n_edges);
  g_autofree guint8 *is_closed = g_new0 (guint8, graph->n_vertices);
  g_autofree guint8 *leads_on = g_new0 (guint8, graph->n_vertices);
  Ways ways = { graph, first_in, next_in, is_closed, leads_on };

  for (guint i = 0; i < graph->n_vertices; i++)
    first_in[i] = FM_NONE;
  for (guint i = 0; i < graph->n_edges; i++)
    if (graph->edges[i].rule == FM_NONE)
      {
        next_in[i] = first_in[graph->edges[i].to];
        first_in[graph->edges[i].to] = i;
      }
  for (guint i = 0; i < steps->len; i++)
    is_closed[graph->edges[g_array_index (steps, Step, i).edge].from] = TRUE;
  for (guint i = 0; i < graph->n_vertices; i++)
    if (graph->vertices[i].is_goal && !is_closed[i])
      spread_from (&ways, i);

  for (guint i = steps->len; i-- > 0;)
    {
      Step *step = &g_array_index (steps, Step, i);
      const guint vertex = graph->edges[step->edge].from;

      step->n_blind = count_blind_alleys (&ways, vertex);
      is_closed[vertex] = FALSE;
      spread_from (&ways, vertex);
    }
}

/* To set out from where the boat began is never to go backwards. */
static gboolean
goes_backwards (const FmGraph *graph, const FmEdge *edge, const FmMove *move)
{
  const FmQuery *query = graph->query;
  const guint64 needed = (guint64) MAX (query->puzzle->boats[move->boat].min_crew, 1);
  g_autoptr (FmState) from = fm_graph_dup_state (graph, edge->from);
  g_autoptr (FmState) to = fm_graph_dup_state (graph, edge->to);

  return move->from != query->from->boats[move->boat]
         && fm_count_misplaced (query, to) > fm_count_misplaced (query, from) + needed;
}

/* The same for crossings that differ only in which copies make them. */
static guint
hash_crossing (const FmGraph *graph, const FmMove *move)
{
  guint hash = (move->boat * FM_MAX_PLACES + move->from) * FM_MAX_PLACES + move->to;

  for (const FmSeat *seat = move->seats; seat < move->seats + move->n_seats; seat++)
    {
      const guint actor = (graph->query->puzzle->members[seat->member].actor + 1) * 2654435761U;

      hash += seat->count * (actor ^ actor >> 15);
    }
  return hash;
}

static double
award_points (const Step *step, gboolean is_backward)
{
  const double n_options =
      MAX (step->n_lawful, step->n_right) + FORBIDDEN_SHARE * step->n_forbidden;

  return log2 (n_options / step->n_right) + BLIND_ALLEY_POINTS * log2 (1 + step->n_blind)
         + BACKWARD_POINTS * is_backward;
}

static double
round_to_tenths (double number)
{
  return round (10 * number) / 10;
}

static FmDifficulty
grade (const FmGraph *graph, const GArray *steps)
{
  g_autoptr (GHashTable) familiar = g_hash_table_new (NULL, NULL);
  FmDifficulty self = { .level = FM_LEVEL_FIENDISH };
  guint before = 0;

  for (guint i = 0; i < steps->len; i++)
    {
      const Step *step = &g_array_index (steps, Step, i);
      g_autoptr (FmMove) move = fm_graph_dup_move (graph, step->edge);
      const gboolean is_backward = goes_backwards (graph, &graph->edges[step->edge], move);
      const guint crossing = hash_crossing (graph, move);

      self.choices += (double) step->n_lawful / steps->len;
      self.blind_alleys += step->n_blind;
      self.backward_moves += is_backward;
      if (g_hash_table_add (familiar, GUINT_TO_POINTER (before * 1000003 + crossing)))
        self.points += award_points (step, is_backward);
      before = crossing;
    }
  self.choices = round_to_tenths (self.choices);
  self.points = round_to_tenths (self.points);
  while (self.points < levels[self.level].least_points)
    self.level--;
  return self;
}

FmDifficulty
fm_difficulty_find (FmQuery *query, const FmLimits *limits)
{
  FmLimits bounded = fm_limits_for_step (limits, 0);

  bounded.max_work = MAX_WORK;

  g_autoptr (FmGraph) graph = fm_graph_new (query, FM_STATES_BLOCKED, 0, &bounded, NULL);
  if (graph == NULL || graph->n_vertices == 0 || !graph->vertices[0].is_optimal)
    return (FmDifficulty){ .level = FM_LEVEL_UNKNOWN };

  g_autoptr (GArray) steps = walk_solution (graph);
  find_blind_alleys (graph, steps);
  return grade (graph, steps);
}

FmDifficulty
fm_difficulty_of (const FmAnalysis *analysis, const FmLimits *limits)
{
  const FmLimits beside = fm_limits_for_step (limits, analysis->optimal->size);

  if (!analysis->is_solvable || analysis->states.reachable > MAX_STATES
      || analysis->optimal->n_vertices > MAX_STATES)
    return (FmDifficulty){ .level = FM_LEVEL_UNKNOWN };
  return fm_difficulty_find (analysis->query, &beside);
}

char *
fm_difficulty_say_measures (const FmDifficulty *self)
{
  char choices[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup_printf ("%s choices at each step, %u blind alley%s and %u move%s backwards",
                          g_ascii_formatd (choices, sizeof choices, "%.1f", self->choices),
                          self->blind_alleys, fm_english_s (self->blind_alleys),
                          self->backward_moves, fm_english_s (self->backward_moves));
}
