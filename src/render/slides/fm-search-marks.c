/* The marks are laid on in turn, each over the last: what the search has seen, then the queue, then
 * the way to the state in hand, then what becomes of its successors. The edges that stay marked are
 * the search tree. */

#include "fm-search-marks.h"

#include <glib/gi18n.h>

struct FmSearchMarks
{
  FmNodeMark *nodes;
  FmEmphasis *edges;
  guint focus;
  gboolean is_stack;
};

static const struct
{
  const char *sign;
  FmEmphasis emphasis;
} successor_kinds[] = {
  [FM_SUCCESSOR_ADDED] = { "+", FM_EMPHASIS_ACCEPTED },
  [FM_SUCCESSOR_PROMOTED] = { "↑", FM_EMPHASIS_ACCEPTED },
  [FM_SUCCESSOR_WAITING] = { "=", FM_EMPHASIS_WAITING },
  [FM_SUCCESSOR_VISITED] = { "=", FM_EMPHASIS_DONE },
  [FM_SUCCESSOR_FORBIDDEN] = { "×", FM_EMPHASIS_REJECTED },
};

const char *
fm_successor_get_sign (FmSuccessorKind kind)
{
  return successor_kinds[kind].sign;
}

FmEmphasis
fm_successor_get_emphasis (FmSuccessorKind kind)
{
  return successor_kinds[kind].emphasis;
}

FmListed
fm_listed_from_queue (const FmMoment *moment, const GPtrArray *queue, guint index)
{
  const FmSearchNode *node = queue->pdata[index];

  return (FmListed){ node, index + 1,
                     node->joined == moment->step ? FM_EMPHASIS_ACCEPTED : FM_EMPHASIS_WAITING };
}

FmListed
fm_listed_from_visited (const FmMoment *moment, guint index)
{
  const FmTrace *trace = fm_moment_get_trace (moment);
  const guint step = fm_trace_count_visited (trace, moment->step) - index;

  return (FmListed){ fm_trace_get_taken (trace, step), step,
                     step == moment->step ? FM_EMPHASIS_CURRENT : FM_EMPHASIS_DONE };
}

static void
mark_node (FmSearchMarks *self, const FmSearchNode *node, FmEmphasis emphasis)
{
  self->nodes[node->vertex].emphasis = emphasis;
  if (node->edge != FM_NONE)
    self->edges[node->edge] = emphasis;
}

static void
mark_queue (FmSearchMarks *self, const FmMoment *moment)
{
  g_autoptr (GPtrArray) queue = fm_trace_list_queue (fm_moment_get_trace (moment), moment->step);

  for (guint i = 0; i < queue->len; i++)
    {
      const FmListed listed = fm_listed_from_queue (moment, queue, i);

      mark_node (self, listed.node, listed.emphasis);
      self->nodes[listed.node->vertex].badge = listed.number;
    }
}

static void
mark_way (FmSearchMarks *self, const FmSearchNode *end)
{
  self->focus = end->vertex;
  self->nodes[end->vertex].emphasis = FM_EMPHASIS_CURRENT;
  for (const FmSearchNode *node = end; node->parent != NULL; node = node->parent)
    self->edges[node->edge] = FM_EMPHASIS_CURRENT;
}

static void
mark_rejections (FmSearchMarks *self, const FmTrace *trace, guint step)
{
  guint first = 0;
  const guint n_successors = fm_trace_get_successors (trace, step, &first);

  for (guint edge = first; edge < first + n_successors; edge++)
    {
      const guint to = trace->graph->edges[edge].to;

      if (trace->successor_kinds[edge] == FM_SUCCESSOR_WAITING
          || trace->successor_kinds[edge] == FM_SUCCESSOR_VISITED)
        self->edges[edge] = FM_EMPHASIS_NONE;
      if (trace->successor_kinds[edge] != FM_SUCCESSOR_FORBIDDEN)
        continue;
      self->edges[edge] = FM_EMPHASIS_REJECTED;
      /* Where only the crew is at fault, the state may yet be reached another way. */
      if (trace->graph->vertices[to].rule != FM_NONE)
        self->nodes[to].emphasis = FM_EMPHASIS_REJECTED;
    }
}

FmSearchMarks *
fm_search_marks_new (const FmMoment *moment)
{
  const FmTrace *trace = fm_moment_get_trace (moment);
  const FmSearchNode *end =
      fm_moment_is_last (moment) ? trace->goal : fm_trace_get_taken (trace, moment->step);
  FmSearchMarks *self = g_new (FmSearchMarks, 1);

  *self = (FmSearchMarks){
    .nodes = g_new (FmNodeMark, trace->graph->n_vertices),
    .edges = g_new (FmEmphasis, trace->graph->n_edges),
    .is_stack = moment->algorithm == FM_ALGORITHM_DEPTH_FIRST,
  };
  for (guint i = 0; i < trace->graph->n_vertices; i++)
    self->nodes[i] = (FmNodeMark){ FM_EMPHASIS_FADED, 0 };
  for (guint i = 0; i < trace->graph->n_edges; i++)
    self->edges[i] = FM_EMPHASIS_FADED;

  for (guint i = 0; i < fm_trace_count_visited (trace, moment->step); i++)
    mark_node (self, trace->visited->pdata[i], FM_EMPHASIS_DONE);
  mark_queue (self, moment);
  if (end != NULL)
    mark_way (self, end);
  mark_rejections (self, trace, moment->step);
  return self;
}

void
fm_search_marks_free (FmSearchMarks *self)
{
  g_free (self->nodes);
  g_free (self->edges);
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
      [FM_EMPHASIS_FADED] = _("Not reached"),
      [FM_EMPHASIS_WAITING] = self->is_stack ? _("On the stack") : _("In the queue"),
      [FM_EMPHASIS_DONE] = _("Visited"),
      [FM_EMPHASIS_CURRENT] = _("Being expanded"),
      [FM_EMPHASIS_ACCEPTED] = _("Just added"),
      [FM_EMPHASIS_REJECTED] = _("Rejected"),
    },
  };
}

guint
fm_search_marks_get_focus (const FmSearchMarks *self)
{
  return self->focus;
}
