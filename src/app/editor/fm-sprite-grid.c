#include "fm-sprite-grid.h"

#define N_COLUMNS 6
#define ICON_SIZE 40
#define VESSEL_SIZE 64

struct _FmSpriteGrid
{
  GtkGrid parent_instance;

  char *action;
  char *prefix;
  gboolean has_vessels;
};

G_DEFINE_FINAL_TYPE (FmSpriteGrid, fm_sprite_grid, GTK_TYPE_GRID)

enum
{
  PROP_ACTION = 1,
  PROP_PREFIX,
  PROP_VESSELS,
};

static GtkWidget *
make_button (FmSpriteGrid *self, FmFormModel *model, const char *name)
{
  g_autofree char *target = g_strconcat (self->prefix, name, NULL);
  GdkPaintable *icon = self->has_vessels ? fm_form_model_get_vessel_icon (model, name)
                                         : fm_form_model_get_sprite_icon (model, name);
  GtkWidget *image = g_object_new (GTK_TYPE_IMAGE, "paintable", icon, "pixel-size",
                                   self->has_vessels ? VESSEL_SIZE : ICON_SIZE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", image, "has-frame", FALSE,
                                    "tooltip-text", name, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), self->action);
  return button;
}

/* The icons come from the part around it, which is there from now on. */
static void
fm_sprite_grid_root (GtkWidget *widget)
{
  FmSpriteGrid *self = FM_SPRITE_GRID (widget);
  FmPart *part = FM_PART (gtk_widget_get_ancestor (widget, FM_TYPE_PART));
  g_auto (GStrv) names = self->has_vessels ? g_strdupv ((GStrv) fm_part_get_schema (part)->words)
                                           : fm_sprite_cache_list ();

  GTK_WIDGET_CLASS (fm_sprite_grid_parent_class)->root (widget);
  for (int i = 0; names[i] != NULL; i++)
    gtk_grid_attach (GTK_GRID (self), make_button (self, fm_part_get_model (part), names[i]),
                     i % N_COLUMNS, i / N_COLUMNS, 1, 1);
}

static void
fm_sprite_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FmSpriteGrid *self = FM_SPRITE_GRID (object);

  if (id == PROP_VESSELS)
    self->has_vessels = g_value_get_boolean (value);
  else
    *(id == PROP_ACTION ? &self->action : &self->prefix) = g_value_dup_string (value);
}

static void
fm_sprite_grid_finalize (GObject *object)
{
  FmSpriteGrid *self = FM_SPRITE_GRID (object);

  g_free (self->action);
  g_free (self->prefix);
  G_OBJECT_CLASS (fm_sprite_grid_parent_class)->finalize (object);
}

static void
fm_sprite_grid_class_init (FmSpriteGridClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = fm_sprite_grid_set_property;
  object_class->finalize = fm_sprite_grid_finalize;
  GTK_WIDGET_CLASS (klass)->root = fm_sprite_grid_root;
  g_object_class_install_property (
      object_class, PROP_ACTION, g_param_spec_string ("action", NULL, NULL, NULL, FM_LAYOUT_PARAM));
  g_object_class_install_property (object_class, PROP_PREFIX,
                                   g_param_spec_string ("prefix", NULL, NULL, "", FM_LAYOUT_PARAM));
  g_object_class_install_property (
      object_class, PROP_VESSELS,
      g_param_spec_boolean ("vessels", NULL, NULL, FALSE, FM_LAYOUT_PARAM));
}

static void
fm_sprite_grid_init (FmSpriteGrid *self)
{
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "sprite-grid");
}
