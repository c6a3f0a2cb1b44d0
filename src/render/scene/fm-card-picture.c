#include "fm-card-picture-private.h"

#include "fm-cast.h"
#include "fm-readings.h"
#include "fm-scene-kit.h"

static gboolean
has_values (const FmCardPicture *self, guint property)
{
  for (guint i = 0; i < self->puzzle->n_actors; i++)
    if (self->puzzle->actors[i].values[property] != 0)
      return self->puzzle->properties[property].counter == FM_NO_COUNTER;
  return FALSE;
}

static void
paint_goal (const FmCardPicture *self)
{
  fm_card_paint_row (
      self, (FmCardRow){ .who = { .actors = FM_EVERYONE }, 2, 122, FM_MOOD_HAPPY, .least = 3 });
  fm_card_paint_arrow (self, (FmPoint){ 120, 70 }, (FmPoint){ 137, 70 }, GREEN, 4);
  cairo_rectangle (self->cr, 146, 20, 28, 21);
  fm_card_fill_outlined (self, FM_PAPER);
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
paint_cast (const FmCardPicture *self)
{
  guint property = FM_PROPERTY_WEIGHT;

  while (property < self->puzzle->n_properties
         && (property == FM_PROPERTY_TIME || !has_values (self, property)))
    property++;

  const gboolean has_any = property < self->puzzle->n_properties;
  fm_card_paint_row (self, (FmCardRow){ .who = { .actors = FM_EVERYONE },
                                        8,
                                        WIDTH - 8,
                                        .size = 66,
                                        .has_values = has_any,
                                        property });
  if (has_any)
    fm_card_paint_icon (self, property == FM_PROPERTY_WEIGHT ? FM_ICON_WEIGHT : FM_ICON_GEM,
                        (FmPoint){ 13, 14 }, 16);
}

/* A figure for each seat, while they are few enough to count at a glance. */
static void
paint_seats (const FmCardPicture *self, gint64 seats, double x)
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
    fm_card_paint_label (self, (FmPoint){ x + 10, 20 }, 52, FM_ICON_NONE, text);
}

static void
paint_boat (const FmCardPicture *self)
{
  const FmBoat *boat = &self->puzzle->boats[self->index];
  const gboolean has_seats = boat->seats != FM_NO_LIMIT;
  const gboolean has_weight = boat->max_weight != FM_NO_LIMIT;

  fm_card_paint_vessel (self, self->index,
                        (FmBox){ 24, has_seats || has_weight ? 34 : 10, WIDTH - 24, 96 });
  if (has_seats)
    paint_seats (self, boat->seats, has_weight ? 44 : WIDTH / 2.0);
  if (has_weight)
    {
      g_autofree char *most = fm_decimal_format_grouped (boat->stated_max_weight.scaled,
                                                         boat->stated_max_weight.decimals);
      g_autofree char *text = g_strconcat ("≤ ", most, NULL);

      fm_card_paint_label (self, (FmPoint){ has_seats ? 130 : WIDTH / 2.0, 20 }, 90, FM_ICON_WEIGHT,
                           text);
    }
}

static void
paint_rowers (const FmCardPicture *self)
{
  fm_card_paint_row (
      self,
      (FmCardRow){ .who = { .actors = fm_cast_get_rowers (self->puzzle) }, 6, 122, FM_MOOD_HAPPY });
  fm_trace_ellipse (self->cr, (FmPoint){ 146, 52 }, 26, 26);
  fm_card_fill_outlined (self, FM_PAPER);
  if (fm_icon_for_rowers (self->puzzle) == FM_ICON_FLAME)
    fm_sprite_paint (fm_sprite_cache_lookup_vessel (self->sprites, "torch"), self->cr, 124, 30, 44,
                     44);
  else
    fm_card_paint_icon (self, fm_icon_for_rowers (self->puzzle), (FmPoint){ 146, 52 }, 32);
}

static FmPoint
locate_place (const FmCardPicture *self, guint place)
{
  const guint n = self->puzzle->n_places;
  const double angle = n > 2 ? G_PI / 2 + G_PI * (2 * place + 1) / n : G_PI * (place + 1);

  return (FmPoint){ WIDTH / 2.0 + 68 * cos (angle), (n == 3 ? 58 : 50) + 40 * sin (angle) };
}

static void
paint_routes (const FmCardPicture *self)
{
  const guint n = self->puzzle->n_places;

  for (guint i = 0; i < n * n; i++)
    if (fm_puzzle_has_route (self->puzzle, i / n, i % n))
      {
        const FmPoint from = locate_place (self, i / n);
        const FmPoint to = locate_place (self, i % n);
        const FmPoint way = fm_point_toward (from, to);
        const double gap = n > 3 ? 13 : 22;

        fm_card_paint_arrow (self, fm_point_advance (from, way, gap),
                             fm_point_advance (to, way, -gap), BLUE, n > 3 ? 2 : 3);
      }
  for (guint i = 0; i < n; i++)
    {
      fm_trace_ellipse (self->cr, locate_place (self, i), n > 3 ? 11 : 18, n > 3 ? 8 : 12);
      fm_card_fill_outlined (self, 0x8cc665);
    }
}

static void
paint_clock (const FmCardPicture *self)
{
  const gboolean has_deadline = self->puzzle->deadline != FM_NO_LIMIT;
  const FmPoint center = { 140, has_deadline ? 38 : 52 };

  fm_card_paint_row (self, (FmCardRow){ .who = { .actors = FM_EVERYONE },
                                        2,
                                        has_deadline ? 100 : 112,
                                        .size = 60,
                                        .has_values = has_values (self, FM_PROPERTY_TIME),
                                        FM_PROPERTY_TIME });
  fm_trace_ellipse (self->cr, center, 24, 24);
  fm_fill (self->cr, FM_PAPER, 1);
  fm_card_paint_icon (self, FM_ICON_CLOCK, center, 56);
  if (has_deadline)
    {
      g_autofree char *time = fm_readings_format_time (self->puzzle, self->puzzle->deadline);
      g_autofree char *text = g_strconcat ("≤ ", time, NULL);

      fm_card_paint_label (self, (FmPoint){ center.x, 81 }, 76, FM_ICON_NONE, text);
    }
}

static void
paint_trips (const FmCardPicture *self)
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
  fm_card_paint_row (self, (FmCardRow){ tiring, 6, 110, FM_MOOD_UNEASY, .least = 2 });
  fm_card_paint_label (self, (FmPoint){ 142, 52 }, 66, FM_ICON_OAR, text);
}

static void
paint_turns (const FmCardPicture *self)
{
  const char *const *names = self->puzzle->turn_names;
  guint other = 1;

  while (names != NULL && other + 1 < self->puzzle->cycle && names[other] == names[0])
    other++;
  fm_card_paint_label (self, (FmPoint){ 42, 50 }, 76, FM_ICON_NONE, names != NULL ? names[0] : "0");
  fm_card_paint_label (self, (FmPoint){ 138, 50 }, 76, FM_ICON_NONE,
                       names != NULL && other < self->puzzle->cycle ? names[other] : "1");
  fm_card_paint_arrow (self, (FmPoint){ 60, 24 }, (FmPoint){ 120, 24 }, BLUE, 4);
  fm_card_paint_arrow (self, (FmPoint){ 120, 76 }, (FmPoint){ 60, 76 }, BLUE, 4);
}

static void
paint_counter (const FmCardPicture *self)
{
  const FmCounter *counter = &self->puzzle->counters[self->index];
  g_autofree char *range = g_strdup_printf ("0 – %u", counter->max);

  if (counter->is_shared)
    fm_card_paint_label (self, (FmPoint){ 52, 52 }, 88, FM_ICON_NONE, range);
  else
    fm_card_paint_row (self, (FmCardRow){ .who = { .actors = counter->holders }, 6, 104 });
  fm_card_paint_counter_sign (self, self->index, (FmPoint){ 138, 50 }, 60);
}

void
fm_card_picture_paint (const FmCard *card, cairo_t *cr, FmPuzzle *puzzle, FmSpriteCache *sprites)
{
  static const struct
  {
    void (*paint) (const FmCardPicture *self);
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
    [FM_TOPIC_RULE] = { fm_card_paint_rule, 0xffe6bf },
  };
  g_autoptr (FmTypesetter) typesetter = fm_typesetter_new ();

  cairo_save (cr);
  fm_scene_kit_reset_pen (cr);
  fm_trace_rounded (cr, (FmBox){ 0, 0, WIDTH, HEIGHT }, 10);
  fm_fill (cr, suits[card->topic].ground, 1);
  suits[card->topic].paint (&(FmCardPicture){ cr, puzzle, card->index, sprites, typesetter });
  cairo_restore (cr);
}
