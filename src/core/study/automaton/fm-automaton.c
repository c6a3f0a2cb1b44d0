#include "fm-automaton.h"

#include "fm-minimize.h"
#include "fm-notation.h"

static void
clear (gpointer data)
{
  FmAutomaton *self = data;

  g_clear_pointer (&self->graph, fm_graph_unref);
  g_clear_pointer (&self->alphabet, fm_alphabet_free);
  g_free (self->table);
  g_free (self->state_of_vertex);
  g_free (self->vertex_of_state);
}

FmAutomaton *
fm_automaton_ref (FmAutomaton *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
fm_automaton_unref (FmAutomaton *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

/* Of the moves that differ only by which of several alike copies go, the graph has one. But a
 * letter that names copies may be another of them, and is then no less lawful. */
static guint
find_twin_move (const FmGraph *graph, FmState *state, const FmLetter *letter)
{
  g_autoptr (FmMove) move = fm_notation_read_move (state, letter->move, NULL);

  if (move == NULL || fm_judge_move (state, move).kind != FM_FAULT_NONE)
    return FM_NONE;

  g_autoptr (FmState) next = fm_state_apply (state, move);
  return fm_graph_find_state (graph, next);
}

static void
fill_row (const FmAutomaton *self, guint vertex, guint *row)
{
  const FmGraph *graph = self->graph;
  const FmAlphabet *alphabet = self->alphabet;
  const FmVertex *it = &graph->vertices[vertex];
  g_autoptr (FmState) state = fm_graph_dup_state (graph, vertex);

  for (guint i = 0; i < alphabet->n_letters; i++)
    row[i] = FM_NONE;
  for (guint i = it->first_edge; i < it->first_edge + it->n_edges; i++)
    row[alphabet->letter_of_edge[i]] = graph->edges[i].to;
  for (guint i = 0; i < alphabet->n_letters; i++)
    if (row[i] == FM_NONE && alphabet->letters[i].names_copies)
      row[i] = find_twin_move (graph, state, &alphabet->letters[i]);
}

static gboolean
fill_table (FmAutomaton *self, GCancellable *cancellable, GError **error)
{
  const guint n_vertices = self->graph->n_vertices;
  const gsize n_letters = self->alphabet->n_letters;
  gboolean needs_trap = n_vertices == 0;

  self->table = g_new (guint, (n_vertices + 1) * n_letters + 1);
  self->state_of_vertex = g_new (guint, n_vertices + 1);
  self->vertex_of_state = g_new (guint, n_vertices + 1);
  for (guint i = 0; i < n_vertices; i++)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      fill_row (self, i, &self->table[i * n_letters]);
      self->state_of_vertex[i] = self->vertex_of_state[i] = i;
    }
  self->vertex_of_state[n_vertices] = FM_NONE;
  for (gsize i = 0; i < (n_vertices + 1) * n_letters; i++)
    if (i >= n_vertices * n_letters || self->table[i] == FM_NONE)
      {
        self->table[i] = n_vertices;
        needs_trap |= i < n_vertices * n_letters;
      }
  self->n_states = n_vertices + needs_trap;
  self->trap = needs_trap ? n_vertices : FM_NONE;
  return TRUE;
}

static gboolean
check_size (const FmAutomaton *self, GError **error)
{
  if ((guint64) self->graph->n_vertices * self->alphabet->n_letters <= FM_MAX_AUTOMATON_CELLS)
    return TRUE;
  g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
               "limit reached: a table of %u states and %u letters has more than %d cells",
               self->graph->n_vertices, self->alphabet->n_letters, FM_MAX_AUTOMATON_CELLS);
  return FALSE;
}

FmAutomaton *
fm_automaton_new (FmQuery *query, gboolean is_minimal, const FmLimits *limits, GError **error)
{
  g_autoptr (FmAutomaton) self = g_atomic_rc_box_new0 (FmAutomaton);
  GCancellable *cancellable = limits != NULL ? limits->cancellable : NULL;

  self->is_minimal = is_minimal;
  self->graph = fm_graph_new (query, FM_STATES_REACHABLE, FM_MAX_AUTOMATON_STATES, limits, error);
  if (self->graph == NULL)
    return NULL;

  const FmLimits rest = fm_limits_for_step (limits, self->graph->size);
  self->alphabet = fm_alphabet_new (self->graph, &rest, error);
  if (self->alphabet == NULL || !check_size (self, error) || !fill_table (self, cancellable, error)
      || (is_minimal && !fm_automaton_minimize (self, cancellable, error)))
    return NULL;
  return g_steal_pointer (&self);
}

char *
fm_automaton_name_state (guint state, gboolean has_subscript)
{
  g_autofree char *digits = g_strdup_printf ("%u", state);
  GString *name = g_string_new ("q");

  for (const char *digit = digits; *digit != '\0'; digit++)
    g_string_append_unichar (name, (has_subscript ? L'₀' : '0') + g_ascii_digit_value (*digit));
  return g_string_free (name, FALSE);
}

char *
fm_automaton_spell_state (const FmAutomaton *self, guint state)
{
  if (state == self->trap)
    return g_strdup ("trap");

  GString *text = g_string_new (NULL);
  const guint first = self->vertex_of_state[state];
  const guint end = self->is_minimal ? self->graph->n_vertices : first + 1;

  for (guint i = first; i < end; i++)
    if (self->state_of_vertex[i] == state)
      {
        g_autoptr (FmState) member = fm_graph_dup_state (self->graph, i);
        g_autofree char *notation = fm_notation_write_state (member, FM_NOTATION_COUNTS);

        g_string_append_printf (text, "%s%s", i > first ? " or " : "", notation);
      }
  return g_string_free (text, FALSE);
}

guint
fm_automaton_get_remaining (const FmAutomaton *self, guint state)
{
  const guint vertex = self->vertex_of_state[state];

  return vertex != FM_NONE ? self->graph->vertices[vertex].remaining : FM_NONE;
}

FmPath *
fm_automaton_follow (const FmAutomaton *self, const GArray *word)
{
  const FmGraph *graph = self->graph;
  FmPath *path = fm_path_new (graph->query->from);
  g_autofree guint *row = g_new (guint, self->alphabet->n_letters);

  /* The table of a minimal automaton has forgotten which of the puzzle's states is meant. */
  for (guint i = 0, vertex = 0; i < word->len && graph->n_vertices > 0; i++)
    {
      fill_row (self, vertex, row);
      vertex = row[g_array_index (word, guint, i)];
      if (vertex == FM_NONE)
        break;

      g_autoptr (FmState) next = fm_graph_dup_state (graph, vertex);
      fm_path_append_move_to (path, next);
    }
  return path;
}
