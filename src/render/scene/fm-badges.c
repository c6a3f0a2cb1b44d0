/* What an actor wears: its number at the lower left of its square, and a crowd's count, the
 * mark of a rower, its trips, weight, time, values and counters up the right side. Under the square
 * goes its name, or else the first of those facts. */

#include "fm-actor-looks.h"
#include "fm-icons.h"
#include "fm-number.h"

#define FONT 0.78

typedef struct
{
  const FmActorLooks *looks;
  cairo_t *cr;
  FmBox square;
  double height;       /* of a badge */
  double label_height; /* 0 once that room is taken */
  double stack;        /* the top of the badges up the right side */
} Badges;

static double
measure (const Badges *self, FmIcon icon, const char *text)
{
  const double length = FONT * fm_typesetter_measure_sign (self->looks->typesetter, text);

  if (*text == '\0')
    return self->height;
  return CLAMP ((length + (icon != FM_ICON_NONE ? 1.2 : 0.5)) * self->height, self->height,
                MAX (self->height, self->square.right - self->square.left));
}

/* On paper the text is in ink, and on any other @color it is in paper. */
static void
paint_badge (const Badges *self, FmBox box, FmColor color, FmIcon icon, const char *text)
{
  cairo_t *cr = self->cr;
  const double height = box.bottom - box.top;

  fm_trace_rounded (cr, box, height / 2);
  fm_set_color (cr, color, 1);
  cairo_fill_preserve (cr);
  fm_stroke (cr, color == FM_PAPER ? FM_INK : FM_PAPER, 1, height / 13);
  if (icon != FM_ICON_NONE)
    {
      cairo_save (cr);
      cairo_translate (cr, box.left + (*text != '\0' ? 0.54 : 0.5) * height, box.top + height / 2);
      cairo_scale (cr, height / 16, height / 16);
      fm_icon_draw (cr, icon);
      cairo_restore (cr);
      box.left += 0.7 * height;
    }
  fm_set_color (cr, color == FM_PAPER ? FM_INK : FM_PAPER, 1);
  fm_typesetter_paint_sign (self->looks->typesetter, cr, text, fm_box_get_center (box),
                            FONT * height, box.right - box.left - 0.3 * height);
}

/* Its box is empty if there is no room left. */
static FmBox
stack_badge (Badges *self, FmColor color, FmIcon icon, const char *text)
{
  const FmBox box = { self->square.right - measure (self, icon, text), self->stack - self->height,
                      self->square.right, self->stack };

  if (box.top < self->square.top)
    return (FmBox){ 0 };
  paint_badge (self, box, color, icon, text);
  self->stack -= 1.06 * self->height;
  return box;
}

static FmBox
take_label_room (Badges *self, FmIcon icon, const char *text)
{
  const FmPoint center = { fm_box_get_center (self->square).x,
                           self->square.bottom + self->label_height - self->height / 2 };

  self->label_height = 0;
  return fm_box_around (center, measure (self, icon, text), self->height);
}

static FmBox
add_badge (Badges *self, FmIcon icon, const char *text)
{
  if (self->label_height == 0)
    return stack_badge (self, FM_PAPER, icon, text);

  const FmBox box = take_label_room (self, icon, text);
  paint_badge (self, box, FM_PAPER, icon, text);
  return box;
}

static void
add_fact (Badges *self, FmIcon icon, gint64 value, guint decimals)
{
  g_autofree char *text = fm_decimal_format_grouped (value, decimals);

  add_badge (self, icon, text);
}

/* One that is only ever 0 or 1 needs no number. */
static void
add_counter (Badges *self, guint index, guint value)
{
  const FmCounter *counter = &self->looks->puzzle->counters[index];
  FmSprite *picture = self->looks->counters[index];
  g_autoptr (GString) text = g_string_new (picture == NULL ? counter->name : NULL);

  if (counter->max > 1)
    g_string_append_printf (text, "%s%u", picture == NULL ? " " : "", value);

  const FmBox box = add_badge (self, picture != NULL ? FM_ICON_BLANK : FM_ICON_NONE, text->str);
  const double side = (text->len > 0 ? 1 : 1.5) * (box.bottom - box.top);
  if (picture != NULL)
    fm_sprite_paint (picture, self->cr, box.left + (self->height - side) / 2,
                     fm_box_get_center (box).y - 0.53 * side, side, side);
}

static void
paint_facts (Badges *self, const FmPose *pose, const FmActor *actor)
{
  const FmPuzzle *puzzle = self->looks->puzzle;

  if (self->looks->marks_rowers && actor->rows)
    stack_badge (self, FM_PAPER, fm_icon_for_rowers (puzzle), "");
  if (pose->trips_left != FM_NO_LIMIT)
    add_fact (self, FM_ICON_OAR, pose->trips_left, 0);
  for (guint i = 0; i < puzzle->n_properties; i++)
    if (actor->values[i] != 0 && puzzle->properties[i].counter == FM_NO_COUNTER)
      add_fact (self, MIN (FM_ICON_WEIGHT + i, FM_ICON_GEM), actor->values[i],
                puzzle->properties[i].decimals);
  for (guint i = 0; i < puzzle->n_counters; i++)
    if (pose->counters[i] > 0)
      add_counter (self, i, pose->counters[i]);
}

static void
paint_number (const Badges *self, const FmPose *pose)
{
  const FmPuzzle *puzzle = self->looks->puzzle;
  const FmMember *member = &puzzle->members[pose->member];
  g_autoptr (GString) text = g_string_new (NULL);
  FmColor color = 0x4a4d60;
  guint number = pose->copy + 1;

  if (!fm_actor_looks_get_party (self->looks, pose, &color, &number)
      && (pose->copy == FM_EVERY || puzzle->groups[member->group].n_copies == 1))
    return;

  g_string_printf (text, "%u", number);
  if (member->number > 0 && pose->count == 1)
    g_string_append_printf (text, ".%u", member->number);
  paint_badge (self,
               (FmBox){ self->square.left, self->square.bottom - self->height,
                        self->square.left + measure (self, FM_ICON_NONE, text->str),
                        self->square.bottom },
               color, FM_ICON_NONE, text->str);
}

static void
paint_count (Badges *self, const FmPose *pose)
{
  g_autofree char *number = fm_number_format ((gint64) pose->count);
  g_autofree char *text = g_strconcat ("×", number, NULL);
  const double height = self->height;

  self->height = MAX (height, 0.19 * pose->size);
  stack_badge (self, FM_INK, FM_ICON_NONE, text);
  self->height = height;
}

/* The symbol stands in for a name that there is no room to read. */
static void
paint_tag (Badges *self, const FmActor *actor, const char *tag)
{
  const double room = self->square.right - self->square.left;
  const double length =
      FONT * self->height * fm_typesetter_measure_sign (self->looks->typesetter, tag);
  const char *text = length > 1.3 * room && room < 3.6 * self->height ? actor->symbol : tag;
  const FmBox box = take_label_room (self, FM_ICON_NONE, text);

  fm_trace_rounded (self->cr, box, 0.3 * self->height);
  fm_fill (self->cr, FM_INK, 0.8);
  fm_set_color (self->cr, FM_PAPER, 1);
  fm_typesetter_paint_sign (self->looks->typesetter, self->cr, text, fm_box_get_center (box),
                            FONT * self->height, box.right - box.left - 0.2 * self->height);
}

void
fm_actor_looks_paint_badges (const FmActorLooks *self, cairo_t *cr, const FmPose *pose,
                             const FmSceneLayout *layout)
{
  const guint actor = self->puzzle->members[pose->member].actor;
  const FmBox box = fm_pose_get_box (pose, layout);
  const double feet = box.bottom - layout->label_height;
  const double height = fm_scene_layout_get_badge_height (layout->size);
  Badges badges = { self, cr, { box.left, box.top, box.right, feet }, height, layout->label_height,
                    feet };

  if (pose->count > 1)
    paint_count (&badges, pose);
  if (pose->last_actor == actor)
    {
      if (self->by_actor[actor].tag != NULL)
        paint_tag (&badges, &self->puzzle->actors[actor], self->by_actor[actor].tag);
      paint_number (&badges, pose);
      paint_facts (&badges, pose, &self->puzzle->actors[actor]);
    }
  if (pose->is_at_fault && pose->lunge >= 0)
    fm_actor_looks_paint_alarm (
        self, cr,
        (FmPoint){ pose->feet.x + pose->facing * (pose->size / 2 - 0.4 * height), box.top },
        1.1 * height);
}
