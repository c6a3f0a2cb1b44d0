/* The names and numbers that a narration is made of. */

#include "fm-narration.h"
#include "fm-number.h"

const char *
fm_algorithm_get_name (FmAlgorithm algorithm)
{
  static const char *const names[FM_N_ALGORITHMS] = {
    "Breadth-first", "Depth-first",         "Lowest-cost",   "A*",
    "Greedy",        "Iterative deepening", "Bidirectional",
  };

  return names[algorithm];
}

const char *
fm_algorithm_get_queue_name (FmAlgorithm algorithm)
{
  return fm_algorithm_has_stack (algorithm) ? "stack" : "queue";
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
fm_narrate_count (FmPhrases *phrases, gint64 number, const char *noun)
{
  return fm_phrases_printf (phrases, "%s %s%s",
                            fm_phrases_take (phrases, fm_number_format (number)), noun,
                            fm_english_s (number));
}

const char *
fm_narrate_cost (FmPhrases *phrases, const FmLesson *lesson, gint64 cost)
{
  return fm_phrases_take (phrases, fm_write_cost (cost, lesson->search_graph->decimals));
}

const char *
fm_narrate_estimate (FmPhrases *phrases, const FmLesson *lesson, gint64 estimate)
{
  if (lesson->heuristic == NULL)
    return fm_narrate_cost (phrases, lesson, estimate);
  return fm_phrases_take (phrases, fm_write_cost (estimate, lesson->heuristic->decimals));
}

const char *
fm_narrate_way (FmPhrases *phrases, const FmLesson *lesson, guint crossings, gint64 cost)
{
  const char *count = fm_narrate_count (phrases, crossings, "crossing");

  if (!lesson->search_graph->is_timed)
    return count;
  return fm_phrases_printf (phrases, "%s, time %s", count, fm_narrate_cost (phrases, lesson, cost));
}

const char *
fm_narrate_values (FmPhrases *phrases, const FmMoment *moment, const FmSearchNode *node)
{
  const FmLesson *lesson = moment->lesson;
  const FmTrace *trace = fm_moment_get_trace (moment);
  const char *g = fm_narrate_cost (phrases, lesson, node->cost);
  const char *h = fm_narrate_estimate (phrases, lesson, fm_trace_get_h (trace, node));

  switch (moment->algorithm)
    {
    case FM_ALGORITHM_LOWEST_COST:
      return fm_phrases_printf (phrases, "g=%s", g);
    case FM_ALGORITHM_GREEDY:
      return fm_phrases_printf (phrases, "h=%s", h);
    case FM_ALGORITHM_A_STAR:
      return fm_phrases_printf (
          phrases, "%s+%s=%s", g, h,
          fm_narrate_estimate (phrases, lesson, fm_trace_get_f (trace, node)));
    default:
      return NULL;
    }
}

const char *
fm_narrate_values_key (const FmMoment *moment)
{
  static const char *const keys[FM_N_ALGORITHMS] = {
    [FM_ALGORITHM_LOWEST_COST] = "g: the cost so far",
    [FM_ALGORITHM_A_STAR] = "g+h=f: cost so far + estimate",
    [FM_ALGORITHM_GREEDY] = "h: the estimate",
  };

  return keys[moment->algorithm];
}
