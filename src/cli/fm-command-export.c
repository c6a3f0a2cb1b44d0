#include "fm-commands.h"
#include "fm-formats.h"
#include "fm-sprite-cache.h"

/* An option of the table, as the command line has it. */
typedef struct
{
  const FmOption *option;
  char *name; /* a switch that is on by default is "no-NAME" */
  char *help;
  char *text; /* as it was typed, or NULL */
  gboolean is_flipped;
} Flag;

static void
flag_clear (gpointer data)
{
  Flag *self = data;

  g_free (self->name);
  g_free (self->help);
  g_free (self->text);
}

/* The completion reads the choices from between the brackets. */
static char *
write_help (const FmOption *option)
{
  const FmOptionChoice *choices = option->choices;
  GString *help = g_string_new (option->help);

  for (guint i = 0; choices != NULL && choices[i].name != NULL; i++)
    g_string_append_printf (help, "%s%s%s", i == 0 ? " [" : "|", choices[i].name,
                            choices[i + 1].name == NULL ? "]" : "");
  if (choices != NULL && option->kind == FM_OPTION_CHOICE)
    g_string_append_printf (help, " (default %s)",
                            choices[(guint) fm_option_get_default (option)].name);
  return g_string_free (help, FALSE);
}

static GArray *
list_flags (void)
{
  GArray *flags = g_array_new (FALSE, FALSE, sizeof (Flag));
  const FmOption *option;

  g_array_set_clear_func (flags, flag_clear);
  while ((option = fm_option_get (flags->len)) != NULL)
    {
      const gboolean is_on =
          option->kind == FM_OPTION_SWITCH && fm_option_get_default (option) != 0;
      const Flag flag = { option, g_strconcat (is_on ? "no-" : "", option->name, NULL),
                          .help = write_help (option) };

      g_array_append_val (flags, flag);
    }
  return flags;
}

static GOptionEntry
make_entry (Flag *flag)
{
  static const char *const placeholders[] = { [FM_OPTION_CHOICE] = "WHICH", "N", "N", "X", "SIZE" };

  if (flag->option->kind == FM_OPTION_SWITCH)
    return (
        GOptionEntry){ flag->name, 0, 0, G_OPTION_ARG_NONE, &flag->is_flipped, flag->help, NULL };
  return (GOptionEntry){
    flag->name, 0, 0, G_OPTION_ARG_STRING, &flag->text, flag->help, placeholders[flag->option->kind]
  };
}

/* Gives the format that is asked for, and the file's name in @output. */
static const FmFormat *
parse (FmCli *cli, GArray *flags, char **output, GError **error)
{
  const char *views[FM_VIEW_SWEEP + 1] = { NULL };
  g_autofree char *view_list =
      g_strjoinv ("|", memcpy (views, fm_view_names, FM_VIEW_SWEEP * sizeof *views));
  g_autofree char *view_help = g_strdup_printf ("What to show [%s]", view_list);
  g_autofree char *view_name = NULL;
  g_autofree GOptionEntry *entries = g_new0 (GOptionEntry, 2 + flags->len + 1);
  FmView view = FM_VIEW_GRAPH;

  entries[0] = (GOptionEntry){ "output", 'o',
                               0,        G_OPTION_ARG_FILENAME,
                               output,   "The file to write; its extension chooses the format",
                               "FILE" };
  entries[1] = (GOptionEntry){ "view", 0, 0, G_OPTION_ARG_STRING, &view_name, view_help, "WHICH" };
  for (guint i = 0; i < flags->len; i++)
    entries[2 + i] = make_entry (&g_array_index (flags, Flag, i));
  if (!fm_cli_parse (cli, entries, error)
      || !fm_cli_parse_choice ("--view", view_name, views, &view, error))
    return NULL;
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

      n_state_flags +=
          flag->text != NULL
          && g_strv_contains ((const char *[]){ "around", "states", NULL }, flag->name);
      if (flag->is_flipped)
        fm_option_set_value (flag->option, options, fm_option_get_default (flag->option) == 0);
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

/* So that one list of options can serve a batch of formats, these are no errors. */
static void
warn_of_unread_flags (FmCli *cli, const GArray *flags, const FmFormat *format)
{
  for (guint i = 0; i < flags->len; i++)
    {
      const Flag *flag = &g_array_index (flags, Flag, i);

      if ((flag->is_flipped || flag->text != NULL) && !(format->options & flag->option->group))
        fm_cli_complain (cli, "warning: --%s has no effect on the %s as %s", flag->name,
                         fm_view_names[format->view], format->name);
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

gboolean
fm_command_export (FmCli *cli, GError **error)
{
  g_autoptr (GArray) flags = list_flags ();
  g_autofree char *output = NULL;
  FmExport export = { parse (cli, flags, &output, error), .options = FM_EXPORT_OPTIONS_INIT };

  if (export.format == NULL || !read_flags (flags, &export.options, error)
      || !fm_cli_load (cli, error))
    return FALSE;
  warn_of_unread_flags (cli, flags, export.format);
  warn_of_pictures (cli, &export);
  export.query = cli->query;
  export.limits = cli->limits;
  export.puzzle_file = fm_cli_get_puzzle_file (cli);
  if (!fm_export_save (&export, output, error))
    return FALSE;
  if (cli->json)
    print_json (cli, output, export.format);
  return TRUE;
}
