#include "fm-menus.h"

#include "fm-shorten.h"

void
fm_menu_append_name (GMenu *menu, const char *name, const char *action, GVariant *target)
{
  g_autofree char *shortened = fm_shorten (name, FM_MAX_MENU_LABEL);
  g_autoptr (GString) label = g_string_new (shortened);
  g_autoptr (GMenuItem) item = g_menu_item_new (NULL, NULL);

  g_string_replace (label, "_", "__", 0);
  g_menu_item_set_label (item, label->str);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

void
fm_widget_close_menus (gpointer widget)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    fm_widget_close_menus (child);
  if (GTK_IS_POPOVER (widget))
    gtk_popover_popdown (GTK_POPOVER (widget));
}
