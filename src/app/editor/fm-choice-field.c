#include "config.h"

#include <glib/gi18n.h>

#include "fm-choice-field.h"
#include "fm-choice-list.h"
#include "fm-choices.h"
#include "fm-form-list.h"
#include "fm-long-field.h"
#include "fm-toolkit.h"

#define MAX_NAMED 12

#define COMPACT_CHARS 7 /* as many as a cell of a table has room for */

struct _FmChoiceField
{
  FmPart parent_instance;

  const FmChoices *choices;
  char *nothing;
  char *placeholder;
  GStrv chosen;
  GtkMenuButton *button;
  GtkLabel *text;
};

G_DEFINE_FINAL_TYPE (FmChoiceField, fm_choice_field, FM_TYPE_PART)

enum
{
  PROP_CHOICES = 1,
  PROP_NOTHING,
  PROP_PLACEHOLDER,
  PROP_COMPACT,
};

static FmChoiceContext
get_context (FmChoiceField *self)
{
  FmPart *part = FM_PART (self);

  return (FmChoiceContext){ fm_part_get_outline (part), fm_part_get_names (part),
                            fm_part_get_path (part), fm_part_get_schema (part) };
}

/* A name that is chosen but unknown is listed too, so that it can be taken out. */
GStrv
fm_choice_field_list (FmChoiceField *self)
{
  const FmChoiceContext context = get_context (self);
  g_autoptr (GStrvBuilder) choices = g_strv_builder_new ();
  g_auto (GStrv) known = NULL;

  self->choices->list (&context, choices);
  known = g_strv_builder_end (choices);
  if (self->nothing != NULL)
    g_strv_builder_add (choices, "");
  for (guint i = 0; self->chosen[i] != NULL && i < MAX_NAMED; i++)
    if (fm_name_find (self->chosen[i], (const char *const *) known) < 0)
      g_strv_builder_add (choices, self->chosen[i]);
  g_strv_builder_addv (choices, (const char **) known);
  return g_strv_builder_end (choices);
}

gboolean
fm_choice_field_is_multiple (FmChoiceField *self)
{
  return fm_part_get_schema (FM_PART (self))->type == FM_VALUE_NAMES;
}

gboolean
fm_choice_field_is_chosen (FmChoiceField *self, const char *choice)
{
  if (*choice == '\0')
    return self->chosen[0] == NULL;
  return fm_name_find (choice, (const char *const *) self->chosen) >= 0;
}

char *
fm_choice_field_describe (FmChoiceField *self, const char *choice)
{
  const FmChoiceContext context = get_context (self);

  if (*choice == '\0')
    return g_strdup (self->nothing != NULL ? self->nothing : _ ("choose…"));
  if (self->choices->describe != NULL)
    return self->choices->describe (&context, choice);
  return fm_choices_describe (&context, choice);
}

static char *
describe_chosen (FmChoiceField *self)
{
  GString *text;

  if (self->chosen[0] == NULL)
    return self->placeholder != NULL ? g_strdup (self->placeholder)
                                     : fm_choice_field_describe (self, "");
  text = g_string_new (NULL);
  for (guint i = 0; self->chosen[i] != NULL && i <= MAX_NAMED; i++)
    {
      g_autofree char *label = fm_choice_field_describe (self, self->chosen[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", i < MAX_NAMED ? label : "…");
    }
  return g_string_free (text, FALSE);
}

static void
fm_choice_field_refresh (FmPart *part)
{
  FmChoiceField *self = FM_CHOICE_FIELD (part);
  const FmChoiceContext context = get_context (self);
  GtkWidget *popover = GTK_WIDGET (gtk_menu_button_get_popover (self->button));
  const gboolean is_open = popover != NULL && gtk_widget_get_visible (popover);
  g_autofree char *text = NULL;

  g_strfreev (self->chosen);
  self->chosen = self->choices->read (&context);
  text = describe_chosen (self);
  if (is_open)
    fm_choice_list_update (FM_CHOICE_LIST (popover));
  /* New words would move the button, and with it the list from under the pointer. */
  if (is_open || g_str_equal (text, gtk_label_get_label (self->text)))
    return;
  gtk_label_set_label (self->text, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  fm_widget_set_css_class (self, "unset", self->chosen[0] == NULL);
}

static void
choose (FmChoiceField *self, const char *const *chosen)
{
  const FmChoiceContext context = get_context (self);
  g_autoptr (FmEdit) edit = NULL;

  if (g_strv_equal (chosen, (const char *const *) self->chosen)
      || (chosen[0] == NULL && self->nothing == NULL))
    return;
  edit = fm_part_begin_edit (FM_PART (self));
  self->choices->write (&context, edit, chosen);
  if (self->choices->moves_row)
    fm_form_list_rearrange (FM_PART (self), edit);
  else
    fm_part_apply (FM_PART (self), edit);
}

/* It is among the row's details. */
static void
go_to_formula (FmChoiceField *self)
{
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (self), FM_TYPE_FORM_ROW);
  g_autoptr (GPtrArray) parts = NULL;

  fm_form_row_set_open (FM_FORM_ROW (row), TRUE);
  parts = fm_part_list_all (row);
  for (guint i = 0; i < parts->len; i++)
    if (FM_IS_LONG_FIELD (parts->pdata[i])
        && g_str_has_prefix (fm_part_get_path (parts->pdata[i]), fm_part_get_path (FM_PART (self)))
        && gtk_widget_grab_focus (parts->pdata[i]))
      return;
}

static void
pick_cb (GtkWidget *widget, const char *action, GVariant *argument)
{
  FmChoiceField *self = FM_CHOICE_FIELD (widget);
  const char *choice = g_variant_get_string (argument, NULL);
  const char *const chosen[] = { *choice != '\0' ? choice : NULL, NULL };

  gtk_menu_button_popdown (self->button);
  if (g_str_equal (choice, FM_CHOICE_FORMULA))
    go_to_formula (self);
  else
    choose (self, chosen);
}

static void
toggle_cb (GtkWidget *widget, const char *action, GVariant *argument)
{
  FmChoiceField *self = FM_CHOICE_FIELD (widget);
  const char *choice = g_variant_get_string (argument, NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) chosen = NULL;

  for (guint i = 0; self->chosen[i] != NULL; i++)
    if (!fm_name_equal (self->chosen[i], choice))
      g_strv_builder_add (builder, self->chosen[i]);
  if (!fm_choice_field_is_chosen (self, choice))
    g_strv_builder_add (builder, choice);
  chosen = g_strv_builder_end (builder);
  choose (self, (const char *const *) chosen);
}

static void
closed_cb (FmPart *self)
{
  if (fm_part_is_listening (self))
    fm_form_model_refresh (fm_part_get_model (self));
}

static void
create_popover_cb (GtkMenuButton *button, gpointer data)
{
  GtkWidget *list = fm_choice_list_new (data);

  fm_follow (data, closed_cb, list, "closed");
  gtk_menu_button_set_popover (button, list);
}

static gboolean
fm_choice_field_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (FM_CHOICE_FIELD (widget)->button));
}

static void
fm_choice_field_constructed (GObject *object)
{
  G_OBJECT_CLASS (fm_choice_field_parent_class)->constructed (object);
  fm_widget_set_accessible_label (FM_CHOICE_FIELD (object)->button,
                                  fm_part_get_label (FM_PART (object)));
}

static void
fm_choice_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FmChoiceField *self = FM_CHOICE_FIELD (object);

  if (id == PROP_CHOICES)
    self->choices = fm_choices_lookup (g_value_get_string (value));
  else if (id != PROP_COMPACT)
    *(id == PROP_NOTHING ? &self->nothing : &self->placeholder) = g_value_dup_string (value);
  else if (g_value_get_boolean (value))
    gtk_label_set_max_width_chars (self->text, COMPACT_CHARS);
}

static void
fm_choice_field_finalize (GObject *object)
{
  g_free (FM_CHOICE_FIELD (object)->nothing);
  g_free (FM_CHOICE_FIELD (object)->placeholder);
  g_strfreev (FM_CHOICE_FIELD (object)->chosen);
  G_OBJECT_CLASS (fm_choice_field_parent_class)->finalize (object);
}

static void
fm_choice_field_class_init (FmChoiceFieldClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = fm_choice_field_constructed;
  object_class->set_property = fm_choice_field_set_property;
  object_class->finalize = fm_choice_field_finalize;
  widget_class->grab_focus = fm_choice_field_grab_focus;
  FM_PART_CLASS (klass)->refresh = fm_choice_field_refresh;
  g_object_class_install_property (
      object_class, PROP_CHOICES,
      g_param_spec_string ("choices", NULL, NULL, NULL, FM_LAYOUT_PARAM));
  g_object_class_install_property (
      object_class, PROP_NOTHING,
      g_param_spec_string ("nothing", NULL, NULL, NULL, FM_LAYOUT_PARAM));
  g_object_class_install_property (
      object_class, PROP_PLACEHOLDER,
      g_param_spec_string ("placeholder", NULL, NULL, NULL, FM_LAYOUT_PARAM));
  g_object_class_install_property (
      object_class, PROP_COMPACT,
      g_param_spec_boolean ("compact", NULL, NULL, FALSE, FM_LAYOUT_PARAM));

  gtk_widget_class_install_action (widget_class, "choice.pick", "s", pick_cb);
  gtk_widget_class_install_action (widget_class, "choice.toggle", "s", toggle_cb);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-choice-field.ui");
  gtk_widget_class_bind_template_child (widget_class, FmChoiceField, button);
  gtk_widget_class_bind_template_child (widget_class, FmChoiceField, text);
}

static void
fm_choice_field_init (FmChoiceField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, create_popover_cb, self, NULL);
}
