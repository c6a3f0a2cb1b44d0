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
  g_autofree char *reason = say_reason (self, cli);

  if (self->outcome != FM_OUTCOME_SOLVED)
    fm_cli_print (cli, "{\"status\": \"%s\", \"crossings\": null",
                  self->outcome == FM_OUTCOME_UNSOLVABLE ? "unsolvable" : "limit");
  else
    fm_cli_print (cli, "{\"status\": \"solved\", \"crossings\": %u", self->crossings);

  if (self->outcome == FM_OUTCOME_SOLVED && cli->puzzle->objective == FM_OBJECTIVE_TIME)
    fm_cli_print (cli, ", \"time\": %" G_GINT64_FORMAT, self->time);
  else
    fm_cli_print (cli, ", \"time\": null");

  if (reason != NULL)
    {
      fm_cli_print (cli, ", \"reason\": ");
      fm_cli_print_quoted (cli, reason);
    }
}

static void
print_text (const FmSummary *self, FmCli *cli)
{
  g_autofree char *title = g_strstrip (g_strdelimit (g_strdup (cli->puzzle->title), "\r\n", ' '));
  g_autofree char *cost = fm_say_cost (cli->puzzle, self->crossings, self->time);
  g_autofree char *reason = say_reason (self, cli);

  if (self->outcome == FM_OUTCOME_SOLVED)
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
