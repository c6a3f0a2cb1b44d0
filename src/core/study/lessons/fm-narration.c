#include "fm-narration.h"

#include "fm-number.h"
#include "fm-sentences.h"

static const struct
{
  const char *method;
  const char *added;
  const char *guarantee;
} algorithms[] = {
  [FM_ALGORITHM_BREADTH_FIRST] = {
    "Breadth-first search takes the state that has waited longest, so it visits all that is one "
    "crossing away, then all that is two away, and so on.",
    "joins the back of the queue",
    "Breadth-first search always finds the fewest crossings",
  },
  [FM_ALGORITHM_DEPTH_FIRST] = {
    "Depth-first search takes the state that was found last, so it follows one way as far as it "
    "leads, and backs up only at a dead end.",
    "goes on the stack",
    "Depth-first search keeps the first way that it finds, optimal or not",
  },
  [FM_ALGORITHM_LOWEST_COST] = {
    "Lowest-cost search takes the state that is cheapest to reach, so no cheaper way to it can turn "
    "up later.",
    "joins the queue",
    "Lowest-cost search always finds an optimal solution",
  },
  [FM_ALGORITHM_A_STAR] = {
    "A* takes the state with the lowest f = g + h: the cost so far, plus the heuristic's estimate "
    "of the rest.",
    "joins the queue",
    "With an admissible heuristic, A* always finds a cheapest solution",
  },
  [FM_ALGORITHM_GREEDY] = {
    "Greedy search takes the state with the lowest h, the one that looks nearest to a goal, "
    "whatever it cost to get there.",
    "joins the queue",
    "Greedy search keeps the first way that it finds, optimal or not",
  },
  [FM_ALGORITHM_DEEPENING] = {
    "Iterative deepening searches depth-first, with a limit of 0 crossings, then 1, then 2, and "
    "starts afresh each time.",
    "goes on the stack",
    "Iterative deepening always finds the fewest crossings",
  },
  [FM_ALGORITHM_BIDIRECTIONAL] = {
    "Bidirectional search goes breadth-first from the start and back from the goal, a level of each "
    "in turn, until the two meet.",
    "joins the back of the queue",
    "Bidirectional search always finds the fewest crossings",
  },
};

static const char *
say_ending (FmPhrases *phrases, const FmMoment *moment)
{
  const FmTrace *trace = fm_moment_get_trace (moment);
  const char *visited = fm_narrate_count (phrases, trace->n_visited, "state");

  switch (trace->ending)
    {
    case FM_ENDING_SOLVED:
      return fm_phrases_printf (
          phrases, "Solved in %s, after visiting %s",
          fm_narrate_way (phrases, moment->lesson, trace->crossings, trace->cost), visited);
    case FM_ENDING_EXHAUSTED:
      return fm_phrases_printf (phrases, "The %s is empty: there is no solution",
                                fm_algorithm_get_queue_name (moment->algorithm));
    case FM_ENDING_LOOP:
      return "The search goes round for ever";
    default:
      return fm_phrases_printf (phrases, "Stopped unfinished, after visiting %s", visited);
    }
}

const char *
fm_narrate_headline (FmPhrases *phrases, const FmMoment *moment)
{
  const FmTrace *trace = fm_moment_get_trace (moment);
  const FmSearchNode *taken = fm_trace_get_taken (trace, moment->step);
  const char *queue = fm_algorithm_get_queue_name (moment->algorithm);
  const guint n_goals = fm_trace_count_waiting (trace, 0) - 1;

  if (moment->step == 0 && n_goals > 0)
    return fm_phrases_printf (phrases, "The queue begins with the start and the goal%s",
                              fm_english_s (n_goals));
  if (moment->step == 0)
    return fm_phrases_printf (phrases, "The %s begins with the start", queue);
  if (taken == NULL)
    return say_ending (phrases, moment);

  const char *state = fm_narrate_state (phrases, moment, taken->vertex);
  if (fm_algorithm_is_informed (moment->algorithm))
    return fm_phrases_printf (
        phrases, "Take  %s  with %s", state,
        fm_phrases_printf (
            phrases, "the lowest %c, %s", moment->algorithm == FM_ALGORITHM_A_STAR ? 'f' : 'h',
            fm_narrate_estimate (phrases, moment->lesson, fm_trace_get_priority (trace, taken))));
  return fm_phrases_printf (phrases, "Take  %s  from the %s of the %s", state,
                            fm_algorithm_has_stack (moment->algorithm) ? "top" : "front", queue);
}

static const char *
say_successors (FmPhrases *phrases, const FmMoment *moment, const FmSearchNode *taken)
{
  static const char *const verbs[FM_N_SUCCESSOR_KINDS][2] = {
    [FM_SUCCESSOR_ADDED] = { "is new", "are new" },
    [FM_SUCCESSOR_PROMOTED] = { "moves up", "move up" },
    [FM_SUCCESSOR_REOPENED] = { "is reopened", "are reopened" },
    [FM_SUCCESSOR_WAITING] = { "is already waiting", "are already waiting" },
    [FM_SUCCESSOR_VISITED] = { "was visited", "were visited" },
    [FM_SUCCESSOR_FORBIDDEN] = { "breaks a rule", "break a rule" },
  };
  static const char *const tree_verbs[] = { "is added", "are added" };
  const FmTrace *trace = fm_moment_get_trace (moment);
  const char *const *added =
      trace->options.pruning == FM_PRUNING_GRAPH ? verbs[FM_SUCCESSOR_ADDED] : tree_verbs;
  const char *noun = taken->is_backward ? "predecessor" : "successor";
  GPtrArray *clauses = fm_phrases_new_list (phrases);
  guint counts[FM_N_SUCCESSOR_KINDS] = { 0 };
  guint total = 0;
  const FmSearchNode *const *successors = fm_trace_get_successors (trace, moment->step, &total);

  if (total == 0)
    return taken->is_backward ? "No crossing leads to it." : "No crew can leave it.";
  for (guint i = 0; i < total; i++)
    counts[successors[i]->kind]++;
  for (guint i = 0; i < FM_N_SUCCESSOR_KINDS; i++)
    {
      const char *verb = (i == FM_SUCCESSOR_ADDED ? added : verbs[i])[counts[i] > 1];

      if (counts[i] == 1 && total == 1)
        return fm_phrases_printf (phrases, "Its only %s %s.", noun, verb);
      if (counts[i] > 0)
        fm_phrases_add (clauses,
                        fm_phrases_printf (phrases, "%s %s",
                                           fm_phrases_take (phrases, fm_number_format (counts[i])),
                                           verb));
    }
  return fm_phrases_printf (phrases, "Of its %s, %s.", fm_narrate_count (phrases, total, noun),
                            fm_phrases_join (phrases, clauses, "and"));
}

static const char *
say_result (FmPhrases *phrases, const FmMoment *moment, const FmSearchNode *taken)
{
  const FmTrace *trace = fm_moment_get_trace (moment);
  const gboolean is_on_finding = trace->options.goal_test == FM_GOAL_TEST_FINDING;
  const char *subject = is_on_finding ? "The last state that it finds" : "It";

  if (trace->goal != NULL && moment->step == trace->n_visited)
    return fm_phrases_printf (phrases, "%s %s, so the search stops.", subject,
                              trace->meeting != NULL ? "was also found from the other end"
                                                     : "is a goal");

  const char *result = fm_trace_cuts_off (trace, taken)
                           ? "It lies at the limit, so it is not expanded."
                           : say_successors (phrases, moment, taken);
  const guint next_round = fm_trace_get_round (trace, moment->step + 1);
  if (next_round == taken->round)
    return result;
  return fm_phrases_printf (phrases, "%s The limit rises to %u, and the start goes back.", result,
                            next_round);
}

/* The turning point that a step is, if it is one. */
static const char *
say_milestone (const FmMoment *moment, const FmSearchNode *taken)
{
  const FmSearchNode *before = fm_trace_get_taken (fm_moment_get_trace (moment), moment->step - 1);

  if (taken->kind == FM_SUCCESSOR_REOPENED)
    return "This state was reopened. ";
  if (moment->algorithm == FM_ALGORITHM_DEPTH_FIRST && taken->parent != before)
    return "The search backs up from a dead end. ";
  if (moment->algorithm == FM_ALGORITHM_BREADTH_FIRST && taken->crossings > before->crossings)
    return "A new level begins. ";
  return "";
}

static const char *
say_position (FmPhrases *phrases, const FmMoment *moment, const FmSearchNode *taken)
{
  const FmLesson *lesson = moment->lesson;
  const FmTrace *trace = fm_moment_get_trace (moment);

  if (taken->parent == NULL && moment->algorithm == FM_ALGORITHM_DEEPENING)
    return fm_phrases_printf (phrases, "This is the start, with a limit of %s.",
                              fm_narrate_count (phrases, taken->round, "crossing"));
  if (taken->parent == NULL)
    return taken->is_backward ? "This is a goal, to go back from." : "This is the start.";
  if (fm_algorithm_is_informed (moment->algorithm))
    return fm_phrases_printf (phrases, "%sHere g = %s, h = %s and f = %s.",
                              say_milestone (moment, taken),
                              fm_narrate_cost (phrases, lesson, taken->cost),
                              fm_narrate_estimate (phrases, lesson, fm_trace_get_h (trace, taken)),
                              fm_narrate_estimate (phrases, lesson, fm_trace_get_f (trace, taken)));
  return fm_phrases_printf (phrases, "%sThe way %s takes %s.", say_milestone (moment, taken),
                            taken->is_backward ? "from here to a goal" : "here",
                            fm_narrate_way (phrases, lesson, taken->crossings, taken->cost));
}

static const char *
say_guarantee (FmPhrases *phrases, const FmMoment *moment)
{
  const FmAlgorithm algorithm = moment->algorithm;
  const FmHeuristic *heuristic = moment->lesson->heuristic;
  const gboolean is_timed = moment->lesson->search_graph->is_timed;
  const gboolean counts_crossings = algorithm == FM_ALGORITHM_BREADTH_FIRST
                                    || algorithm == FM_ALGORITHM_DEEPENING
                                    || algorithm == FM_ALGORITHM_BIDIRECTIONAL;

  if (algorithm == FM_ALGORITHM_LOWEST_COST && !is_timed)
    return "Every crossing costs the same here, so lowest-cost search is breadth-first search.";
  if ((algorithm == FM_ALGORITHM_LOWEST_COST || algorithm == FM_ALGORITHM_A_STAR)
      && fm_moment_get_trace (moment)->options.goal_test == FM_GOAL_TEST_FINDING)
    return "With the goal test on finding, a cheaper way to a goal may be missed.";
  if (algorithm == FM_ALGORITHM_A_STAR && heuristic == NULL)
    return "Without a heuristic, h is 0 everywhere, and A* is lowest-cost search.";
  if (algorithm == FM_ALGORITHM_A_STAR && !fm_heuristic_is_admissible (heuristic))
    return "This heuristic is not admissible, so A* may miss the cheapest solution.";
  return fm_phrases_printf (phrases, "%s%s.", algorithms[algorithm].guarantee,
                            counts_crossings && is_timed ? ", which need not take the least time"
                                                         : "");
}

static const char *
say_outcome (FmPhrases *phrases, const FmMoment *moment)
{
  switch (fm_moment_get_trace (moment)->ending)
    {
    case FM_ENDING_SOLVED:
      return say_guarantee (phrases, moment);
    case FM_ENDING_EXHAUSTED:
      return "Every state that can be reached has been visited, and none is a goal.";
    case FM_ENDING_LOOP:
      return "A tree search forgets where it has been, so it makes the same crossings again and "
             "again.";
    default:
      return "A search that looks at states again can take far more steps than there are states.";
    }
}

const char *
fm_narrate_detail (FmPhrases *phrases, const FmMoment *moment)
{
  const FmSearchNode *taken = fm_trace_get_taken (fm_moment_get_trace (moment), moment->step);

  if (taken == NULL)
    return moment->step == 0 ? algorithms[moment->algorithm].method : say_outcome (phrases, moment);
  return fm_phrases_printf (phrases, "%s %s", say_position (phrases, moment, taken),
                            say_result (phrases, moment, taken));
}

const char *
fm_narrate_successor_kind (FmPhrases *phrases, const FmMoment *moment, const FmSearchNode *node)
{
  const FmPuzzle *puzzle = moment->lesson->graph->query->puzzle;
  const guint rule = moment->lesson->graph->edges[node->edge].rule;
  const gboolean has_stack = fm_algorithm_has_stack (moment->algorithm);

  switch (node->kind)
    {
    case FM_SUCCESSOR_ADDED:
      return fm_phrases_printf (phrases, "%s: %s", node->twin != NULL ? "Repeated" : "New",
                                algorithms[moment->algorithm].added);
    case FM_SUCCESSOR_PROMOTED:
      return has_stack ? "Found again: moves up the stack"
                       : "A cheaper way: takes the old one's place";
    case FM_SUCCESSOR_REOPENED:
      return has_stack ? "A shorter way: reopened" : "A cheaper way: reopened";
    case FM_SUCCESSOR_WAITING:
      if (moment->algorithm == FM_ALGORITHM_LOWEST_COST || moment->algorithm == FM_ALGORITHM_A_STAR)
        return "Already in the queue, by a way that is no worse";
      return has_stack ? "Already on the stack" : "Already in the queue";
    case FM_SUCCESSOR_VISITED:
      return fm_moment_get_trace (moment)->options.pruning == FM_PRUNING_PATH
                 ? "Already on the way here"
                 : "Already visited";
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
fm_narrate_successor (FmPhrases *phrases, const FmMoment *moment, const FmSearchNode *node)
{
  const FmLesson *lesson = moment->lesson;

  if (node->kind == FM_SUCCESSOR_FORBIDDEN)
    return say_breach (phrases, lesson->graph, node->edge);

  const char *kind = fm_narrate_successor_kind (phrases, moment, node);
  if (node->kind == FM_SUCCESSOR_VISITED)
    return fm_phrases_printf (phrases, "%s, at step %u", kind, node->twin->left);
  if (fm_algorithm_is_informed (moment->algorithm))
    return fm_phrases_printf (phrases, "%s (%s)", kind, fm_narrate_values (phrases, moment, node));
  if (moment->algorithm != FM_ALGORITHM_LOWEST_COST || !lesson->search_graph->is_timed)
    return kind;
  return fm_phrases_printf (
      phrases, "%s (%s + %s = %s)", kind, fm_narrate_cost (phrases, lesson, node->parent->cost),
      fm_narrate_cost (phrases, lesson, lesson->graph->edges[node->edge].time),
      fm_narrate_cost (phrases, lesson, node->cost));
}

static const char *
say_tie_break (const FmTrace *trace, const FmSearchNode *guess, const FmSearchNode *next)
{
  if (trace->options.ties == FM_TIES_LOWEST_H && trace->algorithm == FM_ALGORITHM_A_STAR
      && fm_trace_get_h (trace, guess) != fm_trace_get_h (trace, next))
    return "has a lower h";
  if (trace->graph->is_timed && trace->algorithm != FM_ALGORITHM_GREEDY
      && guess->crossings != next->crossings)
    return "takes fewer crossings";
  return trace->options.ties == FM_TIES_NEWEST ? "was found later" : "was found earlier";
}

const char *
fm_narrate_wrong_guess (FmPhrases *phrases, const FmMoment *moment, const FmSearchNode *guess)
{
  static const char letters[FM_N_ALGORITHMS] = {
    [FM_ALGORITHM_LOWEST_COST] = 'g',
    [FM_ALGORITHM_A_STAR] = 'f',
    [FM_ALGORITHM_GREEDY] = 'h',
  };
  const FmTrace *trace = fm_moment_get_trace (moment);
  const FmSearchNode *next = fm_trace_get_taken (trace, moment->step + 1);
  const char letter = letters[moment->algorithm];

  if (!fm_algorithm_has_priorities (moment->algorithm) && guess->made == next->made)
    return "Nearly: of the states found at that step, another came first.";
  if (!fm_algorithm_has_priorities (moment->algorithm))
    return fm_algorithm_has_stack (moment->algorithm) ? "No: another state was found later."
                                                      : "No: another state has waited longer.";
  if (fm_trace_get_priority (trace, guess) != fm_trace_get_priority (trace, next))
    return fm_phrases_printf (phrases, "No: another state has a lower %c.", letter);
  return fm_phrases_printf (phrases, "Nearly: another state has the same %c, and %s.", letter,
                            say_tie_break (trace, guess, next));
}
