#include "config.h"

#include <glib/gi18n.h>

#include "fm-axis-row.h"
#include "fm-compat.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"

#define MAX_NAME 24

struct _FmAxisRow
{
  GtkBox parent_instance;

  GArray *axes;
  gboolean is_filling;

  GtkDropDown *choice;
  GtkWidget *range;
  GtkSpinButton *first;
  GtkSpinButton *last;
};

G_DEFINE_FINAL_TYPE (FmAxisRow, fm_axis_row, GTK_TYPE_BOX)

static guint changed_signal;

static const FmAxis *
get_choice (FmAxisRow *self)
{
  const guint index = gtk_drop_down_get_selected (self->choice);

  return index < self->axes->len ? &g_array_index (self->axes, FmAxis, index) : NULL;
}

static void
show_range (FmAxisRow *self, const FmAxis *axis)
{
  gtk_widget_set_sensitive (self->range, axis != NULL);
  self->is_filling = TRUE;
  if (axis != NULL)
    {
      gtk_spin_button_set_value (self->first, (double) axis->first);
      gtk_spin_button_set_value (self->last, (double) axis->last);
    }
  self->is_filling = FALSE;
}

static void
chosen_cb (FmAxisRow *self)
{
  show_range (self, get_choice (self));
  g_signal_emit (self, changed_signal, 0);
}

/* An end that passes the other takes it along. */
static void
range_changed_cb (FmAxisRow *self, GtkSpinButton *end)
{
  if (self->is_filling)
    return;
  if (gtk_spin_button_get_value (self->first) > gtk_spin_button_get_value (self->last))
    gtk_spin_button_set_value (end == self->first ? self->last : self->first,
                               gtk_spin_button_get_value (end));
  else
    g_signal_emit (self, changed_signal, 0);
}

static char *
name_axis (const FmAxis *axis)
{
  g_autofree char *name = fm_shorten (axis->name, MAX_NAME);

  if (axis->kind == FM_AXIS_SEATS)
    return g_str_equal (name, "seats") ? g_strdup (_ ("Seats"))
                                       : g_strdup_printf (_ ("Seats of %s"), name);
  if (axis->kind == FM_AXIS_DEADLINE)
    return g_strdup (_ ("Deadline"));
  if (axis->kind == FM_AXIS_COUNTER)
    return g_strdup_printf (_ ("Maximum of %s"), name);
  return g_strdup_printf (axis->kind == FM_AXIS_COUNT ? _ ("Count of %s") : _ ("Parameter %s"),
                          name);
}

void
fm_axis_row_set_choices (FmAxisRow *self, GArray *axes, gboolean is_optional)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  self->axes = g_array_ref (axes);
  for (guint i = 0; i < axes->len; i++)
    gtk_string_list_take (names, name_axis (&g_array_index (axes, FmAxis, i)));
  if (is_optional)
    gtk_string_list_append (names, _ ("Nothing"));
  gtk_drop_down_set_model (self->choice, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->choice, is_optional ? axes->len : 0);
}

gboolean
fm_axis_row_set_axis (FmAxisRow *self, const FmAxis *axis)
{
  for (guint i = 0; i < self->axes->len; i++)
    if (g_str_equal (g_array_index (self->axes, FmAxis, i).paths[0], axis->paths[0]))
      {
        gtk_drop_down_set_selected (self->choice, i);
        show_range (self, axis);
        g_signal_emit (self, changed_signal, 0);
        return TRUE;
      }
  return FALSE;
}

gboolean
fm_axis_row_get_axis (FmAxisRow *self, FmAxis *axis)
{
  const FmAxis *choice = get_choice (self);

  if (choice == NULL)
    return FALSE;
  *axis = *choice;
  axis->first = gtk_spin_button_get_value_as_int (self->first);
  axis->last = gtk_spin_button_get_value_as_int (self->last);
  return TRUE;
}

static void
fm_axis_row_finalize (GObject *object)
{
  g_clear_pointer (&FM_AXIS_ROW (object)->axes, g_array_unref);
  G_OBJECT_CLASS (fm_axis_row_parent_class)->finalize (object);
}

static void
fm_axis_row_class_init (FmAxisRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_axis_row_finalize;
  changed_signal = g_signal_new ("changed", FM_TYPE_AXIS_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-axis-row.ui");
  gtk_widget_class_bind_template_child (widget_class, FmAxisRow, choice);
  gtk_widget_class_bind_template_child (widget_class, FmAxisRow, range);
  gtk_widget_class_bind_template_child (widget_class, FmAxisRow, first);
  gtk_widget_class_bind_template_child (widget_class, FmAxisRow, last);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, range_changed_cb);
}

static void
fm_axis_row_init (FmAxisRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fm_mend_drop_down (self->choice);
}
