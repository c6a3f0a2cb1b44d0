/* The pages are set first, as a list of pieces that each know their page, and then painted. Text is
 * cut into lines, so a statement of any length runs on to the next page. The lines for the answer
 * follow the size of the cast, and so give away nothing about the solution's length. The scene
 * grows or shrinks to fill the page. */

#include "fm-cast.h"
#include "fm-notation.h"
#include "fm-page-formats.h"
#include "fm-paint.h"
#include "fm-paragraph.h"
#include "fm-picture.h"
#include "fm-scene-export.h"
#include "fm-scene.h"
#include "fm-sentences.h"
#include "fm-symbol-key.h"

#define MARGIN 50.0
#define MEASURE (FM_A4_WIDTH - 2 * MARGIN)
#define BOTTOM (FM_A4_HEIGHT - MARGIN)
#define SCENE_WIDTH 760.0
#define MIN_SCENE_HEIGHT 230.0
#define MAX_SCENE_HEIGHT 420.0
#define SCENE_GAP 22.0
#define SCENE_ZOOM (MEASURE / SCENE_WIDTH)
#define RULE_PITCH 23.0
#define MIN_ANSWER_LINES 20
#define MAX_ANSWER_LINES 60
#define ANSWER_HEADING_HEIGHT 46.0
#define NUMBER_WIDTH 30.0

static const FmTextStyle title_style = { 22, PANGO_WEIGHT_BOLD, FM_TEXT_COLOR, .max_lines = 2 };
static const FmTextStyle heading_style = { 13, PANGO_WEIGHT_BOLD, .color = FM_TEXT_COLOR };
static const FmTextStyle body_style = { 11, PANGO_WEIGHT_NORMAL, .color = FM_TEXT_COLOR };
static const FmTextStyle note_style = { 9.5, PANGO_WEIGHT_NORMAL, .color = FM_FAINT_COLOR };

typedef enum
{
  PIECE_LINE,
  PIECE_RULE,
  PIECE_SCENE,
} PieceKind;

typedef struct
{
  PieceKind kind;
  guint page;
  FmPoint at; /* of a line, the start of its baseline */
  double length;
  PangoLayout *layout;
  PangoLayoutLine *line;
  FmColor color;
} Piece;

typedef struct
{
  const FmExport *export;
  FmScene *scene;
  double scene_height;
  GArray *pieces;
  guint page;
  double y;
} Worksheet;

static void
clear_piece (gpointer data)
{
  g_clear_object (&((Piece *) data)->layout);
}

static void
make_room (Worksheet *self, double height)
{
  if (self->y + height <= BOTTOM)
    return;
  self->page++;
  self->y = MARGIN;
}

static void
add_text (Worksheet *self, const char *text, const FmTextStyle *style, double x, double width)
{
  g_autoptr (PangoLayout) layout = fm_paragraph_new (text, style, width);

  for (const GSList *link = pango_layout_get_lines_readonly (layout); link != NULL;
       link = link->next)
    {
      PangoLayoutLine *line = link->data;
      const double height = (line->length > 0 ? 1.36 : 0.6) * style->size;

      make_room (self, height);

      const Piece piece = {
        PIECE_LINE, self->page,  { x, self->y + style->size }, .layout = g_object_ref (layout),
        line,       style->color
      };
      g_array_append_val (self->pieces, piece);
      self->y += height;
    }
}

static void
add_paragraph (Worksheet *self, const char *text, const FmTextStyle *style)
{
  add_text (self, text, style, MARGIN, MEASURE);
  self->y += 7;
}

/* Leaves the height as it was, for whatever stands beside it. */
static void
add_label (Worksheet *self, const char *text, double x)
{
  const double y = self->y;

  add_text (self, text, &note_style, x, 2 * NUMBER_WIDTH);
  self->y = y;
}

static void
add_blank (Worksheet *self, const char *label, double x, double indent, double length)
{
  const Piece piece = {
    PIECE_RULE, self->page, { x + indent, self->y + 11 }, .length = length - indent
  };

  add_label (self, label, x);
  g_array_append_val (self->pieces, piece);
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
add_scene (Worksheet *self, guint n_rows)
{
  make_room (self, SCENE_ZOOM * MIN_SCENE_HEIGHT + SCENE_GAP);

  const Piece piece = { PIECE_SCENE, self->page, .at = { MARGIN, self->y + 6 } };
  const double left = (BOTTOM - self->y - SCENE_GAP) / SCENE_ZOOM;
  const double spare = left - (ANSWER_HEADING_HEIGHT + n_rows * RULE_PITCH) / SCENE_ZOOM;

  g_array_append_val (self->pieces, piece);
  if (spare < MIN_SCENE_HEIGHT && left <= MAX_SCENE_HEIGHT)
    self->scene_height = floor (left);
  else
    self->scene_height = floor (CLAMP (spare, MIN_SCENE_HEIGHT, MAX_SCENE_HEIGHT));
  self->y += SCENE_ZOOM * self->scene_height + SCENE_GAP;
}

/* Two columns, numbered down the first and then the second. */
static void
add_answer_columns (Worksheet *self, guint first_row, guint n_rows)
{
  const double top = self->y;

  for (guint i = 0; i < 2 * n_rows; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u.", 2 * first_row + i + 1);

      self->y = top + (i < n_rows ? i : i - n_rows) * RULE_PITCH;
      add_blank (self, number, MARGIN + (i < n_rows ? 0 : MEASURE / 2 + 10), 18, MEASURE / 2 - 10);
    }
  self->y = top + n_rows * RULE_PITCH;
}

/* The last few lines are spare, and not worth a page of their own. */
static void
add_answer_room (Worksheet *self, guint n_rows)
{
  make_room (self, ANSWER_HEADING_HEIGHT + 3 * RULE_PITCH);
  add_text (self, "Your answer", &heading_style, MARGIN, MEASURE);
  add_paragraph (self, "Write who crosses, and where to, on a line for each crossing.",
                 &note_style);
  self->y += 7;
  for (guint row = 0; row < n_rows - n_rows / 5;)
    {
      make_room (self, RULE_PITCH);

      const guint n_here = CLAMP ((guint) ((BOTTOM - self->y) / RULE_PITCH), 1, n_rows - row);
      add_answer_columns (self, row, n_here);
      row += n_here;
    }
}

static void
add_question (Worksheet *self)
{
  const FmQuery *query = self->export->query;
  g_autofree char *statement = fm_say_query (query);
  const guint n_rows = count_answer_rows (query->puzzle);

  add_blank (self, "Name", MARGIN, 32, 0.62 * MEASURE);
  add_blank (self, "Date", MARGIN + 0.66 * MEASURE, 27, 0.34 * MEASURE);
  self->y += 28;
  add_paragraph (self, query->puzzle->title, &title_style);
  if (query->puzzle->story != NULL)
    add_paragraph (self, query->puzzle->story, &body_style);
  add_paragraph (self, statement, &body_style);
  add_scene (self, n_rows);
  add_answer_room (self, n_rows);
}

static void
add_step (Worksheet *self, guint crossing)
{
  const FmPath *path = self->export->path;
  g_autoptr (FmState) state = fm_path_dup_state (path, crossing);
  g_autofree char *number = g_strdup_printf ("%u.", crossing);
  g_autofree char *sentence = fm_say_crossing (path, crossing);
  g_autofree char *notation = fm_notation_write_state (state, FM_NOTATION_COUNTS);
  g_autoptr (GString) note = g_string_new (notation);

  if (state->puzzle->objective == FM_OBJECTIVE_TIME)
    g_string_append_printf (note, "  ·  time %" G_GINT64_FORMAT,
                            fm_path_get_elapsed (path, crossing));
  make_room (self, 32);
  self->y += body_style.size - note_style.size;
  add_label (self, number, MARGIN);
  self->y -= body_style.size - note_style.size;
  add_text (self, sentence, &body_style, MARGIN + NUMBER_WIDTH, MEASURE - NUMBER_WIDTH);
  add_text (self, note->str, &note_style, MARGIN + NUMBER_WIDTH, MEASURE - NUMBER_WIDTH);
  self->y += 7;
}

static void
explain_notation (Worksheet *self)
{
  const FmPuzzle *puzzle = self->export->query->puzzle;
  g_autofree char *places = g_strjoinv (" | ", puzzle->places);
  g_autofree char *symbols = fm_symbol_key_write (puzzle);
  g_autofree char *text =
      g_strdup_printf ("Other answers may be as good. The small print shows who is where "
                       "afterwards (%s), with a star at the %s.\n%s",
                       places, puzzle->boat.name, symbols);

  add_paragraph (self, text, &note_style);
}

static void
add_key (Worksheet *self)
{
  const FmPath *path = self->export->path;
  g_autofree char *title = g_strconcat ("Key: ", self->export->query->puzzle->title, NULL);
  g_autofree char *outcome = path != NULL ? fm_export_say_outcome (path) : NULL;

  make_room (self, FM_A4_HEIGHT);
  add_paragraph (self, title, &title_style);
  add_paragraph (self, path != NULL ? outcome : "This puzzle has no solution.", &heading_style);
  if (path == NULL)
    return;
  explain_notation (self);
  for (guint i = 1; i <= fm_path_get_length (path); i++)
    add_step (self, i);
}

static void
paint_scene (const Worksheet *self, cairo_t *cr)
{
  cairo_scale (cr, SCENE_ZOOM, SCENE_ZOOM);
  fm_trace_rounded (cr, (FmBox){ 0, 0, SCENE_WIDTH, self->scene_height }, 12);
  cairo_clip (cr);
  fm_scene_paint (self->scene, cr, &(FmSceneMoment){ .state = self->export->query->from });
}

static void
paint_piece (const Worksheet *self, cairo_t *cr, const Piece *piece)
{
  cairo_save (cr);
  cairo_translate (cr, piece->at.x, piece->at.y);
  cairo_move_to (cr, 0, 0);
  if (piece->kind == PIECE_LINE)
    {
      fm_set_color (cr, piece->color, 1);
      pango_cairo_show_layout_line (cr, piece->line);
    }
  else if (piece->kind == PIECE_RULE)
    {
      cairo_line_to (cr, piece->length, 0);
      fm_stroke (cr, FM_FAINT_COLOR, 0.6, 0.5);
    }
  else
    paint_scene (self, cr);
  cairo_new_path (cr);
  cairo_restore (cr);
}

static void
paint_cb (cairo_t *cr, guint page, gpointer user_data)
{
  const Worksheet *self = user_data;

  for (guint i = 0; i < self->pieces->len; i++)
    if (g_array_index (self->pieces, Piece, i).page == page)
      paint_piece (self, cr, &g_array_index (self->pieces, Piece, i));
}

gboolean
fm_make_worksheet (const FmExport *export, GError **error)
{
  if (!fm_export_check_length (export, FM_MAX_WORKSHEET_CROSSINGS, error))
    return FALSE;

  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  Worksheet sheet = { export, .pieces = pieces, .y = MARGIN - 10 };

  g_array_set_clear_func (pieces, clear_piece);
  add_question (&sheet);
  if (export->options.solution > 0)
    add_key (&sheet);

  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_autoptr (FmScene) scene = fm_scene_new (export->query->puzzle, sprites, FM_THEME_LIGHT,
                                            SCENE_WIDTH, sheet.scene_height);
  sheet.scene = scene;
  return fm_picture_encode (
      &(FmPicture){ FM_A4_WIDTH, FM_A4_HEIGHT, sheet.page + 1, paint_cb, .user_data = &sheet },
      export, error);
}
