#include "fm-surprise.h"

#include "fm-cast.h"

#define MAX_SEEDS 30
/* Each extra makes a seed take longer, and so halves the number that are tried for a grade. */
#define MAX_GRADED_SEEDS 16

/* Without rules, a boat for two takes 2 × actors − 3 crossings. */
static const struct
{
  guint n_actors;
  guint more_crossings;
  guint more_for_cast;
} levels[] = {
  [FM_LEVEL_EASY] = { 4, 2, 0 },
  [FM_LEVEL_MEDIUM] = { 6, 2, 2 },
  [FM_LEVEL_HARD] = { 7, 4, 4 },
  [FM_LEVEL_FIENDISH] = { 8, 6, 6 },
};

void
fm_request_set_level (FmRequest *request, FmLevel level)
{
  const gboolean has_cast = request->cast != NULL;
  const guint64 n_actors =
      has_cast ? fm_cast_count_all (request->cast, FM_EVERYONE) : levels[level].n_actors;

  request->count = 1;
  request->n_actors = (guint) CLAMP (n_actors, 2, FM_MAX_INVENTED_ACTORS);
  request->min_crossings =
      2 * request->n_actors - 3
      + (has_cast ? levels[level].more_for_cast : levels[level].more_crossings);
}

static int
measure_miss (const FmInvention *invention, FmLevel level)
{
  return ABS ((int) invention->difficulty.level - (int) level);
}

FmInvention *
fm_surprise (const FmRequest *request, FmLevel level, const char *const *seen,
             const FmLimits *limits, GError **error)
{
  const FmLimits step = fm_limits_for_step (limits, 0);
  const guint n_graded = MAX_GRADED_SEEDS >> __builtin_popcount (request->extras);
  g_autoptr (FmInvention) best = NULL;
  FmRequest next = *request;

  for (guint i = 0; i < (best != NULL ? n_graded : MAX_SEEDS); i++, next.seed++)
    {
      g_autoptr (GPtrArray) batch = fm_generate (&next, &step, error);

      if (batch == NULL)
        return NULL;

      const FmInvention *found = batch->len > 0 ? batch->pdata[0] : NULL;
      const gboolean is_in_vain = found == NULL || !found->meets_request;
      if (found != NULL && !g_strv_contains (seen, found->fingerprint)
          && (best == NULL
              || (!is_in_vain && measure_miss (found, level) < measure_miss (best, level))))
        {
          g_clear_pointer (&best, fm_invention_unref);
          best = g_ptr_array_steal_index (batch, 0);
        }
      if (is_in_vain || (best != NULL && measure_miss (best, level) == 0))
        break;
    }
  if (best == NULL)
    g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
                 "No new puzzle was found. Try another difficulty, or other ingredients.");
  return g_steal_pointer (&best);
}
