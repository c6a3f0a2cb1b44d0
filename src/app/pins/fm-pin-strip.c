#include "fm-pin-strip.h"

#include "fm-compat.h"
#include "fm-pin-card.h"
#include "fm-toolkit.h"
#include "fm-typed-field.h"

struct _FmPinStrip
{
  AdwBin parent_instance;

  FmPins *pins;
  GPtrArray *cards; /* by pin; the box owns them */
  gboolean has_new_card;

  GtkBox *box;
  GtkAdjustment *adjustment;
};

G_DEFINE_FINAL_TYPE (FmPinStrip, fm_pin_strip, ADW_TYPE_BIN)

static void
update_cb (FmPinStrip *self)
{
  const guint current = fm_pins_find_current (self->pins);
  const gboolean is_shown =
      self->cards->len > 0 && !fm_workspace_get_play_mode (fm_pins_get_workspace (self->pins));

  for (guint i = 0; i < self->cards->len; i++)
    fm_pin_card_set_current (self->cards->pdata[i], i == current);
  if (!is_shown && gtk_widget_get_mapped (GTK_WIDGET (self)))
    fm_focus_guard_leave (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self), is_shown);
}

static void
items_changed_cb (FmPinStrip *self, guint position, guint n_removed, guint n_added)
{
  for (guint i = 0; i < n_removed; i++)
    {
      fm_focus_guard_leave (self->cards->pdata[position]);
      gtk_box_remove (self->box, g_ptr_array_remove_index (self->cards, position));
    }
  for (guint i = position; i < position + n_added; i++)
    {
      GtkWidget *card = fm_pin_card_new (fm_pins_get (self->pins, i));

      gtk_box_insert_child_after (self->box, card, i > 0 ? self->cards->pdata[i - 1] : NULL);
      g_ptr_array_insert (self->cards, (int) i, card);
    }
  for (guint i = position; i < self->cards->len; i++)
    fm_pin_card_set_place (self->cards->pdata[i], i, fm_pins_get (self->pins, 0));
  self->has_new_card = n_added > 0 && position + n_added == self->cards->len;
  update_cb (self);
}

static gboolean
scroll_to_end (gpointer adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
  return G_SOURCE_REMOVE;
}

/* The viewport is being laid out, and would not see a new value. */
static void
resized_cb (FmPinStrip *self)
{
  if (self->has_new_card)
    g_idle_add_full (G_PRIORITY_HIGH_IDLE, scroll_to_end, g_object_ref (self->adjustment),
                     g_object_unref);
  self->has_new_card = FALSE;
}

static void
action_cb (GtkWidget *widget, const char *action, GVariant *target)
{
  FmPinStrip *self = FM_PIN_STRIP (widget);
  const guint index = g_variant_get_uint32 (target);

  fm_typed_field_commit_focused (widget);
  if (index >= self->cards->len)
    return;
  if (g_str_equal (action, "pins.unpin"))
    fm_pins_unpin (self->pins, index);
  else
    fm_pins_go_back (self->pins, index);
}

static void
fm_pin_strip_finalize (GObject *object)
{
  FmPinStrip *self = FM_PIN_STRIP (object);

  g_clear_object (&self->pins);
  g_ptr_array_unref (self->cards);
  G_OBJECT_CLASS (fm_pin_strip_parent_class)->finalize (object);
}

static void
fm_pin_strip_class_init (FmPinStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_pin_strip_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-pin-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, FmPinStrip, box);
  gtk_widget_class_bind_template_child (widget_class, FmPinStrip, adjustment);
  gtk_widget_class_install_action (widget_class, "pins.go-back", "u", action_cb);
  gtk_widget_class_install_action (widget_class, "pins.unpin", "u", action_cb);
}

static void
fm_pin_strip_init (FmPinStrip *self)
{
  self->cards = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  fm_follow (self, resized_cb, self->adjustment, "changed");
}

GtkWidget *
fm_pin_strip_new (FmPins *pins)
{
  FmPinStrip *self = g_object_new (FM_TYPE_PIN_STRIP, NULL);
  FmWorkspace *workspace = fm_pins_get_workspace (pins);

  self->pins = g_object_ref (pins);
  fm_follow (self, items_changed_cb, fm_pins_get_model (pins), "items-changed");
  fm_follow (self, update_cb, fm_workspace_get_document (workspace), "changed");
  fm_follow (self, update_cb, workspace, "notify::play-mode");
  items_changed_cb (self, 0, 0, g_list_model_get_n_items (fm_pins_get_model (pins)));
  return GTK_WIDGET (self);
}
