#include "fm-commands.h"

#include "fm-suggest.h"
#include "fm-summary.h"

static gboolean
parse_wants (const char *text, FmWants *wants, GError **error)
{
  /* In the order of their bits. */
  static const char *const names[] = { "harder", "easier", "unique", NULL };
  g_auto (GStrv) words = g_strsplit (text != NULL ? text : "", ",", -1);

  if (words[0] == NULL && *wants == 0)
    return FM_REFUSE (error, "suggest needs --want harder, easier or unique");
  for (guint i = 0, bit = 0; words[i] != NULL; i++)
    {
      if (!fm_cli_parse_choice ("--want", g_strstrip (words[i]), names, &bit, error))
        return FALSE;
      *wants |= 1U << bit;
    }
  return (*wants & FM_WANT_HARDER) == 0 || (*wants & FM_WANT_EASIER) == 0
         || FM_REFUSE (error, "--want cannot be both harder and easier");
}

static gboolean
parse (FmCli *cli, FmWants *wants, gint64 *max_edits, GError **error)
{
  g_autofree char *want = NULL;
  g_autofree char *edits = NULL;
  gboolean is_unique = FALSE;
  const GOptionEntry entries[] = {
    { "want", 0, 0, G_OPTION_ARG_STRING, &want,
      "One or more of [harder|easier|unique], with commas", "WISH" },
    { "unique", 0, 0, G_OPTION_ARG_NONE, &is_unique,
      "Exactly one optimal solution, as --want unique", NULL },
    { "edits", 0, 0, G_OPTION_ARG_STRING, &edits, "The most changes in a suggestion (default 3)",
      "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!fm_cli_parse (cli, entries, error))
    return FALSE;
  *wants = is_unique ? FM_WANT_UNIQUE : 0;
  return parse_wants (want, wants, error)
         && fm_cli_parse_number ("--edits", edits, 1, FM_MAX_EDITS, max_edits, error);
}

static void
print_json (FmCli *cli, const GPtrArray *suggestions)
{
  fm_cli_print (cli, "[");
  for (guint i = 0; i < suggestions->len; i++)
    {
      const FmSuggestion *suggestion = suggestions->pdata[i];
      const FmOptimum *optimum = &suggestion->optimum;

      fm_cli_print (cli, "%s{\"text\": ", i > 0 ? ", " : "");
      fm_cli_print_quoted (cli, suggestion->text);
      fm_summary_print_optimum (cli, suggestion->query->puzzle, optimum);
      fm_cli_print_text_member (cli, "solutions", optimum->solutions);
      fm_cli_print_text_member (cli, "puzzle", fm_edit_get_text (suggestion->edit));
      fm_cli_print (cli, "}");
    }
  fm_cli_print (cli, "]\n");
}

static void
print_text (FmCli *cli, FmSuggester *suggester, const GPtrArray *suggestions)
{
  g_autofree char *summary = fm_suggester_say (suggester);

  fm_cli_print (cli, "%s\n", cli->puzzle->title);
  fm_cli_print_wrapped (cli, summary);
  for (guint i = 0; i < suggestions->len; i++)
    {
      const FmSuggestion *suggestion = suggestions->pdata[i];
      g_autofree char *figures = fm_suggestion_say_figures (suggestion);

      fm_cli_print (cli, "\n%u. %s\n", i + 1, figures);
      for (char **condition = suggestion->conditions; *condition != NULL; condition++)
        fm_cli_print (cli, "   %s\n", *condition);
    }
}

gboolean
fm_command_suggest (FmCli *cli, GError **error)
{
  FmWants wants = 0;
  gint64 max_edits = FM_DEFAULT_EDITS;

  if (!parse (cli, &wants, &max_edits, error) || !fm_cli_load (cli, error))
    return FALSE;

  g_autoptr (FmVariants) variants = fm_variants_new (cli->outline, cli->query);
  g_autoptr (FmSuggester) suggester = fm_suggester_new (variants, wants, (guint) max_edits);
  cli->progress_unit = "variants tried";

  const gboolean has_run = fm_suggester_run (suggester, &cli->limits, error);
  g_autoptr (GPtrArray) suggestions = fm_suggester_dup_best (suggester);
  if (cli->json)
    print_json (cli, suggestions);
  else if (has_run)
    print_text (cli, suggester, suggestions);
  cli->answer_is_no = suggestions->len == 0;
  return has_run;
}
