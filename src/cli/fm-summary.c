#include "fm-summary.h"

#include "fm-sentences.h"

/* Why there is no answer, where there is more to say than that; or NULL. */
static char *
say_reason (const FmSummary *self, const FmCli *cli)
{
  if (self->error != NULL)
    return g_strdup (self->error->message);
  if (self->start_fault.kind == FM_FAULT_NONE)
    return NULL;
  return fm_say_fault (cli->query->from, NULL, &self->start_fault);
}

static void
print_json (const FmSummary *self, FmCli *cli)
{
  const FmPuzzle *puzzle = cli->puzzle;
  const gboolean is_solved = self->outcome == FM_OUTCOME_SOLVED;
  const char *failure = self->outcome == FM_OUTCOME_UNSOLVABLE ? "unsolvable" : "limit";
  g_autofree char *reason = say_reason (self, cli);

  fm_cli_print (cli, "{\"status\": \"%s\"", is_solved ? "solved" : failure);
  fm_cli_print_number_member (cli, "crossings", is_solved, self->crossings);
  fm_cli_print_decimal_member (cli, "time", is_solved && puzzle->objective == FM_OBJECTIVE_TIME,
                               (FmDecimal){ self->time, puzzle->time_decimals });
  if (self->always_scores || puzzle->most != NULL)
    fm_cli_print_decimal_member (
        cli, "score", is_solved && puzzle->most != NULL,
        (FmDecimal){ self->score, puzzle->most != NULL ? puzzle->most->decimals : 0 });
  if (reason != NULL)
    fm_cli_print_text_member (cli, "reason", reason);
}

static void
print_text (const FmSummary *self, FmCli *cli)
{
  g_autofree char *title = g_strstrip (g_strdelimit (g_strdup (cli->puzzle->title), "\r\n", ' '));
  g_autofree char *cost = fm_say_cost (cli->puzzle, self->crossings, self->time);
  g_autofree char *reason = say_reason (self, cli);

  if (self->outcome == FM_OUTCOME_SOLVED && cli->puzzle->most != NULL)
    {
      g_autofree char *score = fm_decimal_format_grouped (self->score, cli->puzzle->most->decimals);

      fm_cli_print (cli, "%s: the best score is %s, in %s.\n", title, score, cost);
    }
  else if (self->outcome == FM_OUTCOME_SOLVED)
    fm_cli_print (cli, "%s: solved in %s.\n", title, cost);
  else if (self->outcome != FM_OUTCOME_UNSOLVABLE)
    fm_cli_print (cli, "%s: limit reached before an answer.\n", title);
  else if (reason != NULL)
    fm_cli_print (cli, "%s: no solution, because of the start itself.\n%s\n", title, reason);
  else
    fm_cli_print (cli, "%s: no solution.\n", title);
}

void
fm_summary_print (const FmSummary *self, FmCli *cli)
{
  if (cli->json)
    print_json (self, cli);
  else
    print_text (self, cli);
}

void
fm_summary_print_optimum (FmCli *cli, const FmPuzzle *puzzle, const FmOptimum *optimum)
{
  const gboolean is_solved = optimum != NULL && optimum->outcome == FM_OUTCOME_SOLVED;
  const FmOptimum figures = is_solved ? *optimum : (FmOptimum){ 0 };

  fm_cli_print_number_member (cli, "crossings", is_solved, figures.crossings);
  fm_cli_print_decimal_member (cli, "time", is_solved && puzzle->objective == FM_OBJECTIVE_TIME,
                               figures.time);
  if (puzzle->most != NULL)
    fm_cli_print_decimal_member (cli, "score", is_solved, figures.score);
}
