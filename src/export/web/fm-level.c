#include "fm-card-picture.h"
#include "fm-cast.h"
#include "fm-land.h"
#include "fm-level-private.h"
#include "fm-number.h"

guint
fm_level_find_kind (const FmLevel *self, guint member, guint copy)
{
  guint kind = 0;

  while (fm_level_get_kind (self, kind)->member != member
         || fm_level_get_kind (self, kind)->copy != copy)
    kind++;
  return kind;
}

/* In the order of a move's seats. */
static GArray *
list_kinds (const FmPuzzle *puzzle)
{
  GArray *kinds = g_array_new (FALSE, FALSE, sizeof (FmSeat));

  for (const FmGroup *group = puzzle->groups; group < puzzle->groups + puzzle->n_groups; group++)
    for (guint copy = 0; copy < group->n_copies; copy++)
      for (guint i = group->first_member; i < group->first_member + group->n_members; i++)
        g_array_append_vals (kinds, &(FmSeat){ i, copy, puzzle->members[i].size }, 1);
  return kinds;
}

static void
level_init (FmLevel *self)
{
  self->cards = fm_cards_list (self->export->query);
  self->kinds = list_kinds (self->puzzle);
  if (self->export->options.solution > 0)
    self->onward = g_new0 (FmOnward, self->graph->n_vertices);

  self->looks = fm_actor_looks_new (self->puzzle, self->studio->sprites);
  for (int is_night = 0; is_night < 2; is_night++)
    self->palettes[is_night] = fm_land_get_palette (self->puzzle->scenery, is_night);
  for (guint view = 0; view < FM_N_LEVEL_VIEWS; view++)
    self->layouts[view] = fm_level_lay_out (self, view);
  self->known_looks = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->known_dashboards = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->known_crews = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->plain_looks = g_new0 (guint, self->kinds->len);

  self->texts = fm_pool_new ();
  self->crews = fm_pool_new ();
  self->look_pool = fm_pool_new ();
  self->dashboards = fm_pool_new ();
  self->tableaux = fm_pool_new ();
}

static void
level_clear (FmLevel *self)
{
  fm_pool_free (self->tableaux);
  fm_pool_free (self->dashboards);
  fm_pool_free (self->look_pool);
  fm_pool_free (self->crews);
  fm_pool_free (self->texts);
  g_free (self->plain_looks);
  g_hash_table_unref (self->known_crews);
  g_hash_table_unref (self->known_dashboards);
  g_hash_table_unref (self->known_looks);
  for (guint view = 0; view < FM_N_LEVEL_VIEWS; view++)
    fm_scene_layout_free (self->layouts[view]);
  fm_actor_looks_free (self->looks);
  for (guint i = 0; self->onward != NULL && i < self->graph->n_vertices; i++)
    g_clear_pointer (&self->onward[i].next, fm_state_unref);
  g_free (self->onward);
  g_array_unref (self->kinds);
  g_array_unref (self->cards);
}

static void
write_cards (const FmLevel *self)
{
  fm_json_add (self->json, "\"cards\":[");
  for (guint i = 0; i < self->cards->len; i++)
    {
      const FmCard *card = &g_array_index (self->cards, FmCard, i);
      cairo_t *cr = fm_atlas_begin (self->studio->atlas,
                                    (FmBox){ 0, 0, FM_CARD_PICTURE_WIDTH, FM_CARD_PICTURE_HEIGHT });

      fm_card_picture_paint (card, cr, self->puzzle, self->studio->sprites);
      fm_json_add (self->json, "{\"picture\":%u", fm_atlas_end (self->studio->atlas));
      fm_json_add_text (self->json, "text", card->text);
      g_string_append_c (self->json, '}');
    }
  g_string_append_c (self->json, ']');
}

/* The words that follow the number in a time of so many @units. */
static void
write_time_unit (const FmLevel *self, const char *name, gint64 units)
{
  for (guint i = 0; i < self->puzzle->time_decimals; i++)
    units *= 10;

  g_autofree char *time = fm_say_time (self->puzzle, units);
  fm_json_add_text (self->json, name, time + strspn (time, "0123456789"));
}

static void
write_measures (const FmLevel *self)
{
  const FmPuzzle *puzzle = self->puzzle;

  fm_json_add_text (self->json, "crossing", fm_scenery_get_words (puzzle->scenery)->crossing);
  if (fm_crossing_is_timed (puzzle))
    {
      fm_json_add (self->json, "\"clock\":{\"decimals\":%u,\"counts\":%d", puzzle->time_decimals,
                   puzzle->objective == FM_OBJECTIVE_TIME);
      write_time_unit (self, "one", 1);
      write_time_unit (self, "many", 2);
      g_string_append_c (self->json, '}');
    }
  if (puzzle->most != NULL)
    fm_json_add (self->json, "\"scoreDecimals\":%u", puzzle->most->decimals);
}

static void
write_travel (FmLevel *self)
{
  const FmPuzzle *puzzle = self->puzzle;

  fm_json_add (self->json, "\"places\":[");
  for (guint i = 0; i < puzzle->n_places; i++)
    {
      g_autofree char *at = fm_say_at (puzzle, i);
      g_autofree char *phrase = fm_say_place (puzzle, i);

      fm_json_add (self->json, "{\"routes\":%u", puzzle->routes[i]);
      fm_json_add_text (self->json, "name", puzzle->places[i]);
      fm_json_add_text (self->json, "phrase", phrase);
      fm_json_add_text (self->json, "at", at);
      g_string_append_c (self->json, '}');
    }
  g_string_append (self->json, "],\"boats\":[");
  for (guint i = 0; i < puzzle->n_boats; i++)
    {
      const FmBoat *boat = &puzzle->boats[i];
      const gboolean is_bridge = boat->vessel == FM_VESSEL_BRIDGE;

      fm_json_add (self->json, "{\"start\":%u,\"seats\":%d,\"hasPilot\":%d",
                   self->export->query->from->boats[i], (int) MIN (boat->seats, FM_MAX_PAGE_CAST),
                   fm_move_needs_pilot (puzzle, i));
      fm_json_add_text (self->json, "name",
                        fm_vessel_get_name (puzzle->scenery, boat->name, is_bridge));
      fm_json_add_text (self->json, "driver",
                        fm_vessel_get_words (puzzle->scenery, boat->name, is_bridge)->driver);
      fm_json_add_text (self->json, "go",
                        fm_vessel_get_words (puzzle->scenery, boat->name, is_bridge)->go);
      g_string_append_c (self->json, '}');
    }
  g_string_append_c (self->json, ']');
}

static gboolean
write_level (FmLevel *self, const char *id, GError **error)
{
  fm_json_add (self->json, "{");
  fm_json_add_text (self->json, "id", id);
  fm_json_add_text (self->json, "title", self->puzzle->title);
  fm_json_add_text (self->json, "story", self->puzzle->story);
  write_measures (self);
  write_travel (self);
  fm_level_write_cast (self);
  if (!fm_level_write_moves (self, error)
      || (self->onward != NULL && !fm_level_write_help (self, error)))
    return FALSE;
  write_cards (self);
  fm_level_write_views (self);
  fm_pool_write (self->crews, self->json, "crews");
  fm_pool_write (self->look_pool, self->json, "looks");
  fm_pool_write (self->dashboards, self->json, "dashboards");
  fm_pool_write (self->tableaux, self->json, "tableaux");
  fm_pool_write (self->texts, self->json, "texts");
  g_string_append_c (self->json, '}');
  return TRUE;
}

static gboolean
check_playable (FmQuery *query, GError **error)
{
  const guint64 cast = fm_cast_count_all (query->puzzle, fm_cast_get_present (query->puzzle));
  const FmFault fault = fm_judge_state (query->from);

  if (cast > FM_MAX_PAGE_CAST)
    {
      g_autofree char *count = fm_number_format ((gint64) cast);

      g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
                   "limit reached: a web page has room for a cast of %d, and this puzzle has %s",
                   FM_MAX_PAGE_CAST, count);
      return FALSE;
    }
  if (cast == 0)
    return FM_REFUSE (error, "there is nothing to play, since the puzzle has nobody in it");
  if (fault.kind == FM_FAULT_NONE)
    return TRUE;

  g_autofree char *reason = fm_say_fault (query->from, NULL, &fault);
  return FM_REFUSE (error, "there is nothing to play, since the start is at fault: %s", reason);
}

gboolean
fm_level_write (const FmExport *export, const char *id, const FmStudio *studio, GString *json,
                GError **error)
{
  if (!check_playable (export->query, error))
    return FALSE;

  g_autoptr (GError) cause = NULL;
  g_autoptr (FmGraph) graph = fm_graph_new (export->query, FM_STATES_REACHABLE, FM_MAX_PAGE_STATES,
                                            &export->limits, &cause);
  FmLevel self = { export, studio, export->query->puzzle, json, .graph = graph };

  if (g_error_matches (cause, FM_ERROR, FM_ERROR_LIMIT))
    {
      g_autofree char *most = fm_number_format (FM_MAX_PAGE_STATES);

      g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
                   "%s. A web page holds every state, and takes at most %s", cause->message, most);
    }
  else if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  if (graph == NULL)
    return FALSE;
  level_init (&self);

  const gboolean is_done = write_level (&self, id, error);
  level_clear (&self);
  return is_done;
}
