/* What the pictures on cards are made of. */

#include "fm-card-picture-private.h"

#include "fm-cast.h"
#include "fm-scene-kit.h"

void
fm_card_paint_icon (const FmCardPicture *self, FmIcon icon, FmPoint center, double size)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, center.x, center.y);
  cairo_scale (self->cr, size / 10, size / 10);
  fm_icon_draw (self->cr, icon);
  cairo_restore (self->cr);
}

void
fm_card_fill_outlined (const FmCardPicture *self, FmColor color)
{
  fm_set_color (self->cr, color, 1);
  cairo_fill_preserve (self->cr);
  fm_stroke (self->cr, FM_INK, 1, 1.5);
}

void
fm_card_paint_label (const FmCardPicture *self, FmPoint center, double room, FmIcon icon,
                     const char *text)
{
  const double indent = icon != FM_ICON_NONE ? 16 : 0;
  const double width =
      CLAMP (16 * fm_typesetter_measure_sign (self->typesetter, text) + 14 + indent, 24, room);

  fm_trace_rounded (self->cr, fm_box_around (center, width, 24), 12);
  fm_card_fill_outlined (self, FM_PAPER);
  fm_typesetter_paint_sign (self->typesetter, self->cr, text,
                            (FmPoint){ center.x + indent / 2, center.y }, 16, width - indent - 8);
  fm_card_paint_icon (self, icon, (FmPoint){ center.x - width / 2 + 14, center.y }, 15);
}

void
fm_card_paint_counter_sign (const FmCardPicture *self, guint index, FmPoint center, double size)
{
  const FmCounter *counter = &self->puzzle->counters[index];
  FmSprite *sprite =
      counter->picture != NULL
          ? fm_sprite_cache_lookup (self->sprites, counter->picture, self->puzzle->folder, NULL)
          : NULL;

  if (sprite != NULL)
    fm_sprite_paint (sprite, self->cr, center.x - size / 2, center.y - size / 2, size, size);
  else
    fm_card_paint_label (self, center, 76, FM_ICON_NONE, counter->name);
}

/* A cabbage threatens nobody, whichever side a rule puts it on. */
static void
paint_actor (const FmCardPicture *self, guint actor, const FmCardRow *row, double x, double size)
{
  const gboolean is_meek =
      row->mood == FM_MOOD_THREATENING && fm_feuds_get_ferocity (&self->puzzle->actors[actor]) < 0;
  FmSprite *sprite =
      fm_sprite_get_in_mood (fm_sprite_cache_lookup_in_cast (self->sprites, self->puzzle, actor),
                             is_meek ? FM_MOOD_FRIGHTENED : row->mood);

  cairo_save (self->cr);
  cairo_translate (self->cr, x, row->floor > 0 ? row->floor : FLOOR);
  if (fm_sprite_get_facing (sprite) == (row->facing < 0 ? 1 : -1))
    cairo_scale (self->cr, -1, 1);
  fm_sprite_paint (sprite, self->cr, -size / 2, -size, size, size);
  cairo_restore (self->cr);
}

FmActorSet
fm_card_get_actors (const FmCardPicture *self, FmSide side)
{
  return fm_actor_set_intersect (
      fm_cast_get_present (self->puzzle),
      fm_actor_set_union (side.actors, fm_puzzle_get_bearers (self->puzzle, side.marks)));
}

gboolean
fm_card_has_anybody (const FmCardPicture *self, FmSide side)
{
  return !fm_actor_set_is_empty (fm_card_get_actors (self, side));
}

/* One of each kind, and then more of those of whom there are more. Returns how many. */
static guint
cast_row (const FmCardPicture *self, const FmCardRow *row, guint actors[MAX_IN_ROW])
{
  const guint most =
      row->most > 0 ? row->most : CLAMP ((guint) ((row->right - row->left) / 24), 1, MAX_IN_ROW);
  guint n = 0;

  for (guint64 round = 0; round == 0 || (round < MAX_IN_ROW && n < row->least); round++)
    {
      FmActorSet rest = fm_card_get_actors (self, row->who);

      for (guint actor;
           n < (round == 0 ? most : MIN (most, row->least)) && fm_actor_set_pop (&rest, &actor);)
        if (fm_cast_count (self->puzzle, actor) > round)
          actors[n++] = actor;
    }
  return n;
}

static void
paint_value (const FmCardPicture *self, guint actor, guint property, double x, double room)
{
  g_autofree char *text = fm_decimal_format_grouped (self->puzzle->actors[actor].values[property],
                                                     self->puzzle->properties[property].decimals);

  fm_set_color (self->cr, FM_INK, 1);
  fm_typesetter_paint_sign (self->typesetter, self->cr, text, (FmPoint){ x, FLOOR - 4 }, 16, room);
}

void
fm_card_paint_row (const FmCardPicture *self, FmCardRow row)
{
  const double width = row.right - row.left;
  guint actors[MAX_IN_ROW];
  const guint n = cast_row (self, &row, actors);
  const double size = MIN (row.size > 0 ? row.size : 72, width / (0.6 * n + 0.35));
  const double pitch = n > 1 ? MIN (0.85 * size, (width - 0.9 * size) / (n - 1)) : size;

  if (row.has_values)
    row.floor = FLOOR - 16;
  for (guint i = 0; i < n; i++)
    {
      const double x = row.left + width / 2 + (i - (n - 1) / 2.0) * pitch;

      paint_actor (self, actors[i], &row, x, size);
      if (row.has_values)
        paint_value (self, actors[i], row.property, x, pitch - 2);
    }
  for (guint i = 0; i < self->puzzle->n_counters; i++)
    if ((row.who.marks & FM_MARK_COUNTER (i)) != 0)
      fm_card_paint_counter_sign (self, i, (FmPoint){ row.left + width / 2 - 0.35 * size, 20 }, 30);
}

void
fm_card_paint_ban (const FmCardPicture *self, FmPoint center, double radius)
{
  const double reach = radius * G_SQRT2 / 2;

  fm_trace_ellipse (self->cr, center, 1.2 * radius, 1.2 * radius);
  fm_fill (self->cr, FM_PAPER, 1);
  fm_trace_ellipse (self->cr, center, radius, radius);
  cairo_move_to (self->cr, center.x - reach, center.y - reach);
  cairo_line_to (self->cr, center.x + reach, center.y + reach);
  fm_stroke (self->cr, RED, 1, 0.3 * radius);
}

void
fm_card_paint_arrow (const FmCardPicture *self, FmPoint from, FmPoint to, FmColor color,
                     double width)
{
  const FmPoint way = fm_point_toward (from, to);
  const FmPoint base = fm_point_advance (to, way, -1.8 * width);

  cairo_move_to (self->cr, from.x, from.y);
  cairo_line_to (self->cr, to.x, to.y);
  cairo_move_to (self->cr, base.x - 1.6 * width * way.y, base.y + 1.6 * width * way.x);
  cairo_line_to (self->cr, to.x, to.y);
  cairo_line_to (self->cr, base.x + 1.6 * width * way.y, base.y - 1.6 * width * way.x);
  fm_stroke (self->cr, color, 1, width);
}

const FmVesselArt *
fm_card_get_vessel (const FmCardPicture *self, const FmBoat *boat)
{
  return fm_vessel_art_choose (self->puzzle->scenery, boat->name,
                               fm_vessel_art_is_foreign (boat) ? NULL : boat->picture);
}

static void
paint_fitted (const FmCardPicture *self, FmSprite *sprite, FmBox box)
{
  const FmBox ink = fm_sprite_get_ink (sprite);
  const double side = MIN ((box.right - box.left) / MAX (0.5, ink.right - ink.left),
                           (box.bottom - box.top) / MAX (0.1, ink.bottom - ink.top));

  fm_sprite_paint (sprite, self->cr, fm_box_get_center (box).x - side / 2,
                   box.bottom - side * ink.bottom, side, side);
}

void
fm_card_paint_vessel (const FmCardPicture *self, guint index, FmBox box)
{
  const FmBoat *boat = &self->puzzle->boats[index];
  FmSprite *own =
      fm_vessel_art_is_foreign (boat)
          ? fm_sprite_cache_lookup (self->sprites, boat->picture, self->puzzle->folder, NULL)
          : NULL;

  if (own != NULL)
    paint_fitted (self, own, box);
  else
    fm_vessel_art_paint_icon (fm_card_get_vessel (self, boat), self->cr, self->sprites, box);
}
