#include "fm-figure-ink.h"

#include "fm-figure-layout.h"

#define HEAD_LENGTH 5.5
#define FADED_GOAL_ALPHA 0.7

static const FmFigurePalette palettes[] = {
  [FM_THEME_LIGHT] = {
    .paper = 0xffffff, .text = 0x1d232b, .note = 0x5c6673, .line = 0x5c6673, .invalid = 0xa7adb6,
    .trace = 0x9141ac, .marker = 0xf0a30a, .water = 0xa5d8f3, .boat = 0xb9793f,
    .safe = { 0xf7f8fa, 0x5c6673 }, .unsafe = { 0xffe8d1, 0xcf6a12 },
    .start = { 0xe6dcfa, 0x5b3aa8 }, .goal = { 0xdcf3e1, 0x1b7a45 },
    .solution = { 0xe4effd, 0x1c66c9 }, .waiting = { 0xfdf3bf, 0x8f6c00 },
    .done = { 0xd5dae1, 0x3d4652 }, .rejected = { 0xfde1e1, 0xc01c28 },
    .distances = { 0x5cc8a4, 0xc0e6a6, 0xfffbd9 },
    .faded_alpha = 0.4,
  },
  [FM_THEME_DARK] = {
    .paper = 0x1e1e1e, .text = 0xf2f4f7, .note = 0xaab2bd, .line = 0x9aa3af, .invalid = 0x666c75,
    .trace = 0xdc8add, .marker = 0xf8c23c, .water = 0x2d5f86, .boat = 0xb9793f,
    .safe = { 0x2d3035, 0x9aa3af }, .unsafe = { 0x47301b, 0xf2a052 },
    .start = { 0x3a2d5c, 0xb9a3f5 }, .goal = { 0x1c3d2b, 0x62d494 },
    .solution = { 0x1e3450, 0x78aeed }, .waiting = { 0x4a4118, 0xf2d45c },
    .done = { 0x4d535c, 0xc9cfd8 }, .rejected = { 0x522327, 0xff7b7b },
    .distances = { 0x14826a, 0x3a5f3c, 0x35321f },
    .faded_alpha = 0.55,
  },
  [FM_THEME_PRINT] = { /* The rest is black. */
    .paper = 0xffffff, .water = 0xffffff,
    .safe.fill = 0xffffff, .unsafe.fill = 0xffffff, .start.fill = 0xffffff, .goal.fill = 0xffffff,
    .solution.fill = 0xffffff, .waiting.fill = 0xffffff, .done.fill = 0xffffff,
    .rejected.fill = 0xffffff, .distances = { 0xffffff, 0xffffff, 0xffffff },
    .faded_alpha = 0.4,
  },
};

const FmFigurePalette *
fm_figure_palette_get (FmTheme theme)
{
  return &palettes[theme];
}

static void
tint (FmNodeInk *ink, FmTint colors, double width)
{
  ink->fill = colors.fill;
  ink->outline.color = colors.stroke;
  ink->outline.width = width;
}

static void
color_by_distance (FmNodeInk *ink, const FmFigurePalette *palette, guint remaining, guint furthest)
{
  if (remaining == FM_NONE)
    ink->fill = palette->done.fill;
  else
    ink->fill = fm_color_ramp (palette->distances, (double) remaining / MAX (furthest, 1));
}

static void
emphasise_node (FmNodeInk *ink, const FmFigurePalette *palette, FmEmphasis emphasis)
{
  switch (emphasis)
    {
    case FM_EMPHASIS_NONE:
      break;
    case FM_EMPHASIS_FADED:
      ink->outline.alpha = ink->has_ring ? FADED_GOAL_ALPHA : palette->faded_alpha;
      break;
    case FM_EMPHASIS_WAITING:
      tint (ink, palette->waiting, 1.8);
      ink->outline.dash = FM_DASH_DOTTED;
      break;
    case FM_EMPHASIS_DONE:
      tint (ink, palette->done, 1.2);
      break;
    case FM_EMPHASIS_CURRENT:
      tint (ink, (FmTint){ palette->solution.stroke, palette->solution.stroke }, 2);
      ink->outline.text = palette->paper;
      break;
    case FM_EMPHASIS_ACCEPTED:
      tint (ink, palette->goal, 3);
      break;
    case FM_EMPHASIS_REJECTED:
      tint (ink, palette->rejected, 1.8);
      ink->is_crossed = TRUE;
      break;
    }
}

FmNodeInk
fm_node_ink_choose (const FmFigureLook *look, const FmFigureNode *node, FmMarks marks,
                    guint furthest)
{
  const FmFigurePalette *palette = &palettes[look->theme];
  const gboolean is_end = node->is_start || node->is_goal;
  const gboolean is_search = look->node_marks != NULL; /* where green is for what is new */
  FmNodeInk ink = {
    .outline = { .text = palette->text, .alpha = 1 },
    .has_arrow = node->is_start != 0,
    .has_ring = node->is_goal != 0,
    .is_cut = node->is_unsafe != 0,
    .is_hatched = node->is_unsafe && look->theme == FM_THEME_PRINT,
    .is_passed = !is_end && (marks.is_on_solution || marks.is_on_trace),
  };

  if (ink.is_cut)
    tint (&ink, palette->unsafe, 1.1);
  else if (is_end && !is_search)
    tint (&ink, node->is_goal ? palette->goal : palette->start, 1.8);
  else if (marks.is_on_trace)
    tint (&ink, (FmTint){ palette->safe.fill, palette->trace }, 1.8);
  else if (marks.is_on_solution)
    tint (&ink, palette->solution, 1.8);
  else
    tint (&ink, palette->safe, 1);
  if (!ink.is_cut && (node->depth == FM_NONE || node->is_repeat))
    ink.outline.dash = FM_DASH_DASHED;
  if (!ink.is_cut && look->colors_by_distance)
    color_by_distance (&ink, palette, node->remaining, furthest);
  ink.outline.level = is_end || ink.is_passed;
  emphasise_node (&ink, palette, marks.emphasis);
  return ink;
}

static FmLineInk
bold_line (FmColor color, double width, FmDash dash)
{
  return (FmLineInk){ color, width, dash, color, 1, 2 };
}

FmLineInk
fm_line_ink_choose (const FmFigureLook *look, gboolean is_valid, FmMarks marks)
{
  const FmFigurePalette *palette = &palettes[look->theme];
  FmLineInk ink = { palette->line, 1, FM_DASH_NONE, palette->text, 1, 1 };

  if (marks.emphasis == FM_EMPHASIS_REJECTED || (marks.is_on_trace && !is_valid))
    return bold_line (palette->rejected.stroke, 1.8, FM_DASH_DASHED);
  if (marks.emphasis == FM_EMPHASIS_ACCEPTED)
    return bold_line (palette->goal.stroke, 2.6, FM_DASH_NONE);
  if (marks.is_on_trace)
    return bold_line (palette->trace, 3, FM_DASH_DOTTED);
  if (marks.emphasis == FM_EMPHASIS_CURRENT || marks.is_on_solution)
    return bold_line (palette->solution.stroke, 3, FM_DASH_NONE);
  if (marks.emphasis == FM_EMPHASIS_WAITING)
    return bold_line (palette->waiting.stroke, 1.8, FM_DASH_DOTTED);
  if (marks.emphasis == FM_EMPHASIS_DONE)
    return bold_line (palette->done.stroke, 1.8, FM_DASH_NONE);
  if (!is_valid)
    ink = (FmLineInk){ palette->invalid,
                       0.9,
                       FM_DASH_DASHED,
                       fm_color_mix (palette->note, palette->invalid, 0.3),
                       1,
                       0 };
  if (marks.emphasis == FM_EMPHASIS_FADED)
    ink.alpha = palette->faded_alpha;
  return ink;
}

char *
fm_node_ink_list_kinds (const FmNodeInk *self, const char *separator)
{
  const char *const kinds[] = {
    self->is_passed ? "passed" : NULL,
    self->has_arrow ? "start" : NULL,
    self->has_ring ? "goal" : NULL,
    self->is_cut ? "unsafe" : NULL,
    self->outline.dash == FM_DASH_DASHED ? "unreachable" : NULL,
  };
  GString *list = g_string_new ("state");

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (kinds[i] != NULL)
      g_string_append_printf (list, "%s%s", separator, kinds[i]);
  return g_string_free (list, FALSE);
}

const char *
fm_line_ink_get_kind (const FmLineInk *self)
{
  static const char *const kinds[FM_N_LINE_LEVELS] = { "invalid", "valid", "solution" };

  return kinds[self->level];
}

FmPoint
fm_line_ink_measure_head (const FmLineInk *self)
{
  return (FmPoint){ HEAD_LENGTH + self->width * 0.6, 3.6 + self->width * 1.7 };
}

static void
trace_outline (const FmNodeInk *self, cairo_t *cr, FmBox box, double margin)
{
  const double size = fmin ((box.bottom - box.top) / 20, 1);
  const double cut = FM_NODE_CUT * size + margin * 0.6;

  box = fm_box_grow (box, margin);
  if (!self->is_cut)
    {
      fm_trace_rounded (cr, box, self->is_round ? INFINITY : FM_NODE_CORNER * size + margin);
      return;
    }
  cairo_move_to (cr, box.left + cut, box.top);
  cairo_line_to (cr, box.right - cut, box.top);
  cairo_line_to (cr, box.right, box.top + cut);
  cairo_line_to (cr, box.right, box.bottom - cut);
  cairo_line_to (cr, box.right - cut, box.bottom);
  cairo_line_to (cr, box.left + cut, box.bottom);
  cairo_line_to (cr, box.left, box.bottom - cut);
  cairo_line_to (cr, box.left, box.top + cut);
  cairo_close_path (cr);
}

void
fm_line_ink_stroke (const FmLineInk *self, FmPen *pen)
{
  pen->klass->draw (pen, &(FmBrush){ FALSE, 0, self->color, self->width, self->dash, self->alpha });
}

void
fm_line_ink_draw_arrow (const FmLineInk *self, FmPen *pen, FmPoint from, FmPoint to)
{
  const FmPoint points[] = { from, fm_point_mix (from, to, 0.2), fm_point_mix (from, to, 0.4), to };

  fm_line_ink_draw (self, pen, (FmCurve){ points, 1 }, 1);
}

static void
draw_start_arrow (const FmNodeInk *self, FmPen *pen, FmBox box)
{
  const FmPoint tip = { box.left - (self->has_ring ? FM_GOAL_RING : 0), fm_box_get_center (box).y };
  FmLineInk ink = self->outline;

  ink.dash = FM_DASH_NONE;
  fm_line_ink_draw_arrow (&ink, pen, (FmPoint){ tip.x - FM_START_ARROW + 1, tip.y }, tip);
}

static void
draw_cross (const FmNodeInk *self, FmPen *pen, FmBox box)
{
  box = fm_box_grow (box, -2.5);
  cairo_move_to (pen->cr, box.left, box.top);
  cairo_line_to (pen->cr, box.right, box.bottom);
  cairo_move_to (pen->cr, box.left, box.bottom);
  cairo_line_to (pen->cr, box.right, box.top);
  fm_pen_stroke (pen, self->outline.color, 0.4, 1);
}

/* Each line is x + y = sum, from the middle of the box. That is then cleared for the label. */
static void
draw_hatching (const FmNodeInk *self, FmPen *pen, FmBox box)
{
  const FmPoint center = fm_box_get_center (box);
  const FmPoint half = { box.right - center.x, box.bottom - center.y };
  const double reach = half.x + half.y - FM_NODE_CUT * fmin (half.y / 10, 1);
  const int n_lines = (int) (reach / FM_HATCH_SPACING);

  for (int i = -n_lines; i <= n_lines; i++)
    {
      const double sum = i * FM_HATCH_SPACING;
      const double from = fmax (fmax (-half.x, sum - half.y), (sum - reach) / 2);
      const double to = fmin (fmin (half.x, sum + half.y), (sum + reach) / 2);

      cairo_move_to (pen->cr, center.x + from, center.y + sum - from);
      cairo_line_to (pen->cr, center.x + to, center.y + sum - to);
    }
  fm_pen_stroke (pen, self->outline.color, 1, FM_HATCH_WIDTH);
  if (fmin (box.right - box.left, box.bottom - box.top) <= 2 * FM_NODE_RIM)
    return;
  trace_outline (self, pen->cr, box, -FM_NODE_RIM);
  fm_pen_fill (pen, self->fill, 1);
}

void
fm_node_ink_draw (const FmNodeInk *self, FmPen *pen, FmBox box)
{
  FmLineInk outline = self->outline;

  trace_outline (self, pen->cr, box, 0);
  pen->klass->draw (pen, &(FmBrush){ TRUE, self->fill, outline.color, outline.width, outline.dash,
                                     outline.alpha });
  if (self->is_hatched)
    draw_hatching (self, pen, box);
  if (self->has_ring)
    {
      outline.width = FM_RING_WIDTH;
      trace_outline (self, pen->cr, box, FM_GOAL_RING);
      fm_line_ink_stroke (&outline, pen);
    }
  if (self->has_arrow)
    draw_start_arrow (self, pen, box);
  if (self->is_crossed)
    draw_cross (self, pen, box);
}

/* Draws a head at the end of @curve that @end is the index of, and gives how the line is to be
 * pulled back there so as not to blunt it. */
static FmPoint
draw_head (const FmLineInk *self, FmPen *pen, FmCurve curve, guint end)
{
  cairo_t *cr = pen->cr;
  const double length = fm_line_ink_measure_head (self).x;
  const double half_width = fm_line_ink_measure_head (self).y / 2;
  const FmPoint tip = curve.points[end];
  const FmPoint back = fm_point_toward (tip, curve.points[end > 0 ? end - 1 : 1]);
  const FmPoint base = fm_point_advance (tip, back, length);

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, base.x + back.y * half_width, base.y - back.x * half_width);
  cairo_line_to (cr, base.x - back.y * half_width, base.y + back.x * half_width);
  cairo_close_path (cr);
  fm_pen_fill (pen, self->color, self->alpha);
  return fm_point_advance ((FmPoint){ 0 }, back, length - 1);
}

void
fm_line_ink_draw (const FmLineInk *self, FmPen *pen, FmCurve curve, guint n_heads)
{
  cairo_t *cr = pen->cr;
  const guint last = 3 * curve.n_pieces;
  const FmPoint at_end = n_heads > 0 ? draw_head (self, pen, curve, last) : (FmPoint){ 0 };
  const FmPoint at_start = n_heads > 1 ? draw_head (self, pen, curve, 0) : (FmPoint){ 0 };

  cairo_move_to (cr, curve.points[0].x + at_start.x, curve.points[0].y + at_start.y);
  for (guint i = 3; i <= last; i += 3)
    {
      const FmPoint first = fm_point_advance (curve.points[i - 2], at_start, i == 3 ? 0.7 : 0);
      const FmPoint second = fm_point_advance (curve.points[i - 1], at_end, i == last ? 0.7 : 0);
      const FmPoint end = fm_point_advance (curve.points[i], at_end, i == last);

      cairo_curve_to (cr, first.x, first.y, second.x, second.y, end.x, end.y);
    }
  fm_line_ink_stroke (self, pen);
}
