#include "config.h"

#include <glib/gi18n.h>

#include "fm-example-card.h"
#include "fm-examples.h"
#include "fm-reader.h"
#include "fm-toolkit.h"

#define WIDTH 232

struct _FmExampleCard
{
  GtkFlowBoxChild parent_instance;

  char *name;
  char *words; /* that find it */

  GtkLabel *title;
  GtkLabel *length;
  GtkLabel *story;
};

G_DEFINE_FINAL_TYPE (FmExampleCard, fm_example_card, GTK_TYPE_FLOW_BOX_CHILD)

const char *
fm_example_card_get_name (FmExampleCard *self)
{
  return self->name;
}

gboolean
fm_example_card_matches (FmExampleCard *self, const char *words)
{
  return g_str_match_string (words, self->words, TRUE);
}

static void
fm_example_card_finalize (GObject *object)
{
  g_free (FM_EXAMPLE_CARD (object)->name);
  g_free (FM_EXAMPLE_CARD (object)->words);
  G_OBJECT_CLASS (fm_example_card_parent_class)->finalize (object);
}

static void
fm_example_card_class_init (FmExampleCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_example_card_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-example-card.ui");
  gtk_widget_class_bind_template_child (widget_class, FmExampleCard, title);
  gtk_widget_class_bind_template_child (widget_class, FmExampleCard, length);
  gtk_widget_class_bind_template_child (widget_class, FmExampleCard, story);
}

static void
fm_example_card_init (FmExampleCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static const struct
{
  const char *prefix; /* of the examples' names */
  const char *words;
} aliases[] = {
  /* Translators: this and the next few are search terms, the names by which a puzzle is known. */
  { "bridge-and-torch", N_ ("flashlight, lantern, midnight train") },
  { "chips-and-generators", N_ ("Advent of Code, microchips, elevator") },
  { "couples-", N_ ("jealous husbands") },
  { "family-and-thief", N_ ("Japanese IQ test, policeman, prisoner") },
  { "fox-goat-cabbage", N_ ("farmer, wolf, sheep, goose, chicken, beans, corn, grain") },
  { "jealous-couples", N_ ("jealous husbands") },
  { "lions-", N_ ("missionaries and cannibals, missionary") },
};

/* The title, the story and the actors of the example called @name, and its names elsewhere. */
static char *
list_words (const char *name, const FmPuzzle *puzzle)
{
  GString *words = g_string_new (puzzle->title);

  if (puzzle->story != NULL)
    g_string_append_printf (words, " %s", puzzle->story);
  for (guint i = 0; i < puzzle->n_actors; i++)
    g_string_append_printf (words, " %s %s", puzzle->actors[i].name, puzzle->actors[i].plural);
  for (gsize i = 0; i < G_N_ELEMENTS (aliases); i++)
    if (g_str_has_prefix (name, aliases[i].prefix))
      g_string_append_printf (words, " %s", _ (aliases[i].words));
  return g_string_free (words, FALSE);
}

static void
show_words (FmExampleCard *self, const FmPuzzle *puzzle)
{
  const char *story = puzzle->story != NULL ? puzzle->story : "";

  gtk_label_set_text (self->title, puzzle->title);
  gtk_label_set_text (self->story, story);
  fm_widget_set_tooltip (self->story, story);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  puzzle->title, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, story, -1);
}

GtkWidget *
fm_example_card_new (FmThumbnails *thumbnails, const char *name)
{
  FmExampleCard *self = g_object_new (FM_TYPE_EXAMPLE_CARD, NULL);
  g_autoptr (GBytes) text = fm_examples_lookup (name);
  g_autoptr (GPtrArray) problems = NULL;
  g_autoptr (FmPuzzle) puzzle = fm_puzzle_new_from_text (
      g_bytes_get_data (text, NULL), -1, &(FmPuzzleOptions){ .name = name }, &problems);
  g_autoptr (FmQuery) query = fm_query_new (puzzle);

  self->name = g_strdup (name);
  self->words = list_words (name, puzzle);
  show_words (self, puzzle);
  gtk_box_prepend (GTK_BOX (gtk_flow_box_child_get_child (GTK_FLOW_BOX_CHILD (self))),
                   fm_thumbnails_make (thumbnails, query, NULL, WIDTH, self->length));
  return GTK_WIDGET (self);
}
