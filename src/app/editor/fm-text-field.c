#include "fm-text-field.h"

#include "fm-common-names.h"
#include "fm-edit-names.h"
#include "fm-field.h"
#include "fm-toolkit.h"

struct _FmTextField
{
  FmTypedField parent_instance;

  gboolean is_name;
  GtkEntry *entry;
};

G_DEFINE_FINAL_TYPE (FmTextField, fm_text_field, FM_TYPE_TYPED_FIELD)

enum
{
  PROP_IS_NAME = 1,
};

static const FmDeclaration *
get_declaration (FmTextField *self)
{
  FmPart *part = FM_PART (self);

  if (!self->is_name)
    return NULL;
  return fm_name_index_find_path (fm_part_get_glossary (part), fm_part_get_path (part));
}

static char *
fm_text_field_read (FmTypedField *field)
{
  const FmDeclaration *declaration = get_declaration (FM_TEXT_FIELD (field));

  return declaration != NULL ? g_strdup (declaration->name) : fm_part_dup_text (FM_PART (field));
}

/* "wolves" suits "wolf", and after "grey " it suits "grey wolf"; any other name replaces it. */
static void
follow_with_plural (FmEdit *edit, const FmDeclaration *actor, const char *name)
{
  g_autofree char *path = fm_declaration_build_path (actor, "plural");
  g_autofree char *old = fm_field_get_text (fm_edit_get_outline (edit), path);
  g_autofree char *plural = g_strdup (fm_common_names_get_plural (name));

  if (plural == NULL && old != NULL && g_str_has_suffix (name, actor->name))
    plural = g_strdup_printf ("%.*s%s", (int) (strlen (name) - strlen (actor->name)), name, old);
  if (old != NULL || plural != NULL)
    fm_edit_set_text (edit, path, plural);
}

/* Only where nothing else would give the actor a picture. */
static void
follow_with_picture (FmEdit *edit, const FmDeclaration *actor, const char *name)
{
  g_autofree char *path = fm_declaration_build_path (actor, "picture");
  g_autofree char *tags = fm_declaration_build_path (actor, "tags");
  g_autofree char *old = fm_field_get_text (fm_edit_get_outline (edit), path);
  const char *picture = fm_common_names_get_picture (name);

  if (picture != NULL && old == NULL && fm_field_count (fm_edit_get_outline (edit), tags) == 0)
    fm_edit_set_text (edit, path, picture);
}

static void
rename_declared (FmGesture *gesture)
{
  g_autoptr (FmNameIndex) glossary = fm_name_index_new (gesture->outline);
  const FmDeclaration *declaration = fm_name_index_find_path (glossary, gesture->path);
  const char *name = fm_gesture_get_text (gesture);

  if (declaration == NULL)
    {
      fm_gesture_set_value (gesture);
      return;
    }
  fm_edit_rename (gesture->edit, declaration->path, name);
  if (declaration->kind != FM_KIND_ACTOR || fm_name_equal (declaration->name, name))
    return;
  follow_with_plural (gesture->edit, declaration, name);
  follow_with_picture (gesture->edit, declaration, name);
}

static void
fm_text_field_write (FmTypedField *field, const char *text)
{
  static const FmGestureKind renaming = { .make = rename_declared,
                                          .finish = fm_typed_field_finish };
  static const FmGestureKind typing = { .make = fm_gesture_set_value,
                                        .finish = fm_typed_field_finish };

  fm_part_perform (FM_PART (field), FM_TEXT_FIELD (field)->is_name ? &renaming : &typing,
                   g_variant_new_string (text));
}

static void
typed_cb (FmTextField *self)
{
  static const FmGestureKind noting = { .make = fm_gesture_set_value,
                                        .finish = fm_typed_field_finish_under_way };

  if (!self->is_name)
    fm_typed_field_note_later (FM_TYPED_FIELD (self), &noting, FM_NOTE_PROSE_MS);
}

static void
fm_text_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FM_TEXT_FIELD (object)->is_name = g_value_get_boolean (value);
}

static void
fm_text_field_class_init (FmTextFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = fm_text_field_set_property;
  FM_TYPED_FIELD_CLASS (klass)->read = fm_text_field_read;
  FM_TYPED_FIELD_CLASS (klass)->write = fm_text_field_write;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_IS_NAME,
      g_param_spec_boolean ("is-name", NULL, NULL, FALSE, FM_LAYOUT_PARAM));
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-text-field.ui");
  gtk_widget_class_bind_template_child (widget_class, FmTextField, entry);
}

static void
fm_text_field_init (FmTextField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fm_typed_field_set_input (FM_TYPED_FIELD (self), self->entry);
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (typed_cb), self);
}
