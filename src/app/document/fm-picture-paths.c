#include "fm-picture-paths.h"

#include "fm-field.h"
#include "fm-name-index.h"
#include "fm-sprite.h"

GFile *
fm_file_resolve_links (GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *target = path != NULL ? realpath (path, NULL) : NULL;

  return target != NULL ? g_file_new_for_path (target) : g_object_ref (file);
}

static char *
climb (GFile *folder, GFile *file)
{
  g_autoptr (GFile) parent = g_file_get_parent (folder);
  g_autofree char *rest = NULL;

  if (parent == NULL || g_file_has_prefix (file, folder))
    return g_file_get_relative_path (folder, file);
  rest = climb (parent, file);
  return rest != NULL ? g_build_filename ("..", rest, NULL) : NULL;
}

/* From a linked folder, ".." leads to the parent of the link's target. */
char *
fm_picture_paths_find (const char *folder, GFile *file)
{
  g_autoptr (GFile) start = g_file_new_for_path (folder);
  g_autoptr (GFile) real_start = fm_file_resolve_links (start);
  g_autoptr (GFile) real_file = fm_file_resolve_links (file);
  g_autofree char *way = g_file_get_relative_path (start, file);

  if (way == NULL)
    way = climb (real_start, real_file);
  return way != NULL && g_utf8_validate (way, -1, NULL) ? g_steal_pointer (&way) : NULL;
}

/* The file that @picture names from @folder, if there is one. */
static GFile *
locate (const char *folder, const char *picture)
{
  g_autofree char *path = g_build_filename (folder, picture, NULL);
  g_autofree char *real = fm_picture_is_file (picture) ? realpath (path, NULL) : NULL;

  return real != NULL ? g_file_new_for_path (real) : NULL;
}

static void
move_picture (FmEdit *edit, const char *path, const char *old_folder, const char *new_folder)
{
  g_autofree char *picture = fm_field_get_text (fm_edit_get_outline (edit), path);
  g_autoptr (GFile) source = picture != NULL ? locate (old_folder, picture) : NULL;
  g_autoptr (GFile) copy = source != NULL ? locate (new_folder, picture) : NULL;
  g_autofree char *way =
      source != NULL && copy == NULL ? fm_picture_paths_find (new_folder, source) : NULL;

  if (way != NULL)
    fm_edit_set_text (edit, path, way);
}

FmEdit *
fm_picture_paths_move (FmOutline *outline, const char *old_folder, const char *new_folder)
{
  g_autoptr (FmNameIndex) names = fm_name_index_new (outline);
  FmEdit *edit = fm_edit_new (outline);

  for (guint i = 0; i < names->declarations->len; i++)
    {
      const FmDeclaration *declaration = names->declarations->pdata[i];
      g_autofree char *path = NULL;

      if (declaration->kind != FM_KIND_ACTOR)
        continue;
      path = fm_declaration_build_path (declaration, "picture");
      move_picture (edit, path, old_folder, new_folder);
    }
  return edit;
}
