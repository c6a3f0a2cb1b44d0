#include "config.h"

#include <glib/gi18n.h>

#include "fm-addition.h"
#include "fm-field.h"
#include "fm-number-field.h"
#include "fm-token.h"
#include "fm-toolkit.h"

#define NO_LIMIT (-1)
#define FIRST_LIMIT 2
#define MAX_LINKS 10

struct _FmNumberField
{
  FmTypedField parent_instance;

  int fallback;
  int minimum;

  /* As last read. */
  gboolean has_value;
  gint64 value;
  char *formula;   /* NULL for a plain number */
  char *parameter; /* the path of the only one that the formula names, or NULL */
  gboolean is_just_parameter;

  GtkMenuButton *link;
  GtkEntry *entry;
  GtkWidget *less;
  GtkWidget *more;
};

G_DEFINE_FINAL_TYPE (FmNumberField, fm_number_field, FM_TYPE_TYPED_FIELD)

enum
{
  PROP_FALLBACK = 1,
  PROP_MINIMUM,
};

static gboolean
parse_number (const char *text, gint64 *number)
{
  return g_ascii_string_to_signed (text, 10, G_MININT32, G_MAXINT32, number, NULL);
}

static const char *
get_path (FmNumberField *self)
{
  return fm_part_get_path (FM_PART (self));
}

static void
find_parameter (FmNumberField *self)
{
  const GPtrArray *glossary = fm_part_get_glossary (FM_PART (self));
  g_autoptr (GArray) tokens = fm_token_split (self->formula);
  const FmDeclaration *only = NULL;

  for (guint i = 0; i < tokens->len; i++)
    {
      g_autofree char *name =
          fm_token_dup_text (&g_array_index (tokens, FmToken, i), self->formula);
      const FmDeclaration *parameter = fm_glossary_find (glossary, FM_KIND_PARAMETER, name);

      if (parameter != NULL && only != NULL && parameter != only)
        return;
      only = parameter != NULL ? parameter : only;
    }
  self->parameter = only != NULL ? g_strdup (only->path) : NULL;
  self->is_just_parameter = only != NULL && tokens->len == 2;
}

static void
interpret (FmNumberField *self, const char *text)
{
  g_clear_pointer (&self->formula, g_free);
  g_clear_pointer (&self->parameter, g_free);
  self->is_just_parameter = FALSE;
  self->value = self->fallback;
  self->has_value = text == NULL ? self->fallback != NO_LIMIT : parse_number (text, &self->value);
  if (text == NULL || self->has_value)
    return;
  self->has_value = fm_form_model_evaluate (fm_part_get_model (FM_PART (self)), text, &self->value);
  if (self->has_value)
    {
      self->formula = g_strstrip (g_strdup (text));
      find_parameter (self);
    }
}

static void
show_link (FmNumberField *self)
{
  GtkWidget *link = GTK_WIDGET (self->link);
  g_autofree char *tooltip = self->formula != NULL
                                 ? g_strdup_printf (_ ("Follows %s"), self->formula)
                                 : g_strdup (_ ("Link to a Parameter"));

  gtk_widget_set_visible (link, !g_str_has_prefix (get_path (self), "parameters/"));
  if (g_strcmp0 (gtk_widget_get_tooltip_text (link), tooltip) == 0)
    return;
  gtk_widget_set_tooltip_text (link, tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (link), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip,
                                  -1);
  gtk_label_set_label (GTK_LABEL (gtk_menu_button_get_child (self->link)),
                       self->formula != NULL ? self->formula : "=");
  fm_widget_set_css_class (link, "bound", self->formula != NULL);
}

static char *
fm_number_field_read (FmTypedField *field)
{
  FmNumberField *self = FM_NUMBER_FIELD (field);
  g_autofree char *text = fm_part_dup_text (FM_PART (self));
  gboolean can_step;

  interpret (self, text);
  show_link (self);
  can_step = self->formula == NULL || self->parameter != NULL;
  gtk_widget_set_sensitive (self->more, can_step);
  gtk_widget_set_sensitive (self->less,
                            can_step && (!self->has_value || self->value > self->minimum));
  return self->has_value ? g_strdup_printf ("%" G_GINT64_FORMAT, self->value)
                         : g_steal_pointer (&text);
}

/* The value of a parameter or a property cannot be left out without losing its name. */
static void
fm_number_field_write (FmTypedField *field, FmEdit *edit, const char *text)
{
  FmNumberField *self = FM_NUMBER_FIELD (field);
  const gboolean is_required = *fm_part_get_key (FM_PART (self)) == '\0';
  gint64 number = 0;

  if (parse_number (text, &number) || (*text == '\0' && is_required))
    fm_edit_set_number (edit, self->is_just_parameter ? self->parameter : get_path (self), number);
  else
    fm_edit_set_text (edit, get_path (self), text);
}

static void
step (FmNumberField *self, FmEdit *edit, GVariant *argument)
{
  const int by = g_variant_get_int32 (argument);
  g_autofree char *text = NULL;
  gint64 number = 0;

  if (!gtk_widget_get_sensitive (by > 0 ? self->more : self->less))
    return;
  if (self->parameter == NULL)
    {
      fm_edit_set_number (edit, get_path (self),
                          self->has_value ? MAX (self->value + by, self->minimum) : FIRST_LIMIT);
      return;
    }
  text = fm_field_get_text (fm_edit_get_outline (edit), self->parameter);
  if (fm_form_model_evaluate (fm_part_get_model (FM_PART (self)), text, &number))
    fm_edit_set_number (edit, self->parameter, number + by);
}

static void
link_to_new (FmNumberField *self, FmEdit *edit)
{
  g_autofree char *name =
      fm_addition_make_parameter (edit, self->has_value ? self->value : FIRST_LIMIT);

  fm_edit_set_text (edit, get_path (self), name);
}

static void
change_cb (GtkWidget *widget, const char *action, GVariant *argument)
{
  FmNumberField *self = FM_NUMBER_FIELD (widget);
  g_autoptr (FmEdit) edit = NULL;

  fm_typed_field_commit_focused (widget);
  edit = fm_part_begin_edit (FM_PART (self));
  if (g_str_equal (action, "number.step"))
    step (self, edit, argument);
  else if (g_str_equal (action, "number.link"))
    fm_edit_set_text (edit, get_path (self), g_variant_get_string (argument, NULL));
  else if (g_str_equal (action, "number.new-parameter"))
    link_to_new (self, edit);
  else if (g_str_equal (action, "number.unlink"))
    fm_edit_set_number (edit, get_path (self), self->value);
  else
    fm_edit_remove (edit, get_path (self));
  fm_part_apply (FM_PART (self), edit);
}

static void
edit_formula_cb (GtkWidget *widget, const char *action, GVariant *argument)
{
  FmNumberField *self = FM_NUMBER_FIELD (widget);

  gtk_widget_grab_focus (widget);
  if (self->formula != NULL)
    fm_typed_field_set_draft (FM_TYPED_FIELD (self), self->formula);
  gtk_editable_set_position (GTK_EDITABLE (self->entry), -1);
}

static void
append_link (GMenu *menu, const char *name)
{
  g_autofree char *word = fm_name_to_word (name);
  g_autoptr (GString) label = g_string_new (NULL);
  g_autoptr (GMenuItem) item = NULL;

  if (word == NULL)
    return;
  g_string_printf (label, _ ("Follow %s"), name);
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "number.link", "s", word);
  g_menu_append_item (menu, item);
}

static void
create_menu_cb (GtkMenuButton *button, gpointer data)
{
  FmNumberField *self = data;
  g_auto (GStrv) names = fm_glossary_list (fm_part_get_glossary (data), FM_KIND_PARAMETER);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) links = g_menu_new ();

  if (self->formula != NULL)
    {
      g_menu_append (menu, _ ("_Unlink"), "number.unlink");
      g_menu_append (menu, _ ("_Edit Formula"), "number.edit-formula");
    }
  if (self->fallback == NO_LIMIT && self->has_value)
    g_menu_append (menu, _ ("No _Limit"), "number.clear");
  for (guint i = 0; names[i] != NULL && i < MAX_LINKS; i++)
    if (self->formula == NULL || !fm_name_equal (names[i], self->formula))
      append_link (links, names[i]);
  g_menu_append (links, _ ("Follow a _New Parameter"), "number.new-parameter");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (links));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
stepped_cb (FmNumberField *self, GtkWidget *button)
{
  gtk_widget_activate_action (button, "number.step", "i", button == self->more ? 1 : -1);
}

/* The first click selects the number: with a caret beside its 0, typing 70 would make it 700. */
static void
pressed_cb (FmNumberField *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->entry)) != NULL)
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
text_changed_cb (FmNumberField *self)
{
  GtkEditable *entry = GTK_EDITABLE (self->entry);
  const int length = (int) g_utf8_strlen (gtk_editable_get_text (entry), -1);

  gtk_editable_set_width_chars (entry, CLAMP (length, 2, 4));
  gtk_editable_set_max_width_chars (entry, CLAMP (length + (length > 2), 2, 12));
}

static void
fm_number_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FmNumberField *self = FM_NUMBER_FIELD (object);

  *(id == PROP_FALLBACK ? &self->fallback : &self->minimum) = g_value_get_int (value);
}

static void
fm_number_field_finalize (GObject *object)
{
  g_free (FM_NUMBER_FIELD (object)->formula);
  g_free (FM_NUMBER_FIELD (object)->parameter);
  G_OBJECT_CLASS (fm_number_field_parent_class)->finalize (object);
}

static void
fm_number_field_class_init (FmNumberFieldClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = fm_number_field_set_property;
  object_class->finalize = fm_number_field_finalize;
  FM_TYPED_FIELD_CLASS (klass)->read = fm_number_field_read;
  FM_TYPED_FIELD_CLASS (klass)->write = fm_number_field_write;
  g_object_class_install_property (
      object_class, PROP_FALLBACK,
      g_param_spec_int ("fallback", NULL, NULL, NO_LIMIT, G_MAXINT, 0, FM_LAYOUT_PARAM));
  g_object_class_install_property (
      object_class, PROP_MINIMUM,
      g_param_spec_int ("minimum", NULL, NULL, G_MININT, G_MAXINT, 0, FM_LAYOUT_PARAM));

  gtk_widget_class_install_action (widget_class, "number.step", "i", change_cb);
  gtk_widget_class_install_action (widget_class, "number.link", "s", change_cb);
  gtk_widget_class_install_action (widget_class, "number.new-parameter", NULL, change_cb);
  gtk_widget_class_install_action (widget_class, "number.unlink", NULL, change_cb);
  gtk_widget_class_install_action (widget_class, "number.clear", NULL, change_cb);
  gtk_widget_class_install_action (widget_class, "number.edit-formula", NULL, edit_formula_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, 0, "number.step", "i", 1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, 0, "number.step", "i", -1);

  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-number-field.ui");
  gtk_widget_class_bind_template_child (widget_class, FmNumberField, link);
  gtk_widget_class_bind_template_child (widget_class, FmNumberField, entry);
  gtk_widget_class_bind_template_child (widget_class, FmNumberField, less);
  gtk_widget_class_bind_template_child (widget_class, FmNumberField, more);
  gtk_widget_class_bind_template_callback (widget_class, text_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, stepped_cb);
  gtk_widget_class_bind_template_callback (widget_class, pressed_cb);
}

static void
fm_number_field_init (FmNumberField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fm_typed_field_set_input (FM_TYPED_FIELD (self), self->entry);
  gtk_menu_button_set_create_popup_func (self->link, create_menu_cb, self, NULL);
}
