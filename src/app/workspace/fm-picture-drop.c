#include "config.h"

#include <glib/gi18n.h>

#include "fm-picture-drop.h"

#include "fm-picture-paths.h"
#include "fm-sprite-cache.h"

#define FINDER "fm-find-picture-owner"

static void
set_picture (FmWorkspace *workspace, const char *owner, const char *picture)
{
  FmDocument *document = fm_workspace_get_document (workspace);
  g_autoptr (FmEdit) edit = fm_edit_new (fm_document_get_outline (document));
  g_autofree char *path = g_strconcat (owner, "/picture", NULL);

  fm_edit_set_text (edit, path, picture);
  if (fm_edit_get_refusal (edit) != NULL)
    fm_workspace_tell (workspace, fm_edit_get_refusal (edit), NULL, NULL);
  else
    fm_document_apply (document, edit);
}

void
fm_picture_drop_set_file (FmWorkspace *workspace, const char *owner, GFile *file)
{
  FmDocument *document = fm_workspace_get_document (workspace);
  const char *folder = fm_document_get_options (document).folder;
  g_autofree char *way = folder != NULL ? fm_picture_paths_find (folder, file) : NULL;
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_autoptr (GError) error = NULL;

  if (folder == NULL)
    fm_workspace_tell (workspace,
                       _ ("Save the puzzle first, since pictures are found from its folder"),
                       _ ("_Save"), "win.save");
  else if (way == NULL)
    fm_workspace_tell (workspace, _ ("A puzzle cannot name that file. Copy it beside the puzzle."),
                       NULL, NULL);
  else if (fm_sprite_cache_lookup (sprites, way, folder, &error) == NULL)
    fm_workspace_tell (workspace, error->message, NULL, NULL);
  else if (fm_document_get_outline (document) != NULL)
    set_picture (workspace, owner, way);
}

void
fm_picture_drop_accept (GtkWidget *widget, FmFindOwnerFunc find_owner)
{
  g_object_set_data (G_OBJECT (widget), FINDER, find_owner);
}

static char *
find_owner_at (GtkWidget *window, double x, double y)
{
  for (GtkWidget *part = gtk_widget_pick (window, x, y, GTK_PICK_DEFAULT); part != NULL;
       part = gtk_widget_get_parent (part))
    {
      const FmFindOwnerFunc find_owner = g_object_get_data (G_OBJECT (part), FINDER);

      if (find_owner != NULL && gtk_widget_translate_coordinates (window, part, x, y, &x, &y))
        return find_owner (part, x, y);
    }
  return NULL;
}

gboolean
fm_picture_drop_deliver (FmWorkspace *workspace, GtkWidget *window, GFile *file, double x, double y)
{
  g_autofree char *name = g_file_get_basename (file);

  if (name == NULL || !fm_picture_is_file (name))
    return FALSE;

  g_autofree char *owner = find_owner_at (window, x, y);
  if (owner != NULL)
    fm_picture_drop_set_file (workspace, owner, file);
  else
    fm_workspace_tell (workspace, _ ("Drop the picture on the actor that is to have it"), NULL,
                       NULL);
  return TRUE;
}
