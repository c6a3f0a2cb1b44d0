#include "config.h"

#include <glib/gi18n.h>

#include "fm-example-list.h"
#include "fm-example-shelf.h"
#include "fm-examples.h"
#include "fm-toolkit.h"

struct _FmExampleList
{
  GtkBox parent_instance;

  GtkSearchEntry *search;
  GtkBox *bar;
  GtkStack *stack;
  GtkBox *shelves;
};

G_DEFINE_FINAL_TYPE (FmExampleList, fm_example_list, GTK_TYPE_BOX)

static const struct
{
  const char *title;
  const char *examples;
} ideas[] = {
  { N_ ("The Classics"), "fox-goat-cabbage lions-and-wildebeest jealous-couples bridge-and-torch "
                         "family-and-thief adults-and-children" },
  { N_ ("Bad Company"), "market-day werewolves humans-and-monkeys four-soldiers guards-and-stars "
                        "couples-staying-aboard" },
  { N_ ("Weights and Money"), "three-thieves square-loads steady-load" },
  { N_ ("Islands and Routes"), "lions-and-island couples-and-island past-the-island "
                               "round-the-rapids small-tank chips-and-generators" },
  { N_ ("Watching the Clock"), "sentrys-round turning-tide day-and-night" },
  { N_ ("Who Rows?"), "soldiers-and-boys tired-rowers everyone-paddles" },
  { N_ ("Barges, Ropes and Pulleys"), "borrowed-barge rope-ferry down-the-tower" },
  { N_ ("Changed by the Crossing"), "cold-water marsh-fever haunted-lake sleepy-river" },
  { N_ ("Save What You Can"), "before-the-flood hungry-wolves" },
};

static void
choose_cb (GtkWidget *widget, const char *action, GVariant *name)
{
  g_signal_emit_by_name (widget, "chosen", g_variant_get_string (name, NULL));
}

/* Returns the first card that is left, or NULL. */
static FmExampleCard *
filter (FmExampleList *self)
{
  const char *words = gtk_editable_get_text (GTK_EDITABLE (self->search));
  FmExampleCard *first = NULL;

  for (GtkWidget *shelf = gtk_widget_get_first_child (GTK_WIDGET (self->shelves)); shelf != NULL;
       shelf = gtk_widget_get_next_sibling (shelf))
    {
      FmExampleCard *card = fm_example_shelf_filter (FM_EXAMPLE_SHELF (shelf), words);

      first = first != NULL ? first : card;
    }
  return first;
}

static void
search_changed_cb (FmExampleList *self)
{
  gtk_stack_set_visible_child_name (self->stack, filter (self) != NULL ? "cards" : "empty");
}

static void
search_activated_cb (FmExampleList *self)
{
  FmExampleCard *first = filter (self);

  if (first != NULL)
    g_signal_emit_by_name (self, "chosen", fm_example_card_get_name (first));
}

static void
stop_search_cb (GtkWidget *self)
{
  gtk_widget_activate_action (self, "window.close", NULL);
}

static gboolean
fm_example_list_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (FM_EXAMPLE_LIST (widget)->search));
}

static void
fm_example_list_class_init (FmExampleListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = fm_example_list_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-example-list.ui");
  gtk_widget_class_bind_template_child (widget_class, FmExampleList, search);
  gtk_widget_class_bind_template_child (widget_class, FmExampleList, stack);
  gtk_widget_class_bind_template_child (widget_class, FmExampleList, bar);
  gtk_widget_class_bind_template_child (widget_class, FmExampleList, shelves);
  gtk_widget_class_install_action (widget_class, "examples.choose", "s", choose_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_search_cb);
  g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
fm_example_list_init (FmExampleList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Shelves those of @names that are still among the @rest, and takes them out of it. */
static void
add_shelf (FmExampleList *self, FmThumbnails *thumbnails, const char *title, GStrv names,
           GHashTable *rest)
{
  FmExampleShelf *shelf = fm_example_shelf_new (title);

  for (char **name = names; *name != NULL; name++)
    if (g_hash_table_remove (rest, *name))
      fm_example_shelf_add (shelf, fm_example_card_new (thumbnails, *name));
  gtk_box_append (self->shelves, GTK_WIDGET (shelf));
}

GtkWidget *
fm_example_list_new (FmThumbnails *thumbnails, GtkWidget *buttons)
{
  FmExampleList *self = g_object_new (FM_TYPE_EXAMPLE_LIST, NULL);
  g_auto (GStrv) all = fm_examples_list ();
  g_autoptr (GHashTable) rest = g_hash_table_new (g_str_hash, g_str_equal);

  for (char **name = all; *name != NULL; name++)
    g_hash_table_add (rest, *name);
  for (gsize i = 0; i < G_N_ELEMENTS (ideas); i++)
    {
      g_auto (GStrv) names = g_strsplit (ideas[i].examples, " ", -1);

      add_shelf (self, thumbnails, _ (ideas[i].title), names, rest);
    }
  add_shelf (self, thumbnails, _ ("More Puzzles"), all, rest);
  filter (self);
  if (buttons != NULL)
    gtk_box_append (self->bar, buttons);
  return GTK_WIDGET (self);
}
