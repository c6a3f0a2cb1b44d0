/* The scene at each of its shapes: the backdrop, the boats, and every spot that something may be
 * moved to. */

#include "fm-backdrop.h"
#include "fm-crew-motion.h"
#include "fm-fleet.h"
#include "fm-jetties.h"
#include "fm-land.h"
#include "fm-level-private.h"
#include "fm-text-export.h"

#define N_LEGS 6 /* of a voyage */

static gboolean
has_crowds (const FmSceneLayout *layout)
{
  for (guint i = 0; i < layout->spots->len; i++)
    if (g_array_index (layout->spots, FmSpot, i).rank == FM_EVERY)
      return TRUE;
  return FALSE;
}

/* On a page each is picked by itself, so the scene grows until nobody is part of a crowd. */
FmSceneLayout *
fm_level_lay_out (const FmLevel *self, guint view)
{
  static const FmPoint sizes[FM_N_LEVEL_VIEWS] = { { 400, 450 }, { 630, 370 } };

  for (guint quarters = 4;; quarters++)
    {
      FmSceneLayout *layout =
          fm_scene_layout_new (self->puzzle, quarters * sizes[view].x / 4,
                               quarters * sizes[view].y / 4, self->looks->has_labels);

      if (!has_crowds (layout))
        return layout;
      fm_scene_layout_free (layout);
    }
}

FmSceneKit
fm_level_get_kit (const FmLevel *self, guint view, gboolean is_night)
{
  return (FmSceneKit){ self->layouts[view], &self->palettes[is_night], self->studio->sprites,
                       self->looks->typesetter };
}

gboolean
fm_level_is_night (const FmLevel *self, const FmReadings *readings, gboolean is_dark)
{
  return fm_readings_get_darkness (readings, self->puzzle,
                                   is_dark || self->layouts[0]->hulls[0].vessel->is_walked)
         > 0.5;
}

static void
add_point (GString *json, FmPoint point)
{
  fm_json_add (json, "[%s,%s]", fm_round (point.x, 1).text, fm_round (point.y, 1).text);
}

static void
add_box (GString *json, const char *name, FmBox box)
{
  fm_json_add (json, "\"%s\":[%.0f,%.0f,%.0f,%.0f]", name, box.left, box.top, box.right - box.left,
               box.bottom - box.top);
}

static guint
add_backdrop (const FmLevel *self, guint view, gboolean is_night)
{
  const FmSceneKit kit = fm_level_get_kit (self, view, is_night);
  g_autoptr (GArray) ripples = fm_land_find_ripples (kit.layout);
  cairo_t *cr =
      fm_atlas_begin (self->studio->atlas, (FmBox){ 0, 0, kit.layout->width, kit.layout->height });

  fm_backdrop_draw (&(FmBackdrop){ &kit, .has_sky = TRUE }, cr);
  fm_land_paint_ripples (cr, kit.layout, kit.palette, ripples, 0);
  return fm_atlas_end (self->studio->atlas);
}

static void
write_place (const FmLevel *self, const FmSceneKit *kit, guint place)
{
  const FmSceneLayout *layout = kit->layout;
  const FmGround *ground = &layout->places[place];

  fm_json_add (self->json, "{\"facing\":%d", ground->facing);
  add_box (self->json, "sign", fm_jetties_get_sign (kit, place));
  add_box (self->json, "yard", layout->is_upright ? ground->room : ground->yard);
  fm_json_add (self->json, "\"feet\":[");
  for (guint spot = 0; spot < layout->spots->len; spot++)
    add_point (self->json, ground->feet[spot]);
  g_string_append (self->json, "]}");
}

static FmBoatPose
moor (const FmLevel *self, const FmSceneLayout *layout, guint boat, guint place)
{
  FmState state = *self->export->query->from;

  state.boats[boat] = place;
  return fm_voyage_pose_boat (layout, &(FmSceneMoment){ .state = &state }, boat);
}

/* It is drawn about its crew's feet, with room for a torch's glow and for all of a rope. */
static guint
add_hull (const FmLevel *self, const FmSceneKit *kit, const FmSceneFrame *frame,
          void (*paint) (const FmSceneKit *, cairo_t *, const FmSceneFrame *, guint))
{
  const FmSceneLayout *layout = kit->layout;
  const FmHull *hull = &layout->hulls[frame->active];
  const FmPoint feet = frame->boats[frame->active].feet;
  const double scale = FM_PIECE / layout->berth_size;
  const double reach = scale * hull->length / 2 + (hull->vessel->is_walked ? 2.5 : 1) * FM_PIECE;
  const double height =
      layout->is_upright ? scale * feet.y : (hull->vessel->above + 1.5) * FM_PIECE;
  cairo_t *cr =
      fm_atlas_begin (self->studio->atlas, (FmBox){ -reach, -height, reach, 1.5 * FM_PIECE });

  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -feet.x, -feet.y);
  fm_scene_kit_reset_pen (cr);
  paint (kit, cr, frame, frame->active);
  return fm_atlas_end (self->studio->atlas);
}

/* A boat that lies at @place, with each number of its berths taken. */
static void
write_loads (const FmLevel *self, const FmSceneKit *kit, guint boat, guint place)
{
  const FmSceneLayout *layout = kit->layout;
  g_autoptr (GArray) poses = g_array_new (FALSE, TRUE, sizeof (FmPose));

  fm_json_add (self->json, "[");
  for (guint count = 0; count <= layout->hulls[boat].n_berths; count++)
    {
      FmSceneFrame frame = { g_array_set_size (poses, count), .active = boat };
      FmPose *crew = (FmPose *) poses->data;
      FmBoatPose *pose = &frame.boats[boat];

      *pose = moor (self, layout, boat, place);
      fm_crew_motion_seat (pose, layout, boat, crew, count);
      fm_json_add (self->json, "{\"behind\":%u",
                   add_hull (self, kit, &frame, fm_fleet_paint_behind));
      fm_json_add (self->json, "\"before\":%u",
                   add_hull (self, kit, &frame, fm_fleet_paint_before));
      fm_json_add (self->json, "\"size\":%s,\"berths\":[",
                   fm_round (count > 0 ? crew->size : 0, 1).text);
      for (guint i = 0; i < count; i++)
        fm_json_add (self->json, "%s", fm_round (crew[i].feet.x - pose->feet.x, 1).text);
      g_string_append (self->json, "]}");
    }
  g_string_append_c (self->json, ']');
}

static void
write_voyages (const FmLevel *self, const FmSceneLayout *layout, guint boat)
{
  fm_json_add (self->json, "\"voyages\":{");
  for (guint from = 0; from < self->puzzle->n_places; from++)
    for (guint to = 0; to < self->puzzle->n_places; to++)
      if (fm_puzzle_has_route (self->puzzle, from, to))
        {
          fm_json_add (self->json, "\"%u>%u\":[", from, to);
          for (guint leg = 0; leg <= N_LEGS; leg++)
            add_point (self->json,
                       fm_scene_layout_sail (layout, boat, from, to, (double) leg / N_LEGS));
          g_string_append_c (self->json, ']');
        }
  g_string_append_c (self->json, '}');
}

static void
write_boat (const FmLevel *self, const FmSceneKit *kit, guint boat)
{
  const FmSceneLayout *layout = kit->layout;
  const FmVesselArt *vessel = layout->hulls[boat].vessel;
  const guint last = self->puzzle->n_places - 1;
  const guint lowest =
      layout->places[0].moorings[boat].dock.y > layout->places[last].moorings[boat].dock.y ? 0
                                                                                           : last;
  const FmSceneFrame at_origin = { 0 };

  fm_json_add (self->json, "{\"isWalked\":%d,\"sways\":%d", vessel->is_walked,
               !vessel->is_walked && !vessel->is_hung && !layout->is_upright
                   && layout->terrain != FM_TERRAIN_GROUND);
  add_box (self->json, "bounds", fm_scene_frame_get_boat_bounds (&at_origin, layout, boat));
  fm_json_add (self->json, "\"docks\":[");
  for (guint place = 0; place <= last; place++)
    add_point (self->json, layout->places[place].moorings[boat].dock);
  g_string_append_c (self->json, ']');
  write_voyages (self, layout, boat);

  /* Bound left, and then right. */
  fm_json_add (self->json, "\"loads\":[");
  write_loads (self, kit, boat, layout->is_upright ? lowest : last);
  if (!layout->is_upright)
    write_loads (self, kit, boat, 0);
  g_string_append (self->json, "]}");
}

void
fm_level_write_views (FmLevel *self)
{
  fm_json_add (self->json, "\"views\":[");
  for (guint view = 0; view < FM_N_LEVEL_VIEWS; view++)
    {
      const FmSceneKit kit = fm_level_get_kit (self, view, FALSE);
      const FmSceneLayout *layout = kit.layout;

      fm_json_add (self->json, "{\"width\":%.0f,\"height\":%.0f,\"size\":%s,\"berth\":%s",
                   layout->width, layout->height, fm_round (layout->size, 1).text,
                   fm_round (layout->berth_size, 1).text);
      if (layout->is_upright)
        fm_json_add (self->json, "\"roof\":%.0f", layout->roof);
      fm_json_add (self->json, "\"backdrops\":[%u", add_backdrop (self, view, FALSE));
      fm_json_add (self->json, "%u],\"places\":[", add_backdrop (self, view, TRUE));
      for (guint place = 0; place < self->puzzle->n_places; place++)
        write_place (self, &kit, place);
      g_string_append (self->json, "],\"boats\":[");
      for (guint boat = 0; boat < self->puzzle->n_boats; boat++)
        write_boat (self, &kit, boat);
      g_string_append (self->json, "]}");
    }
  g_string_append_c (self->json, ']');
}
