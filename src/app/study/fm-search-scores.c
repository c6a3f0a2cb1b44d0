#include "config.h"

#include <glib/gi18n.h>

#include "fm-search-scores.h"

struct _FmSearchScores
{
  GtkGrid parent_instance;

  GtkWidget *cells[FM_N_ALGORITHMS][FM_N_SCORES];
};

G_DEFINE_FINAL_TYPE (FmSearchScores, fm_search_scores, GTK_TYPE_GRID)

static const struct
{
  const char *title;
  float alignment;
} columns[FM_N_SCORES] = {
  [FM_SCORE_NAME] = { N_ ("Search"), 0 },   [FM_SCORE_VISITED] = { N_ ("Visited"), 1 },
  [FM_SCORE_FOUND] = { N_ ("Found"), 1 },   [FM_SCORE_LONGEST_QUEUE] = { N_ ("Most Waiting"), 1 },
  [FM_SCORE_ANSWER] = { N_ ("Answer"), 1 }, [FM_SCORE_OPTIMAL] = { N_ ("Optimal"), 1 },
};

void
fm_search_scores_show (FmSearchScores *self, const FmMoment *moment)
{
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();

  for (FmAlgorithm algorithm = 0; algorithm < FM_N_ALGORITHMS; algorithm++)
    for (FmScore score = 0; score < FM_N_SCORES; score++)
      {
        GtkWidget *cell = self->cells[algorithm][score];

        gtk_label_set_text (GTK_LABEL (cell),
                            fm_narrate_score (phrases, moment->lesson, algorithm, score));
        gtk_widget_set_css_classes (
            cell,
            (const char *[]){ "numeric", algorithm == moment->algorithm ? "chosen" : NULL, NULL });
      }
}

static GtkWidget *
add_cell (FmSearchScores *self, FmScore score, guint row, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "hexpand", TRUE, "xalign",
                    columns[score].alignment, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_grid_attach (GTK_GRID (self), label, score, (int) row, 1, 1);
  return label;
}

static void
fm_search_scores_class_init (FmSearchScoresClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "searchscores");
}

static void
fm_search_scores_init (FmSearchScores *self)
{
  for (FmScore score = 0; score < FM_N_SCORES; score++)
    {
      gtk_widget_add_css_class (add_cell (self, score, 0, _ (columns[score].title)), "dim-label");
      for (FmAlgorithm algorithm = 0; algorithm < FM_N_ALGORITHMS; algorithm++)
        self->cells[algorithm][score] = add_cell (self, score, algorithm + 1, "");
    }
}
