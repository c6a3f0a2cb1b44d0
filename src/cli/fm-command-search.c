#include "fm-commands.h"
#include "fm-search-tables.h"
#include "fm-summary.h"

typedef struct
{
  FmCli *cli;
  const FmMoment *moment;
  const FmTrace *trace;
  FmPhrases *phrases;
  const char **states; /* by vertex; NULL until it is needed */
} Report;

/* Those of the export's options that say which search is meant. */
static gboolean
parse (FmCli *cli, FmExportOptions *options, GError **error)
{
  static const char *const names[] = { "algorithm", "heuristic",  "goal-test",
                                       "pruning",   "successors", "ties" };
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  GOptionEntry entries[G_N_ELEMENTS (names) + 1] = { 0 };
  char *texts[G_N_ELEMENTS (names)] = { NULL };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    entries[i] = (GOptionEntry){
      .long_name = names[i],
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &texts[i],
      .description = fm_phrases_take (phrases, fm_option_write_help (fm_option_find (names[i]))),
      .arg_description = fm_option_find (names[i])->kind == FM_OPTION_TEXT ? "EXPR" : "WHICH",
    };

  gboolean is_read = fm_cli_parse (cli, entries, error);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *text = texts[i];

      if (is_read && text != NULL
          && !fm_option_parse (fm_option_find (names[i]), options, text, error))
        {
          g_prefix_error (error, "--");
          is_read = FALSE;
        }
    }
  return is_read;
}

static void
print_state (const Report *self, const char *before, guint vertex)
{
  if (self->states[vertex] == NULL)
    self->states[vertex] = fm_narrate_state (self->phrases, self->moment, vertex);
  fm_cli_print (self->cli, "%s", before);
  fm_cli_print_quoted (self->cli, self->states[vertex]);
}

/* What is infinite is null. */
static void
print_cost (const Report *self, const char *key, gint64 cost, guint decimals)
{
  g_autofree char *text = fm_write_cost (cost, decimals);

  fm_cli_print (self->cli, ", \"%s\": %s", key, cost != FM_INFINITE_COST ? text : "null");
}

static void
print_truth (FmCli *cli, const char *key, gboolean is_known, gboolean truth)
{
  const char *word = truth ? "true" : "false";

  fm_cli_print (cli, ", \"%s\": %s", key, is_known ? word : "null");
}

static void
print_crossing (const Report *self, const FmHeuristic *heuristic)
{
  const FmSearchGraph *graph = heuristic->graph;
  const FmEdge *edge = &graph->graph->edges[heuristic->steep_edge];

  print_state (self, ", \"crossing\": {\"from\": ", edge->from);
  print_state (self, ", \"to\": ", edge->to);
  fm_cli_print_text_member (self->cli, "move",
                            fm_narrate_move (self->phrases, self->moment, heuristic->steep_edge));
  print_cost (self, "cost", fm_search_graph_get_cost (graph, heuristic->steep_edge),
              graph->decimals);
  print_cost (self, "h_from", heuristic->values[edge->from], heuristic->decimals);
  print_cost (self, "h_to", heuristic->values[edge->to], heuristic->decimals);
  fm_cli_print (self->cli, "}");
}

static void
print_counterexample (const Report *self, const FmHeuristic *heuristic)
{
  if (heuristic == NULL || fm_heuristic_is_consistent (heuristic))
    {
      fm_cli_print_text_member (self->cli, "counterexample", NULL);
      return;
    }

  const FmSearchGraph *graph = heuristic->graph;
  const guint vertex = heuristic->overestimated != FM_NONE
                           ? heuristic->overestimated
                           : graph->graph->edges[heuristic->steep_edge].from;
  print_state (self, ", \"counterexample\": {\"state\": ", vertex);
  print_cost (self, "h", heuristic->values[vertex], heuristic->decimals);
  print_cost (self, "distance", graph->distances[vertex], graph->decimals);
  if (heuristic->steep_edge != FM_NONE)
    print_crossing (self, heuristic);
  else
    fm_cli_print_text_member (self->cli, "crossing", NULL);
  fm_cli_print (self->cli, "}");
}

static void
print_step (const Report *self, guint step)
{
  const FmTrace *trace = self->trace;
  const FmSearchNode *taken = fm_trace_get_taken (trace, step);
  g_autoptr (GPtrArray) queue = fm_trace_list_queue (trace, step);

  print_state (self, step > 1 ? ", {\"state\": " : "{\"state\": ", taken->vertex);
  print_cost (self, "g", taken->cost, trace->graph->decimals);
  if (trace->heuristic != NULL)
    {
      print_cost (self, "h", fm_trace_get_h (trace, taken), trace->heuristic->decimals);
      print_cost (self, "f", fm_trace_get_f (trace, taken), trace->heuristic->decimals);
    }
  if (trace->algorithm == FM_ALGORITHM_DEEPENING)
    fm_cli_print_number_member (self->cli, "limit", TRUE, taken->round);
  if (trace->algorithm == FM_ALGORITHM_BIDIRECTIONAL)
    print_truth (self->cli, "backward", TRUE, taken->is_backward != 0);
  fm_cli_print (self->cli, ", \"queue\": [");
  for (guint i = 0; i < queue->len; i++)
    print_state (self, i > 0 ? ", " : "", ((const FmSearchNode *) queue->pdata[i])->vertex);
  fm_cli_print (self->cli, "]}");
}

static void
print_json (const Report *self, gboolean lists_steps)
{
  const FmLesson *lesson = self->moment->lesson;
  const FmHeuristic *heuristic = lesson->heuristic;
  const FmTrace *trace = self->trace;

  print_truth (self->cli, "optimal", trace->goal != NULL,
               fm_lesson_is_optimal (lesson, trace->algorithm));
  fm_cli_print_number_member (self->cli, "visited", TRUE, trace->n_visited);
  fm_cli_print_number_member (self->cli, "found", TRUE, trace->n_found);
  print_truth (self->cli, "admissible", heuristic != NULL,
               heuristic != NULL && fm_heuristic_is_admissible (heuristic));
  print_truth (self->cli, "consistent", heuristic != NULL,
               heuristic != NULL && fm_heuristic_is_consistent (heuristic));
  print_counterexample (self, heuristic);
  fm_cli_print (self->cli, ", \"steps\": %s", lists_steps ? "[" : "null");
  for (guint step = 1; lists_steps && step <= trace->n_visited; step++)
    print_step (self, step);
  fm_cli_print (self->cli, "%s}\n", lists_steps ? "]" : "");
}

/* Takes @table, which keeps control characters from the terminal itself. */
static void
print_table (FmCli *cli, FmTable *table)
{
  fm_cli_print (cli, "\n");
  fm_table_write (table, FM_TABLE_TEXT, stdout, NULL);
  fm_table_free (table);
}

static void
print_text (const Report *self)
{
  const FmMoment *moment = self->moment;

  fm_cli_print_wrapped (self->cli, fm_narrate_detail (self->phrases, moment));
  if (moment->lesson->heuristic != NULL)
    fm_cli_print (self->cli, "\n%s\n%s\n", fm_narrate_admissibility (self->phrases, moment),
                  fm_narrate_consistency (self->phrases, moment));
  print_table (self->cli, fm_search_table_of_steps (moment, FM_TABLE_TEXT, NULL));
  print_table (self->cli, fm_search_table_of_scores (moment, FM_TABLE_TEXT));
}

static GError *
explain_limit (const FmTrace *trace)
{
  if (trace->ending == FM_ENDING_LOOP)
    return g_error_new_literal (FM_ERROR, FM_ERROR_LIMIT,
                                "the search would go round for ever. Choose --pruning path");
  if (trace->ending == FM_ENDING_LIMIT)
    return g_error_new (FM_ERROR, FM_ERROR_LIMIT, "the search was stopped after %u steps",
                        trace->n_visited);
  return NULL;
}

static gint64
find_score (const FmTrace *trace)
{
  const FmSearchNode *end = trace->meeting != NULL ? trace->meeting : trace->goal;

  if (end == NULL)
    return 0;
  while (end->is_backward && end->parent != NULL)
    end = end->parent;

  g_autoptr (FmState) state = fm_graph_dup_state (trace->graph->graph, end->vertex);
  return fm_state_get_score (state);
}

static gboolean
report (FmCli *cli, const FmLesson *lesson, FmAlgorithm algorithm, GError **error)
{
  const FmTrace *trace = lesson->traces[algorithm];
  const FmMoment moment = { lesson, algorithm, .step = fm_trace_get_last_step (trace) };
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  g_autofree const char **states = g_new0 (const char *, lesson->graph->n_vertices);
  const Report self = { cli, &moment, trace, phrases, states };
  GError *limit = explain_limit (trace);
  const FmOutcome failure = limit != NULL ? FM_OUTCOME_LIMIT : FM_OUTCOME_UNSOLVABLE;
  const FmSummary summary = {
    .outcome = trace->goal != NULL ? FM_OUTCOME_SOLVED : failure,
    .crossings = trace->crossings,
    .time = lesson->search_graph->is_timed ? trace->cost : 0,
    .error = limit,
    .score = find_score (trace),
  };

  cli->answer_is_no = summary.outcome == FM_OUTCOME_UNSOLVABLE;
  fm_summary_print (&summary, cli);
  if (cli->json)
    print_json (&self, fm_trace_check_listing (trace, limit == NULL ? &limit : NULL));
  else
    print_text (&self);
  if (limit != NULL)
    g_propagate_error (error, limit);
  return limit == NULL;
}

static void
report_no_search (FmCli *cli, const FmSummary *summary)
{
  const gboolean is_known = summary->outcome == FM_OUTCOME_UNSOLVABLE;

  cli->answer_is_no = is_known;
  fm_summary_print (summary, cli);
  if (!cli->json)
    return;
  fm_cli_print_text_member (cli, "optimal", NULL);
  fm_cli_print_number_member (cli, "visited", is_known, 0);
  fm_cli_print_number_member (cli, "found", is_known, 0);
  fm_cli_print (cli,
                ", \"admissible\": null, \"consistent\": null, \"counterexample\": null"
                ", \"steps\": %s}\n",
                is_known ? "[]" : "null");
}

gboolean
fm_command_search (FmCli *cli, GError **error)
{
  FmExportOptions options = FM_EXPORT_OPTIONS_INIT;

  if (!parse (cli, &options, error) || !fm_cli_load (cli, error))
    return FALSE;

  const FmFault fault = fm_judge_state (cli->query->from);
  if (fault.kind != FM_FAULT_NONE)
    {
      report_no_search (cli,
                        &(FmSummary){ .outcome = FM_OUTCOME_UNSOLVABLE, .start_fault = fault });
      return TRUE;
    }

  GError *cause = NULL;
  g_autoptr (FmLesson) lesson = fm_lesson_new (cli->query, &options.search, &cli->limits, &cause);
  if (lesson != NULL)
    return report (cli, lesson, options.algorithm, error);
  if (g_error_matches (cause, FM_ERROR, FM_ERROR_LIMIT))
    report_no_search (cli, &(FmSummary){ .outcome = FM_OUTCOME_LIMIT, .error = cause });
  g_propagate_error (error, cause);
  return FALSE;
}
