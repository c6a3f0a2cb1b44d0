#include "config.h"

#include <glib/gi18n.h>

#include "fm-search-choices.h"

#define N_DETAILS 4 /* with which it begins */
static const char *const names[] = {
  "goal-test", "pruning", "successors", "ties", "algorithm", "unfound", "predict",
};

/* Takes a floating @state. */
static void
add_action (GSimpleActionGroup *group, const char *name, GVariant *state)
{
  const gboolean is_switch = g_variant_is_of_type (state, G_VARIANT_TYPE_BOOLEAN);
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful (name, is_switch ? NULL : G_VARIANT_TYPE_STRING, state);

  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
}

GActionGroup *
fm_search_choices_new (void)
{
  GSimpleActionGroup *group = g_simple_action_group_new ();

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const FmOption *option = fm_option_find (names[i]);

      add_action (group, names[i],
                  option->kind == FM_OPTION_SWITCH
                      ? g_variant_new_boolean (FALSE)
                      : g_variant_new_string (option->choices[0].name));
    }
  add_action (group, "shown", g_variant_new_string ("both"));
  return G_ACTION_GROUP (group);
}

gboolean
fm_search_choices_show (GActionGroup *choices, FmDiagram diagram)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (choices, "shown");

  return !g_str_equal (g_variant_get_string (state, NULL),
                       diagram == FM_DIAGRAM_TREE ? "graph" : "tree");
}

void
fm_search_choices_read (GActionGroup *choices, FmExportOptions *options)
{
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const FmOption *option = fm_option_find (names[i]);
      g_autoptr (GVariant) state = g_action_group_get_action_state (choices, names[i]);

      if (option->kind == FM_OPTION_SWITCH)
        fm_option_set_value (option, options, g_variant_get_boolean (state));
      else
        fm_option_parse (option, options, g_variant_get_string (state, NULL), NULL);
    }
  options->diagram =
      fm_search_choices_show (choices, FM_DIAGRAM_TREE) ? FM_DIAGRAM_TREE : FM_DIAGRAM_GRAPH;
}

GMenuModel *
fm_search_choices_new_menu (const char *name)
{
  GMenu *menu = g_menu_new ();

  for (const FmOptionChoice *it = fm_option_find (name)->choices; it->name != NULL; it++)
    {
      g_autofree char *action = g_strdup_printf ("choice.%s::%s", name, it->name);

      g_menu_append (menu, _ (it->title), action);
    }
  return G_MENU_MODEL (menu);
}

void
fm_search_choices_add_details (GMenu *menu)
{
  for (guint i = 0; i < N_DETAILS; i++)
    {
      g_autoptr (GMenuModel) section = fm_search_choices_new_menu (names[i]);

      g_menu_append_section (menu, _ (fm_option_find (names[i])->title), section);
    }
}
