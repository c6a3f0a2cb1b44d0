/* How the searches compare, and whether the heuristic can be trusted. */

#include "fm-narration.h"
#include "fm-number.h"

const char *
fm_score_get_title (FmScore score)
{
  static const char *const titles[FM_N_SCORES] = {
    "Search", "Visited", "Found", "Most waiting", "Answer", "Optimal",
  };

  return titles[score];
}

gboolean
fm_moment_compares (const FmMoment *self, FmAlgorithm algorithm)
{
  return !fm_algorithm_is_informed (algorithm) || self->lesson->heuristic != NULL
         || algorithm == self->algorithm;
}

static const char *
say_answer (FmPhrases *phrases, const FmLesson *lesson, const FmTrace *trace)
{
  static const char *const failures[] = {
    [FM_ENDING_EXHAUSTED] = "No solution",
    [FM_ENDING_LOOP] = "Goes round for ever",
    [FM_ENDING_LIMIT] = "Stopped unfinished",
  };

  if (trace->goal == NULL)
    return failures[trace->ending];
  return fm_narrate_way (phrases, lesson, trace->crossings, trace->cost);
}

static const char *
say_optimality (FmPhrases *phrases, const FmLesson *lesson, const FmTrace *trace)
{
  const gint64 best = lesson->search_graph->distances[0];

  if (trace->goal == NULL)
    return "–";
  if (fm_lesson_is_optimal (lesson, trace->algorithm))
    return "Yes";
  if (lesson->search_graph->is_timed && trace->cost > best)
    return fm_phrases_printf (phrases, "No: slower by %s",
                              fm_narrate_cost (phrases, lesson, trace->cost - best));
  return fm_phrases_printf (
      phrases, "No: %s too many",
      fm_narrate_count (phrases, trace->crossings - lesson->best_crossings, "crossing"));
}

const char *
fm_narrate_score (FmPhrases *phrases, const FmLesson *lesson, FmAlgorithm algorithm, FmScore score)
{
  const FmTrace *trace = lesson->traces[algorithm];

  switch (score)
    {
    case FM_SCORE_NAME:
      return fm_algorithm_get_name (algorithm);
    case FM_SCORE_VISITED:
      return fm_phrases_take (phrases, fm_number_format (trace->n_visited));
    case FM_SCORE_FOUND:
      return fm_phrases_take (phrases, fm_number_format (trace->n_found));
    case FM_SCORE_LONGEST_QUEUE:
      return fm_phrases_take (phrases, fm_number_format (trace->longest_queue));
    case FM_SCORE_ANSWER:
      return say_answer (phrases, lesson, trace);
    default:
      return say_optimality (phrases, lesson, trace);
    }
}

const char *
fm_narrate_verdict (const FmHeuristic *heuristic)
{
  if (fm_heuristic_is_consistent (heuristic))
    return "Admissible and consistent";
  return fm_heuristic_is_admissible (heuristic) ? "Admissible, but not consistent"
                                                : "Neither admissible nor consistent";
}

static const char *
say_h (FmPhrases *phrases, const FmLesson *lesson, guint vertex)
{
  return fm_narrate_estimate (phrases, lesson, lesson->heuristic->values[vertex]);
}

const char *
fm_narrate_admissibility (FmPhrases *phrases, const FmMoment *moment)
{
  const FmLesson *lesson = moment->lesson;
  const guint vertex = lesson->heuristic->overestimated;

  if (vertex == FM_NONE)
    return "Admissible: h is never above the true cost of reaching a goal.";

  const char *claim =
      fm_phrases_printf (phrases, "Not admissible: h is %s at  %s", say_h (phrases, lesson, vertex),
                         fm_narrate_state (phrases, moment, vertex));
  if (fm_search_graph_is_goal (lesson->search_graph, vertex))
    return fm_phrases_printf (phrases, "%s,  which is a goal.", claim);
  return fm_phrases_printf (
      phrases, "%s,  but reaching a goal from there costs only %s.", claim,
      fm_narrate_cost (phrases, lesson, lesson->search_graph->distances[vertex]));
}

const char *
fm_narrate_consistency (FmPhrases *phrases, const FmMoment *moment)
{
  const FmLesson *lesson = moment->lesson;
  const guint index = lesson->heuristic->steep_edge;

  if (fm_heuristic_is_consistent (lesson->heuristic))
    return "Consistent: no crossing lowers h by more than it costs.";
  if (index == FM_NONE)
    return "Not consistent: h must be 0 at every goal.";

  const FmEdge *edge = &lesson->graph->edges[index];
  return fm_phrases_printf (
      phrases,
      "Not consistent: the crossing from  %s  to  %s  costs %s, but h falls from %s to %s.",
      fm_narrate_state (phrases, moment, edge->from), fm_narrate_state (phrases, moment, edge->to),
      fm_narrate_cost (phrases, lesson, fm_search_graph_get_cost (lesson->search_graph, index)),
      say_h (phrases, lesson, edge->from), say_h (phrases, lesson, edge->to));
}
