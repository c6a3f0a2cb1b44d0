#include "fm-gallery.h"
#include "fm-example-card.h"
#include "fm-examples.h"
#include "fm-toolkit.h"

struct _FmGallery
{
  AdwWindow parent_instance;

  GtkSearchEntry *search;
  GtkStack *stack;
  GtkFlowBox *cards;
};

G_DEFINE_FINAL_TYPE (FmGallery, fm_gallery, ADW_TYPE_WINDOW)

/* They come before the rest, and so before their own variants. */
static const char *const classics[] = {
  "fox-goat-cabbage", "lions-and-wildebeest", "jealous-couples",
  "bridge-and-torch", "family-and-thief",     NULL,
};

static void
activated_cb (FmGallery *self, FmExampleCard *card)
{
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autofree char *name = g_strdup (fm_example_card_get_name (card));

  gtk_window_destroy (GTK_WINDOW (self));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.open-example", "s", name);
}

static GtkFlowBoxChild *
get_card (FmGallery *self, int index)
{
  return gtk_flow_box_get_child_at_index (self->cards, index);
}

/* Returns the first card that is left, or NULL. */
static FmExampleCard *
filter (FmGallery *self)
{
  const char *words = gtk_editable_get_text (GTK_EDITABLE (self->search));
  FmExampleCard *first = NULL;

  for (int i = 0; get_card (self, i) != NULL; i++)
    {
      FmExampleCard *card = FM_EXAMPLE_CARD (get_card (self, i));
      const gboolean matches = fm_example_card_matches (card, words);

      gtk_widget_set_visible (GTK_WIDGET (card), matches);
      if (matches && first == NULL)
        first = card;
    }
  return first;
}

static void
search_changed_cb (FmGallery *self)
{
  gtk_stack_set_visible_child_name (self->stack, filter (self) != NULL ? "cards" : "empty");
}

static void
search_activated_cb (FmGallery *self)
{
  FmExampleCard *first = filter (self);

  if (first != NULL)
    activated_cb (self, first);
}

static void
fm_gallery_class_init (FmGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-gallery.ui");
  gtk_widget_class_bind_template_child (widget_class, FmGallery, search);
  gtk_widget_class_bind_template_child (widget_class, FmGallery, stack);
  gtk_widget_class_bind_template_child (widget_class, FmGallery, cards);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
fm_gallery_init (FmGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fm_gallery_new (FmWorkspace *workspace)
{
  FmGallery *self = g_object_new (FM_TYPE_GALLERY, NULL);
  g_auto (GStrv) names = fm_examples_list ();

  for (guint i = 0; classics[i] != NULL; i++)
    gtk_flow_box_append (self->cards, fm_example_card_new (workspace, classics[i]));
  for (guint i = 0; names[i] != NULL; i++)
    if (!g_strv_contains (classics, names[i]))
      gtk_flow_box_append (self->cards, fm_example_card_new (workspace, names[i]));
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->search));
  return GTK_WIDGET (self);
}
