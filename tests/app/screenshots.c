/* Takes the manual's screenshots, into the current folder. docs/make-pictures runs it. */

#include "fm-automaton-dialog.h"
#include "fm-class-test.h"
#include "fm-explain-dialog.h"
#include "fm-export-dialog.h"
#include "fm-form-test.h"
#include "fm-gallery.h"
#include "fm-improve-dialog.h"
#include "fm-scene-test.h"
#include "fm-search-dialog.h"
#include "fm-surprise-dialog.h"
#include "fm-sweep-dialog.h"
#include "fm-verify-dialog.h"

/* Without a compositor, GTK puts a thick square frame where a desktop has round corners. */
#define DESKTOP_FRAME                                                      \
  "window.solid-csd { padding: 0; border-radius: 12px; box-shadow: none; " \
  "outline: 1px solid alpha(currentColor, 0.25); outline-offset: -1px; }"

static void
imitate_a_desktop (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_data (provider, DESKTOP_FRAME, -1);
  gtk_style_context_add_provider_for_display (
      gdk_display_get_default (), GTK_STYLE_PROVIDER (provider), GTK_STYLE_PROVIDER_PRIORITY_USER);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static GskRenderNode *
draw (GtkWidget *widget)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gdk_paintable_snapshot (paintable, snapshot, gdk_paintable_get_intrinsic_width (paintable),
                          gdk_paintable_get_intrinsic_height (paintable));
  return gtk_snapshot_free_to_node (snapshot);
}

/* The part of its window that @widget takes up. */
static GdkTexture *
render (GtkWidget *widget)
{
  GtkNative *window = gtk_widget_get_native (widget);
  g_autoptr (GskRenderNode) node = NULL;
  graphene_rect_t bounds;

  fm_wait_until ((node = draw (GTK_WIDGET (window))) != NULL);
  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (window), &bounds));
  return gsk_renderer_render_texture (gtk_native_get_renderer (window), node, &bounds);
}

/* Some panes draw finer once they are left alone, so this waits until the picture holds still. */
static void
save (FmAppTest *test, gpointer widget, const char *file)
{
  g_autoptr (GBytes) last = g_bytes_new (NULL, 0);

  gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  for (gboolean is_still = FALSE; !is_still;)
    {
      const gint64 later = g_get_monotonic_time () + G_TIME_SPAN_SECOND / 2;

      fm_wait_until (g_get_monotonic_time () > later);
      fm_app_test_settle (test);

      g_autoptr (GdkTexture) texture = render (widget);
      g_autoptr (GBytes) before = g_steal_pointer (&last);

      last = gdk_texture_save_to_png_bytes (texture);
      is_still = g_bytes_equal (last, before);
    }
  g_assert_true (g_file_set_contents (file, g_bytes_get_data (last, NULL),
                                      (gssize) g_bytes_get_size (last), NULL));
}

static GtkWindow *
open_dialog (FmAppTest *test, const char *action, GType type)
{
  fm_app_test_settle (test);
  fm_app_test_activate (test->window, action);

  GtkWindow *dialog = fm_app_test_wait_for_dialog (type);
  fm_app_test_settle (test);
  return dialog;
}

static void
take_window (FmAppTest *test)
{
  fm_workspace_set_position (test->workspace, 4, 0.5);
  save (test, test->window, "window.png");
}

static void
take_gallery (FmAppTest *test)
{
  save (test, open_dialog (test, "win.gallery::play", FM_TYPE_GALLERY), "gallery.png");
}

static void
take_form (FmAppTest *test)
{
  fm_app_test_activate (test->window, "win.show-statement");
  fm_form_test_open (test, "boat");
  save (test, fm_app_test_find (test->window, "editor"), "form.png");
}

static void
take_play (FmAppTest *test)
{
  GtkWidget *scene = GTK_WIDGET (fm_scene_test_get_view (test));

  fm_app_test_load_example (test, "fox-goat-cabbage");
  fm_window_play (test->window);
  gtk_widget_activate_action (scene, "play.board", "(uu)", 0, 0);
  gtk_widget_activate_action (scene, "play.board", "(uu)", 3, 0);
  fm_app_test_activate (scene, "play.cross");
  fm_wait_until (fm_app_test_shows (test->window, "Take Back"));
  save (test, test->window, "play.png");
}

static void
take_search (FmAppTest *test)
{
  GtkWindow *dialog = open_dialog (test, "win.watch-search", FM_TYPE_SEARCH_DIALOG);

  fm_app_test_activate (dialog, "choice.algorithm::astar");
  for (guint i = 0; i < 7; i++)
    fm_app_test_activate (dialog, "watch.next");
  save (test, dialog, "search.png");
}

static void
take_automaton (FmAppTest *test)
{
  fm_app_test_load_example (test, "fox-goat-cabbage");

  GtkWindow *dialog = open_dialog (test, "win.automaton", FM_TYPE_AUTOMATON_DIALOG);
  for (guint i = 0; i < 3; i++)
    fm_app_test_activate (dialog, "watch.next");
  save (test, dialog, "automaton.png");
}

static void
take_verify (FmAppTest *test)
{
  GtkWindow *dialog = open_dialog (test, "win.check-answer", FM_TYPE_VERIFY_DIALOG);

  gtk_window_set_default_size (dialog, 700, 300);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (fm_app_test_find (dialog, "answer")),
                            "1. lion, wildebeest\n2. The wildebeest returns alone.\n"
                            "3. lion, wildebeest\n4. lion\n5. 2 lions",
                            -1);
  fm_wait_until (fm_app_test_shows (dialog, "Step 3"));
  save (test, dialog, "verify.png");
}

static void
take_class (FmAppTest *test)
{
  FmClassDialog *dialog = fm_class_test_open (test, FM_CLASS_TEST_TEN);

  gtk_window_set_default_size (GTK_WINDOW (dialog), 960, 540);
  save (test, dialog, "class.png");
  gtk_stack_set_visible_child_name (fm_app_test_find (dialog, "views"), "mistakes");
  save (test, dialog, "class-mistakes.png");
}

static void
take_explain (FmAppTest *test)
{
  fm_app_test_set_number (test, "parameters/n", 4);
  save (test, open_dialog (test, "win.explain", FM_TYPE_EXPLAIN_DIALOG), "study-explain.png");
}

static void
take_improve (FmAppTest *test)
{
  fm_app_test_load_example (test, "fox-goat-cabbage");

  GtkWindow *dialog = open_dialog (test, "win.improve", FM_TYPE_IMPROVE_DIALOG);
  gtk_toggle_button_set_active (fm_app_test_find (dialog, "unique"), TRUE);
  fm_app_test_settle (test);
  save (test, dialog, "study-improve.png");
}

static void
take_sweep (FmAppTest *test)
{
  GtkWindow *dialog = open_dialog (test, "win.sweep", FM_TYPE_SWEEP_DIALOG);

  fm_app_test_activate (fm_app_test_find (dialog, "map"), "map.move((0, 0))");
  fm_app_test_activate (fm_app_test_find (dialog, "map"), "map.move((3, 2))");
  save (test, dialog, "study-sweep.png");
}

static void
take_surprise (FmAppTest *test)
{
  g_random_set_seed (1);
  save (test, open_dialog (test, "win.surprise", FM_TYPE_SURPRISE_DIALOG), "study-surprise.png");
}

static void
take_export (FmAppTest *test)
{
  g_settings_set_string (fm_workspace_get_settings (test->workspace), "graph-states", "all");
  save (test, open_dialog (test, "win.export::graph", FM_TYPE_EXPORT_DIALOG), "export.png");
}

static void
take_variant (FmAppTest *test)
{
  fm_form_test_step (test, "actors/1/count", 1);
  fm_form_test_add (test, "places", "Add Place", NULL);
  fm_app_test_set_number (test, "actors/0/weight", 200);
  fm_app_test_set_number (test, "actors/1/weight", 150);
  fm_app_test_set_number (test, "boat/max-weight", 300);
  fm_form_test_open (test, "boat");
  fm_form_test_type (test, "boat/max-weight", "350");
  fm_form_test_type (test, "title", "The overloaded raft");
  fm_app_test_activate (test->window, "win.show-graph");
  fm_app_test_settle (test);
  fm_workspace_set_position (test->workspace, 6, 0.5);
  save (test, test->window, "design.png");
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  imitate_a_desktop ();
  fm_app_test_add ("/window", take_window);
  fm_app_test_add ("/gallery", take_gallery);
  fm_app_test_add ("/play", take_play);
  fm_app_test_add ("/form", take_form);
  fm_app_test_add ("/automaton", take_automaton);
  fm_app_test_add ("/search", take_search);
  fm_app_test_add ("/verify", take_verify);
  fm_app_test_add ("/class", take_class);
  fm_app_test_add ("/explain", take_explain);
  fm_app_test_add ("/sweep", take_sweep);
  fm_app_test_add ("/improve", take_improve);
  fm_app_test_add ("/surprise", take_surprise);
  fm_app_test_add ("/export", take_export);
  fm_app_test_add ("/variant", take_variant);
  return g_test_run ();
}
