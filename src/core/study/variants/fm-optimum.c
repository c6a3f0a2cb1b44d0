#include "fm-optimum.h"

#include "fm-number.h"
#include "fm-sentences.h"

#define MAX_SPOKEN_COUNT 1000000

static void
set_figures (FmOptimum *self, const FmPuzzle *puzzle, gint64 time, gint64 score)
{
  if (puzzle->objective == FM_OBJECTIVE_TIME)
    self->time = (FmDecimal){ time, puzzle->time_decimals };
  if (puzzle->most != NULL)
    self->score = (FmDecimal){ score, puzzle->most->decimals };
}

FmOptimum
fm_optimum_from_path (const FmPath *path)
{
  FmOptimum self = { .outcome = FM_OUTCOME_SOLVED, .crossings = fm_path_get_length (path) };

  set_figures (&self, fm_path_get_puzzle (path), fm_path_get_elapsed (path, self.crossings),
               fm_path_get_score (path));
  return self;
}

FmOptimum
fm_optimum_from_result (const FmResult *result)
{
  FmOptimum self = result->path != NULL ? fm_optimum_from_path (result->path) : (FmOptimum){ 0 };

  self.outcome = result->outcome;
  self.work = result->work;
  return self;
}

FmOptimum
fm_optimum_from_analysis (const FmAnalysis *analysis)
{
  FmOptimum self = {
    .outcome = analysis->is_solvable ? FM_OUTCOME_SOLVED : FM_OUTCOME_UNSOLVABLE,
    .crossings = analysis->crossings,
    .solutions = fm_analysis_format_count (analysis),
    .work = analysis->work,
  };

  set_figures (&self, analysis->query->puzzle, analysis->time, analysis->score);
  return self;
}

FmOptimum
fm_optimum_solve (FmQuery *query, const FmLimits *limits)
{
  g_autoptr (FmResult) result = fm_solve (query, limits);

  return fm_optimum_from_result (result);
}

FmOptimum
fm_optimum_count (FmQuery *query, const FmLimits *limits)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FmAnalysis) analysis = fm_analyse (query, FM_ANALYSE_SOLUTIONS, limits, &error);

  if (analysis != NULL)
    return fm_optimum_from_analysis (analysis);
  return (FmOptimum){
    .outcome = error->domain == FM_ERROR ? FM_OUTCOME_LIMIT : FM_OUTCOME_CANCELLED,
    .work = limits->max_work,
  };
}

void
fm_optimum_clear (FmOptimum *self)
{
  g_clear_pointer (&self->solutions, g_free);
}

int
fm_optimum_compare (const FmOptimum *self, const FmOptimum *other)
{
  if (self->time.scaled != 0 || other->time.scaled != 0)
    return fm_decimal_compare (self->time, other->time);
  return (self->crossings > other->crossings) - (self->crossings < other->crossings);
}

char *
fm_optimum_say (const FmOptimum *self, const FmPuzzle *puzzle)
{
  g_autofree char *cost = fm_say_cost (puzzle, self->crossings, self->time.scaled);
  g_autofree char *score = fm_decimal_format_grouped (self->score.scaled, self->score.decimals);

  return g_strconcat (cost, puzzle->most != NULL ? ", for a score of " : NULL, score, NULL);
}

char *
fm_optimum_say_solutions (const FmOptimum *self)
{
  gint64 count;

  if (!g_ascii_string_to_signed (self->solutions, 10, 0, MAX_SPOKEN_COUNT, &count, NULL))
    return g_strdup ("over a million solutions");

  g_autofree char *number = fm_number_format (count);
  return g_strdup_printf ("%s solution%s", number, fm_english_s (count));
}
