#include "fm-figure-options.h"

#include "fm-schema.h"

static char *
set_option (FmExportOptions *options, const char *name, const char *text)
{
  const gboolean is_negated = g_str_has_prefix (name, "no-");
  const FmOption *option = fm_option_find (name + (is_negated ? strlen ("no-") : 0));
  const int truth = fm_schema_parse_boolean (text);
  g_autoptr (GError) error = NULL;

  if (option->kind != FM_OPTION_SWITCH)
    return fm_option_parse (option, options, text, &error)
               ? NULL
               : g_strdup_printf ("“%s”%s.", name, error->message + strlen (name));
  if (truth < 0)
    return g_strdup_printf ("“%s” must be true or false, not “%s”.", name, text);
  fm_option_set_value (option, options, truth != is_negated);
  return NULL;
}

char *
fm_figure_options_check (const char *name, const char *text)
{
  FmExportOptions options = FM_EXPORT_OPTIONS_INIT;

  return set_option (&options, name, text);
}

FmExportOptions
fm_figure_options_read (FmSavedFigure *figure)
{
  FmExportOptions options = FM_EXPORT_OPTIONS_INIT;

  for (char **pair = figure->options; *pair != NULL; pair += 2)
    g_free (set_option (&options, pair[0], pair[1]));
  return options;
}
