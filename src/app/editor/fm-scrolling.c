#include "fm-scrolling.h"

#include "fm-toolkit.h"

#define MARGIN 8
#define SETTLING_TICKS 5

static void
scroll_to (GtkWidget *widget)
{
  GtkViewport *viewport = GTK_VIEWPORT (gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT));
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  graphene_rect_t box;

  if (gtk_widget_get_height (widget) > 0
      && gtk_widget_compute_bounds (widget, gtk_viewport_get_child (viewport), &box))
    gtk_adjustment_clamp_page (scroll, box.origin.y - MARGIN,
                               box.origin.y + box.size.height + MARGIN);
}

/* The first tick comes before the layout, and wrapped text takes a few frames more. */
static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  guint *n_ticks = data;

  if ((*n_ticks)++ > 0)
    scroll_to (widget);
  return *n_ticks < SETTLING_TICKS;
}

void
fm_scrolling_reveal (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, tick_cb, g_new0 (guint, 1), g_free);
}

static void
focus_moved_cb (GtkWidget *viewport)
{
  GtkRoot *root = gtk_widget_get_root (viewport);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && gtk_widget_is_ancestor (focus, viewport)
      && gtk_widget_get_native (focus) == gtk_widget_get_native (viewport))
    scroll_to (focus);
}

static void
rooted_cb (GtkWidget *viewport)
{
  GtkRoot *root = gtk_widget_get_root (viewport);

  if (root != NULL)
    fm_follow (viewport, focus_moved_cb, root, "notify::focus-widget");
}

void
fm_scrolling_follow_focus (GtkViewport *viewport)
{
  gtk_viewport_set_scroll_to_focus (viewport, FALSE);
  g_signal_connect (viewport, "notify::root", G_CALLBACK (rooted_cb), NULL);
}
