#include "fm-slide-private.h"

#define ROW_HEIGHT 48.0
#define PADDING 20.0
#define TEXT_SIZE 19.0

/* Each with its edges, as fractions of the table's width. */
static const struct
{
  const char *title;
  double left;
  double right;
  PangoAlignment alignment;
} columns[FM_N_SCORES] = {
  [FM_SCORE_NAME] = { "Search", 0, 0.15, PANGO_ALIGN_LEFT },
  [FM_SCORE_VISITED] = { "States visited", 0.15, 0.26, PANGO_ALIGN_RIGHT },
  [FM_SCORE_FOUND] = { "States found", 0.26, 0.38, PANGO_ALIGN_RIGHT },
  [FM_SCORE_LONGEST_QUEUE] = { "Most waiting", 0.38, 0.5, PANGO_ALIGN_RIGHT },
  [FM_SCORE_ANSWER] = { "Answer", 0.56, 0.77, PANGO_ALIGN_LEFT },
  [FM_SCORE_OPTIMAL] = { "Optimal", 0.78, 1, PANGO_ALIGN_LEFT },
};

static FmBox
get_row (FmBox table, guint index)
{
  const double top = table.top + PADDING / 2 + index * ROW_HEIGHT;

  return (FmBox){ table.left + PADDING / 2, top, table.right - PADDING / 2, top + ROW_HEIGHT };
}

static void
paint_cell (FmSlide *self, FmBox row, FmScore score, const char *text, FmSlideType type)
{
  const double width = row.right - row.left - 2 * PADDING;
  const double left = row.left + PADDING;

  type.alignment = columns[score].alignment;
  fm_slide_write (self, text, type,
                  (FmBox){ left + columns[score].left * width, row.top,
                           left + columns[score].right * width, row.bottom });
}

void
fm_slide_paint_scores (FmSlide *self, FmBox box)
{
  fm_slide_fill (self, box, self->palette->safe.fill);
  fm_slide_fill (self, get_row (box, self->moment->algorithm + 1), self->palette->solution.fill);
  for (FmScore score = 0; score < FM_N_SCORES; score++)
    {
      paint_cell (self, get_row (box, 0), score, columns[score].title,
                  (FmSlideType){ .size = TEXT_SIZE - 3, .color = self->palette->note });
      for (FmAlgorithm algorithm = 0; algorithm < FM_N_ALGORITHMS; algorithm++)
        paint_cell (self, get_row (box, algorithm + 1), score,
                    fm_narrate_score (self->phrases, self->moment->lesson, algorithm, score),
                    (FmSlideType){ .size = TEXT_SIZE,
                                   .color = self->palette->text,
                                   .is_bold = algorithm == self->moment->algorithm });
    }
}
