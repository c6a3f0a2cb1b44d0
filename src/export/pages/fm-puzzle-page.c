/* The rules are set as amply as leaves room for the scene and the answer. The scene then takes what
 * the answer can spare, and the lines run to the foot of the page. */

#include "fm-puzzle-page.h"

#include "fm-card-picture.h"
#include "fm-cast.h"

#define LEAST_SCENE_HEIGHT 130.0
#define USUAL_SCENE_HEIGHT 160.0
#define MOST_SCENE_HEIGHT 270.0
#define GAP 12.0
#define LINE_PITCH 22.0
#define LEAST_ROWS 4
#define ANSWER_HEADING_HEIGHT 30.0
#define COLUMN_GAP 20.0
#define PICTURE_ZOOM 0.29

typedef struct
{
  FmTextRole role;
  double indent;
  double least_height; /* of a rule: that of its picture, or 0 for a bullet */
  double gap;
} Setting;

static const Setting settings[] = {
  { FM_TEXT_BODY, FM_CARD_PICTURE_WIDTH *PICTURE_ZOOM + 10, FM_CARD_PICTURE_HEIGHT *PICTURE_ZOOM,
    4 },
  { FM_TEXT_CELL, FM_CARD_PICTURE_WIDTH *PICTURE_ZOOM + 10, FM_CARD_PICTURE_HEIGHT *PICTURE_ZOOM,
    2 },
  { FM_TEXT_CELL, 12, 0, 3 },
  { FM_TEXT_SMALL, 12, 0, 2 },
};

typedef struct
{
  FmHandout *handout;
  FmQuery *query;
  GArray *cards;
  char *judging; /* or NULL */
  char *question;
  const Setting *setting;
} Page;

typedef struct
{
  FmCard card; /* without its text */
  FmPuzzle *puzzle;
  FmSpriteCache *sprites;
} CardPicture;

static void
paint_card_cb (cairo_t *cr, gpointer data)
{
  const CardPicture *self = data;
  const FmPoint size = { FM_CARD_PICTURE_WIDTH * PICTURE_ZOOM,
                         FM_CARD_PICTURE_HEIGHT * PICTURE_ZOOM };

  fm_handout_begin_picture (cr, size, PICTURE_ZOOM);
  fm_card_picture_paint (&self->card, cr, self->puzzle, self->sprites);
  fm_handout_end_picture (cr, size);
}

static double
measure_text (const Page *self, const char *text)
{
  return fm_handout_measure_text (text, self->setting->role,
                                  FM_HANDOUT_WIDTH - self->setting->indent);
}

static double
measure_rules (const Page *self)
{
  double height = fm_handout_measure_text (self->question, FM_TEXT_HEADING, FM_HANDOUT_WIDTH) + GAP;

  for (guint i = 0; i < self->cards->len; i++)
    height += fmax (measure_text (self, g_array_index (self->cards, FmCard, i).text),
                    self->setting->least_height)
              + self->setting->gap;
  return height
         + (self->judging != NULL ? measure_text (self, self->judging) + self->setting->gap : 0);
}

/* A NULL @card has no picture. */
static void
add_rule (const Page *self, const FmCard *card, const char *text)
{
  FmHandout *handout = self->handout;
  const Setting *setting = self->setting;
  const double least = card != NULL ? setting->least_height : 0;
  const double padding = fmax (least - measure_text (self, text), 0) / 2;

  fm_handout_make_room (handout, fmax (least, 2 * GAP));

  const double top = handout->y;
  if (card != NULL && least > 0)
    {
      const CardPicture picture = { { card->topic, card->index, NULL },
                                    self->query->puzzle,
                                    handout->sprites };

      fm_handout_add_drawing (handout, 0, paint_card_cb, g_memdup2 (&picture, sizeof picture),
                              g_free);
    }
  else if (setting->least_height == 0)
    fm_handout_add_text (handout, "•", setting->role, 0, setting->indent);
  handout->y = top + padding;
  fm_handout_add_text (handout, text, setting->role, setting->indent,
                       FM_HANDOUT_WIDTH - setting->indent);
  handout->y += padding + setting->gap;
}

/* How rules are judged follows the last of them. */
static void
add_rules (const Page *self)
{
  const FmCard *cards = (const FmCard *) self->cards->data;
  guint last = self->cards->len - 1;

  for (guint i = 0; i < self->cards->len; i++)
    last = cards[i].topic == FM_TOPIC_RULE ? i : last;
  for (guint i = 0; i < self->cards->len; i++)
    {
      add_rule (self, &cards[i], cards[i].text);
      if (i == last && self->judging != NULL)
        add_rule (self, NULL, self->judging);
    }
  self->handout->y += GAP;
}

/* Two seats ferry each head in two crossings, and a third line leaves room for detours. */
static guint
count_wanted_rows (const FmPuzzle *puzzle)
{
  const guint64 n_heads = fm_cast_count_all (puzzle, fm_cast_get_present (puzzle));

  return (guint) CLAMP (3 * n_heads * (puzzle->n_places - 1) / 2 + 2, 7, 12);
}

/* Two columns, numbered down the first and then the second. */
static void
add_answer (const Page *self)
{
  FmHandout *handout = self->handout;
  const double width = (FM_HANDOUT_WIDTH - COLUMN_GAP) / 2;
  g_autofree char *advice = g_strdup_printf (
      "Write your answer with a line for each %s. You may need fewer lines than these, or more.",
      fm_scenery_get_words (self->query->puzzle->scenery)->crossing);

  fm_handout_make_room (handout, 2 * ANSWER_HEADING_HEIGHT + (LEAST_ROWS - 1) * LINE_PITCH);
  fm_handout_add_text (handout, self->question, FM_TEXT_HEADING, 0, FM_HANDOUT_WIDTH);
  fm_handout_add_text (handout, advice, FM_TEXT_NOTE, 0, FM_HANDOUT_WIDTH);
  handout->y += GAP;

  const double top = handout->y;
  const guint n_rows = (guint) ((fm_handout_get_room (handout) + GAP / 2) / LINE_PITCH);
  for (guint i = 0; i < 2 * n_rows; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u.", i + 1);

      handout->y = top + (i < n_rows ? i : i - n_rows) * LINE_PITCH;
      fm_handout_add_blank (handout, number, i < n_rows ? 0 : width + COLUMN_GAP, 18, width);
    }
  handout->y += LINE_PITCH;
}

void
fm_handout_add_puzzle (FmHandout *self, FmQuery *query, const char *title)
{
  g_autoptr (GArray) cards = fm_cards_list (query);
  g_autofree char *judging = fm_say_judging (query->puzzle);
  g_autofree char *question = fm_say_question (query->puzzle);
  Page page = { self, query, cards, judging, question, settings };

  fm_handout_add_text (self, title, FM_TEXT_TITLE, 0, FM_HANDOUT_WIDTH);
  if (query->puzzle->story != NULL)
    fm_handout_add_paragraph (self, query->puzzle->story, FM_TEXT_BODY);
  fm_handout_make_room (self, LEAST_SCENE_HEIGHT);

  const double spare = fm_handout_get_room (self) - GAP - ANSWER_HEADING_HEIGHT
                       - count_wanted_rows (query->puzzle) * LINE_PITCH;
  while (page.setting < settings + G_N_ELEMENTS (settings) - 1
         && spare - measure_rules (&page)
                < (page.setting == settings ? USUAL_SCENE_HEIGHT : LEAST_SCENE_HEIGHT))
    page.setting++;

  const double height =
      CLAMP (spare - measure_rules (&page), LEAST_SCENE_HEIGHT, MOST_SCENE_HEIGHT);
  fm_handout_add_scene (self, &(FmSceneMoment){ .state = query->from }, 0,
                        (FmPoint){ FM_HANDOUT_WIDTH, height });
  self->y += height + GAP;
  add_rules (&page);
  add_answer (&page);
}
