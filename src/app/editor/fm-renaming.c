#include "fm-renaming.h"

#include "fm-edit-names.h"
#include "fm-field.h"

/* What the actor's name or tags give it in @outline, or NULL. */
static const char *
find_implied (FmFormModel *model, const FmOutline *outline, const FmDeclaration *actor)
{
  g_autofree char *name = fm_field_get_text (outline, actor->path);
  g_autofree char *path = fm_declaration_build_path (actor, "tags");
  g_auto (GStrv) tags = fm_field_get_words (outline, path);

  return fm_sprite_cache_find_implied (model->sprites, name != NULL ? name : "", tags);
}

/* Writes a picture only where the actor would otherwise be a lettered token. */
static void
keep_picture (FmEdit *edit, FmFormModel *model, const FmDeclaration *actor)
{
  const char *picture = find_implied (model, model->outline, actor);
  g_autofree char *path = fm_declaration_build_path (actor, "picture");
  g_autofree char *given = fm_field_get_text (fm_edit_get_outline (edit), path);

  if (picture != NULL && given == NULL
      && find_implied (model, fm_edit_get_outline (edit), actor) == NULL)
    fm_edit_set_text (edit, path, picture);
}

void
fm_renaming_make (FmEdit *edit, FmFormModel *model, const FmDeclaration *declaration,
                  const char *name)
{
  const GPtrArray *declarations = model->names->declarations;

  fm_edit_rename (edit, declaration->path, name);
  if (fm_edit_get_refusal (edit) != NULL || fm_name_equal (declaration->name, name))
    return;
  if (declaration->kind == FM_KIND_ACTOR)
    keep_picture (edit, model, declaration);
  for (guint i = 0; declaration->kind == FM_KIND_TAG && i < declarations->len; i++)
    if (((const FmDeclaration *) declarations->pdata[i])->kind == FM_KIND_ACTOR)
      keep_picture (edit, model, declarations->pdata[i]);
}
