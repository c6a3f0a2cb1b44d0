#include "config.h"

#include <glib/gi18n.h>

#include "fm-difference.h"
#include "fm-pin.h"
#include "fm-shorten.h"
#include "fm-verdict.h"

#define MAX_DIFFERENCE 1000

struct _FmPin
{
  GObject parent_instance;

  FmVariants *variant;
  gboolean is_solved;
  FmOptimum optimum;
};

G_DEFINE_FINAL_TYPE (FmPin, fm_pin, G_TYPE_OBJECT)

/* Nobody waits for the figures, so they get a bounded amount of work. */
static gpointer
solve_run (gpointer query, const FmLimits *limits, GError **error)
{
  FmLimits bounded = *limits;

  bounded.max_work = 2 * FM_WORK_PER_SECOND;
  bounded.max_memory = 128 * FM_MIB;

  FmOptimum optimum = fm_optimum_count (query, &bounded);
  if (optimum.outcome == FM_OUTCOME_LIMIT)
    optimum = fm_optimum_solve (query, &bounded);
  return g_memdup2 (&optimum, sizeof optimum);
}

static void
solve_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmPin *self = owner;

  self->is_solved = TRUE;
  self->optimum =
      result != NULL ? *(FmOptimum *) result : (FmOptimum){ .outcome = FM_OUTCOME_LIMIT };
  self->optimum.solutions = g_strdup (self->optimum.solutions);
  g_signal_emit_by_name (self, "solved");
}

static void
free_optimum (gpointer optimum)
{
  fm_optimum_clear (optimum);
  g_free (optimum);
}

static const FmJobKind solve_job = {
  .run = solve_run,
  .done = solve_done,
  .free_input = (GDestroyNotify) fm_query_unref,
  .free_result = free_optimum,
};

const char *
fm_pin_get_text (FmPin *self)
{
  return fm_outline_get_text (self->variant->outline);
}

const FmVariants *
fm_pin_get_variant (FmPin *self)
{
  return self->variant;
}

char *
fm_pin_describe_figures (FmPin *self)
{
  const FmOutcome outcome = self->optimum.outcome;

  if (!self->is_solved)
    return g_strdup (_ ("Solving…"));
  if (outcome != FM_OUTCOME_SOLVED && outcome != FM_OUTCOME_UNSOLVABLE)
    return g_strdup (_ ("Too large to solve here"));

  g_autofree char *length = fm_verdict_describe_finding (
      &(FmFinding){ self->variant->query->puzzle, self->optimum }, NULL);
  g_autofree char *solutions = outcome == FM_OUTCOME_SOLVED && self->optimum.solutions != NULL
                                   ? fm_optimum_say_solutions (&self->optimum)
                                   : NULL;
  return g_strjoin (" · ", length, solutions, NULL);
}

char *
fm_pin_describe_difference (FmPin *self, FmPin *base, const char *separator)
{
  g_auto (GStrv) lines = fm_difference_say (base->variant, self->variant);
  g_autofree char *text = g_strjoinv (separator, lines);

  if (*text != '\0')
    return fm_shorten (text, MAX_DIFFERENCE);
  return g_strdup (g_str_equal (fm_pin_get_text (self), fm_pin_get_text (base))
                       ? _ ("No difference.")
                       : _ ("With other words or details."));
}

static void
fm_pin_finalize (GObject *object)
{
  FmPin *self = FM_PIN (object);

  fm_variants_unref (self->variant);
  fm_optimum_clear (&self->optimum);
  G_OBJECT_CLASS (fm_pin_parent_class)->finalize (object);
}

static void
fm_pin_class_init (FmPinClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fm_pin_finalize;
  g_signal_new ("solved", FM_TYPE_PIN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
fm_pin_init (FmPin *self)
{
}

FmPin *
fm_pin_new (FmWorkspace *workspace, const char *text)
{
  FmPuzzleOptions options = fm_document_get_options (fm_workspace_get_document (workspace));
  g_autoptr (FmProblem) problem = NULL;
  g_autoptr (GPtrArray) problems = NULL;
  g_autoptr (FmOutline) outline = fm_outline_new (text, -1, &problem);

  options.distinct = FALSE;

  g_autoptr (FmPuzzle) puzzle =
      outline != NULL ? fm_puzzle_new (outline, &options, &problems) : NULL;
  if (puzzle == NULL)
    return NULL;

  FmPin *self = g_object_new (FM_TYPE_PIN, NULL);
  FmQuery *query = fm_query_new (puzzle);

  self->variant = fm_variants_new (outline, query);
  fm_jobs_start (fm_workspace_get_jobs (workspace), &solve_job, self, query);
  return self;
}
