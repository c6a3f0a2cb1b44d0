#include "config.h"

#include <glib/gi18n.h>

#include "fm-edit-rules.h"
#include "fm-field.h"
#include "fm-form-list.h"
#include "fm-picture-drop.h"
#include "fm-refusal.h"
#include "fm-removal.h"
#include "fm-row-drag.h"
#include "fm-scrolling.h"
#include "fm-toolkit.h"
#include "fm-typed-field.h"

struct _FmFormRow
{
  FmPart parent_instance;

  char *details_layout;
  GtkBox *top;
  GtkWidget *body;
  GtkWidget *handle;
  GtkWidget *grip;
  GtkLabel *number;
  GtkToggleButton *toggle;
  GtkLabel *message;
  GtkBox *details;
};

G_DEFINE_FINAL_TYPE (FmFormRow, fm_form_row, FM_TYPE_PART)

enum
{
  PROP_HEADER = 1,
  PROP_BODY,
  PROP_DETAILS,
};

gboolean
fm_form_row_get_open (FmFormRow *self)
{
  return gtk_toggle_button_get_active (self->toggle);
}

void
fm_form_row_set_open (FmFormRow *self, gboolean open)
{
  gtk_toggle_button_set_active (self->toggle, open && self->details_layout != NULL);
}

GtkWidget *
fm_form_row_get_top (FmFormRow *self)
{
  return GTK_WIDGET (self->top);
}

GtkWidget *
fm_form_row_get_body (FmFormRow *self)
{
  return self->body;
}

void
fm_form_row_select (FmFormRow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->toggle));
  fm_scrolling_reveal (GTK_WIDGET (self->top));
}

/* A puzzle's only boat is not. */
static gboolean
is_item (FmFormRow *self)
{
  return fm_form_list_of (self) != NULL && g_ascii_isdigit (*fm_part_get_key (FM_PART (self)));
}

static void
build_details (FmFormRow *self)
{
  if (*self->details_layout != '\0')
    gtk_box_append (self->details, fm_part_load_layout (self->details_layout));
  if (is_item (self))
    gtk_box_append (self->details, fm_part_load_layout ("item-buttons"));
  fm_scrolling_reveal (GTK_WIDGET (self));
}

static void
toggled_cb (FmFormRow *self)
{
  const gboolean open = fm_form_row_get_open (self);

  if (open == gtk_widget_get_visible (GTK_WIDGET (self->details)))
    return;
  if (!open
      && fm_refusal_holds_back (GTK_WIDGET (self->details), GTK_WIDGET (self), "row.close", NULL))
    {
      fm_form_row_set_open (self, TRUE);
      return;
    }
  for (GtkWidget *old; (old = gtk_widget_get_first_child (GTK_WIDGET (self->details))) != NULL;)
    gtk_box_remove (self->details, old);
  if (open)
    build_details (self);
  gtk_widget_set_visible (GTK_WIDGET (self->details), open);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->toggle), GTK_ACCESSIBLE_STATE_EXPANDED, open,
                               -1);
  if (fm_part_is_listening (FM_PART (self)))
    fm_form_model_refresh (fm_part_get_model (FM_PART (self)));
}

static void
close_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  fm_form_row_set_open (FM_FORM_ROW (widget), FALSE);
}

static void
remove_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  fm_removal_ask (FM_FORM_ROW (widget));
}

static void
move_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FmFormRow *self = FM_FORM_ROW (widget);

  fm_typed_field_commit_focused (widget);
  fm_form_list_move (fm_form_list_of (self), self, g_str_has_suffix (action, "up") ? -1 : 1);
}

static void
duplicate_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  fm_form_list_duplicate (fm_form_list_of (FM_FORM_ROW (widget)), FM_FORM_ROW (widget));
}

static void
spell_out_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FmFormRow *self = FM_FORM_ROW (widget);
  g_autoptr (FmEdit) edit = NULL;

  fm_typed_field_commit_focused (widget);
  fm_form_row_select (self);
  edit = fm_form_list_begin_edit (fm_form_list_of (self), self, _ ("Write %s as a formula"));
  fm_edit_spell_out_rule (edit, fm_part_get_path (FM_PART (self)));
  if (fm_edit_get_refusal (edit) != NULL)
    fm_workspace_tell (fm_part_get_model (FM_PART (self))->workspace, fm_edit_get_refusal (edit),
                       NULL, NULL);
  else
    fm_part_apply (FM_PART (self), edit);
}

/* The order of parameters and values means nothing. */
static gboolean
is_ordered (FmFormRow *self)
{
  return fm_part_get_schema (FM_PART (self))->type != FM_VALUE_BY_NAME;
}

static gboolean
can_move (FmFormRow *self, int by)
{
  return is_item (self) && fm_form_list_can_move (fm_form_list_of (self), self, by);
}

/* An item without a name is known by its number, which is then its handle too. */
static void
show_handle (FmFormRow *self, FmFormList *list)
{
  const gboolean is_numbered = list != NULL && fm_form_list_can_duplicate (list);
  g_autofree char *number =
      is_numbered ? g_strdup_printf ("%u", fm_form_list_get_item (list, self) + 1) : NULL;

  gtk_widget_set_visible (self->handle, list != NULL && is_ordered (self));
  gtk_widget_set_child_visible (self->handle, is_item (self));
  gtk_widget_set_visible (self->grip, !is_numbered);
  gtk_widget_set_visible (GTK_WIDGET (self->number), is_numbered);
  if (is_numbered)
    gtk_label_set_label (self->number, number);
}

static void
fm_form_row_refresh (FmPart *part)
{
  FmFormRow *self = FM_FORM_ROW (part);
  GtkWidget *widget = GTK_WIDGET (part);
  FmFormList *list = fm_form_list_of (self);
  const FmNode *item = fm_field_find (fm_part_get_outline (part), fm_part_get_path (part));
  const FmNode *enabled = fm_node_lookup (item, "enabled");

  show_handle (self, list);
  fm_widget_set_css_class (self, "off",
                           enabled != NULL && enabled->text != NULL
                               && fm_schema_parse_boolean (enabled->text) == 0);
  gtk_widget_action_set_enabled (widget, "row.remove",
                                 list != NULL && fm_form_list_can_remove (list));
  gtk_widget_action_set_enabled (widget, "row.move-up", can_move (self, -1));
  gtk_widget_action_set_enabled (widget, "row.move-down", can_move (self, 1));
  gtk_widget_action_set_enabled (widget, "row.duplicate",
                                 list != NULL && fm_form_list_can_duplicate (list));
  gtk_widget_action_set_enabled (widget, "row.spell-out",
                                 fm_part_get_schema (part) == fm_schema_find ("rules")
                                     && fm_node_lookup (item, "keep") != NULL);
}

static gboolean
fm_form_row_is_open (FmPart *part)
{
  return fm_form_row_get_open (FM_FORM_ROW (part));
}

static void
fm_form_row_reset (FmPart *part)
{
  fm_form_row_set_open (FM_FORM_ROW (part), FALSE);
}

static void
fm_form_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FmFormRow *self = FM_FORM_ROW (object);

  if (id == PROP_HEADER)
    gtk_box_insert_child_after (self->top, g_value_get_object (value), self->handle);
  else if (id == PROP_BODY)
    {
      self->body = g_value_get_object (value);
      gtk_box_insert_child_after (GTK_BOX (self), self->body, GTK_WIDGET (self->message));
    }
  else
    {
      self->details_layout = g_value_dup_string (value);
      gtk_widget_set_visible (GTK_WIDGET (self->toggle), self->details_layout != NULL);
    }
}

static void
fm_form_row_finalize (GObject *object)
{
  g_free (FM_FORM_ROW (object)->details_layout);
  G_OBJECT_CLASS (fm_form_row_parent_class)->finalize (object);
}

static void
fm_form_row_class_init (FmFormRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = fm_form_row_set_property;
  object_class->finalize = fm_form_row_finalize;
  FM_PART_CLASS (klass)->refresh = fm_form_row_refresh;
  FM_PART_CLASS (klass)->reset = fm_form_row_reset;
  FM_PART_CLASS (klass)->is_open = fm_form_row_is_open;

  g_object_class_install_property (
      object_class, PROP_HEADER,
      g_param_spec_object ("header", NULL, NULL, GTK_TYPE_WIDGET, FM_CHILD_PARAM));
  g_object_class_install_property (
      object_class, PROP_BODY,
      g_param_spec_object ("body", NULL, NULL, GTK_TYPE_WIDGET, FM_CHILD_PARAM));
  g_object_class_install_property (
      object_class, PROP_DETAILS,
      g_param_spec_string ("details", NULL, NULL, NULL, FM_LAYOUT_PARAM));

  gtk_widget_class_install_action (widget_class, "row.close", NULL, close_cb);
  gtk_widget_class_install_action (widget_class, "row.remove", NULL, remove_cb);
  gtk_widget_class_install_action (widget_class, "row.duplicate", NULL, duplicate_cb);
  gtk_widget_class_install_action (widget_class, "row.spell-out", NULL, spell_out_cb);
  gtk_widget_class_install_action (widget_class, "row.move-up", NULL, move_cb);
  gtk_widget_class_install_action (widget_class, "row.move-down", NULL, move_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, GDK_ALT_MASK, "row.move-up", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, GDK_ALT_MASK, "row.move-down",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-form-row.ui");
  gtk_widget_class_bind_template_child (widget_class, FmFormRow, top);
  gtk_widget_class_bind_template_child (widget_class, FmFormRow, handle);
  gtk_widget_class_bind_template_child (widget_class, FmFormRow, grip);
  gtk_widget_class_bind_template_child (widget_class, FmFormRow, number);
  gtk_widget_class_bind_template_child (widget_class, FmFormRow, toggle);
  gtk_widget_class_bind_template_child (widget_class, FmFormRow, message);
  gtk_widget_class_bind_template_child (widget_class, FmFormRow, details);
  gtk_widget_class_bind_template_callback (widget_class, toggled_cb);
}

static char *
find_picture_owner (GtkWidget *top, double x, double y)
{
  FmFormRow *self = FM_FORM_ROW (gtk_widget_get_parent (top));
  const char *layout = gtk_widget_get_name (GTK_WIDGET (self));

  return g_str_equal (layout, "actor-row") || g_str_equal (layout, "boat-row")
             ? g_strdup (fm_part_get_path (FM_PART (self)))
             : NULL;
}

static void
fm_form_row_init (FmFormRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fm_part_set_message_label (FM_PART (self), self->message);
  fm_row_drag_attach (self, self->handle);
  fm_picture_drop_accept (GTK_WIDGET (self->top), find_picture_owner);
}
