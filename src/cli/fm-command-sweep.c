#include "fm-commands.h"

#include "fm-escape.h"
#include "fm-formats.h"
#include "fm-summary.h"

static void
print_cell_json (FmCli *cli, const FmSweep *sweep, guint index)
{
  const FmCell *cell = fm_sweep_get_cell (sweep, index);
  const gboolean is_solved = cell->status == FM_CELL_SOLVED;

  for (guint axis = 0; axis < sweep->n_axes; axis++)
    {
      fm_cli_print (cli, "%s", axis == 0 ? "{\"parameters\": {" : ", ");
      fm_cli_print_quoted (cli, sweep->axes[axis].name);
      fm_cli_print (cli, ": %" G_GINT64_FORMAT, fm_sweep_get_value (sweep, index, axis));
    }
  fm_cli_print (cli, "}, \"status\": \"%s\"", fm_cell_status_get_name (cell->status));
  fm_summary_print_optimum (cli, cli->puzzle, is_solved ? &cell->optimum : NULL);
  fm_cli_print_text_member (cli, "solutions", cell->optimum.solutions);
  if (cell->message != NULL)
    fm_cli_print_text_member (cli, "reason", cell->message);
  fm_cli_print (cli, "}");
}

static void
print_json (FmCli *cli, const FmSweep *sweep)
{
  for (guint i = 0; i < sweep->n_cells; i++)
    {
      fm_cli_print (cli, "%s", i == 0 ? "[" : ", ");
      print_cell_json (cli, sweep, i);
    }
  fm_cli_print (cli, "]\n");
}

static char *
write_cell (const FmSweep *sweep, guint index)
{
  const FmCell *cell = fm_sweep_get_cell (sweep, index);
  const FmDecimal figure = fm_sweep_get_figure (sweep, cell);
  g_autofree char *number = fm_decimal_format (figure.scaled, figure.decimals);

  if (cell->status == FM_CELL_SOLVED)
    return g_strconcat (fm_cell_is_unique (cell) ? "*" : "", number, NULL);
  return g_strdup (cell->status == FM_CELL_UNSOLVABLE ? "-"
                                                      : fm_cell_status_get_name (cell->status));
}

static char *
write_head (const FmAxis *axis, guint index)
{
  return g_strdup_printf ("%s=%" G_GINT64_FORMAT, axis->name, axis->first + index);
}

/* The entries line by line. A terminal has more lines than columns, so the first axis runs down. */
static GPtrArray *
write_table (const FmSweep *sweep)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (g_free);
  const guint n_across = fm_sweep_get_n_rows (sweep);

  for (guint i = 0; i <= n_across && sweep->n_axes > 1; i++)
    g_ptr_array_add (entries, i == 0 ? g_strdup ("") : write_head (&sweep->axes[1], i - 1));
  for (guint line = 0; line < fm_axis_get_length (&sweep->axes[0]); line++)
    {
      g_ptr_array_add (entries, write_head (&sweep->axes[0], line));
      for (guint i = 0; i < n_across; i++)
        g_ptr_array_add (entries, write_cell (sweep, fm_sweep_find_cell (sweep, line, i)));
    }
  return entries;
}

static void
print_table (FmCli *cli, const FmSweep *sweep)
{
  g_autoptr (GPtrArray) entries = write_table (sweep);
  const guint n_columns = fm_sweep_get_n_rows (sweep) + 1;
  g_autofree guint *widths = g_new0 (guint, n_columns);

  const char *cost = fm_sweep_is_timed (sweep) ? "the least time" : "the fewest crossings";

  fm_cli_print (cli, "%s: %s; - is no solution, * has only one.\n\n", cli->puzzle->title,
                fm_sweep_is_scored (sweep) ? "the highest score" : cost);
  for (guint i = 0; i < entries->len; i++)
    widths[i % n_columns] = MAX (widths[i % n_columns], fm_count_columns (entries->pdata[i]));
  for (guint i = 0; i < entries->len; i++)
    {
      const char *entry = entries->pdata[i];
      const guint column = i % n_columns;

      if (column == 0)
        fm_cli_print_cell (cli, entry, widths[0]);
      else
        fm_cli_print (cli, "%*s%s%s", (int) (widths[column] - fm_count_columns (entry)), "", entry,
                      column + 1 < n_columns ? "  " : "\n");
    }
}

static void
print_first_error (FmCli *cli, const FmSweep *sweep)
{
  for (guint i = 0; i < sweep->n_cells; i++)
    if (fm_sweep_get_cell (sweep, i)->status == FM_CELL_ERROR)
      {
        g_autofree char *name = fm_sweep_name_cell (sweep, i);

        fm_cli_print (cli, "\nAt %s: %s\n", name, fm_sweep_get_cell (sweep, i)->message);
        return;
      }
}

static gboolean
check_room (const FmSweep *sweep, GError **error)
{
  guint n_limits = 0;

  for (guint i = 0; i < sweep->n_cells; i++)
    n_limits += fm_sweep_get_cell (sweep, i)->status == FM_CELL_LIMIT;
  if (n_limits > 0)
    g_set_error (error, FM_ERROR, FM_ERROR_LIMIT, "limit reached in %u of %u cells", n_limits,
                 sweep->n_cells);
  return n_limits == 0;
}

static FmSweep *
prepare (FmCli *cli, GStrv ranges, GError **error)
{
  const guint n_axes = ranges != NULL ? g_strv_length (ranges) : 0;
  g_autoptr (GArray) choices = fm_axis_list (cli->puzzle);
  g_autoptr (FmVariants) variants = fm_variants_new (cli->outline, cli->query);
  FmAxis axes[FM_MAX_AXES];

  if (n_axes < 1 || n_axes > FM_MAX_AXES)
    {
      g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
                   "sweep needs --vary once or twice, such as --vary n=1..10");
      return NULL;
    }
  for (guint i = 0; i < n_axes; i++)
    {
      const FmAxis *axis = fm_axis_read (choices, ranges[i], error);

      if (axis == NULL)
        return NULL;
      axes[i] = *axis;
    }
  return fm_sweep_new (variants, axes, n_axes, error);
}

gboolean
fm_command_sweep (FmCli *cli, GError **error)
{
  g_auto (GStrv) ranges = NULL;
  g_autofree char *output = NULL;
  const GOptionEntry entries[] = {
    { "vary", 0, 0, G_OPTION_ARG_STRING_ARRAY, &ranges,
      "Vary a parameter, a count, seats, the deadline or a counter; once or twice", "NAME=A..B" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      "Write a table (.csv) or a heat map (.svg, .png, .pdf)", "FILE" },
    G_OPTION_ENTRY_NULL,
  };

  if (!fm_cli_parse (cli, entries, error) || !fm_cli_load (cli, error))
    return FALSE;

  FmExport export = { .query = cli->query,
                      .limits = cli->limits,
                      .puzzle_file = fm_cli_get_puzzle_file (cli) };
  if (output != NULL
      && ((export.format = fm_format_find (output, &(FmView){ FM_VIEW_SWEEP }, error)) == NULL
          || !fm_export_check_file (&export, output, error)))
    return FALSE;

  g_autoptr (FmSweep) sweep = prepare (cli, ranges, error);
  cli->progress_unit = "cells";
  if (sweep == NULL || !fm_sweep_run (sweep, &cli->limits, error))
    return FALSE;

  if (cli->json)
    print_json (cli, sweep);
  else if (output == NULL)
    {
      print_table (cli, sweep);
      print_first_error (cli, sweep);
    }
  export.sweep = sweep;
  return (output == NULL || fm_export_save (&export, output, error)) && check_room (sweep, error);
}
