#include "config.h"

#include <glib/gi18n.h>

#include "fm-addition.h"
#include "fm-constant.h"
#include "fm-menus.h"
#include "fm-number-field.h"
#include "fm-toolkit.h"

#define FIRST_LIMIT (2 * FM_CONSTANT_ONE)
#define MAX_LINKS 10

struct _FmNumberField
{
  FmTypedField parent_instance;

  FmConstant constant; /* as last read */
  gboolean is_compact;

  GtkMenuButton *link;
  GtkEntry *entry;
  GtkWidget *less;
  GtkWidget *more;
};

G_DEFINE_FINAL_TYPE (FmNumberField, fm_number_field, FM_TYPE_TYPED_FIELD)

enum
{
  PROP_COMPACT = 1,
};

static const char *
get_path (FmNumberField *self)
{
  return fm_part_get_path (FM_PART (self));
}

static const FmKey *
get_schema (FmNumberField *self)
{
  return fm_part_get_schema (FM_PART (self));
}

static void
show_link (FmNumberField *self)
{
  GtkWidget *link = GTK_WIDGET (self->link);
  g_autofree char *tooltip = self->constant.formula != NULL
                                 ? g_strdup_printf (_ ("Follows %s"), self->constant.formula)
                                 : g_strdup (_ ("Link to a Parameter"));

  gtk_widget_set_visible (link, get_schema (self)->declares != FM_KIND_PARAMETER
                                    && (!self->is_compact || self->constant.formula != NULL));
  if (g_strcmp0 (gtk_widget_get_tooltip_text (link), tooltip) == 0)
    return;
  fm_widget_set_tooltip (link, tooltip);
  fm_widget_set_accessible_label (link, tooltip);
  gtk_label_set_label (GTK_LABEL (gtk_menu_button_get_child (self->link)),
                       self->constant.formula != NULL ? self->constant.formula : "=");
  fm_widget_set_css_class (link, "bound", self->constant.formula != NULL);
}

static gboolean
can_step (FmNumberField *self, int by)
{
  const FmConstant *constant = &self->constant;

  return (constant->formula == NULL || constant->parameter != NULL)
         && (!constant->has_value
             || (by > 0 ? constant->value < get_schema (self)->most * FM_CONSTANT_ONE
                        : constant->value > get_schema (self)->least * FM_CONSTANT_ONE));
}

static char *
fm_number_field_read (FmTypedField *field)
{
  FmNumberField *self = FM_NUMBER_FIELD (field);
  const gint64 fallback = get_schema (self)->fallback;
  g_autofree char *text = fm_part_dup_text (FM_PART (self));

  fm_constant_clear (&self->constant);
  if (text != NULL)
    self->constant = fm_constant_read (fm_part_get_outline (FM_PART (self)), get_path (self));
  else
    self->constant = fallback != FM_NO_LIMIT
                         ? (FmConstant){ .has_value = TRUE, .value = fallback * FM_CONSTANT_ONE }
                         : (FmConstant){ 0 };
  show_link (self);
  gtk_widget_set_sensitive (self->more, can_step (self, 1));
  gtk_widget_set_sensitive (self->less, can_step (self, -1));
  return self->constant.has_value ? fm_decimal_format (self->constant.value, FM_MAX_DECIMALS)
                                  : g_steal_pointer (&text);
}

/* The value of a parameter or a property cannot be left out without losing its name. */
static void
fm_number_field_write (FmTypedField *field, FmEdit *edit, const char *text)
{
  FmNumberField *self = FM_NUMBER_FIELD (field);
  const FmConstant *old = &self->constant;
  const gboolean is_required = get_schema (self)->type == FM_VALUE_BY_NAME;
  gint64 number = 0;

  if (fm_constant_parse (text, &number) || (*text == '\0' && is_required))
    fm_edit_set_number (edit, old->is_just_parameter ? old->parameter : get_path (self), number);
  else
    fm_edit_set_text (edit, get_path (self), text);
}

static gint64
weigh_heaviest_two (const FmPuzzle *puzzle)
{
  gint64 heaviest = 0;
  gint64 pair = 0;

  for (guint i = 0; i < puzzle->n_actors; i++)
    {
      const gint64 weight = puzzle->actors[i].values[FM_PROPERTY_WEIGHT];

      pair = MAX (pair, weight + (puzzle->actors[i].count > 1 ? MAX (weight, heaviest) : heaviest));
      heaviest = MAX (heaviest, weight);
    }
  return fm_decimal_rescale ((FmDecimal){ pair, puzzle->properties[FM_PROPERTY_WEIGHT].decimals },
                             FM_MAX_DECIMALS);
}

static gint64
time_path (const FmPath *path)
{
  const FmDecimal time = { fm_path_get_elapsed (path, fm_path_get_length (path)),
                           fm_path_get_puzzle (path)->time_decimals };

  return fm_decimal_rescale (time, FM_MAX_DECIMALS);
}

/* Where a limit begins when there has been none: at two, at the weight of the heaviest two, or at
 * the time that the solution takes. */
static gint64
choose_first_limit (FmNumberField *self)
{
  const FmFormModel *model = fm_part_get_model (FM_PART (self));
  const FmPuzzle *puzzle = fm_document_get_puzzle (model->document);
  const FmPath *path = fm_workspace_get_path (model->workspace);

  if (puzzle != NULL && g_str_equal (get_schema (self)->name, "max-weight"))
    return MAX (weigh_heaviest_two (puzzle), FIRST_LIMIT);
  if (path != NULL && g_str_equal (get_schema (self)->name, "deadline"))
    return MAX (time_path (path), FIRST_LIMIT);
  return FIRST_LIMIT;
}

static void
set_number (FmNumberField *self, const char *path, gint64 value)
{
  g_autoptr (FmEdit) edit = fm_part_begin_edit (FM_PART (self));
  g_autofree char *text = fm_decimal_format (value, FM_MAX_DECIMALS);

  if (value % FM_CONSTANT_ONE == 0)
    fm_edit_set_number (edit, path, value / FM_CONSTANT_ONE);
  else
    fm_edit_set_text (edit, path, text);
  fm_part_apply (FM_PART (self), edit);
}

static void
step_parameter (FmNumberField *self, const char *path, int by)
{
  g_auto (FmConstant) parameter = fm_constant_read (fm_part_get_outline (FM_PART (self)), path);

  if (parameter.has_value)
    set_number (self, path, parameter.value + by * FM_CONSTANT_ONE);
}

static void
step_cb (GtkWidget *widget, const char *action, GVariant *argument)
{
  FmNumberField *self = FM_NUMBER_FIELD (widget);
  const FmConstant *old = &self->constant;
  const int by = g_variant_get_int32 (argument);
  gint64 value;

  fm_typed_field_commit_focused (widget);
  if (!can_step (self, by))
    return;
  value = old->has_value ? old->value + by * FM_CONSTANT_ONE : choose_first_limit (self);
  if (old->parameter != NULL)
    step_parameter (self, old->parameter, by);
  else
    set_number (self, get_path (self),
                CLAMP (value, get_schema (self)->least * FM_CONSTANT_ONE,
                       get_schema (self)->most * FM_CONSTANT_ONE));
}

/* A parameter is whole, so any fraction stays beside it. */
static void
link_to_new (FmNumberField *self)
{
  const gint64 value = self->constant.has_value ? self->constant.value : choose_first_limit (self);
  g_autoptr (FmEdit) edit = fm_part_begin_edit (FM_PART (self));
  g_autofree char *name = fm_addition_make_parameter (edit, value / FM_CONSTANT_ONE);
  g_autofree char *fraction = fm_decimal_format (value % FM_CONSTANT_ONE, FM_MAX_DECIMALS);
  g_autofree char *sum = g_strjoin (" + ", name, fraction, NULL);

  fm_edit_set_text (edit, get_path (self), value % FM_CONSTANT_ONE != 0 ? sum : name);
  fm_part_apply (FM_PART (self), edit);
}

static void
change_cb (GtkWidget *widget, const char *action, GVariant *name)
{
  FmNumberField *self = FM_NUMBER_FIELD (widget);

  fm_typed_field_commit_focused (widget);
  if (g_str_equal (action, "number.new-parameter"))
    link_to_new (self);
  else if (g_str_equal (action, "number.unlink"))
    set_number (self, get_path (self), self->constant.value);
  else
    fm_part_set_text (FM_PART (self), name != NULL ? g_variant_get_string (name, NULL) : "");
}

static void
edit_formula_cb (GtkWidget *widget, const char *action, GVariant *argument)
{
  FmNumberField *self = FM_NUMBER_FIELD (widget);

  gtk_widget_grab_focus (widget);
  if (self->constant.formula != NULL)
    fm_typed_field_set_typed (FM_TYPED_FIELD (self), self->constant.formula);
  gtk_editable_set_position (GTK_EDITABLE (self->entry), -1);
}

static void
append_link (GMenu *menu, const char *name)
{
  g_autofree char *word = fm_name_to_word (name);
  g_autofree char *label = g_strdup_printf (_ ("Follow %s"), name);

  if (word != NULL)
    fm_menu_append_name (menu, label, "number.link", g_variant_new_string (word));
}

static void
create_menu_cb (GtkMenuButton *button, gpointer data)
{
  FmNumberField *self = data;
  g_auto (GStrv) names = fm_name_index_list (fm_part_get_names (data), FM_KIND_PARAMETER);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) links = g_menu_new ();

  if (self->constant.formula != NULL)
    {
      g_menu_append (menu, _ ("_Unlink"), "number.unlink");
      g_menu_append (menu, _ ("_Edit Formula"), "number.edit-formula");
    }
  if (get_schema (self)->fallback == FM_NO_LIMIT && self->constant.has_value)
    g_menu_append (menu, _ ("No _Limit"), "number.clear");
  for (guint i = 0; names[i] != NULL && i < MAX_LINKS; i++)
    if (self->constant.formula == NULL || !fm_name_equal (names[i], self->constant.formula))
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

  if (self->is_compact)
    return;
  gtk_editable_set_width_chars (entry, CLAMP (length, 2, 4));
  gtk_editable_set_max_width_chars (entry, CLAMP (length + (length > 2), 2, 12));
}

static void
fm_number_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FmNumberField *self = FM_NUMBER_FIELD (object);

  self->is_compact = g_value_get_boolean (value);
  gtk_widget_set_visible (self->less, !self->is_compact);
  gtk_widget_set_visible (self->more, !self->is_compact);
  gtk_widget_set_hexpand (GTK_WIDGET (self->entry), self->is_compact);
}

static void
fm_number_field_finalize (GObject *object)
{
  fm_constant_clear (&FM_NUMBER_FIELD (object)->constant);
  G_OBJECT_CLASS (fm_number_field_parent_class)->finalize (object);
}

static void
fm_number_field_class_init (FmNumberFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_number_field_finalize;
  G_OBJECT_CLASS (klass)->set_property = fm_number_field_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_COMPACT,
      g_param_spec_boolean ("compact", NULL, NULL, FALSE, FM_LAYOUT_PARAM));
  FM_TYPED_FIELD_CLASS (klass)->read = fm_number_field_read;
  FM_TYPED_FIELD_CLASS (klass)->write = fm_number_field_write;

  gtk_widget_class_install_action (widget_class, "number.step", "i", step_cb);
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
