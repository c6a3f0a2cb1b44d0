/* An SVG file to be edited or styled: a group for each node and line, and text as text. The painter
 * draws it, with a pen that writes. Each text states its length, so it keeps its room in any font.
 */

#include "fm-figure-formats.h"
#include "fm-figure-parts.h"
#include "fm-text-export.h"

#define FONTS "Cantarell, 'Noto Sans', Helvetica, Arial, sans-serif"
#define SPRITE_PIXELS 256

typedef struct
{
  FmPen pen;
  const FmFigureLayout *layout;
  FmFigurePainter *painter;
  const FmFigureLook *look;
  FILE *stream;
  GPtrArray *sprites; /* those that are used */
  guint level;        /* of the lines that are being written */
} Svg;

static void
write_number (const Svg *self, const char *name, double value)
{
  fprintf (self->stream, " %s=\"%s\"", name, fm_round (value, 2).text);
}

static void
write_text (const Svg *self, const char *text)
{
  g_autofree char *line = fm_flatten_text (text);

  fm_write_xml (self->stream, "%s", line);
}

static void
write_path (const Svg *self)
{
  static const char commands[] = {
    [CAIRO_PATH_MOVE_TO] = 'M',
    [CAIRO_PATH_LINE_TO] = 'L',
    [CAIRO_PATH_CURVE_TO] = 'C',
    [CAIRO_PATH_CLOSE_PATH] = 'Z',
  };
  cairo_path_t *path = fm_pen_take_path (&self->pen);

  fputs ("  <path d=\"", self->stream);
  for (const cairo_path_data_t *it = path->data; it < path->data + path->num_data;
       it += it->header.length)
    {
      fputc (commands[it->header.type], self->stream);
      for (int i = 1; i < it->header.length; i++)
        fprintf (self->stream, "%s%s,%s", i > 1 ? " " : "", fm_round (it[i].point.x, 2).text,
                 fm_round (it[i].point.y, 2).text);
    }
  fputc ('"', self->stream);
  cairo_path_destroy (path);
}

static void
draw_cb (FmPen *pen, const FmBrush *brush)
{
  const Svg *self = (Svg *) pen;
  const FmPoint dashes = fm_brush_get_dashes (brush);

  write_path (self);
  if (brush->is_filled)
    fprintf (self->stream, " fill=\"#%06x\"", brush->fill);
  else
    fputs (" fill=\"none\"", self->stream);
  if (brush->width > 0)
    {
      fprintf (self->stream, " stroke=\"#%06x\"", brush->color);
      write_number (self, "stroke-width", brush->width);
    }
  if (brush->dash != FM_DASH_NONE)
    fprintf (self->stream, " stroke-dasharray=\"%s %s\"%s", fm_round (dashes.x, 2).text,
             fm_round (dashes.y, 2).text,
             brush->dash >= FM_DASH_DOTTED ? " stroke-linecap=\"round\"" : "");
  if (brush->alpha < 1)
    write_number (self, "opacity", brush->alpha);
  fputs ("/>\n", self->stream);
}

static void
write_runs (const Svg *self, const char *const *runs)
{
  for (guint i = 0; runs[i] != NULL; i++)
    {
      fputs (i % 2 ? "<tspan fill-opacity=\"" G_STRINGIFY (FM_PALE_ALPHA) "\">" : "", self->stream);
      write_text (self, runs[i]);
      fputs (i % 2 ? "</tspan>" : "", self->stream);
    }
}

static void
write_cb (FmPen *pen, const FmPhrase *phrase)
{
  const Svg *self = (Svg *) pen;
  const FmFaceSpec *face = &fm_faces[phrase->face];
  const FmPoint center = fm_box_get_center (phrase->box);
  const double width = fm_pen_measure (pen, phrase);

  if (width == 0)
    return;

  const double squeeze = fmin ((phrase->box.right - phrase->box.left) / width, 1);
  fputs ("  <text", self->stream);
  write_number (self, "x", phrase->is_flush_left ? phrase->box.left : center.x);
  write_number (self, "y", center.y + squeeze * face->size * FM_CAPITAL_MIDDLE);
  write_number (self, "font-size", squeeze * face->size);
  write_number (self, "textLength", squeeze * width);
  fprintf (self->stream, " lengthAdjust=\"spacingAndGlyphs\"%s%s%s%s fill=\"#%06x\">",
           phrase->is_flush_left ? "" : " text-anchor=\"middle\"",
           phrase->face == FM_FACE_STATE ? " class=\"label\"" : "",
           face->weight == PANGO_WEIGHT_BOLD ? " font-weight=\"bold\"" : "",
           face->style == PANGO_STYLE_ITALIC ? " font-style=\"italic\"" : "", pen->color);
  write_runs (self, phrase->runs);
  fputs ("</text>\n", self->stream);
}

static void
stamp_cb (FmPen *pen, FmSprite *sprite, FmBox box)
{
  const Svg *self = (Svg *) pen;
  guint index = self->sprites->len;

  if (!g_ptr_array_find (self->sprites, sprite, &index))
    g_ptr_array_add (self->sprites, fm_sprite_ref (sprite));
  fprintf (self->stream, "  <use xlink:href=\"#picture%u\"", index);
  write_number (self, "x", box.left);
  write_number (self, "y", box.top);
  write_number (self, "width", box.right - box.left);
  write_number (self, "height", box.bottom - box.top);
  fputs ("/>\n", self->stream);
}

static const FmPenClass svg_pen_class = { draw_cb, write_cb, stamp_cb };

static cairo_status_t
append_cb (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* As pixels, so that nothing of a user's own SVG, such as a script, gets into this one. */
static void
write_sprite (const Svg *self, guint index)
{
  g_autoptr (cairo_surface_t) image =
      fm_sprite_dup_image (self->sprites->pdata[index], SPRITE_PIXELS, SPRITE_PIXELS);
  g_autoptr (GByteArray) png = g_byte_array_new ();

  cairo_surface_write_to_png_stream (image, append_cb, png);

  g_autofree char *text = g_base64_encode (png->data, png->len);
  fprintf (self->stream,
           "<symbol id=\"picture%u\" viewBox=\"0 0 256 256\"><image width=\"256\" height=\"256\" "
           "xlink:href=\"data:image/png;base64,%s\"/></symbol>\n",
           index, text);
}

static void
open_group (const Svg *self, char prefix, guint index, const char *kinds, const char *title)
{
  g_auto (GStrv) lines = g_strsplit (title, "\n", -1);

  fprintf (self->stream, "<g id=\"%c%u\" class=\"%s\">\n  <title>", prefix, index, kinds);
  for (char **line = lines; *line != NULL; line++)
    {
      fputs (line > lines ? "\n" : "", self->stream);
      write_text (self, *line);
    }
  fputs ("</title>\n", self->stream);
}

static void
write_line_cb (gpointer user_data, guint index)
{
  Svg *self = user_data;
  const FmFigure *figure = self->layout->figure;
  const FmLine *line = &self->layout->lines[index];
  const FmFigureEdge *edge = &figure->edges[line->edge];
  const FmLineInk ink = fm_figure_painter_ink_line (self->painter, self->look, line);

  if (ink.level != self->level)
    return;

  g_autofree char *from = figure->source->label_node (figure, edge->from);
  g_autofree char *to = figure->source->label_node (figure, edge->to);
  g_autofree char *move = figure->source->label_edge (figure, line->edge);
  g_autofree char *title =
      g_strdup_printf ("%s %s %s: %s", from, line->opposite != FM_NONE ? "↔" : "→", to, move);
  g_autofree char *kinds = g_strdup_printf ("edge %s from-s%u to-s%u", fm_line_ink_get_kind (&ink),
                                            edge->from, edge->to);

  open_group (self, 'e', line->edge, kinds, title);
  fm_figure_painter_draw_line (self->painter, &self->pen, self->look, index);
  fputs ("</g>\n", self->stream);
}

static void
write_node_cb (gpointer user_data, guint index)
{
  Svg *self = user_data;
  const FmNodeInk ink = fm_figure_painter_ink_node (self->painter, self->look, index);
  g_autofree char *kinds = fm_node_ink_list_kinds (&ink, " ");
  g_autofree char *title = fm_figure_describe_node (self->layout->figure, index);

  open_group (self, 's', index, kinds, title);
  fm_figure_painter_draw_node (self->painter, &self->pen, self->look, index);
  fputs ("</g>\n", self->stream);
}

static void
write_head (const Svg *self, const FmPlate *plate, const FmExportOptions *options)
{
  const double scale = plate->points > 0 ? plate->points : options->scale;
  const char *unit = plate->points > 0 ? "pt" : "px";

  fprintf (
      self->stream,
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\"\n"
      "     width=\"%s%s\" height=\"%s%s\" viewBox=\"0 0 %s %s\"\n"
      "     font-family=\"" FONTS "\" text-rendering=\"geometricPrecision\">\n<title>",
      fm_round (floor (plate->width * scale * 100) / 100, 2).text, unit,
      fm_round (floor (plate->height * scale * 100) / 100, 2).text, unit,
      fm_round (plate->width, 2).text, fm_round (plate->height, 2).text);
  write_text (self, self->layout->figure->title);
  fputs ("</title>\n<style>.state .label { font-feature-settings: 'tnum', 'zero' }</style>\n",
         self->stream);
  if (!options->is_transparent)
    fprintf (self->stream, "<rect id=\"paper\" width=\"100%%\" height=\"100%%\" fill=\"#%06x\"/>\n",
             fm_figure_palette_get (self->look->theme)->paper);
}

static void
open_layer (const Svg *self, const char *id, FmPoint origin)
{
  fprintf (self->stream, "<g id=\"%s\" transform=\"translate(%s %s)\">\n", id,
           fm_round (origin.x, 2).text, fm_round (origin.y, 2).text);
}

static gboolean
write_figure (Svg *self, const FmExport *export, GError **error)
{
  const FmFigureLayout *layout = self->layout;

  fputs ("<g id=\"backdrop\">\n", self->stream);
  fm_figure_painter_draw_backdrop (self->painter, &self->pen,
                                   (FmBox){ 0, 0, layout->width, layout->height }, TRUE);
  fputs ("</g>\n", self->stream);
  for (self->level = 0; self->level < FM_N_LINE_LEVELS; self->level++)
    if (!fm_export_write_each (export, write_line_cb, self, layout->n_lines, error))
      return FALSE;
  if (!fm_export_write_each (export, write_node_cb, self, layout->figure->n_nodes, error))
    return FALSE;
  fputs ("<g id=\"notes\">\n", self->stream);
  fm_figure_painter_draw_notes (self->painter, &self->pen);
  fputs ("</g>\n", self->stream);
  return TRUE;
}

gboolean
fm_figure_write_svg (FmFigureLayout *layout, const FmWalk *solution, const FmExport *export,
                     GError **error)
{
  const FmFigureLook look = fm_export_get_look (export, solution);
  const FmPlate plate = fm_plate_measure (layout, &look, export->options.page);
  g_autoptr (FmFigurePainter) painter = fm_figure_painter_new (layout);
  g_autoptr (GArray) legend = fm_figure_painter_set_legend (painter, &look, plate.legend_width);
  g_autoptr (GPtrArray) sprites = g_ptr_array_new_with_free_func ((GDestroyNotify) fm_sprite_unref);
  g_autoptr (cairo_t) cr = fm_pen_create_tracer ();
  Svg svg = { fm_figure_painter_lend_pen (painter, cr, &look),
              layout,
              painter,
              &look,
              export->stream,
              sprites,
              0 };

  svg.pen.klass = &svg_pen_class;
  write_head (&svg, &plate, &export->options);
  open_layer (&svg, "figure", plate.figure);
  if (!write_figure (&svg, export, error))
    return FALSE;
  fputs ("</g>\n", svg.stream);
  open_layer (&svg, "legend", plate.legend);
  fm_legend_draw (legend, &svg.pen);
  fputs ("</g>\n", svg.stream);
  for (guint i = 0; i < sprites->len; i++)
    write_sprite (&svg, i);
  fputs ("</svg>\n", svg.stream);
  return TRUE;
}
