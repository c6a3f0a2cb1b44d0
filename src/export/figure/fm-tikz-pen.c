/* TikZ's words for values, text and paths. */

#include "fm-tex.h"
#include "fm-tikz.h"

FmTikzValue
fm_tikz_color (FmColor color)
{
  FmTikzValue value;

  if (color == 0 || color == 0xffffff)
    g_strlcpy (value.text, color == 0 ? "black" : "white", sizeof value.text);
  else
    g_snprintf (value.text, sizeof value.text, "{rgb,255:red,%u;green,%u;blue,%u}", color >> 16,
                color >> 8 & 0xff, color & 0xff);
  return value;
}

FmTikzValue
fm_tikz_length (const FmTikz *self, double length)
{
  FmTikzValue value;

  g_snprintf (value.text, sizeof value.text, "%sbp", fm_round (length * self->unit, 3).text);
  return value;
}

FmTikzValue
fm_tikz_point (FmPoint point)
{
  FmTikzValue value;

  g_snprintf (value.text, sizeof value.text, "(%s,%s)", fm_round (point.x, 1).text,
              fm_round (point.y, 1).text);
  return value;
}

void
fm_tikz_write_dashes (const FmTikz *self, FmDash dash, double width)
{
  const FmPoint dashes = fm_brush_get_dashes (&(FmBrush){ .width = width, .dash = dash });

  if (dash != FM_DASH_NONE)
    fprintf (self->stream, ", dash pattern=on %s off %s%s", fm_tikz_length (self, dashes.x).text,
             fm_tikz_length (self, dashes.y).text,
             dash >= FM_DASH_DOTTED ? ", line cap=round" : "");
}

static void
write_step (const FmTikz *self, const cairo_path_data_t *step)
{
  static const char *const words[][3] = {
    [CAIRO_PATH_MOVE_TO] = { "\n  " },
    [CAIRO_PATH_LINE_TO] = { " -- " },
    [CAIRO_PATH_CURVE_TO] = { " .. controls ", " and ", " .. " },
  };

  if (step->header.type == CAIRO_PATH_CLOSE_PATH)
    fputs (" -- cycle", self->stream);
  else
    for (int i = 1; i < step->header.length; i++)
      fprintf (self->stream, "%s%s", words[step->header.type][i - 1],
               fm_tikz_point ((FmPoint){ step[i].point.x, step[i].point.y }).text);
}

static void
draw_cb (FmPen *pen, const FmBrush *brush)
{
  const FmTikz *self = (FmTikz *) pen;
  cairo_path_t *path = fm_pen_take_path (pen);

  fputs ("\\path[overlay", self->stream);
  if (brush->is_filled)
    fprintf (self->stream, ", fill=%s", fm_tikz_color (brush->fill).text);
  if (brush->width > 0)
    fprintf (self->stream, ", draw=%s, line width=%s", fm_tikz_color (brush->color).text,
             fm_tikz_length (self, brush->width).text);
  fm_tikz_write_dashes (self, brush->dash, brush->width);
  if (brush->alpha < 1)
    fprintf (self->stream, ", opacity=%s", fm_round (brush->alpha, 3).text);
  fputs ("]", self->stream);
  for (int i = 0; i < path->num_data; i += path->data[i].header.length)
    write_step (self, &path->data[i]);
  fputs (";\n", self->stream);
  cairo_path_destroy (path);
}

static void
write_cb (FmPen *pen, const FmPhrase *phrase)
{
  const FmTikz *self = (FmTikz *) pen;
  const FmPoint center = fm_box_get_center (phrase->box);
  const FmPoint at = { phrase->is_flush_left ? phrase->box.left : center.x, center.y };

  fprintf (self->stream, "\\node[%s%s] at %s {",
           pen->color == fm_figure_palette_get (pen->theme)->note ? "caption" : "move",
           phrase->is_flush_left ? ", right" : "", fm_tikz_point (at).text);
  fm_tex_write_text (self->stream, phrase->runs[0]);
  fputs ("};\n", self->stream);
}

const FmPenClass fm_tikz_pen_class = { draw_cb, write_cb, NULL };
