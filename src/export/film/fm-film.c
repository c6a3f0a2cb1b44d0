/* The solution as a film: a pause on the start, every crossing, and a cheer at the end. The caption
 * runs under the scene, and the graph goes where its shape suits. */

#include "fm-ffmpeg.h"
#include "fm-figure-painter.h"
#include "fm-film-layout.h"
#include "fm-graph-export.h"
#include "fm-paragraph.h"
#include "fm-scene-export.h"
#include "fm-scene.h"
#include "fm-sentences.h"
#include "fm-symbol-key.h"

#define PADDING 22
#define MAX_GRAPH_STATES 400

#define OPENING_SECONDS 1.2
#define CLOSING_SECONDS 2.4

typedef struct
{
  guint widths[2]; /* unless one is chosen: without the graph, and with it */
  guint rate;
  gboolean (*make) (const FmReel *reel, const FmExport *export, GError **error);
} Medium;

typedef struct
{
  const FmPath *path;
  const Medium *medium;
  const FmFilmLayout *set;
  FmPoint size; /* in pixels */
  double speed;
  FmScene *scene;
  FmFigureLayout *layout; /* these three are NULL without the graph */
  FmFigurePainter *painter;
  FmWalk *trail;
} Film;

static void
film_clear (Film *self)
{
  g_clear_pointer (&self->trail, fm_walk_unref);
  g_clear_pointer (&self->painter, fm_figure_painter_free);
  g_clear_pointer (&self->layout, fm_figure_layout_unref);
  g_clear_pointer (&self->scene, fm_scene_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Film, film_clear)

/* Both sides are even, as H.264 requires. */
static FmPoint
choose_size (const Film *self, guint wanted)
{
  const double width = wanted > 0 ? wanted : self->medium->widths[self->layout != NULL];

  return (FmPoint){ 2 * floor (width / 2),
                    2 * round (width / 2 * self->set->size.y / self->set->size.x) };
}

static char *
say (const Film *self, guint crossing, gboolean is_over)
{
  if (is_over)
    return fm_export_say_outcome (self->path);
  if (crossing == 0)
    return g_strdup (fm_path_get_puzzle (self->path)->title);
  return fm_say_crossing (self->path, crossing);
}

static void
paint_caption (const Film *self, cairo_t *cr, guint crossing, gboolean is_over)
{
  static const FmTextStyle progress_style = { 18, PANGO_WEIGHT_NORMAL, FM_FAINT_COLOR, 1,
                                              PANGO_ALIGN_RIGHT };
  FmTextStyle style = { 24, PANGO_WEIGHT_BOLD, FM_TEXT_COLOR, .max_lines = 2 };
  g_autofree char *progress = fm_export_say_progress (self->path, crossing);
  g_autofree char *caption = say (self, crossing, is_over);
  g_autoptr (PangoLayout) aside = fm_paragraph_new (progress, &progress_style, self->set->size.x);
  int taken;

  pango_layout_get_pixel_size (aside, &taken, NULL);

  const double room = self->set->size.x - 3 * PADDING - taken;
  g_autoptr (PangoLayout) proof = fm_paragraph_new (caption, &style, room);
  const gboolean is_long = pango_layout_get_line_count (proof) > 1;
  if (is_long)
    style.size = 18;
  fm_paragraph_paint (cr, caption, &style, PADDING, self->set->caption_top + (is_long ? 7 : 14),
                      room);
  fm_paragraph_paint (cr, progress, &progress_style, PADDING, self->set->caption_top + 19,
                      self->set->size.x - 2 * PADDING);
}

static void
paint_graph (const Film *self, cairo_t *cr, double position)
{
  static const FmTextStyle key_style = { 16, PANGO_WEIGHT_NORMAL, FM_FAINT_COLOR, 1,
                                         PANGO_ALIGN_CENTER };
  const FmBox box = self->set->graph;
  const FmFigureLook look = { .solution = self->trail };
  const FmViewport viewport =
      fm_viewport_follow (self->layout, (box.right - box.left) / FM_FILM_GRAPH_ZOOM,
                          (box.bottom - box.top) / FM_FILM_GRAPH_ZOOM, self->trail, position);
  g_autofree char *key = fm_symbol_key_write (fm_path_get_puzzle (self->path));

  fm_paragraph_paint (cr, key, &key_style, box.left, box.bottom + 2, box.right - box.left);
  cairo_translate (cr, box.left, box.top);
  cairo_scale (cr, FM_FILM_GRAPH_ZOOM, FM_FILM_GRAPH_ZOOM);
  fm_figure_painter_paint (self->painter, cr, &look, &viewport);
  fm_figure_painter_fade_cuts (self->painter, cr, &look, &viewport);
  fm_figure_painter_paint_marker (self->painter, cr, &look, &viewport, self->trail, position);
}

static void
paint_moment (const Film *self, cairo_t *cr, double seconds)
{
  const guint length = fm_path_get_length (self->path);
  const double position = CLAMP ((seconds - OPENING_SECONDS) / FM_CROSSING_SECONDS, 0, length);
  const double overtime = seconds - OPENING_SECONDS - length * FM_CROSSING_SECONDS;
  const double zoom = self->size.x / self->set->size.x;
  g_auto (FmSceneMoment) shot = { 0 };

  fm_scene_moment_init (&shot, self->path, (guint) position, position - floor (position));

  g_autoptr (FmSceneFrame) frame = fm_scene_frame_new (fm_scene_get_stage (self->scene), &shot);
  if (overtime > 0)
    fm_scene_frame_cheer (frame, overtime / CLOSING_SECONDS);
  cairo_scale (cr, zoom, zoom);
  fm_set_color (cr, 0xffffff, 1);
  cairo_paint (cr);
  fm_scene_paint_frame (self->scene, cr, frame);
  paint_caption (self, cr, (guint) ceil (position), overtime > 0);
  if (self->layout != NULL)
    paint_graph (self, cr, position);
}

static void
paint_frame_cb (cairo_t *cr, guint frame, gpointer user_data)
{
  const Film *self = user_data;

  paint_moment (self, cr, self->speed * frame / self->medium->rate);
}

static void
paint_preview_cb (cairo_t *cr, guint page, gpointer user_data)
{
  paint_moment (user_data, cr, OPENING_SECONDS + FM_MIDSTREAM * FM_CROSSING_SECONDS);
}

/* A graph too large to draw is cut down to the solution's neighbourhood. */
static gboolean
add_graph (Film *self, const FmExport *export, GError **error)
{
  FmExport near = *export;

  near.options.around = MAX_GRAPH_STATES;
  self->layout = fm_export_lay_out_graph (&near, error);
  if (self->layout == NULL)
    return FALSE;
  self->painter = fm_figure_painter_new (self->layout);
  self->trail = fm_graph_find_walk (fm_graph_figure_get_graph (self->layout->figure), self->path);
  return TRUE;
}

static gboolean
shoot (Film *self, const FmExport *export, GError **error)
{
  const double seconds =
      OPENING_SECONDS + fm_path_get_length (self->path) * FM_CROSSING_SECONDS + CLOSING_SECONDS;
  const FmReel reel = {
    .width = (int) self->size.x,
    .height = (int) self->size.y,
    .rate = self->medium->rate,
    .n_frames = (guint) round (seconds / self->speed * self->medium->rate),
    .paint = paint_frame_cb,
    .user_data = self,
  };

  return self->medium->make (&reel, export, error);
}

gboolean
fm_make_film (const FmExport *export, GError **error)
{
  static const Medium gif = { { 640, 1024 }, 16, fm_ffmpeg_make_gif };
  static const Medium mp4 = { { 1280, 1600 }, 30, fm_ffmpeg_make_mp4 };
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_auto (Film) film = { export->path,
                         .medium = g_str_equal (export->format->extension, "gif") ? &gif : &mp4,
                         .speed = export->options.speed };

  if (!fm_export_require_path (export, error)
      || !fm_export_check_length (export, FM_MAX_FILM_CROSSINGS, error)
      || (export->options.with_graph && !add_graph (&film, export, error)))
    return FALSE;

  film.set = fm_film_layout_choose (film.layout);
  film.size = choose_size (&film, export->options.width);
  film.scene = fm_scene_new (export->query->puzzle, sprites, FM_THEME_LIGHT, film.set->scene.x,
                             film.set->scene.y);
  if (export->preview == FM_PREVIEW_NONE)
    return shoot (&film, export, error);
  return fm_picture_encode (
      &(FmPicture){ film.size.x, film.size.y, .paint = paint_preview_cb, .user_data = &film },
      export, error);
}
