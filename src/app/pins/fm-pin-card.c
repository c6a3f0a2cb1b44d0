#include "config.h"

#include <glib/gi18n.h>

#include "fm-pin-card.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"

#define MAX_TITLE 200

struct _FmPinCard
{
  AdwBin parent_instance;

  FmPin *pin;
  guint index;

  GtkWidget *button;
  GtkWidget *unpin_button;
  GtkLabel *number;
  GtkLabel *figures;
  GtkLabel *difference;
};

G_DEFINE_FINAL_TYPE (FmPinCard, fm_pin_card, ADW_TYPE_BIN)

static void
show_figures (FmPinCard *self)
{
  g_autofree char *figures = fm_pin_describe_figures (self->pin);
  g_autofree char *description =
      g_strconcat (figures, ". ", gtk_label_get_text (self->difference), NULL);

  gtk_label_set_text (self->figures, figures);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static char *
describe (FmPinCard *self, FmPin *first, const char *separator)
{
  if (self->pin == first)
    return fm_shorten (fm_pin_get_variant (first)->query->puzzle->title, MAX_TITLE);
  return fm_pin_describe_difference (self->pin, first, separator);
}

void
fm_pin_card_set_place (FmPinCard *self, guint index, FmPin *first)
{
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *go_back = g_strdup_printf (_ ("Go Back to Pin %u"), index + 1);
  g_autofree char *unpin = g_strdup_printf (_ ("Remove Pin %u"), index + 1);
  g_autofree char *line = describe (self, first, " ");
  g_autofree char *lines = describe (self, first, "\n");
  g_autofree char *tooltip = g_strconcat (go_back, "\n\n", lines, NULL);

  self->index = index;
  gtk_label_set_text (self->number, number);
  gtk_label_set_text (self->difference, g_strdelimit (line, "\r\n", ' '));
  fm_widget_set_tooltip (self->button, tooltip);
  fm_widget_set_accessible_label (self->button, go_back);
  fm_widget_set_tooltip (self->unpin_button, unpin);
  fm_widget_set_accessible_label (self->unpin_button, unpin);
  show_figures (self);
}

void
fm_pin_card_set_current (FmPinCard *self, gboolean is_current)
{
  fm_widget_set_css_class (self, "current", is_current);
}

static void
clicked_cb (FmPinCard *self, GtkWidget *button)
{
  gtk_widget_activate_action (
      GTK_WIDGET (self), button == self->button ? "pins.go-back" : "pins.unpin", "u", self->index);
}

static void
fm_pin_card_finalize (GObject *object)
{
  g_clear_object (&FM_PIN_CARD (object)->pin);
  G_OBJECT_CLASS (fm_pin_card_parent_class)->finalize (object);
}

static void
fm_pin_card_class_init (FmPinCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_pin_card_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-pin-card.ui");
  gtk_widget_class_bind_template_child (widget_class, FmPinCard, button);
  gtk_widget_class_bind_template_child (widget_class, FmPinCard, unpin_button);
  gtk_widget_class_bind_template_child (widget_class, FmPinCard, number);
  gtk_widget_class_bind_template_child (widget_class, FmPinCard, figures);
  gtk_widget_class_bind_template_child (widget_class, FmPinCard, difference);
}

static void
fm_pin_card_init (FmPinCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fm_follow (self, clicked_cb, self->button, "clicked");
  fm_follow (self, clicked_cb, self->unpin_button, "clicked");
}

GtkWidget *
fm_pin_card_new (FmPin *pin)
{
  FmPinCard *self = g_object_new (FM_TYPE_PIN_CARD, NULL);

  self->pin = g_object_ref (pin);
  fm_follow (self, show_figures, pin, "solved");
  return GTK_WIDGET (self);
}
