#include "fm-automaton-figure.h"

#include <glib/gi18n.h>

#include "fm-state-labels.h"
#include "fm-symbol-key.h"

/* More letters than this on one arrow into the trap are not listed. */
#define MAX_TRAP_LETTERS 6

typedef struct
{
  FmAutomaton *automaton;
  guint n_shown;
  FmLabels labels;
} Origin;

static void
origin_free (gpointer data)
{
  Origin *self = data;

  fm_automaton_unref (self->automaton);
  g_free (self);
}

static FmAutomaton *
get_automaton (const FmFigure *self)
{
  return ((const Origin *) self->data)->automaton;
}

static char *
spell_node (const FmFigure *self, guint node)
{
  return fm_automaton_spell_state (get_automaton (self), node);
}

static char *
label_node (const FmFigure *self, guint node)
{
  const Origin *origin = self->data;
  const FmAutomaton *automaton = origin->automaton;

  if (self->is_numbered)
    return fm_automaton_name_state (node, TRUE);
  if (node == automaton->trap)
    return spell_node (self, node);
  return fm_graph_label_vertex (automaton->graph, automaton->vertex_of_state[node], origin->labels);
}

static char *
describe_node (const FmFigure *self, guint node)
{
  g_autofree char *name = fm_automaton_name_state (node, TRUE);
  g_autofree char *meaning = spell_node (self, node);

  return g_strjoin (" = ", name, meaning, NULL);
}

static char *
label_edge (const FmFigure *self, guint index)
{
  const FmAutomaton *automaton = get_automaton (self);
  const FmFigureEdge *edge = &self->edges[index];
  g_autoptr (GPtrArray) letters = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < automaton->alphabet->n_letters; i++)
    if (fm_automaton_next (automaton, edge->from, i) == edge->to)
      g_ptr_array_add (letters, automaton->alphabet->letters[i].text);
  if (edge->to == automaton->trap && letters->len > MAX_TRAP_LETTERS)
    return g_strdup (letters->len == automaton->alphabet->n_letters ? "Σ" : _ ("else"));
  return g_strjoinv (", ", (GStrv) letters->pdata);
}

static char *
explain_labels (const FmFigure *self, gboolean is_stacked)
{
  const Origin *origin = self->data;

  return fm_labels_explain (self->is_numbered ? FM_LABELS_COUNTS : origin->labels,
                            origin->automaton->graph->query->puzzle, is_stacked);
}

static GStrv
list_key (const FmFigure *self)
{
  const FmAlphabet *alphabet = get_automaton (self)->alphabet;
  g_auto (GStrv) symbols = fm_symbol_key_list (get_automaton (self)->graph->query->puzzle);
  g_autoptr (GStrvBuilder) key = g_strv_builder_new ();

  for (guint i = 0; i < alphabet->n_letters; i++)
    {
      g_autofree char *entry =
          g_strdup_printf ("%s = %s%s", alphabet->letters[i].text, alphabet->letters[i].move,
                           i + 1 < alphabet->n_letters ? "," : ";");

      g_strv_builder_add (key, entry);
    }
  g_strv_builder_addv (key, (const char **) symbols);
  return g_strv_builder_end (key);
}

static const FmFigureSource source = {
  .label_node = label_node,
  .label_edge = label_edge,
  .describe_node = describe_node,
  .spell_node = spell_node,
  .explain_labels = explain_labels,
  .list_key = list_key,
  .free_data = origin_free,
};

static guint
find_edge (const FmFigureEdge *edges, guint first, guint end, guint from, guint to)
{
  for (guint i = first; i < end; i++)
    if (edges[i].from == from && edges[i].to == to)
      return i;
  return FM_NONE;
}

static gboolean
is_on_shortest_word (const FmAutomaton *automaton, guint state)
{
  const guint vertex = automaton->vertex_of_state[state];

  return state != automaton->trap && automaton->graph->vertices[vertex].is_optimal;
}

/* One for all the letters that lead from a state to the same other. */
static GArray *
list_edges (const FmAutomaton *automaton, guint n_shown)
{
  GArray *edges = g_array_new (FALSE, FALSE, sizeof (FmFigureEdge));
  g_autofree guint *starts = g_new0 (guint, n_shown + 1);

  for (guint from = 0; from < n_shown; starts[++from] = edges->len)
    for (guint i = 0; i < automaton->alphabet->n_letters; i++)
      {
        const guint to = fm_automaton_next (automaton, from, i);
        FmFigureEdge *all = (FmFigureEdge *) edges->data;

        if (to >= n_shown || find_edge (all, starts[from], edges->len, from, to) != FM_NONE)
          continue;

        const FmFigureEdge edge = {
          from,
          to,
          to < from ? find_edge (all, starts[to], starts[to + 1], to, from) : FM_NONE,
          .is_invalid = to == automaton->trap,
          .is_main = is_on_shortest_word (automaton, from) && is_on_shortest_word (automaton, to),
        };
        if (edge.opposite != FM_NONE)
          all[edge.opposite].opposite = edges->len;
        g_array_append_val (edges, edge);
      }
  return edges;
}

static FmFigureNode
make_node (const FmAutomaton *automaton, guint state)
{
  const gboolean is_apart = state == automaton->trap && state > 0;

  return (FmFigureNode){
    .depth = is_apart     ? FM_NONE
             : state == 0 ? 0
                          : automaton->graph->vertices[automaton->vertex_of_state[state]].depth,
    .remaining = fm_automaton_get_remaining (automaton, state),
    .is_start = state == 0,
    .is_goal = fm_automaton_accepts (automaton, state) != FALSE,
  };
}

static FmFigure *
make_figure (gpointer data, const FmGraphStyle *style, GError **error)
{
  Origin origin = *(const Origin *) data;
  FmAutomaton *automaton = origin.automaton;
  const FmPuzzle *puzzle = automaton->graph->query->puzzle;

  if (!fm_notation_check (fm_labels_get_notation (style->labels), puzzle, error))
    return NULL;
  origin.labels = style->labels;
  fm_automaton_ref (automaton);

  g_autoptr (GArray) edges = list_edges (automaton, origin.n_shown);
  FmFigure *self =
      fm_figure_new (&source, g_memdup2 (&origin, sizeof origin), origin.n_shown, edges->len);

  self->title = puzzle->title;
  self->terms = (FmFigureTerms){
    .start = _ ("Start"),
    .goal = _ ("Accepting"),
    .unreachable = _ ("Trap"),
    .invalid = _ ("Into the trap"),
  };
  self->is_directed = self->hides_depths = TRUE;
  self->is_numbered = self->has_round_nodes = style->labels == FM_LABELS_NUMBERS;
  self->may_stack_labels =
      style->form != FM_LABEL_FORM_LINE && fm_labels_can_stack (style->labels, automaton->graph);
  for (guint i = 0; i < self->n_nodes; i++)
    self->nodes[i] = make_node (automaton, i);
  for (guint i = 0; i < self->n_edges; i++)
    self->edges[i] = g_array_index (edges, FmFigureEdge, i);
  return self;
}

FmFigureLayout *
fm_automaton_fit (FmAutomaton *automaton, gboolean has_trap, const FmFitting *fitting,
                  GCancellable *cancellable, GError **error)
{
  Origin origin = { automaton, fm_automaton_count_shown (automaton, has_trap), FM_LABELS_AUTO };
  FmFitting named = *fitting;

  if (named.style.labels == FM_LABELS_AUTO || named.style.labels == FM_LABELS_PICTURES)
    named.style.labels = FM_LABELS_NUMBERS;
  return fm_figure_fit (&(FmFigureMaker){ make_figure, .source = &origin }, &named, cancellable,
                        error);
}

FmWalk *
fm_automaton_figure_run (const FmFigure *self, const GArray *word, guint length)
{
  FmWalkStop *stops = g_new (FmWalkStop, (gsize) length + 1);
  guint state = 0;

  for (guint step = 0; step <= length; step++)
    {
      const guint next = step < length ? fm_automaton_next (get_automaton (self), state,
                                                            g_array_index (word, guint, step))
                                       : FM_NONE;

      stops[step] = (FmWalkStop){ state < self->n_nodes ? state : FM_NONE,
                                  find_edge (self->edges, 0, self->n_edges, state, next) };
      state = next;
    }
  return fm_walk_new_take (stops, length + 1, self->n_nodes, self->n_edges);
}
