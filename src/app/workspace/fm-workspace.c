#include "config.h"

#include <adwaita.h>

#include "fm-appearance.h"
#include "fm-toolkit.h"
#include "fm-workspace-private.h"

G_DEFINE_FINAL_TYPE (FmWorkspace, fm_workspace, G_TYPE_OBJECT)

enum
{
  PROP_QUERY = 1,
  PROP_RESULT,
  PROP_ANALYSIS,
  PROP_PATH,
  PROP_PICKED,
  PROP_SOLUTION,
  PROP_STEP,
  PROP_THEME,
  PROP_FRACTION,
  PROP_STALE,
  PROP_RUNNING,
  PROP_PLAY_MODE,
  PROP_HIDE_SPOILERS,
  PROP_SHOW_BLOCKED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint told_signal;
static guint open_text_signal;

static void
notify (FmWorkspace *self, guint property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

FmDocument *
fm_workspace_get_document (FmWorkspace *self)
{
  return self->document;
}

FmJobs *
fm_workspace_get_jobs (FmWorkspace *self)
{
  return self->jobs;
}

GSettings *
fm_workspace_get_settings (FmWorkspace *self)
{
  return self->settings;
}

FmResult *
fm_workspace_get_result (FmWorkspace *self)
{
  return self->result;
}

FmAnalysis *
fm_workspace_get_analysis (FmWorkspace *self)
{
  return self->analysis;
}

FmCounting
fm_workspace_get_counting (FmWorkspace *self)
{
  return self->counting;
}

FmDifficulty
fm_workspace_get_difficulty (FmWorkspace *self)
{
  return self->analysis != NULL ? self->difficulty : (FmDifficulty){ 0 };
}

gboolean
fm_workspace_get_stale (FmWorkspace *self)
{
  return self->stale;
}

guint
fm_workspace_get_solution (FmWorkspace *self)
{
  return self->solution;
}

FmPath *
fm_workspace_get_path (FmWorkspace *self)
{
  return self->path;
}

FmPathKind
fm_workspace_get_path_kind (FmWorkspace *self)
{
  return self->path_kind;
}

guint
fm_workspace_get_step (FmWorkspace *self)
{
  return self->step;
}

double
fm_workspace_get_fraction (FmWorkspace *self)
{
  return self->fraction;
}

FmSceneMoment
fm_workspace_dup_moment (FmWorkspace *self)
{
  FmSceneMoment moment;

  if (self->picked != NULL)
    return (FmSceneMoment){ .state = fm_state_ref (self->picked) };
  fm_scene_moment_init (&moment, self->path, self->step, self->fraction);
  return moment;
}

gboolean
fm_workspace_get_running (FmWorkspace *self)
{
  return self->running;
}

FmState *
fm_workspace_get_picked (FmWorkspace *self)
{
  return self->picked;
}

gboolean
fm_workspace_get_play_mode (FmWorkspace *self)
{
  return self->play_mode;
}

gboolean
fm_workspace_get_show_blocked (FmWorkspace *self)
{
  return self->show_blocked;
}

FmQuery *
fm_workspace_get_query (FmWorkspace *self)
{
  return self->result != NULL ? self->result->query : NULL;
}

FmLevels *
fm_workspace_get_levels (FmWorkspace *self)
{
  return self->levels;
}

gboolean
fm_workspace_get_spoilers_hidden (FmWorkspace *self)
{
  return self->play_mode && self->hide_spoilers;
}

FmTheme
fm_workspace_get_theme (FmWorkspace *self)
{
  return fm_theme_get_current ();
}

void
fm_workspace_set_flag (FmWorkspace *self, gboolean *flag, gboolean value, const char *property)
{
  if (*flag == (value != FALSE))
    return;
  *flag = value != FALSE;
  g_object_notify (G_OBJECT (self), property);
}

void
fm_workspace_show_path (FmWorkspace *self, FmPath *path, FmPathKind kind, guint step)
{
  G_GNUC_UNUSED g_autoptr (FmPath) old = self->path; /* which may be @path */

  g_object_freeze_notify (G_OBJECT (self));
  self->path = fm_path_ref (path);
  self->path_kind = kind;
  fm_workspace_set_running (self, FALSE);
  fm_workspace_set_position (self, step, 0);
  if (kind == FM_PATH_ANSWER)
    fm_workspace_set_flag (self, &self->play_mode, FALSE, "play-mode");
  notify (self, PROP_PATH);
  g_object_thaw_notify (G_OBJECT (self));
}

void
fm_workspace_show_solution (FmWorkspace *self)
{
  if (self->solution_path != NULL)
    fm_workspace_show_path (self, self->solution_path, FM_PATH_SOLUTION, 0);
}

void
fm_workspace_set_position (FmWorkspace *self, guint step, double fraction)
{
  const guint length = self->path != NULL ? fm_path_get_length (self->path) : 0;
  const guint old_step = self->step;
  const double old_fraction = self->fraction;

  self->step = MIN (step, length);
  self->fraction = step < length ? CLAMP (fraction, 0, 1) : 0;
  fm_workspace_set_picked (self, NULL);
  if (self->step != old_step)
    notify (self, PROP_STEP);
  if (self->fraction != old_fraction)
    notify (self, PROP_FRACTION);
}

void
fm_workspace_set_running (FmWorkspace *self, gboolean running)
{
  fm_workspace_set_flag (self, &self->running, running, "running");
}

void
fm_workspace_set_picked (FmWorkspace *self, FmState *state)
{
  g_autoptr (FmState) old = self->picked;

  self->picked = state != NULL ? fm_state_ref (state) : NULL;
  if (state != NULL)
    fm_workspace_set_running (self, FALSE);
  if (state != old)
    notify (self, PROP_PICKED);
}

void
fm_workspace_set_play_mode (FmWorkspace *self, gboolean play_mode)
{
  g_object_freeze_notify (G_OBJECT (self));
  if (self->play_mode && !play_mode)
    fm_workspace_show_solution (self);
  if (!self->play_mode && play_mode)
    fm_workspace_set_hide_spoilers (self, g_settings_get_boolean (self->settings, "hide-spoilers"));
  fm_workspace_set_flag (self, &self->play_mode, play_mode, "play-mode");
  g_object_thaw_notify (G_OBJECT (self));
}

void
fm_workspace_set_hide_spoilers (FmWorkspace *self, gboolean hide)
{
  fm_workspace_set_flag (self, &self->hide_spoilers, hide, "hide-spoilers");
}

void
fm_workspace_keep_hide_spoilers (FmWorkspace *self, gboolean hide)
{
  g_settings_set_boolean (self->settings, "hide-spoilers", hide);
  fm_workspace_set_hide_spoilers (self, hide);
}

void
fm_workspace_set_show_blocked (FmWorkspace *self, gboolean show)
{
  fm_workspace_set_flag (self, &self->show_blocked, show, "show-blocked");
}

void
fm_workspace_tell (FmWorkspace *self, const char *message, const char *button, const char *action)
{
  g_signal_emit (self, told_signal, 0, message, button, action);
}

void
fm_workspace_open_text (FmWorkspace *self, const char *text)
{
  g_signal_emit (self, open_text_signal, 0, text);
}

static void
dark_cb (FmWorkspace *self)
{
  notify (self, PROP_THEME);
}

static void
fm_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FmWorkspace *self = FM_WORKSPACE (object);

  switch (id)
    {
    case PROP_QUERY:
      g_value_set_pointer (value, fm_workspace_get_query (self));
      break;
    case PROP_RESULT:
      g_value_set_pointer (value, self->result);
      break;
    case PROP_ANALYSIS:
      g_value_set_pointer (value, self->analysis);
      break;
    case PROP_PATH:
      g_value_set_pointer (value, self->path);
      break;
    case PROP_PICKED:
      g_value_set_pointer (value, self->picked);
      break;
    case PROP_SOLUTION:
      g_value_set_uint (value, self->solution);
      break;
    case PROP_STEP:
      g_value_set_uint (value, self->step);
      break;
    case PROP_THEME:
      g_value_set_uint (value, fm_workspace_get_theme (self));
      break;
    case PROP_FRACTION:
      g_value_set_double (value, self->fraction);
      break;
    case PROP_STALE:
      g_value_set_boolean (value, self->stale);
      break;
    case PROP_RUNNING:
      g_value_set_boolean (value, self->running);
      break;
    case PROP_PLAY_MODE:
      g_value_set_boolean (value, self->play_mode);
      break;
    case PROP_HIDE_SPOILERS:
      g_value_set_boolean (value, self->hide_spoilers);
      break;
    case PROP_SHOW_BLOCKED:
      g_value_set_boolean (value, self->show_blocked);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
fm_workspace_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HIDE_SPOILERS)
    fm_workspace_set_hide_spoilers (FM_WORKSPACE (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
fm_workspace_finalize (GObject *object)
{
  FmWorkspace *self = FM_WORKSPACE (object);

  fm_workspace_forget_findings (self);
  g_clear_pointer (&self->puzzle, fm_puzzle_unref);
  g_clear_pointer (&self->result, fm_result_unref);
  g_clear_pointer (&self->analysis, fm_analysis_unref);
  g_clear_pointer (&self->solution_path, fm_path_unref);
  g_clear_pointer (&self->path, fm_path_unref);
  g_clear_pointer (&self->from, fm_state_unref);
  g_clear_pointer (&self->to, fm_state_unref);
  g_clear_pointer (&self->picked, fm_state_unref);
  g_clear_object (&self->document);
  g_clear_object (&self->jobs);
  g_clear_object (&self->levels);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (fm_workspace_parent_class)->finalize (object);
}

static void
fm_workspace_class_init (FmWorkspaceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = fm_workspace_get_property;
  object_class->set_property = fm_workspace_set_property;
  object_class->finalize = fm_workspace_finalize;

  properties[PROP_QUERY] = g_param_spec_pointer ("query", NULL, NULL, flags);
  properties[PROP_RESULT] = g_param_spec_pointer ("result", NULL, NULL, flags);
  properties[PROP_ANALYSIS] = g_param_spec_pointer ("analysis", NULL, NULL, flags);
  properties[PROP_PATH] = g_param_spec_pointer ("path", NULL, NULL, flags);
  properties[PROP_PICKED] = g_param_spec_pointer ("picked", NULL, NULL, flags);
  properties[PROP_SOLUTION] = g_param_spec_uint ("solution", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_STEP] = g_param_spec_uint ("step", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_THEME] = g_param_spec_uint ("theme", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_FRACTION] = g_param_spec_double ("fraction", NULL, NULL, 0, 1, 0, flags);
  properties[PROP_STALE] = g_param_spec_boolean ("stale", NULL, NULL, FALSE, flags);
  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, flags);
  properties[PROP_PLAY_MODE] = g_param_spec_boolean ("play-mode", NULL, NULL, FALSE, flags);
  properties[PROP_HIDE_SPOILERS] =
      g_param_spec_boolean ("hide-spoilers", NULL, NULL, FALSE, flags | G_PARAM_WRITABLE);
  properties[PROP_SHOW_BLOCKED] = g_param_spec_boolean ("show-blocked", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  /* For the window, which has the toasts and asks the questions. */
  told_signal = g_signal_new ("told", FM_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING);
  open_text_signal = g_signal_new ("open-text", FM_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
fm_workspace_init (FmWorkspace *self)
{
  self->jobs = fm_jobs_new ();
  self->document = fm_document_new ();
  self->settings = g_settings_new (FM_APP_ID);
  self->levels = fm_levels_new (self->settings);
  self->stale = TRUE;
  fm_follow (self, fm_workspace_follow_document, self->document, "changed");
  fm_follow (self, fm_workspace_forget_findings, self->document, "replaced");
  fm_follow (self, dark_cb, adw_style_manager_get_default (), "notify::dark");
}

FmWorkspace *
fm_workspace_new (void)
{
  return g_object_new (FM_TYPE_WORKSPACE, NULL);
}
