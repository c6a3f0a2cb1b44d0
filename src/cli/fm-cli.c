/* The options that commands share. */

#include "fm-cli.h"

#include <unistd.h>

#include "fm-name.h"

G_DEFINE_QUARK (FmCliLocatedError, fm_cli_located_error)

void
fm_cli_init (FmCli *self, const FmCommand *command, char **argv)
{
  *self = (FmCli){
    .command = command,
    .argv = g_strdupv (argv),
    .limits = { .max_memory = FM_DEFAULT_MAX_MEMORY, .progress_data = self },
    .progress_unit = "states",
    .started = g_get_monotonic_time (),
  };
  if (isatty (STDERR_FILENO))
    self->limits.progress = fm_cli_show_progress;
}

void
fm_cli_clear (FmCli *self)
{
  g_strfreev (self->argv);
  g_strfreev (self->arguments);
  g_strfreev (self->settings);
  g_free (self->from);
  g_free (self->to);
  g_free ((gpointer) self->options.name);
  g_free ((gpointer) self->options.folder);
  g_free ((gpointer) self->options.overrides);
  g_free (self->file_name);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_clear_pointer (&self->outline, fm_outline_unref);
  g_clear_pointer (&self->query, fm_query_unref);
  g_clear_pointer (&self->puzzle, fm_puzzle_unref);
}

gboolean
fm_cli_parse_number (const char *option, const char *text, gint64 least, gint64 most,
                     gint64 *number, GError **error)
{
  if (text == NULL || g_ascii_string_to_signed (text, 10, least, most, number, NULL))
    return TRUE;
  return FM_REFUSE (
      error, "%s takes a whole number from %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT ", not “%s”",
      option, least, most, text);
}

gboolean
fm_cli_parse_choice (const char *option, const char *text, const char *const *choices,
                     guint *choice, GError **error)
{
  if (text == NULL)
    return TRUE;

  const int index = fm_name_find (text, choices);
  if (index >= 0)
    {
      *choice = (guint) index;
      return TRUE;
    }

  g_autofree char *list = g_strjoinv (", ", (GStrv) choices);
  return FM_REFUSE (error, "%s takes one of %s, not “%s”", option, list, text);
}

/* Cuts @setting at its equals sign, and leaves @parameter pointing into it. */
static gboolean
parse_setting (char *setting, FmParameter *parameter, GError **error)
{
  char *equals = strrchr (setting, '=');

  if (equals == NULL || equals == setting)
    return FM_REFUSE (error, "--set takes NAME=N, not “%s”", setting);
  *equals = '\0';
  parameter->name = g_strstrip (setting);

  g_autofree char *option = g_strconcat ("--set ", setting, NULL);
  return fm_cli_parse_number (option, g_strstrip (equals + 1), -FM_MAX_NUMBER, FM_MAX_NUMBER,
                              &parameter->value, error);
}

static gboolean
parse_settings (FmCli *self, GError **error)
{
  const guint n_settings = self->settings != NULL ? g_strv_length (self->settings) : 0;
  FmParameter *overrides = g_new0 (FmParameter, n_settings);

  self->options.overrides = overrides;
  self->options.n_overrides = n_settings;
  for (guint i = 0; i < n_settings; i++)
    if (!parse_setting (self->settings[i], &overrides[i], error))
      return FALSE;
  return TRUE;
}

static gboolean
parse_memory (FmCli *self, const char *text, GError **error)
{
  gint64 mebibytes = FM_DEFAULT_MAX_MEMORY / FM_MIB;

  if (!fm_cli_parse_number ("--max-memory", text, 1, MIN (G_MAXINT32, G_MAXSIZE / FM_MIB),
                            &mebibytes, error))
    return FALSE;
  self->limits.max_memory = (gsize) mebibytes * FM_MIB;
  return TRUE;
}

static gboolean
check_arguments (const FmCli *self, GError **error)
{
  const FmCommand *command = self->command;
  const guint given = self->arguments != NULL ? g_strv_length (self->arguments) : 0;
  const guint needed = command->takes_puzzle;

  if (given == needed || (given > needed && command->takes_files))
    return TRUE;
  return FM_REFUSE (error, "too %s arguments; usage: ferryman-cli %s %s",
                    given < needed ? "few" : "many", command->name, command->arguments);
}

void
fm_cli_add_section (GOptionContext *context, const char *heading, const GOptionEntry *entries)
{
  GOptionGroup *group = g_option_group_new (heading, heading, heading, NULL, NULL);

  g_option_group_add_entries (group, entries);
  g_option_context_add_group (context, group);
}

static void
add_puzzle_entries (FmCli *self, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->settings,
      "Give a parameter another value; may be repeated", "NAME=N" },
    { "distinct", 0, 0, G_OPTION_ARG_NONE, &self->options.distinct, "Tell every individual apart",
      NULL },
    { "from", 0, 0, G_OPTION_ARG_STRING, &self->from, "Start from this state", "STATE" },
    { "to", 0, 0, G_OPTION_ARG_STRING, &self->to, "End at this state", "STATE" },
    G_OPTION_ENTRY_NULL,
  };

  fm_cli_add_section (context, "The puzzle:", entries);
}

GOptionContext *
fm_cli_new_context (const FmCli *self)
{
  const FmCommand *command = self->command;
  g_autofree char *program = g_strconcat ("ferryman-cli ", command->name, NULL);
  GOptionContext *context = g_option_context_new (command->arguments);

  g_set_prgname (program);
  g_option_context_set_summary (context, command->summary);
  /* GLib's own --help would exit without checking that the help was written. */
  g_option_context_set_help_enabled (context, FALSE);
  return context;
}

gboolean
fm_cli_parse_context (FmCli *self, GOptionContext *context, GError **error)
{
  g_autofree char *max_memory = NULL;
  gboolean wants_help = FALSE;
  const GOptionEntry shared[] = {
    { "max-memory", 0, 0, G_OPTION_ARG_STRING, &max_memory,
      "Stop before using more memory than this (default 2048)", "MIB" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &self->json, "Print JSON, for scripts", NULL },
    { "help", 'h', 0, G_OPTION_ARG_NONE, &wants_help, "Show these options", NULL },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry remaining[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->arguments, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (self->command->takes_puzzle)
    add_puzzle_entries (self, context);
  fm_cli_add_section (context, "Every command:", shared);
  g_option_context_add_main_entries (context, remaining, NULL);
  if (!g_option_context_parse_strv (context, &self->argv, error))
    return FALSE;
  if (wants_help)
    {
      g_autofree char *help = g_option_context_get_help (context, FALSE, NULL);

      fm_cli_print (self, "%s", help);
      return FALSE;
    }
  return check_arguments (self, error) && parse_memory (self, max_memory, error)
         && parse_settings (self, error);
}

gboolean
fm_cli_parse (FmCli *self, const GOptionEntry *entries, GError **error)
{
  g_autoptr (GOptionContext) context = fm_cli_new_context (self);

  if (entries != NULL)
    fm_cli_add_section (context, "Options:", entries);
  return fm_cli_parse_context (self, context, error);
}
