/* The solution as a film: a pause on the start, every crossing, and a cheer at the end. The caption
 * runs under the scene, and the graph goes where its shape suits. */

#include "fm-film.h"

#include "fm-ffmpeg.h"
#include "fm-figure-painter.h"
#include "fm-film-layout.h"
#include "fm-graph-export.h"
#include "fm-graph-fit.h"
#include "fm-pace.h"
#include "fm-paragraph.h"
#include "fm-scene-export.h"
#include "fm-scene.h"
#include "fm-sentences.h"
#include "fm-symbol-key.h"

#define PADDING 22
#define CAPTION_HEIGHT 60
#define LARGEST_CAPTION 24
#define SMALLEST_CAPTION 18
#define MAX_GRAPH_STATES 400

#define OPENING_SECONDS 1.2
#define CLOSING_SECONDS 2.4

typedef struct
{
  guint widths[2]; /* unless one is chosen: without the graph, and with it */
  guint rate;
  gboolean (*make) (const FmFrames *frames, const FmExport *export, GError **error);
} Medium;

typedef struct
{
  const FmPath *path;
  const Medium *medium;
  const FmFilmLayout *layout;
  FmPoint size; /* in pixels */
  double speed;
  FmTextStyle caption_style; /* these three hold for the whole film */
  double caption_width;
  double caption_baseline; /* of the first line */
  FmScene *scene;
  FmFigureLayout *graph_layout; /* these three are NULL without the graph */
  FmFigurePainter *painter;
  FmWalk *walk;
} Film;

static void
film_clear (Film *self)
{
  g_clear_pointer (&self->walk, fm_walk_unref);
  g_clear_pointer (&self->painter, fm_figure_painter_free);
  g_clear_pointer (&self->graph_layout, fm_figure_layout_unref);
  g_clear_pointer (&self->scene, fm_scene_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Film, film_clear)

/* Both sides are even, as H.264 requires. */
static FmPoint
choose_size (const Film *self, guint wanted)
{
  const double width = wanted > 0 ? wanted : self->medium->widths[self->graph_layout != NULL];

  return (FmPoint){ 2 * floor (width / 2),
                    2 * round (width / 2 * self->layout->size.y / self->layout->size.x) };
}

/* Caption 0 is the title, and the one after the last crossing's is the outcome. */
static PangoLayout *
create_caption (const Film *self, guint number)
{
  g_autofree char *text = NULL;

  if (number == 0)
    text = g_strdup (fm_path_get_puzzle (self->path)->title);
  else if (number > fm_path_get_length (self->path))
    text = fm_export_say_outcome (self->path);
  else
    text = fm_say_crossing (self->path, number);
  return fm_paragraph_new (text, &self->caption_style, self->caption_width);
}

static PangoLayout *
create_progress (const Film *self, guint crossing)
{
  static const FmTextStyle style = { SMALLEST_CAPTION, PANGO_WEIGHT_NORMAL, FM_FAINT_COLOR, 1,
                                     PANGO_ALIGN_RIGHT };
  g_autofree char *text = fm_export_say_progress (self->path, crossing);

  return fm_paragraph_new (text, &style, self->layout->size.x - 2 * PADDING);
}

static int
count_caption_lines (const Film *self)
{
  int most = 1;

  for (guint i = 0; i <= fm_path_get_length (self->path) + 1; i++)
    {
      g_autoptr (PangoLayout) caption = create_caption (self, i);

      most = MAX (most, pango_layout_get_line_count (caption));
    }
  return most;
}

/* The largest size at which every caption takes one line, or else the smallest, on two. */
static void
fit_captions (Film *self)
{
  g_autoptr (PangoLayout) progress = create_progress (self, fm_path_get_length (self->path));
  FmTextStyle *style = &self->caption_style;
  int taken;

  pango_layout_get_pixel_size (progress, &taken, NULL);
  self->caption_width = self->layout->size.x - 3 * PADDING - taken;
  *style = (FmTextStyle){ LARGEST_CAPTION, PANGO_WEIGHT_BOLD, FM_TEXT_COLOR, .max_lines = 2 };
  while (style->size > SMALLEST_CAPTION && count_caption_lines (self) > 1)
    style->size -= 2;
  self->caption_baseline = self->layout->caption_top + CAPTION_HEIGHT / 2.0
                           + style->size * (count_caption_lines (self) > 1 ? -0.25 : 0.35);
}

static void
paint_on_baseline (const Film *self, cairo_t *cr, PangoLayout *layout, FmColor color)
{
  fm_set_color (cr, color, 1);
  cairo_move_to (cr, PADDING,
                 self->caption_baseline
                     - pango_units_to_double (pango_layout_get_baseline (layout)));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
paint_caption (const Film *self, cairo_t *cr, guint crossing, gboolean is_over)
{
  g_autoptr (PangoLayout) caption = create_caption (self, crossing + is_over);
  g_autoptr (PangoLayout) progress = create_progress (self, crossing);

  paint_on_baseline (self, cr, caption, FM_TEXT_COLOR);
  paint_on_baseline (self, cr, progress, FM_FAINT_COLOR);
}

static void
paint_graph (const Film *self, cairo_t *cr, double position)
{
  static const FmTextStyle key_style = { 16, PANGO_WEIGHT_NORMAL, FM_FAINT_COLOR, 1,
                                         PANGO_ALIGN_CENTER };
  const FmBox box = self->layout->graph;
  const FmFigureLook look = { .solution = self->walk };
  const FmViewport viewport =
      fm_viewport_follow (self->graph_layout, (box.right - box.left) / FM_FILM_GRAPH_ZOOM,
                          (box.bottom - box.top) / FM_FILM_GRAPH_ZOOM, self->walk, position);
  g_autofree char *key = fm_symbol_key_write (fm_path_get_puzzle (self->path));

  fm_paragraph_paint (cr, key, &key_style, box.left, box.bottom + 2, box.right - box.left);
  cairo_translate (cr, box.left, box.top);
  cairo_scale (cr, FM_FILM_GRAPH_ZOOM, FM_FILM_GRAPH_ZOOM);
  fm_figure_painter_paint (self->painter, cr, &look, &viewport);
  fm_figure_painter_fade_cuts (self->painter, cr, &look, &viewport);
  fm_figure_painter_paint_marker (self->painter, cr, &look, &viewport, self->walk, position);
}

static void
paint_moment (const Film *self, cairo_t *cr, double seconds)
{
  const guint length = fm_path_get_length (self->path);
  const double position = fm_pace_get_position (self->path, seconds - OPENING_SECONDS);
  const double overtime = seconds - OPENING_SECONDS - fm_pace_get_time (self->path, length);
  const double zoom = self->size.x / self->layout->size.x;
  g_auto (FmSceneMoment) moment = { 0 };

  fm_scene_moment_init (&moment, self->path, (guint) position, position - floor (position));

  g_autoptr (FmSceneFrame) frame = fm_scene_frame_new (fm_scene_get_layout (self->scene), &moment);
  if (overtime > 0)
    fm_scene_frame_cheer (frame, overtime / CLOSING_SECONDS);
  cairo_scale (cr, zoom, zoom);
  fm_set_color (cr, 0xffffff, 1);
  cairo_paint (cr);
  fm_scene_paint_frame (self->scene, cr, frame);
  paint_caption (self, cr, (guint) ceil (position), overtime > 0);
  if (self->graph_layout != NULL)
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
  const Film *self = user_data;

  paint_moment (self, cr, OPENING_SECONDS + fm_pace_get_time (self->path, FM_MIDSTREAM));
}

/* A graph too large to draw is cut down to the solution's neighbourhood. */
static gboolean
add_graph (Film *self, const FmExport *export, GError **error)
{
  FmExport near = *export;

  near.options.around = MAX_GRAPH_STATES;

  g_autoptr (FmGraph) graph = fm_export_build_graph (&near, MAX_GRAPH_STATES, error);
  FmFitting fitting = { near.options.style, .frame = fm_film_layout_get_frame () };
  /* A film has no legend to explain any other. */
  if (fitting.style.labels == FM_LABELS_AUTO)
    fitting.style.labels = FM_LABELS_COUNTS;
  if (graph != NULL)
    self->graph_layout = fm_graph_fit (graph, &fitting, near.limits.cancellable, error);
  if (self->graph_layout == NULL)
    return FALSE;
  self->painter = fm_figure_painter_new (self->graph_layout);
  self->walk = fm_graph_find_walk (graph, self->path);
  return TRUE;
}

static gboolean
encode (Film *self, const FmExport *export, GError **error)
{
  const double seconds = OPENING_SECONDS
                         + fm_pace_get_time (self->path, fm_path_get_length (self->path))
                         + CLOSING_SECONDS;
  const FmFrames frames = {
    .width = (int) self->size.x,
    .height = (int) self->size.y,
    .rate = self->medium->rate,
    .n_frames = (guint) round (seconds / self->speed * self->medium->rate),
    .paint = paint_frame_cb,
    .user_data = self,
  };

  return self->medium->make (&frames, export, error);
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

  film.layout = fm_film_layout_choose (film.graph_layout);
  film.size = choose_size (&film, export->options.width);

  FmExport frames = *export;
  if (!fm_export_hold (&frames, (gsize) (4 * film.size.x * film.size.y) * (1 + FM_SCENE_CACHES),
                       "a smaller width", error))
    return FALSE;
  fit_captions (&film);
  film.scene = fm_scene_new (export->query->puzzle, sprites, FM_THEME_LIGHT, film.layout->scene.x,
                             film.layout->scene.y);
  if (export->preview == FM_PREVIEW_NONE)
    return encode (&film, export, error);
  return fm_picture_encode (
      &(FmPicture){ film.size.x, film.size.y, .paint = paint_preview_cb, .user_data = &film },
      export, error);
}
