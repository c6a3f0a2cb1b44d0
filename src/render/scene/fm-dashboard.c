/* A card has an icon, a line of text, and perhaps a bar under that. It is drawn 1 high, and is as
 * wide as its widest reading, so that the row keeps still. */

#include "fm-dashboard.h"

#define MAX_CARDS (3 + FM_MAX_COUNTERS + FM_MAX_BOATS)
#define MAX_SEGMENTS 12
#define MAX_TEXT 9.0 /* wide */
#define LONGEST_TIME 1e18
#define GAP 0.22
#define ICON_ROOM 1.02
#define FONT 0.56

#define BLUE 0x468ad8
#define GOLD 0xf6c94c
#define GREEN 0x2fada3
#define ALARM 0xe5322d
#define SLATE 0x4a4d60

typedef struct Card Card;

struct Card
{
  void (*paint_icon) (cairo_t *cr, const Card *card); /* in a square of side 10 about the origin */
  FmSprite *picture;                                  /* in place of that */
  char *text;
  double text_width;

  guint n_segments; /* of its bar; 0 for none */
  double filled[2]; /* from where to where, as fractions */
  FmColor color;
  gboolean is_changing;
  gboolean is_at_fault;
};

typedef struct
{
  const FmSceneKit *kit;
  const FmPuzzle *puzzle;
  const FmReadings *readings;
  Card cards[MAX_CARDS];
  guint n_cards;
} Dashboard;

static void
fill_icon (cairo_t *cr, FmColor color)
{
  fm_set_color (cr, color, 1);
  cairo_fill_preserve (cr);
  fm_stroke (cr, FM_INK, 1, 0.7);
}

static void
paint_sun (cairo_t *cr, const Card *card)
{
  for (int i = 0; i < 8; i++)
    {
      cairo_move_to (cr, 3.9 * cos (G_PI_4 * i), 3.9 * sin (G_PI_4 * i));
      cairo_line_to (cr, 4.9 * cos (G_PI_4 * i), 4.9 * sin (G_PI_4 * i));
    }
  fm_stroke (cr, 0xf0822f, 1, 1);
  fm_trace_ellipse (cr, (FmPoint){ 0, 0 }, 2.7, 2.7);
  fill_icon (cr, GOLD);
}

static void
paint_moon (cairo_t *cr, const Card *card)
{
  cairo_arc (cr, 0, 0, 4.4, 0, 1.5 * G_PI);
  cairo_curve_to (cr, -2, -0.6, 0.6, 2, 4.4, 0);
  fill_icon (cr, 0x93d3f0);
}

/* A pie, with the turn's slice picked out. */
static void
paint_turn (cairo_t *cr, const Card *card)
{
  fm_trace_ellipse (cr, (FmPoint){ 0, 0 }, 4.4, 4.4);
  fill_icon (cr, 0xffffff);
  cairo_move_to (cr, 0, 0);
  cairo_arc (cr, 0, 0, 4.4, 2 * G_PI * card->filled[0] - G_PI_2,
             2 * G_PI * card->filled[1] - G_PI_2);
  cairo_close_path (cr);
  fill_icon (cr, card->color);
}

static void
paint_stopwatch (cairo_t *cr, const Card *card)
{
  const double angle = 2 * G_PI * card->filled[1];

  cairo_rectangle (cr, -1.2, -5.2, 2.4, 1.6);
  fill_icon (cr, card->color);
  fm_trace_ellipse (cr, (FmPoint){ 0, 0.6 }, 4.2, 4.2);
  fill_icon (cr, 0xffffff);
  cairo_move_to (cr, 0, 0.6);
  cairo_rel_line_to (cr, 2.9 * sin (angle), -2.9 * cos (angle));
  fm_stroke (cr, ALARM, 1, 1.1);
}

static void
paint_star (cairo_t *cr, const Card *card)
{
  for (int i = 0; i < 10; i++)
    {
      const double reach = i % 2 == 0 ? 5 : 2.4;

      cairo_line_to (cr, reach * sin (G_PI * i / 5), 0.4 - reach * cos (G_PI * i / 5));
    }
  cairo_close_path (cr);
  fill_icon (cr, GOLD);
}

static void
paint_dial (cairo_t *cr, const Card *card)
{
  const double angle = G_PI * (0.1 + 0.8 * card->filled[1]);

  cairo_arc (cr, 0, 2, 4.9, 0.93 * G_PI, 2.07 * G_PI);
  cairo_close_path (cr);
  fill_icon (cr, 0xd5ece2);
  cairo_move_to (cr, 0, 2);
  cairo_rel_line_to (cr, -3.5 * cos (angle), -3.5 * sin (angle));
  fm_stroke (cr, ALARM, 1, 1.1);
}

static void
paint_weight (cairo_t *cr, const Card *card)
{
  static const FmPoint corners[] = { { -3, -1.8 }, { 3, -1.8 }, { 4.6, 4.4 }, { -4.6, 4.4 } };

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    cairo_line_to (cr, corners[i].x, corners[i].y);
  fm_fill (cr, SLATE, 1);
  cairo_arc (cr, 0, -3.1, 1.5, 0, 2 * G_PI);
  fm_stroke (cr, SLATE, 1, 1.2);
}

static double
measure (const Dashboard *self, const char *text)
{
  return MIN (MAX_TEXT, FONT * fm_typesetter_measure_sign (self->kit->typesetter, text));
}

/* Takes the card's text. */
static Card *
add_card (Dashboard *self, Card card)
{
  card.text_width = MAX (card.text_width, measure (self, card.text));
  self->cards[self->n_cards] = card;
  return &self->cards[self->n_cards++];
}

static void
add_turn (Dashboard *self)
{
  const FmPuzzle *puzzle = self->puzzle;
  const guint turn =
      self->readings->turning > 0.5 ? self->readings->next_turn : self->readings->turn;
  const char *name = puzzle->turn_names != NULL ? puzzle->turn_names[turn] : NULL;
  Card *card = add_card (
      self, (Card){
                .paint_icon = paint_turn,
                .text = name != NULL ? g_strdup (name) : g_strdup_printf ("turn %u", turn),
                .n_segments = puzzle->cycle,
                .filled = { (double) turn / puzzle->cycle, (turn + 1.0) / puzzle->cycle },
                .color = 0x9d6bc8,
            });

  if (name == NULL)
    return;
  if (g_ascii_strcasecmp (name, "day") == 0)
    card->paint_icon = paint_sun;
  else if (g_ascii_strcasecmp (name, "night") == 0)
    card->paint_icon = paint_moon;
  for (guint i = 0; i < MIN (puzzle->cycle, MAX_SEGMENTS); i++)
    card->text_width = MAX (card->text_width, measure (self, puzzle->turn_names[i]));
}

/* "7.5 / 20 min", "7.5 min" or "time 7.5" */
static char *
read_clock (const FmPuzzle *puzzle, FmDecimal time)
{
  const char *unit = puzzle->properties[FM_PROPERTY_TIME].unit;
  const FmDecimal deadline = puzzle->stated_deadline;
  g_autofree char *number = fm_decimal_format_grouped (time.scaled, time.decimals);
  g_autofree char *end = fm_decimal_format_grouped (deadline.scaled, deadline.decimals);
  GString *text = g_string_new (unit == NULL ? "time " : NULL);

  g_string_append (text, number);
  if (puzzle->deadline != FM_NO_LIMIT)
    g_string_append_printf (text, " / %s", end);
  if (unit != NULL)
    g_string_append_printf (text, " %s", unit);
  return g_string_free (text, FALSE);
}

/* It runs in tenths. Without a deadline, its hand goes round in twelve of the puzzle's units. */
static void
add_clock (Dashboard *self)
{
  const FmPuzzle *puzzle = self->puzzle;
  const double elapsed =
      self->readings->elapsed / (double) fm_decimal_get_one (puzzle->time_decimals);
  const guint decimals = self->readings->is_running ? 1 : puzzle->time_decimals;
  const double shown = MIN (elapsed * (double) fm_decimal_get_one (decimals), LONGEST_TIME);
  g_autofree char *widest = read_clock (puzzle, (FmDecimal){ 888, 1 });
  Card card = { paint_stopwatch,
                .text = read_clock (puzzle, (FmDecimal){ llround (shown), decimals }),
                .text_width = measure (self, widest), .filled = { 0, elapsed / 12 },
                .color = BLUE };

  if (puzzle->deadline != FM_NO_LIMIT)
    {
      card.n_segments = 1;
      card.filled[1] = MIN (1, self->readings->elapsed / (double) MAX (1, puzzle->deadline));
      card.is_at_fault =
          self->readings->is_late || self->readings->elapsed > (double) puzzle->deadline;
    }
  add_card (self, card);
}

static void
add_score (Dashboard *self)
{
  g_autofree char *number =
      fm_decimal_format_grouped (self->readings->score, self->puzzle->most->decimals);

  add_card (self, (Card){ paint_star, .text = g_strconcat ("score ", number, NULL),
                          .text_width = measure (self, "score 888") });
}

static char *
read_gauge (const FmCounter *counter, gint64 value)
{
  g_autofree char *number = fm_decimal_format_grouped (value, 0);

  return g_strjoin (" ", counter->name, number, counter->unit, NULL);
}

static void
add_gauge (Dashboard *self, guint index)
{
  const FmCounter *counter = &self->puzzle->counters[index];
  const double value = self->readings->gauges[index];
  g_autofree char *widest = read_gauge (counter, counter->max);

  add_card (self, (Card){
                      .paint_icon = paint_dial,
                      .picture = counter->picture != NULL
                                     ? fm_sprite_cache_lookup (self->kit->sprites, counter->picture,
                                                               self->puzzle->folder, NULL)
                                     : NULL,
                      .text = read_gauge (counter, llround (value)),
                      .text_width = measure (self, widest) + 0.1,
                      .n_segments = MAX (1, counter->max),
                      .filled = { 0, value / MAX (1, counter->max) },
                      .color = GREEN,
                      .is_changing = (self->readings->changing >> index & 1) != 0,
                      .is_at_fault = (self->readings->at_fault >> index & 1) != 0,
                  });
}

static void
add_max_weight (Dashboard *self, guint index)
{
  const FmPuzzle *puzzle = self->puzzle;
  const FmBoat *boat = &puzzle->boats[index];
  const gboolean is_bridge = self->kit->layout->hulls[index].vessel->is_walked;
  g_autofree char *number =
      fm_decimal_format_grouped (boat->stated_max_weight.scaled, boat->stated_max_weight.decimals);

  add_card (self, (Card){ paint_weight,
                          .text = g_strjoin (
                              " ",
                              is_bridge ? "bridge"
                                        : fm_vessel_get_name (puzzle->scenery, boat->name, FALSE),
                              "≤", number, puzzle->properties[FM_PROPERTY_WEIGHT].unit, NULL) });
}

static void
add_cards (Dashboard *self)
{
  const FmPuzzle *puzzle = self->puzzle;

  if (puzzle->cycle > 1)
    add_turn (self);
  if (self->readings->has_clock)
    add_clock (self);
  if (puzzle->most != NULL)
    add_score (self);
  for (guint i = 0; i < puzzle->n_counters; i++)
    if (puzzle->counters[i].is_shared)
      add_gauge (self, i);
  for (guint i = 0; i < puzzle->n_boats; i++)
    if (puzzle->boats[i].max_weight != FM_NO_LIMIT)
      add_max_weight (self, i);
}

static double
get_width (const Card *card)
{
  return ICON_ROOM + card->text_width + 0.32;
}

static void
paint_bar (const Card *card, cairo_t *cr, FmBox bar)
{
  const guint n_segments = card->n_segments <= MAX_SEGMENTS ? card->n_segments : 1;
  const double width = bar.right - bar.left;

  cairo_rectangle (cr, bar.left, bar.top, width, bar.bottom - bar.top);
  fm_fill (cr, FM_INK, 0.16);
  cairo_rectangle (cr, bar.left + card->filled[0] * width, bar.top,
                   (card->filled[1] - card->filled[0]) * width, bar.bottom - bar.top);
  fm_fill (cr, card->is_at_fault ? ALARM : card->color, 1);
  for (guint i = 1; i < n_segments; i++)
    cairo_rectangle (cr, bar.left + i * width / n_segments - 0.025, bar.top, 0.05,
                     bar.bottom - bar.top);
  fm_fill (cr, FM_PAPER, 1);
}

static void
paint_card (const Dashboard *self, const Card *card, cairo_t *cr)
{
  const double right = ICON_ROOM + card->text_width;

  fm_trace_rounded (cr, (FmBox){ 0, 0, get_width (card), 1 }, 0.3);
  fm_set_color (cr, card->is_changing ? 0xfff0b3 : FM_PAPER, 1);
  cairo_fill_preserve (cr);
  fm_stroke (cr, card->is_at_fault ? ALARM : FM_INK, 1, card->is_at_fault ? 0.12 : 0.05);
  if (card->picture != NULL)
    fm_sprite_paint (card->picture, cr, 0.14, 0.06, 0.8, 0.8);
  else
    {
      cairo_save (cr);
      cairo_translate (cr, 0.55, 0.5);
      cairo_scale (cr, 0.068, 0.068);
      card->paint_icon (cr, card);
      cairo_restore (cr);
    }
  if (card->n_segments > 0)
    paint_bar (card, cr, (FmBox){ ICON_ROOM, 0.72, right, 0.87 });
  fm_set_color (cr, card->is_at_fault ? ALARM : FM_INK, 1);
  fm_typesetter_paint_sign (self->kit->typesetter, cr, card->text,
                            (FmPoint){ (ICON_ROOM + right) / 2, card->n_segments > 0 ? 0.38 : 0.5 },
                            card->n_segments > 0 ? 0.92 * FONT : FONT, card->text_width + 0.01);
}

/* Gives each card its corner, in rows of that @width. Returns how many there are. */
static guint
arrange (const Dashboard *self, double width, FmPoint *corners)
{
  double x = GAP;
  guint n_rows = 1;

  for (guint i = 0; i < self->n_cards; i++)
    {
      if (i > 0 && x + get_width (&self->cards[i]) + GAP > width)
        {
          x = GAP;
          n_rows++;
        }
      corners[i] = (FmPoint){ x, GAP + (n_rows - 1) * (1 + GAP) };
      x += get_width (&self->cards[i]) + GAP;
    }
  return n_rows;
}

/* The cards shrink until they fit above everybody's head. */
FmBox
fm_dashboard_paint (const FmSceneKit *kit, cairo_t *cr, const FmReadings *readings)
{
  const FmSceneLayout *layout = kit->layout;
  Dashboard self = { kit, layout->puzzle, .readings = readings };
  double height = MAX (19, 26 * layout->unit);
  const double room =
      MAX (1.5 * height, 0.5 * (layout->is_upright ? layout->roof : layout->horizon));
  FmPoint corners[MAX_CARDS];
  FmBox covered = FM_BOX_EMPTY;

  add_cards (&self);
  while (arrange (&self, layout->width / height, corners) * (1 + GAP) * height > room)
    height *= 0.95;
  for (guint i = 0; i < self.n_cards; i++)
    {
      const FmBox card = { 0, 0, get_width (&self.cards[i]) * height, height };

      covered =
          fm_box_union (covered, fm_box_move (card, corners[i].x * height, corners[i].y * height));
      cairo_save (cr);
      cairo_scale (cr, height, height);
      cairo_translate (cr, corners[i].x, corners[i].y);
      paint_card (&self, &self.cards[i], cr);
      cairo_restore (cr);
      g_free (self.cards[i].text);
    }
  return covered;
}
