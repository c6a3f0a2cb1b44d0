/* A frame is a backdrop, which is kept as a bitmap, and over it the little that moves: ripples, the
 * boats and the actors, from the farthest to the nearest, and then the dashboard. */

#include "fm-scene.h"

#include "fm-actor-looks.h"
#include "fm-backdrop.h"
#include "fm-dashboard.h"
#include "fm-fleet.h"
#include "fm-jetties.h"
#include "fm-land.h"

#define N_CONFETTI 90
#define MAX_SIGN_SCALE 1.6

struct FmScene
{
  FmActorLooks *looks;
  FmSceneLayout *layout;
  FmSpriteCache *sprites;
  GArray *ripples;
  gboolean is_dark; /* on a turn that is neither day nor night */

  /* By day, and by night. */
  FmPalette palettes[2];
  FmSceneKit kits[2];
  FmBackdrop backdrops[2];
};

/* One frame as it is being painted. */
typedef struct
{
  const FmActorLooks *looks;
  const FmSceneKit *kit;
  cairo_t *cr;
  const FmSceneFrame *frame;
} Painting;

FmScene *
fm_scene_new (FmPuzzle *puzzle, FmSpriteCache *sprites, FmTheme theme, double width, double height)
{
  FmScene *self = g_new0 (FmScene, 1);

  self->looks = fm_actor_looks_new (puzzle, sprites);
  self->layout =
      fm_scene_layout_new (puzzle, MAX (width, 16), MAX (height, 16), self->looks->has_labels);
  self->sprites = fm_sprite_cache_ref (sprites);
  self->ripples = fm_land_find_ripples (self->layout);
  self->is_dark = theme == FM_THEME_DARK || self->layout->hulls[0].vessel->is_walked;
  for (int is_night = 0; is_night < 2; is_night++)
    {
      self->palettes[is_night] = theme == FM_THEME_PRINT
                                     ? fm_palette_get_monochrome ()
                                     : fm_land_get_palette (puzzle->scenery, is_night);
      self->kits[is_night] =
          (FmSceneKit){ self->layout, &self->palettes[is_night], sprites, self->looks->typesetter };
      self->backdrops[is_night] = (FmBackdrop){ &self->kits[is_night], .has_sky = TRUE };
    }
  return self;
}

void
fm_scene_free (FmScene *self)
{
  fm_backdrop_clear (&self->backdrops[0]);
  fm_backdrop_clear (&self->backdrops[1]);
  g_array_unref (self->ripples);
  fm_sprite_cache_unref (self->sprites);
  fm_scene_layout_free (self->layout);
  fm_actor_looks_free (self->looks);
  g_free (self);
}

void
fm_scene_leave_out_sky (FmScene *self)
{
  self->backdrops[0].has_sky = self->backdrops[1].has_sky = FALSE;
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
  return fm_jetties_get_sign (&self->kits[0], place);
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  const double first = (*(const FmPose *const *) a)->feet.y;
  const double second = (*(const FmPose *const *) b)->feet.y;

  return (first > second) - (first < second);
}

static void
paint_boat (const Painting *self, guint boat, const GPtrArray *crew)
{
  const guint n_aboard = boat == self->frame->active ? crew->len : 0;

  fm_fleet_paint_behind (self->kit, self->cr, self->frame, boat);
  for (guint i = 0; i < n_aboard; i++)
    fm_actor_looks_paint_shadow (self->looks, self->cr, crew->pdata[i], self->kit->palette);
  for (guint i = 0; i < n_aboard; i++)
    fm_actor_looks_paint_body (self->looks, self->cr, crew->pdata[i]);
  fm_fleet_paint_before (self->kit, self->cr, self->frame, boat);
  for (guint i = 0; i < n_aboard; i++)
    fm_actor_looks_paint_badges (self->looks, self->cr, crew->pdata[i], self->kit->layout);
}

/* Paints those of the @standing from @first on whose feet are above @y, and returns the next. */
static guint
paint_standing (const Painting *self, const GPtrArray *standing, guint first, double y)
{
  for (; first < standing->len && ((const FmPose *) standing->pdata[first])->feet.y < y; first++)
    {
      fm_actor_looks_paint_body (self->looks, self->cr, standing->pdata[first]);
      fm_actor_looks_paint_badges (self->looks, self->cr, standing->pdata[first],
                                   self->kit->layout);
    }
  return first;
}

/* Each boat lies in its lane, so it comes between those who stand behind that and the rest. */
static void
paint_poses (const Painting *self)
{
  const FmSceneLayout *layout = self->kit->layout;
  g_autoptr (GPtrArray) crew = g_ptr_array_new ();
  g_autoptr (GPtrArray) standing = g_ptr_array_new ();
  guint next = 0;

  for (guint i = 0; i < self->frame->poses->len; i++)
    {
      FmPose *pose = fm_scene_frame_get_pose (self->frame, i);

      g_ptr_array_add (pose->is_seated ? crew : standing, pose);
      if (!pose->is_seated)
        fm_actor_looks_paint_shadow (self->looks, self->cr, pose, self->kit->palette);
    }
  g_ptr_array_sort (standing, compare_depths);
  for (guint boat = 0; boat < layout->n_boats; boat++)
    {
      const double lane = layout->places[0].moorings[boat].dock.y - 0.35 * layout->berth_size;

      next = paint_standing (self, standing, next, layout->is_upright ? 0 : lane);
      paint_boat (self, boat, crew);
    }
  paint_standing (self, standing, next, INFINITY);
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

static void
paint_overlays (const Painting *self)
{
  const FmSceneFrame *frame = self->frame;

  fm_dashboard_paint (self->kit, self->cr, &frame->readings);
  if (frame->faulty_place < FM_ABOARD)
    {
      const FmBox sign = fm_jetties_get_sign (self->kit, frame->faulty_place);

      fm_actor_looks_paint_alarm (self->looks, self->cr, (FmPoint){ sign.right, sign.top },
                                  0.75 * (sign.bottom - sign.top));
    }
  if (frame->cheer > 0 && frame->cheer < 1)
    paint_confetti (self->kit->layout, self->cr, frame->cheer);
}

void
fm_scene_paint_frame (FmScene *self, cairo_t *cr, const FmSceneFrame *frame)
{
  const double darkness =
      fm_readings_get_darkness (&frame->readings, self->layout->puzzle, self->is_dark);
  const Painting painting = { self->looks, &self->kits[darkness > 0.5], cr, frame };
  const gboolean was_monochrome = fm_set_monochrome (cr, painting.kit->palette->is_monochrome);

  cairo_save (cr);
  fm_scene_kit_reset_pen (cr);
  cairo_rectangle (cr, 0, 0, self->layout->width, self->layout->height);
  cairo_clip (cr);
  if (darkness < 1)
    fm_backdrop_paint (&self->backdrops[0], cr, 1);
  if (darkness > 0)
    fm_backdrop_paint (&self->backdrops[1], cr, darkness);
  fm_land_paint_ripples (cr, self->layout, painting.kit->palette, self->ripples, frame->tide);
  paint_poses (&painting);
  paint_overlays (&painting);
  cairo_restore (cr);
  fm_set_monochrome (cr, was_monochrome);
}

void
fm_scene_paint (FmScene *self, cairo_t *cr, const FmSceneMoment *moment)
{
  g_autoptr (FmSceneFrame) frame = fm_scene_frame_new (self->layout, moment);

  fm_scene_paint_frame (self, cr, frame);
}

GStrv
fm_scene_list_warnings (FmSpriteCache *sprites, const FmPuzzle *puzzle)
{
  g_autoptr (GStrvBuilder) warnings = g_strv_builder_new ();
  g_auto (GStrv) of_actors = fm_sprite_cache_list_warnings (sprites, puzzle);

  g_strv_builder_addv (warnings, (const char **) of_actors);
  for (guint i = 0; i < puzzle->n_boats; i++)
    {
      g_autoptr (GError) error = NULL;

      if (fm_vessel_art_is_foreign (&puzzle->boats[i]))
        fm_sprite_cache_lookup (sprites, puzzle->boats[i].picture, puzzle->folder, &error);
      if (error == NULL)
        continue;

      g_autofree char *warning = g_strdup_printf ("%s A %s stands in for it.", error->message,
                                                  fm_vessel_art_get_usual (puzzle->scenery)->name);
      g_strv_builder_add (warnings, warning);
    }
  return g_strv_builder_end (warnings);
}
