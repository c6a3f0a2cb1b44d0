/* One answer gets a few lines, and several get a table. An answer that cannot be read is an error,
 * but does not keep the others from being checked. */

#include "fm-commands.h"
#include "fm-escape.h"

#include "fm-class-marks.h"
#include "fm-english.h"
#include "fm-notation.h"
#include "fm-puzzle-files.h"
#include "fm-sentences.h"
#include "fm-teaching.h"
#include "fm-verify-options.h"

#define GRADE_WIDTH 10
#define MAX_NAME_WIDTH 40

typedef struct
{
  FmCli *cli;
  const FmResult *best;
  const FmVerifyOptions *options;
  gboolean is_table;
  guint name_width;
  guint tally[FM_GRADE_UNREADABLE + 1];
  GPtrArray *errors; /* kept until the end, so that they do not break up the table */
  guint n_limits;
} Verify;

static FmDecimal
get_cost (const FmPath *path)
{
  const FmPuzzle *puzzle = fm_path_get_puzzle (path);
  const guint length = fm_path_get_length (path);

  if (puzzle->objective == FM_OBJECTIVE_TIME)
    return (FmDecimal){ fm_path_get_elapsed (path, length), puzzle->time_decimals };
  return (FmDecimal){ .scaled = length };
}

/* @path is NULL where there is none to score. */
static void
print_score (FmCli *cli, const char *key, const FmPath *path)
{
  if (cli->puzzle->most != NULL)
    fm_cli_print_decimal_member (
        cli, key, path != NULL,
        (FmDecimal){ path != NULL ? fm_path_get_score (path) : 0, cli->puzzle->most->decimals });
}

/* Up to any line that cannot be read. */
static void
print_reading (FmCli *cli, const FmMark *mark)
{
  const char *separator = "";

  fm_cli_print (cli, ", \"reading\": [");
  for (guint i = 0; mark->lines != NULL && i < mark->lines->len; i++)
    {
      const FmMarkedLine *line = &g_array_index (mark->lines, FmMarkedLine, i);

      if (line->readings->len == 0
          || (mark->problem != NULL && line->number >= mark->problem->line))
        break;

      const GPtrArray *moves = ((const FmLineReading *) line->readings->pdata[0])->moves;
      for (guint j = 0; j < moves->len; j++)
        {
          g_autofree char *notation = fm_notation_write_move (cli->puzzle, moves->pdata[j]);

          fm_cli_print (cli, "%s{\"line\": %u", separator, line->number);
          fm_cli_print_text_member (cli, "notation", notation);
          fm_cli_print (cli, "}");
          separator = ", ";
        }
    }
  fm_cli_print (cli, "]");
}

static void
print_json (const Verify *self, const char *name, const FmMark *mark)
{
  FmCli *cli = self->cli;
  const FmPath *best = self->best->path;
  FmDecimal time = { 0 };
  const gboolean has_time = fm_mark_get_time (mark, &time);

  fm_cli_print (cli, "{\"answer\": ");
  fm_cli_print_quoted (cli, name);
  fm_cli_print (cli, ", \"status\": \"%s\"", fm_grade_to_string (mark->grade));
  fm_cli_print_number_member (cli, "step", mark->step > 0, mark->step);
  fm_cli_print_number_member (cli, "rule", mark->fault.kind == FM_FAULT_RULE, mark->fault.rule + 1);
  fm_cli_print_text_member (cli, "reason", mark->reason);
  fm_cli_print_number_member (cli, "crossings", mark->grade != FM_GRADE_UNREADABLE,
                              mark->crossings);
  fm_cli_print_decimal_member (cli, "time", has_time, time);
  fm_cli_print_decimal_member (cli, "best", best != NULL,
                               best != NULL ? get_cost (best) : (FmDecimal){ 0 });
  print_score (cli, "score", mark->grade <= FM_GRADE_VALID ? mark->path : NULL);
  print_score (cli, "best-score", best);
  if (mark->problem != NULL)
    fm_cli_print_number_member (cli, "line", TRUE, mark->problem->line);
  print_reading (cli, mark);
  fm_cli_print (cli, "}\n");
}

static void
print_row (const Verify *self, const char *name, const FmMark *mark)
{
  fm_cli_print_cell (self->cli, name, self->name_width);
  fm_cli_print_cell (self->cli, fm_grade_to_string (mark->grade), GRADE_WIDTH);
  if (mark->grade == FM_GRADE_UNREADABLE)
    fm_cli_print (self->cli, "%9s  ", "-");
  else
    fm_cli_print (self->cli, "%9u  ", mark->crossings);

  if (mark->fault.kind == FM_FAULT_RULE)
    fm_cli_print (self->cli, "Step %u, rule %u: ", mark->step, mark->fault.rule + 1);
  else if (mark->step > 0)
    fm_cli_print (self->cli, "Step %u: ", mark->step);

  g_autofree char *reason = g_strstrip (g_strdelimit (g_strdup (mark->reason), "\r\n", ' '));
  fm_cli_print (self->cli, "%s\n", reason);
}

static void
print_alone (const Verify *self, const char *name, const FmMark *mark)
{
  const guint length = fm_path_get_length (mark->path);
  g_autoptr (FmState) last = fm_path_dup_state (mark->path, length);
  g_autofree char *position = fm_say_state (last);

  fm_cli_print (self->cli, "%s: %s", name, fm_grade_to_string (mark->grade));
  if (mark->step > 0)
    fm_cli_print (self->cli, " at step %u", mark->step);
  if (mark->fault.kind == FM_FAULT_RULE)
    fm_cli_print (self->cli, ", by rule %u", mark->fault.rule + 1);
  fm_cli_print (self->cli, ". %s\n", mark->reason);
  if (mark->grade > FM_GRADE_VALID && length > 0)
    fm_cli_print (self->cli, "\nAfter step %u:\n%s\n", length, position);
}

static void
print_mark (Verify *self, const char *name, const FmMark *mark)
{
  self->tally[mark->grade]++;
  if (self->cli->json)
    print_json (self, name, mark);
  else if (self->is_table)
    print_row (self, name, mark);
  else if (mark->grade != FM_GRADE_UNREADABLE)
    print_alone (self, name, mark);
}

static GError *
describe_problem (const char *path, const FmProblem *problem, GBytes *text)
{
  g_autofree char *name = fm_cli_name_file (path);
  g_autofree char *message = fm_problem_format (problem, name, g_bytes_get_data (text, NULL),
                                                (gssize) g_bytes_get_size (text));

  return g_error_new_literal (FM_CLI_LOCATED_ERROR, 0, message);
}

static void
verify_file (Verify *self, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GError) error = NULL;
  const gsize room = fm_verify_get_max_memory (&self->cli->limits) / 2;
  g_autoptr (GBytes) text = fm_cli_read_file (path, MIN (room, FM_MAX_ANSWER_SIZE), &error);
  const FmHints hints = fm_teaching_get_hints (self->options->words, NULL);
  g_autoptr (FmMark) mark = NULL;

  if (text != NULL)
    mark = fm_verify (self->best, g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text),
                      &hints, &self->cli->limits, &error);
  print_mark (self, name,
              mark != NULL ? mark
                           : &(FmMark){ .grade = FM_GRADE_UNREADABLE, .reason = error->message });

  if (g_error_matches (error, FM_ERROR, FM_ERROR_LIMIT))
    self->n_limits++;
  else if (mark == NULL)
    g_ptr_array_add (self->errors, g_steal_pointer (&error));
  else if (mark->problem != NULL)
    g_ptr_array_add (self->errors, describe_problem (path, mark->problem, text));
  else if (mark->grade == FM_GRADE_UNREADABLE)
    g_ptr_array_add (self->errors,
                     g_error_new (FM_CLI_LOCATED_ERROR, 0, "%s: %s", name, mark->reason));
}

static void
make_room (Verify *self, const char *name)
{
  self->name_width = MAX (self->name_width, fm_count_columns (name));
}

static void
print_header (Verify *self)
{
  make_room (self, "Answer");
  fm_cli_print_cell (self->cli, "Answer", self->name_width);
  fm_cli_print_cell (self->cli, "Verdict", GRADE_WIDTH);
  fm_cli_print (self->cli, "Crossings  Why\n");
}

static void
print_tally (const Verify *self)
{
  const char *separator = "\n";

  for (FmGrade grade = FM_GRADE_OPTIMAL; grade <= FM_GRADE_UNREADABLE; grade++)
    if (self->tally[grade] > 0)
      {
        fm_cli_print (self->cli, "%s%u %s", separator, self->tally[grade],
                      fm_grade_to_string (grade));
        separator = ", ";
      }
  fm_cli_print (self->cli, ".\n");
}

static gboolean
check_room (const Verify *self, GError **error)
{
  if (self->n_limits > 0)
    g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
                 "limit reached: %u answer%s could not be checked within --max-memory",
                 self->n_limits, fm_english_s (self->n_limits));
  else if (self->best->error != NULL && self->tally[FM_GRADE_VALID] > 0)
    g_propagate_prefixed_error (error, g_error_copy (self->best->error),
                                "the optimum is unknown: ");
  else
    return TRUE;
  return FALSE;
}

static void
verify_files (Verify *self, char *const *paths)
{
  self->is_table = !self->cli->json && paths[1] != NULL;
  self->cli->progress_unit = "moves";
  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *name = g_filename_display_name (paths[i]);

      make_room (self, name);
    }
  if (self->is_table)
    print_header (self);
  for (guint i = 0; paths[i] != NULL; i++)
    verify_file (self, paths[i]);
}

static gboolean
verify_class (Verify *self, GError **error)
{
  FmCli *cli = self->cli;
  const FmVerifyOptions *options = self->options;
  g_autoptr (GPtrArray) inputs = fm_puzzle_list_files (cli->puzzle, fm_cli_get_puzzle_file (cli));
  g_autoptr (GPtrArray) responses =
      fm_verify_options_read_class (options, cli, self->best, inputs, error);

  if (responses == NULL)
    return FALSE;

  cli->progress_unit = "answers";
  g_autoptr (GPtrArray) marks =
      fm_class_mark (responses, self->best, options->words, &cli->limits, error);
  if (marks == NULL
      || (options->output != NULL
          && !fm_class_save_marks (responses, marks, options->output,
                                   (const char *const *) inputs->pdata, error)))
    return FALSE;

  self->is_table = !cli->json;
  for (guint i = 0; i < responses->len; i++)
    make_room (self, ((const FmResponse *) responses->pdata[i])->name);
  self->name_width = MIN (self->name_width, MAX_NAME_WIDTH);
  if (self->is_table)
    print_header (self);
  for (guint i = 0; i < responses->len; i++)
    print_mark (self, ((const FmResponse *) responses->pdata[i])->name, marks->pdata[i]);
  return TRUE;
}

gboolean
fm_command_verify (FmCli *cli, GError **error)
{
  g_auto (FmVerifyOptions) options = { 0 };

  if (!fm_verify_options_parse (&options, cli, error) || !fm_cli_load (cli, error)
      || !fm_verify_options_read_words (&options, cli->puzzle, error))
    return FALSE;

  g_autoptr (FmResult) best = fm_solve (cli->query, &cli->limits);
  g_autoptr (GPtrArray) errors = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  Verify self = { cli, best, &options, .errors = errors };

  if (options.class_path == NULL)
    verify_files (&self, cli->arguments + 1);
  else if (!verify_class (&self, error))
    return FALSE;
  if (self.is_table)
    print_tally (&self);
  for (guint i = 0; i < errors->len; i++)
    fm_cli_report (cli, errors->pdata[i]);

  cli->answer_is_no = self.tally[FM_GRADE_INCOMPLETE] + self.tally[FM_GRADE_ILLEGAL] > 0;
  cli->has_reported_error = self.tally[FM_GRADE_UNREADABLE] > 0;
  return check_room (&self, error);
}
