/* The last slide of a search with a heuristic: whether that is admissible, whether it is
 * consistent, and the scenes that prove it where it is not. */

#include "fm-slide-private.h"

#define GAP 24.0
#define PADDING 20.0
#define TEXT_SIZE 25.0
#define SCENE_WIDTH 330.0
#define CAPTION_HEIGHT 34.0

/* At the right end of @room, which it takes from. */
static void
paint_witness (FmSlide *self, FmBox *room, guint vertex)
{
  const FmLesson *lesson = self->moment->lesson;
  const FmBox box = { room->right - SCENE_WIDTH, room->top, room->right, room->bottom };
  const char *caption = fm_phrases_printf (
      self->phrases, "%s    h = %s", fm_narrate_state (self->phrases, self->moment, vertex),
      fm_narrate_estimate (self->phrases, lesson, lesson->heuristic->values[vertex]));

  fm_slide_paint_scene (self, (FmBox){ box.left, box.top, box.right, box.bottom - CAPTION_HEIGHT },
                        vertex);
  fm_slide_write (self, caption,
                  (FmSlideType){ 21, self->palette->text, TRUE, .alignment = PANGO_ALIGN_CENTER },
                  (FmBox){ box.left, box.bottom - CAPTION_HEIGHT + 6, box.right, box.bottom });
  room->right = box.left - GAP;
}

static FmBox
paint_card (FmSlide *self, FmBox box, gboolean holds)
{
  fm_slide_fill (self, box, holds ? self->palette->goal.fill : self->palette->safe.fill);
  return fm_box_grow (box, -PADDING);
}

void
fm_slide_paint_verdict (FmSlide *self, FmBox box)
{
  const FmLesson *lesson = self->moment->lesson;
  const FmHeuristic *heuristic = lesson->heuristic;
  const FmSlideType type = { .size = TEXT_SIZE, .color = self->palette->text, .wraps = TRUE };
  const double middle = fm_box_get_center (box).y;
  FmBox upper = paint_card (self, (FmBox){ box.left, box.top, box.right, middle - GAP / 2 },
                            fm_heuristic_is_admissible (heuristic));
  FmBox lower = paint_card (self, (FmBox){ box.left, middle + GAP / 2, box.right, box.bottom },
                            fm_heuristic_is_consistent (heuristic));

  if (heuristic->overestimated != FM_NONE)
    paint_witness (self, &upper, heuristic->overestimated);
  if (heuristic->steep_edge != FM_NONE)
    {
      paint_witness (self, &lower, lesson->graph->edges[heuristic->steep_edge].to);
      paint_witness (self, &lower, lesson->graph->edges[heuristic->steep_edge].from);
    }
  fm_slide_write (self, fm_narrate_admissibility (self->phrases, self->moment), type, upper);
  fm_slide_write (self, fm_narrate_consistency (self->phrases, self->moment), type, lower);
}
