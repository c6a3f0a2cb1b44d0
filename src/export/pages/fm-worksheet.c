/* The lines for the answer follow the size of the cast, and so give away nothing about the
 * solution's length. The scene grows or shrinks to fill the page. */

#include "fm-cast.h"
#include "fm-handout.h"
#include "fm-notation.h"
#include "fm-page-formats.h"
#include "fm-paint.h"
#include "fm-scene-export.h"
#include "fm-scene.h"
#include "fm-sentences.h"
#include "fm-symbol-key.h"

#define SCENE_WIDTH 760.0
#define MIN_SCENE_HEIGHT 230.0
#define MAX_SCENE_HEIGHT 420.0
#define SCENE_GAP 22.0
#define SCENE_ZOOM (FM_HANDOUT_WIDTH / SCENE_WIDTH)
#define RULE_PITCH 23.0
#define MIN_ANSWER_LINES 20
#define MAX_ANSWER_LINES 60
#define ANSWER_HEADING_HEIGHT 46.0
#define NUMBER_WIDTH 30.0

typedef struct
{
  const FmQuery *query;
  double height;
} Scene;

static void
paint_scene_cb (cairo_t *cr, gpointer data)
{
  const Scene *self = data;
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_autoptr (FmScene) scene =
      fm_scene_new (self->query->puzzle, sprites, FM_THEME_LIGHT, SCENE_WIDTH, self->height);

  cairo_translate (cr, 0, 6);
  cairo_scale (cr, SCENE_ZOOM, SCENE_ZOOM);
  fm_trace_rounded (cr, (FmBox){ 0, 0, SCENE_WIDTH, self->height }, 12);
  cairo_clip (cr);
  fm_scene_paint (scene, cr, &(FmSceneMoment){ .state = self->query->from });
}

/* Two seats ferry each head in two crossings. Three lines a head leave room for detours. */
static guint
count_answer_rows (const FmPuzzle *puzzle)
{
  guint64 n_heads = 0;

  for (guint i = 0; i < puzzle->n_actors; i++)
    n_heads += fm_cast_count (puzzle, i);
  return (guint) CLAMP (3 * n_heads + 5, MIN_ANSWER_LINES, MAX_ANSWER_LINES) / 2;
}

/* It makes way for the answer, unless so little would fit that it had better fill the page. */
static void
add_scene (FmHandout *self, const FmQuery *query, guint n_rows)
{
  fm_handout_make_room (self, SCENE_ZOOM * MIN_SCENE_HEIGHT + SCENE_GAP);

  const double left = (fm_handout_get_room (self) - SCENE_GAP) / SCENE_ZOOM;
  const double spare = left - (ANSWER_HEADING_HEIGHT + n_rows * RULE_PITCH) / SCENE_ZOOM;
  const Scene scene = { query, floor (spare < MIN_SCENE_HEIGHT && left <= MAX_SCENE_HEIGHT
                                          ? left
                                          : CLAMP (spare, MIN_SCENE_HEIGHT, MAX_SCENE_HEIGHT)) };

  fm_handout_add_drawing (self, SCENE_ZOOM * scene.height + SCENE_GAP, paint_scene_cb,
                          g_memdup2 (&scene, sizeof scene), g_free);
}

/* Two columns, numbered down the first and then the second. */
static void
add_answer_columns (FmHandout *self, guint first_row, guint n_rows)
{
  const double top = self->y;

  for (guint i = 0; i < 2 * n_rows; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u.", 2 * first_row + i + 1);

      self->y = top + (i < n_rows ? i : i - n_rows) * RULE_PITCH;
      fm_handout_add_blank (self, number, (i < n_rows ? 0 : FM_HANDOUT_WIDTH / 2 + 10), 18,
                            FM_HANDOUT_WIDTH / 2 - 10);
    }
  self->y = top + n_rows * RULE_PITCH;
}

/* The last few lines are spare, and not worth a page of their own. */
static void
add_answer_room (FmHandout *self, guint n_rows)
{
  fm_handout_make_room (self, ANSWER_HEADING_HEIGHT + 3 * RULE_PITCH);
  fm_handout_add_text (self, "Your answer", FM_TEXT_HEADING, 0, FM_HANDOUT_WIDTH);
  fm_handout_add_paragraph (self, "Write who crosses, and where to, on a line for each crossing.",
                            FM_TEXT_NOTE);
  self->y += 7;
  for (guint row = 0; row < n_rows - n_rows / 5;)
    {
      fm_handout_make_room (self, RULE_PITCH);

      const guint n_here =
          CLAMP ((guint) ((fm_handout_get_room (self)) / RULE_PITCH), 1, n_rows - row);
      add_answer_columns (self, row, n_here);
      row += n_here;
    }
}

static void
add_step (FmHandout *self, const FmPath *path, guint crossing)
{
  g_autoptr (FmState) state = fm_path_dup_state (path, crossing);
  g_autofree char *number = g_strdup_printf ("%u.", crossing);
  g_autofree char *sentence = fm_say_crossing (path, crossing);
  g_autofree char *notation = fm_notation_write_state (state, FM_NOTATION_COUNTS);
  g_autoptr (GString) note = g_string_new (notation);

  if (state->puzzle->objective == FM_OBJECTIVE_TIME)
    g_string_append_printf (note, "  ·  time %" G_GINT64_FORMAT,
                            fm_path_get_elapsed (path, crossing));
  fm_handout_make_room (self, 32);
  fm_handout_add_label (self, number, 0);
  fm_handout_add_text (self, sentence, FM_TEXT_BODY, NUMBER_WIDTH, FM_HANDOUT_WIDTH - NUMBER_WIDTH);
  fm_handout_add_text (self, note->str, FM_TEXT_NOTE, NUMBER_WIDTH,
                       FM_HANDOUT_WIDTH - NUMBER_WIDTH);
  self->y += 7;
}

static void
explain_notation (FmHandout *self, const FmPuzzle *puzzle)
{
  g_autofree char *places = g_strjoinv (" | ", puzzle->places);
  g_autofree char *symbols = fm_symbol_key_write (puzzle);
  g_autofree char *text =
      g_strdup_printf ("Other answers may be as good. The small print shows who is where "
                       "afterwards (%s), with a star at the %s.\n%s",
                       places, puzzle->boats[0].name, symbols);

  fm_handout_add_paragraph (self, text, FM_TEXT_NOTE);
}

static void
add_key (FmHandout *self, const FmExport *export)
{
  const FmPath *path = export->path;
  g_autofree char *title = g_strconcat ("Key: ", export->query->puzzle->title, NULL);
  g_autofree char *outcome = path != NULL ? fm_export_say_outcome (path) : NULL;

  fm_handout_turn_page (self);
  fm_handout_add_paragraph (self, title, FM_TEXT_TITLE);
  fm_handout_add_paragraph (self, path != NULL ? outcome : "This puzzle has no solution.",
                            FM_TEXT_HEADING);
  if (path == NULL)
    return;
  explain_notation (self, export->query->puzzle);
  for (guint i = 1; i <= fm_path_get_length (path); i++)
    add_step (self, path, i);
}

gboolean
fm_make_worksheet (const FmExport *export, GError **error)
{
  if (!fm_export_check_length (export, FM_MAX_WORKSHEET_CROSSINGS, error))
    return FALSE;

  g_autoptr (FmHandout) handout = fm_handout_new (export);
  const guint n_rows = count_answer_rows (export->query->puzzle);

  fm_handout_add_question (handout, export->query);
  add_scene (handout, export->query, n_rows);
  add_answer_room (handout, n_rows);
  if (export->options.solution > 0)
    add_key (handout, export);
  return fm_handout_encode (handout, error);
}
