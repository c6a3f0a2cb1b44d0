#include "fm-rule-effects.h"

#include "fm-cast.h"
#include "fm-optimum.h"
#include "fm-redundant-rules.h"
#include "fm-sentences.h"

#define MAX_WORK FM_WORK_PER_SECOND
/* What reading a variant costs, for each byte of its text. */
#define READING_WORK 100

typedef struct
{
  const FmVariants *variants;
  FmLimits limits;
  guint64 work_left;
  FmOptimum optimum; /* of the puzzle as it stands */
} Finder;

static void
clear_effect (gpointer effect)
{
  g_free (((FmRuleEffect *) effect)->text);
}

/* Each search may take a third of the work that is left. */
static FmOptimum
measure (Finder *self, FmQuery *query)
{
  self->limits.max_work = self->work_left / 3 + 1;

  FmOptimum optimum = fm_optimum_count (query, &self->limits);
  if (optimum.outcome == FM_OUTCOME_LIMIT)
    {
      self->work_left -= MIN (self->work_left, optimum.work);
      optimum = fm_optimum_solve (query, &self->limits);
    }
  self->work_left -= MIN (self->work_left, optimum.work);
  return optimum;
}

/* @condition is such as "Without it". */
static char *
say_effect (const char *condition, const FmPuzzle *puzzle, const FmOptimum *before,
            const FmOptimum *after)
{
  const gboolean is_same =
      after->outcome == before->outcome && fm_optimum_compare (after, before) == 0;

  if (after->outcome == FM_OUTCOME_UNSOLVABLE)
    return g_strdup_printf ("%s, %sno solution", condition, is_same ? "still " : "");
  if (after->outcome != FM_OUTCOME_SOLVED)
    return NULL;

  g_autofree char *cost = fm_say_cost (puzzle, after->crossings, after->time);
  if (!is_same || before->solutions == NULL || after->solutions == NULL
      || g_str_equal (before->solutions, after->solutions))
    return g_strdup_printf ("%s, %s%s", condition, is_same ? "still " : "", cost);

  g_autofree char *solutions = fm_optimum_say_solutions (after);
  return g_strdup_printf ("%s, still %s, but %s", condition, cost, solutions);
}

static char *
try_without (Finder *self, guint rule)
{
  const gsize reading = READING_WORK * strlen (fm_outline_get_text (self->variants->outline));

  if (self->work_left <= reading || g_cancellable_is_cancelled (self->limits.cancellable))
    return NULL;
  self->work_left -= reading;

  g_autofree char *path = g_strdup_printf ("rules/%u", rule);
  g_autoptr (FmEdit) edit = fm_edit_new (self->variants->outline);
  fm_edit_remove (edit, path);

  g_autoptr (FmQuery) query = fm_variants_make_query (self->variants, edit, NULL);
  if (query == NULL)
    return NULL;

  g_auto (FmOptimum) optimum = measure (self, query);
  return say_effect ("Without it", query->puzzle, &self->optimum, &optimum);
}

GArray *
fm_rule_effects_find (const FmVariants *variants, const FmLimits *limits, GError **error)
{
  const guint n_rules = variants->query->puzzle->n_rules;
  g_autoptr (GArray) effects = g_array_new (FALSE, TRUE, sizeof (FmRuleEffect));
  Finder self = { .variants = variants,
                  .limits = fm_limits_for_step (limits, fm_variants_get_size (variants)) };

  g_array_set_clear_func (effects, clear_effect);
  if (n_rules == 0)
    return g_steal_pointer (&effects);

  self.work_left = self.limits.max_work > 0 ? self.limits.max_work : MAX_WORK;
  self.limits.max_work = self.work_left / 10 + 1;
  g_autofree gboolean *is_idle = fm_search_redundant_rules (variants->query, &self.limits);

  self.optimum = measure (&self, variants->query);
  for (guint rule = 0; rule < n_rules; rule++)
    {
      FmRuleEffect effect = { .is_idle = is_idle != NULL && is_idle[rule] };

      effect.text = effect.is_idle ? g_strdup ("Changes nothing") : try_without (&self, rule);
      g_array_append_val (effects, effect);
    }
  fm_optimum_clear (&self.optimum);
  if (g_cancellable_set_error_if_cancelled (self.limits.cancellable, error))
    return NULL;
  return g_steal_pointer (&effects);
}

/* A property says nothing of those who have none of it. */
static gboolean
speaks_of (const FmPuzzle *puzzle, const FmExpr *node, guint actor)
{
  if (node->op == FM_OP_COUNT || !fm_actor_set_has (node->set, actor))
    return FALSE;
  return node->op != FM_OP_SUM || puzzle->actors[actor].values[node->value] != 0;
}

FmActorSet
fm_find_untouched_actors (const FmPuzzle *puzzle)
{
  g_autoptr (GPtrArray) nodes = fm_puzzle_list_nodes (puzzle, FALSE);
  FmActorSet untouched = { 0 };

  for (guint actor = 0; actor < puzzle->n_actors && nodes->len > 0; actor++)
    {
      guint node = 0;

      while (node < nodes->len && !speaks_of (puzzle, nodes->pdata[node], actor))
        node++;
      if (node == nodes->len && fm_cast_count (puzzle, actor) > 0)
        fm_actor_set_add (&untouched, actor);
    }
  return untouched;
}
