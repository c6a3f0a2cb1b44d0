#include "fm-rule-effects.h"

#include "fm-cast.h"
#include "fm-redundant-rules.h"
#include "fm-trials.h"

#define MAX_WORK FM_WORK_PER_SECOND

static void
clear_effect (gpointer effect)
{
  g_free (((FmRuleEffect *) effect)->text);
}

static FmOptimum
measure (FmTrials *trials, FmQuery *query)
{
  const FmOptimum counted = fm_trials_count (trials, query);

  return counted.outcome == FM_OUTCOME_LIMIT ? fm_trials_solve (trials, query) : counted;
}

/* @condition is such as "Without it". */
static char *
say_effect (const char *condition, const FmPuzzle *puzzle, const FmOptimum *before,
            const FmOptimum *after)
{
  const gboolean is_same = after->outcome == before->outcome
                           && fm_optimum_compare (after, before) == 0
                           && after->crossings == before->crossings
                           && fm_decimal_compare (after->score, before->score) == 0;

  if (after->outcome == FM_OUTCOME_UNSOLVABLE)
    return g_strdup_printf ("%s, %sno solution", condition, is_same ? "still " : "");
  if (after->outcome != FM_OUTCOME_SOLVED)
    return NULL;

  g_autofree char *cost = fm_optimum_say (after, puzzle);
  if (!is_same || before->solutions == NULL || after->solutions == NULL
      || g_str_equal (before->solutions, after->solutions))
    return g_strdup_printf ("%s, %s%s", condition, is_same ? "still " : "", cost);

  g_autofree char *solutions = fm_optimum_say_solutions (after);
  return g_strdup_printf ("%s, still %s, but %s", condition, cost, solutions);
}

static char *
try_switching (FmTrials *trials, guint rule, const FmOptimum *unchanged)
{
  g_autoptr (FmChange) change = fm_change_new_for_rule (trials->variants, rule);
  g_autoptr (FmQuery) query =
      fm_trials_are_over (trials) ? NULL : fm_trials_make_query (trials, &change, 1, NULL);

  if (query == NULL)
    return NULL;

  g_auto (FmOptimum) optimum = measure (trials, query);
  return say_effect (change->kind == FM_CHANGE_DROP_RULE ? "Without it" : "With it", query->puzzle,
                     unchanged, &optimum);
}

GArray *
fm_rule_effects_find (const FmVariants *variants, const FmLimits *limits, GError **error)
{
  const guint n_rules = variants->query->puzzle->n_rules;
  g_autoptr (GArray) effects = g_array_new (FALSE, TRUE, sizeof (FmRuleEffect));

  g_array_set_clear_func (effects, clear_effect);
  if (n_rules == 0)
    return g_steal_pointer (&effects);

  FmTrials trials = fm_trials_begin (variants, limits, MAX_WORK, 4);
  const FmLimits share = fm_trials_get_limits (&trials);
  g_autofree gboolean *is_idle = fm_search_redundant_rules (variants->query, &share);
  g_auto (FmOptimum) unchanged = measure (&trials, variants->query);

  for (guint rule = 0; rule < n_rules; rule++)
    {
      FmRuleEffect effect = { .is_idle = is_idle != NULL && is_idle[rule] };

      effect.text =
          effect.is_idle ? g_strdup ("Changes nothing") : try_switching (&trials, rule, &unchanged);
      g_array_append_val (effects, effect);
    }
  if (g_cancellable_set_error_if_cancelled (share.cancellable, error))
    return NULL;
  return g_steal_pointer (&effects);
}

/* A property says nothing of those who have none of it. */
static gboolean
speaks_of (const FmPuzzle *puzzle, const FmExpr *node, guint actor)
{
  if (fm_actor_set_has (fm_puzzle_get_bearers (puzzle, node->marks), actor))
    return TRUE;
  if (node->op == FM_OP_COUNT || !fm_actor_set_has (node->set, actor))
    return FALSE;
  return node->op != FM_OP_SUM || puzzle->properties[node->value].counter != FM_NO_COUNTER
         || puzzle->actors[actor].values[node->value] != 0;
}

FmActorSet
fm_find_untouched_actors (const FmPuzzle *puzzle)
{
  g_autoptr (GPtrArray) nodes = fm_puzzle_list_nodes (puzzle, FALSE);
  FmActorSet untouched = { 0 };

  for (guint actor = 0; actor < puzzle->n_actors && puzzle->n_rules > 0; actor++)
    {
      guint node = 0;

      while (node < nodes->len && !speaks_of (puzzle, nodes->pdata[node], actor))
        node++;
      if (node == nodes->len && fm_cast_count (puzzle, actor) > 0)
        fm_actor_set_add (&untouched, actor);
    }
  return untouched;
}
