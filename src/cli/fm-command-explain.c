#include "fm-commands.h"

#include "fm-explain.h"
#include "fm-fixes.h"
#include "fm-notation.h"
#include "fm-sentences.h"
#include "fm-summary.h"

static void
print_fix_json (FmCli *cli, const FmFix *fix)
{
  const FmChange *change = fix->change;
  const gboolean is_named = change->kind == FM_CHANGE_ROWER || change->kind == FM_CHANGE_FEWER;
  g_autofree char *number = fm_decimal_format (change->number.scaled, change->number.decimals);

  fm_cli_print (cli, "{\"change\": \"%s\"", fm_fix_get_name (fix));
  if (is_named || change->kind == FM_CHANGE_ISLAND)
    fm_cli_print_text_member (cli, "value", change->name);
  else
    fm_cli_print (cli, ", \"value\": %s", number);
  if (!is_named && change->name != NULL)
    fm_cli_print_text_member (cli, "of", change->name);
  if (fix->text != NULL)
    {
      fm_summary_print_optimum (cli, cli->puzzle, &fix->optimum);
      fm_cli_print_text_member (cli, "text", fix->text);
    }
  fm_cli_print (cli, "}");
}

static void
print_fixes_json (FmCli *cli, const char *key, const GPtrArray *fixes)
{
  fm_cli_print (cli, ", \"%s\": [", key);
  for (guint i = 0; fixes != NULL && i < fixes->len; i++)
    {
      fm_cli_print (cli, "%s", i > 0 ? ", " : "");
      print_fix_json (cli, fixes->pdata[i]);
    }
  fm_cli_print (cli, "]");
}

static void
print_rules_json (FmCli *cli, const FmExplanation *explanation)
{
  fm_cli_print (cli, ", \"blocked\": [");
  for (guint rule = 0, n = 0; rule < cli->puzzle->n_rules; rule++)
    if (explanation->n_blocked[rule] > 0)
      fm_cli_print (cli, "%s{\"rule\": %u, \"transitions\": %u}", n++ > 0 ? ", " : "", rule + 1,
                    explanation->n_blocked[rule]);
  fm_cli_print (cli, "], \"idle-rules\": [");
  for (guint rule = 0, n = 0; rule < cli->puzzle->n_rules; rule++)
    if (explanation->is_redundant[rule])
      fm_cli_print (cli, "%s%u", n++ > 0 ? ", " : "", rule + 1);
  fm_cli_print (cli, "]");
}

static void
print_actors_json (FmCli *cli, const char *key, FmActorSet actors)
{
  fm_cli_print (cli, ", \"%s\": [", key);
  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    {
      fm_cli_print_quoted (cli, cli->puzzle->actors[actor].name);
      fm_cli_print (cli, "%s", fm_actor_set_is_empty (actors) ? "" : ", ");
    }
  fm_cli_print (cli, "]");
}

static void
print_weighing_json (FmCli *cli, const FmWeighing *weighing)
{
  print_actors_json (cli, "too-heavy", weighing->too_heavy);
  print_actors_json (cli, "only-alone", weighing->only_alone);
}

static void
print_optimum_json (FmCli *cli, gboolean is_solvable)
{
  const FmOptimum optimum =
      is_solvable ? fm_optimum_solve (cli->query, &cli->limits) : (FmOptimum){ 0 };

  fm_summary_print_optimum (cli, cli->puzzle, is_solvable ? &optimum : NULL);
}

static void
print_limit_json (FmCli *cli, const GError *limit)
{
  const FmWeighing weighing = fm_weigh (cli->puzzle);

  fm_cli_print (cli,
                "{\"status\": \"limit\", \"reachable\": null, \"closest\": [], \"blocked\": [], "
                "\"idle-rules\": [], \"fixes\": [], \"undecided\": []");
  print_weighing_json (cli, &weighing);
  print_optimum_json (cli, FALSE);
  fm_cli_print_text_member (cli, "reason", limit->message);
  fm_cli_print (cli, "}\n");
}

static void
print_json (FmCli *cli, const FmExplanation *explanation, const FmFixes *fixes)
{
  g_autofree char *reason = fm_explanation_say (explanation);

  fm_cli_print (cli, "{\"status\": \"%s\", \"reachable\": %u, \"closest\": [",
                explanation->is_solvable ? "solved" : "unsolvable", explanation->n_reachable);
  for (guint i = 0; i < explanation->closest->len; i++)
    {
      g_autofree char *state =
          fm_notation_write_state (explanation->closest->pdata[i], FM_NOTATION_COUNTS);

      fm_cli_print (cli, "%s", i > 0 ? ", " : "");
      fm_cli_print_quoted (cli, state);
    }
  fm_cli_print (cli, "]");
  print_rules_json (cli, explanation);
  print_fixes_json (cli, "fixes", fixes != NULL ? fixes->solved : NULL);
  print_fixes_json (cli, "undecided", fixes != NULL ? fixes->undecided : NULL);
  print_weighing_json (cli, &explanation->weighing);
  print_optimum_json (cli, explanation->is_solvable);
  fm_cli_print_text_member (cli, "reason", reason);
  fm_cli_print (cli, "}\n");
}

static void
print_closest (FmCli *cli, const FmExplanation *explanation)
{
  if (explanation->is_solvable || explanation->n_reachable < 2)
    return;
  fm_cli_print (cli, "\nClosest to the goal\n");
  for (guint i = 0; i < explanation->closest->len; i++)
    {
      g_autofree char *state =
          fm_notation_write_state (explanation->closest->pdata[i], FM_NOTATION_COUNTS);

      fm_cli_print (cli, "  %s\n", state);
    }
  if (explanation->n_closest > explanation->closest->len)
    fm_cli_print (cli, "  and %u more\n", explanation->n_closest - explanation->closest->len);
}

static void
print_rules (FmCli *cli, const FmExplanation *explanation)
{
  const char *sharing = fm_explanation_say_sharing (explanation);

  for (guint rule = 0; rule < cli->puzzle->n_rules; rule++)
    {
      g_autofree char *demand = fm_say_rule (cli->puzzle, rule);
      g_autofree char *effect = fm_explanation_say_rule (explanation, rule);

      fm_cli_print (cli, "%s%3u. %s\n", rule == 0 ? "\nRules\n" : "", rule + 1, demand);
      if (effect != NULL)
        fm_cli_print (cli, "     %s\n", effect);
    }
  if (sharing != NULL)
    fm_cli_print (cli, "  %s\n", sharing);
}

static void
print_fixes (FmCli *cli, const FmFixes *fixes)
{
  g_autofree char *tried = fm_fixes_say_tried (fixes);

  fm_cli_print (cli, "\nWhat would give it a solution\n");
  for (guint i = 0; i < fixes->solved->len; i++)
    fm_cli_print (cli, "  %s\n", ((const FmFix *) fixes->solved->pdata[i])->text);
  for (guint i = 0; i < fixes->undecided->len; i++)
    fm_cli_print (cli, "  %s the search reached its limit before an answer.\n",
                  ((const FmFix *) fixes->undecided->pdata[i])->change->condition);
  if (fixes->solved->len + fixes->undecided->len == 0)
    fm_cli_print (cli, "  No single change was found. %s\n", tried);
}

static void
print_text (FmCli *cli, const FmExplanation *explanation, const FmFixes *fixes)
{
  g_autofree char *reason = fm_explanation_say (explanation);
  g_autofree char *ends = fm_say_ends (cli->query);

  fm_cli_print (cli, "%s: %s.\n", cli->puzzle->title,
                explanation->is_solvable ? "it has a solution" : "no solution");
  if (ends != NULL)
    fm_cli_print_wrapped (cli, ends);
  fm_cli_print_wrapped (cli, reason);
  print_closest (cli, explanation);
  print_rules (cli, explanation);
  if (fixes != NULL)
    print_fixes (cli, fixes);
}

static FmFixes *
find_fixes (FmCli *cli)
{
  g_autoptr (FmVariants) variants = fm_variants_new (cli->outline, cli->query);

  cli->progress_unit = "changes tried";
  return fm_fixes_find (variants, &cli->limits, NULL);
}

gboolean
fm_command_explain (FmCli *cli, GError **error)
{
  if (!fm_cli_parse (cli, NULL, error) || !fm_cli_load (cli, error))
    return FALSE;

  g_autoptr (GError) limit = NULL;
  g_autoptr (FmExplanation) explanation = fm_explain (cli->query, &cli->limits, &limit);
  if (explanation == NULL)
    {
      if (cli->json)
        print_limit_json (cli, limit);
      g_propagate_error (error, g_steal_pointer (&limit));
      return FALSE;
    }

  if (explanation->approach != NULL)
    cli->limits.held += fm_path_get_size (explanation->approach);

  g_autoptr (FmFixes) fixes = explanation->is_solvable ? NULL : find_fixes (cli);
  if (cli->json)
    print_json (cli, explanation, fixes);
  else
    print_text (cli, explanation, fixes);
  return TRUE;
}
