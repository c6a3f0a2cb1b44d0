#include "fm-slide-private.h"

#define ROW_HEIGHT 32.0
#define PADDING 16.0
#define TEXT_SIZE 20.0

/* Each with its edges, as fractions of the table's width. */
static const struct
{
  double left;
  double right;
  PangoAlignment alignment;
} columns[FM_N_SCORES] = {
  [FM_SCORE_NAME] = { 0, 0.19, PANGO_ALIGN_LEFT },
  [FM_SCORE_VISITED] = { 0.19, 0.28, PANGO_ALIGN_RIGHT },
  [FM_SCORE_FOUND] = { 0.28, 0.38, PANGO_ALIGN_RIGHT },
  [FM_SCORE_LONGEST_QUEUE] = { 0.38, 0.5, PANGO_ALIGN_RIGHT },
  [FM_SCORE_ANSWER] = { 0.55, 0.76, PANGO_ALIGN_LEFT },
  [FM_SCORE_OPTIMAL] = { 0.77, 1, PANGO_ALIGN_LEFT },
};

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

double
fm_slide_measure_scores (const FmMoment *moment)
{
  double height = PADDING + ROW_HEIGHT;

  for (FmAlgorithm algorithm = 0; algorithm < FM_N_ALGORITHMS; algorithm++)
    height += fm_moment_compares (moment, algorithm) ? ROW_HEIGHT : 0;
  return height;
}

void
fm_slide_paint_scores (FmSlide *self, FmBox box)
{
  FmBox row = fm_box_grow (box, -PADDING / 2);

  row.bottom = row.top + ROW_HEIGHT;
  fm_slide_fill (self, box, self->palette->safe.fill);
  for (FmScore score = 0; score < FM_N_SCORES; score++)
    paint_cell (self, row, score, fm_score_get_title (score),
                (FmSlideType){ .size = TEXT_SIZE - 3, .color = self->palette->note });
  for (FmAlgorithm algorithm = 0; algorithm < FM_N_ALGORITHMS; algorithm++)
    {
      const gboolean is_own = algorithm == self->moment->algorithm;

      if (!fm_moment_compares (self->moment, algorithm))
        continue;
      row = fm_box_move (row, 0, ROW_HEIGHT);
      if (is_own)
        fm_slide_fill (self, row, self->palette->solution.fill);
      for (FmScore score = 0; score < FM_N_SCORES; score++)
        paint_cell (
            self, row, score,
            fm_narrate_score (self->phrases, self->moment->lesson, algorithm, score),
            (FmSlideType){ .size = TEXT_SIZE, .color = self->palette->text, .is_bold = is_own });
    }
}
