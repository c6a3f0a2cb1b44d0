#include "fm-graph-figure.h"

#include <glib/gi18n.h>

#include "fm-picture-label.h"
#include "fm-state-grid.h"
#include "fm-state-tip.h"
#include "fm-symbol-key.h"
#include "fm-weight-limit.h"

typedef struct
{
  FmGraph *graph;
  FmGraphStyle style;
} Origin;

static void
origin_free (gpointer data)
{
  Origin *self = data;

  fm_graph_unref (self->graph);
  g_free (self);
}

static char *
label_node (const FmFigure *self, guint node)
{
  const Origin *origin = self->data;

  return fm_graph_label_vertex (origin->graph, node, origin->style.labels);
}

static char *
spell_node (const FmFigure *self, guint node)
{
  return fm_graph_label_vertex (fm_graph_figure_get_graph (self), node, FM_LABELS_COUNTS);
}

static char *
add_time (const char *text, const FmGraph *graph, const FmEdge *edge)
{
  const FmPuzzle *puzzle = graph->query->puzzle;

  if (edge->rule != FM_NONE || puzzle->objective != FM_OBJECTIVE_TIME)
    return g_strdup (text);

  g_autofree char *time = fm_decimal_format (edge->time, puzzle->time_decimals);
  return g_strdup_printf ("%s (%s)", text, time);
}

/* The crew, and its direction where a line runs one way beside another. It asks no rule, so a frame
 * can afford it. */
static char *
label_edge (const FmFigure *self, guint index)
{
  const FmGraph *graph = fm_graph_figure_get_graph (self);
  const FmEdge *edge = &graph->edges[index];
  const gboolean has_direction =
      self->is_directed
      || (self->edges[index].opposite != FM_NONE && !self->edges[index].is_merged);
  g_autoptr (FmState) from = fm_graph_dup_state (graph, edge->from);
  g_autoptr (FmState) to = fm_graph_dup_state (graph, edge->to);
  g_autofree char *text =
      has_direction ? fm_notation_write_transition (from, to) : fm_notation_write_crew (from, to);

  if (edge->rule != FM_NONE && graph->states == FM_STATES_BLOCKED)
    return g_strdup_printf ("%s · rule %u", text, edge->rule + 1);
  return add_time (text, graph, edge);
}

static char *
describe_node (const FmFigure *self, guint node)
{
  g_autofree char *label = label_node (self, node);
  g_autofree char *meaning = self->is_numbered ? spell_node (self, node) : NULL;
  g_autofree char *heading = g_strjoin (" = ", label, meaning, NULL);

  return fm_state_tip_write (fm_graph_figure_get_graph (self), node, heading);
}

/* The move itself, which also tells apart the members of interchangeable parties. */
static char *
describe_edge (const FmFigure *self, guint edge)
{
  const FmGraph *graph = fm_graph_figure_get_graph (self);
  g_autoptr (FmState) from = fm_graph_dup_state (graph, graph->edges[edge].from);
  g_autoptr (FmMove) move = fm_graph_dup_move (graph, edge);
  g_autofree char *text = fm_notation_write_edge (from, move);

  return add_time (text, graph, &graph->edges[edge]);
}

static void
draw_node (const FmFigure *self, guint node, FmPen *pen, FmBox box)
{
  g_autoptr (FmState) state = fm_graph_dup_state (fm_graph_figure_get_graph (self), node);

  fm_picture_label_draw (pen, state, box);
}

static char *
explain_labels (const FmFigure *self, gboolean is_stacked)
{
  const Origin *origin = self->data;

  return fm_labels_explain (origin->style.labels, origin->graph->query->puzzle, is_stacked);
}

static GStrv
list_key (const FmFigure *self)
{
  return fm_symbol_key_list (fm_graph_figure_get_graph (self)->query->puzzle);
}

static const FmFigureSource source = {
  .label_node = label_node,
  .label_edge = label_edge,
  .describe_node = describe_node,
  .describe_edge = describe_edge,
  .spell_node = spell_node,
  .draw_node = draw_node,
  .explain_labels = explain_labels,
  .list_key = list_key,
  .free_data = origin_free,
};

static const char *
explain_columns (const FmGraph *graph)
{
  if (graph->is_partial)
    return _ ("0, 1, 2: crossings from the start, among the states shown");
  if (graph->states == FM_STATES_BLOCKED)
    return _ ("0, 1, 2: crossings from the start, counting a blocked one");
  return _ ("0, 1, 2: crossings from the start");
}

static FmFigureTerms
choose_terms (const FmGraph *graph)
{
  const FmPuzzle *puzzle = graph->query->puzzle;
  const gboolean omits_crews =
      graph->states == FM_STATES_BLOCKED && fm_weigh (puzzle).excludes_crews;

  return (FmFigureTerms){
    .start = _ ("Start"),
    .goal = puzzle->most != NULL ? _ ("Best score") : _ ("Goal"),
    .node = _ ("Safe"),
    .unreachable = _ ("Safe, not reachable"),
    .unsafe = _ ("Unsafe"),
    .near = _ ("Near the goal"),
    .far = _ ("Far from it (badge: crossings to go)"),
    .dead_end = graph->is_partial ? _ ("No way to the goal among the states shown (∞)")
                                  : _ ("Dead end (∞)"),
    .edge = puzzle->objective == FM_OBJECTIVE_TIME ? _ ("Crossing (time)") : _ ("Crossing"),
    .invalid = _ ("Breaks a rule"),
    .columns = explain_columns (graph),
    .region = _ ("Forbidden"),
    .omission = omits_crews ? _ ("Not drawn: crews that are too heavy") : NULL,
  };
}

static FmFigureNode
make_node (const FmGraph *graph, const FmVertex *vertex)
{
  return (FmFigureNode){
    vertex->depth,
    vertex->remaining,
    vertex->is_start,
    graph->query->puzzle->most != NULL ? vertex->is_best : vertex->is_goal,
    .is_unsafe = vertex->rule != FM_NONE,
  };
}

static FmFigureEdge
make_edge (const FmGraph *graph, const FmEdge *edge, FmEdges edges)
{
  const guint opposite = fm_graph_find_edge (graph, edge->to, edge->from);

  return (FmFigureEdge){
    .from = edge->from,
    .to = edge->to,
    .opposite = opposite,
    .is_merged = edges == FM_EDGES_MERGED && opposite != FM_NONE
                 && edge->rule == graph->edges[opposite].rule
                 && edge->time == graph->edges[opposite].time,
    .is_invalid = edge->rule != FM_NONE,
    .is_main = edge->is_optimal != 0,
  };
}

FmFigure *
fm_graph_figure_new (FmGraph *graph, const FmGraphStyle *style, GError **error)
{
  const FmPuzzle *puzzle = graph->query->puzzle;

  if (!fm_notation_check (fm_labels_get_notation (style->labels), puzzle, error))
    return NULL;

  const gboolean needs_grid = fm_arrangement_needs_grid (style->arrangement);
  FmGrid *grid = needs_grid ? fm_state_grid_new (graph, style, error) : NULL;
  if (needs_grid && grid == NULL)
    return NULL;

  const Origin origin = { fm_graph_ref (graph), *style };
  FmFigure *self = fm_figure_new (&source, g_memdup2 (&origin, sizeof origin), graph->n_vertices,
                                  graph->n_edges);

  self->grid = grid;
  self->title = puzzle->title;
  self->terms = choose_terms (graph);
  self->is_directed = style->edges == FM_EDGES_DIRECTED;
  self->may_stack_labels =
      style->form != FM_LABEL_FORM_LINE && fm_labels_can_stack (style->labels, graph);
  self->is_numbered = style->labels == FM_LABELS_NUMBERS;
  self->keeps_unreachable_near = graph->states == FM_STATES_BLOCKED;
  if (style->labels == FM_LABELS_PICTURES)
    self->picture_shape = fm_picture_label_measure (puzzle);
  for (guint i = 0; i < graph->n_vertices; i++)
    self->nodes[i] = make_node (graph, &graph->vertices[i]);
  for (guint i = 0; i < graph->n_edges; i++)
    self->edges[i] = make_edge (graph, &graph->edges[i], style->edges);
  return self;
}

FmGraph *
fm_graph_figure_get_graph (const FmFigure *self)
{
  return ((const Origin *) self->data)->graph;
}

FmGraphStyle
fm_graph_figure_get_style (const FmFigure *self)
{
  return ((const Origin *) self->data)->style;
}

FmWalk *
fm_graph_find_walk (const FmGraph *graph, const FmPath *path)
{
  /* A neighbourhood holds the beginning of a path, and has no room for more than this. */
  const guint length =
      MIN (fm_path_get_length (path), graph->is_partial ? graph->n_vertices : G_MAXUINT);
  FmWalkStop *stops = g_new (FmWalkStop, (gsize) length + 1);
  g_autoptr (FmState) state = fm_path_dup_state (path, 0);

  stops[0] = (FmWalkStop){ fm_graph_find_state (graph, state), FM_NONE };
  for (guint step = 0; step < length; step++)
    {
      g_autoptr (FmState) before = state;

      state = fm_state_apply (before, fm_path_get_move (path, step));
      stops[step + 1] = (FmWalkStop){ fm_graph_find_state (graph, state), FM_NONE };
      stops[step].edge = fm_graph_find_edge (graph, stops[step].node, stops[step + 1].node);
    }
  return fm_walk_new_take (stops, length + 1, graph->n_vertices, graph->n_edges);
}
