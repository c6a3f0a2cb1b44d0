#include "fm-scene-test.h"

#include "fm-cast.h"

/* No key of the window's. It follows the others, so its arrival shows that they have been seen. */
#define LAST_KEY "Pause"
/* Within the window, where the pointer raises no tooltip to get under the next click. */
#define AWAY "mousemove 400 20"

FmSceneView *
fm_scene_test_get_view (FmAppTest *test)
{
  return fm_app_test_find_type (test->window, FM_TYPE_SCENE_VIEW);
}

const char *
fm_scene_test_get_caption (FmAppTest *test)
{
  return gtk_label_get_text (fm_app_test_find (test->window, "scene_caption"));
}

void
fm_scene_test_allow_motion (gboolean allow)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", allow, NULL);
}

static gboolean
key_cb (gboolean *is_done, guint key)
{
  *is_done = *is_done || key == gdk_keyval_from_name (LAST_KEY);
  return GDK_EVENT_PROPAGATE;
}

static void
run_xdotool (FmAppTest *test, const char *commands)
{
  g_autofree char *line = g_strdup_printf ("xdotool %s " AWAY " key " LAST_KEY, commands);
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  GtkEventController *keys = gtk_event_controller_key_new ();
  gboolean is_done = FALSE;

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_cb), &is_done);
  gtk_widget_add_controller (GTK_WIDGET (test->window), keys);

  g_autoptr (GSubprocess) process = g_subprocess_newv ((const char *const *) words, 0, NULL);
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
  fm_wait_until (is_done || fm_app_test_try_find (test->window, "Which One?") != NULL);
  gtk_widget_remove_controller (GTK_WIDGET (test->window), keys);
}

/* With no window manager, the window is at the screen's corner, and keys go where the pointer is.
 */
void
fm_scene_test_press (FmAppTest *test, const char *keys)
{
  g_autofree char *commands = g_strconcat (AWAY " key ", keys, NULL);

  run_xdotool (test, commands);
}

static FmPoint
find_on_screen (FmAppTest *test, gpointer widget, FmPoint point)
{
  FmPoint border;

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (test->window), point.x, point.y, &point.x,
                                    &point.y);
  gtk_native_get_surface_transform (GTK_NATIVE (test->window), &border.x, &border.y);
  return (FmPoint){ point.x + border.x, point.y + border.y };
}

void
fm_scene_test_drag (FmAppTest *test, FmPoint from, FmPoint to)
{
  const FmPoint a = find_on_screen (test, fm_scene_test_get_view (test), from);
  const FmPoint b = find_on_screen (test, fm_scene_test_get_view (test), to);
  g_autofree char *commands =
      g_strdup_printf ("mousemove %d %d mousedown 1 mousemove %d %d mouseup 1", (int) a.x,
                       (int) a.y, (int) b.x, (int) b.y);

  run_xdotool (test, commands);
}

void
fm_scene_test_rest_pointer (FmAppTest *test, GtkWidget *widget)
{
  const FmPoint point = find_on_screen (test, widget, (FmPoint){ 2, 2 });
  g_autofree char *line = g_strdup_printf ("xdotool mousemove %d %d", (int) point.x, (int) point.y);

  g_assert_true (g_spawn_command_line_sync (line, NULL, NULL, NULL, NULL));
  fm_wait_until (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_PRELIGHT);
}

FmPose
fm_scene_test_find (FmAppTest *test, const char *name, guint place)
{
  const FmPuzzle *puzzle = fm_workspace_get_query (test->workspace)->puzzle;
  g_autoptr (FmSceneFrame) frame = fm_scene_view_dup_frame (fm_scene_test_get_view (test));

  for (guint i = 0; i < frame->poses->len; i++)
    {
      const FmPose *pose = fm_scene_frame_get_pose (frame, i);

      if (pose->place == place
          && g_str_equal (fm_cast_get_actor (puzzle, pose->member)->name, name))
        return *pose;
    }
  g_error ("There is no %s at place %u", name, place);
}

void
fm_scene_test_click (FmAppTest *test, const char *name, guint place)
{
  const FmPose pose = fm_scene_test_find (test, name, place);
  const FmPoint chest = { pose.feet.x, pose.feet.y - pose.size / 2 };

  fm_scene_test_drag (test, chest, chest);
}

gboolean
fm_scene_test_describes (FmAppTest *test, const char *words)
{
  /* A check that fails gives the true value. */
  g_autofree char *description = gtk_test_accessible_check_property (
      GTK_ACCESSIBLE (fm_scene_test_get_view (test)), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "");

  return description != NULL && strstr (description, words) != NULL;
}
