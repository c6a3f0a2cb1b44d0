#include "config.h"

#include <glib/gi18n.h>

#include "fm-field.h"
#include "fm-renaming.h"
#include "fm-text-field.h"
#include "fm-toolkit.h"

#define USUAL_CHARS 22

struct _FmTextField
{
  FmTypedField parent_instance;

  GtkEntry *entry;
};

G_DEFINE_FINAL_TYPE (FmTextField, fm_text_field, FM_TYPE_TYPED_FIELD)

enum
{
  PROP_CHARS = 1,
};

static const FmDeclaration *
get_declaration (FmTextField *self)
{
  FmPart *part = FM_PART (self);

  return fm_name_index_find_path (fm_part_get_names (part), fm_part_get_path (part));
}

/* The names of the turns are typed as one text, with commas. */
static gboolean
takes_list (FmTypedField *field)
{
  return fm_part_get_schema (FM_PART (field))->declares == FM_KIND_TURN;
}

static char *
fm_text_field_read (FmTypedField *field)
{
  FmPart *part = FM_PART (field);
  const FmDeclaration *declaration = get_declaration (FM_TEXT_FIELD (field));
  char *text = declaration != NULL ? g_strdup (declaration->name) : fm_part_dup_text (part);
  g_auto (GStrv) words = NULL;

  if (text != NULL || !takes_list (field))
    return text;
  words = fm_field_get_words (fm_part_get_outline (part), fm_part_get_path (part));
  return g_strjoinv (", ", words);
}

static void
write_plain (FmTypedField *field, FmEdit *edit, const char *text)
{
  const char *path = fm_part_get_path (FM_PART (field));
  g_auto (GStrv) words = fm_name_split (text);

  if (takes_list (field) && g_strv_length (words) > 1)
    fm_edit_set (edit, path, g_variant_new_strv ((const char *const *) words, -1));
  else
    fm_edit_set_text (edit, path, text);
}

static void
fm_text_field_write (FmTypedField *field, FmEdit *edit, const char *text)
{
  const FmDeclaration *declaration = get_declaration (FM_TEXT_FIELD (field));
  g_autofree char *old = NULL;

  if (declaration == NULL)
    {
      write_plain (field, edit, text);
      return;
    }
  old = fm_form_words_name_item (fm_part_get_names (FM_PART (field)), declaration->path);
  fm_edit_set_name (edit, _ ("Rename %s"), old);
  fm_renaming_make (edit, fm_part_get_model (FM_PART (field)), declaration, text);
}

static void
fm_text_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_editable_set_max_width_chars (GTK_EDITABLE (FM_TEXT_FIELD (object)->entry),
                                    g_value_get_int (value));
}

static void
fm_text_field_class_init (FmTextFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = fm_text_field_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_CHARS,
      g_param_spec_int ("chars", NULL, NULL, 1, G_MAXINT, USUAL_CHARS, FM_LAYOUT_PARAM));
  FM_TYPED_FIELD_CLASS (klass)->read = fm_text_field_read;
  FM_TYPED_FIELD_CLASS (klass)->write = fm_text_field_write;
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-text-field.ui");
  gtk_widget_class_bind_template_child (widget_class, FmTextField, entry);
}

static void
fm_text_field_init (FmTextField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fm_typed_field_set_input (FM_TYPED_FIELD (self), self->entry);
}
