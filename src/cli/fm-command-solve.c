/* Prints a move at a time, so that a solution of any length takes no more memory than its path. */

#include "fm-commands.h"
#include "fm-escape.h"

#include "fm-analysis.h"
#include "fm-notation.h"
#include "fm-sentences.h"
#include "fm-summary.h"

#define DEFAULT_LIMIT 100
/* Columns are as wide as the first moves need, within reason. */
#define MOVES_MEASURED 1000
#define MAX_COLUMN 60

typedef struct
{
  FmCli *cli;
  gboolean all;
  gboolean summary;
  gint64 limit;
  FmNotation notation;
} Solve;

typedef struct
{
  int number;
  guint move;
  guint state;
} Columns;

static char *
write_state (const Solve *self, const FmPath *path, guint step)
{
  g_autoptr (FmState) state = fm_path_dup_state (path, step);

  return fm_notation_write_state (state, self->notation);
}

static void
widen (guint *column, const char *text)
{
  const guint width = fm_count_columns (text);

  *column = CLAMP (width, *column, MAX_COLUMN);
}

static Columns
measure_columns (const Solve *self, const FmPath *path)
{
  const guint length = fm_path_get_length (path);
  Columns columns = { .number = g_snprintf (NULL, 0, "%u", length) };

  for (guint step = 0; step < MIN (length, MOVES_MEASURED); step++)
    {
      g_autofree char *move =
          fm_notation_write_move (self->cli->puzzle, fm_path_get_move (path, step));
      g_autofree char *state = write_state (self, path, step + 1);

      widen (&columns.move, move);
      widen (&columns.state, state);
    }
  return columns;
}

static void
print_path_text (const Solve *self, const FmPath *path)
{
  const Columns columns = measure_columns (self, path);
  g_autofree char *start = write_state (self, path, 0);

  fm_cli_print (self->cli, "%*s  ", columns.number + 1, "");
  fm_cli_print_cell (self->cli, "", columns.move);
  fm_cli_print (self->cli, "%s\n", start);
  for (guint step = 0; step < fm_path_get_length (path); step++)
    {
      g_autofree char *move =
          fm_notation_write_move (self->cli->puzzle, fm_path_get_move (path, step));
      g_autofree char *sentence = fm_say_crossing (path, step + 1);
      g_autofree char *state = write_state (self, path, step + 1);

      fm_cli_print (self->cli, "%*u.  ", columns.number, step + 1);
      fm_cli_print_cell (self->cli, move, columns.move);
      fm_cli_print_cell (self->cli, state, columns.state);
      fm_cli_print (self->cli, "%s\n", sentence);
    }
}

static void
print_after (FmCli *cli, const char *opening, const char *text)
{
  fm_cli_print (cli, "%s", opening);
  fm_cli_print_quoted (cli, text);
}

static void
print_helm_json (FmCli *cli, const FmMove *move)
{
  const FmPuzzle *puzzle = cli->puzzle;
  g_autofree char *pilot =
      move->pilot.count > 0 ? fm_notation_name_seat (puzzle, &move->pilot) : NULL;

  if (puzzle->lists_boats)
    fm_cli_print_text_member (cli, "boat", puzzle->boats[move->boat].name);
  if (puzzle->uses_pilot)
    fm_cli_print_text_member (cli, "pilot", pilot);
}

static void
print_move_json (FmCli *cli, const FmPath *path, guint step)
{
  const FmMove *move = fm_path_get_move (path, step);
  g_autofree char *notation = fm_notation_write_move (cli->puzzle, move);
  g_autofree char *sentence = fm_say_crossing (path, step + 1);

  print_after (cli, "{\"from\": ", cli->puzzle->places[move->from]);
  fm_cli_print_text_member (cli, "to", cli->puzzle->places[move->to]);
  print_helm_json (cli, move);
  fm_cli_print (cli, ", \"crew\": {");
  for (guint i = 0; i < move->n_seats; i++)
    {
      g_autofree char *name = fm_notation_name_seat (cli->puzzle, &move->seats[i]);

      print_after (cli, i == 0 ? "" : ", ", name);
      fm_cli_print (cli, ": %u", move->seats[i].count);
    }
  print_after (cli, "}, \"notation\": ", notation);
  fm_cli_print_text_member (cli, "text", sentence);
  fm_cli_print (cli, "}");
}

/* Both lists are empty for a NULL @path. */
static void
print_path_json (const Solve *self, const FmPath *path)
{
  fm_cli_print (self->cli, "\"moves\": [");
  for (guint step = 0; path != NULL && step < fm_path_get_length (path); step++)
    {
      fm_cli_print (self->cli, step > 0 ? ", " : "");
      print_move_json (self->cli, path, step);
    }
  fm_cli_print (self->cli, "], \"states\": [");
  for (guint step = 0; path != NULL && step <= fm_path_get_length (path); step++)
    {
      g_autofree char *state = write_state (self, path, step);

      print_after (self->cli, step > 0 ? ", " : "", state);
    }
  fm_cli_print (self->cli, "]");
}

static gulong
count_listed (const Solve *self, const FmAnalysis *analysis)
{
  if (analysis == NULL)
    return 0;
  return mpz_cmp_ui (analysis->n_solutions, self->limit) > 0 ? (gulong) self->limit
                                                             : mpz_get_ui (analysis->n_solutions);
}

static void
print_all_json (const Solve *self, const FmAnalysis *analysis)
{
  fm_cli_print (self->cli, ", \"solutions\": [");
  for (gulong i = 0; i < count_listed (self, analysis); i++)
    {
      g_autoptr (FmPath) path = fm_analysis_dup_solution_ui (analysis, i);

      fm_cli_print (self->cli, i > 0 ? ", {" : "{");
      print_path_json (self, path);
      fm_cli_print (self->cli, "}");
    }
  fm_cli_print (self->cli, "]");
}

static void
print_json (const Solve *self, const FmPath *path, const FmAnalysis *analysis)
{
  if (!self->summary)
    {
      fm_cli_print (self->cli, ", ");
      print_path_json (self, path);
    }
  if (!self->summary && self->all)
    print_all_json (self, analysis);
  if (analysis != NULL)
    {
      g_autofree char *count = fm_analysis_format_count (analysis);

      fm_cli_print_text_member (self->cli, "solution-count", count);
    }
}

static void
print_all_text (const Solve *self, const FmAnalysis *analysis)
{
  g_autofree char *count = fm_analysis_format_count (analysis);

  if (self->summary)
    fm_cli_print (self->cli, "Optimal solutions: %s\n", count);
  for (gulong i = 0; !self->summary && i < count_listed (self, analysis); i++)
    {
      g_autoptr (FmPath) path = fm_analysis_dup_solution_ui (analysis, i);

      fm_cli_print (self->cli, "\nSolution %lu of %s\n", i + 1, count);
      print_path_text (self, path);
    }
}

static void
print_text (const Solve *self, const FmPath *path, const FmAnalysis *analysis)
{
  if (analysis != NULL)
    print_all_text (self, analysis);
  else if (path != NULL && !self->summary)
    {
      fm_cli_print (self->cli, "\n");
      print_path_text (self, path);
    }
}

static FmSummary
summarise (const FmResult *result, const GError *limit)
{
  FmSummary summary = { .outcome = limit != NULL ? FM_OUTCOME_LIMIT : result->outcome,
                        .start_fault = result->start_fault,
                        .error = limit,
                        .always_scores = TRUE };

  if (result->path != NULL)
    {
      summary.crossings = fm_path_get_length (result->path);
      summary.time = fm_path_get_elapsed (result->path, summary.crossings);
      summary.score = fm_path_get_score (result->path);
    }
  return summary;
}

static gboolean
solve (const Solve *self, GError **error)
{
  FmCli *cli = self->cli;
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (FmResult) result = fm_solve (cli->query, &cli->limits);
  g_autoptr (GError) limit = result->error != NULL ? g_error_copy (result->error) : NULL;
  g_autoptr (FmAnalysis) analysis = NULL;

  if (self->all && result->path != NULL)
    {
      /* For this solution, and the one that is being listed. */
      cli->limits.held += 2 * fm_path_get_size (result->path);
      analysis = fm_analyse (cli->query, FM_ANALYSE_SOLUTIONS, &cli->limits, &limit);
    }
  g_timer_stop (timer);

  const FmSummary summary = summarise (result, limit);
  fm_summary_print (&summary, cli);
  (cli->json ? print_json : print_text) (self, limit == NULL ? result->path : NULL, analysis);
  if (cli->json)
    fm_cli_print (cli, ", \"explored\": %" G_GUINT64_FORMAT ", \"seconds\": %.6f}\n",
                  result->explored, g_timer_elapsed (timer, NULL));

  cli->answer_is_no = summary.outcome == FM_OUTCOME_UNSOLVABLE;
  if (limit != NULL)
    g_propagate_error (error, g_steal_pointer (&limit));
  return summary.outcome != FM_OUTCOME_LIMIT;
}

gboolean
fm_command_solve (FmCli *cli, GError **error)
{
  static const char *const notations[] = { "counts", "vector", "tuple", "short", NULL };
  Solve self = { .cli = cli, .limit = DEFAULT_LIMIT };
  g_autofree char *limit = NULL;
  g_autofree char *notation = NULL;
  const GOptionEntry entries[] = {
    { "all", 0, 0, G_OPTION_ARG_NONE, &self.all, "List every optimal solution", NULL },
    { "limit", 0, 0, G_OPTION_ARG_STRING, &limit, "With --all, list at most N (default 100)", "N" },
    { "summary", 0, 0, G_OPTION_ARG_NONE, &self.summary, "Leave out the moves and states", NULL },
    { "notation", 0, 0, G_OPTION_ARG_STRING, &notation,
      "How to write states [counts|vector|tuple|short]", "WHICH" },
    G_OPTION_ENTRY_NULL,
  };

  return fm_cli_parse (cli, entries, error)
         && fm_cli_parse_number ("--limit", limit, 0, G_MAXINT32, &self.limit, error)
         && fm_cli_parse_choice ("--notation", notation, notations, &self.notation, error)
         && fm_cli_load (cli, error) && fm_notation_check (self.notation, cli->puzzle, error)
         && solve (&self, error);
}
