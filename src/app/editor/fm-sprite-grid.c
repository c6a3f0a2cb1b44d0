#include "fm-sprite-grid.h"

#include "fm-toolkit.h"
#include "fm-vessel-art.h"

#define N_COLUMNS 6
#define ICON_SIZE 40
#define VESSEL_SIZE 56

static GtkWidget *
make_button (FmFormModel *model, const char *name, gboolean is_vessel)
{
  GdkPaintable *icon = is_vessel ? fm_form_model_get_vessel_icon (model, name)
                                 : fm_form_model_get_sprite_icon (model, name);
  GtkWidget *image = g_object_new (GTK_TYPE_IMAGE, "paintable", icon, "pixel-size",
                                   is_vessel ? VESSEL_SIZE : ICON_SIZE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", image, "has-frame", FALSE,
                                    "tooltip-text", name, NULL);

  fm_widget_set_accessible_label (button, name);
  return button;
}

GtkWidget *
fm_sprite_grid_new_popover (FmPart *part, const char *layout, const char *action,
                            const char *prefix)
{
  const gboolean is_boat = g_str_has_prefix (fm_part_get_path (part), "boat");
  g_auto (GStrv) names = is_boat ? fm_vessel_art_list () : fm_sprite_cache_list ();
  GtkWidget *popover = fm_part_load_layout (layout);
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  for (int i = 0; names[i] != NULL; i++)
    {
      GtkWidget *button = make_button (fm_part_get_model (part), names[i], is_boat);
      g_autofree char *target = g_strconcat (prefix, names[i], NULL);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", target);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
      gtk_grid_attach (GTK_GRID (grid), button, i % N_COLUMNS, i / N_COLUMNS, 1, 1);
    }
  gtk_widget_add_css_class (grid, "sprite-grid");
  gtk_box_prepend (GTK_BOX (gtk_popover_get_child (GTK_POPOVER (popover))), grid);
  return popover;
}
