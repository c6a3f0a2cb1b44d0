/* Sets the branches side by side, line by line. */

#include "fm-branch.h"

#include "fm-notation.h"

/* About what a line's reading takes from the heap. */
#define READING_SIZE ((gsize) 256)

static void
free_reading (gpointer data)
{
  FmLineReading *reading = data;

  g_ptr_array_unref (reading->moves);
  g_free (reading->notation);
  g_free (reading);
}

static void
clear_line (gpointer line)
{
  g_ptr_array_unref (((FmMarkedLine *) line)->readings);
}

static guint
get_line (const FmFootstep *footstep)
{
  return footstep != NULL ? footstep->claim->line : 0;
}

/* Takes @moves. */
static FmLineReading *
make_reading (GPtrArray *moves, const FmPuzzle *puzzle)
{
  GString *notation = g_string_new (NULL);

  for (guint i = 0; i < moves->len; i++)
    {
      g_autofree char *move = fm_notation_write_move (puzzle, moves->pdata[i]);

      g_string_append_printf (notation, "%s%s", i > 0 ? ", " : "", move);
    }

  const FmLineReading reading = { moves, g_string_free (notation, FALSE) };
  return g_memdup2 (&reading, sizeof reading);
}

/* Moves *@last back to before @line. */
static FmLineReading *
take_reading (const FmFootstep **last, const FmPuzzle *puzzle, guint line)
{
  g_autoptr (GPtrArray) reversed = g_ptr_array_new ();

  for (; get_line (*last) >= line && *last != NULL; *last = (*last)->before)
    if (get_line (*last) == line && (*last)->move != NULL)
      g_ptr_array_add (reversed, (*last)->move);

  GPtrArray *moves = g_ptr_array_new_full (reversed->len, (GDestroyNotify) fm_move_unref);
  for (guint i = reversed->len; i-- > 0;)
    g_ptr_array_add (moves, fm_move_ref (reversed->pdata[i]));
  return make_reading (moves, puzzle);
}

char *
fm_footstep_write_line (const FmFootstep *last, const FmPuzzle *puzzle, guint line)
{
  FmLineReading *reading = take_reading (&last, puzzle, line);
  char *notation = g_steal_pointer (&reading->notation);

  free_reading (reading);
  return notation;
}

static gboolean
are_written_alike (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const FmLineReading *) a)->notation, ((const FmLineReading *) b)->notation);
}

static GPtrArray *
take_readings (const FmFootstep **lasts, guint n_branches, const FmPuzzle *puzzle, guint line)
{
  GPtrArray *readings = g_ptr_array_new_with_free_func (free_reading);

  for (guint i = 0; i < n_branches; i++)
    {
      FmLineReading *reading = take_reading (&lasts[i], puzzle, line);

      if (g_ptr_array_find_with_equal_func (readings, reading, are_written_alike, NULL))
        free_reading (reading);
      else
        g_ptr_array_add (readings, reading);
    }
  return readings;
}

/* A long answer has few different lines, and those share their readings. */
static GPtrArray *
share (GPtrArray *readings, GHashTable *known, FmBudget *budget)
{
  const FmLineReading *first = readings->pdata[0];
  const FmMove *move = readings->len == 1 && first->moves->len == 1 ? first->moves->pdata[0] : NULL;
  g_autofree char *key =
      move != NULL ? g_strdup_printf ("%u %s", move->from, first->notation) : NULL;
  GPtrArray *same = key != NULL ? g_hash_table_lookup (known, key) : NULL;

  if (same != NULL)
    {
      g_ptr_array_unref (readings);
      return g_ptr_array_ref (same);
    }
  fm_budget_take (budget, readings->len * READING_SIZE + 3 * strlen (first->notation));
  if (key != NULL)
    g_hash_table_insert (known, g_steal_pointer (&key), readings);
  return readings;
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return (int) ((const FmMarkedLine *) a)->number - (int) ((const FmMarkedLine *) b)->number;
}

GArray *
fm_branches_list_lines (const FmBranches *branches, const FmAnswer *answer)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (FmMarkedLine));
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const guint n_branches = branches->branches->len;
  const FmFootstep *lasts[FM_MAX_BRANCHES];

  g_array_set_clear_func (lines, clear_line);
  for (guint i = 0; i < n_branches; i++)
    lasts[i] = g_array_index (branches->branches, FmBranch, i).last;
  while (fm_budget_take (answer->budget, sizeof (FmMarkedLine)) && fm_budget_poll (answer->budget))
    {
      FmMarkedLine line = { 0 };

      for (guint i = 0; i < n_branches; i++)
        line.number = MAX (line.number, get_line (lasts[i]));
      if (line.number == 0)
        break;
      line.readings = share (take_readings (lasts, n_branches, answer->puzzle, line.number), known,
                             answer->budget);
      g_array_append_val (lines, line);
    }
  g_array_sort (lines, compare_lines);
  return lines;
}

GArray *
fm_path_list_as_line (const FmPath *path, guint number)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (FmMarkedLine));
  GPtrArray *moves = g_ptr_array_new_with_free_func ((GDestroyNotify) fm_move_unref);
  const FmMarkedLine line = { number, g_ptr_array_new_with_free_func (free_reading) };

  for (guint i = 0; i < fm_path_get_length (path); i++)
    g_ptr_array_add (moves, fm_move_ref (fm_path_get_move (path, i)));
  g_ptr_array_add (line.readings, make_reading (moves, fm_path_get_puzzle (path)));
  g_array_set_clear_func (lines, clear_line);
  return g_array_append_val (lines, line);
}
