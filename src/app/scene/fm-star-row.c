#include "config.h"

#include <glib/gi18n.h>

#include "fm-star-row.h"

#include "fm-paint.h"
#include "fm-stars.h"
#include "fm-toolkit.h"

#define POP_MILLISECONDS 400

struct _FmStarRow
{
  GtkWidget parent_instance;

  guint n_stars;
  AdwAnimation *popping; /* or NULL */
};

G_DEFINE_FINAL_TYPE (FmStarRow, fm_star_row, GTK_TYPE_WIDGET)

static void
trace_star (cairo_t *cr, FmPoint center, double radius, double turn)
{
  for (int i = 0; i < 10; i++)
    {
      const double reach = radius * (i % 2 == 0 ? 1 : 0.52);

      cairo_line_to (cr, center.x + reach * sin (turn + i * G_PI / 5),
                     center.y - reach * cos (turn + i * G_PI / 5));
    }
  cairo_close_path (cr);
}

static void
fm_star_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FmStarRow *self = FM_STAR_ROW (widget);
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  const double popped =
      self->popping != NULL ? adw_animation_get_value (self->popping) : FM_MAX_STARS;
  g_autoptr (cairo_t) cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < FM_MAX_STARS; i++)
    {
      const double side = i - (FM_MAX_STARS - 1) / 2.0;
      const FmPoint center = { width / 2.0 + side * height, (0.53 + 0.04 * fabs (side)) * height };
      const double radius = (0.47 - 0.05 * fabs (side)) * height;
      const double growth =
          i < self->n_stars ? adw_easing_ease (ADW_EASE_OUT_BACK, CLAMP (popped - i, 0, 1)) : 0;

      trace_star (cr, center, radius, 0.2 * side);
      fm_fill (cr, 0x8f8a85, 0.35);
      if (growth < 0.01)
        continue;
      trace_star (cr, center, growth * radius, 0.2 * side + growth - 1);
      fm_set_color (cr, 0xffcf4a, 1);
      cairo_fill_preserve (cr);
      fm_stroke (cr, 0xb5701a, 1, MAX (1, height / 24.0));
    }
}

void
fm_star_row_set (FmStarRow *self, guint n_stars)
{
  g_autofree char *label = g_strdup_printf (ngettext ("%u star", "%u stars", n_stars), n_stars);

  self->n_stars = n_stars;
  fm_widget_set_accessible_label (self, label);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pop_cb (double value, gpointer user_data)
{
  gtk_widget_queue_draw (user_data);
}

void
fm_star_row_celebrate (FmStarRow *self)
{
  if (self->popping == NULL)
    self->popping = adw_timed_animation_new (
        GTK_WIDGET (self), 0, FM_MAX_STARS, FM_MAX_STARS * POP_MILLISECONDS,
        adw_callback_animation_target_new (pop_cb, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->popping), ADW_LINEAR);
  adw_animation_play (self->popping);
}

static void
fm_star_row_dispose (GObject *object)
{
  g_clear_object (&FM_STAR_ROW (object)->popping);
  G_OBJECT_CLASS (fm_star_row_parent_class)->dispose (object);
}

static void
fm_star_row_class_init (FmStarRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = fm_star_row_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = fm_star_row_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
fm_star_row_init (FmStarRow *self)
{
  fm_star_row_set (self, 0);
}
