#include "fm-card-picture.h"

#include "fm-cast.h"
#include "fm-feuds.h"
#include "fm-icons.h"
#include "fm-readings.h"
#include "fm-scene-kit.h"

#define WIDTH FM_CARD_PICTURE_WIDTH
#define HEIGHT FM_CARD_PICTURE_HEIGHT
#define FLOOR 90
#define MAX_IN_ROW 4
#define RED 0xe5322d
#define GREEN 0x2f9e57
#define BLUE 0x385ca8

typedef struct
{
  cairo_t *cr;
  FmPuzzle *puzzle;
  guint index;
  FmSpriteCache *sprites;
  FmTypesetter *typesetter;
} Picture;

/* Some actors side by side. */
typedef struct
{
  FmSide who;
  double left;
  double right;
  FmMood mood;
  int facing;
  guint least; /* figures, where there are that many to repeat */
  double floor;
  double size;
  guint most;          /* figures; 0 for as many as fit */
  gboolean has_values; /* those of the property are written under them */
  guint property;
} Row;

static void
paint_icon (const Picture *self, FmIcon icon, FmPoint center, double size)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, center.x, center.y);
  cairo_scale (self->cr, size / 10, size / 10);
  fm_icon_draw (self->cr, icon);
  cairo_restore (self->cr);
}

static void
fill_outlined (const Picture *self, FmColor color)
{
  fm_set_color (self->cr, color, 1);
  cairo_fill_preserve (self->cr);
  fm_stroke (self->cr, FM_INK, 1, 1.5);
}

static void
paint_label (const Picture *self, FmPoint center, double room, FmIcon icon, const char *text)
{
  const double indent = icon != FM_ICON_NONE ? 16 : 0;
  const double width =
      CLAMP (16 * fm_typesetter_measure_sign (self->typesetter, text) + 14 + indent, 24, room);

  fm_trace_rounded (self->cr, fm_box_around (center, width, 24), 12);
  fill_outlined (self, FM_PAPER);
  fm_typesetter_paint_sign (self->typesetter, self->cr, text,
                            (FmPoint){ center.x + indent / 2, center.y }, 16, width - indent - 8);
  paint_icon (self, icon, (FmPoint){ center.x - width / 2 + 14, center.y }, 15);
}

/* Its emoji, or else its name. */
static void
paint_counter_sign (const Picture *self, guint index, FmPoint center, double size)
{
  const FmCounter *counter = &self->puzzle->counters[index];
  FmSprite *sprite =
      counter->picture != NULL
          ? fm_sprite_cache_lookup (self->sprites, counter->picture, self->puzzle->folder, NULL)
          : NULL;

  if (sprite != NULL)
    fm_sprite_paint (sprite, self->cr, center.x - size / 2, center.y - size / 2, size, size);
  else
    paint_label (self, center, 76, FM_ICON_NONE, counter->name);
}

/* A cabbage threatens nobody, whichever side a rule puts it on. */
static void
paint_actor (const Picture *self, guint actor, const Row *row, double x, double size)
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

static FmActorSet
get_actors (const Picture *self, FmSide side)
{
  return fm_actor_set_intersect (
      fm_cast_get_present (self->puzzle),
      fm_actor_set_union (side.actors, fm_puzzle_get_bearers (self->puzzle, side.marks)));
}

static gboolean
has_anybody (const Picture *self, FmSide side)
{
  return !fm_actor_set_is_empty (get_actors (self, side));
}

/* One of each kind, and then more of those of whom there are more. Returns how many. */
static guint
cast_row (const Picture *self, const Row *row, guint actors[MAX_IN_ROW])
{
  const guint most =
      row->most > 0 ? row->most : CLAMP ((guint) ((row->right - row->left) / 24), 1, MAX_IN_ROW);
  guint n = 0;

  for (guint64 round = 0; round == 0 || (round < MAX_IN_ROW && n < row->least); round++)
    {
      FmActorSet rest = get_actors (self, row->who);

      for (guint actor;
           n < (round == 0 ? most : MIN (most, row->least)) && fm_actor_set_pop (&rest, &actor);)
        if (fm_cast_count (self->puzzle, actor) > round)
          actors[n++] = actor;
    }
  return n;
}

static void
paint_value (const Picture *self, guint actor, guint property, double x, double room)
{
  g_autofree char *text = fm_decimal_format_grouped (self->puzzle->actors[actor].values[property],
                                                     self->puzzle->properties[property].decimals);

  fm_set_color (self->cr, FM_INK, 1);
  fm_typesetter_paint_sign (self->typesetter, self->cr, text, (FmPoint){ x, FLOOR - 4 }, 16, room);
}

static void
paint_row (const Picture *self, Row row)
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
      paint_counter_sign (self, i, (FmPoint){ row.left + width / 2 - 0.35 * size, 20 }, 30);
}

static gboolean
has_values (const Picture *self, guint property)
{
  for (guint i = 0; i < self->puzzle->n_actors; i++)
    if (self->puzzle->actors[i].values[property] != 0)
      return self->puzzle->properties[property].counter == FM_NO_COUNTER;
  return FALSE;
}

static void
paint_ban (const Picture *self, FmPoint center, double radius)
{
  const double reach = radius * G_SQRT2 / 2;

  fm_trace_ellipse (self->cr, center, 1.2 * radius, 1.2 * radius);
  fm_fill (self->cr, FM_PAPER, 1);
  fm_trace_ellipse (self->cr, center, radius, radius);
  cairo_move_to (self->cr, center.x - reach, center.y - reach);
  cairo_line_to (self->cr, center.x + reach, center.y + reach);
  fm_stroke (self->cr, RED, 1, 0.3 * radius);
}

static void
paint_arrow (const Picture *self, FmPoint from, FmPoint to, FmColor color, double width)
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

static void
paint_goal (const Picture *self)
{
  paint_row (self, (Row){ .who = { .actors = FM_EVERYONE }, 2, 122, FM_MOOD_HAPPY, .least = 3 });
  paint_arrow (self, (FmPoint){ 120, 70 }, (FmPoint){ 137, 70 }, GREEN, 4);
  cairo_rectangle (self->cr, 146, 20, 28, 21);
  fill_outlined (self, FM_PAPER);
  for (int row = 0; row < 3; row++)
    for (int column = row % 2; column < 4; column += 2)
      cairo_rectangle (self->cr, 146 + 7 * column, 20 + 7 * row, 7, 7);
  fm_fill (self->cr, FM_INK, 1);
  cairo_move_to (self->cr, 146, 18);
  cairo_line_to (self->cr, 146, FLOOR - 2);
  fm_stroke (self->cr, FM_INK, 1, 3);
}

/* With their weights, or failing that the first of their own values. */
static void
paint_cast (const Picture *self)
{
  guint property = FM_PROPERTY_WEIGHT;

  while (property < self->puzzle->n_properties
         && (property == FM_PROPERTY_TIME || !has_values (self, property)))
    property++;

  const gboolean has_any = property < self->puzzle->n_properties;
  paint_row (self, (Row){ .who = { .actors = FM_EVERYONE },
                          8,
                          WIDTH - 8,
                          .size = 66,
                          .has_values = has_any,
                          property });
  if (has_any)
    paint_icon (self, property == FM_PROPERTY_WEIGHT ? FM_ICON_WEIGHT : FM_ICON_GEM,
                (FmPoint){ 13, 14 }, 16);
}

static const FmVesselArt *
get_vessel (const Picture *self, const FmBoat *boat)
{
  return fm_vessel_art_choose (self->puzzle->scenery, boat->name,
                               fm_vessel_art_is_foreign (boat) ? NULL : boat->picture);
}

static void
paint_fitted (const Picture *self, FmSprite *sprite, FmBox box)
{
  const FmBox ink = fm_sprite_get_ink (sprite);
  const double side = MIN ((box.right - box.left) / MAX (0.5, ink.right - ink.left),
                           (box.bottom - box.top) / MAX (0.1, ink.bottom - ink.top));

  fm_sprite_paint (sprite, self->cr, fm_box_get_center (box).x - side / 2,
                   box.bottom - side * ink.bottom, side, side);
}

static void
paint_vessel (const Picture *self, guint index, FmBox box)
{
  const FmBoat *boat = &self->puzzle->boats[index];
  FmSprite *own =
      fm_vessel_art_is_foreign (boat)
          ? fm_sprite_cache_lookup (self->sprites, boat->picture, self->puzzle->folder, NULL)
          : NULL;

  if (own != NULL)
    paint_fitted (self, own, box);
  else
    fm_vessel_art_paint_icon (get_vessel (self, boat), self->cr, self->sprites, box);
}

/* A figure for each seat, while they are few enough to count at a glance. */
static void
paint_seats (const Picture *self, gint64 seats, double x)
{
  const int n = seats <= MAX_IN_ROW ? (int) seats : 1;
  g_autofree char *text = g_strdup_printf ("× %" G_GINT64_FORMAT, seats);

  for (int i = 0; i < n; i++)
    {
      const double middle = n == seats ? x + 19 * (i - (n - 1) / 2.0) : x - 26;

      cairo_arc (self->cr, middle, 31, 8, G_PI, 0);
      cairo_close_path (self->cr);
      fm_trace_ellipse (self->cr, (FmPoint){ middle, 15 }, 6, 6);
      fm_fill (self->cr, BLUE, 1);
    }
  if (n != seats || n == 0)
    paint_label (self, (FmPoint){ x + 10, 20 }, 52, FM_ICON_NONE, text);
}

static void
paint_boat (const Picture *self)
{
  const FmBoat *boat = &self->puzzle->boats[self->index];
  const gboolean has_seats = boat->seats != FM_NO_LIMIT;
  const gboolean has_weight = boat->max_weight != FM_NO_LIMIT;

  paint_vessel (self, self->index,
                (FmBox){ 24, has_seats || has_weight ? 34 : 10, WIDTH - 24, 96 });
  if (has_seats)
    paint_seats (self, boat->seats, has_weight ? 44 : WIDTH / 2.0);
  if (has_weight)
    {
      g_autofree char *most = fm_decimal_format_grouped (boat->stated_max_weight.scaled,
                                                         boat->stated_max_weight.decimals);
      g_autofree char *text = g_strconcat ("≤ ", most, NULL);

      paint_label (self, (FmPoint){ has_seats ? 130 : WIDTH / 2.0, 20 }, 90, FM_ICON_WEIGHT, text);
    }
}

static void
paint_rowers (const Picture *self)
{
  paint_row (
      self, (Row){ .who = { .actors = fm_cast_get_rowers (self->puzzle) }, 6, 122, FM_MOOD_HAPPY });
  fm_trace_ellipse (self->cr, (FmPoint){ 146, 52 }, 26, 26);
  fill_outlined (self, FM_PAPER);
  if (fm_icon_for_rowers (self->puzzle) == FM_ICON_FLAME)
    fm_sprite_paint (fm_sprite_cache_lookup_vessel (self->sprites, "torch"), self->cr, 124, 30, 44,
                     44);
  else
    paint_icon (self, fm_icon_for_rowers (self->puzzle), (FmPoint){ 146, 52 }, 32);
}

static FmPoint
locate_place (const Picture *self, guint place)
{
  const guint n = self->puzzle->n_places;
  const double angle = n > 2 ? G_PI / 2 + G_PI * (2 * place + 1) / n : G_PI * (place + 1);

  return (FmPoint){ WIDTH / 2.0 + 68 * cos (angle), (n == 3 ? 58 : 50) + 40 * sin (angle) };
}

static void
paint_routes (const Picture *self)
{
  const guint n = self->puzzle->n_places;

  for (guint i = 0; i < n * n; i++)
    if (fm_puzzle_has_route (self->puzzle, i / n, i % n))
      {
        const FmPoint from = locate_place (self, i / n);
        const FmPoint to = locate_place (self, i % n);
        const FmPoint way = fm_point_toward (from, to);
        const double gap = n > 3 ? 13 : 22;

        paint_arrow (self, fm_point_advance (from, way, gap), fm_point_advance (to, way, -gap),
                     BLUE, n > 3 ? 2 : 3);
      }
  for (guint i = 0; i < n; i++)
    {
      fm_trace_ellipse (self->cr, locate_place (self, i), n > 3 ? 11 : 18, n > 3 ? 8 : 12);
      fill_outlined (self, 0x8cc665);
    }
}

static void
paint_clock (const Picture *self)
{
  const gboolean has_deadline = self->puzzle->deadline != FM_NO_LIMIT;
  const FmPoint center = { 140, has_deadline ? 38 : 52 };

  paint_row (self, (Row){ .who = { .actors = FM_EVERYONE },
                          2,
                          has_deadline ? 100 : 112,
                          .size = 60,
                          .has_values = has_values (self, FM_PROPERTY_TIME),
                          FM_PROPERTY_TIME });
  fm_trace_ellipse (self->cr, center, 24, 24);
  fm_fill (self->cr, FM_PAPER, 1);
  paint_icon (self, FM_ICON_CLOCK, center, 56);
  if (has_deadline)
    {
      g_autofree char *time = fm_readings_format_time (self->puzzle, self->puzzle->deadline);
      g_autofree char *text = g_strconcat ("≤ ", time, NULL);

      paint_label (self, (FmPoint){ center.x, 81 }, 76, FM_ICON_NONE, text);
    }
}

static void
paint_trips (const Picture *self)
{
  FmSide tiring = { 0 };
  gint64 most = 0;

  for (guint i = 0; i < self->puzzle->n_actors; i++)
    if (self->puzzle->actors[i].max_trips != FM_NO_LIMIT)
      {
        fm_actor_set_add (&tiring.actors, i);
        most = MAX (most, self->puzzle->actors[i].max_trips);
      }

  g_autofree char *text = g_strdup_printf ("≤ %" G_GINT64_FORMAT, most);
  paint_row (self, (Row){ tiring, 6, 110, FM_MOOD_UNEASY, .least = 2 });
  paint_label (self, (FmPoint){ 142, 52 }, 66, FM_ICON_OAR, text);
}

static void
paint_turns (const Picture *self)
{
  const char *const *names = self->puzzle->turn_names;
  guint other = 1;

  while (names != NULL && other + 1 < self->puzzle->cycle && names[other] == names[0])
    other++;
  paint_label (self, (FmPoint){ 42, 50 }, 76, FM_ICON_NONE, names != NULL ? names[0] : "0");
  paint_label (self, (FmPoint){ 138, 50 }, 76, FM_ICON_NONE,
               names != NULL && other < self->puzzle->cycle ? names[other] : "1");
  paint_arrow (self, (FmPoint){ 60, 24 }, (FmPoint){ 120, 24 }, BLUE, 4);
  paint_arrow (self, (FmPoint){ 120, 76 }, (FmPoint){ 60, 76 }, BLUE, 4);
}

static void
paint_counter (const Picture *self)
{
  const FmCounter *counter = &self->puzzle->counters[self->index];
  g_autofree char *range = g_strdup_printf ("0 – %u", counter->max);

  if (counter->is_shared)
    paint_label (self, (FmPoint){ 52, 52 }, 88, FM_ICON_NONE, range);
  else
    paint_row (self, (Row){ .who = { .actors = counter->holders }, 6, 104 });
  paint_counter_sign (self, self->index, (FmPoint){ 138, 50 }, 60);
}

static FmSide
select_side (const FmSelector *selector)
{
  FmSide side = { 0 };

  for (guint i = 0; i < selector->n_terms; i++)
    side = fm_side_join (side, (FmSide){ selector->terms[i].actors, selector->terms[i].marks });
  return side;
}

static void
paint_companions (const Picture *self, const FmRule *rule)
{
  paint_row (self, (Row){ .who = select_side (&rule->keep), 4, 84, FM_MOOD_HAPPY });
  paint_row (self, (Row){ .who = select_side (&rule->other), 96, WIDTH - 4, FM_MOOD_HAPPY, -1 });
  cairo_move_to (self->cr, 90, 44);
  cairo_curve_to (self->cr, 62, 26, 82, 6, 90, 22);
  cairo_curve_to (self->cr, 98, 6, 118, 26, 90, 44);
  fill_outlined (self, 0xf06b7e);
}

/* Those who make it all right, ticked in a bubble at the top. */
static void
paint_guards (const Picture *self, FmSide guards)
{
  fm_trace_rounded (self->cr, (FmBox){ 64, 3, 116, 37 }, 17);
  fm_set_color (self->cr, FM_PAPER, 1);
  cairo_fill_preserve (self->cr);
  fm_stroke (self->cr, GREEN, 1, 2);
  paint_row (self, (Row){ .who = { .actors = get_actors (self, guards) },
                          67,
                          97,
                          FM_MOOD_HAPPY,
                          .floor = 35,
                          .size = 30 });
  cairo_move_to (self->cr, 97, 21);
  cairo_rel_line_to (self->cr, 4, 5);
  cairo_rel_line_to (self->cr, 8, -12);
  fm_stroke (self->cr, GREEN, 1, 3.5);
}

static int
get_ferocity (const Picture *self, FmSide side)
{
  FmActorSet rest = get_actors (self, side);
  int most = G_MININT;

  for (guint actor; fm_actor_set_pop (&rest, &actor);)
    most = MAX (most, fm_feuds_get_ferocity (&self->puzzle->actors[actor]));
  return most;
}

static void
paint_feud (const Picture *self, const FmFeud *feud, FmSide guards)
{
  const gboolean is_reversed =
      feud->kind == FM_FEUD_COMPANY
      && get_ferocity (self, feud->victims) > get_ferocity (self, feud->attackers);

  paint_row (self, (Row){ is_reversed ? feud->victims : feud->attackers, 2, 80, FM_MOOD_THREATENING,
                          .least = feud->kind == FM_FEUD_STATED ? 2 : 1, .size = 66 });
  paint_row (self, (Row){ is_reversed ? feud->attackers : feud->victims, 100, WIDTH - 2,
                          FM_MOOD_FRIGHTENED, -1, .size = feud->kind == FM_FEUD_STATED ? 54 : 66,
                          .most = feud->kind == FM_FEUD_STATED ? 1 : 0 });
  paint_ban (self, (FmPoint){ WIDTH / 2.0, 66 }, 12);
  if (has_anybody (self, guards))
    paint_guards (self, guards);
}

/* What a rule's expression speaks of. */
typedef struct
{
  FmSide present; /* where it is broken */
  FmSide absent;
  guint boat;
  const char *turn; /* or NULL */
} Mentions;

/* As "not stove", "stove = 0" and "stove < 2" do. */
static gboolean
wants_fewer (const FmExpr *expr)
{
  if (expr->op == FM_OP_NOT)
    return TRUE;
  if (expr->right == NULL || expr->right->op != FM_OP_NUMBER)
    return FALSE;
  return expr->op == FM_OP_LESS || expr->op == FM_OP_LESS_EQUAL
         || (expr->op == FM_OP_EQUAL && expr->right->value == 0);
}

static void
find_mentions (const FmExpr *expr, gboolean is_negated, Mentions *found)
{
  if (expr == NULL)
    return;

  FmSide *side = is_negated ? &found->absent : &found->present;
  if ((expr->op == FM_OP_HEADS || expr->op == FM_OP_OWN) && g_strcmp0 (expr->name, "everyone") != 0)
    *side = fm_side_join (*side, (FmSide){ expr->set, expr->marks });
  else if (expr->op == FM_OP_NAMED_BOAT && !is_negated)
    found->boat = (guint) expr->value;
  else if (expr->op == FM_OP_NAMED_TURN && !is_negated)
    found->turn = expr->name;
  find_mentions (expr->left, is_negated != wants_fewer (expr), found);
  find_mentions (expr->right, is_negated, found);
}

/* Where the rule sets nobody on anybody: whom it speaks of, in the boat if it holds only there. */
static void
paint_forbidden (const Picture *self, const FmRule *rule, const Mentions *mentions)
{
  const gboolean is_aboard = (rule->where.with_boat | rule->where.without_boat) == 0;
  const gboolean has_guards = has_anybody (self, mentions->absent);
  const FmVesselArt *vessel = get_vessel (self, &self->puzzle->boats[mentions->boat]);
  const gboolean is_tall = vessel->has_roof || vessel->is_hung || vessel->above > 1;
  Row row = {
    mentions->present,          8, 114, FM_MOOD_UNEASY, .floor = is_aboard && !is_tall ? 74 : FLOOR,
    .size = is_aboard ? 52 : 66
  };

  if (!has_anybody (self, row.who) && !has_guards)
    row.who.actors = FM_EVERYONE;
  if (is_aboard)
    paint_vessel (self, mentions->boat, (FmBox){ 6, is_tall ? 22 : 58, 116, 98 });
  paint_row (self, row);
  paint_ban (self, (FmPoint){ 146, has_guards ? 68 : 52 }, 20);
  if (has_guards)
    {
      cairo_save (self->cr);
      cairo_translate (self->cr, 56, 0);
      paint_guards (self, mentions->absent);
      cairo_restore (self->cr);
    }
}

static void
paint_rule (const Picture *self)
{
  const FmRule *rule = &self->puzzle->rules[self->index];
  g_autoptr (GArray) feuds = fm_feuds_list (self->puzzle);
  const FmFeud *feud = (const FmFeud *) feuds->data;
  Mentions mentions = { 0 };
  guint i = 0;

  find_mentions (rule->broken, FALSE, &mentions);
  while (i < feuds->len && feud[i].rule != self->index)
    i++;
  if (i == feuds->len)
    paint_companions (self, rule);
  else if (feud[i].kind == FM_FEUD_GUESSED)
    paint_forbidden (self, rule, &mentions);
  else
    paint_feud (self, &feud[i], fm_side_join (feud[i].guards, select_side (&rule->unless)));
  if (mentions.turn != NULL)
    paint_label (self, (FmPoint){ 32, 15 }, 60, FM_ICON_NONE, mentions.turn);
}

void
fm_card_picture_paint (const FmCard *card, cairo_t *cr, FmPuzzle *puzzle, FmSpriteCache *sprites)
{
  static const struct
  {
    void (*paint) (const Picture *self);
    FmColor ground;
  } suits[FM_N_TOPICS] = {
    [FM_TOPIC_GOAL] = { paint_goal, 0xd9f0c8 },
    [FM_TOPIC_CAST] = { paint_cast, 0xebe2f6 },
    [FM_TOPIC_BOAT] = { paint_boat, 0xcfe9f8 },
    [FM_TOPIC_ROWERS] = { paint_rowers, 0xcfe9f8 },
    [FM_TOPIC_ROUTES] = { paint_routes, 0xcfe9f8 },
    [FM_TOPIC_CLOCK] = { paint_clock, 0xebe2f6 },
    [FM_TOPIC_TRIPS] = { paint_trips, 0xebe2f6 },
    [FM_TOPIC_TURNS] = { paint_turns, 0xebe2f6 },
    [FM_TOPIC_COUNTER] = { paint_counter, 0xebe2f6 },
    [FM_TOPIC_RULE] = { paint_rule, 0xffe6bf },
  };
  g_autoptr (FmTypesetter) typesetter = fm_typesetter_new ();

  cairo_save (cr);
  fm_scene_kit_reset_pen (cr);
  fm_trace_rounded (cr, (FmBox){ 0, 0, WIDTH, HEIGHT }, 10);
  fm_fill (cr, suits[card->topic].ground, 1);
  suits[card->topic].paint (&(Picture){ cr, puzzle, card->index, sprites, typesetter });
  cairo_restore (cr);
}
