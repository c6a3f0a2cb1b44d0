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
  options.figure = figure;
  return options;
}

static GVariant *
make_value (const FmOption *option, const FmExportOptions *options)
{
  const double value = fm_option_get_value (option, options);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (value == fm_option_get_default (option))
    return NULL;
  if (option->kind == FM_OPTION_SWITCH)
    return g_variant_new_boolean (value != 0);
  if (option->kind == FM_OPTION_PAGE)
    return g_variant_new_take_string (fm_page_write (options->page));
  if (option->kind == FM_OPTION_CHOICE)
    return g_variant_new_string (option->choices[(guint) value].name);
  return g_variant_new_string (g_ascii_formatd (digits, sizeof digits, "%.15g", value));
}

void
fm_figure_options_write (FmEdit *edit, guint index, const FmOption *option,
                         const FmExportOptions *options)
{
  /* These say the same thing in another way. */
  if (g_str_equal (option->name, "legend"))
    fm_edit_set_in_figure (edit, index, "no-legend", NULL);
  if (g_str_equal (option->name, "states"))
    fm_edit_set_in_figure (edit, index, "around", NULL);
  fm_edit_set_in_figure (edit, index, option->name, make_value (option, options));
}

void
fm_figure_options_write_all (FmEdit *edit, guint index, const FmExportOptions *options)
{
  const FmOption *option;

  for (guint i = 0; (option = fm_option_get (i)) != NULL; i++)
    if (fm_section_find (&fm_figure_section, option->name) != NULL)
      fm_figure_options_write (edit, index, option, options);
}
