#include "config.h"

#include <glib/gi18n.h>

#include "fm-level-map.h"

#include "fm-shorten.h"
#include "fm-star-row.h"
#include "fm-toolkit.h"

#define N_COLUMNS 5
#define STAR_SIZE 18
#define MAX_HEIGHT 480
#define MAX_NAME 200

/* The focus brings it into view, but only once it has a place. */
static gboolean
focus_cb (GtkWidget *button, GdkFrameClock *clock, gpointer user_data)
{
  if (gtk_widget_get_width (button) == 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_grab_focus (button);
  return G_SOURCE_REMOVE;
}

GtkWidget *
fm_level_button_new (FmLevels *levels, const FmCollection *collection, guint level, int star_size)
{
  const FmCollectionItem *item = &collection->items[level];
  const guint n_stars = fm_levels_get_stars (levels, collection, level);
  g_autofree char *number = g_strdup_printf ("%u", level + 1);
  g_autofree char *name =
      fm_shorten (item->error != NULL ? item->error->message : item->title, MAX_NAME);
  g_autofree char *label = g_strdup_printf (
      ngettext ("%s. %s, %u star", "%s. %s, %u stars", n_stars), number, name, n_stars);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "tooltip-text", name, NULL);
  FmStarRow *stars = g_object_new (FM_TYPE_STAR_ROW, "width-request", 3 * star_size,
                                   "height-request", star_size, NULL);

  fm_star_row_set (stars, n_stars);
  gtk_box_append (GTK_BOX (box), gtk_label_new (number));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (stars));
  fm_widget_set_accessible_label (button, label);
  return button;
}

static GtkWidget *
create_button (FmLevels *levels, guint level, GtkPopover *popover)
{
  const FmCollection *collection = fm_levels_get_collection (levels);
  GtkWidget *button = fm_level_button_new (levels, collection, level, STAR_SIZE);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", level);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.level");
  gtk_widget_set_sensitive (button, collection->items[level].query != NULL);
  if (level == fm_levels_get_current (levels))
    {
      gtk_widget_add_css_class (button, "suggested-action");
      gtk_widget_add_tick_callback (button, focus_cb, NULL, NULL);
    }
  fm_follow (popover, gtk_popover_popdown, button, "clicked");
  return button;
}

static void
add_chapter (GtkBox *page, FmLevels *levels, const FmChapter *chapter, GtkPopover *popover)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6, NULL);
  GtkWidget *heading = g_object_new (
      GTK_TYPE_LABEL, "label",
      chapter->title != NULL ? chapter->title : fm_levels_get_collection (levels)->title, "xalign",
      0.0, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 30, NULL);

  gtk_widget_add_css_class (heading, "heading");
  gtk_box_append (page, heading);
  gtk_box_append (page, GTK_WIDGET (grid));
  for (int i = 0; i < (int) chapter->n_items; i++)
    gtk_grid_attach (grid, create_button (levels, chapter->first_item + i, popover), i % N_COLUMNS,
                     i / N_COLUMNS, 1, 1);
}

static void
fill_cb (GtkMenuButton *button, gpointer levels)
{
  GtkPopover *popover = gtk_menu_button_get_popover (button);
  const FmCollection *collection = fm_levels_get_collection (levels);
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", page, "scroll-to-focus", TRUE, NULL);

  for (guint i = 0; collection != NULL && i < collection->n_chapters; i++)
    add_chapter (GTK_BOX (page), levels, &collection->chapters[i], popover);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (gtk_popover_get_child (popover)), viewport);
}

void
fm_level_map_attach (GtkMenuButton *button, FmLevels *levels)
{
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "propagate-natural-height", TRUE, "max-content-height", MAX_HEIGHT, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL);

  gtk_widget_add_css_class (popover, "level-map");
  fm_widget_set_accessible_label (popover, _ ("Puzzles"));
  gtk_menu_button_set_popover (button, popover);
  gtk_menu_button_set_create_popup_func (button, fill_cb, g_object_ref (levels), g_object_unref);
}
