#include "config.h"

#include <glib/gi18n.h>

#include "fm-scene-view.h"

#include "fm-appearance.h"
#include "fm-captions.h"
#include "fm-paint.h"
#include "fm-picture-drop.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"

#define MAX_TOOLTIP 300
#define EASE_MILLISECONDS 380
#define CHEER_MILLISECONDS 2600

struct _FmSceneView
{
  GtkWidget parent_instance;

  FmWorkspace *workspace;
  FmSpriteCache *sprites;
  FmScene *scene; /* made when it is needed */
  double text_scale;
  FmMove *crew;
  FmPoseInput input;
  int pointed_at;
  char *remark;

  FmSceneFrame *seen;
  FmSceneFrame *before; /* what the easing starts from */
  AdwAnimation *easing;
  AdwAnimation *cheering;
};

G_DEFINE_FINAL_TYPE (FmSceneView, fm_scene_view, GTK_TYPE_WIDGET)

static void
forget_scene (FmSceneView *self)
{
  g_clear_pointer (&self->seen, fm_scene_frame_free);
  g_clear_pointer (&self->before, fm_scene_frame_free);
  g_clear_pointer (&self->scene, fm_scene_free);
  self->input.dragged = -1;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

FmScene *
fm_scene_view_get_scene (FmSceneView *self)
{
  const FmPath *path = fm_workspace_get_path (self->workspace);
  const FmState *picked = fm_workspace_get_picked (self->workspace);
  const int width = gtk_widget_get_width (GTK_WIDGET (self));
  const int height = gtk_widget_get_height (GTK_WIDGET (self));

  if (path == NULL || width == 0 || height == 0)
    return NULL;

  /* A graph that is still being replaced can offer a state of the puzzle before. */
  FmPuzzle *puzzle = picked != NULL ? picked->puzzle : fm_path_get_puzzle (path);
  if (self->scene != NULL && fm_scene_get_layout (self->scene)->puzzle != puzzle)
    forget_scene (self);
  if (self->scene == NULL)
    {
      self->scene = fm_scene_new (puzzle, self->sprites, fm_workspace_get_theme (self->workspace),
                                  width, height);
      fm_scene_enlarge_signs (self->scene, self->text_scale);
    }
  return self->scene;
}

static gboolean
is_boarding (FmSceneView *self)
{
  return self->crew != NULL && fm_workspace_get_path_kind (self->workspace) == FM_PATH_GAME
         && fm_workspace_get_picked (self->workspace) == NULL
         && fm_workspace_get_step (self->workspace)
                == fm_path_get_length (fm_workspace_get_path (self->workspace));
}

static void
init_moment (FmSceneView *self, FmSceneMoment *moment)
{
  *moment = fm_workspace_dup_moment (self->workspace);
  if (is_boarding (self) && self->crew->n_seats > 0 && moment->move == NULL)
    {
      moment->move = fm_move_ref (self->crew);
      moment->t = FM_BOARDED;
    }
}

FmSceneFrame *
fm_scene_view_dup_frame (FmSceneView *self)
{
  g_auto (FmSceneMoment) moment = { 0 };

  if (fm_scene_view_get_scene (self) == NULL)
    return NULL;
  init_moment (self, &moment);

  FmSceneFrame *frame = fm_scene_frame_new (fm_scene_get_layout (self->scene), &moment);
  if (is_boarding (self))
    frame->active = self->crew->boat;
  return frame;
}

int
fm_scene_view_find_pose (FmSceneView *self, const FmSceneFrame *frame, FmPoint point)
{
  for (guint i = 0; frame != NULL && i < frame->poses->len; i++)
    if (fm_box_contains (
            fm_pose_get_box (fm_scene_frame_get_pose (frame, i), fm_scene_get_layout (self->scene)),
            point))
      return (int) i;
  return -1;
}

GStrv
fm_scene_view_list_warnings (FmSceneView *self)
{
  return fm_scene_list_warnings (self->sprites,
                                 fm_path_get_puzzle (fm_workspace_get_path (self->workspace)));
}

static FmPose *
get_pose (const FmSceneFrame *frame, int index)
{
  return frame != NULL && (guint) index < frame->poses->len ? fm_scene_frame_get_pose (frame, index)
                                                            : NULL;
}

static void
describe_cb (FmSceneView *self)
{
  g_autoptr (FmSceneFrame) frame = self->input.focused >= 0 ? fm_scene_view_dup_frame (self) : NULL;
  g_auto (FmSceneMoment) moment = { 0 };

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (fm_workspace_get_path (self->workspace) == NULL)
    return;
  init_moment (self, &moment);

  g_autofree char *scene = fm_describe_moment (&moment, get_pose (frame, self->input.focused));
  g_autofree char *description =
      self->remark != NULL ? g_strjoin ("\n", self->remark, scene, NULL) : g_strdup (scene);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

void
fm_scene_view_set_crew (FmSceneView *self, FmMove *crew)
{
  g_clear_pointer (&self->crew, fm_move_unref);
  self->crew = crew != NULL ? fm_move_ref (crew) : NULL;
  describe_cb (self);
}

void
fm_scene_view_point_at (FmSceneView *self, int actor)
{
  self->pointed_at = actor;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
fm_scene_view_set_remark (FmSceneView *self, const char *remark)
{
  if (g_strcmp0 (remark, self->remark) == 0)
    return;
  fm_set_str (&self->remark, remark);
  describe_cb (self);
}

FmPoseInput
fm_scene_view_get_input (FmSceneView *self)
{
  return self->input;
}

void
fm_scene_view_set_input (FmSceneView *self, FmPoseInput input)
{
  const gboolean has_new_focus = input.focused != self->input.focused;

  self->input = input;
  if (has_new_focus)
    g_clear_pointer (&self->remark, g_free);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (has_new_focus)
    describe_cb (self);
}

void
fm_scene_view_swap_spots (FmSceneView *self, const FmState *state, guint a, guint b)
{
  fm_scene_layout_swap_spots (fm_scene_get_layout (self->scene), state, a, b);
  for (guint i = 0; self->seen != NULL && i < self->seen->poses->len; i++)
    {
      FmPose *pose = fm_scene_frame_get_pose (self->seen, i);

      if ((pose->spot == a || pose->spot == b)
          && (pose->place == self->crew->from || pose->place == FM_ABOARD))
        pose->spot = a + b - pose->spot;
    }
}

void
fm_scene_view_ease (FmSceneView *self)
{
  if (self->seen != NULL)
    {
      g_clear_pointer (&self->before, fm_scene_frame_free);
      self->before = g_steal_pointer (&self->seen);
    }
  adw_animation_reset (self->cheering);
  adw_animation_play (self->easing);
}

void
fm_scene_view_cheer (FmSceneView *self)
{
  adw_animation_play (self->cheering);
}

static void
animate (FmSceneView *self, FmSceneFrame *frame)
{
  FmPose *dragged = get_pose (frame, self->input.dragged);

  if (self->before != NULL && adw_animation_get_state (self->easing) == ADW_ANIMATION_PLAYING)
    fm_scene_frame_blend (frame, self->before, adw_animation_get_value (self->easing));
  if (adw_animation_get_state (self->cheering) == ADW_ANIMATION_PLAYING)
    fm_scene_frame_cheer (frame, adw_animation_get_value (self->cheering));
  if (dragged != NULL)
    {
      dragged->feet.x += self->input.offset.x;
      dragged->feet.y += self->input.offset.y;
      dragged->lift = 0.1 * dragged->size;
      dragged->is_seated = FALSE;
    }
}

/* Light on dark, so that it shows on anything. */
static void
paint_ring (cairo_t *cr, FmBox box)
{
  fm_trace_rounded (cr, fm_box_grow (box, 3), 7);
  fm_set_color (cr, FM_INK, 0.8);
  cairo_set_line_width (cr, 4.5);
  cairo_stroke_preserve (cr);
  fm_stroke (cr, 0xffe27a, 1, 2.5);
}

static void
paint_pointer (cairo_t *cr, const FmPose *pose)
{
  static const FmPoint arrow[] = { { 0, 0 },     { -5, -5.5 },  { -2.2, -5.5 }, { -2.2, -10 },
                                   { 2.2, -10 }, { 2.2, -5.5 }, { 5, -5.5 } };
  const double unit = MAX (2, pose->size / 22);

  for (gsize i = 0; i < G_N_ELEMENTS (arrow); i++)
    cairo_line_to (cr, pose->feet.x + unit * arrow[i].x,
                   pose->feet.y - 0.92 * pose->size + unit * arrow[i].y);
  cairo_close_path (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  fm_set_color (cr, 0xffcf4a, 1);
  cairo_fill_preserve (cr);
  fm_stroke (cr, FM_INK, 1, unit / 2);
}

static void
paint (FmSceneView *self, cairo_t *cr, const FmSceneFrame *frame)
{
  const FmSceneLayout *layout = fm_scene_get_layout (self->scene);
  const FmPose *focused = get_pose (frame, self->input.focused);

  fm_scene_paint_frame (self->scene, cr, frame);
  if (!is_boarding (self))
    return;
  for (guint i = 0; i < frame->poses->len; i++)
    {
      const FmPose *pose = fm_scene_frame_get_pose (frame, i);

      if ((int) layout->puzzle->members[pose->member].actor == self->pointed_at
          && (pose->place == self->crew->from || pose->place == FM_ABOARD))
        paint_pointer (cr, pose);
    }
  if (layout->n_boats > 1 && self->crew->n_seats == 0)
    paint_ring (cr, fm_scene_frame_get_boat_box (frame, layout, frame->active));
  if (layout->puzzle->n_places > 2)
    paint_ring (cr, fm_scene_get_sign (self->scene, self->crew->to));
  if (focused != NULL && gtk_widget_has_focus (GTK_WIDGET (self)))
    paint_ring (cr, fm_pose_get_box (focused, layout));
}

/* Onto pixels first, since only there can the scene use the bitmaps that it keeps. They go to GTK
 * as a cairo node: its cairo renderer would convert a texture pixel by pixel, on every frame. */
static void
render (FmSceneView *self, GtkSnapshot *snapshot, const FmSceneFrame *frame)
{
  const int width = gtk_widget_get_width (GTK_WIDGET (self));
  const int height = gtk_widget_get_height (GTK_WIDGET (self));
  const int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  g_autoptr (cairo_surface_t) pixels =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, scale * width, scale * height);

  cairo_surface_set_device_scale (pixels, scale, scale);

  g_autoptr (cairo_t) cr = cairo_create (pixels);
  g_autoptr (cairo_t) node =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  paint (self, cr, frame);
  cairo_set_source_surface (node, pixels, 0, 0);
  cairo_paint (node);
}

static void
fm_scene_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FmSceneView *self = FM_SCENE_VIEW (widget);
  FmSceneFrame *frame = fm_scene_view_dup_frame (self);

  if (frame == NULL)
    return;
  animate (self, frame);
  g_clear_pointer (&self->seen, fm_scene_frame_free);
  self->seen = frame;
  render (self, snapshot, frame);
}

static void
fm_scene_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  FmSceneView *self = FM_SCENE_VIEW (widget);
  const FmSceneLayout *layout = self->scene != NULL ? fm_scene_get_layout (self->scene) : NULL;
  const double text_scale = fm_widget_get_text_scale (self);

  if (layout != NULL
      && (layout->width != width || layout->height != height || self->text_scale != text_scale))
    forget_scene (self);
  self->text_scale = text_scale;
}

static gboolean
fm_scene_view_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                             GtkTooltip *tooltip)
{
  FmSceneView *self = FM_SCENE_VIEW (widget);
  g_autoptr (FmSceneFrame) frame = fm_scene_view_dup_frame (self);
  const FmPose *pose = get_pose (frame, fm_scene_view_find_pose (self, frame, (FmPoint){ x, y }));

  if (pose == NULL)
    return FALSE;

  g_autofree char *text = fm_describe_pose (fm_scene_get_layout (self->scene)->puzzle, pose);
  g_autofree char *shortened = fm_shorten (text, MAX_TOOLTIP);
  gtk_tooltip_set_text (tooltip, shortened);
  return TRUE;
}

/* Nobody, while the scene is that of an earlier text. */
static char *
find_picture_owner (GtkWidget *widget, double x, double y)
{
  FmSceneView *self = FM_SCENE_VIEW (widget);
  g_autoptr (FmSceneFrame) frame = fm_scene_view_dup_frame (self);
  const FmPose *pose = get_pose (frame, fm_scene_view_find_pose (self, frame, (FmPoint){ x, y }));

  if (pose == NULL || fm_workspace_get_stale (self->workspace)
      || fm_workspace_get_spoilers_hidden (self->workspace))
    return NULL;

  const FmPuzzle *puzzle = fm_scene_get_layout (self->scene)->puzzle;
  return g_strdup (puzzle->actors[puzzle->members[pose->member].actor].path);
}

static void
fm_scene_view_dispose (GObject *object)
{
  FmSceneView *self = FM_SCENE_VIEW (object);

  forget_scene (self);
  g_clear_object (&self->easing);
  g_clear_object (&self->cheering);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->crew, fm_move_unref);
  g_clear_pointer (&self->remark, g_free);
  g_clear_pointer (&self->sprites, fm_sprite_cache_unref);
  G_OBJECT_CLASS (fm_scene_view_parent_class)->dispose (object);
}

static void
fm_scene_view_class_init (FmSceneViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fm_scene_view_dispose;
  widget_class->snapshot = fm_scene_view_snapshot;
  widget_class->size_allocate = fm_scene_view_size_allocate;
  widget_class->query_tooltip = fm_scene_view_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "scene");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
redraw_cb (double value, gpointer user_data)
{
  gtk_widget_queue_draw (user_data);
}

static AdwAnimation *
create_animation (GtkWidget *widget, guint milliseconds)
{
  AdwAnimation *animation = adw_timed_animation_new (
      widget, 0, 1, milliseconds, adw_callback_animation_target_new (redraw_cb, widget, NULL));

  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (animation), ADW_LINEAR);
  return animation;
}

/* In Play a click is a move. */
static void
clicked_cb (FmSceneView *self, int n_presses, double x, double y)
{
  g_autofree char *owner = find_picture_owner (GTK_WIDGET (self), x, y);

  if (owner != NULL && g_str_has_prefix (owner, "actors/")
      && !fm_workspace_get_play_mode (self->workspace))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.show-actor", "s", owner);
}

static void
fm_scene_view_init (FmSceneView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();

  self->sprites = fm_sprite_cache_new ();
  self->text_scale = 1;
  self->pointed_at = -1;
  self->input = (FmPoseInput){ .focused = -1, .dragged = -1 };
  self->easing = create_animation (widget, EASE_MILLISECONDS);
  self->cheering = create_animation (widget, CHEER_MILLISECONDS);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_has_tooltip (widget, TRUE);
  fm_picture_drop_accept (widget, find_picture_owner);
  g_signal_connect_swapped (click, "released", G_CALLBACK (clicked_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  fm_widget_set_accessible_label (self, _ ("River Scene"));
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
}

GtkWidget *
fm_scene_view_new (FmWorkspace *workspace)
{
  FmSceneView *self = g_object_new (FM_TYPE_SCENE_VIEW, NULL);

  self->workspace = g_object_ref (workspace);
  fm_follow (self, describe_cb, workspace, "notify::path", "notify::step", "notify::picked");
  fm_follow (self, gtk_widget_queue_draw, workspace, "notify::fraction");
  fm_follow (self, forget_scene, workspace, "notify::theme");
  return GTK_WIDGET (self);
}
