#include "config.h"

#include <glib/gi18n.h>

#include "fm-file-chooser.h"
#include "fm-picture-drop.h"
#include "fm-picture-field.h"
#include "fm-sprite-grid.h"
#include "fm-toolkit.h"
#include "fm-vessel-art.h"

struct _FmPictureField
{
  FmPart parent_instance;

  GtkWidget *emoji_chooser; /* a child, once it has been asked for */
  GtkMenuButton *button;
  GtkImage *image;
};

G_DEFINE_FINAL_TYPE (FmPictureField, fm_picture_field, FM_TYPE_PART)

static gboolean
is_boat (FmPictureField *self)
{
  return g_str_has_prefix (fm_part_get_path (FM_PART (self)), "boat");
}

static const char *
get_folder (FmPictureField *self)
{
  return fm_document_get_options (fm_part_get_model (FM_PART (self))->document).folder;
}

/* A picture that cannot be shown is no fault of the puzzle, so it is this field that says so. */
static void
fm_picture_field_refresh (FmPart *part)
{
  FmPictureField *self = FM_PICTURE_FIELD (part);
  FmFormModel *model = fm_part_get_model (part);
  g_autofree char *picture = fm_part_dup_text (part);
  g_autofree char *owner = g_path_get_dirname (fm_part_get_path (part));
  g_autoptr (GError) error = NULL;
  GdkPaintable *icon = is_boat (self) ? fm_form_model_get_boat_icon (model, owner)
                                      : fm_form_model_get_actor_icon (model, owner);

  if (icon != gtk_image_get_paintable (self->image))
    gtk_image_set_from_paintable (self->image, icon);
  if (picture != NULL && (!is_boat (self) || fm_vessel_art_find (picture) == NULL))
    fm_sprite_cache_lookup (model->sprites, picture, get_folder (self), &error);
  fm_part_complain (part, error != NULL ? error->message : NULL);
}

/* The complaint is left to the refresh, which knows whether the picture can be shown. */
static void
choose (FmPictureField *self, const char *picture)
{
  FmPart *part = FM_PART (self);
  g_autoptr (FmEdit) edit = fm_part_begin_edit (part);

  fm_edit_set_text (edit, fm_part_get_path (part), picture);
  fm_form_model_apply (fm_part_get_model (part), edit);
}

static void
choose_cb (GtkWidget *widget, const char *action, GVariant *picture)
{
  FmPictureField *self = FM_PICTURE_FIELD (widget);

  gtk_menu_button_popdown (self->button);
  choose (self, g_variant_get_string (picture, NULL));
}

static void
emoji_cb (GtkWidget *widget, const char *action, GVariant *argument)
{
  FmPictureField *self = FM_PICTURE_FIELD (widget);

  gtk_menu_button_popdown (self->button);
  if (self->emoji_chooser == NULL)
    {
      self->emoji_chooser = gtk_emoji_chooser_new ();
      gtk_box_append (GTK_BOX (self), self->emoji_chooser);
      g_signal_connect_swapped (self->emoji_chooser, "emoji-picked", G_CALLBACK (choose), self);
    }
  gtk_popover_popup (GTK_POPOVER (self->emoji_chooser));
}

static void
file_chosen_cb (gpointer owner, GFile *file)
{
  g_autofree char *path = g_path_get_dirname (fm_part_get_path (owner));

  if (file != NULL)
    fm_picture_drop_set_file (fm_part_get_model (owner)->workspace, path, file);
}

static void
open_file_chooser (FmPictureField *self)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_autoptr (GFile) folder = g_file_new_for_path (get_folder (self));
  GtkFileChooser *chooser = fm_file_chooser_new (
      self, _ ("Choose a Picture"), GTK_FILE_CHOOSER_ACTION_OPEN, NULL, file_chosen_cb);

  gtk_file_filter_set_name (filter, _ ("Pictures"));
  gtk_file_filter_add_suffix (filter, "svg");
  gtk_file_filter_add_suffix (filter, "png");
  gtk_file_filter_add_suffix (filter, "jpg");
  gtk_file_filter_add_suffix (filter, "jpeg");
  gtk_file_chooser_add_filter (chooser, filter);
  gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
file_cb (GtkWidget *widget, const char *action, GVariant *argument)
{
  FmPictureField *self = FM_PICTURE_FIELD (widget);

  gtk_menu_button_popdown (self->button);
  if (get_folder (self) != NULL)
    open_file_chooser (self);
  else
    fm_workspace_tell (fm_part_get_model (FM_PART (self))->workspace,
                       _ ("Save the puzzle first, since pictures are found from its folder"),
                       _ ("_Save"), "win.save");
}

static void
create_popover_cb (GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (
        button, fm_sprite_grid_new_popover (data, "picture-chooser", "picture.choose", ""));
}

static void
fm_picture_field_class_init (FmPictureFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FM_PART_CLASS (klass)->refresh = fm_picture_field_refresh;
  gtk_widget_class_install_action (widget_class, "picture.choose", "s", choose_cb);
  gtk_widget_class_install_action (widget_class, "picture.emoji", NULL, emoji_cb);
  gtk_widget_class_install_action (widget_class, "picture.file", NULL, file_cb);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-picture-field.ui");
  gtk_widget_class_bind_template_child (widget_class, FmPictureField, button);
  gtk_widget_class_bind_template_child (widget_class, FmPictureField, image);
}

static void
fm_picture_field_init (FmPictureField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, create_popover_cb, self, NULL);
}
