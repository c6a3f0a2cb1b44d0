/* How everybody looks, state by state. The scene's own frames say who glares at whom and what they
 * wear; this draws each look that occurs, once. */

#include "fm-cast.h"
#include "fm-crew-motion.h"
#include "fm-dashboard.h"
#include "fm-level-private.h"
#include "fm-notation.h"

/* Around the feet, with room for a burst and for badges. */
static const FmBox piece_box = { -0.7 * FM_PIECE, -1.2 * FM_PIECE, 0.7 * FM_PIECE, 0.5 * FM_PIECE };

static cairo_t *
begin_piece (const FmLevel *self, double size)
{
  cairo_t *cr = fm_atlas_begin (self->studio->atlas, piece_box);

  cairo_scale (cr, FM_PIECE / size, FM_PIECE / size);
  fm_scene_kit_reset_pen (cr);
  return cr;
}

static FmSprite *
get_sprite (const FmLevel *self, guint member)
{
  return self->looks->by_actor[self->puzzle->members[member].actor].sprite;
}

/* It faces right. Drawing one is slow, so all levels share them. */
static guint
add_body (const FmLevel *self, guint member, FmMood mood)
{
  FmSprite *sprite = get_sprite (self, member);
  guint *pictures = g_hash_table_lookup (self->studio->bodies, sprite);
  const FmPose pose = { .member = member, .count = 1, .size = FM_PIECE, .facing = 1, .mood = mood };

  if (pictures == NULL)
    {
      pictures = g_new (guint, FM_N_MOODS);
      for (guint i = 0; i < FM_N_MOODS; i++)
        pictures[i] = FM_NONE;
      g_hash_table_insert (self->studio->bodies, fm_sprite_ref (sprite), pictures);
    }
  if (pictures[mood] == FM_NONE)
    {
      fm_actor_looks_paint_body (self->looks, begin_piece (self, FM_PIECE), &pose);
      pictures[mood] = fm_atlas_end (self->studio->atlas);
    }
  return pictures[mood];
}

/* What its badges say, for those who cannot see them. */
static char *
describe (const FmPuzzle *puzzle, const FmPose *pose)
{
  const FmActor *actor = fm_cast_get_actor (puzzle, pose->member);
  GString *text = g_string_new (NULL);

  if (actor->rows)
    {
      g_autofree char *row = fm_say_row (puzzle);

      g_string_append_printf (text, ", can %s", row);
    }
  for (guint i = 0; i < puzzle->n_properties; i++)
    if (actor->values[i] != 0 && puzzle->properties[i].counter == FM_NO_COUNTER)
      {
        g_autofree char *amount = fm_say_amount (puzzle, i, actor->values[i]);

        g_string_append_printf (text, ", %s %s", puzzle->properties[i].name, amount);
      }
  if (pose->trips_left != FM_NO_LIMIT)
    g_string_append_printf (text, ", trips left %" G_GINT64_FORMAT, pose->trips_left);
  for (guint i = 0; i < puzzle->n_counters; i++)
    if (pose->counters[i] > 0)
      g_string_append_printf (text, ", %s %u", puzzle->counters[i].name, pose->counters[i]);
  return g_string_free (text, FALSE);
}

static guint
draw_look (FmLevel *self, FmPose pose)
{
  FmAtlas *atlas = self->studio->atlas;
  g_autoptr (GString) json = g_string_new (NULL);

  pose.feet = (FmPoint){ 0, 0 };
  pose.lift = 0;
  pose.facing = 1;
  pose.size = FM_PIECE;
  fm_json_add (json, "\"body\":%u,\"lunge\":%.0f", add_body (self, pose.member, pose.mood),
               pose.lunge);
  fm_actor_looks_paint_shadow (self->looks, begin_piece (self, pose.size), &pose,
                               &self->palettes[0]);
  fm_json_add (json, "\"ground\":%u,\"badges\":[", fm_atlas_end (atlas));
  for (guint view = 0; view < FM_N_LEVEL_VIEWS; view++)
    {
      pose.size = self->layouts[view]->size;
      fm_actor_looks_paint_badges (self->looks, begin_piece (self, pose.size), &pose,
                                   self->layouts[view]);
      fm_json_add (json, "%u", fm_atlas_end (atlas));
    }
  return fm_pool_add (self->look_pool, "{%s],\"facts\":%u}", json->str,
                      fm_pool_take_text (self->texts, describe (self->puzzle, &pose)));
}

static guint
add_look (FmLevel *self, FmPose pose)
{
  g_autoptr (GString) key = g_string_new (NULL);
  gpointer index;

  pose.count = 1;
  pose.is_seated &= pose.is_at_fault;
  g_string_printf (key, "%u %u %u %d %d %.0f %" G_GINT64_FORMAT, pose.member, pose.copy, pose.mood,
                   pose.is_at_fault, pose.is_seated, pose.lunge, pose.trips_left);
  for (guint i = 0; i < self->puzzle->n_counters; i++)
    g_string_append_printf (key, " %u", pose.counters[i]);
  if (!g_hash_table_lookup_extended (self->known_looks, key->str, NULL, &index))
    {
      index = GUINT_TO_POINTER (draw_look (self, pose));
      g_hash_table_insert (self->known_looks, g_strdup (key->str), index);
    }
  return GPOINTER_TO_UINT (index);
}

static guint
draw_dashboard (FmLevel *self, const FmReadings *readings, const char *memory)
{
  g_autoptr (GString) pictures = g_string_new (NULL);

  for (guint view = 0; view < FM_N_LEVEL_VIEWS; view++)
    {
      const FmSceneKit kit = fm_level_get_kit (self, view, FALSE);
      cairo_t *cr = fm_atlas_begin (self->studio->atlas,
                                    (FmBox){ 0, 0, kit.layout->width, kit.layout->height / 3 });

      fm_scene_kit_reset_pen (cr);
      fm_dashboard_paint (&kit, cr, readings);
      fm_json_add (pictures, "%u", fm_atlas_end (self->studio->atlas));
    }
  return fm_pool_add (self->dashboards, "{\"pictures\":[%s],\"isNight\":[%d,%d],\"text\":%u}",
                      pictures->str, fm_level_is_night (self, readings, FALSE),
                      fm_level_is_night (self, readings, TRUE),
                      fm_pool_add_text (self->texts, memory));
}

static char *
say_readings (const FmState *state)
{
  const FmPuzzle *puzzle = state->puzzle;
  GString *text = g_string_new (NULL);

  if (puzzle->cycle > 1)
    {
      g_autofree char *turn = fm_say_turn (puzzle, state->turn);

      g_string_append_printf (text, "Now %s. ", turn);
    }
  for (guint i = 0; i < puzzle->n_counters; i++)
    if (puzzle->counters[i].is_shared)
      g_string_append_printf (text, "%s: %u. ", puzzle->counters[i].name, state->counters[i]);
  if (puzzle->most != NULL)
    {
      g_autofree char *score =
          fm_decimal_format_grouped (fm_state_get_score (state), puzzle->most->decimals);

      g_string_append_printf (text, "Score: %s.", score);
    }
  return g_string_free (text, FALSE);
}

/* The page runs the clock itself, since that goes by the way taken and not by the state. */
static guint
add_dashboard (FmLevel *self, FmState *state)
{
  FmReadings readings = fm_readings_take (&(FmSceneMoment){ .state = state });
  g_autoptr (GString) key = g_string_new (NULL);
  gpointer index;

  readings.has_clock = FALSE;
  g_string_printf (key, "%u %" G_GINT64_FORMAT, readings.turn, readings.score);
  for (guint i = 0; i < self->puzzle->n_counters; i++)
    g_string_append_printf (key, " %u", state->counters[i]);
  if (!g_hash_table_lookup_extended (self->known_dashboards, key->str, NULL, &index))
    {
      g_autofree char *memory = say_readings (state);

      index = GUINT_TO_POINTER (draw_dashboard (self, &readings, memory));
      g_hash_table_insert (self->known_dashboards, g_strdup (key->str), index);
    }
  return GPOINTER_TO_UINT (index);
}

static int
find_rival (const FmLevel *self, const FmPose *pose)
{
  const FmSpot *spot = &g_array_index (self->layouts[0]->spots, FmSpot, pose->rival_spot);

  return pose->has_rival ? (int) fm_level_find_kind (self, spot->member, spot->copy) : -1;
}

/* A cue is a kind, a place, a look and the kind that it turns to. Whoever has none looks plain. */
guint
fm_level_add_tableau (FmLevel *self, const FmSceneMoment *moment, gboolean is_mishap)
{
  g_autoptr (FmSceneFrame) frame = fm_scene_frame_new (self->layouts[0], moment);
  g_autoptr (GString) cues = g_string_new (NULL);
  guint16 places_done[FM_MAX_PAGE_CAST] = { 0 };

  for (guint i = 0; i < frame->poses->len; i++)
    {
      FmPose *pose = fm_scene_frame_get_pose (frame, i);

      /* Those who share a berth may be of several kinds. */
      if (pose->copy == FM_EVERY || pose->last_actor != self->puzzle->members[pose->member].actor)
        continue;
      if (is_mishap && !pose->is_at_fault)
        {
          pose->mood = FM_MOOD_CALM;
          pose->has_rival = FALSE;
        }

      const guint kind = fm_level_find_kind (self, pose->member, pose->copy);
      const guint look = add_look (self, *pose);
      if (look != self->plain_looks[kind] && !(places_done[kind] >> pose->place & 1))
        fm_json_add (cues, "[%u,%d,%u,%d]", kind, pose->place == FM_ABOARD ? -1 : (int) pose->place,
                     look, find_rival (self, pose));
      places_done[kind] |= 1U << pose->place;
    }
  return fm_pool_add (self->tableaux, "{\"cues\":[%s],\"dashboard\":%u}", cues->str,
                      add_dashboard (self, moment->state));
}

static void
write_kind (FmLevel *self, guint kind)
{
  const FmState *start = self->export->query->from;
  const FmSeat *seat = fm_level_get_kind (self, kind);
  const guint actor = self->puzzle->members[seat->member].actor;
  g_autofree char *name = fm_notation_name_seat (self->puzzle, seat);
  FmPose pose = {
    .member = seat->member,
    .copy = seat->copy,
    .last_actor = actor,
    .trips_left = fm_crew_motion_count_trips_left (start, seat->member, seat->copy, FALSE),
  };

  memcpy (pose.counters, fm_state_get_spread (start, seat->member, seat->copy)->counters,
          sizeof pose.counters);
  self->plain_looks[kind] = add_look (self, pose);
  fm_json_add (self->json, "{\"actor\":%u,\"rows\":%d,\"turns\":%d,\"look\":%u,\"happy\":%u", actor,
               self->puzzle->actors[actor].rows,
               fm_sprite_get_facing (get_sprite (self, seat->member)) != 0, self->plain_looks[kind],
               add_body (self, seat->member, FM_MOOD_HAPPY));
  fm_json_add_text (self->json, "name", name);
  g_string_append_c (self->json, '}');
}

/* The individuals come in the order of the spots. */
void
fm_level_write_cast (FmLevel *self)
{
  g_autoptr (GString) cast = g_string_new (NULL);

  fm_json_add (self->json, "\"kinds\":[");
  for (guint kind = 0; kind < self->kinds->len; kind++)
    {
      const FmSeat *seat = fm_level_get_kind (self, kind);
      const FmSpread *spread =
          fm_state_get_spread (self->export->query->from, seat->member, seat->copy);

      write_kind (self, kind);
      for (guint place = 0; place < self->puzzle->n_places; place++)
        for (guint i = 0; i < spread->at[place]; i++)
          fm_json_add (cast, "{\"kind\":%u,\"start\":%u}", kind, place);
    }
  g_string_append_printf (self->json, "],\"cast\":[%s]", cast->str);
}
