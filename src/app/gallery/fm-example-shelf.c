#include "fm-example-shelf.h"

#include "fm-toolkit.h"

struct _FmExampleShelf
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkFlowBox *cards;
};

G_DEFINE_FINAL_TYPE (FmExampleShelf, fm_example_shelf, GTK_TYPE_BOX)

static void
activated_cb (FmExampleShelf *self, FmExampleCard *card)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "examples.choose", "s",
                              fm_example_card_get_name (card));
}

/* The arrow keys go on to the next shelf. */
static gboolean
keynav_failed_cb (FmExampleShelf *self, GtkDirectionType direction)
{
  GtkWidget *(*get_next) (GtkWidget *) =
      direction == GTK_DIR_UP ? gtk_widget_get_prev_sibling : gtk_widget_get_next_sibling;

  if (direction != GTK_DIR_UP && direction != GTK_DIR_DOWN)
    return FALSE;
  for (GtkWidget *next = get_next (GTK_WIDGET (self)); next != NULL; next = get_next (next))
    if (gtk_widget_child_focus (next, direction))
      return TRUE;
  return FALSE;
}

static void
fm_example_shelf_class_init (FmExampleShelfClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-example-shelf.ui");
  gtk_widget_class_bind_template_child (widget_class, FmExampleShelf, title);
  gtk_widget_class_bind_template_child (widget_class, FmExampleShelf, cards);
  gtk_widget_class_bind_template_callback (widget_class, activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, keynav_failed_cb);
}

static void
fm_example_shelf_init (FmExampleShelf *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

FmExampleShelf *
fm_example_shelf_new (const char *title)
{
  FmExampleShelf *self = g_object_new (FM_TYPE_EXAMPLE_SHELF, NULL);

  gtk_label_set_text (self->title, title);
  return self;
}

void
fm_example_shelf_add (FmExampleShelf *self, GtkWidget *card)
{
  gtk_flow_box_append (self->cards, card);
}

FmExampleCard *
fm_example_shelf_filter (FmExampleShelf *self, const char *words)
{
  const gboolean matches_all = g_str_match_string (words, gtk_label_get_text (self->title), TRUE);
  FmExampleCard *first = NULL;

  for (GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self->cards)); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    {
      const gboolean matches =
          matches_all || fm_example_card_matches (FM_EXAMPLE_CARD (card), words);

      gtk_widget_set_visible (card, matches);
      if (matches && first == NULL)
        first = FM_EXAMPLE_CARD (card);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), first != NULL);
  return first;
}
