/* The marks are laid on in turn, each over the last: what the search has seen, then the queue, then
 * the way to the state in hand, then what becomes of its successors. On the graph, the edges that
 * stay marked are the search tree. */

#include "fm-search-marks.h"

#include <glib/gi18n.h>

#include "fm-figure-part.h"
#include "fm-layout-changes.h"
#include "fm-search-items.h"
#include "fm-search-tree.h"

/* A part of a larger graph would take too long to cut out at every step. */
#define MAX_CUT_POINTS 500000

typedef struct
{
  FmSearchMarks *marks;
  const FmMoment *moment;
  const FmTrace *trace;
  const FmFigure *figure;
} Marker;

static FmWalkStop
locate (const Marker *self, const FmSearchNode *node)
{
  return self->marks->is_tree ? fm_search_tree_find (self->figure, node)
                              : (FmWalkStop){ node->vertex, node->edge };
}

static void
mark_edge (const Marker *self, const FmSearchNode *node, FmEmphasis emphasis)
{
  const guint edge = locate (self, node).edge;

  if (edge != FM_NONE)
    self->marks->edges[edge] = emphasis;
}

static void
mark_node (const Marker *self, const FmSearchNode *node, FmEmphasis emphasis, guint badge)
{
  const guint index = locate (self, node).node;

  if (index != FM_NONE)
    self->marks->nodes[index] = (FmNodeMark){ emphasis, badge };
  mark_edge (self, node, emphasis);
}

static void
mark_lists (const Marker *self)
{
  const FmMoment *moment = self->moment;
  g_autoptr (GPtrArray) queue = fm_moment_list_queue (moment);

  for (guint i = fm_trace_count_visited (self->trace, moment->step); i-- > 0;)
    mark_node (self, fm_listed_from_visited (moment, i).node, FM_EMPHASIS_DONE, 0);
  /* A state may wait more than once, and shows its first place. */
  for (guint i = queue->len; i-- > 0;)
    {
      const FmListed listed = fm_listed_from_queue (moment, queue, i);

      mark_node (self, listed.node, listed.emphasis, listed.number);
    }
}

static void
mark_way (const Marker *self, const FmSearchNode *end)
{
  if (end == NULL)
    return;
  self->marks->focus = locate (self, end).node;
  mark_node (self, end, FM_EMPHASIS_CURRENT, 0);
  for (const FmSearchNode *node = end; node != NULL; node = node->parent)
    mark_edge (self, node, FM_EMPHASIS_CURRENT);
}

static void
mark_rejections (const Marker *self)
{
  guint count = 0;
  const FmSearchNode *const *nodes =
      fm_trace_get_successors (self->trace, self->moment->step, &count);

  for (guint i = 0; i < count && !self->marks->is_tree; i++)
    {
      const FmSearchNode *node = nodes[i];

      if (node->kind == FM_SUCCESSOR_FORBIDDEN)
        mark_edge (self, node, FM_EMPHASIS_REJECTED);
      else if (self->marks->edges[node->edge] == FM_EMPHASIS_FADED)
        mark_edge (self, node, FM_EMPHASIS_NONE);
      /* Where only the crew is at fault, the state may yet be reached another way. */
      if (self->figure->nodes[node->vertex].is_unsafe)
        mark_node (self, node, FM_EMPHASIS_REJECTED, 0);
    }
}

static void
bound_step (const Marker *self)
{
  FmSearchMarks *marks = self->marks;
  guint count = 0;
  const FmSearchNode *const *nodes =
      fm_trace_get_successors (self->trace, self->moment->step, &count);

  marks->step = fm_figure_layout_get_box (marks->layout, marks->focus);
  for (guint i = 0; i < count; i++)
    if (locate (self, nodes[i]).node != FM_NONE)
      marks->step = fm_box_union (
          marks->step, fm_figure_layout_get_box (marks->layout, locate (self, nodes[i]).node));
}

static FmSearchMarks *
mark (const FmMoment *moment, FmFigureLayout *layout, gboolean is_tree)
{
  const FmTrace *trace = fm_moment_get_trace (moment);
  const FmFigure *figure = layout->figure;
  const FmEmphasis ground = is_tree ? FM_EMPHASIS_NONE : FM_EMPHASIS_FADED;
  FmSearchMarks *self = g_new (FmSearchMarks, 1);
  const Marker marker = { self, moment, trace, figure };

  *self = (FmSearchMarks){
    .layout = fm_figure_layout_ref (layout),
    .nodes = g_new (FmNodeMark, figure->n_nodes),
    .edges = g_new0 (FmEmphasis, figure->n_edges),
    .vertices = g_new (guint, figure->n_nodes),
    .is_tree = is_tree,
    .is_stack = fm_algorithm_has_stack (moment->algorithm),
    .has_faded = !is_tree,
  };
  for (guint i = 0; i < figure->n_nodes; i++)
    {
      self->nodes[i] = (FmNodeMark){ ground, 0 };
      self->vertices[i] = is_tree ? fm_search_tree_get_node (figure, i)->vertex : i;
    }
  for (guint i = 0; i < figure->n_edges; i++)
    self->edges[i] = ground;

  mark_lists (&marker);
  mark_way (&marker, moment->step >= trace->n_visited ? trace->meeting : NULL);
  mark_way (&marker, moment->step >= trace->n_visited ? trace->goal : NULL);
  mark_way (&marker, fm_trace_get_taken (trace, moment->step));
  mark_rejections (&marker);
  bound_step (&marker);
  return self;
}

FmSearchMarks *
fm_search_marks_new_for_tree (FmFigureLayout *tree)
{
  return mark (fm_search_tree_get_moment (tree->figure), tree, TRUE);
}

static void
find_unseen (const FmMoment *moment, const FmFigure *figure, gboolean *nodes, gboolean *edges)
{
  const FmTrace *trace = fm_moment_get_trace (moment);

  for (guint i = 0; i < figure->n_nodes; i++)
    nodes[i] = TRUE;
  for (guint i = 0; i < figure->n_edges; i++)
    edges[i] = TRUE;
  for (guint i = 0; i < trace->nodes->len; i++)
    {
      const FmSearchNode *node = trace->nodes->pdata[i];

      if (node->made > moment->step)
        break;
      if (node->round != fm_trace_get_round (trace, moment->step))
        continue;
      nodes[node->vertex] = FALSE;
      if (node->edge != FM_NONE)
        edges[node->edge] = FALSE;
      if (node->edge != FM_NONE && figure->edges[node->edge].is_merged)
        edges[figure->edges[node->edge].opposite] = FALSE;
    }
}

static void
leave_out_unseen (FmSearchMarks *self, const FmMoment *moment)
{
  g_autoptr (FmFigureLayout) whole = self->layout;
  FmFigure *figure = whole->figure;
  g_autofree gboolean *nodes = g_new0 (gboolean, figure->n_nodes);
  g_autofree gboolean *edges = g_new0 (gboolean, figure->n_edges);

  find_unseen (moment, figure, nodes, edges);

  g_autoptr (FmFigure) part = fm_figure_new_part (figure, nodes, edges);
  self->layout = fm_figure_layout_select (whole, part, nodes, edges);
  self->step = fm_box_move (self->step, self->layout->origin.x - whole->origin.x,
                            self->layout->origin.y - whole->origin.y);
  self->has_faded = FALSE;
  for (guint i = 0, kept = 0; i < figure->n_nodes; kept += !nodes[i++])
    {
      self->nodes[kept] = self->nodes[i];
      self->vertices[kept] = i;
      if (i == self->focus)
        self->focus = kept;
    }
  for (guint i = 0, kept = 0; i < figure->n_edges; kept += !edges[i++])
    self->edges[kept] = self->edges[i];
}

FmSearchMarks *
fm_search_marks_new (const FmMoment *moment, FmFigureLayout *graph, gboolean shows_all)
{
  FmSearchMarks *self = mark (moment, graph, FALSE);

  if (!shows_all && graph->n_points <= MAX_CUT_POINTS)
    leave_out_unseen (self, moment);
  return self;
}

void
fm_search_marks_free (FmSearchMarks *self)
{
  fm_figure_layout_unref (self->layout);
  g_free (self->nodes);
  g_free (self->edges);
  g_free (self->vertices);
  g_free (self);
}

FmFigureLook
fm_search_marks_get_look (const FmSearchMarks *self, FmTheme theme)
{
  return (FmFigureLook){
    .theme = theme,
    .node_marks = self->nodes,
    .edge_marks = self->edges,
    .emphasis_names = {
      [FM_EMPHASIS_FADED] = self->has_faded ? _("Not reached") : NULL,
      [FM_EMPHASIS_WAITING] = self->is_stack ? _("On the stack") : _("In the queue"),
      [FM_EMPHASIS_DONE] = _("Visited"),
      [FM_EMPHASIS_CURRENT] = _("Being expanded"),
      [FM_EMPHASIS_ACCEPTED] = _("Just added"),
      [FM_EMPHASIS_REJECTED] = self->is_tree ? NULL : _("Rejected"),
    },
  };
}
