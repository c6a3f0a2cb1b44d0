/* Moore's algorithm: a class is split until its states agree on the class that each letter leads
 * to. It begins with the classes of equal distance to acceptance, which spares most rounds. */

#include "fm-minimize.h"

/* Replaces each class by its rank in the order of their first states, and gives how many there are.
 */
static guint
split (const FmAutomaton *self, guint *classes)
{
  const guint n_letters = self->alphabet->n_letters;
  g_autoptr (GHashTable) ranks =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autofree guint *before = g_memdup2 (classes, self->n_states * sizeof *classes);

  for (guint state = 0; state < self->n_states; state++)
    {
      guint *row = g_new (guint, n_letters + 1);

      for (guint letter = 0; letter < n_letters; letter++)
        row[letter] = before[fm_automaton_next (self, state, letter)];
      row[n_letters] = before[state];

      g_autoptr (GBytes) key = g_bytes_new_take (row, (n_letters + 1) * sizeof *row);
      if (!g_hash_table_contains (ranks, key))
        g_hash_table_insert (ranks, g_bytes_ref (key),
                             GUINT_TO_POINTER (g_hash_table_size (ranks)));
      classes[state] = GPOINTER_TO_UINT (g_hash_table_lookup (ranks, key));
    }
  return g_hash_table_size (ranks);
}

/* Moves the class of the dead ends to the end, and gives its number, or FM_NONE. */
static guint
put_trap_last (const FmAutomaton *self, guint *classes, guint n_classes)
{
  guint trap = FM_NONE;

  for (guint state = 0; state < self->n_states; state++)
    if (fm_automaton_get_remaining (self, state) == FM_NONE)
      trap = classes[state];
  if (trap == FM_NONE)
    return FM_NONE;
  for (guint state = 0; state < self->n_states; state++)
    classes[state] =
        classes[state] == trap ? n_classes - 1 : classes[state] - (classes[state] > trap);
  return n_classes - 1;
}

static void
merge (FmAutomaton *self, const guint *classes, guint n_classes)
{
  const gsize n_letters = self->alphabet->n_letters;
  guint *table = g_new (guint, n_classes * n_letters + 1);
  guint *vertices = g_new (guint, n_classes + 1);

  /* Backwards, so that the first state of a class has the last word. */
  for (guint state = self->n_states; state-- > 0;)
    {
      vertices[classes[state]] = self->vertex_of_state[state];
      for (guint letter = 0; letter < n_letters; letter++)
        table[classes[state] * n_letters + letter] =
            classes[fm_automaton_next (self, state, letter)];
    }
  memcpy (self->state_of_vertex, classes, self->graph->n_vertices * sizeof *classes);
  g_free (self->table);
  g_free (self->vertex_of_state);
  self->table = table;
  self->vertex_of_state = vertices;
  self->n_states = n_classes;
}

gboolean
fm_automaton_minimize (FmAutomaton *self, GCancellable *cancellable, GError **error)
{
  g_autofree guint *classes = g_new0 (guint, self->n_states);
  guint n_classes = 0;

  for (guint state = 0; state < self->n_states; state++)
    classes[state] = fm_automaton_get_remaining (self, state);
  for (guint count; (count = split (self, classes)) > n_classes;)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      n_classes = count;
    }
  self->trap = put_trap_last (self, classes, n_classes);
  merge (self, classes, n_classes);
  return TRUE;
}
