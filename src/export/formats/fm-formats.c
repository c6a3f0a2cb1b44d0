#include "fm-formats.h"

#include "fm-automaton-formats.h"
#include "fm-data-formats.h"
#include "fm-exercises.h"
#include "fm-figure-formats.h"
#include "fm-film.h"
#include "fm-heat-map-export.h"
#include "fm-page-formats.h"
#include "fm-scene-export.h"
#include "fm-search-formats.h"
#include "fm-web-page.h"

#define DATA_OPTIONS (FM_OPTIONS_STATES | FM_OPTIONS_LABELS | FM_OPTIONS_SOLUTION)
#define PLACED_OPTIONS (DATA_OPTIONS | FM_OPTIONS_LAYOUT)
#define PRINT_OPTIONS (FM_OPTIONS_PAGE | FM_OPTIONS_INK)
#define FIGURE_OPTIONS                                                           \
  (DATA_OPTIONS | FM_OPTIONS_DRAWN_GRAPH | FM_OPTIONS_FIGURE | FM_OPTIONS_LEGEND \
   | FM_OPTIONS_PICTURE | PRINT_OPTIONS)
#define SLIDE_OPTIONS \
  (FM_OPTIONS_SEARCH | FM_OPTIONS_SLIDES | FM_OPTIONS_DRAWN_GRAPH | FM_OPTIONS_PICTURE)
#define TRACE_OPTIONS (FM_OPTIONS_SEARCH | FM_OPTIONS_LABELS)
#define TREE_OPTIONS                                                                            \
  (TRACE_OPTIONS | FM_OPTIONS_TREE | FM_OPTIONS_LAYOUT | FM_OPTIONS_LEGEND | FM_OPTIONS_PICTURE \
   | PRINT_OPTIONS)
#define SHEET_OPTIONS (FM_OPTIONS_SOLUTION | FM_OPTIONS_PICTURE)
#define SCENE_OPTIONS (SHEET_OPTIONS | FM_OPTIONS_SCENE)
#define PAPER_OPTIONS (SHEET_OPTIONS | PRINT_OPTIONS | FM_OPTIONS_COUNTERS)
#define FILM_OPTIONS (FM_OPTIONS_SOLUTION | FM_OPTIONS_FILM | FM_OPTIONS_DRAWN_GRAPH)
#define DIAGRAM_OPTIONS \
  (FM_OPTIONS_AUTOMATON | FM_OPTIONS_LABELS | FM_OPTIONS_LAYOUT | PRINT_OPTIONS)
#define DRAWN_DIAGRAM_OPTIONS \
  (DIAGRAM_OPTIONS | FM_OPTIONS_FIGURE | FM_OPTIONS_LEGEND | FM_OPTIONS_PICTURE)
#define TABLE_OPTIONS (FM_OPTIONS_AUTOMATON | FM_OPTIONS_PICTURE)

/* In the order of FmView. An extension's first row is its default view. */
static const FmFormat formats[] = {
  { FM_VIEW_GRAPH, FM_MEDIUM_PICTURE, "svg", "SVG", FIGURE_OPTIONS, fm_make_graph_picture },
  { FM_VIEW_GRAPH, FM_MEDIUM_PICTURE, "png", "PNG", FIGURE_OPTIONS, fm_make_graph_picture },
  { FM_VIEW_GRAPH, FM_MEDIUM_PICTURE, "pdf", "PDF", FIGURE_OPTIONS, fm_make_graph_picture },
  { FM_VIEW_GRAPH, FM_MEDIUM_DATA, "dot", "Graphviz DOT",
    PLACED_OPTIONS | FM_OPTIONS_LINES | PRINT_OPTIONS, fm_make_dot },
  { FM_VIEW_GRAPH, FM_MEDIUM_DATA, "tex", "TikZ", FIGURE_OPTIONS & ~FM_OPTIONS_PICTURE,
    fm_make_tikz },
  { FM_VIEW_GRAPH, FM_MEDIUM_DATA, "graphml", "GraphML", DATA_OPTIONS, fm_make_graphml },
  { FM_VIEW_GRAPH, FM_MEDIUM_DATA, "json", "JSON", DATA_OPTIONS, fm_make_json },
  { FM_VIEW_GRAPH, FM_MEDIUM_DATA, "csv", "CSV", DATA_OPTIONS, fm_make_csv },
  { FM_VIEW_GRAPH, FM_MEDIUM_DATA, "sql", "SQL", DATA_OPTIONS | FM_OPTIONS_SQL, fm_make_sql },
  { FM_VIEW_GRAPH, FM_MEDIUM_DATA, "jff", "JFLAP", PLACED_OPTIONS, fm_make_jflap },
  { FM_VIEW_SCENE, FM_MEDIUM_PICTURE, "svg", "SVG", SCENE_OPTIONS, fm_make_scene_picture },
  { FM_VIEW_SCENE, FM_MEDIUM_PICTURE, "png", "PNG", SCENE_OPTIONS, fm_make_scene_picture },
  { FM_VIEW_SCENE, FM_MEDIUM_PICTURE, "pdf", "PDF", SCENE_OPTIONS, fm_make_scene_picture },
  { FM_VIEW_STORYBOARD, FM_MEDIUM_PAGES, "pdf", "PDF", PAPER_OPTIONS, fm_make_storyboard },
  { FM_VIEW_STORYBOARD, FM_MEDIUM_PICTURE, "svg", "SVG", SHEET_OPTIONS | FM_OPTIONS_INK,
    fm_make_storyboard },
  { FM_VIEW_STORYBOARD, FM_MEDIUM_PICTURE, "png", "PNG", SHEET_OPTIONS | FM_OPTIONS_INK,
    fm_make_storyboard },
  { FM_VIEW_WORKSHEET, FM_MEDIUM_PAGES, "pdf", "PDF", PAPER_OPTIONS, fm_make_worksheet },
  { FM_VIEW_BOOKLET, FM_MEDIUM_PAGES, "pdf", "PDF", PAPER_OPTIONS | FM_OPTIONS_COLLECTION,
    fm_make_booklet },
  { FM_VIEW_SEARCH, FM_MEDIUM_PAGES, "pdf", "PDF", SLIDE_OPTIONS, fm_make_slides },
  { FM_VIEW_SEARCH, FM_MEDIUM_DATA, "csv", "CSV", TRACE_OPTIONS, fm_make_search_steps },
  { FM_VIEW_SEARCH, FM_MEDIUM_DATA, "tex", "LaTeX", TRACE_OPTIONS, fm_make_search_steps },
  { FM_VIEW_TREE, FM_MEDIUM_PICTURE, "svg", "SVG", TREE_OPTIONS, fm_make_search_tree },
  { FM_VIEW_TREE, FM_MEDIUM_PICTURE, "png", "PNG", TREE_OPTIONS, fm_make_search_tree },
  { FM_VIEW_TREE, FM_MEDIUM_PICTURE, "pdf", "PDF", TREE_OPTIONS, fm_make_search_tree },
  { FM_VIEW_TREE, FM_MEDIUM_DATA, "tex", "TikZ", TREE_OPTIONS & ~FM_OPTIONS_PICTURE,
    fm_make_search_tree },
  { FM_VIEW_COMPARISON, FM_MEDIUM_DATA, "csv", "CSV", FM_OPTIONS_SEARCH, fm_make_search_scores },
  { FM_VIEW_COMPARISON, FM_MEDIUM_DATA, "tex", "LaTeX", FM_OPTIONS_SEARCH, fm_make_search_scores },
  { FM_VIEW_ANIMATION, FM_MEDIUM_FILM, "gif", "GIF", FILM_OPTIONS, fm_make_film },
  { FM_VIEW_ANIMATION, FM_MEDIUM_FILM, "mp4", "MP4", FILM_OPTIONS, fm_make_film },
  { FM_VIEW_AUTOMATON, FM_MEDIUM_PICTURE, "svg", "SVG", DRAWN_DIAGRAM_OPTIONS,
    fm_make_automaton_diagram },
  { FM_VIEW_AUTOMATON, FM_MEDIUM_PICTURE, "png", "PNG", DRAWN_DIAGRAM_OPTIONS,
    fm_make_automaton_diagram },
  { FM_VIEW_AUTOMATON, FM_MEDIUM_PICTURE, "pdf", "PDF", DRAWN_DIAGRAM_OPTIONS,
    fm_make_automaton_diagram },
  { FM_VIEW_AUTOMATON, FM_MEDIUM_DATA, "tex", "TikZ",
    DIAGRAM_OPTIONS | FM_OPTIONS_FIGURE | FM_OPTIONS_LEGEND, fm_make_automaton_diagram },
  { FM_VIEW_AUTOMATON, FM_MEDIUM_DATA, "dot", "Graphviz DOT", DIAGRAM_OPTIONS,
    fm_make_automaton_diagram },
  { FM_VIEW_AUTOMATON_TABLE, FM_MEDIUM_PAGES, "pdf", "PDF", TABLE_OPTIONS,
    fm_make_automaton_table },
  { FM_VIEW_AUTOMATON_TABLE, FM_MEDIUM_PICTURE, "svg", "SVG", TABLE_OPTIONS,
    fm_make_automaton_table },
  { FM_VIEW_AUTOMATON_TABLE, FM_MEDIUM_PICTURE, "png", "PNG", TABLE_OPTIONS,
    fm_make_automaton_table },
  { FM_VIEW_AUTOMATON_TABLE, FM_MEDIUM_DATA, "tex", "LaTeX", FM_OPTIONS_AUTOMATON,
    fm_make_automaton_table },
  { FM_VIEW_AUTOMATON_TABLE, FM_MEDIUM_DATA, "csv", "CSV", FM_OPTIONS_AUTOMATON,
    fm_make_automaton_table },
  { FM_VIEW_AUTOMATON_TUPLE, FM_MEDIUM_PICTURE, "pdf", "PDF", TABLE_OPTIONS,
    fm_make_automaton_tuple },
  { FM_VIEW_AUTOMATON_TUPLE, FM_MEDIUM_PICTURE, "svg", "SVG", TABLE_OPTIONS,
    fm_make_automaton_tuple },
  { FM_VIEW_AUTOMATON_TUPLE, FM_MEDIUM_PICTURE, "png", "PNG", TABLE_OPTIONS,
    fm_make_automaton_tuple },
  { FM_VIEW_AUTOMATON_TUPLE, FM_MEDIUM_DATA, "tex", "LaTeX", FM_OPTIONS_AUTOMATON,
    fm_make_automaton_tuple },
  { FM_VIEW_PAGE, FM_MEDIUM_GAME, "html", "HTML", FM_OPTIONS_SOLUTION | FM_OPTIONS_COLLECTION,
    fm_make_web_page },
  { FM_VIEW_EXERCISE, FM_MEDIUM_PAGES, "pdf", "PDF",
    FM_OPTIONS_EXERCISE | FM_OPTIONS_PAGE | FM_OPTIONS_COLLECTION | FM_OPTIONS_SEARCH
        | SHEET_OPTIONS,
    fm_make_exercises },
  { FM_VIEW_SWEEP, FM_MEDIUM_PICTURE, "svg", "SVG", 0, fm_make_heat_map },
  { FM_VIEW_SWEEP, FM_MEDIUM_PICTURE, "png", "PNG", 0, fm_make_heat_map },
  { FM_VIEW_SWEEP, FM_MEDIUM_PICTURE, "pdf", "PDF", 0, fm_make_heat_map },
  { FM_VIEW_SWEEP, FM_MEDIUM_DATA, "csv", "CSV", 0, fm_make_sweep_csv },
};

const FmFormat *
fm_format_get (guint index)
{
  return index < G_N_ELEMENTS (formats) ? &formats[index] : NULL;
}

static gboolean
has_extension (const FmFormat *self, const char *file_name)
{
  const char *dot = strrchr (file_name, '.');

  return dot != NULL && g_ascii_strcasecmp (dot + 1, self->extension) == 0;
}

/* With a NULL @view, of any. */
static const FmFormat *
find_first (const char *file_name, const FmView *view)
{
  for (const FmFormat *format = formats; format < formats + G_N_ELEMENTS (formats); format++)
    if ((view == NULL || format->view == *view) && has_extension (format, file_name))
      return format;
  return NULL;
}

static char *
list_extensions (const FmView *view)
{
  GString *list = g_string_new (NULL);

  for (const FmFormat *format = formats; format < formats + G_N_ELEMENTS (formats); format++)
    {
      g_autofree char *entry = g_strconcat (" .", format->extension, NULL);

      if (find_first (entry, view) == format)
        g_string_append (list, entry);
    }
  return g_string_free (list, FALSE);
}

const FmFormat *
fm_format_find (const char *file_name, const FmView *view, GError **error)
{
  const FmFormat *format = find_first (file_name, view);

  if (format != NULL)
    return format;

  g_autofree char *extensions = list_extensions (view);
  g_autofree char *name = g_filename_display_name (file_name);
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
               "the name “%s” gives no format for the %s. End it in one of:%s", name,
               view != NULL ? fm_view_names[*view] : "export", extensions);
  return NULL;
}
