#include "fm-glide.h"

static void
halt (GtkAdjustment *adjustment)
{
  if (adjustment != NULL)
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
}

void
fm_stop_gliding (gpointer scrollable)
{
  halt (gtk_scrollable_get_hadjustment (scrollable));
  halt (gtk_scrollable_get_vadjustment (scrollable));
}

static gboolean
unmapped_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (values);

  if (GTK_IS_SCROLLABLE (widget))
    fm_stop_gliding (widget);
  return TRUE;
}

void
fm_stop_gliding_on_unmap (void)
{
  g_type_class_ref (GTK_TYPE_WIDGET); /* which makes the signal */
  g_signal_add_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), 0, unmapped_cb, NULL,
                              NULL);
}
