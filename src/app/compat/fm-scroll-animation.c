/* GTK 4.8 animates scrolling, and warns if the content changes under it. */

#include "fm-compat.h"

static void
halt (GtkAdjustment *adjustment)
{
  if (adjustment != NULL)
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
}

static void
stop_gliding (gpointer scrollable)
{
  halt (gtk_scrollable_get_hadjustment (scrollable));
  halt (gtk_scrollable_get_vadjustment (scrollable));
}

static void
painted_cb (GdkFrameClock *clock, GtkScrollable *list)
{
  g_signal_handlers_disconnect_by_func (clock, painted_cb, list);
  g_signal_handlers_unblock_matched (gtk_scrollable_get_vadjustment (list), G_SIGNAL_MATCH_DATA, 0,
                                     0, NULL, NULL, list);
}

void
fm_freeze_list_scrolling (GtkListView *list)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (list));

  if (!fm_gtk_is_before (FM_GTK_MENDS_SCROLLING))
    return;
  stop_gliding (list);
  if (clock == NULL
      || g_signal_handler_find (clock, G_SIGNAL_MATCH_FUNC | G_SIGNAL_MATCH_DATA, 0, 0, NULL,
                                painted_cb, list)
             != 0)
    return;
  g_signal_handlers_block_matched (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list)),
                                   G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, list);
  g_signal_connect_object (clock, "after-paint", G_CALLBACK (painted_cb), list, 0);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
}

static gboolean
unmapped_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (values);

  if (GTK_IS_SCROLLABLE (widget))
    stop_gliding (widget);
  return TRUE;
}

void
fm_stop_scrolling_on_unmap (void)
{
  if (!fm_gtk_is_before (FM_GTK_MENDS_SCROLLING))
    return;
  g_type_class_ref (GTK_TYPE_WIDGET); /* which makes the signal */
  g_signal_add_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), 0, unmapped_cb, NULL,
                              NULL);
}

static void
thaw_cb (gpointer data)
{
  g_autoptr (GObject) adjustment = data;

  g_object_thaw_notify (adjustment);
}

static void
freeze_for_frame (GtkAdjustment *adjustment)
{
  g_object_freeze_notify (G_OBJECT (adjustment));
  g_timeout_add_once (0, thaw_cb, g_object_ref (adjustment));
}

void
fm_freeze_scrollbars (GtkScrollable *view)
{
  if (!fm_gtk_is_before (FM_GTK_MENDS_HIGHLIGHTING))
    return;
  freeze_for_frame (gtk_scrollable_get_hadjustment (view));
  freeze_for_frame (gtk_scrollable_get_vadjustment (view));
}
