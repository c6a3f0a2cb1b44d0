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

static void
paint_actor (const Picture *self, guint actor, const Row *row, double x, double size)
{
  FmSprite *sprite = fm_sprite_get_in_mood (
      fm_sprite_cache_lookup_in_cast (self->sprites, self->puzzle, actor), row->mood);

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

static void
paint_row (const Picture *self, Row row)
{
  FmActorSet rest = get_actors (self, row.who);
  const guint64 wanted = MIN (row.least, fm_cast_count_all (self->puzzle, rest));
  const double width = row.right - row.left;
  const guint most = CLAMP ((guint) (width / 24), 1, MAX_IN_ROW);
  guint actors[MAX_IN_ROW];
  guint n = 0;

  while (n < most && fm_actor_set_pop (&rest, &actors[n]))
    n++;
  for (; n > 0 && n < MIN (wanted, most); n++)
    actors[n] = actors[n - 1];

  const double size = MIN (row.size > 0 ? row.size : 72, width / (0.5 * n + 0.45));
  for (guint i = 0; i < n; i++)
    paint_actor (self, actors[i], &row,
                 row.left + width / 2
                     + (i - (n - 1) / 2.0)
                           * MIN (0.8 * size, (width - 0.9 * size) / MAX (1, n - 1)),
                 size);
  for (guint i = 0; i < self->puzzle->n_counters; i++)
    if ((row.who.marks & FM_MARK_COUNTER (i)) != 0)
      paint_counter_sign (self, i, (FmPoint){ row.left + width / 2, 18 }, 30);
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

static void
paint_cast (const Picture *self)
{
  paint_row (self, (Row){ .who = { .actors = FM_EVERYONE }, 6, WIDTH - 6, .least = 3 });
}

static void
paint_vessel (const Picture *self, guint index, FmBox box)
{
  const FmBoat *boat = &self->puzzle->boats[index];
  FmSprite *own =
      fm_vessel_art_is_foreign (boat)
          ? fm_sprite_cache_lookup (self->sprites, boat->picture, self->puzzle->folder, NULL)
          : NULL;
  const double side = box.bottom - box.top;

  if (own != NULL)
    fm_sprite_paint (own, self->cr, fm_box_get_center (box).x - side / 2, box.top, side, side);
  else
    fm_vessel_art_paint_icon (
        fm_vessel_art_choose (self->puzzle->scenery, boat->name,
                              fm_vessel_art_is_foreign (boat) ? NULL : boat->picture),
        self->cr, self->sprites, box);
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
  paint_icon (self, fm_icon_for_rowers (self->puzzle), (FmPoint){ 146, 52 }, 32);
}

static FmPoint
locate_place (const Picture *self, guint place)
{
  const double angle = G_PI * (1 + (double) place / (self->puzzle->n_places - 1));

  return (FmPoint){ WIDTH / 2.0 + 66 * cos (angle),
                    (self->puzzle->n_places > 2 ? 74 : 50) + 52 * sin (angle) };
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
        const double gap = n > 4 ? 10 : 22;

        paint_arrow (self, fm_point_advance (from, way, gap), fm_point_advance (to, way, -gap),
                     BLUE, n > 4 ? 1.5 : 3);
      }
  for (guint i = 0; i < n; i++)
    {
      fm_trace_ellipse (self->cr, locate_place (self, i), n > 4 ? 8 : 18, n > 4 ? 6 : 12);
      fill_outlined (self, 0x8cc665);
    }
}

static void
paint_clock (const Picture *self)
{
  const gboolean has_deadline = self->puzzle->deadline != FM_NO_LIMIT;
  const FmPoint center = { 134, has_deadline ? 38 : 52 };

  paint_row (self, (Row){ .who = { .actors = FM_EVERYONE }, 4, 96 });
  fm_trace_ellipse (self->cr, center, 24, 24);
  fm_fill (self->cr, FM_PAPER, 1);
  paint_icon (self, FM_ICON_CLOCK, center, 56);
  if (has_deadline)
    {
      g_autofree char *time = fm_readings_format_time (self->puzzle, self->puzzle->deadline);
      g_autofree char *text = g_strconcat ("≤ ", time, NULL);

      paint_label (self, (FmPoint){ center.x, 81 }, 84, FM_ICON_NONE, text);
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
                          FM_MOOD_FRIGHTENED, -1, .size = feud->kind == FM_FEUD_STATED ? 54 : 66 });
  paint_ban (self, (FmPoint){ WIDTH / 2.0, 66 }, 12);
  if (has_anybody (self, guards))
    paint_guards (self, guards);
}

/* The first that @expr names, or -1. */
static int
find_named_boat (const FmExpr *expr)
{
  if (expr == NULL || expr->op == FM_OP_NOT)
    return -1;
  if (expr->op == FM_OP_NAMED_BOAT)
    return (int) expr->value;

  const int left = find_named_boat (expr->left);
  return left >= 0 ? left : find_named_boat (expr->right);
}

/* Where the rule sets nobody on anybody: whom it speaks of, and the boat if it holds only there. */
static void
paint_forbidden (const Picture *self, const FmRule *rule, FmSide who)
{
  const gboolean is_aboard = (rule->where.with_boat | rule->where.without_boat) == 0;

  if (!has_anybody (self, who))
    who.actors = FM_EVERYONE;
  if (is_aboard)
    paint_vessel (self, MAX (find_named_boat (rule->broken), 0), (FmBox){ 8, 56, 118, 98 });
  paint_row (self, (Row){ who, 10, 116, FM_MOOD_UNEASY, .floor = is_aboard ? 72 : FLOOR,
                          .size = is_aboard ? 52 : 66 });
  paint_ban (self, (FmPoint){ 146, 52 }, 20);
}

static void
paint_rule (const Picture *self)
{
  const FmRule *rule = &self->puzzle->rules[self->index];
  g_autoptr (GArray) feuds = fm_feuds_list (self->puzzle);
  const FmFeud *feud = (const FmFeud *) feuds->data;
  guint i = 0;

  while (i < feuds->len && feud[i].rule != self->index)
    i++;
  if (i == feuds->len)
    paint_companions (self, rule);
  else if (feud[i].kind == FM_FEUD_GUESSED)
    paint_forbidden (self, rule, fm_side_join (feud[i].attackers, feud[i].victims));
  else
    paint_feud (self, &feud[i], fm_side_join (feud[i].guards, select_side (&rule->unless)));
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
