/* Complete the automaton's table. */

#include "fm-automaton-text.h"
#include "fm-exercise.h"

#define N_BLANK_ROWS 8

/* Spread evenly over the rows between the first, which is the example, and the trap's. */
static gboolean
is_blank (const FmAutomaton *automaton, guint state)
{
  const guint n_rows = automaton->graph->n_vertices - 1;

  return state > 0 && state <= n_rows
         && state * N_BLANK_ROWS / n_rows != (state - 1) * N_BLANK_ROWS / n_rows;
}

gboolean
fm_exercise_set_table (const FmExercise *self, GError **error)
{
  g_autoptr (FmGraph) graph = fm_exercise_build_graph (self, error);
  g_autoptr (FmAutomaton) automaton =
      graph != NULL ? fm_automaton_new (self->export->query, FALSE, &self->export->limits, error)
                    : NULL;

  if (automaton == NULL)
    return FALSE;

  const FmAutomatonText text = { automaton, TRUE, TRUE };
  g_autoptr (FmTable) table = fm_automaton_text_tabulate (&text);
  g_autofree char *letters = fm_automaton_text_list_letters (&text);

  for (guint state = 0; state < automaton->n_states && !self->is_key; state++)
    for (guint i = 2; is_blank (automaton, state) && i < fm_table_count_columns (table); i++)
      fm_table_clear_cell (table, state + 1, i);
  fm_exercise_add_task (
      self, "Complete the table",
      fm_phrases_printf (self->phrases,
                         "This automaton accepts the solutions. Each letter is a crossing: %s. One "
                         "that is not allowed leads to the trap. Fill in the empty rows.",
                         letters));
  fm_exercise_explain_notation (self, FALSE);
  fm_exercise_add_key_heading (self, automaton->n_states * FM_BLANK_HEIGHT);
  fm_exercise_add_table (self, table);
  return TRUE;
}
