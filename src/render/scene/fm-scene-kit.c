#include "fm-scene-kit.h"

#define LABEL_FONT 0.74

void
fm_scene_kit_reset_pen (cairo_t *cr)
{
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

void
fm_scene_kit_fill (const FmSceneKit *self, cairo_t *cr, FmColor color)
{
  fm_set_color (cr, fm_is_monochrome (cr) ? FM_PAPER : color, 1);
  cairo_fill_preserve (cr);
  fm_stroke (cr, FM_INK, 1, MAX (0.7, self->layout->berth_size / 48));
}

void
fm_scene_kit_paint_label (const FmSceneKit *self, cairo_t *cr, FmPoint center, double room,
                          const char *text)
{
  const double height = MAX (11, 14 * self->layout->unit);
  const double width =
      MIN (room, (LABEL_FONT * fm_typesetter_measure_sign (self->typesetter, text) + 0.7) * height);

  fm_trace_rounded (cr, fm_box_around (center, width, height), 0.3 * height);
  fm_set_color (cr, FM_PAPER, 1);
  cairo_fill_preserve (cr);
  fm_stroke (cr, FM_INK, 1, height / 14);
  fm_typesetter_paint_sign (self->typesetter, cr, text, center, LABEL_FONT * height,
                            width - 0.3 * height);
}
