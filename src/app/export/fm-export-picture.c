#include "config.h"

#include <glib/gi18n.h>

#include "fm-export-picture.h"
#include "fm-geometry.h"
#include "fm-toolkit.h"

#define SCROLL_STEP 80.0

struct _FmExportPicture
{
  GtkBox parent_instance;

  FmPoint aim; /* what zooming in is to centre on, as shares of the picture's sides */
  gboolean has_page;

  GtkScrolledWindow *scroller;
  GtkPicture *image;
  GtkLabel *sizes;
  GtkToggleButton *fit;
  GtkToggleButton *actual;
};

G_DEFINE_FINAL_TYPE (FmExportPicture, fm_export_picture, GTK_TYPE_BOX)

FmPreview
fm_export_picture_get_wanted (FmExportPicture *self)
{
  return gtk_toggle_button_get_active (self->actual) ? FM_PREVIEW_ACTUAL : FM_PREVIEW_WHOLE;
}

void
fm_export_picture_set_has_page (FmExportPicture *self, gboolean has_page)
{
  if (self->has_page == has_page)
    return;
  self->has_page = has_page;
  gtk_toggle_button_set_active (has_page ? self->actual : self->fit, TRUE);
}

static void
show_sizes (FmExportPicture *self, FmProof proof)
{
  g_autofree char *text =
      g_strdup_printf (_ ("%.1f × %.1f cm · smallest text %.1f pt"), proof.width / FM_POINTS_PER_CM,
                       proof.height / FM_POINTS_PER_CM, proof.least_text);

  gtk_label_set_label (self->sizes, proof.width > 0 ? text : "");
}

/* The new length is set here, ahead of the next layout, or the value would be cut to the old. */
static void
center_on (GtkAdjustment *adjustment, double share, int length)
{
  gtk_adjustment_set_upper (adjustment, length);
  gtk_adjustment_set_value (adjustment,
                            share * length - gtk_adjustment_get_page_size (adjustment) / 2);
}

void
fm_export_picture_show (FmExportPicture *self, GdkTexture *texture, FmPreview kind, FmProof proof)
{
  const gboolean is_actual = kind == FM_PREVIEW_ACTUAL;
  const gboolean was_actual = !gtk_picture_get_can_shrink (self->image);
  const GtkAlign align = is_actual ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL;

  show_sizes (self, proof);
  gtk_picture_set_paintable (self->image, GDK_PAINTABLE (texture));
  gtk_picture_set_can_shrink (self->image, !is_actual);
  gtk_widget_set_halign (GTK_WIDGET (self->image), align);
  gtk_widget_set_valign (GTK_WIDGET (self->image), align);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->image), is_actual ? "zoom-out" : "zoom-in");
  if (!is_actual || was_actual)
    return;
  center_on (gtk_scrolled_window_get_hadjustment (self->scroller), self->aim.x,
             gdk_texture_get_width (texture));
  center_on (gtk_scrolled_window_get_vadjustment (self->scroller), self->aim.y,
             gdk_texture_get_height (texture));
}

static void
toggled_cb (FmExportPicture *self)
{
  self->aim = (FmPoint){ 0.5, self->has_page ? 0 : 0.5 };
  g_signal_emit_by_name (self, "changed");
}

static void
released_cb (FmExportPicture *self, int n_presses, double x, double y)
{
  const double width = gtk_widget_get_width (GTK_WIDGET (self->image));
  const double height = gtk_widget_get_height (GTK_WIDGET (self->image));
  const double ratio =
      gdk_paintable_get_intrinsic_aspect_ratio (gtk_picture_get_paintable (self->image));
  GtkToggleButton *other = gtk_toggle_button_get_active (self->fit) ? self->actual : self->fit;

  gtk_widget_grab_focus (GTK_WIDGET (other));
  gtk_toggle_button_set_active (other, TRUE);
  self->aim = (FmPoint){ 0.5 + (x - width / 2) / fmin (width, height * ratio),
                         0.5 + (y - height / 2) / fmin (height, width / ratio) };
}

static gboolean
key_pressed_cb (FmExportPicture *self, guint key)
{
  const int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  GtkAdjustment *adjustment = across != 0 ? gtk_scrolled_window_get_hadjustment (self->scroller)
                                          : gtk_scrolled_window_get_vadjustment (self->scroller);

  if (across + down == 0 || !gtk_toggle_button_get_active (self->actual))
    return GDK_EVENT_PROPAGATE;
  gtk_adjustment_set_value (adjustment,
                            gtk_adjustment_get_value (adjustment) + (across + down) * SCROLL_STEP);
  return GDK_EVENT_STOP;
}

static void
fm_export_picture_class_init (FmExportPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-export-picture.ui");
  gtk_widget_class_bind_template_child (widget_class, FmExportPicture, scroller);
  gtk_widget_class_bind_template_child (widget_class, FmExportPicture, image);
  gtk_widget_class_bind_template_child (widget_class, FmExportPicture, sizes);
  gtk_widget_class_bind_template_child (widget_class, FmExportPicture, fit);
  gtk_widget_class_bind_template_child (widget_class, FmExportPicture, actual);
  gtk_widget_class_bind_template_callback (widget_class, toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, released_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
fm_export_picture_init (FmExportPicture *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
