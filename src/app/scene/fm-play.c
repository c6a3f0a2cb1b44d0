#include "config.h"

#include <glib/gi18n.h>

#include "fm-play.h"

#include "fm-cast.h"
#include "fm-sentences.h"
#include "fm-stars.h"
#include "fm-toolkit.h"

struct _FmPlay
{
  GSimpleActionGroup parent_instance;

  FmWorkspace *workspace;
  FmPlayback *playback;
  FmSceneView *view; /* weak */
  FmGame *game;
  FmGame *paused; /* the same, while the workspace is in Watch */
  char *remark;   /* stands until the player does something */
  FmTone tone;
  FmGameStatus shown;
  gboolean is_briefing;
};

G_DEFINE_FINAL_TYPE (FmPlay, fm_play, G_TYPE_SIMPLE_ACTION_GROUP)

static guint changed_signal;

static gpointer hint_run (gpointer input, const FmLimits *limits, GError **error);
static void hint_done (gpointer owner, gpointer input, gpointer result, const GError *error);

static const FmJobKind hint_job = {
  .label = N_ ("Looking for a hint"),
  .run = hint_run,
  .done = hint_done,
  .free_input = (GDestroyNotify) fm_query_unref,
  .free_result = (GDestroyNotify) fm_result_unref,
};

const FmGame *
fm_play_get_game (FmPlay *self)
{
  return self->game;
}

static guint
count_moves (FmPlay *self)
{
  return self->game != NULL ? fm_path_get_length (fm_game_get_path (self->game)) : 0;
}

static gboolean
is_in_view (FmPlay *self)
{
  return self->game != NULL && fm_workspace_get_picked (self->workspace) == NULL
         && fm_workspace_get_path (self->workspace) == fm_game_get_path (self->game)
         && fm_workspace_get_step (self->workspace) == count_moves (self);
}

FmGameStatus
fm_play_get_status (FmPlay *self)
{
  return is_in_view (self) ? fm_game_get_status (self->game) : FM_GAME_ON;
}

static gboolean
is_spoilt (FmPlay *self)
{
  return fm_workspace_get_play_mode (self->workspace)
         && !fm_workspace_get_spoilers_hidden (self->workspace);
}

gboolean
fm_play_is_briefing (FmPlay *self)
{
  return self->game != NULL && self->is_briefing && !is_spoilt (self);
}

FmFault
fm_play_get_fault (FmPlay *self, guint *boat)
{
  *boat = self->game != NULL ? fm_game_get_crew (self->game)->boat : 0;
  return is_in_view (self) ? fm_game_get_fault (self->game) : (FmFault){ .kind = FM_FAULT_NONE };
}

char *
fm_play_judge (FmPlay *self, guint *n_stars)
{
  return fm_stars_award (fm_game_get_path (self->game),
                         fm_workspace_get_result (self->workspace)->path,
                         fm_game_count_hints (self->game), n_stars);
}

char *
fm_play_describe (FmPlay *self, FmTone *tone)
{
  guint n_stars;

  if (!is_in_view (self))
    return fm_describe_position (self->workspace, tone);
  if (self->remark != NULL)
    {
      *tone = self->tone;
      return g_strdup (self->remark);
    }

  switch (fm_game_get_status (self->game))
    {
    case FM_GAME_BROKEN:
      *tone = FM_TONE_ERROR;
      return fm_game_say_fault (self->game);
    case FM_GAME_WON:
      *tone = FM_TONE_SUCCESS;
      return is_spoilt (self) ? fm_play_judge (self, &n_stars) : g_strdup (_ ("Hooray!"));
    default:
      *tone = FM_TONE_PLAIN;
      return fm_describe_boarding (self->game);
    }
}

/* Stars are kept only for the puzzle as its collection has it. */
static void
celebrate (FmPlay *self)
{
  guint n_stars;

  g_free (fm_play_judge (self, &n_stars));
  if (!fm_workspace_get_stale (self->workspace) && !fm_workspace_is_rerouted (self->workspace)
      && !fm_document_get_modified (fm_workspace_get_document (self->workspace)))
    fm_levels_award (fm_workspace_get_levels (self->workspace), n_stars);
  fm_scene_view_cheer (self->view);
}

static void
update_cb (FmPlay *self)
{
  static const char *const moves[] = { "board", "land", "destination", "boat", "pilot", "cross" };
  const gboolean is_on = self->game != NULL && fm_game_get_status (self->game) == FM_GAME_ON;
  const FmGameStatus status = fm_play_get_status (self);

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    fm_action_map_enable (self, moves[i], is_on);
  fm_action_map_enable (self, "hint",
                        self->game != NULL && fm_game_get_status (self->game) != FM_GAME_WON);
  fm_action_map_enable (self, "undo", count_moves (self) > 0);
  fm_action_map_enable (self, "restart", count_moves (self) > 0 || status == FM_GAME_WON);
  fm_action_map_enable (self, "finish", is_on && fm_game_can_finish (self->game));
  fm_action_map_enable (self, "redo", self->game != NULL && fm_game_count_undone (self->game) > 0);

  fm_scene_view_set_crew (self->view, is_on ? fm_game_get_crew (self->game) : NULL);
  if (status == FM_GAME_WON && self->shown != FM_GAME_WON)
    celebrate (self);
  self->shown = status;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
fm_play_catch_up (FmPlay *self)
{
  if (self->game == NULL || is_in_view (self))
    return self->game != NULL;
  fm_scene_view_ease (self->view);
  fm_workspace_set_position (self->workspace, count_moves (self), 0);
  return FALSE;
}

/* Takes @remark, which may be NULL. */
static void
tell (FmPlay *self, FmTone tone, char *remark)
{
  fm_jobs_drop (fm_workspace_get_jobs (self->workspace), &hint_job, self);
  g_free (self->remark);
  self->remark = remark;
  self->tone = tone;
  fm_scene_view_point_at (self->view, -1);
  update_cb (self);
}

void
fm_play_refuse_absent (FmPlay *self)
{
  g_autofree char *place =
      fm_say_place (fm_game_get_query (self->game)->puzzle, fm_game_get_crew (self->game)->from);

  /* Translators: a place, such as "the west bank". */
  tell (self, FM_TONE_WARNING, g_strdup_printf (_ ("Pick somebody from %s."), place));
}

static void
show_crew (FmPlay *self, FmTone tone, char *remark)
{
  self->is_briefing = FALSE;
  fm_play_catch_up (self);
  fm_scene_view_ease (self->view);
  tell (self, tone, remark);
}

static void
show_path (FmPlay *self, guint step)
{
  fm_scene_view_set_crew (self->view, NULL);
  fm_workspace_show_path (self->workspace, fm_game_get_path (self->game), FM_PATH_GAME, step);
  tell (self, FM_TONE_PLAIN, NULL);
}

/* With the best score in hand, there is nothing to go on for. */
static void
play_out (FmPlay *self, double from)
{
  const FmPath *best = fm_workspace_get_result (self->workspace)->path;

  if (best != NULL && fm_game_can_finish (self->game)
      && fm_path_get_score (fm_game_get_path (self->game)) >= fm_path_get_score (best))
    fm_game_finish (self->game);
  self->is_briefing = FALSE;
  show_path (self, count_moves (self) - 1);
  fm_workspace_set_position (self->workspace, count_moves (self) - 1, from);
  fm_playback_glide (self->playback, count_moves (self));
}

static void
seek (FmPlay *self, guint n_moves)
{
  fm_game_seek (self->game, n_moves);
  fm_scene_view_ease (self->view);
  show_path (self, n_moves);
}

static gboolean
read_seat (FmPlay *self, GVariant *parameter, guint *member, guint *copy)
{
  const FmPuzzle *puzzle = fm_game_get_query (self->game)->puzzle;

  g_variant_get (parameter, "(uu)", member, copy);
  return *member < puzzle->n_members
         && *copy < puzzle->groups[puzzle->members[*member].group].n_copies;
}

static void
board_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmPlay *self = user_data;
  g_autoptr (GError) error = NULL;
  guint member;
  guint copy;

  if (read_seat (self, parameter, &member, &copy))
    fm_game_board (self->game, member, copy, &error);
  show_crew (self, FM_TONE_WARNING, error != NULL ? g_strdup (error->message) : NULL);
}

static void
land_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmPlay *self = user_data;
  guint member;
  guint copy;

  if (read_seat (self, parameter, &member, &copy))
    fm_game_go_ashore (self->game, member, copy);
  show_crew (self, FM_TONE_PLAIN, NULL);
}

static void
destination_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmPlay *self = user_data;
  const guint place = g_variant_get_uint32 (parameter);

  if (place < fm_game_get_query (self->game)->puzzle->n_places
      && place != fm_game_get_crew (self->game)->from)
    fm_game_set_destination (self->game, place);
  show_crew (self, FM_TONE_PLAIN, NULL);
}

static void
boat_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmPlay *self = user_data;

  if (g_variant_get_uint32 (parameter) < fm_game_get_query (self->game)->puzzle->n_boats)
    fm_game_set_boat (self->game, g_variant_get_uint32 (parameter));
  show_crew (self, FM_TONE_PLAIN, NULL);
}

static void
pilot_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmPlay *self = user_data;
  guint member;
  guint copy;

  if (read_seat (self, parameter, &member, &copy)
      && fm_move_count (fm_game_get_crew (self->game), member, copy) > 0
      && fm_cast_get_actor (fm_game_get_query (self->game)->puzzle, member)->rows)
    fm_game_set_pilot (self->game, member, copy);
  show_crew (self, FM_TONE_PLAIN, NULL);
}

static void
finish_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmPlay *self = user_data;

  fm_game_finish (self->game);
  show_crew (self, FM_TONE_PLAIN, NULL);
}

static void
cross_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmPlay *self = user_data;
  g_autoptr (GError) error = NULL;
  const FmMove *crew = fm_game_get_crew (self->game);
  const gboolean is_empty = crew->n_seats == 0;

  if (!fm_play_catch_up (self) && is_empty)
    return;
  if (is_empty && fm_game_get_query (self->game)->puzzle->boats[crew->boat].min_crew > 0)
    tell (self, FM_TONE_WARNING, g_strdup (_ ("Pick somebody to go first.")));
  else if (!fm_game_cross (self->game, &error))
    tell (self, FM_TONE_WARNING, g_strdup (error->message));
  else
    {
      if (is_spoilt (self))
        fm_game_add_hint (self->game);
      play_out (self, FM_BOARDED);
    }
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  seek (user_data, count_moves (user_data) - 1);
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmPlay *self = user_data;

  fm_game_seek (self->game, count_moves (self) + 1);
  play_out (self, 0);
}

static void
restart_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  fm_game_restart (FM_PLAY (user_data)->game);
  seek (user_data, 0);
}

static gpointer
hint_run (gpointer input, const FmLimits *limits, GError **error)
{
  return fm_solve (input, limits);
}

static void
hint_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmPlay *self = owner;

  if (result == NULL)
    {
      show_crew (self, FM_TONE_WARNING, g_strdup (fm_hint_say_standing (FM_STANDING_UNKNOWN)));
      return;
    }

  const FmHint hint =
      fm_game_take_hint (self->game, result, fm_workspace_get_result (self->workspace));
  show_crew (self, hint.standing >= FM_STANDING_DEAD_END ? FM_TONE_WARNING : FM_TONE_HINT,
             hint.text);
  fm_scene_view_point_at (self->view, hint.subject);
}

static void
hint_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmPlay *self = user_data;

  if (fm_game_get_status (self->game) == FM_GAME_BROKEN)
    show_crew (self, FM_TONE_WARNING,
               g_strdup (fm_hint_say_standing (count_moves (self) > 0 ? FM_STANDING_DEAD_END
                                                                      : FM_STANDING_HOPELESS)));
  else
    fm_jobs_start (fm_workspace_get_jobs (self->workspace), &hint_job, self,
                   fm_game_ask (self->game));
}

static void
story_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmPlay *self = user_data;

  self->is_briefing =
      g_str_equal (g_action_get_name (G_ACTION (action)), "story") && !self->is_briefing;
  update_cb (self);
}

/* A look at the solution is a hint. */
static void
spoilers_cb (FmPlay *self)
{
  if (self->game != NULL && fm_game_get_status (self->game) != FM_GAME_WON && is_spoilt (self))
    fm_game_add_hint (self->game);
  update_cb (self);
}

/* A game outlives a look at Watch, but not its puzzle. */
static void
follow_cb (FmPlay *self)
{
  FmQuery *query = fm_workspace_get_query (self->workspace);
  const gboolean is_wanted = query != NULL && fm_workspace_get_play_mode (self->workspace);

  if (self->game != NULL)
    self->paused = g_steal_pointer (&self->game);
  if (self->paused != NULL && fm_game_get_query (self->paused) != query)
    g_clear_pointer (&self->paused, fm_game_free);
  if (self->paused == NULL)
    self->is_briefing = TRUE;
  if (is_wanted)
    self->game = self->paused != NULL ? g_steal_pointer (&self->paused) : fm_game_new (query);

  if (!is_wanted)
    tell (self, FM_TONE_PLAIN, NULL);
  else if (fm_workspace_get_path (self->workspace) != fm_game_get_path (self->game))
    show_path (self, count_moves (self));
}

static void
fm_play_dispose (GObject *object)
{
  FmPlay *self = FM_PLAY (object);

  g_clear_pointer (&self->game, fm_game_free);
  g_clear_pointer (&self->paused, fm_game_free);
  g_clear_pointer (&self->remark, g_free);
  g_clear_weak_pointer (&self->view);
  g_clear_object (&self->playback);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (fm_play_parent_class)->dispose (object);
}

static void
fm_play_class_init (FmPlayClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = fm_play_dispose;
  changed_signal = g_signal_new ("changed", FM_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
fm_play_init (FmPlay *self)
{
  static const GActionEntry actions[] = {
    { .name = "board", .activate = board_cb, .parameter_type = "(uu)" },
    { .name = "land", .activate = land_cb, .parameter_type = "(uu)" },
    { .name = "destination", .activate = destination_cb, .parameter_type = "u" },
    { .name = "boat", .activate = boat_cb, .parameter_type = "u" },
    { .name = "pilot", .activate = pilot_cb, .parameter_type = "(uu)" },
    { .name = "story", .activate = story_cb },
    { .name = "begin", .activate = story_cb },
    { .name = "finish", .activate = finish_cb },
    { .name = "cross", .activate = cross_cb },
    { .name = "undo", .activate = undo_cb },
    { .name = "redo", .activate = redo_cb },
    { .name = "restart", .activate = restart_cb },
    { .name = "hint", .activate = hint_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

FmPlay *
fm_play_new (FmWorkspace *workspace, FmPlayback *playback, FmSceneView *view)
{
  FmPlay *self = g_object_new (FM_TYPE_PLAY, NULL);

  self->workspace = g_object_ref (workspace);
  self->playback = g_object_ref (playback);
  g_set_weak_pointer (&self->view, view);
  fm_follow (self, follow_cb, workspace, "notify::query", "notify::path", "notify::play-mode");
  fm_follow (self, update_cb, workspace, "notify::step", "notify::picked");
  fm_follow (self, spoilers_cb, workspace, "notify::hide-spoilers");
  update_cb (self);
  return self;
}
