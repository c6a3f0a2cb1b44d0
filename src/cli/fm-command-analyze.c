#include "fm-commands.h"

#include "fm-analysis.h"
#include "fm-difficulty.h"
#include "fm-summary.h"

static void
print_tally_json (FmCli *cli, const char *key, const char *allowed, const FmTally *tally)
{
  if (tally->possible == FM_UNCOUNTED)
    fm_cli_print (cli, ", \"%s\": {\"possible\": null", key);
  else
    fm_cli_print (cli, ", \"%s\": {\"possible\": %" G_GINT64_FORMAT, key, tally->possible);
  fm_cli_print_number_member (cli, allowed, tally->allowed != FM_UNCOUNTED, tally->allowed);
  fm_cli_print_number_member (cli, "reachable", tally->reachable != FM_UNCOUNTED, tally->reachable);
  fm_cli_print (cli, "}");
}

static void
print_difficulty_json (FmCli *cli, const FmDifficulty *difficulty)
{
  if (difficulty->level == FM_LEVEL_UNKNOWN)
    {
      fm_cli_print_text_member (cli, "difficulty", NULL);
      return;
    }
  fm_cli_print (cli, ", \"difficulty\": {\"grade\": \"%s\", \"points\": %.1f, \"choices\": %.1f",
                fm_level_get_name (difficulty->level), difficulty->points, difficulty->choices);
  fm_cli_print_number_member (cli, "blind-alleys", TRUE, difficulty->blind_alleys);
  fm_cli_print_number_member (cli, "backward-moves", TRUE, difficulty->backward_moves);
  fm_cli_print (cli, "}");
}

static void
print_difficulty_text (FmCli *cli, const FmDifficulty *difficulty)
{
  g_autofree char *measures = fm_difficulty_say_measures (difficulty);

  if (difficulty->level != FM_LEVEL_UNKNOWN)
    fm_cli_print (cli, "%-19s%s, %.1f points\n%-19s%s\n", "Difficulty",
                  fm_level_get_name (difficulty->level), difficulty->points, "", measures);
}

/* @analysis is NULL after a limit. */
static void
print_json (FmCli *cli, const FmAnalysis *analysis, const FmDifficulty *difficulty)
{
  const FmTally unknown = { FM_UNCOUNTED, FM_UNCOUNTED, FM_UNCOUNTED };
  g_autofree char *count = analysis != NULL ? fm_analysis_format_count (analysis) : NULL;

  fm_cli_print_text_member (cli, "solutions", count);
  print_tally_json (cli, "states", "safe", analysis != NULL ? &analysis->states : &unknown);
  print_tally_json (cli, "transitions", "valid",
                    analysis != NULL ? &analysis->transitions : &unknown);
  print_difficulty_json (cli, difficulty);
  fm_cli_print (cli, "}\n");
}

static void
print_tally_text (FmCli *cli, const char *label, const char *allowed, const FmTally *tally)
{
  fm_cli_print (cli, "%-19s", label);
  if (tally->possible != FM_UNCOUNTED)
    fm_cli_print (cli, "%" G_GINT64_FORMAT " possible, ", tally->possible);
  if (tally->allowed != FM_UNCOUNTED)
    fm_cli_print (cli, "%" G_GINT64_FORMAT " %s, ", tally->allowed, allowed);
  fm_cli_print (cli, "%" G_GINT64_FORMAT " reachable\n", tally->reachable);
}

static void
print_text (FmCli *cli, const FmAnalysis *analysis, const FmDifficulty *difficulty)
{
  g_autofree char *count = fm_analysis_format_count (analysis);

  fm_cli_print (cli, "\nOptimal solutions  %s\n", count);
  print_tally_text (cli, "States", "safe", &analysis->states);
  print_tally_text (cli, "Transitions", "valid", &analysis->transitions);
  print_difficulty_text (cli, difficulty);
  if (analysis->states.possible == FM_UNCOUNTED)
    fm_cli_print (cli, "\nOnly what is reachable is counted, since %s.\n",
                  !fm_puzzle_has_traits (cli->puzzle, FM_TRAIT_MEMORYLESS)
                      ? "these states have a memory"
                      : "too many states are possible");
  else if (analysis->transitions.possible == FM_UNCOUNTED
           || analysis->transitions.allowed == FM_UNCOUNTED)
    fm_cli_print (cli, "\nThe other transitions are too many to count.\n");
}

static FmSummary
summarise (const FmAnalysis *analysis, const GError *limit)
{
  if (analysis == NULL)
    return (FmSummary){ .outcome = FM_OUTCOME_LIMIT, .error = limit };
  return (FmSummary){ analysis->is_solvable ? FM_OUTCOME_SOLVED : FM_OUTCOME_UNSOLVABLE,
                      analysis->crossings,
                      analysis->time,
                      analysis->start_fault,
                      NULL,
                      .score = analysis->score };
}

gboolean
fm_command_analyze (FmCli *cli, GError **error)
{
  if (!fm_cli_parse (cli, NULL, error) || !fm_cli_load (cli, error))
    return FALSE;

  g_autoptr (GError) limit = NULL;
  g_autoptr (FmAnalysis) analysis =
      fm_analyse (cli->query, FM_ANALYSE_EVERYTHING, &cli->limits, &limit);
  const FmSummary summary = summarise (analysis, limit);
  const FmDifficulty difficulty =
      analysis != NULL ? fm_difficulty_of (analysis, &cli->limits) : (FmDifficulty){ 0 };

  fm_summary_print (&summary, cli);
  if (cli->json)
    print_json (cli, analysis, &difficulty);
  else if (analysis != NULL)
    print_text (cli, analysis, &difficulty);

  if (analysis == NULL)
    g_propagate_error (error, g_steal_pointer (&limit));
  return analysis != NULL;
}
