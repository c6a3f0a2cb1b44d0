#include "fm-narration.h"

#include "fm-number.h"
#include "fm-sentences.h"

static const struct
{
  const char *name;
  const char *queue;
  const char *head;
  const char *method;
  const char *added;
  const char *promoted;
  const char *guarantee;
} algorithms[] = {
  [FM_ALGORITHM_BREADTH_FIRST] = {
    .name = "Breadth-first",
    .queue = "queue",
    .head = "front",
    .method = "Breadth-first search takes the state that has waited longest, so it visits all that "
              "is one crossing away, then all that is two away, and so on.",
    .added = "New: joins the back of the queue",
    .guarantee = "Breadth-first search always finds the fewest crossings.",
  },
  [FM_ALGORITHM_DEPTH_FIRST] = {
    .name = "Depth-first",
    .queue = "stack",
    .head = "top",
    .method = "Depth-first search takes the state that was found last, so it follows one way as far "
              "as it leads, and backs up only at a dead end.",
    .added = "New: goes on the stack",
    .promoted = "Found again: moves up the stack",
    .guarantee = "Depth-first search keeps the first way that it finds, optimal or not.",
  },
  [FM_ALGORITHM_LOWEST_COST] = {
    .name = "Lowest-cost",
    .queue = "queue",
    .head = "front",
    .method = "Lowest-cost search takes the state that is cheapest to reach, so no cheaper way to it "
              "can turn up later.",
    .added = "New: joins the queue",
    .promoted = "A cheaper way: takes the old one's place",
    .guarantee = "Lowest-cost search always finds an optimal solution.",
  },
};

const char *
fm_algorithm_get_name (FmAlgorithm algorithm)
{
  return algorithms[algorithm].name;
}

static gboolean
is_timed (const FmLesson *lesson)
{
  return lesson->graph->query->puzzle->objective == FM_OBJECTIVE_TIME;
}

static const char *
say_number (FmPhrases *phrases, gint64 number)
{
  return fm_phrases_take (phrases, fm_number_format (number));
}

static const char *
say_count (FmPhrases *phrases, gint64 number, const char *noun)
{
  return fm_phrases_printf (phrases, "%s %s%s", say_number (phrases, number), noun,
                            fm_english_s (number));
}

static const char *
say_way (FmPhrases *phrases, const FmLesson *lesson, const FmSearchNode *node)
{
  const char *crossings = say_count (phrases, node->crossings, "crossing");

  if (!is_timed (lesson))
    return crossings;
  return fm_phrases_printf (phrases, "%s, time %s", crossings, say_number (phrases, node->time));
}

const char *
fm_narrate_state (FmPhrases *phrases, const FmMoment *moment, guint vertex)
{
  if (moment->is_numbered)
    return fm_phrases_printf (phrases, "q%u", vertex);

  g_autoptr (FmState) state = fm_graph_dup_state (moment->lesson->graph, vertex);
  return fm_phrases_take (phrases, fm_notation_write_state (state, moment->notation));
}

const char *
fm_narrate_move (FmPhrases *phrases, const FmMoment *moment, guint edge)
{
  const FmGraph *graph = moment->lesson->graph;
  g_autoptr (FmState) state = fm_graph_dup_state (graph, graph->edges[edge].from);
  g_autoptr (FmState) next = fm_graph_dup_state (graph, graph->edges[edge].to);

  return fm_phrases_take (phrases, fm_notation_write_transition (state, next));
}

const char *
fm_narrate_cost (FmPhrases *phrases, const FmMoment *moment, const FmSearchNode *node)
{
  return say_number (phrases, is_timed (moment->lesson) ? node->time : node->crossings);
}

const char *
fm_narrate_headline (FmPhrases *phrases, const FmMoment *moment)
{
  const FmTrace *trace = fm_moment_get_trace (moment);
  const FmSearchNode *taken = fm_trace_get_taken (trace, moment->step);
  const char *queue = algorithms[moment->algorithm].queue;

  if (moment->step == 0)
    return fm_phrases_printf (phrases, "The %s begins with the start", queue);
  if (taken != NULL)
    return fm_phrases_printf (phrases, "Take  %s  from the %s of the %s",
                              fm_narrate_state (phrases, moment, taken->vertex),
                              algorithms[moment->algorithm].head, queue);
  if (trace->goal == NULL)
    return fm_phrases_printf (phrases, "The %s is empty: there is no solution", queue);
  return fm_phrases_printf (phrases, "Solved in %s, after visiting %s",
                            say_way (phrases, moment->lesson, trace->goal),
                            say_count (phrases, trace->visited->len, "state"));
}

static const char *
say_successors (FmPhrases *phrases, const FmMoment *moment)
{
  static const char *const verbs[FM_N_SUCCESSOR_KINDS][2] = {
    [FM_SUCCESSOR_ADDED] = { "is new", "are new" },
    [FM_SUCCESSOR_PROMOTED] = { "moves up", "move up" },
    [FM_SUCCESSOR_WAITING] = { "is already waiting", "are already waiting" },
    [FM_SUCCESSOR_VISITED] = { "was visited", "were visited" },
    [FM_SUCCESSOR_FORBIDDEN] = { "breaks a rule", "break a rule" },
  };
  const FmTrace *trace = fm_moment_get_trace (moment);
  GPtrArray *clauses = fm_phrases_new_list (phrases);
  guint counts[FM_N_SUCCESSOR_KINDS] = { 0 };
  guint first = 0;
  const guint total = fm_trace_get_successors (trace, moment->step, &first);

  if (total == 0)
    return "No crew can leave it.";
  if (total == 1)
    return fm_phrases_printf (phrases, "Its only successor %s.",
                              verbs[trace->successor_kinds[first]][0]);

  for (guint edge = first; edge < first + total; edge++)
    counts[trace->successor_kinds[edge]]++;
  for (guint i = 0; i < FM_N_SUCCESSOR_KINDS; i++)
    if (counts[i] > 0)
      fm_phrases_add (clauses, fm_phrases_printf (phrases, "%s %s", say_number (phrases, counts[i]),
                                                  verbs[i][counts[i] > 1]));
  return fm_phrases_printf (phrases, "Of its %s, %s.", say_count (phrases, total, "successor"),
                            fm_phrases_join (phrases, clauses, "and"));
}

/* The turning point that a step is, if it is one. */
static const char *
say_milestone (const FmMoment *moment, const FmSearchNode *taken)
{
  const FmSearchNode *before = fm_trace_get_taken (fm_moment_get_trace (moment), moment->step - 1);

  if (moment->algorithm == FM_ALGORITHM_DEPTH_FIRST && taken->parent != before)
    return "The search backs up from a dead end. ";
  if (moment->algorithm == FM_ALGORITHM_BREADTH_FIRST && taken->crossings > before->crossings)
    return "A new level begins. ";
  return "";
}

static const char *
say_outcome (const FmMoment *moment)
{
  if (fm_moment_get_trace (moment)->goal == NULL)
    return "Every state that can be reached has been visited, and none is a goal.";
  if (moment->algorithm == FM_ALGORITHM_BREADTH_FIRST && is_timed (moment->lesson))
    return "Breadth-first search finds the fewest crossings, which need not take the least time.";
  if (moment->algorithm == FM_ALGORITHM_LOWEST_COST && !is_timed (moment->lesson))
    return "Every crossing costs the same here, so lowest-cost search is breadth-first search.";
  return algorithms[moment->algorithm].guarantee;
}

const char *
fm_narrate_detail (FmPhrases *phrases, const FmMoment *moment)
{
  const FmTrace *trace = fm_moment_get_trace (moment);
  const FmSearchNode *taken = fm_trace_get_taken (trace, moment->step);

  if (taken == NULL)
    return moment->step == 0 ? algorithms[moment->algorithm].method : say_outcome (moment);

  const char *result = taken == trace->goal ? "It is a goal, so the search stops."
                                            : say_successors (phrases, moment);
  if (taken->parent == NULL)
    return fm_phrases_printf (phrases, "This is the start. %s", result);
  return fm_phrases_printf (phrases, "%sThe way here takes %s. %s", say_milestone (moment, taken),
                            say_way (phrases, moment->lesson, taken), result);
}

const char *
fm_narrate_successor_kind (FmPhrases *phrases, const FmMoment *moment, guint edge)
{
  const FmPuzzle *puzzle = moment->lesson->graph->query->puzzle;
  const guint rule = moment->lesson->graph->edges[edge].rule;

  switch (fm_moment_get_trace (moment)->successor_kinds[edge])
    {
    case FM_SUCCESSOR_ADDED:
      return algorithms[moment->algorithm].added;
    case FM_SUCCESSOR_PROMOTED:
      return algorithms[moment->algorithm].promoted;
    case FM_SUCCESSOR_WAITING:
      return moment->algorithm == FM_ALGORITHM_LOWEST_COST
                 ? "Already in the queue, by a way that is no worse"
                 : "Already in the queue";
    case FM_SUCCESSOR_VISITED:
      return "Already visited";
    default:
      return fm_phrases_printf (phrases, "Rule %u: %s", rule + 1,
                                puzzle->rules[rule].says != NULL
                                    ? puzzle->rules[rule].says
                                    : fm_phrases_take (phrases, fm_say_rule (puzzle, rule)));
    }
}

static const char *
say_breach (FmPhrases *phrases, const FmGraph *graph, guint edge)
{
  g_autoptr (FmState) state = fm_graph_dup_state (graph, graph->edges[edge].from);
  g_autoptr (FmMove) move = fm_graph_dup_move (graph, edge);
  const FmFault fault = fm_judge_locate (state, move, graph->edges[edge].rule);
  const char *breach = fm_phrases_take (phrases, fm_say_fault (state, move, &fault));

  /* A puzzle's own words do not say where. */
  if (state->puzzle->rules[fault.rule].says == NULL)
    return fm_phrases_printf (phrases, "Rule %u: %s", fault.rule + 1, breach);
  return fm_phrases_printf (
      phrases, "Rule %u, %s: %s", fault.rule + 1,
      fault.place == FM_ABOARD ? "aboard" : state->puzzle->places[fault.place], breach);
}

const char *
fm_narrate_successor (FmPhrases *phrases, const FmMoment *moment, guint edge)
{
  const FmTrace *trace = fm_moment_get_trace (moment);
  const FmEdge *transition = &trace->graph->edges[edge];
  const FmSearchNode *taken = fm_trace_get_taken (trace, moment->step);

  if (trace->successor_kinds[edge] == FM_SUCCESSOR_FORBIDDEN)
    return say_breach (phrases, trace->graph, edge);
  if (trace->successor_kinds[edge] == FM_SUCCESSOR_VISITED)
    return fm_phrases_printf (phrases, "Already visited, at step %u",
                              fm_trace_find_visit (trace, transition->to));

  const char *kind = fm_narrate_successor_kind (phrases, moment, edge);
  if (moment->algorithm != FM_ALGORITHM_LOWEST_COST || !is_timed (moment->lesson))
    return kind;
  return fm_phrases_printf (phrases, "%s (%s + %s = %s)", kind, say_number (phrases, taken->time),
                            say_number (phrases, transition->time),
                            say_number (phrases, taken->time + transition->time));
}

static const char *
say_optimality (FmPhrases *phrases, const FmLesson *lesson, FmAlgorithm algorithm)
{
  const FmSearchNode *goal = lesson->traces[algorithm]->goal;
  const FmSearchNode *best = lesson->traces[FM_ALGORITHM_LOWEST_COST]->goal;

  if (goal == NULL)
    return "–";
  if (fm_lesson_is_optimal (lesson, algorithm))
    return "Yes";
  if (goal->time > best->time)
    return fm_phrases_printf (phrases, "No: slower by %s",
                              say_number (phrases, goal->time - best->time));
  return fm_phrases_printf (phrases, "No: %s too many",
                            say_count (phrases, goal->crossings - best->crossings, "crossing"));
}

const char *
fm_narrate_score (FmPhrases *phrases, const FmLesson *lesson, FmAlgorithm algorithm, FmScore score)
{
  const FmTrace *trace = lesson->traces[algorithm];

  switch (score)
    {
    case FM_SCORE_NAME:
      return algorithms[algorithm].name;
    case FM_SCORE_VISITED:
      return say_number (phrases, trace->visited->len);
    case FM_SCORE_FOUND:
      return say_number (phrases, trace->n_found);
    case FM_SCORE_LONGEST_QUEUE:
      return say_number (phrases, trace->longest_queue);
    case FM_SCORE_ANSWER:
      return trace->goal != NULL ? say_way (phrases, lesson, trace->goal) : "No solution";
    default:
      return say_optimality (phrases, lesson, algorithm);
    }
}
