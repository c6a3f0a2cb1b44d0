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
} fates[] = {
  [FM_FATE_ADDED] = { "+", FM_EMPHASIS_ACCEPTED },
  [FM_FATE_PROMOTED] = { "↑", FM_EMPHASIS_ACCEPTED },
  [FM_FATE_WAITING] = { "=", FM_EMPHASIS_WAITING },
  [FM_FATE_VISITED] = { "=", FM_EMPHASIS_DONE },
  [FM_FATE_FORBIDDEN] = { "×", FM_EMPHASIS_REJECTED },
};

const char *
fm_fate_get_sign (FmFate fate)
{
  return fates[fate].sign;
}

FmEmphasis
fm_fate_get_emphasis (FmFate fate)
{
  return fates[fate].emphasis;
}

FmListed
fm_listed_from_queue (const FmMoment *moment, const GPtrArray *queue, guint index)
{
  const FmArrival *arrival = queue->pdata[index];

  return (FmListed){ arrival, index + 1,
                     arrival->joined == moment->step ? FM_EMPHASIS_ACCEPTED : FM_EMPHASIS_WAITING };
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
mark_arrival (FmSearchMarks *self, const FmArrival *arrival, FmEmphasis emphasis)
{
  self->nodes[arrival->vertex].emphasis = emphasis;
  if (arrival->edge != FM_NONE)
    self->edges[arrival->edge] = emphasis;
}

static void
mark_queue (FmSearchMarks *self, const FmMoment *moment)
{
  g_autoptr (GPtrArray) queue = fm_trace_list_queue (fm_moment_get_trace (moment), moment->step);

  for (guint i = 0; i < queue->len; i++)
    {
      const FmListed listed = fm_listed_from_queue (moment, queue, i);

      mark_arrival (self, listed.arrival, listed.emphasis);
      self->nodes[listed.arrival->vertex].badge = listed.number;
    }
}

static void
mark_way (FmSearchMarks *self, const FmArrival *end)
{
  self->focus = end->vertex;
  self->nodes[end->vertex].emphasis = FM_EMPHASIS_CURRENT;
  for (const FmArrival *arrival = end; arrival->parent != NULL; arrival = arrival->parent)
    self->edges[arrival->edge] = FM_EMPHASIS_CURRENT;
}

static void
mark_rejections (FmSearchMarks *self, const FmTrace *trace, guint step)
{
  guint first = 0;
  const guint n_successors = fm_trace_get_successors (trace, step, &first);

  for (guint edge = first; edge < first + n_successors; edge++)
    {
      const guint to = trace->graph->edges[edge].to;

      if (trace->fates[edge] == FM_FATE_WAITING || trace->fates[edge] == FM_FATE_VISITED)
        self->edges[edge] = FM_EMPHASIS_NONE;
      if (trace->fates[edge] != FM_FATE_FORBIDDEN)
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
  const FmArrival *end =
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
    mark_arrival (self, trace->visited->pdata[i], FM_EMPHASIS_DONE);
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
