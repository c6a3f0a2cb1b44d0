#include "config.h"

#include <glib/gi18n.h>

#include "fm-ladder-page.h"

#include "fm-level-map.h"
#include "fm-stars.h"
#include "fm-toolkit.h"

#define THUMBNAIL_WIDTH 220
#define STAR_SIZE 12
#define N_COLUMNS 10

static GtkWidget *
new_words (const char *title, const char *style, const char *about)
{
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  const char *texts[] = { title, about };
  const char *styles[] = { style, "caption" };

  for (guint i = 0; i < G_N_ELEMENTS (texts) && texts[i] != NULL; i++)
    gtk_box_append (box,
                    g_object_new (GTK_TYPE_LABEL, "label", texts[i], "xalign", 0.0, "wrap", TRUE,
                                  "css-classes", (const char *[]){ styles[i], NULL }, NULL));
  return GTK_WIDGET (box);
}

static void
set_level (GtkWidget *button, guint level)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(su)", FM_LADDER, level);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "gallery.play");
}

static GtkWidget *
new_chapter (const FmCollection *ladder, const FmChapter *chapter, FmLevels *levels,
             FmThumbnails *thumbnails)
{
  GtkBox *card = g_object_new (GTK_TYPE_BOX, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GtkWidget *words = new_words (chapter->title, "title-4", chapter->about);
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 4, "row-spacing",
                    4, "margin-top", 6, "vexpand", TRUE, "valign", GTK_ALIGN_END, NULL);

  for (int i = 0; i < (int) chapter->n_items; i++)
    {
      GtkWidget *button = fm_level_button_new (levels, ladder, chapter->first_item + i, STAR_SIZE);

      set_level (button, chapter->first_item + i);
      gtk_grid_attach (grid, button, i % N_COLUMNS, i / N_COLUMNS, 1, 1);
    }
  gtk_widget_add_css_class (GTK_WIDGET (card), "card");
  gtk_widget_add_css_class (words, "chapter-words");
  gtk_box_append (GTK_BOX (words), GTK_WIDGET (grid));
  gtk_box_append (card, fm_thumbnails_make (thumbnails, ladder->items[chapter->first_item].query,
                                            NULL, THUMBNAIL_WIDTH, NULL));
  gtk_box_append (card, words);
  return GTK_WIDGET (card);
}

static GtkWidget *
new_bar (const FmCollection *ladder, FmLevels *levels)
{
  GtkBox *bar = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);
  const guint next = fm_levels_find_first (levels, ladder);
  guint n_stars = 0;

  for (guint level = 0; level < ladder->n_items; level++)
    n_stars += fm_levels_get_stars (levels, ladder, level);

  g_autofree char *stars =
      g_strdup_printf (_ ("%u of %u stars"), n_stars, FM_MAX_STARS * ladder->n_items);
  GtkWidget *button =
      gtk_button_new_with_mnemonic (n_stars > 0 ? _ ("Carry _On") : _ ("_Start Playing"));

  set_level (button, next);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (button, "suggested-action");
  gtk_widget_add_css_class (GTK_WIDGET (bar), "gallery-bar");
  gtk_box_append (bar, new_words (ladder->title, "title-3", ladder->about));
  if (n_stars > 0)
    gtk_box_append (bar, gtk_label_new (stars));
  gtk_box_append (bar, button);
  return GTK_WIDGET (bar);
}

GtkWidget *
fm_ladder_page_new (const FmCollection *ladder, FmLevels *levels, FmThumbnails *thumbnails)
{
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *chapters = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", chapters, "scroll-to-focus", TRUE, NULL);

  gtk_widget_add_css_class (chapters, "gallery");
  for (guint i = 0; i < ladder->n_chapters; i++)
    gtk_box_append (GTK_BOX (chapters),
                    new_chapter (ladder, &ladder->chapters[i], levels, thumbnails));
  gtk_box_append (page, new_bar (ladder, levels));
  gtk_box_append (page, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (page, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "vexpand", TRUE,
                                      "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  return GTK_WIDGET (page);
}
