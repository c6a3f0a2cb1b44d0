/* What goes with the nodes and lines: areas, axes and the numbers of columns behind them, and notes
 * in front. Print has no grey, so there an area is outlined or stippled. */

#include <glib/gi18n.h>

#include "fm-figure-painter-private.h"

#define AREA_ALPHA 0.075
#define BAND_WIDTH 9.0

static void
trace_box (FmPen *pen, FmBox box)
{
  cairo_rectangle (pen->cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
}

static void
stroke_dots (FmPen *pen, FmDash dash)
{
  fm_line_ink_stroke (
      &(FmLineInk){ fm_figure_palette_get (pen->theme)->note, 1.2, dash, .alpha = 1 }, pen);
}

static void
draw_apart (FmFigurePainter *self, FmPen *pen, FmBox seen, gboolean has_text)
{
  const FmBox band = self->layout->apart;
  const char *caption = _ ("Not reachable from the start");
  const double width = fm_typesetter_measure (self->typesetter, FM_FACE_EDGE, caption);

  fm_trace_rounded (pen->cr, fm_box_intersect (band, fm_box_grow (seen, 20)), 8);
  if (pen->theme == FM_THEME_PRINT)
    stroke_dots (pen, FM_DASH_DOTTED);
  else
    fm_pen_fill (pen, pen->color, AREA_ALPHA);
  if (has_text)
    fm_pen_write (
        pen, FM_FACE_EDGE, caption,
        (FmBox){ band.left + 9, band.bottom - 22, band.left + 9 + width, band.bottom - 4 });
}

/* Rows of dots, on a grid that neighbours share. */
static void
trace_stipple (FmPen *pen, FmBox box)
{
  const double step = FM_STIPPLE_SPACING / 2;

  for (long row = lround (ceil (box.top / step)); (double) row * step < box.bottom; row++)
    {
      const double shift = row % 2 != 0 ? step : 0;
      const double left =
          ceil ((box.left - shift) / FM_STIPPLE_SPACING) * FM_STIPPLE_SPACING + shift;

      cairo_move_to (pen->cr, fmin (left, box.right), (double) row * step);
      cairo_line_to (pen->cr, box.right, (double) row * step);
    }
}

/* All at once, or seams would show between them. */
void
fm_figure_draw_regions (FmPen *pen, const FmBox *boxes, guint n_boxes)
{
  const FmColor color = fm_figure_palette_get (pen->theme)->unsafe.stroke;

  for (guint i = 0; i < n_boxes; i++)
    (pen->theme == FM_THEME_PRINT ? trace_stipple : trace_box) (pen, boxes[i]);
  if (n_boxes > 0 && pen->theme == FM_THEME_PRINT)
    fm_line_ink_stroke (&(FmLineInk){ color, 0.85, FM_DASH_STIPPLED, .alpha = 1 }, pen);
  else if (n_boxes > 0)
    fm_pen_fill (pen, color, 1.5 * AREA_ALPHA);
}

static void
draw_regions (const FmFigureLayout *layout, FmPen *pen, FmBox seen)
{
  g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (FmBox));

  for (guint i = 0; i < layout->guides->len; i++)
    {
      const FmGuide *guide = &g_array_index (layout->guides, FmGuide, i);
      const FmBox part = fm_box_intersect (guide->box, seen);

      if (guide->kind == FM_GUIDE_REGION && fm_box_meets (guide->box, seen))
        g_array_append_val (boxes, part);
    }
  fm_figure_draw_regions (pen, (const FmBox *) boxes->data, boxes->len);
}

static void
draw_bands (const FmFigureLayout *layout, FmPen *pen)
{
  const FmFigurePalette *palette = fm_figure_palette_get (pen->theme);

  for (guint i = 0; i < layout->guides->len; i++)
    {
      const FmGuide *guide = &g_array_index (layout->guides, FmGuide, i);

      if (guide->kind != FM_GUIDE_BAND)
        continue;
      cairo_move_to (pen->cr, guide->box.left, guide->box.top);
      cairo_line_to (pen->cr, guide->box.right, guide->box.bottom);
    }
  if (!cairo_has_current_point (pen->cr))
    return;
  if (pen->theme == FM_THEME_PRINT)
    stroke_dots (pen, FM_DASH_STIPPLED);
  else
    fm_pen_stroke (pen, fm_color_mix (palette->paper, palette->note, 1.5 * AREA_ALPHA), 1,
                   BAND_WIDTH);
}

/* So that no dots run through a text. */
static void
clear_texts (const FmFigureLayout *layout, FmPen *pen, FmBox seen)
{
  for (const FmLine *line = layout->lines; line < layout->lines + layout->n_lines; line++)
    if (fm_box_meets (line->label, seen))
      trace_box (pen, line->label);
  for (guint i = 0; i < layout->guides->len; i++)
    if (g_array_index (layout->guides, FmGuide, i).kind == FM_GUIDE_NOTE)
      trace_box (pen, g_array_index (layout->guides, FmGuide, i).box);
  if (cairo_has_current_point (pen->cr))
    fm_pen_fill (pen, fm_figure_palette_get (pen->theme)->paper, 1);
}

static void
draw_axes (const FmFigureLayout *layout, FmPen *pen, FmBox seen, gboolean has_text)
{
  for (guint i = 0; i < layout->guides->len; i++)
    {
      const FmGuide *guide = &g_array_index (layout->guides, FmGuide, i);
      const FmBox box = guide->box;

      if (guide->kind == FM_GUIDE_ARROW)
        fm_line_ink_draw_arrow (&(FmLineInk){ pen->color, 0.8, .alpha = 1 }, pen,
                                (FmPoint){ box.left, box.top }, (FmPoint){ box.right, box.bottom });
      else if (guide->kind == FM_GUIDE_TEXT && has_text && fm_box_meets (box, seen))
        fm_pen_write (pen, FM_FACE_EDGE, guide->text, box);
    }
}

void
fm_figure_painter_draw_backdrop (FmFigurePainter *self, FmPen *pen, FmBox seen, gboolean has_text)
{
  const FmFigureLayout *layout = self->layout;

  fm_pen_dip (pen, fm_figure_palette_get (pen->theme)->note, 1);
  if (fm_box_meets (layout->apart, seen))
    draw_apart (self, pen, seen, has_text);
  draw_regions (layout, pen, seen);
  draw_bands (layout, pen);
  if (pen->theme == FM_THEME_PRINT && has_text && layout->figure->grid != NULL)
    clear_texts (layout, pen, seen);
  draw_axes (layout, pen, seen, has_text);
}

void
fm_figure_painter_draw_notes (FmFigurePainter *self, FmPen *pen)
{
  fm_pen_dip (pen, fm_figure_palette_get (pen->theme)->text, 1);
  for (guint i = 0; i < self->layout->guides->len; i++)
    {
      const FmGuide *guide = &g_array_index (self->layout->guides, FmGuide, i);

      if (guide->kind == FM_GUIDE_NOTE)
        fm_pen_write (pen, FM_FACE_NOTE, guide->text, guide->box);
    }
}
