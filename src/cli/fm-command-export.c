#include "fm-commands.h"
#include "fm-export.h"
#include "fm-sprite-cache.h"

/* As they were typed. */
typedef struct
{
  char *output;
  char *view;
  char *states;
  char *around;
  char *notation;
  char *layout;
  char *edges;
  char *dialect;
  char *step;
  char *algorithm;
  char *solution;
  char *scale;
  char *width;
  char *speed;
  gboolean colors_by_distance;
  gboolean hides_legend;
  gboolean with_graph;
  gboolean is_transparent;
} Flags;

static void
flags_clear (Flags *self)
{
  char *const texts[] = {
    self->output,   self->view,  self->states,  self->around, self->notation,
    self->layout,   self->edges, self->dialect, self->step,   self->algorithm,
    self->solution, self->scale, self->width,   self->speed,
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flags, flags_clear)

static gboolean
parse_flags (FmCli *cli, Flags *flags, GError **error)
{
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &flags->output,
      "The file to write; its extension chooses the format", "FILE" },
    { "view", 0, 0, G_OPTION_ARG_STRING, &flags->view,
      "graph, scene, storyboard, worksheet, search or animation", "VIEW" },
    { "states", 0, 0, G_OPTION_ARG_STRING, &flags->states,
      "all, safe, reachable (the default), optimal or blocked", "WHICH" },
    { "around", 0, 0, G_OPTION_ARG_STRING, &flags->around,
      "Only N states: the solution's, and the nearest to them", "N" },
    { "notation", 0, 0, G_OPTION_ARG_STRING, &flags->notation, "counts, vector or pictures",
      "KIND" },
    { "layout", 0, 0, G_OPTION_ARG_STRING, &flags->layout, "columns or free", "KIND" },
    { "edges", 0, 0, G_OPTION_ARG_STRING, &flags->edges, "merged or directed", "KIND" },
    { "color-by-distance", 0, 0, G_OPTION_ARG_NONE, &flags->colors_by_distance,
      "Colour the states by their distance to the goal", NULL },
    { "no-legend", 0, 0, G_OPTION_ARG_NONE, &flags->hides_legend, "Leave out the legend", NULL },
    { "dialect", 0, 0, G_OPTION_ARG_STRING, &flags->dialect, "sqlite or sqlserver", "SQL" },
    { "step", 0, 0, G_OPTION_ARG_STRING, &flags->step, "The scene after N crossings", "N" },
    { "algorithm", 0, 0, G_OPTION_ARG_STRING, &flags->algorithm, "bfs, dfs or lowest-cost",
      "NAME" },
    { "with-graph", 0, 0, G_OPTION_ARG_NONE, &flags->with_graph, "Film the graph with the scene",
      NULL },
    { "width", 0, 0, G_OPTION_ARG_STRING, &flags->width, "Make an animation N pixels wide", "N" },
    { "speed", 0, 0, G_OPTION_ARG_STRING, &flags->speed, "Run an animation X times as fast", "X" },
    { "solution", 0, 0, G_OPTION_ARG_STRING, &flags->solution,
      "Which optimal solution to show, from 1, or none", "K" },
    { "scale", 0, 0, G_OPTION_ARG_STRING, &flags->scale, "Enlarge a picture by X", "X" },
    { "transparent", 0, 0, G_OPTION_ARG_NONE, &flags->is_transparent,
      "Leave out a picture's background", NULL },
    G_OPTION_ENTRY_NULL,
  };

  return fm_cli_parse (cli, entries, error);
}

static const FmFormat *
find_format (const Flags *flags, GError **error)
{
  FmView view = FM_VIEW_GRAPH;

  if (flags->output == NULL)
    {
      g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT,
                           "export needs a file to write: -o FILE");
      return NULL;
    }
  const char *views[FM_VIEW_SWEEP + 1] = { NULL };
  memcpy (views, fm_view_names, FM_VIEW_SWEEP * sizeof *views);
  if (!fm_cli_parse_choice ("--view", flags->view, views, &view, error))
    return NULL;
  return fm_format_find (flags->output, flags->view != NULL ? &view : NULL, error);
}

/* Each list is in the order of its enum. */
static gboolean
read_choices (const Flags *flags, FmExportOptions *options, GError **error)
{
  static const char *const states[] = { "all", "safe", "reachable", "optimal", "blocked", NULL };
  static const char *const notations[] = { "counts", "vector", "pictures", NULL };
  static const char *const layouts[] = { "columns", "free", NULL };
  static const char *const edges[] = { "merged", "directed", NULL };
  static const char *const dialects[] = { "sqlite", "sqlserver", NULL };
  static const char *const algorithms[] = { "bfs", "dfs", "lowest-cost", NULL };
  FmGraphStyle *style = &options->style;

  return fm_cli_parse_choice ("--states", flags->states, states, &options->states, error)
         && fm_cli_parse_choice ("--notation", flags->notation, notations, &style->labels, error)
         && fm_cli_parse_choice ("--layout", flags->layout, layouts, &style->arrangement, error)
         && fm_cli_parse_choice ("--edges", flags->edges, edges, &style->edges, error)
         && fm_cli_parse_choice ("--dialect", flags->dialect, dialects, &options->dialect, error)
         && fm_cli_parse_choice ("--algorithm", flags->algorithm, algorithms, &options->algorithm,
                                 error);
}

static gboolean
read_numbers (const Flags *flags, FmExportOptions *options, GError **error)
{
  const gboolean shows_none = g_strcmp0 (flags->solution, "none") == 0;
  gint64 around = 0;
  gint64 step = 0;
  gint64 width = 0;
  gint64 solution = shows_none ? 0 : 1;

  if (!fm_cli_parse_number ("--around", flags->around, 1, G_MAXINT, &around, error)
      || !fm_cli_parse_number ("--step", flags->step, 0, G_MAXINT, &step, error)
      || !fm_cli_parse_number ("--width", flags->width, FM_MIN_FILM_WIDTH, FM_MAX_FILM_WIDTH,
                               &width, error)
      || !fm_cli_parse_number ("--solution", shows_none ? NULL : flags->solution, 1, G_MAXINT64,
                               &solution, error))
    return FALSE;
  options->around = (guint) around;
  options->step = (guint) step;
  options->width = (guint) width;
  options->solution = solution;
  return TRUE;
}

static gboolean
read_factor (const char *option, const char *text, double least, double most, double *factor,
             GError **error)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  char *end;

  if (text == NULL)
    return TRUE;
  *factor = g_ascii_strtod (text, &end);
  if (*end == '\0' && *factor >= least && *factor <= most)
    return TRUE;
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "%s takes a number from %s to %.0f, not “%s”",
               option, g_ascii_formatd (digits, sizeof digits, "%g", least), most, text);
  return FALSE;
}

/* So that one list of options can serve a batch of formats, these are no errors. */
static void
warn_of_idle_flags (FmCli *cli, const Flags *flags, const FmFormat *format)
{
  const struct
  {
    const char *name;
    FmOption option;
    gboolean is_given;
  } all[] = {
    { "states", FM_OPTION_STATES, flags->states != NULL },
    { "around", FM_OPTION_AROUND, flags->around != NULL },
    { "notation", FM_OPTION_NOTATION, flags->notation != NULL },
    { "layout", FM_OPTION_LAYOUT, flags->layout != NULL },
    { "edges", FM_OPTION_EDGES, flags->edges != NULL },
    { "color-by-distance", FM_OPTION_COLOR, flags->colors_by_distance },
    { "no-legend", FM_OPTION_LEGEND, flags->hides_legend },
    { "dialect", FM_OPTION_DIALECT, flags->dialect != NULL },
    { "step", FM_OPTION_STEP, flags->step != NULL },
    { "algorithm", FM_OPTION_ALGORITHM, flags->algorithm != NULL },
    { "with-graph", FM_OPTION_WITH_GRAPH, flags->with_graph },
    { "width", FM_OPTION_WIDTH, flags->width != NULL },
    { "speed", FM_OPTION_SPEED, flags->speed != NULL },
    { "solution", FM_OPTION_SOLUTION, flags->solution != NULL },
    { "scale", FM_OPTION_SCALE, flags->scale != NULL },
    { "transparent", FM_OPTION_TRANSPARENT, flags->is_transparent },
  };

  for (guint i = 0; i < G_N_ELEMENTS (all); i++)
    if (all[i].is_given && !(format->options & all[i].option))
      {
        g_autoptr (GError) warning =
            g_error_new (FM_ERROR, FM_ERROR_INPUT, "warning: --%s has no effect on the %s as %s",
                         all[i].name, fm_view_names[format->view], format->name);

        fm_cli_report (cli, warning);
      }
}

static void
warn_of_pictures (FmCli *cli, const FmExport *export)
{
  if (export->format->view == FM_VIEW_SEARCH
      || (export->format->view == FM_VIEW_GRAPH
          && export->options.style.labels != FM_LABELS_PICTURES))
    return;

  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_auto (GStrv) sentences = fm_sprite_cache_list_warnings (sprites, cli->query->puzzle);
  for (guint i = 0; sentences[i] != NULL; i++)
    {
      g_autoptr (GError) warning =
          g_error_new (FM_ERROR, FM_ERROR_INPUT, "warning: %s", sentences[i]);

      fm_cli_report (cli, warning);
    }
}

static gboolean
read_flags (const Flags *flags, FmExport *export, GError **error)
{
  export->options.colors_by_distance = flags->colors_by_distance;
  export->options.has_legend = !flags->hides_legend;
  export->options.with_graph = flags->with_graph;
  export->options.is_transparent = flags->is_transparent;
  export->format = find_format (flags, error);
  if (flags->around != NULL && flags->states != NULL && export->format != NULL)
    {
      g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT,
                           "--around and --states each choose the states: give only one");
      return FALSE;
    }
  return export->format != NULL && read_choices (flags, &export->options, error)
         && read_numbers (flags, &export->options, error)
         && read_factor ("--scale", flags->scale, FM_MIN_SCALE, FM_MAX_SCALE,
                         &export->options.scale, error)
         && read_factor ("--speed", flags->speed, FM_MIN_FILM_SPEED, FM_MAX_FILM_SPEED,
                         &export->options.speed, error);
}

static void
print_json (FmCli *cli, const char *output, const FmFormat *format)
{
  g_autofree char *name = g_filename_display_name (output);

  fm_cli_print (cli, "{\"file\":");
  fm_cli_print_quoted (cli, name);
  fm_cli_print (cli, ",\"view\":\"%s\",\"format\":\"%s\"}\n", fm_view_names[format->view],
                format->extension);
}

gboolean
fm_command_export (FmCli *cli, GError **error)
{
  g_auto (Flags) flags = { 0 };
  FmExport export = { .options = FM_EXPORT_OPTIONS_INIT };

  if (!parse_flags (cli, &flags, error) || !read_flags (&flags, &export, error)
      || !fm_cli_load (cli, error))
    return FALSE;
  warn_of_idle_flags (cli, &flags, export.format);
  warn_of_pictures (cli, &export);
  export.query = cli->query;
  export.limits = cli->limits;
  export.puzzle_file = fm_cli_get_puzzle_file (cli);
  if (!fm_export_save (&export, flags.output, error))
    return FALSE;
  if (cli->json)
    print_json (cli, flags.output, export.format);
  return TRUE;
}
