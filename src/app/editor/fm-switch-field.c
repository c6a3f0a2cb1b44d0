#include "fm-switch-field.h"

#include "fm-toolkit.h"

struct _FmSwitchField
{
  FmPart parent_instance;

  GtkSwitch *toggle;
};

G_DEFINE_FINAL_TYPE (FmSwitchField, fm_switch_field, FM_TYPE_PART)

static void
fm_switch_field_refresh (FmPart *part)
{
  g_autofree char *text = fm_part_dup_text (part);
  const gboolean is_on =
      (text != NULL ? fm_schema_parse_boolean (text) : fm_part_get_schema (part)->fallback) == 1;
  GtkSwitch *toggle = FM_SWITCH_FIELD (part)->toggle;

  /* Even setting the same value would cancel a click whose slider is still on its way. */
  if (gtk_switch_get_active (toggle) != is_on)
    gtk_switch_set_active (toggle, is_on);
}

static void
toggled_cb (FmSwitchField *self)
{
  FmPart *part = FM_PART (self);
  g_autoptr (FmEdit) edit = NULL;

  if (!fm_part_is_listening (part))
    return;
  edit = fm_part_begin_edit (part);
  if (gtk_switch_get_active (self->toggle) && fm_part_get_schema (part)->fallback == 1)
    fm_edit_remove (edit, fm_part_get_path (part));
  else
    fm_edit_set_boolean (edit, fm_part_get_path (part), gtk_switch_get_active (self->toggle));
  fm_part_apply (part, edit);
}

static void
fm_switch_field_constructed (GObject *object)
{
  G_OBJECT_CLASS (fm_switch_field_parent_class)->constructed (object);
  fm_widget_set_accessible_label (FM_SWITCH_FIELD (object)->toggle,
                                  fm_part_get_label (FM_PART (object)));
}

static void
fm_switch_field_class_init (FmSwitchFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = fm_switch_field_constructed;
  FM_PART_CLASS (klass)->refresh = fm_switch_field_refresh;
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-switch-field.ui");
  gtk_widget_class_bind_template_child (widget_class, FmSwitchField, toggle);
  gtk_widget_class_bind_template_callback (widget_class, toggled_cb);
}

static void
fm_switch_field_init (FmSwitchField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
