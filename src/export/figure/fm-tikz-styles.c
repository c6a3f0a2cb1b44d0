/* The looks of a TikZ figure, as styles that an author can change in one place. */

#include "fm-tikz.h"

#define LENGTH(units) fm_tikz_length (self, units).text
#define COLOR(color) fm_tikz_color (color).text

/* The middle of a capital lies at the node's centre, whatever the letters. Spaces are as narrow as
 * those that the layout was measured with. */
static void
write_face (const FmTikz *self, const char *name, FmFace face, FmColor color, const char *shape)
{
  const double size = fm_faces[face].size;

  fprintf (self->stream,
           "  %s/.style={inner sep=0pt, text=%s,\n    "
           "font=\\fontsize{%s}{%s}\\sffamily%s\\frenchspacing\\spaceskip.24em\\relax",
           name, COLOR (color), LENGTH (size), LENGTH (FM_LABEL_ROW_HEIGHT), shape);
  if (face != FM_FACE_STATE || !self->layout->shape.is_stacked)
    fprintf (self->stream, ", text height=%s, text depth=0pt",
             LENGTH (2 * FM_CAPITAL_MIDDLE * size));
}

static void
write_tint (const FmTikz *self, const FmNodeInk *ink)
{
  fprintf (self->stream, "line width=%s, draw=%s,\n    fill=%s", LENGTH (ink->outline.width),
           COLOR (ink->outline.color), COLOR (ink->fill));
}

static void
write_size (const FmTikz *self, double growth)
{
  fprintf (self->stream, ",\n    minimum width=%s, minimum height=%s, ",
           LENGTH (self->layout->shape.width + growth),
           LENGTH (self->layout->shape.height + growth));
  if (self->layout->figure->has_round_nodes)
    fputs ("circle", self->stream);
  else
    fprintf (self->stream, "rounded corners=%s", LENGTH (FM_NODE_CORNER + growth / 2));
}

static FmNodeInk
choose_ink (const FmTikz *self, FmFigureNode node, gboolean is_on_solution)
{
  return fm_node_ink_choose (&(FmFigureLook){ .theme = self->look->theme }, &node,
                             (FmMarks){ .is_on_solution = is_on_solution }, 0);
}

static FmNodeInk
open_kind (const FmTikz *self, const char *name, FmFigureNode node, gboolean is_on_solution)
{
  const FmNodeInk ink = choose_ink (self, node, is_on_solution);

  fprintf (self->stream, "},\n  %s/.style={", name);
  write_tint (self, &ink);
  return ink;
}

static void
write_head (const FmTikz *self, const FmLineInk *ink)
{
  const FmPoint head = fm_line_ink_measure_head (ink);

  fprintf (self->stream, "line width=%s, draw=%s,\n    >={Triangle[length=%s, width=%s]}",
           LENGTH (ink->width), COLOR (ink->color), LENGTH (head.x), LENGTH (head.y));
}

static void
write_ends (const FmTikz *self)
{
  const FmNodeInk start = open_kind (self, "start", (FmFigureNode){ .is_start = TRUE }, FALSE);

  fputs (", append after command={\n    (\\tikzlastnode.west) edge[overlay, <-, ", self->stream);
  write_head (self, &start.outline);
  fprintf (self->stream, "] +(%g,0)}", 2 - FM_START_ARROW);

  open_kind (self, "goal", (FmFigureNode){ .is_goal = TRUE }, FALSE);
  write_size (self, FM_GOAL_RING);
  fprintf (self->stream, ",\n    line width=%s, double=%s, double distance=%s, outer sep=%s",
           LENGTH (FM_RING_WIDTH), COLOR (fm_figure_palette_get (self->look->theme)->paper),
           LENGTH (FM_GOAL_RING - FM_RING_WIDTH), LENGTH (FM_GOAL_RING / 2));
}

/* Slanting lines across the node, of which a white box leaves the rim. */
static void
write_hatching (const FmTikz *self)
{
  const FmNodeShape *shape = &self->layout->shape;
  const long half = lround (shape->height / 2);
  const long step = lround (FM_HATCH_SPACING);
  const long reach = (lround (shape->width / 2) + half) / step * step;
  const FmTikzValue rim = fm_tikz_point ((FmPoint){ FM_NODE_RIM - 0.8, FM_NODE_RIM - 0.8 });

  fprintf (self->stream,
           ", path picture={\n    \\draw[line width=%s] foreach \\i in {%ld,%ld,...,%ld}\n"
           "      {(path picture bounding box.center) +(\\i-%ld,%ld) -- +(\\i+%ld,-%ld)};\n"
           "    \\fill[white] ($(path picture bounding box.north west)+%s$)\n"
           "      rectangle ($(path picture bounding box.south east)-%s$);}",
           LENGTH (FM_HATCH_WIDTH), -reach, step - reach, reach, half, half, half, half, rim.text,
           rim.text);
}

/* TikZ's own chamfered rectangle grows with its text, so this draws one inside a plain node. */
static void
write_unsafe (const FmTikz *self)
{
  const FmNodeInk ink = choose_ink (self, (FmFigureNode){ .is_unsafe = TRUE }, FALSE);
  const FmTikzValue inset =
      fm_tikz_point ((FmPoint){ ink.outline.width / 2, ink.outline.width / 2 });

  fputs ("},\n  unsafe/.style={draw=none, fill=none, sharp corners, path picture={\\path[\n    ",
         self->stream);
  write_tint (self, &ink);
  if (ink.is_hatched)
    write_hatching (self);
  fprintf (
      self->stream,
      "]\n    let \\p1=($(path picture bounding box.north west)+%s$),\n"
      "      \\p2=($(path picture bounding box.south east)-%s$), \\n1={min(%s,0.3*(\\y1-\\y2))}\n"
      "    in (\\x1+\\n1,\\y1) -- (\\x2-\\n1,\\y1) -- (\\x2,\\y1-\\n1) -- (\\x2,\\y2+\\n1) -- "
      "(\\x2-\\n1,\\y2)\n"
      "      -- (\\x1+\\n1,\\y2) -- (\\x1,\\y2+\\n1) -- (\\x1,\\y1-\\n1) -- cycle;}",
      inset.text, inset.text, LENGTH (FM_NODE_CUT));
}

static void
write_line (const FmTikz *self, gboolean is_valid, gboolean is_on_solution)
{
  const FmLineInk ink =
      fm_line_ink_choose (self->look, is_valid, (FmMarks){ .is_on_solution = is_on_solution });

  fprintf (self->stream, "},\n  %s/.style={overlay, ", fm_line_ink_get_kind (&ink));
  write_head (self, &ink);
  fm_tikz_write_dashes (self, ink.dash, ink.width);
  fprintf (self->stream, ",\n    move/.append style={text=%s}", COLOR (ink.text));
}

/* Each style is closed by the next. */
void
fm_tikz_write_styles (const FmTikz *self)
{
  const FmFigurePalette *palette = fm_figure_palette_get (self->look->theme);
  const FmNodeInk plain = choose_ink (self, (FmFigureNode){ 0 }, FALSE);

  write_face (self, "state", FM_FACE_STATE, palette->text, "");
  fputs (",\n    ", self->stream);
  write_tint (self, &plain);
  write_size (self, 0);
  open_kind (self, "passed", (FmFigureNode){ 0 }, TRUE);
  write_ends (self);
  write_unsafe (self);
  fputs ("},\n  unreachable/.style={solid", self->stream);
  fm_tikz_write_dashes (self, FM_DASH_DASHED, plain.outline.width);
  write_line (self, TRUE, FALSE);
  write_line (self, FALSE, FALSE);
  write_line (self, TRUE, TRUE);
  fputs ("},\n", self->stream);
  write_face (self, "move", FM_FACE_EDGE, palette->text, "");
  fprintf (self->stream, "},\n  inline/.style={inner sep=%s, fill=%s},\n", LENGTH (2),
           COLOR (palette->paper));
  write_face (self, "note", FM_FACE_NOTE, palette->text, "\\slshape");
  fputs ("},\n", self->stream);
  write_face (self, "caption", FM_FACE_EDGE, palette->note, "");
  fputs ("},\n", self->stream);
  write_face (self, "badge", FM_FACE_BADGE, palette->paper, "\\bfseries");
  fprintf (self->stream, ",\n    fill=%s, inner xsep=%s, inner ysep=%s, rounded corners=%s},\n",
           COLOR (palette->done.stroke), LENGTH (4), LENGTH (2.6), LENGTH (6));
}
