#include "config.h"

#include <glib/gi18n.h>

#include "fm-example-shelf.h"
#include "fm-examples.h"
#include "fm-gallery.h"
#include "fm-toolkit.h"

struct _FmGallery
{
  AdwWindow parent_instance;

  GtkSearchEntry *search;
  GtkStack *stack;
  GtkBox *shelves;
};

G_DEFINE_FINAL_TYPE (FmGallery, fm_gallery, ADW_TYPE_WINDOW)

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
open_example (FmGallery *self, const char *example)
{
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autofree char *name = g_strdup (example);

  gtk_window_destroy (GTK_WINDOW (self));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.open-example", "s", name);
}

static void
open_cb (GtkWidget *widget, const char *action, GVariant *name)
{
  open_example (FM_GALLERY (widget), g_variant_get_string (name, NULL));
}

/* Returns the first card that is left, or NULL. */
static FmExampleCard *
filter (FmGallery *self)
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
search_changed_cb (FmGallery *self)
{
  gtk_stack_set_visible_child_name (self->stack, filter (self) != NULL ? "cards" : "empty");
}

static void
search_activated_cb (FmGallery *self)
{
  FmExampleCard *first = filter (self);

  if (first != NULL)
    open_example (self, fm_example_card_get_name (first));
}

static void
fm_gallery_class_init (FmGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-gallery.ui");
  gtk_widget_class_bind_template_child (widget_class, FmGallery, search);
  gtk_widget_class_bind_template_child (widget_class, FmGallery, stack);
  gtk_widget_class_bind_template_child (widget_class, FmGallery, shelves);
  gtk_widget_class_install_action (widget_class, "gallery.open", "s", open_cb);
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

/* Shelves those of @names that are still among the @rest, and takes them out of it. */
static void
add_shelf (FmGallery *self, FmWorkspace *workspace, const char *title, GStrv names,
           GHashTable *rest)
{
  FmExampleShelf *shelf = fm_example_shelf_new (title);

  for (char **name = names; *name != NULL; name++)
    if (g_hash_table_remove (rest, *name))
      fm_example_shelf_add (shelf, fm_example_card_new (workspace, *name));
  gtk_box_append (self->shelves, GTK_WIDGET (shelf));
}

GtkWidget *
fm_gallery_new (FmWorkspace *workspace)
{
  FmGallery *self = g_object_new (FM_TYPE_GALLERY, NULL);
  g_auto (GStrv) all = fm_examples_list ();
  g_autoptr (GHashTable) rest = g_hash_table_new (g_str_hash, g_str_equal);

  for (char **name = all; *name != NULL; name++)
    g_hash_table_add (rest, *name);
  for (gsize i = 0; i < G_N_ELEMENTS (ideas); i++)
    {
      g_auto (GStrv) names = g_strsplit (ideas[i].examples, " ", -1);

      add_shelf (self, workspace, _ (ideas[i].title), names, rest);
    }
  add_shelf (self, workspace, _ ("More Puzzles"), all, rest);
  filter (self);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->search));
  return GTK_WIDGET (self);
}
