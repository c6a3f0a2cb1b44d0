/* How the graph is drawn. Each choice is an export's option, kept in the figure on show or, without
 * one, in the settings. */

#include "config.h"

#include <glib/gi18n.h>

#include "fm-figure-options.h"
#include "fm-graph-pane-private.h"
#include "fm-toolkit.h"

typedef struct
{
  const char *action; /* and the setting, whose values are in the order of the option's */
  const char *option;
  gboolean needs_figure; /* there is no such setting */
} Choice;

static const Choice choices[] = {
  { "graph-states", "states", FALSE },
  { "graph-labels", "notation", FALSE },
  { "graph-label-form", "label-form", FALSE },
  { "graph-layout", "layout", FALSE },
  { "graph-edges", "edges", FALSE },
  { "graph-distances", "color-by-distance", FALSE },
  { "graph-legend", "legend", FALSE },
  { "graph-page", "page", TRUE },
  { "graph-style", "style", TRUE },
};

static FmExportOptions
read_stored (FmGraphPane *self)
{
  GSettings *settings = fm_workspace_get_settings (self->workspace);
  FmExportOptions options = FM_EXPORT_OPTIONS_INIT;

  if (fm_graph_pane_get_figure (self) != NULL)
    return fm_figure_options_read (self->figure);
  for (const Choice *it = choices; it < choices + G_N_ELEMENTS (choices); it++)
    {
      const FmOption *option = fm_option_find (it->option);

      if (!it->needs_figure)
        fm_option_set_value (option, &options,
                             option->kind == FM_OPTION_SWITCH
                                 ? g_settings_get_boolean (settings, it->action)
                                 : g_settings_get_enum (settings, it->action));
    }
  if (fm_workspace_get_show_blocked (self->workspace))
    options.states = FM_STATES_BLOCKED;
  return options;
}

FmExportOptions
fm_graph_pane_read_choices (FmGraphPane *self)
{
  const FmQuery *query = fm_workspace_get_query (self->workspace);
  FmExportOptions options = read_stored (self);

  if (options.figure == NULL && options.style.labels == FM_LABELS_AUTO && query != NULL
      && fm_graph_suits_pictures (query->puzzle))
    options.style.labels = FM_LABELS_PICTURES;
  return options;
}

static GVariant *
get_state (const FmOption *option, const FmExportOptions *options)
{
  const int value = (int) fm_option_get_value (option, options);

  if (option->kind == FM_OPTION_SWITCH)
    return g_variant_new_boolean (value);
  if (value < 0 || (option->group == FM_OPTIONS_STATES && options->around > 0))
    return g_variant_new_string ("");
  return g_variant_new_string (option->choices[value].name);
}

void
fm_graph_pane_show_choices (FmGraphPane *self)
{
  const FmExportOptions options = read_stored (self);

  for (const Choice *it = choices; it < choices + G_N_ELEMENTS (choices); it++)
    g_simple_action_set_state (
        G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, it->action)),
        get_state (fm_option_find (it->option), &options));
}

static void
choose_in_figure (FmGraphPane *self, const FmOption *option, GVariant *value)
{
  const gboolean is_page = option->kind == FM_OPTION_PAGE;
  FmExportOptions options = FM_EXPORT_OPTIONS_INIT;
  guint index;
  g_autoptr (FmEdit) edit = fm_graph_pane_begin_edit (self, !is_page, &index);

  if (option->kind == FM_OPTION_SWITCH)
    fm_option_set_value (option, &options, g_variant_get_boolean (value));
  else
    fm_option_parse (option, &options, g_variant_get_string (value, NULL), NULL);
  if (edit != NULL)
    fm_figure_options_write (edit, index, option, &options);
  fm_graph_pane_finish_edit (self, edit, index);
  if (edit != NULL && (is_page || option->group & FM_OPTIONS_DRAWN_GRAPH)
      && g_action_get_enabled (g_action_map_lookup_action (self->actions, "reset-positions")))
    fm_workspace_tell (self->workspace, _ ("States that you have moved stay where they are"), NULL,
                       NULL);
}

static void
choose_cb (GAction *action, GVariant *value, FmGraphPane *self)
{
  const Choice *choice = choices;

  while (!g_str_equal (choice->action, g_action_get_name (action)))
    choice++;
  if (g_str_equal (choice->option, "states"))
    fm_workspace_set_show_blocked (self->workspace, FALSE);
  if (choice->needs_figure || fm_graph_pane_get_figure (self) != NULL)
    choose_in_figure (self, fm_option_find (choice->option), value);
  else
    g_settings_set_value (fm_workspace_get_settings (self->workspace), choice->action, value);
}

static void
setting_cb (FmGraphPane *self, const char *key)
{
  GSettings *settings = fm_workspace_get_settings (self->workspace);

  fm_graph_pane_show_choices (self);
  if (g_str_equal (key, "graph-snap"))
    fm_graph_canvas_set_snaps (self->canvas, g_settings_get_boolean (settings, key));
  else if (g_str_equal (key, "graph-distances") || g_str_equal (key, "graph-legend"))
    fm_graph_pane_update_look (self);
  else if (g_str_has_prefix (key, "graph-") && fm_graph_pane_get_figure (self) == NULL)
    fm_graph_pane_reload (self);
}

void
fm_graph_pane_init_choices (FmGraphPane *self)
{
  const FmExportOptions defaults = FM_EXPORT_OPTIONS_INIT;
  GSettings *settings = fm_workspace_get_settings (self->workspace);
  g_autoptr (GAction) snap = g_settings_create_action (settings, "graph-snap");

  for (const Choice *it = choices; it < choices + G_N_ELEMENTS (choices); it++)
    {
      const FmOption *option = fm_option_find (it->option);
      g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
          it->action, option->kind == FM_OPTION_SWITCH ? NULL : G_VARIANT_TYPE_STRING,
          get_state (option, &defaults));

      g_signal_connect (action, "change-state", G_CALLBACK (choose_cb), self);
      g_action_map_add_action (self->actions, G_ACTION (action));
    }
  g_action_map_add_action (self->actions, snap);
  fm_follow (self, setting_cb, settings, "changed");
  setting_cb (self, "graph-snap");
}
