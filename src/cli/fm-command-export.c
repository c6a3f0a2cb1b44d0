#include "fm-commands.h"
#include "fm-exercises.h"
#include "fm-figure-options.h"
#include "fm-formats.h"
#include "fm-scene.h"

/* An option of the table, as the command line has it. */
typedef struct
{
  const FmOption *option;
  char *name;        /* a switch has two: "NAME" and "no-NAME" */
  char *help;        /* NULL for the one that says the default, which only overrides a figure */
  char *text;        /* as it was typed, or NULL */
  gboolean is_given; /* of a switch */
} Flag;

static void
flag_clear (gpointer data)
{
  Flag *self = data;

  g_free (self->name);
  g_free (self->help);
  g_free (self->text);
}

static GArray *
list_flags (void)
{
  GArray *flags = g_array_new (FALSE, FALSE, sizeof (Flag));
  const FmOption *option;

  g_array_set_clear_func (flags, flag_clear);
  for (guint i = 0; (option = fm_option_get (i)) != NULL; i++)
    for (guint is_off = 0; is_off <= (option->kind == FM_OPTION_SWITCH); is_off++)
      {
        const gboolean is_default =
            option->kind == FM_OPTION_SWITCH && is_off == (fm_option_get_default (option) == 0);
        const Flag flag = { option, g_strconcat (is_off ? "no-" : "", option->name, NULL),
                            .help = is_default ? NULL : fm_option_write_help (option) };

        g_array_append_val (flags, flag);
      }
  return flags;
}

static GOptionEntry
make_entry (Flag *flag)
{
  static const char *const placeholders[] = {
    [FM_OPTION_CHOICE] = "WHICH", "N", "N", "X", "SIZE", "EXPR"
  };

  if (flag->option->kind == FM_OPTION_SWITCH)
    return (GOptionEntry){ flag->name,
                           0,
                           flag->help == NULL ? G_OPTION_FLAG_HIDDEN : 0,
                           G_OPTION_ARG_NONE,
                           &flag->is_given,
                           flag->help,
                           NULL };
  return (GOptionEntry){
    flag->name, 0, 0, G_OPTION_ARG_STRING, &flag->text, flag->help, placeholders[flag->option->kind]
  };
}

static void
add_flags (GOptionContext *context, GArray *flags)
{
  static const struct
  {
    const char *heading;
    FmOptionGroups groups;
  } sections[] = {
    { "The graph, wherever it is drawn or listed:", FM_OPTIONS_STATES | FM_OPTIONS_DRAWN_GRAPH
                                                        | FM_OPTIONS_FIGURE | FM_OPTIONS_LEGEND
                                                        | FM_OPTIONS_SQL },
    { "Pictures, pages and handouts:", FM_OPTIONS_PAGE | FM_OPTIONS_INK | FM_OPTIONS_COUNTERS
                                           | FM_OPTIONS_PICTURE | FM_OPTIONS_SOLUTION },
    { "The scene and animations:", FM_OPTIONS_SCENE | FM_OPTIONS_FILM },
    { "A search, its tree, and the comparison:",
      FM_OPTIONS_SEARCH | FM_OPTIONS_SLIDES | FM_OPTIONS_TREE },
    { "The automaton:", FM_OPTIONS_AUTOMATON },
    { "Exercises, which take a search's options too:", FM_OPTIONS_EXERCISE },
  };
  guint n_added = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    {
      g_autofree GOptionEntry *entries = g_new0 (GOptionEntry, flags->len + 1);
      guint n_entries = 0;

      for (guint j = 0; j < flags->len; j++)
        if (g_array_index (flags, Flag, j).option->group & sections[i].groups)
          entries[n_entries++] = make_entry (&g_array_index (flags, Flag, j));
      fm_cli_add_section (context, sections[i].heading, entries);
      n_added += n_entries;
    }
  g_assert (n_added == flags->len);
}

/* The end of the help. */
static char *
describe_views (void)
{
  static const char *const summaries[FM_VIEW_SWEEP] = {
    [FM_VIEW_GRAPH] = "The state graph, as a figure or as data",
    [FM_VIEW_SCENE] = "One moment of the solution",
    [FM_VIEW_STORYBOARD] = "The solution in captioned panels",
    [FM_VIEW_WORKSHEET] = "A page to hand out, and its key",
    [FM_VIEW_BOOKLET] = "A folder's puzzles, with a cover and keys",
    [FM_VIEW_SEARCH] = "A search as slides, or as a table of steps",
    [FM_VIEW_TREE] = "A search tree",
    [FM_VIEW_COMPARISON] = "The searches side by side",
    [FM_VIEW_ANIMATION] = "The solution acted out",
    [FM_VIEW_AUTOMATON] = "The automaton's diagram",
    [FM_VIEW_AUTOMATON_TABLE] = "Its table",
    [FM_VIEW_AUTOMATON_TUPLE] = "Its 5-tuple",
    [FM_VIEW_PAGE] = "A web page that plays a puzzle or a folder",
    [FM_VIEW_EXERCISE] = "An exercise and its key; of a folder, one each",
  };
  GString *text = g_string_new ("Views; without --view, the first that has the file's extension:");
  const FmFormat *format;

  for (guint i = 0; (format = fm_format_get (i))->view != FM_VIEW_SWEEP; i++)
    {
      if (i == 0 || format->view != fm_format_get (i - 1)->view)
        g_string_append_printf (text, "\n  %-17s%s:", fm_view_names[format->view],
                                summaries[format->view]);
      g_string_append_printf (text, " .%s", format->extension);
    }
  g_string_append (
      text,
      "\n\nA folder's sub-folders are its chapters, and its .pdf is a booklet. One is built in:\n"
      "  ferryman-cli export ladder -o ladder.pdf");
  return g_string_free (text, FALSE);
}

/* Gives the format that is asked for, and the names of the file and of the figure. */
static const FmFormat *
parse (FmCli *cli, GArray *flags, char **output, char **figure, GError **error)
{
  const char *views[FM_VIEW_SWEEP + 1] = { NULL };
  g_autofree char *view_list =
      g_strjoinv ("|", memcpy (views, fm_view_names, FM_VIEW_SWEEP * sizeof *views));
  g_autofree char *view_help = g_strdup_printf ("What to show; see below [%s]", view_list);
  g_autofree char *view_name = NULL;
  g_autofree char *description = describe_views ();
  g_autoptr (GOptionContext) context = fm_cli_new_context (cli);
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, output,
      "The file to write; its extension chooses the format", "FILE" },
    { "view", 0, 0, G_OPTION_ARG_STRING, &view_name, view_help, "WHICH" },
    { "figure", 0, 0, G_OPTION_ARG_STRING, figure,
      "Make a figure that the puzzle keeps; other options override it", "NAME" },
    G_OPTION_ENTRY_NULL,
  };
  FmView view = FM_VIEW_GRAPH;

  fm_cli_add_section (context, "Options:", entries);
  add_flags (context, flags);
  g_option_context_set_description (context, description);
  if (!fm_cli_parse_context (cli, context, error)
      || !fm_cli_parse_choice ("--view", view_name, views, &view, error))
    return NULL;
  if (*output != NULL && view_name == NULL && fm_cli_names_collection (cli))
    {
      const FmFormat *booklet = fm_format_find (*output, &(FmView){ FM_VIEW_BOOKLET }, NULL);

      if (booklet != NULL)
        return booklet;
    }
  if (*output != NULL)
    return fm_format_find (*output, view_name != NULL ? &view : NULL, error);
  g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT, "export needs a file to write: -o FILE");
  return NULL;
}

static gboolean
read_flags (const GArray *flags, FmExportOptions *options, GError **error)
{
  guint n_state_flags = 0;

  for (guint i = 0; i < flags->len; i++)
    {
      const Flag *flag = &g_array_index (flags, Flag, i);

      if (flag->text != NULL && flag->option->group == FM_OPTIONS_STATES)
        {
          *options = fm_export_options_select (options, ~FM_OPTIONS_STATES);
          n_state_flags++;
        }
      if (flag->is_given)
        fm_option_set_value (flag->option, options, !g_str_has_prefix (flag->name, "no-"));
      else if (flag->text != NULL && !fm_option_parse (flag->option, options, flag->text, error))
        {
          g_prefix_error (error, "--");
          return FALSE;
        }
    }
  if (n_state_flags > 1)
    g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT,
                         "--around and --states each choose the states: give only one");
  return n_state_flags <= 1;
}

static FmSavedFigure *
find_figure (FmCli *cli, const char *name, GError **error)
{
  g_auto (GStrv) names = fm_saved_figure_list_names (cli->outline);
  const int index = fm_name_find (name, (const char *const *) names);
  g_autofree char *list = g_strjoinv (", ", names);

  if (index >= 0)
    return fm_saved_figure_new (cli->outline, index);
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "%s has no figure “%s”. %s%s", cli->file_name, name,
               names[0] != NULL ? "Its figures are: " : "It has no “figures” at all", list);
  return NULL;
}

/* So that one list of options can serve a batch of formats, these are no errors. */
static void
warn_of_unread_flags (FmCli *cli, const GArray *flags, const FmExport *export)
{
  const FmFormat *format = export->format;

  for (guint i = 0; i < flags->len; i++)
    {
      const Flag *flag = &g_array_index (flags, Flag, i);
      const gboolean is_read =
          (format->options & flag->option->group)
          && !(format->view == FM_VIEW_EXERCISE
               && fm_exercise_ignores (export->options.exercise, export->collection != NULL,
                                       flag->option));

      if ((flag->is_given || flag->text != NULL) && !is_read)
        fm_cli_complain (cli, "warning: --%s has no effect on the %s as %s", flag->name,
                         fm_view_names[format->view], format->name);
    }
}

static void
warn_of_pictures (FmCli *cli, const FmExport *export, FmPuzzle *puzzle)
{
  if (export->format->view == FM_VIEW_SEARCH || export->format->view == FM_VIEW_COMPARISON
      || (export->format->options & (FM_OPTIONS_AUTOMATON | FM_OPTIONS_EXERCISE))
      || ((export->format->view == FM_VIEW_GRAPH || export->format->view == FM_VIEW_TREE)
          && export->options.style.labels != FM_LABELS_PICTURES))
    return;

  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_auto (GStrv) sentences = fm_scene_list_warnings (sprites, puzzle);
  for (guint i = 0; sentences[i] != NULL; i++)
    fm_cli_complain (cli, "warning: %s", sentences[i]);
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

static gboolean
load_collection (FmCli *cli, const char *figure_name, FmExport *export, GError **error)
{
  if (figure_name != NULL)
    return FM_REFUSE (error, "--figure is for one puzzle, not for a collection");
  export->collection = fm_cli_load_collection (cli, error);
  for (guint i = 0; export->collection != NULL && i < export->collection->n_items; i++)
    if (export->collection->items[i].query != NULL)
      warn_of_pictures (cli, export, export->collection->items[i].query->puzzle);
  return export->collection != NULL;
}

static gboolean
load_puzzle (FmCli *cli, const char *figure_name, const GArray *flags, FmExport *export,
             GError **error)
{
  if (!fm_cli_load (cli, error))
    return FALSE;
  if (figure_name != NULL)
    {
      FmSavedFigure *figure = find_figure (cli, figure_name, error);

      if (figure == NULL)
        return FALSE;
      export->options = fm_figure_options_read (figure);
      read_flags (flags, &export->options, NULL);
    }
  warn_of_pictures (cli, export, cli->puzzle);
  export->query = cli->query;
  export->puzzle_file = fm_cli_get_puzzle_file (cli);
  return TRUE;
}

gboolean
fm_command_export (FmCli *cli, GError **error)
{
  g_autoptr (GArray) flags = list_flags ();
  g_autofree char *output = NULL;
  g_autofree char *figure_name = NULL;
  g_autofree char *warning = NULL;
  FmExport export = { parse (cli, flags, &output, &figure_name, error),
                      .options = FM_EXPORT_OPTIONS_INIT, .warning = &warning };

  if (export.format == NULL || !read_flags (flags, &export.options, error)
      || !(fm_cli_names_collection (cli) ? load_collection (cli, figure_name, &export, error)
                                         : load_puzzle (cli, figure_name, flags, &export, error)))
    return FALSE;

  G_GNUC_UNUSED g_autoptr (FmCollection) collection = export.collection;
  G_GNUC_UNUSED g_autoptr (FmSavedFigure) figure = export.options.figure;
  warn_of_unread_flags (cli, flags, &export);
  export.limits = cli->limits;
  if (!fm_export_save (&export, output, error))
    return FALSE;
  if (warning != NULL)
    fm_cli_complain (cli, "warning: %s", warning);
  if (cli->json)
    print_json (cli, output, export.format);
  return TRUE;
}
