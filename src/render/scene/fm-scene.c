/* A frame is a backdrop, which is kept as a bitmap, and over it the little that moves: ripples, the
 * vessel and the actors, from the farthest to the nearest. */

#include "fm-scene.h"

#include "fm-actor-looks.h"
#include "fm-jetties.h"
#include "fm-land.h"

#define N_CONFETTI 90
#define MAX_SIGN_SCALE 1.6

struct FmScene
{
  FmActorLooks *looks;
  FmSceneLayout *layout;
  FmJetties jetties;
  GArray *ripples;
  gboolean has_sky;
  cairo_surface_t *backdrop;
  double bitmap_scale;
  cairo_surface_t *recording; /* the backdrop, for vector formats */
};

FmScene *
fm_scene_new (FmPuzzle *puzzle, FmSpriteCache *sprites, FmTheme theme, double width, double height)
{
  FmScene *self = g_new0 (FmScene, 1);

  self->looks = fm_actor_looks_new (puzzle, sprites);
  self->layout =
      fm_scene_layout_new (puzzle, MAX (width, 16), MAX (height, 16), self->looks->has_labels);
  self->jetties = (FmJetties){
    .layout = self->layout,
    .palette =
        fm_palette_get (theme == FM_THEME_DARK || puzzle->boats[0].vessel == FM_VESSEL_BRIDGE),
    .sprites = fm_sprite_cache_ref (sprites),
    .typesetter = self->looks->typesetter,
  };
  self->has_sky = TRUE;
  self->ripples = fm_land_find_ripples (self->layout);
  return self;
}

void
fm_scene_free (FmScene *self)
{
  g_clear_pointer (&self->backdrop, cairo_surface_destroy);
  g_clear_pointer (&self->recording, fm_recording_free);
  g_array_unref (self->ripples);
  fm_sprite_cache_unref (self->jetties.sprites);
  fm_scene_layout_free (self->layout);
  fm_actor_looks_free (self->looks);
  g_free (self);
}

void
fm_scene_leave_out_sky (FmScene *self)
{
  self->has_sky = FALSE;
}

void
fm_scene_enlarge_signs (FmScene *self, double text_scale)
{
  for (guint i = 0; i < self->layout->puzzle->n_places; i++)
    {
      FmBox *sign = &self->layout->places[i].sign;
      const double growth = (MIN (text_scale, MAX_SIGN_SCALE) - 1) * (sign->bottom - sign->top);

      sign->top -= growth / 2;
      sign->bottom += growth / 2;
    }
}

FmSceneLayout *
fm_scene_get_layout (FmScene *self)
{
  return self->layout;
}

FmBox
fm_scene_get_sign (FmScene *self, guint place)
{
  return fm_jetties_get_sign (&self->jetties, place);
}

static void
reset_pen (cairo_t *cr)
{
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

static void
draw_backdrop (FmScene *self, cairo_surface_t *surface, double scale)
{
  const FmSceneLayout *layout = self->layout;
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  reset_pen (cr);
  if (self->has_sky)
    fm_paint_sky (cr, self->jetties.palette, layout->width, layout->horizon, layout->unit);
  fm_land_paint (cr, layout, self->jetties.palette);
  fm_jetties_paint (&self->jetties, cr);
  if (layout->puzzle->boats[0].max_weight != FM_NO_LIMIT)
    fm_actor_looks_paint_max_weight (self->looks, cr, fm_jetties_get_sprite (&self->jetties),
                                     layout);
}

static void
keep_backdrop (FmScene *self, double scale)
{
  g_clear_pointer (&self->backdrop, cairo_surface_destroy);
  self->bitmap_scale = scale;
  self->backdrop = cairo_image_surface_create (
      self->has_sky ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
      (int) ceil (self->layout->width * scale), (int) ceil (self->layout->height * scale));
  draw_backdrop (self, self->backdrop, scale);
}

/* A file holds a recording once, however often it is painted. */
static void
replay_backdrop (FmScene *self, cairo_t *cr)
{
  if (self->recording == NULL)
    {
      self->recording = cairo_recording_surface_create (
          CAIRO_CONTENT_COLOR_ALPHA,
          &(cairo_rectangle_t){ 0, 0, self->layout->width, self->layout->height });
      draw_backdrop (self, self->recording, 1);
    }
  cairo_set_source_surface (cr, self->recording, 0, 0);
  cairo_paint (cr);
}

static void
paint_backdrop (FmScene *self, cairo_t *cr)
{
  cairo_matrix_t m;
  double device_scale;

  if (cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_IMAGE)
    {
      replay_backdrop (self, cr);
      return;
    }

  cairo_get_matrix (cr, &m);
  cairo_surface_get_device_scale (cairo_get_target (cr), &device_scale, &device_scale);
  if (self->bitmap_scale != m.xx * device_scale)
    keep_backdrop (self, m.xx * device_scale);

  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_scale (cr, 1 / device_scale, 1 / device_scale);
  cairo_set_source_surface (cr, self->backdrop, round (m.x0 * device_scale),
                            round (m.y0 * device_scale));
  cairo_paint (cr);
  cairo_restore (cr);
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  const double first = (*(const FmPose *const *) a)->feet.y;
  const double second = (*(const FmPose *const *) b)->feet.y;

  return (first > second) - (first < second);
}

static void
paint_boat (FmScene *self, cairo_t *cr, const FmSceneFrame *frame, const GPtrArray *crew)
{
  for (guint i = 0; i < crew->len; i++)
    fm_actor_looks_paint_shadow (self->looks, cr, crew->pdata[i], self->jetties.palette);
  for (guint i = 0; i < crew->len; i++)
    fm_actor_looks_paint_body (self->looks, cr, crew->pdata[i]);
  if (self->layout->puzzle->boats[0].vessel != FM_VESSEL_BRIDGE)
    fm_jetties_paint_before (&self->jetties, cr, frame);
  for (guint i = 0; i < crew->len; i++)
    fm_actor_looks_paint_badges (self->looks, cr, crew->pdata[i], self->layout);
}

/* The boat lies in its lane, so it comes between those who stand behind that and the rest. */
static void
paint_poses (FmScene *self, cairo_t *cr, const FmSceneFrame *frame)
{
  const double lane = self->layout->places[0].dock.y - 0.35 * self->layout->berth_size;
  g_autoptr (GPtrArray) crew = g_ptr_array_new ();
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  guint n_behind = 0;

  for (guint i = 0; i < frame->poses->len; i++)
    {
      FmPose *pose = fm_scene_frame_get_pose (frame, i);

      g_ptr_array_add (pose->is_seated ? crew : others, pose);
      if (!pose->is_seated)
        fm_actor_looks_paint_shadow (self->looks, cr, pose, self->jetties.palette);
      n_behind += !pose->is_seated && pose->feet.y < lane;
    }
  g_ptr_array_sort (others, compare_depths);
  for (guint i = 0; i <= others->len; i++)
    {
      if (i == n_behind)
        paint_boat (self, cr, frame, crew);
      if (i == others->len)
        break;
      fm_actor_looks_paint_body (self->looks, cr, others->pdata[i]);
      fm_actor_looks_paint_badges (self->looks, cr, others->pdata[i], self->layout);
    }
  if (self->layout->puzzle->boats[0].vessel == FM_VESSEL_BRIDGE)
    fm_jetties_paint_before (&self->jetties, cr, frame);
}

static void
paint_confetti (const FmSceneLayout *layout, cairo_t *cr, double cheer)
{
  static const FmColor colors[] = { 0xde4b3f, 0xf6c94c, 0xfffaf0, 0x9d6bc8, 0xf0822f, 0xf5a3a6 };

  for (guint i = 0; i < N_CONFETTI; i++)
    {
      const double fall = 1.9 * cheer - 0.8 * fmod (i * 0.5698403, 1) - 0.05;
      const double spin = 14 * cheer + i;

      cairo_save (cr);
      cairo_translate (cr, fmod (i * 0.7548777, 1) * layout->width + 12 * layout->unit * sin (spin),
                       fall * layout->height);
      cairo_rotate (cr, spin);
      cairo_scale (cr, layout->unit, layout->unit);
      cairo_rectangle (cr, -4, -2, 8, 4 * cos (1.7 * spin));
      fm_fill (cr, colors[i % G_N_ELEMENTS (colors)], 1);
      cairo_restore (cr);
    }
}

void
fm_scene_paint_frame (FmScene *self, cairo_t *cr, const FmSceneFrame *frame)
{
  cairo_save (cr);
  reset_pen (cr);
  cairo_rectangle (cr, 0, 0, self->layout->width, self->layout->height);
  cairo_clip (cr);

  paint_backdrop (self, cr);
  fm_land_paint_ripples (cr, self->layout, self->jetties.palette, self->ripples, frame->tide);
  fm_jetties_paint_behind (&self->jetties, cr, frame);
  paint_poses (self, cr, frame);
  if (frame->faulty_place < FM_ABOARD)
    {
      const FmBox sign = fm_scene_get_sign (self, frame->faulty_place);

      fm_actor_looks_paint_alarm (self->looks, cr, (FmPoint){ sign.right, sign.top },
                                  0.75 * (sign.bottom - sign.top));
    }
  if (frame->cheer > 0 && frame->cheer < 1)
    paint_confetti (self->layout, cr, frame->cheer);
  cairo_restore (cr);
}

void
fm_scene_paint (FmScene *self, cairo_t *cr, const FmSceneMoment *moment)
{
  g_autoptr (FmSceneFrame) frame = fm_scene_frame_new (self->layout, moment);

  fm_scene_paint_frame (self, cr, frame);
}
