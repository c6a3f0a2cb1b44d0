/* What a figure wears, all within its square: its number at the lower left, its weight, time,
 * values and trips up the right side, a crowd's count at the top; and under the square, its name.
 */

#include "fm-troupe.h"

#define MAX_FACTS 3
#define FONT 0.78

typedef enum
{
  ICON_NONE,
  ICON_WEIGHT,
  ICON_CLOCK,
  ICON_GEM,
  ICON_OAR,
} Icon;

typedef struct
{
  const FmTroupe *troupe;
  cairo_t *cr;
  FmBox square;
  double height; /* of a badge */
  guint n_facts;
} Wearer;

/* In a square of side 10 about the origin. */
static void
draw_icon (cairo_t *cr, Icon icon)
{
  static const FmPoint weight[] = { { -3, -1.8 }, { 3, -1.8 }, { 4.6, 4.4 }, { -4.6, 4.4 } };
  static const FmPoint gem[] = {
    { -2.6, -3.6 }, { 2.6, -3.6 }, { 4.8, -0.8 }, { 0, 4.6 }, { -4.8, -0.8 }
  };

  switch (icon)
    {
    case ICON_WEIGHT:
      for (guint i = 0; i < G_N_ELEMENTS (weight); i++)
        cairo_line_to (cr, weight[i].x, weight[i].y);
      fm_fill (cr, 0x4a4d60, 1);
      cairo_arc (cr, 0, -3.1, 1.5, 0, 2 * G_PI);
      fm_stroke (cr, 0x4a4d60, 1, 1.2);
      break;
    case ICON_CLOCK:
      cairo_arc (cr, 0, 0, 4.2, 0, 2 * G_PI);
      cairo_move_to (cr, 0, -2.3);
      cairo_line_to (cr, 0, 0.2);
      cairo_line_to (cr, 1.8, 1.2);
      fm_stroke (cr, 0x385ca8, 1, 1.4);
      break;
    case ICON_GEM:
      for (guint i = 0; i < G_N_ELEMENTS (gem); i++)
        cairo_line_to (cr, gem[i].x, gem[i].y);
      fm_fill (cr, 0xd98a0f, 1);
      break;
    default:
      cairo_move_to (cr, 4, -4);
      cairo_line_to (cr, -1, 1);
      fm_stroke (cr, 0x8a5a33, 1, 1.4);
      cairo_move_to (cr, -0.8, 0.8);
      cairo_line_to (cr, -3, 3);
      fm_stroke (cr, 0x8a5a33, 1, 3.6);
    }
}

static double
measure (const Wearer *self, Icon icon, const char *text)
{
  const double length = FONT * fm_lettering_measure (self->troupe->lettering, text);

  return CLAMP ((length + (icon != ICON_NONE ? 1.2 : 0.5)) * self->height, self->height,
                MAX (self->height, self->square.right - self->square.left));
}

/* On paper the text is in ink, and on any other @color it is in paper. */
static void
paint_badge (const Wearer *self, FmBox box, FmColor color, Icon icon, const char *text)
{
  cairo_t *cr = self->cr;
  const double height = box.bottom - box.top;

  fm_trace_rounded (cr, box, height / 2);
  fm_set_color (cr, color, 1);
  cairo_fill_preserve (cr);
  fm_stroke (cr, color == FM_PAPER ? FM_INK : FM_PAPER, 1, height / 13);
  if (icon != ICON_NONE)
    {
      cairo_save (cr);
      cairo_translate (cr, box.left + 0.54 * height, box.top + height / 2);
      cairo_scale (cr, height / 16, height / 16);
      draw_icon (cr, icon);
      cairo_restore (cr);
      box.left += 0.7 * height;
    }
  fm_set_color (cr, color == FM_PAPER ? FM_INK : FM_PAPER, 1);
  fm_lettering_show (self->troupe->lettering, cr, text, fm_box_get_center (box), FONT * height,
                     box.right - box.left - 0.3 * height);
}

static void
add_fact (Wearer *self, Icon icon, gint64 value)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, value);
  const double bottom = self->square.bottom - self->n_facts * 1.06 * self->height;

  if (self->n_facts == MAX_FACTS || bottom - self->height < self->square.top)
    return;
  paint_badge (self,
               (FmBox){ self->square.right - measure (self, icon, text), bottom - self->height,
                        self->square.right, bottom },
               FM_PAPER, icon, text);
  self->n_facts++;
}

static void
paint_facts (Wearer *self, const FmFigure *figure, const FmActor *actor)
{
  if (figure->trips_left != FM_NO_LIMIT)
    add_fact (self, ICON_OAR, figure->trips_left);
  for (guint i = 0; i < self->troupe->puzzle->n_properties; i++)
    if (actor->values[i] != 0)
      add_fact (self, MIN (ICON_WEIGHT + i, ICON_GEM), actor->values[i]);
}

static void
paint_number (const Wearer *self, const FmFigure *figure)
{
  const FmPuzzle *puzzle = self->troupe->puzzle;
  const FmMember *member = &puzzle->members[figure->member];
  g_autoptr (GString) text = g_string_new (NULL);
  FmColor color = 0x4a4d60;
  guint number = figure->copy + 1;

  if (!fm_troupe_get_party (self->troupe, figure, &color, &number)
      && (figure->copy == FM_EVERY || puzzle->groups[member->group].n_copies == 1))
    return;

  g_string_printf (text, "%u", number);
  if (member->number > 0 && figure->count == 1)
    g_string_append_printf (text, ".%u", member->number);
  paint_badge (self,
               (FmBox){ self->square.left, self->square.bottom - self->height,
                        self->square.left + measure (self, ICON_NONE, text->str),
                        self->square.bottom },
               color, ICON_NONE, text->str);
}

static void
paint_count (const Wearer *self, const FmFigure *figure)
{
  g_autofree char *text = g_strdup_printf ("×%" G_GUINT64_FORMAT, figure->count);
  Wearer larger = *self;

  larger.height *= 1.15;
  paint_badge (&larger,
               fm_box_around ((FmPoint){ figure->feet.x, self->square.top + larger.height / 2 },
                              measure (&larger, ICON_NONE, text), larger.height),
               FM_INK, ICON_NONE, text);
}

/* The symbol stands in for a name that there is no room to read. */
static void
paint_tag (const Wearer *self, const FmActor *actor, const char *tag, double height)
{
  const double room = self->square.right - self->square.left;
  const double length = FONT * height * fm_lettering_measure (self->troupe->lettering, tag);
  const char *text = length > 1.35 * room && room < 4.4 * height ? actor->symbol : tag;
  Wearer label = *self;

  label.height = height;

  const FmPoint center = { self->square.left + room / 2, self->square.bottom + 0.54 * height };
  const FmBox box = fm_box_around (center, measure (&label, ICON_NONE, text), 0.92 * height);
  fm_trace_rounded (self->cr, box, 0.3 * height);
  fm_fill (self->cr, FM_INK, 0.78);
  fm_set_color (self->cr, FM_PAPER, 1);
  fm_lettering_show (self->troupe->lettering, self->cr, text, center, FONT * height,
                     box.right - box.left - 0.2 * height);
}

void
fm_troupe_paint_badges (const FmTroupe *self, cairo_t *cr, const FmFigure *figure,
                        const FmStage *stage)
{
  const guint actor = self->puzzle->members[figure->member].actor;
  Wearer wearer = { self, cr, fm_figure_get_box (figure, stage),
                    MAX (MIN (11, 0.42 * stage->size), 0.25 * stage->size), 0 };

  wearer.square.bottom -= stage->tag_height;
  if (figure->count > 1)
    paint_count (&wearer, figure);
  if (figure->last_actor == actor)
    {
      paint_number (&wearer, figure);
      paint_facts (&wearer, figure, &self->puzzle->actors[actor]);
      if (self->costumes[actor].tag != NULL)
        paint_tag (&wearer, &self->puzzle->actors[actor], self->costumes[actor].tag,
                   MIN (stage->tag_height, wearer.height));
    }
  if (figure->is_at_fault)
    fm_troupe_paint_alarm (
        self, cr,
        (FmPoint){ figure->feet.x - figure->facing * (figure->size / 2 - 0.65 * wearer.height),
                   wearer.square.top + 0.65 * wearer.height },
        1.3 * wearer.height);
}
