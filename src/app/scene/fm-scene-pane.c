#include "config.h"

#include <glib/gi18n.h>

#include "fm-scene-pane.h"

#include "fm-briefing.h"
#include "fm-card-list.h"
#include "fm-pace.h"
#include "fm-play-bar.h"
#include "fm-play-input.h"
#include "fm-shorten.h"
#include "fm-step-list.h"
#include "fm-toolkit.h"
#include "fm-transport.h"
#include "fm-victory.h"

#define MAX_CAPTION 400

struct _FmScenePane
{
  GtkBox parent_instance;

  FmWorkspace *workspace;
  FmPlayback *playback;
  FmPlay *play;
  guint captioned; /* the phase that the caption is of */
  gboolean is_presenting;
  GtkWidget *briefing;
  GtkWidget *victory;
  GtkWidget *front; /* whichever of those and the picture has the player's attention */

  GtkWidget *caption_bar;
  GtkWidget *control_bar;
  GtkScrolledWindow *hand;
  FmCardList *cards;
  GtkWidget *modes;
  GtkToggleButton *watch_button;
  GtkToggleButton *play_button;
  GtkWidget *heading;
  GtkImage *caption_icon;
  GtkLabel *scene_caption;
  GtkLabel *progress;
  GtkWidget *present_button;
  GtkWidget *presenter_tools;
  GtkOverlay *picture;
  GtkPopoverMenu *chooser;
  GtkLabel *warning;
  GtkStack *bars;
  FmTransport *transport;
  AdwBin *steps_slot;
};

G_DEFINE_FINAL_TYPE (FmScenePane, fm_scene_pane, GTK_TYPE_BOX)

static void
set_tone (FmScenePane *self, FmTone tone)
{
  static const struct
  {
    const char *css_class;
    const char *icon;
  } tones[] = {
    [FM_TONE_PLAIN] = { "plain", NULL },
    [FM_TONE_HINT] = { "accent", "dialog-information-symbolic" },
    [FM_TONE_WARNING] = { "warning", "dialog-warning-symbolic" },
    [FM_TONE_ERROR] = { "error", "dialog-error-symbolic" },
    [FM_TONE_SUCCESS] = { "success", "starred-symbolic" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (tones); i++)
    fm_widget_set_css_class (self->heading, tones[i].css_class, i == tone);
  gtk_label_set_lines (self->scene_caption, tone == FM_TONE_ERROR ? 4 : 2);
  gtk_image_set_from_icon_name (self->caption_icon, tones[tone].icon);
  gtk_widget_set_visible (GTK_WIDGET (self->caption_icon), tones[tone].icon != NULL);
}

/* Counts up whenever the caption may change: at rest, on setting off, and at midstream. */
static guint
get_phase (FmScenePane *self)
{
  const double fraction = fm_workspace_get_fraction (self->workspace);

  return 3 * fm_workspace_get_step (self->workspace) + (fraction > 0) + (fraction >= FM_MIDSTREAM);
}

static void
caption_cb (FmScenePane *self)
{
  FmTone tone;

  if (fm_workspace_get_path (self->workspace) == NULL)
    return;

  g_autofree char *whole = fm_play_describe (self->play, &tone);
  g_autofree char *caption = fm_shorten (whole, MAX_CAPTION);
  g_autofree char *progress = fm_describe_progress (self->workspace);
  gtk_label_set_text (self->scene_caption, g_strchomp (g_strdelimit (caption, "\n", ' ')));
  fm_widget_set_tooltip (self->scene_caption, caption);
  gtk_label_set_text (self->progress, progress);
  set_tone (self, tone);
  fm_scene_view_set_remark (FM_SCENE_VIEW (gtk_overlay_get_child (self->picture)),
                            fm_play_get_game (self->play) != NULL ? caption : NULL);
  self->captioned = get_phase (self);
}

static void
fraction_cb (FmScenePane *self)
{
  if (get_phase (self) != self->captioned)
    caption_cb (self);
}

static void
query_cb (FmScenePane *self)
{
  g_auto (GStrv) warnings =
      fm_scene_view_list_warnings (FM_SCENE_VIEW (gtk_overlay_get_child (self->picture)));
  g_autofree char *all = g_strjoinv (" ", warnings);
  g_autofree char *shortened = fm_shorten (all, MAX_CAPTION);

  gtk_label_set_text (self->warning, shortened);
  gtk_widget_set_visible (GTK_WIDGET (self->warning), warnings[0] != NULL);
}

static GtkWidget *
find_front (FmScenePane *self)
{
  if (gtk_widget_get_visible (self->briefing))
    return self->briefing;
  return gtk_widget_get_visible (self->victory) ? self->victory
                                                : gtk_overlay_get_child (self->picture);
}

static void
arrange_cb (FmScenePane *self)
{
  const gboolean is_game = fm_workspace_get_spoilers_hidden (self->workspace);
  const gboolean is_briefing = fm_play_is_briefing (self->play);
  const FmGame *game = is_game ? fm_play_get_game (self->play) : NULL;
  GtkWidget *before = self->front;
  guint boat;
  const FmFault fault = fm_play_get_fault (self->play, &boat);

  fm_widget_set_css_class (self, "game", is_game);
  gtk_widget_set_visible (self->modes, !is_game && !self->is_presenting);
  gtk_widget_set_visible (self->present_button, !is_game && !self->is_presenting);
  gtk_widget_set_visible (GTK_WIDGET (self->steps_slot), !is_game && !self->is_presenting);
  gtk_widget_set_visible (gtk_widget_get_first_child (self->presenter_tools), !is_game);
  gtk_widget_set_visible (self->caption_bar, !is_briefing);
  gtk_widget_set_visible (self->control_bar, !is_briefing);
  gtk_widget_set_visible (GTK_WIDGET (self->hand), game != NULL && !is_briefing);
  if (game != NULL)
    {
      fm_card_list_deal (self->cards, fm_game_get_query (game), FALSE);
      fm_card_list_light (self->cards, &fault, boat);
    }
  self->front = find_front (self);
  if (self->front != before)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
mode_cb (FmScenePane *self)
{
  const gboolean is_playing = fm_workspace_get_play_mode (self->workspace);

  gtk_toggle_button_set_active (is_playing ? self->play_button : self->watch_button, TRUE);
  gtk_stack_set_visible_child_name (self->bars, is_playing ? "play" : "watch");
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
play_toggled_cb (FmScenePane *self)
{
  fm_workspace_set_play_mode (self->workspace, gtk_toggle_button_get_active (self->play_button));
}

/* The buttons take no focus from a click, so that the keys go on working; the picture takes it. */
static void
pressed_cb (FmScenePane *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
fm_scene_pane_grab_focus (GtkWidget *widget)
{
  FmScenePane *self = FM_SCENE_PANE (widget);

  if (gtk_widget_get_visible (GTK_WIDGET (self->picture)))
    return gtk_widget_grab_focus (self->front);
  return gtk_widget_child_focus (GTK_WIDGET (self->bars), GTK_DIR_TAB_FORWARD);
}

void
fm_scene_pane_set_presenting (FmScenePane *self, gboolean presenting, gboolean has_picture)
{
  fm_widget_set_css_class (self, "presenting", presenting);
  self->is_presenting = presenting;
  gtk_widget_set_visible (self->presenter_tools, presenting);
  gtk_widget_set_visible (GTK_WIDGET (self->picture), has_picture);
  arrange_cb (self);
}

static void
fm_scene_pane_dispose (GObject *object)
{
  FmScenePane *self = FM_SCENE_PANE (object);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "watch", NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play", NULL);
  if (self->play != NULL)
    {
      g_object_run_dispose (G_OBJECT (self->play));
      g_object_run_dispose (G_OBJECT (self->playback));
      gtk_widget_unparent (GTK_WIDGET (self->chooser));
    }
  g_clear_object (&self->play);
  g_clear_object (&self->playback);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (fm_scene_pane_parent_class)->dispose (object);
}

static void
add_keys (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    GdkModifierType modifiers;
    const char *action;
  } keys[] = {
    { GDK_KEY_space, 0, "watch.toggle" },
    { GDK_KEY_Left, 0, "watch.previous" },
    { GDK_KEY_Right, 0, "watch.next" },
    { GDK_KEY_Page_Up, 0, "watch.previous" },
    { GDK_KEY_Page_Down, 0, "watch.next" },
    { GDK_KEY_Home, 0, "watch.first" },
    { GDK_KEY_End, 0, "watch.last" },
    { GDK_KEY_Return, 0, "play.cross" },
    { GDK_KEY_KP_Enter, 0, "play.cross" },
    { GDK_KEY_BackSpace, 0, "play.undo" },
    { GDK_KEY_BackSpace, GDK_SHIFT_MASK, "play.redo" },
    { GDK_KEY_Home, 0, "play.restart" },
    { GDK_KEY_h, 0, "play.hint" },
    { GDK_KEY_f, 0, "play.finish" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_action (widget_class, keys[i].key, keys[i].modifiers,
                                         keys[i].action, NULL);
}

static void
fm_scene_pane_class_init (FmScenePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fm_scene_pane_dispose;
  widget_class->grab_focus = fm_scene_pane_grab_focus;
  add_keys (widget_class);
  g_type_ensure (FM_TYPE_CARD_LIST);
  g_type_ensure (FM_TYPE_TRANSPORT);

  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-scene-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, FmScenePane, caption_bar);
  gtk_widget_class_bind_template_child (widget_class, FmScenePane, control_bar);
  gtk_widget_class_bind_template_child (widget_class, FmScenePane, hand);
  gtk_widget_class_bind_template_child (widget_class, FmScenePane, cards);
  gtk_widget_class_bind_template_child (widget_class, FmScenePane, modes);
  gtk_widget_class_bind_template_child (widget_class, FmScenePane, watch_button);
  gtk_widget_class_bind_template_child (widget_class, FmScenePane, play_button);
  gtk_widget_class_bind_template_child (widget_class, FmScenePane, heading);
  gtk_widget_class_bind_template_child (widget_class, FmScenePane, caption_icon);
  gtk_widget_class_bind_template_child (widget_class, FmScenePane, scene_caption);
  gtk_widget_class_bind_template_child (widget_class, FmScenePane, progress);
  gtk_widget_class_bind_template_child (widget_class, FmScenePane, present_button);
  gtk_widget_class_bind_template_child (widget_class, FmScenePane, presenter_tools);
  gtk_widget_class_bind_template_child (widget_class, FmScenePane, picture);
  gtk_widget_class_bind_template_child (widget_class, FmScenePane, warning);
  gtk_widget_class_bind_template_child (widget_class, FmScenePane, bars);
  gtk_widget_class_bind_template_child (widget_class, FmScenePane, transport);
  gtk_widget_class_bind_template_child (widget_class, FmScenePane, steps_slot);
  gtk_widget_class_bind_template_callback (widget_class, play_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, pressed_cb);
}

static void
fm_scene_pane_init (FmScenePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_scrolled_window_get_child (self->hand)),
                                    TRUE);
  self->chooser = GTK_POPOVER_MENU (gtk_popover_menu_new_from_model (NULL));
  fm_widget_set_accessible_label (self->chooser, _ ("Which One?"));
  gtk_widget_set_parent (GTK_WIDGET (self->chooser), GTK_WIDGET (self->picture));
}

static FmPlayhead
get_playhead (gpointer owner)
{
  FmWorkspace *workspace = FM_SCENE_PANE (owner)->workspace;
  const FmPath *path = fm_workspace_get_path (workspace);

  return (FmPlayhead){
    .position = fm_workspace_get_step (workspace) + fm_workspace_get_fraction (workspace),
    .length = path != NULL ? fm_path_get_length (path) : 0,
    .is_running = fm_workspace_get_running (workspace),
    .is_away = fm_workspace_get_picked (workspace) != NULL,
    .is_game = fm_workspace_get_play_mode (workspace),
  };
}

static void
set_position (gpointer owner, double position)
{
  FmWorkspace *workspace = FM_SCENE_PANE (owner)->workspace;

  g_object_freeze_notify (G_OBJECT (workspace));
  fm_workspace_set_position (workspace, (guint) position, position - floor (position));
  g_object_thaw_notify (G_OBJECT (workspace));
}

static double
get_motion_seconds (gpointer owner)
{
  const FmPath *path = fm_workspace_get_path (FM_SCENE_PANE (owner)->workspace);

  return path != NULL ? fm_pace_get_seconds (path, get_playhead (owner).position)
                      : FM_CROSSING_SECONDS;
}

static void
set_running (gpointer owner, gboolean is_running)
{
  fm_workspace_set_running (FM_SCENE_PANE (owner)->workspace, is_running);
}

static const FmTimeline crossings = {
  get_playhead,       set_position,        set_running,
  get_motion_seconds, .rest_seconds = 1.6, .speeds = { 0.5, 1, 2, 4, 8 },
};

static void
assemble (FmScenePane *self)
{
  static const char *const moves[] = { "notify::path",   "notify::step",      "notify::fraction",
                                       "notify::picked", "notify::play-mode", "notify::running" };
  FmSceneView *view = FM_SCENE_VIEW (fm_scene_view_new (self->workspace));

  gtk_overlay_set_child (self->picture, GTK_WIDGET (view));
  self->playback = fm_playback_new (&crossings, GTK_WIDGET (self), self->transport,
                                    fm_workspace_get_settings (self->workspace));
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    g_signal_connect_object (self->workspace, moves[i], G_CALLBACK (fm_playback_follow),
                             self->playback, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  self->play = fm_play_new (self->workspace, self->playback, view);
  fm_play_input_attach (self->play, view, self->chooser);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "watch", G_ACTION_GROUP (self->playback));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play", G_ACTION_GROUP (self->play));

  gtk_stack_add_named (self->bars, fm_play_bar_new (self->workspace, self->play), "play");
  self->front = GTK_WIDGET (view);
  self->briefing = fm_briefing_new (self->play);
  self->victory = fm_victory_new (self->workspace, self->play);
  gtk_overlay_add_overlay (self->picture, self->briefing);
  gtk_overlay_add_overlay (self->picture, self->victory);
  adw_bin_set_child (self->steps_slot, fm_step_list_new (self->workspace));
}

GtkWidget *
fm_scene_pane_new (FmWorkspace *workspace)
{
  FmScenePane *self = g_object_new (FM_TYPE_SCENE_PANE, NULL);

  self->workspace = g_object_ref (workspace);
  assemble (self);
  fm_follow (self, arrange_cb, self->play, "changed");
  fm_follow (self, caption_cb, self->play, "changed");
  fm_follow (self, caption_cb, workspace, "notify::path");
  fm_follow (self, fraction_cb, workspace, "notify::fraction");
  fm_follow (self, query_cb, workspace, "notify::query");
  fm_follow (self, mode_cb, workspace, "notify::play-mode");
  return GTK_WIDGET (self);
}

GActionGroup *
fm_scene_pane_get_play (FmScenePane *self)
{
  return G_ACTION_GROUP (self->play);
}
