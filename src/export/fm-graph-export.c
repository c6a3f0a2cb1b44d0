#include "fm-graph-export.h"

FmGraph *
fm_export_build_graph (const FmExport *export, guint max_states, GError **error)
{
  const FmExportOptions *options = &export->options;
  g_autoptr (GError) cause = NULL;
  FmGraph *graph =
      options->around > 0
          ? fm_graph_new_around (export->query, export->path,
                                 MIN (options->around, max_states > 0 ? max_states : G_MAXUINT),
                                 &export->limits, &cause)
          : fm_graph_new (export->query, options->states, max_states, &export->limits, &cause);

  if (g_error_matches (cause, FM_ERROR, FM_ERROR_LIMIT))
    g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
                 "%s. Choose the optimal states, or only those near the "
                 "solution (--around 300)%s",
                 cause->message, max_states > 0 ? ", or a data format such as GraphML" : "");
  else if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  return graph;
}

FmFigureLayout *
fm_export_lay_out_graph (const FmExport *export, GError **error)
{
  g_autoptr (FmGraph) graph = fm_export_build_graph (export, FM_MAX_FIGURE_STATES, error);

  if (graph == NULL)
    return NULL;
  if (graph->n_vertices == 0)
    {
      g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "there are no states to draw, since %s",
                   graph->states == FM_STATES_OPTIMAL ? "the puzzle has no solution"
                                                      : "the start breaks a rule or has no rower");
      return NULL;
    }
  return fm_graph_lay_out (graph, &export->options.style, export->limits.cancellable, error);
}

gboolean
fm_export_choose_text_style (FmExport *export, GError **error)
{
  FmGraphStyle *style = &export->options.style;

  style->edges = FM_EDGES_DIRECTED;
  if (style->labels != FM_LABELS_PICTURES)
    return fm_notation_check (fm_labels_get_notation (style->labels), export->query->puzzle, error);
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
               "%s holds text, not pictures. Choose counts or vectors", export->format->name);
  return FALSE;
}
