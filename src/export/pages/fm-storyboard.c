/* A panel for the start, one from the middle of each crossing, and one for the end. A PDF has them
 * on pages; any other picture is one sheet, in the same units but enlarged. */

#include "fm-page-formats.h"
#include "fm-paint.h"
#include "fm-picture.h"
#include "fm-puzzle-page.h"
#include "fm-scene-export.h"
#include "fm-sentences.h"

#define SVG_PANEL_SIZE (FM_MIB / 5) /* about what cairo keeps of each until the file is done */
#define SCENE_WIDTH 560.0
#define PANEL_WIDTH 254.0 /* on a sheet */
#define LEAST_PANEL_HEIGHT 104.0
#define MOST_PANEL_HEIGHT 240.0
#define CAPTION_HEIGHT 54.0
#define GAP 15.0
#define MARGIN 36.0
#define TITLE_HEIGHT 40.0
#define SHEET_ZOOM 2.0

typedef struct
{
  const FmExport *export;
  const FmPath *path;
  FmScene *scene;
  guint n_panels;
  guint columns;
  FmPoint size; /* of a panel's picture */
} Board;

static guint
count_rows (const Board *self)
{
  return (self->n_panels + self->columns - 1) / self->columns;
}

/* A picture has to say which way the boat is going. */
static void
paint_arrow (cairo_t *cr, const FmSceneLayout *layout, const FmSceneFrame *frame)
{
  static const FmPoint outline[] = { { 0, -4 },  { 15, -4 }, { 15, -11 }, { 29, 0 },
                                     { 15, 11 }, { 15, 4 },  { 0, 4 } };
  const FmPoint course = frame->boats[frame->active].course;
  const FmBox boat = fm_scene_frame_get_boat_bounds (frame, layout, frame->active);
  const FmPoint middle = fm_box_get_center (boat);
  const FmPoint tail = { middle.x + course.x * (boat.right - middle.x + 3),
                         middle.y + course.y * (boat.bottom - middle.y + 3) };

  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, tail.x + course.x * outline[i].x + course.y * outline[i].y,
                   tail.y + course.y * outline[i].x + course.x * outline[i].y);
  cairo_close_path (cr);
  fm_set_color (cr, FM_PAPER, 1);
  cairo_fill_preserve (cr);
  fm_stroke (cr, FM_INK, 1, 1.3);
}

static void
paint_scene (const Board *self, cairo_t *cr, guint panel)
{
  const gboolean is_crossing = panel > 0 && panel <= fm_path_get_length (self->path);
  g_auto (FmSceneMoment) moment = { 0 };

  fm_scene_moment_init (&moment, self->path, MAX (panel, 1) - 1, is_crossing ? FM_MIDSTREAM : 0);

  g_autoptr (FmSceneFrame) frame = fm_scene_frame_new (fm_scene_get_layout (self->scene), &moment);
  /* The clock tells when the crossing lands, as its caption does. */
  if (is_crossing)
    {
      frame->readings.elapsed = (double) fm_path_get_elapsed (self->path, panel);
      frame->readings.is_running = FALSE;
    }
  fm_handout_begin_picture (cr, self->size, self->size.x / SCENE_WIDTH);
  fm_scene_paint_frame (self->scene, cr, frame);
  if (is_crossing)
    paint_arrow (cr, fm_scene_get_layout (self->scene), frame);
  fm_handout_end_picture (cr, self->size);
}

static char *
say_panel (const Board *self, guint panel)
{
  if (panel == 0)
    return g_strdup ("Nobody has crossed yet.");
  if (panel > fm_path_get_length (self->path))
    return fm_export_say_outcome (self->path);
  return fm_say_crossing (self->path, panel);
}

static void
paint_panel (const Board *self, cairo_t *cr, guint panel)
{
  static const FmTextStyle label_style = { 7.5, PANGO_WEIGHT_BOLD, FM_FAINT_COLOR, .max_lines = 1 };
  static const FmTextStyle caption_style = { 10, PANGO_WEIGHT_NORMAL, FM_TEXT_COLOR,
                                             .max_lines = 2 };
  g_autofree char *label = panel <= fm_path_get_length (self->path)
                               ? fm_export_say_progress (self->path, panel)
                               : g_strdup ("Finish");
  g_autofree char *caption = say_panel (self, panel);

  paint_scene (self, cr, panel);
  fm_paragraph_paint (cr, label, &label_style, 1, self->size.y + 5, self->size.x - 2);
  fm_paragraph_paint (cr, caption, &caption_style, 1, self->size.y + 15, self->size.x - 2);
}

static void
paint_row (const Board *self, cairo_t *cr, guint row)
{
  cairo_save (cr);
  for (guint i = row * self->columns; i < MIN ((row + 1) * self->columns, self->n_panels); i++)
    {
      paint_panel (self, cr, i);
      cairo_translate (cr, self->size.x + GAP, 0);
    }
  cairo_restore (cr);
}

static void
paint_sheet_cb (cairo_t *cr, guint page, gpointer user_data)
{
  static const FmTextStyle title_style = { 20, PANGO_WEIGHT_BOLD, FM_TEXT_COLOR, .max_lines = 1 };
  const Board *self = user_data;

  fm_set_monochrome (cr, self->export->options.ink == FM_INK_PRINT);
  cairo_scale (cr, SHEET_ZOOM, SHEET_ZOOM);
  fm_paragraph_paint (cr, fm_path_get_puzzle (self->path)->title, &title_style, MARGIN, MARGIN - 4,
                      self->columns * (self->size.x + GAP) - GAP);
  cairo_translate (cr, MARGIN, MARGIN + TITLE_HEIGHT);
  for (guint row = 0;
       row < count_rows (self) && !g_cancellable_is_cancelled (self->export->limits.cancellable);
       row++)
    {
      paint_row (self, cr, row);
      cairo_translate (cr, 0, self->size.y + CAPTION_HEIGHT);
    }
}

static FmScene *
new_scene (const Board *self, FmSpriteCache *sprites)
{
  return fm_scene_new (self->export->query->puzzle, sprites,
                       fm_ink_get_theme (self->export->options.ink), SCENE_WIDTH,
                       ceil (SCENE_WIDTH * self->size.y / self->size.x));
}

static gboolean
make_sheet (Board *self, GError **error)
{
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  const gboolean is_svg = g_str_equal (self->export->format->extension, "svg");
  FmExport held = *self->export;

  self->columns = (guint) CLAMP (ceil (sqrt (self->n_panels)), 2, 8);
  self->size = (FmPoint){ PANEL_WIDTH, PANEL_WIDTH / 2 };

  g_autoptr (FmScene) scene = new_scene (self, sprites);
  self->scene = scene;

  const FmPicture picture = {
    SHEET_ZOOM * (2 * MARGIN + self->columns * (PANEL_WIDTH + GAP) - GAP),
    SHEET_ZOOM
        * (MARGIN + TITLE_HEIGHT + count_rows (self) * (self->size.y + CAPTION_HEIGHT) + GAP),
    .paint = paint_sheet_cb,
    .user_data = self,
  };
  return fm_export_hold (&held, is_svg ? self->n_panels * SVG_PANEL_SIZE : 0, "PDF", error)
         && fm_picture_encode (&picture, &held, error);
}

typedef struct
{
  const Board *board;
  guint index;
} Row;

static void
paint_row_cb (cairo_t *cr, gpointer data)
{
  paint_row (((Row *) data)->board, cr, ((Row *) data)->index);
}

/* The panels are as tall as the first page allows, which is the fullest. */
static gboolean
make_pages (Board *self, GError **error)
{
  FmPuzzle *puzzle = self->export->query->puzzle;
  g_autoptr (FmHandout) handout = fm_handout_new (self->export);

  self->columns = self->n_panels > 3 ? 2 : 1;
  self->size.x = (FM_HANDOUT_WIDTH + GAP) / self->columns - GAP;
  self->size.y = MOST_PANEL_HEIGHT;
  fm_handout_add_paragraph (handout, puzzle->title, FM_TEXT_TITLE);
  for (guint done = 0; done < count_rows (self);)
    {
      const guint n_here = fm_handout_share_rows (handout, count_rows (self) - done,
                                                  LEAST_PANEL_HEIGHT + CAPTION_HEIGHT);
      const double height = floor (fm_handout_get_room (handout) / n_here);

      self->size.y = fmin (self->size.y, height - CAPTION_HEIGHT);
      for (guint i = 0; i < n_here; i++)
        fm_handout_add_drawing (handout, fmin (height, MOST_PANEL_HEIGHT + CAPTION_HEIGHT),
                                paint_row_cb, g_memdup2 (&(Row){ self, done++ }, sizeof (Row)),
                                g_free);
      if (done < count_rows (self))
        fm_handout_turn_page (handout);
    }
  if (self->export->options.has_counters)
    fm_handout_add_counters (handout, self->export->query, puzzle->title);

  g_autoptr (FmScene) scene = new_scene (self, handout->sprites);
  self->scene = scene;
  return fm_handout_encode (handout, error);
}

gboolean
fm_make_storyboard (const FmExport *export, GError **error)
{
  if (!fm_export_require_path (export, error)
      || !fm_export_check_length (export, FM_MAX_STORYBOARD_CROSSINGS, error)
      || (export->options.has_counters && !fm_check_counters (export->query->puzzle, error)))
    return FALSE;

  Board board = { export, export->path, .n_panels = fm_path_get_length (export->path) + 2 };
  return (export->format->medium == FM_MEDIUM_PAGES ? make_pages : make_sheet) (&board, error);
}
