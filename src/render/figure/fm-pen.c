#include "fm-pen.h"

#include "fm-paint.h"

#define DOT 0.01

cairo_t *
fm_pen_create_tracer (void)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);

  return cairo_create (surface);
}

cairo_path_t *
fm_pen_take_path (const FmPen *self)
{
  cairo_path_t *path = cairo_copy_path (self->cr);

  cairo_new_path (self->cr);
  return path;
}

FmPoint
fm_brush_get_dashes (const FmBrush *self)
{
  if (self->dash == FM_DASH_STIPPLED)
    return (FmPoint){ DOT, FM_STIPPLE_SPACING - DOT };
  return self->dash == FM_DASH_DOTTED ? (FmPoint){ DOT, 1.6 * self->width } : (FmPoint){ 4, 2.5 };
}

void
fm_pen_fill (FmPen *self, FmColor color, double alpha)
{
  self->klass->draw (self, &(FmBrush){ .is_filled = TRUE, .fill = color, .alpha = alpha });
}

void
fm_pen_stroke (FmPen *self, FmColor color, double alpha, double width)
{
  self->klass->draw (self, &(FmBrush){ .color = color, .width = width, .alpha = alpha });
}

void
fm_pen_write (FmPen *self, FmFace face, const char *text, FmBox box)
{
  self->klass->write (self, &(FmPhrase){ face, (const char *[]){ text, NULL }, box, FALSE });
}

void
fm_pen_stamp (FmPen *self, FmSprite *sprite, FmBox box)
{
  self->klass->stamp (
      self, self->theme == FM_THEME_PRINT ? fm_sprite_get_line_art (sprite) : sprite, box);
}

double
fm_pen_measure (const FmPen *self, const FmPhrase *phrase)
{
  double width = 0;

  for (const char *const *run = phrase->runs; *run != NULL; run++)
    width += fm_typesetter_measure (self->typesetter, phrase->face, *run);
  return width;
}

static void
draw_on_cairo (FmPen *self, const FmBrush *brush)
{
  const FmPoint dashes = fm_brush_get_dashes (brush);
  cairo_t *cr = self->cr;

  if (brush->is_filled)
    {
      fm_set_color (cr, brush->fill, brush->alpha);
      cairo_fill_preserve (cr);
    }
  if (brush->width > 0)
    {
      cairo_set_line_cap (cr, brush->dash >= FM_DASH_DOTTED ? CAIRO_LINE_CAP_ROUND
                                                            : CAIRO_LINE_CAP_BUTT);
      cairo_set_dash (cr, (double[]){ dashes.x, dashes.y }, brush->dash == FM_DASH_NONE ? 0 : 2, 0);
      fm_stroke (cr, brush->color, brush->alpha, brush->width);
      cairo_set_dash (cr, NULL, 0, 0);
    }
  cairo_new_path (cr);
}

static void
write_on_cairo (FmPen *self, const FmPhrase *phrase)
{
  const double width = fm_pen_measure (self, phrase);
  const double squeeze = fmin ((phrase->box.right - phrase->box.left) / fmax (width, 1), 1);
  FmBox box = phrase->box;

  box.right = fm_box_get_center (box).x - width * squeeze / 2;
  for (guint i = 0; phrase->runs[i] != NULL; i++)
    {
      box.left = box.right;
      box.right +=
          squeeze * fm_typesetter_measure (self->typesetter, phrase->face, phrase->runs[i]);
      fm_set_color (self->cr, self->color, self->alpha * (i % 2 ? FM_PALE_ALPHA : 1));
      fm_typesetter_paint (self->typesetter, self->cr, phrase->face, phrase->runs[i], box);
    }
}

static void
stamp_on_cairo (FmPen *self, FmSprite *sprite, FmBox box)
{
  fm_sprite_paint (sprite, self->cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
}

const FmPenClass fm_cairo_pen_class = { draw_on_cairo, write_on_cairo, stamp_on_cairo };
