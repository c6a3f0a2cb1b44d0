#include "config.h"

#include <glib/gi18n.h>

#include "fm-search-scores.h"

static const struct
{
  const char *title;
  float alignment;
} columns[FM_N_SCORES] = {
  [FM_SCORE_NAME] = { N_ ("Search"), 0 },   [FM_SCORE_VISITED] = { N_ ("Visited"), 1 },
  [FM_SCORE_FOUND] = { N_ ("Found"), 1 },   [FM_SCORE_LONGEST_QUEUE] = { N_ ("Most Waiting"), 1 },
  [FM_SCORE_ANSWER] = { N_ ("Answer"), 1 }, [FM_SCORE_OPTIMAL] = { N_ ("Optimal"), 1 },
};

/* Hides it for a NULL @text. */
static void
set_cell (GtkGrid *grid, FmScore score, int row, const char *text, const char **css_classes)
{
  if (gtk_grid_get_child_at (grid, score, row) == NULL)
    gtk_grid_attach (grid,
                     g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign",
                                   columns[score].alignment, "ellipsize", PANGO_ELLIPSIZE_END,
                                   NULL),
                     score, row, 1, 1);
  g_object_set (gtk_grid_get_child_at (grid, score, row), "label", text != NULL ? text : "",
                "visible", text != NULL, "css-classes", css_classes, NULL);
}

void
fm_search_scores_show (GtkGrid *grid, const FmMoment *moment)
{
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();

  for (FmScore score = 0; score < FM_N_SCORES; score++)
    {
      set_cell (grid, score, 0, _ (columns[score].title), (const char *[]){ "dim-label", NULL });
      for (FmAlgorithm algorithm = 0; algorithm < FM_N_ALGORITHMS; algorithm++)
        set_cell (
            grid, score, (int) algorithm + 1,
            fm_moment_compares (moment, algorithm)
                ? fm_narrate_score (phrases, moment->lesson, algorithm, score)
                : NULL,
            (const char *[]){ "numeric", algorithm == moment->algorithm ? "chosen" : NULL, NULL });
    }
}
