#include "config.h"

#include <glib/gi18n.h>

#include "fm-card-list.h"

#include "fm-card-picture.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"

#define MAX_CARDS 50 /* on show; the last gives way to any later one that is lit */
#define MAX_TEXT 600
#define MAX_LARGE 5 /* which fit in one row */
#define SMALL_COLUMNS 3
#define SMALL 0.65
#define TEXT_WIDTH 165
#define SMALL_WIDTH 400
#define LARGE_WIDTH (FM_CARD_PICTURE_WIDTH + 20) /* with its padding and margins */

struct _FmCardList
{
  AdwBin parent_instance;

  GtkFlowBox *table;
  FmSpriteCache *sprites;
  FmQuery *query;
  GArray *cards;
  gboolean is_large;
  GtkWidget *lit; /* or NULL */
};

G_DEFINE_FINAL_TYPE (FmCardList, fm_card_list, ADW_TYPE_BIN)

/* Onto pixels first, where the sprites keep their bitmaps. */
static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  FmCardList *self = FM_CARD_LIST (gtk_widget_get_ancestor (GTK_WIDGET (area), FM_TYPE_CARD_LIST));
  const int scale = gtk_widget_get_scale_factor (GTK_WIDGET (area));
  g_autoptr (cairo_surface_t) pixels =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, scale * width, scale * height);

  cairo_surface_set_device_scale (pixels, scale, scale);

  g_autoptr (cairo_t) pen = cairo_create (pixels);
  cairo_scale (pen, (double) width / FM_CARD_PICTURE_WIDTH,
               (double) height / FM_CARD_PICTURE_HEIGHT);
  fm_card_picture_paint (user_data, pen, self->query->puzzle, self->sprites);
  cairo_set_source_surface (cr, pixels, 0, 0);
  cairo_paint (cr);
}

static void
show_card (FmCardList *self, GtkFlowBoxChild *slot, guint index)
{
  FmCard *card = &g_array_index (self->cards, FmCard, index);
  const double scale = self->is_large ? 1 : SMALL;
  g_autofree char *text = fm_shorten (card->text, MAX_TEXT);
  GtkWidget *box =
      gtk_box_new (self->is_large ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 8);
  GtkDrawingArea *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "width-request",
                                  TEXT_WIDTH, "hexpand", !self->is_large, NULL);

  gtk_drawing_area_set_content_width (picture, (int) (scale * FM_CARD_PICTURE_WIDTH));
  gtk_drawing_area_set_content_height (picture, (int) (scale * FM_CARD_PICTURE_HEIGHT));
  gtk_drawing_area_set_draw_func (picture, draw_cb, card, NULL);
  gtk_label_set_xalign (label, self->is_large ? 0.5F : 0);
  gtk_label_set_justify (label, self->is_large ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (picture));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (label));
  gtk_flow_box_child_set_child (slot, box);
  fm_widget_set_css_class (slot, "small", !self->is_large);
  fm_widget_set_accessible_label (slot, text);
}

void
fm_card_list_deal (FmCardList *self, FmQuery *query, gboolean is_spread)
{
  if (query == self->query)
    return;
  for (GtkFlowBoxChild *slot; (slot = gtk_flow_box_get_child_at_index (self->table, 0)) != NULL;)
    gtk_flow_box_remove (self->table, GTK_WIDGET (slot));
  g_clear_pointer (&self->cards, g_array_unref);
  g_clear_pointer (&self->query, fm_query_unref);
  self->query = fm_query_ref (query);
  self->cards = fm_cards_list (query);
  self->is_large = is_spread && self->cards->len <= MAX_LARGE;
  self->lit = NULL;

  const guint n_columns = self->is_large ? self->cards->len : (is_spread ? SMALL_COLUMNS : 1);
  const int width = (int) n_columns * (self->is_large ? LARGE_WIDTH : SMALL_WIDTH);

  gtk_flow_box_set_max_children_per_line (self->table, n_columns);
  g_object_set (adw_bin_get_child (ADW_BIN (self)), "maximum-size", width, "tightening-threshold",
                width, NULL);
  for (guint i = 0; i < MIN (self->cards->len, MAX_CARDS); i++)
    {
      GtkWidget *slot = gtk_flow_box_child_new ();

      show_card (self, GTK_FLOW_BOX_CHILD (slot), i);
      gtk_flow_box_append (self->table, slot);
    }
}

static void
scroll_to (FmCardList *self, GtkWidget *slot)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (slot, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (slot, GTK_WIDGET (self), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                               bounds.origin.y - 12, bounds.origin.y + bounds.size.height + 24);
}

void
fm_card_list_light (FmCardList *self, const FmFault *fault, guint boat)
{
  const int index = fm_cards_find (self->cards, fault, boat);
  GtkFlowBoxChild *slot =
      index >= 0 ? gtk_flow_box_get_child_at_index (self->table, MIN (index, MAX_CARDS - 1)) : NULL;

  if (self->lit != NULL)
    gtk_widget_remove_css_class (self->lit, "lit");
  self->lit = GTK_WIDGET (slot);
  if (slot == NULL)
    return;
  if (index >= MAX_CARDS - 1)
    show_card (self, slot, index);
  gtk_widget_add_css_class (self->lit, "lit");
  scroll_to (self, self->lit);
}

static void
fm_card_list_finalize (GObject *object)
{
  FmCardList *self = FM_CARD_LIST (object);

  g_clear_pointer (&self->cards, g_array_unref);
  g_clear_pointer (&self->query, fm_query_unref);
  fm_sprite_cache_unref (self->sprites);
  G_OBJECT_CLASS (fm_card_list_parent_class)->finalize (object);
}

static void
fm_card_list_class_init (FmCardListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fm_card_list_finalize;
}

static void
fm_card_list_init (FmCardList *self)
{
  self->sprites = fm_sprite_cache_new ();
  self->table = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->table), "rule-cards");
  fm_widget_set_accessible_label (self->table, _ ("Rules"));
  adw_bin_set_child (ADW_BIN (self), g_object_new (ADW_TYPE_CLAMP, "child", self->table, NULL));
}
