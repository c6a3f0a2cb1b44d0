#include "config.h"

#include <glib/gi18n.h>

#include "fm-puzzle-row.h"
#include "fm-toolkit.h"

#define THUMBNAIL_WIDTH 104

static GtkWidget *
add_button (GtkBox *box, const char *icon, const char *label, const char *action, GVariant *target)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", label,
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, "action-target",
                                    target, "action-name", action, NULL);

  fm_widget_set_accessible_label (button, label);
  gtk_box_append (box, button);
  return button;
}

static GtkLabel *
add_label (GtkBox *box, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (box, label);
  return GTK_LABEL (label);
}

static gboolean
drop_cb (GtkDropTarget *target, const GValue *value, double x, double y, gpointer index)
{
  return gtk_widget_activate_action (
      gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (target)), "collection.move", "(uu)",
      g_value_get_uint (value), GPOINTER_TO_UINT (index));
}

static void
drag_begin_cb (GtkDragSource *source, GdkDrag *drag, GtkWidget *thumbnail)
{
  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (thumbnail);
  g_autoptr (GdkPaintable) icon = gdk_paintable_get_current_image (live);

  gtk_drag_source_set_icon (source, icon, THUMBNAIL_WIDTH / 2, THUMBNAIL_WIDTH / 4);
}

static void
allow_dragging (GtkWidget *row, GtkWidget *thumbnail, guint index)
{
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_UINT, index);
  GtkEventController *source =
      g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, "actions", GDK_ACTION_MOVE, NULL);
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_UINT, GDK_ACTION_MOVE);

  g_signal_connect_object (source, "drag-begin", G_CALLBACK (drag_begin_cb), thumbnail, 0);
  g_signal_connect (target, "drop", G_CALLBACK (drop_cb), GUINT_TO_POINTER (index));
  gtk_widget_add_controller (row, source);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (target));
}

GtkWidget *
fm_puzzle_row_new (const FmCollection *collection, guint index, FmThumbnails *thumbnails)
{
  const FmCollectionItem *item = &collection->items[index];
  const FmChapter *chapter = &collection->chapters[item->chapter];
  g_autofree char *title = g_strdup_printf ("%u. %s", index + 1, item->title);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 3, NULL);
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, "margin-start", 9, NULL);
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "action-target",
                    g_variant_new_uint32 (index), "action-name", "collection.open", NULL);

  add_label (words, title, "heading");

  GtkLabel *verdict = add_label (
      words, item->error != NULL ? _ ("This file has a problem. Open it to see what.") : "…",
      "caption");
  GtkWidget *thumbnail =
      fm_thumbnails_make (thumbnails, item->query, item->text, THUMBNAIL_WIDTH, verdict);

  fm_widget_set_css_class (verdict, "error", item->error != NULL);
  gtk_box_append (box, thumbnail);
  gtk_box_append (box, GTK_WIDGET (words));
  gtk_widget_set_sensitive (add_button (box, "go-up-symbolic", _ ("Move Up"),
                                        index > chapter->first_item ? "collection.move" : NULL,
                                        g_variant_new ("(uu)", index, index - 1)),
                            index > chapter->first_item);

  const gboolean is_last = index + 1 == chapter->first_item + chapter->n_items;
  gtk_widget_set_sensitive (add_button (box, "go-down-symbolic", _ ("Move Down"),
                                        is_last ? NULL : "collection.move",
                                        g_variant_new ("(uu)", index, index + 1)),
                            !is_last);
  add_button (box, "user-trash-symbolic", _ ("Move to Trash"), "collection.trash",
              g_variant_new_uint32 (index));
  gtk_widget_add_css_class (row, "puzzle-row");
  fm_widget_set_accessible_label (row, title);
  allow_dragging (row, thumbnail, index);
  return row;
}

void
fm_puzzle_row_take_focus (GtkWidget *row, gboolean is_up)
{
  GtkWidget *trash =
      gtk_widget_get_last_child (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row)));
  GtkWidget *down = gtk_widget_get_prev_sibling (trash);

  if (!gtk_widget_grab_focus (is_up ? gtk_widget_get_prev_sibling (down) : down))
    gtk_widget_grab_focus (row);
}
