/* A panel for the start, one from the middle of each crossing, and one for the end. A PDF has them
 * on pages of A4; any other picture is one sheet, in the same units but enlarged. */

#include "fm-page-formats.h"
#include "fm-paint.h"
#include "fm-paragraph.h"
#include "fm-picture.h"
#include "fm-scene-export.h"
#include "fm-scene.h"
#include "fm-sentences.h"

#define SVG_PANEL_SIZE (FM_MIB / 5) /* about what cairo keeps of each until the file is done */
#define SCENE_WIDTH 560.0
#define SCENE_HEIGHT 280.0
#define PANEL_WIDTH 254.0
#define PANEL_HEIGHT (PANEL_WIDTH * SCENE_HEIGHT / SCENE_WIDTH)
#define ROW_HEIGHT (PANEL_HEIGHT + 54)
#define GAP 15.0
#define MARGIN 36.0
#define TITLE_HEIGHT 40.0
#define SHEET_ZOOM 2.0

typedef struct
{
  const FmPath *path;
  FmScene *scene;
  GCancellable *cancellable;
  guint n_panels;
  guint columns;
  guint rows; /* on a page */
  double zoom;
} Board;

static double
get_width (const Board *self)
{
  return 2 * MARGIN + self->columns * (PANEL_WIDTH + GAP) - GAP;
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
  cairo_save (cr);
  fm_trace_rounded (cr, (FmBox){ 0, 0, PANEL_WIDTH, PANEL_HEIGHT }, 6);
  cairo_clip (cr);
  cairo_scale (cr, PANEL_WIDTH / SCENE_WIDTH, PANEL_WIDTH / SCENE_WIDTH);
  fm_scene_paint_frame (self->scene, cr, frame);
  if (is_crossing)
    paint_arrow (cr, fm_scene_get_layout (self->scene), frame);
  cairo_restore (cr);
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
  fm_paragraph_paint (cr, label, &label_style, 1, PANEL_HEIGHT + 5, PANEL_WIDTH - 2);
  fm_paragraph_paint (cr, caption, &caption_style, 1, PANEL_HEIGHT + 15, PANEL_WIDTH - 2);
}

static void
paint_cb (cairo_t *cr, guint page, gpointer user_data)
{
  static const FmTextStyle title_style = { 20, PANGO_WEIGHT_BOLD, FM_TEXT_COLOR, .max_lines = 1 };
  const Board *self = user_data;
  const guint first = page * self->columns * self->rows;
  const guint n_panels = MIN (self->columns * self->rows, self->n_panels - first);

  cairo_scale (cr, self->zoom, self->zoom);
  fm_paragraph_paint (cr, fm_path_get_puzzle (self->path)->title, &title_style, MARGIN, MARGIN - 4,
                      get_width (self) - 2 * MARGIN);
  for (guint i = 0; i < n_panels && !g_cancellable_is_cancelled (self->cancellable); i++)
    {
      const guint row = i / self->columns;

      cairo_save (cr);
      cairo_translate (cr, MARGIN + i % self->columns * (PANEL_WIDTH + GAP),
                       MARGIN + TITLE_HEIGHT + row * ROW_HEIGHT);
      paint_panel (self, cr, first + i);
      cairo_restore (cr);
    }
}

static FmPicture
arrange (Board *self, gboolean has_pages)
{
  const guint n_across = (guint) CLAMP (ceil (sqrt (self->n_panels)), 2, 8);

  self->columns = has_pages ? 2 : n_across;
  self->rows = has_pages ? 4 : (self->n_panels + n_across - 1) / n_across;
  self->zoom = has_pages ? 1 : SHEET_ZOOM;
  return (FmPicture){
    .width = self->zoom * get_width (self),
    .height = has_pages ? FM_A4_HEIGHT
                        : self->zoom * (MARGIN + TITLE_HEIGHT + self->rows * ROW_HEIGHT + GAP),
    .n_pages = 1 + (self->n_panels - 1) / (self->columns * self->rows),
    .paint = paint_cb,
    .user_data = self,
  };
}

gboolean
fm_make_storyboard (const FmExport *export, GError **error)
{
  if (!fm_export_require_path (export, error)
      || !fm_export_check_length (export, FM_MAX_STORYBOARD_CROSSINGS, error))
    return FALSE;

  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_autoptr (FmScene) scene =
      fm_scene_new (export->query->puzzle, sprites, FM_THEME_LIGHT, SCENE_WIDTH, SCENE_HEIGHT);
  Board board = { export->path, scene, export->limits.cancellable,
                  .n_panels = fm_path_get_length (export->path) + 2 };
  const FmPicture picture = arrange (&board, export->format->medium == FM_MEDIUM_PAGES);

  FmExport held = *export;
  const gboolean is_svg = g_str_equal (export->format->extension, "svg");
  return fm_export_hold (&held, is_svg ? board.n_panels * SVG_PANEL_SIZE : 0, "PDF", error)
         && fm_picture_encode (&picture, &held, error);
}
