/* A page is made when it is first shown. Its name is that of its row in the sidebar, which for a
 * collection is the URI of its folder. */

#include "config.h"

#include <glib/gi18n.h>

#include "fm-collection-page.h"
#include "fm-example-list.h"
#include "fm-export-dialog.h"
#include "fm-file-chooser.h"
#include "fm-gallery.h"
#include "fm-ladder-page.h"
#include "fm-toast.h"
#include "fm-toolkit.h"

#define RECENT_KEY "recent-collections"
#define MAX_RECENT 5

struct _FmGallery
{
  AdwWindow parent_instance;

  FmWorkspace *workspace;
  FmThumbnails *ladder_thumbnails;
  FmThumbnails *example_thumbnails;

  GtkListBox *sidebar;
  AdwToastOverlay *toasts;
  GtkStack *pages;
  GtkWidget *design_buttons;
  AdwPreferencesGroup *puzzle_group;
};

G_DEFINE_FINAL_TYPE (FmGallery, fm_gallery, ADW_TYPE_WINDOW)

/* Closes first, since the window may have a question to ask. */
static void
leave (FmGallery *self, const char *action, GVariant *target)
{
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (GVariant) kept = target != NULL ? g_variant_ref_sink (target) : NULL;

  gtk_window_destroy (GTK_WINDOW (self));
  if (window != NULL)
    gtk_widget_activate_action_variant (GTK_WIDGET (window), action, kept);
}

static void
leave_action (GtkWidget *widget, const char *name, GVariant *detailed)
{
  g_autofree char *action = NULL;
  g_autoptr (GVariant) target = NULL;

  if (g_action_parse_detailed_name (g_variant_get_string (detailed, NULL), &action, &target, NULL))
    leave (FM_GALLERY (widget), action, target);
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *level)
{
  leave (FM_GALLERY (widget), "win.play-level", level);
}

static void
example_chosen_cb (FmGallery *self, const char *name)
{
  leave (self, "win.open-example", g_variant_new_string (name));
}

static void
export_ladder_action (GtkWidget *widget, const char *name, GVariant *subject)
{
  g_autoptr (FmCollection) ladder = fm_collection_new (NULL, NULL);

  fm_dialog_present (fm_export_dialog_new_for_collection (FM_GALLERY (widget)->workspace,
                                                          g_variant_get_string (subject, NULL),
                                                          ladder),
                     widget);
}

static GtkWidget *
new_page (FmGallery *self, const char *name)
{
  if (g_str_equal (name, "play"))
    {
      g_autoptr (FmCollection) ladder = fm_collection_new (NULL, NULL);

      return fm_ladder_page_new (ladder, fm_workspace_get_levels (self->workspace),
                                 self->ladder_thumbnails);
    }
  if (g_str_equal (name, "design"))
    {
      GtkWidget *list = fm_example_list_new (self->example_thumbnails, self->design_buttons);

      fm_follow (self, example_chosen_cb, list, "chosen");
      return list;
    }

  g_autofree char *folder = g_filename_from_uri (name, NULL, NULL);
  return fm_collection_page_new (self->workspace, folder);
}

static void
row_selected_cb (FmGallery *self, GtkWidget *row)
{
  if (row == NULL || self->workspace == NULL)
    return;

  const char *name = gtk_widget_get_name (row);
  if (gtk_stack_get_child_by_name (self->pages, name) == NULL)
    gtk_stack_add_named (self->pages, new_page (self, name), name);
  gtk_stack_set_visible_child_name (self->pages, name);
}

static GtkListBoxRow *
find_row (FmGallery *self, const char *name)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->sidebar, i)) != NULL; i++)
    if (g_str_equal (gtk_widget_get_name (GTK_WIDGET (row)), name))
      break;
  return row;
}

/* Unless it has one, or is no folder. */
static void
add_row (FmGallery *self, const char *uri)
{
  g_autofree char *folder = g_filename_from_uri (uri, NULL, NULL);

  if (folder == NULL || find_row (self, uri) != NULL || !g_file_test (folder, G_FILE_TEST_IS_DIR))
    return;

  g_autofree char *name = g_filename_display_basename (folder);
  g_autofree char *markup = g_markup_escape_text (name, -1);
  gtk_list_box_append (self->sidebar,
                       g_object_new (ADW_TYPE_ACTION_ROW, "name", uri, "title", markup,
                                     "title-lines", 1, "icon-name", "folder-symbolic", NULL));
}

static void
open_collection (FmGallery *self, GFile *folder)
{
  GSettings *settings = fm_workspace_get_settings (self->workspace);
  g_auto (GStrv) old = g_settings_get_strv (settings, RECENT_KEY);
  g_autofree char *uri = g_file_get_uri (folder);
  const char *recent[MAX_RECENT + 1] = { uri };

  add_row (self, uri);
  if (find_row (self, uri) == NULL)
    {
      fm_toast_show (self->toasts, _ ("Choose a folder on this computer"), NULL, NULL);
      return;
    }
  for (guint i = 0, n_recent = 1; old[i] != NULL && n_recent < MAX_RECENT; i++)
    if (!g_str_equal (old[i], uri))
      recent[n_recent++] = old[i];
  g_settings_set_strv (settings, RECENT_KEY, recent);
  gtk_list_box_select_row (self->sidebar, find_row (self, uri));
}

static void
open_collection_action (GtkWidget *widget, const char *name, GVariant *path)
{
  g_autoptr (GFile) folder = g_file_new_for_path (g_variant_get_bytestring (path));

  open_collection (FM_GALLERY (widget), folder);
}

/* It is made if it is new. */
static void
folder_chosen_cb (gpointer owner, GFile *folder)
{
  g_autoptr (GError) error = NULL;

  if (folder == NULL)
    return;
  if (g_file_query_exists (folder, NULL) || g_file_make_directory (folder, NULL, &error))
    open_collection (owner, folder);
  else
    fm_toast_show (FM_GALLERY (owner)->toasts, error->message, NULL, NULL);
}

static void
choose_collection_action (GtkWidget *widget, const char *name, GVariant *target)
{
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (
      fm_file_chooser_new (widget, _ ("Open a Folder of Puzzles"),
                           GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _ ("_Open"), folder_chosen_cb)));
}

static void
new_collection_action (GtkWidget *widget, const char *name, GVariant *target)
{
  GtkFileChooser *chooser = fm_file_chooser_new (
      widget, _ ("New Collection"), GTK_FILE_CHOOSER_ACTION_SAVE, _ ("C_reate"), folder_chosen_cb);

  gtk_file_chooser_set_current_name (chooser, _ ("My puzzles"));
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
stale_cb (FmGallery *self)
{
  g_autofree char *title = g_markup_escape_text (
      fm_document_get_title (fm_workspace_get_document (self->workspace)), -1);

  adw_preferences_group_set_description (self->puzzle_group, title);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "gallery.study",
                                 !fm_workspace_get_stale (self->workspace));
}

static void
fm_gallery_dispose (GObject *object)
{
  FmGallery *self = FM_GALLERY (object);

  g_clear_object (&self->ladder_thumbnails);
  g_clear_object (&self->example_thumbnails);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (fm_gallery_parent_class)->dispose (object);
}

static void
fm_gallery_class_init (FmGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fm_gallery_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-gallery.ui");
  gtk_widget_class_bind_template_child (widget_class, FmGallery, sidebar);
  gtk_widget_class_bind_template_child (widget_class, FmGallery, toasts);
  gtk_widget_class_bind_template_child (widget_class, FmGallery, pages);
  gtk_widget_class_bind_template_child (widget_class, FmGallery, design_buttons);
  gtk_widget_class_bind_template_child (widget_class, FmGallery, puzzle_group);
  gtk_widget_class_bind_template_callback (widget_class, row_selected_cb);
  gtk_widget_class_install_action (widget_class, "gallery.leave", "s", leave_action);
  gtk_widget_class_install_action (widget_class, "gallery.study", "s", leave_action);
  gtk_widget_class_install_action (widget_class, "gallery.play", "(su)", play_action);
  gtk_widget_class_install_action (widget_class, "gallery.export-ladder", "s",
                                   export_ladder_action);
  gtk_widget_class_install_action (widget_class, "gallery.open-collection", "ay",
                                   open_collection_action);
  gtk_widget_class_install_action (widget_class, "gallery.choose-collection", NULL,
                                   choose_collection_action);
  gtk_widget_class_install_action (widget_class, "gallery.new-collection", NULL,
                                   new_collection_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
fm_gallery_init (FmGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fm_gallery_new (FmWorkspace *workspace, const char *page)
{
  FmGallery *self = g_object_new (FM_TYPE_GALLERY, NULL);
  g_auto (GStrv) recent = g_settings_get_strv (fm_workspace_get_settings (workspace), RECENT_KEY);
  GtkListBoxRow *row = find_row (self, page);

  self->workspace = g_object_ref (workspace);
  self->ladder_thumbnails = fm_thumbnails_new (workspace);
  self->example_thumbnails = fm_thumbnails_new (workspace);
  for (guint i = 0; recent[i] != NULL; i++)
    add_row (self, recent[i]);
  fm_follow (self, stale_cb, workspace, "notify::stale");
  stale_cb (self);
  row = row != NULL ? row : find_row (self, "play");
  gtk_list_box_select_row (self->sidebar, row);
  gtk_widget_grab_focus (g_str_equal (page, "design") ? gtk_stack_get_visible_child (self->pages)
                                                      : GTK_WIDGET (row));
  return GTK_WIDGET (self);
}
