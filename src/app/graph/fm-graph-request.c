#include "config.h"

#include <glib/gi18n.h>

#include "fm-graph-export.h"
#include "fm-graph-request.h"
#include "fm-ref-counted.h"
#include "fm-weight-limit.h"

/* Far more than any graph that can be drawn needs, so that a hopeless one is given up early. */
#define GRAPH_MEMORY (256 * FM_MIB)
#define MIN_NEIGHBOURHOOD 400
#define STATES_A_STEP 6

void
fm_graph_request_free (FmGraphRequest *self)
{
  fm_query_unref (self->query);
  g_clear_pointer (&self->solution, fm_path_unref);
  g_free (self);
}

static void
clear_reply (FmGraphReply *self)
{
  fm_figure_layout_unref (self->layout);
  g_free (self->notice);
}

FM_DEFINE_REF_COUNTED (FmGraphReply, fm_graph_reply, clear_reply)

static void
note (GString *notice, const char *sentence)
{
  g_string_append_printf (notice, "%s%s", notice->len > 0 ? " " : "", sentence);
}

/* NULL with no error if it is too large. */
static FmGraph *
try_graph (const FmGraphRequest *self, FmStates states, const FmLimits *limits, GError **error)
{
  FmLimits modest = *limits;
  g_autoptr (GError) cause = NULL;

  modest.max_memory = GRAPH_MEMORY;

  g_autoptr (FmGraph) graph =
      fm_graph_new (self->query, states, FM_MAX_DRAWN_STATES, &modest, &cause);
  if (cause != NULL && !g_error_matches (cause, FM_ERROR, FM_ERROR_LIMIT))
    g_propagate_error (error, g_steal_pointer (&cause));
  return graph != NULL && graph->n_edges <= FM_MAX_DRAWN_EDGES ? g_steal_pointer (&graph) : NULL;
}

static FmGraph *
build_neighbourhood (const FmGraphRequest *self, const FmLimits *limits, GString *notice,
                     GError **error)
{
  const guint64 length = self->solution != NULL ? fm_path_get_length (self->solution) : 0;
  const guint size = CLAMP (length * STATES_A_STEP, MIN_NEIGHBOURHOOD, FM_MAX_DRAWN_STATES / 2);

  if (self->solution == NULL)
    note (notice, _ ("There are too many states to draw. These are the nearest to the start."));
  else if (length < size)
    note (notice,
          _ ("There are too many states to draw. This is the solution and its neighbourhood."));
  else
    note (notice, _ ("There are too many states to draw. This is the beginning of the solution."));
  return fm_graph_new_around (self->query, self->solution, size, limits, error);
}

static FmGraph *
build_graph (const FmGraphRequest *self, const FmLimits *limits, GString *notice, GError **error)
{
  const gboolean is_wider =
      self->options.states == FM_STATES_ALL || self->options.states == FM_STATES_SAFE;
  const gboolean is_undefined =
      is_wider && !fm_puzzle_has_traits (self->query->puzzle, FM_TRAIT_MEMORYLESS);
  g_autoptr (GError) cause = NULL;
  FmGraph *graph = is_undefined ? NULL : try_graph (self, self->options.states, limits, &cause);

  if (graph == NULL && cause == NULL && is_wider
      && (graph = try_graph (self, FM_STATES_REACHABLE, limits, &cause)) != NULL)
    note (notice,
          is_undefined
              ? _ ("States with a memory exist only once reached, so these are the reachable ones.")
              : _ ("There are too many states to draw. These are the reachable ones."));
  if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  else if (graph == NULL)
    graph = build_neighbourhood (self, limits, notice, error);
  return graph;
}

/* As an export would, but with a stand-in for labels or a layout that do not apply. */
static FmFigureLayout *
lay_out (const FmGraphRequest *self, FmGraph *graph, FmGraphStyle *style, GCancellable *cancellable,
         GString *notice, GError **error)
{
  const FmExport export = { .options = self->options };
  g_autoptr (FmWalk) solution = self->solution != NULL && self->options.solution > 0
                                    ? fm_graph_find_walk (graph, self->solution)
                                    : NULL;
  const FmFigureLook look = fm_export_get_look (&export, solution);
  FmFitting fitting = fm_export_get_fitting (&export, &look);
  g_autoptr (GError) cause = NULL;

  fitting.frame = fm_page_is_set (fitting.page) ? fitting.frame : self->frame;
  fitting.may_overflow = TRUE;
  if (!fm_notation_check (fm_labels_get_notation (fitting.style.labels), graph->query->puzzle,
                          NULL))
    {
      note (notice, fitting.style.labels == FM_LABELS_VECTOR
                        ? _ ("Vectors need a puzzle with no count above 1.")
                        : _ ("Tuples only count, so they cannot tell these states apart."));
      fitting.style.labels = FM_LABELS_COUNTS;
    }

  FmFigureLayout *layout = fm_graph_fit (graph, &fitting, cancellable, &cause);
  if (layout == NULL)
    {
      g_autofree char *sentence =
          g_strdup_printf (_ ("The layout is automatic, since %s."), cause->message);

      note (notice,
            g_error_matches (cause, FM_ERROR, FM_ERROR_LIMIT)
                ? _ ("The layout is automatic, since this graph is too large for the chosen one.")
                : sentence);
      fitting.style.arrangement = FM_ARRANGEMENT_AUTO;
      layout = fm_graph_fit (graph, &fitting, cancellable, error);
    }
  *style = fitting.style;
  return layout;
}

/* A crew that is too heavy makes no transition, so only words can show it. */
static void
note_blocks (GString *notice, const FmGraph *graph)
{
  const FmWeighing weighing = fm_weigh (graph->query->puzzle);
  g_autofree char *weight = fm_weighing_say (&weighing, graph->query->puzzle);
  gboolean has_invalid = FALSE;

  for (guint i = 0; i < graph->n_edges; i++)
    has_invalid |= graph->edges[i].rule != FM_NONE;
  if (weight != NULL)
    {
      note (notice, weight);
      note (notice, _ ("Crews that are too heavy are not drawn."));
    }
  note (notice, has_invalid ? _ ("Each dashed line is a crossing that a rule blocks.")
                            : _ ("No rule blocks a crossing."));
}

FmGraphReply *
fm_graph_request_run (const FmGraphRequest *self, const FmLimits *limits, GError **error)
{
  g_autoptr (GString) notice = g_string_new (NULL);
  g_autoptr (FmGraph) graph =
      self->options.around > 0
          ? fm_graph_new_around (self->query, self->options.solution > 0 ? self->solution : NULL,
                                 MIN (self->options.around, FM_MAX_DRAWN_STATES), limits, error)
          : build_graph (self, limits, notice, error);
  FmGraphStyle style;
  FmFigureLayout *layout =
      graph != NULL ? lay_out (self, graph, &style, limits->cancellable, notice, error) : NULL;

  if (layout == NULL)
    return NULL;
  if (graph->states == FM_STATES_BLOCKED)
    note_blocks (notice, graph);

  FmGraphReply *reply = g_atomic_rc_box_new (FmGraphReply);
  *reply =
      (FmGraphReply){ layout, style, self->frame, notice->len > 0 ? g_strdup (notice->str) : NULL };
  return reply;
}
