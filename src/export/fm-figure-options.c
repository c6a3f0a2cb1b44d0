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

  if (option->kind == FM_OPTION_TEXT)
    return g_variant_new_string (value != 0 ? g_quark_to_string ((GQuark) value) : "");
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
  const gboolean is_default =
      fm_option_get_value (option, options) == fm_option_get_default (option);

  /* These say the same thing in another way. */
  if (g_str_equal (option->name, "legend"))
    fm_edit_set_in_figure (edit, index, "no-legend", NULL);
  if (g_str_equal (option->name, "states"))
    fm_edit_set_in_figure (edit, index, "around", NULL);
  fm_edit_set_in_figure (edit, index, option->name,
                         is_default ? NULL : make_value (option, options));
}

void
fm_figure_options_write_all (FmEdit *edit, guint index, const FmExportOptions *options)
{
  const FmOption *option;

  for (guint i = 0; (option = fm_option_get (i)) != NULL; i++)
    if (fm_section_find (&fm_figure_section, option->name) != NULL)
      fm_figure_options_write (edit, index, option, options);
}

static void
add_word (GString *command, const char *before, const char *word)
{
  g_autofree char *quoted = g_shell_quote (word);

  g_string_append (command, before);
  g_string_append (command,
                   g_regex_match_simple ("^[\\w./-]+\\z", word, G_REGEX_RAW, 0) ? word : quoted);
}

static gboolean
needs_flag (const FmOption *option, const FmExportOptions *options, const FmExportOptions *given)
{
  if (option->kind == FM_OPTION_PAGE)
    return !fm_page_equal (options->page, given->page);
  /* Only one of these two may be given, and it undoes the other. */
  if (g_str_equal (option->name, "around"))
    return options->around > 0 && options->around != given->around;
  if (g_str_equal (option->name, "states"))
    return options->around == 0 && (given->around > 0 || options->states != given->states);
  return fm_option_get_value (option, options) != fm_option_get_value (option, given);
}

static void
add_flag (GString *command, const FmOption *option, const FmExportOptions *options)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (make_value (option, options));
  const gboolean is_zero = fm_option_get_value (option, options) == 0;

  g_string_append_printf (command, " --%s%s",
                          option->kind == FM_OPTION_SWITCH && is_zero ? "no-" : "", option->name);
  if (is_zero && option->choices != NULL)
    add_word (command, " ", option->choices[0].name);
  else if (option->kind != FM_OPTION_SWITCH)
    add_word (command, " ", g_variant_get_string (value, NULL));
}

char *
fm_export_write_command (const FmExport *export, gboolean is_distinct, const char *output)
{
  FmSavedFigure *figure = export->format->view == FM_VIEW_GRAPH ? export->options.figure : NULL;
  const FmExportOptions given =
      figure != NULL ? fm_figure_options_read (figure) : (FmExportOptions) FM_EXPORT_OPTIONS_INIT;
  GString *command = g_string_new ("ferryman-cli export");
  const FmOption *option;

  add_word (command, " ", export->puzzle_file);
  if (is_distinct)
    g_string_append (command, " --distinct");
  add_word (command, " --view ", fm_view_names[export->format->view]);
  if (figure != NULL)
    add_word (command, " --figure ", figure->name);
  for (guint i = 0; (option = fm_option_get (i)) != NULL; i++)
    if ((option->group & export->format->options) && needs_flag (option, &export->options, &given))
      add_flag (command, option, &export->options);
  add_word (command, " -o ", output);
  return g_string_free (command, FALSE);
}
