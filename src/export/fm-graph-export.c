#include "fm-graph-export.h"

/* About the most bytes that each takes beside the graph. Cairo keeps every mark of a page of
 * PDF until the page is done. */
typedef struct
{
  gsize state;
  gsize transition;
} Sizes;

static const Sizes listed = { 24, 16 };
static const Sizes laid_out = { 512, 512 };
static const Sizes recorded = { 4096, 3072 };
static const Sizes recorded_with_pictures = { 8192, 3072 };

static gboolean
hold (FmExport *export, const FmGraph *graph, Sizes sizes, GError **error)
{
  return fm_export_hold (export,
                         graph->n_vertices * sizes.state + graph->n_edges * sizes.transition,
                         "fewer states", error);
}

static Sizes
get_layout_sizes (const FmExport *export)
{
  if (!g_str_equal (export->format->extension, "pdf"))
    return laid_out;
  return export->options.style.labels == FM_LABELS_PICTURES ? recorded_with_pictures : recorded;
}

FmGraph *
fm_export_build_graph (FmExport *export, guint max_states, GError **error)
{
  const FmExportOptions *options = &export->options;
  g_autoptr (GError) cause = NULL;
  g_autoptr (FmGraph) graph =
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
  if (graph == NULL)
    return NULL;
  export->limits.held += graph->size;
  return hold (export, graph, listed, error) ? g_steal_pointer (&graph) : NULL;
}

FmFigureLook
fm_export_get_look (const FmExport *export, const FmWalk *solution)
{
  return (FmFigureLook){
    .theme = fm_ink_get_theme (export->options.ink),
    .colors_by_distance = export->options.colors_by_distance,
    .solution = solution,
    .legend_detail = export->options.has_legend ? FM_LEGEND_FULL : FM_LEGEND_NONE,
  };
}

FmFitting
fm_export_get_fitting (const FmExport *export, const FmFigureLook *look)
{
  const FmExportOptions *options = &export->options;
  FmFitting fitting = { options->style, options->page, .legend = look, .saved = options->figure };

  if (!fm_page_is_set (options->page))
    fitting.frame = options->figure != NULL
                        ? (FmPoint){ options->figure->width, options->figure->height }
                        : options->frame;
  return fitting;
}

FmFigureLayout *
fm_export_lay_out_graph (FmExport *export, GError **error)
{
  g_autoptr (FmGraph) graph = fm_export_build_graph (export, FM_MAX_FIGURE_STATES, error);

  if (graph == NULL || !hold (export, graph, get_layout_sizes (export), error))
    return NULL;
  if (graph->n_vertices == 0)
    {
      g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "there are no states to draw, since %s",
                   graph->states == FM_STATES_OPTIMAL ? "the puzzle has no solution"
                                                      : "the start breaks a rule or has no rower");
      return NULL;
    }

  g_autoptr (FmWalk) solution =
      export->path != NULL ? fm_graph_find_walk (graph, export->path) : NULL;
  const FmFigureLook look = fm_export_get_look (export, solution);
  const FmFitting fitting = fm_export_get_fitting (export, &look);
  return fm_graph_fit (graph, &fitting, export->limits.cancellable, error);
}

gboolean
fm_export_choose_text_style (FmExport *export, GError **error)
{
  FmGraphStyle *style = &export->options.style;

  if (!(export->format->options & FM_OPTIONS_LINES))
    style->edges = FM_EDGES_DIRECTED;
  if (style->labels != FM_LABELS_PICTURES)
    return fm_notation_check (fm_labels_get_notation (style->labels), export->query->puzzle, error);
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
               "%s holds text, not pictures. Choose counts or vectors", export->format->name);
  return FALSE;
}
