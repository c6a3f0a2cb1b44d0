#include "config.h"

#include <glib/gi18n.h>

#include "fm-play.h"

#include "fm-sentences.h"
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

char *
fm_play_describe (FmPlay *self, FmTone *tone)
{
  if (!is_in_view (self))
    return fm_describe_position (self->workspace, tone);
  if (self->remark != NULL)
    {
      *tone = self->tone;
      return g_strdup (self->remark);
    }

  return fm_describe_game (self->game, fm_workspace_get_result (self->workspace)->path, tone);
}

static void
update_cb (FmPlay *self)
{
  static const char *const moves[] = { "board", "land", "destination", "cross" };
  const gboolean is_on = self->game != NULL && fm_game_get_status (self->game) == FM_GAME_ON;
  const FmGameStatus status = fm_play_get_status (self);

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    fm_action_map_enable (self, moves[i], is_on);
  fm_action_map_enable (self, "hint",
                        self->game != NULL && fm_game_get_status (self->game) != FM_GAME_WON);
  fm_action_map_enable (self, "undo", count_moves (self) > 0);
  fm_action_map_enable (self, "restart", count_moves (self) > 0);
  fm_action_map_enable (self, "redo", self->game != NULL && fm_game_count_undone (self->game) > 0);

  fm_scene_view_set_crew (self->view, is_on ? fm_game_get_crew (self->game) : NULL);
  if (status == FM_GAME_WON && self->shown != FM_GAME_WON)
    fm_scene_view_cheer (self->view);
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
  update_cb (self);
}

void
fm_play_refuse_absent (FmPlay *self)
{
  const FmState *state = fm_game_get_state (self->game);
  g_autofree char *place = fm_say_place (state->puzzle, state->boats[0]);

  /* Translators: a place, such as "the west bank". */
  tell (self, FM_TONE_WARNING, g_strdup_printf (_ ("The next crossing starts from %s."), place));
}

static void
show_crew (FmPlay *self, FmTone tone, char *remark)
{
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

static void
play_out (FmPlay *self, double from)
{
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
  const FmState *state = fm_game_get_state (self->game);
  const guint place = g_variant_get_uint32 (parameter);

  if (place < state->puzzle->n_places && place != state->boats[0])
    fm_game_set_destination (self->game, place);
  show_crew (self, FM_TONE_PLAIN, NULL);
}

static void
cross_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmPlay *self = user_data;
  g_autoptr (GError) error = NULL;

  if (!fm_play_catch_up (self) && fm_game_get_crew (self->game)->n_seats == 0)
    return;
  if (fm_game_get_crew (self->game)->n_seats == 0)
    tell (self, FM_TONE_WARNING, g_strdup (_ ("Nobody has been chosen to cross.")));
  else if (!fm_game_cross (self->game, &error))
    tell (self, FM_TONE_WARNING, g_strdup (error->message));
  else
    play_out (self, FM_BOARDED);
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
  seek (user_data, 0);
}

static gpointer
hint_run (gpointer input, const FmLimits *limits, GError **error)
{
  return fm_solve (input, limits);
}

static const char *
explain_no_hint (FmPlay *self, FmOutcome outcome)
{
  if (outcome != FM_OUTCOME_UNSOLVABLE)
    return _ ("The search for a hint stopped before it found one.");
  if (fm_workspace_get_result (self->workspace)->outcome == FM_OUTCOME_UNSOLVABLE)
    return _ ("This is a dead end, as every way is: the puzzle has no solution.");
  return _ ("This is a dead end. Take a move back.");
}

/* The hinted crew boards, so that Cross takes the advice. */
static void
hint_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmPlay *self = owner;
  const FmResult *answer = result;
  g_autoptr (FmMove) move = answer != NULL ? fm_game_dup_hint (self->game, answer) : NULL;

  if (move == NULL)
    {
      show_crew (self, FM_TONE_WARNING,
                 g_strdup (explain_no_hint (self, answer != NULL ? answer->outcome
                                                                 : FM_OUTCOME_CANCELLED)));
      return;
    }

  g_autofree char *sentence = fm_say_move (fm_game_get_state (self->game), move);
  fm_game_set_crew (self->game, move);
  show_crew (self, FM_TONE_HINT, g_strdup_printf (_ ("Hint: %s"), sentence));
}

static void
hint_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmPlay *self = user_data;

  if (fm_game_get_status (self->game) == FM_GAME_BROKEN)
    show_crew (self, FM_TONE_WARNING, g_strdup (explain_no_hint (self, FM_OUTCOME_UNSOLVABLE)));
  else
    fm_jobs_start (fm_workspace_get_jobs (self->workspace), &hint_job, self,
                   fm_game_ask (self->game));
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
  update_cb (self);
  return self;
}
