#include "fm-fleet.h"

#include "fm-jetties.h"

#define N_WAKES 6
#define RIGHTWARD_EMOJI "🚀✈️🛩️🛫🛬🛷"
#define THINNEST 0.04 /* a boat that is half way round */

/* They tell boats of one kind apart. */
static const FmColor liveries[FM_MAX_BOATS] = { 0xde4b3f, 0x468ad8, 0xf6c94c, 0x2fada3 };

typedef struct
{
  const FmSceneKit *kit;
  const FmBoat *fields;
  const FmHull *hull;
  const FmBoatPose *pose;
  const FmVesselArt *vessel;
  FmVesselPen pen;
} Boat;

/* Emoji fonts draw nearly every vehicle going left. */
static void
find_picture (Boat *self)
{
  const FmPuzzle *puzzle = self->kit->layout->puzzle;
  const char *picture = self->fields->picture;

  self->pen.picture = fm_sprite_cache_lookup (self->kit->sprites, picture, puzzle->folder, NULL);
  if (self->pen.picture == NULL)
    self->vessel = fm_vessel_art_get_usual (puzzle->scenery);
  else if (fm_sprite_get_facing (self->pen.picture) > 0
           || strstr (RIGHTWARD_EMOJI, picture) != NULL)
    self->pen.picture_facing = 1;
  else
    self->pen.picture_facing = -1;
}

static Boat
get_boat (const FmSceneKit *kit, cairo_t *cr, const FmSceneFrame *frame, guint index)
{
  const FmSceneLayout *layout = kit->layout;
  const FmHull *hull = &layout->hulls[index];
  const FmBoatPose *pose = &frame->boats[index];
  Boat self = { kit, &layout->puzzle->boats[index], hull, pose, hull->vessel,
    .pen = {
      .cr = cr,
      .sprites = kit->sprites,
      .half = hull->n_berths * FM_BERTH / 2,
      .speed = pose->speed,
      .distance = pose->heading * pose->feet.x * FM_BERTH / layout->berth_size,
      .tide = frame->tide,
    },
  };

  if (fm_vessel_art_is_foreign (self.fields))
    find_picture (&self);
  self.pen.livery = layout->n_boats > 1 ? liveries[index] : self.vessel->livery;
  return self;
}

static double
get_waterline (const Boat *self)
{
  return self->pose->feet.y
         + self->vessel->waterline * fm_vessel_art_get_depth (self->vessel, self->hull->n_berths)
               * self->kit->layout->berth_size;
}

static gboolean
is_afloat (const Boat *self)
{
  return self->kit->layout->terrain == FM_TERRAIN_WATER && !self->vessel->is_hung
         && self->pen.picture == NULL;
}

/* Its shadow, and the foam or the dust behind it. */
static void
paint_wake (const Boat *self)
{
  cairo_t *cr = self->pen.cr;
  const FmPalette *palette = self->kit->palette;
  const FmBoatPose *pose = self->pose;
  const double size = self->kit->layout->berth_size;
  const double y = get_waterline (self);
  const gboolean is_wet = self->kit->layout->terrain == FM_TERRAIN_WATER && !palette->is_night;

  fm_trace_ellipse (cr, (FmPoint){ pose->feet.x, y + 0.06 * size }, 0.47 * self->hull->length,
                    0.12 * size);
  fm_fill (cr, is_wet ? 0x14538f : palette->shadow, 0.28);
  for (int i = 0; i < N_WAKES && pose->speed > 0; i++)
    {
      const double age = fmod (5 * self->pen.tide + (double) i / N_WAKES, 1);
      const double x =
          pose->feet.x
          - pose->heading * (0.4 * self->hull->length + age * pose->speed * 0.8 * size);

      cairo_move_to (cr, x, y + (i % 3 - 1) * (0.03 + 0.11 * age) * size);
      cairo_rel_line_to (cr, pose->heading * 0.22 * size * (1 - age), 0);
      fm_stroke (cr, palette->mark, 0.85 * pose->speed * (1 - age), 0.045 * size);
    }
}

/* Hides where the hull is cut off. */
static void
paint_foam (const Boat *self)
{
  const double size = self->kit->layout->berth_size;
  const double half = (self->vessel->paint_before == NULL ? 0.5 : 0.39) * self->hull->length;
  const guint n_waves = 3 * self->hull->n_berths + 1;

  for (guint i = 0; i <= 6 * n_waves; i++)
    cairo_line_to (self->pen.cr, self->pose->feet.x + half * (i / (3.0 * n_waves) - 1),
                   get_waterline (self)
                       + 0.013 * size * sin (G_PI * (i / 3.0 + 12 * self->pen.tide)));
  fm_stroke (self->pen.cr, self->kit->palette->mark, 1, 0.05 * size);
}

static void
set_pen (const Boat *self, double nose)
{
  const double scale = self->kit->layout->berth_size / FM_BERTH;

  cairo_translate (self->pen.cr, self->pose->feet.x, self->pose->feet.y);
  cairo_rotate (self->pen.cr, self->pose->tilt);
  cairo_scale (self->pen.cr, scale * copysign (MAX (fabs (nose), THINNEST), nose), scale);
}

/* Afloat, it stops at the waterline. */
static void
paint_part (const Boat *self, void (*paint) (const FmVesselPen *pen))
{
  cairo_t *cr = self->pen.cr;

  if (paint == NULL)
    return;
  cairo_save (cr);
  if (is_afloat (self))
    {
      cairo_rectangle (cr, 0, 0, ceil (self->kit->layout->width), round (get_waterline (self)));
      cairo_clip (cr);
    }
  set_pen (self, self->vessel->has_front ? self->pose->nose : 1);
  paint (&self->pen);
  cairo_restore (cr);
}

static void
paint_helm (const Boat *self)
{
  const FmSceneLayout *layout = self->kit->layout;
  const double nose = self->pose->nose;

  cairo_save (self->pen.cr);
  set_pen (self, nose);
  fm_vessel_art_paint_helm (&self->pen, self->hull->helm,
                            copysign (1, nose) * self->pose->helm * FM_BERTH / layout->berth_size);
  cairo_restore (self->pen.cr);
}

void
fm_fleet_paint_behind (const FmSceneKit *kit, cairo_t *cr, const FmSceneFrame *frame, guint boat)
{
  const Boat self = get_boat (kit, cr, frame, boat);
  const double size = kit->layout->berth_size;

  fm_jetties_paint_rope (kit, cr, boat, self.pose->feet);
  if (self.vessel->is_walked)
    fm_paint_glow (cr, (FmPoint){ self.pose->torch.x, self.pose->torch.y - 0.5 * size },
                   (1.7 + 0.06 * sin (26 * G_PI * frame->tide)) * size, 0xffc560, 0.62);
  else if (kit->layout->terrain != FM_TERRAIN_AIR && !self.vessel->is_hung)
    paint_wake (&self);
  paint_part (&self, self.vessel->paint_behind);
}

/* By what its crew wear at their feet. */
static gboolean
is_name_covered (const FmSceneKit *kit, const FmSceneFrame *frame, guint boat)
{
  for (guint i = 0; boat == frame->active && i < frame->poses->len; i++)
    if (fm_scene_frame_get_pose (frame, i)->is_seated)
      return kit->layout->label_height > 0;
  return FALSE;
}

void
fm_fleet_paint_before (const FmSceneKit *kit, cairo_t *cr, const FmSceneFrame *frame, guint boat)
{
  const Boat self = get_boat (kit, cr, frame, boat);
  const FmBoatPose *pose = self.pose;
  const double size = kit->layout->berth_size;
  const double torch = 0.68 * size;

  if (self.vessel->is_walked)
    fm_sprite_paint (fm_sprite_cache_lookup_vessel (kit->sprites, "torch"), cr,
                     pose->torch.x - torch / 2, pose->torch.y - 0.96 * torch, torch, torch);
  else
    {
      paint_part (&self, self.vessel->paint_before);
      if (is_afloat (&self))
        paint_foam (&self);
      paint_helm (&self);
    }
  if (kit->layout->n_boats > 1 && !is_name_covered (kit, frame, boat))
    fm_scene_kit_paint_label (kit, cr,
                              (FmPoint){ self.vessel->is_walked ? pose->torch.x : pose->feet.x,
                                         pose->feet.y + 0.2 * size },
                              self.hull->length, self.fields->name);
}
