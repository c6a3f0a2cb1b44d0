#include "fm-form-line.h"

#include "fm-toolkit.h"

struct _FmFormLine
{
  FmPart parent_instance;

  GtkBox *box;
  GtkLabel *title;
  GtkLabel *message;
};

G_DEFINE_FINAL_TYPE (FmFormLine, fm_form_line, FM_TYPE_PART)

enum
{
  PROP_FIELD = 1,
  PROP_STACKED,
};

static void
fm_form_line_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FmFormLine *self = FM_FORM_LINE (object);

  if (id == PROP_FIELD)
    {
      gtk_label_set_label (self->title, fm_part_get_label (g_value_get_object (value)));
      gtk_box_append (self->box, g_value_get_object (value));
    }
  else if (g_value_get_boolean (value))
    gtk_orientable_set_orientation (GTK_ORIENTABLE (self->box), GTK_ORIENTATION_VERTICAL);
}

static void
fm_form_line_class_init (FmFormLineClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = fm_form_line_set_property;
  g_object_class_install_property (
      object_class, PROP_FIELD,
      g_param_spec_object ("field", NULL, NULL, FM_TYPE_PART, FM_CHILD_PARAM));
  g_object_class_install_property (
      object_class, PROP_STACKED,
      g_param_spec_boolean ("stacked", NULL, NULL, FALSE, FM_LAYOUT_PARAM));
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-form-line.ui");
  gtk_widget_class_bind_template_child (widget_class, FmFormLine, box);
  gtk_widget_class_bind_template_child (widget_class, FmFormLine, title);
  gtk_widget_class_bind_template_child (widget_class, FmFormLine, message);
}

static void
fm_form_line_init (FmFormLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fm_part_set_message_label (FM_PART (self), self->message);
}
