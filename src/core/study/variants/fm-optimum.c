#include "fm-optimum.h"

#include "fm-analysis.h"
#include "fm-number.h"

#define MAX_SPOKEN_COUNT 1000000

FmOptimum
fm_optimum_solve (FmQuery *query, const FmLimits *limits)
{
  g_autoptr (FmResult) result = fm_solve (query, limits);
  FmOptimum self = { .outcome = result->outcome, .work = result->work };

  if (result->path != NULL)
    self.crossings = fm_path_get_length (result->path);
  if (result->path != NULL && query->puzzle->objective == FM_OBJECTIVE_TIME)
    self.time = fm_path_get_elapsed (result->path, self.crossings);
  return self;
}

FmOptimum
fm_optimum_count (FmQuery *query, const FmLimits *limits)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FmAnalysis) analysis = fm_analyse (query, FM_ANALYSE_SOLUTIONS, limits, &error);

  if (analysis == NULL)
    return (FmOptimum){
      .outcome = error->domain == FM_ERROR ? FM_OUTCOME_LIMIT : FM_OUTCOME_CANCELLED,
      .work = limits->max_work,
    };
  return (FmOptimum){
    .outcome = analysis->is_solvable ? FM_OUTCOME_SOLVED : FM_OUTCOME_UNSOLVABLE,
    .crossings = analysis->crossings,
    .time = analysis->time,
    .solutions = fm_analysis_format_count (analysis),
    .work = analysis->work,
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
  if (self->time != other->time)
    return self->time < other->time ? -1 : 1;
  return (self->crossings > other->crossings) - (self->crossings < other->crossings);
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
