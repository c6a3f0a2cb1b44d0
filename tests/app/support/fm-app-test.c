#include "config.h"

#include "fm-app-test.h"
#include "fm-examples.h"

#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define POLL_MS 10

static FmApplication *application;

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GLib abandons its first table of quarks once GTK outgrows it. No suppression can tell that block
 * from a real leak, so what libraries allocate as they are loaded is left out. */
__attribute__ ((used, section (".preinit_array"))) static void (*const before_libraries) (void) =
    __lsan_disable;

__attribute__ ((constructor)) static void
after_libraries (void)
{
  __lsan_enable ();
}
#endif

static gboolean
wake_cb (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

void
fm_app_test_iterate (gint64 began, const char *what)
{
  const guint wake_id = g_timeout_add (POLL_MS, wake_cb, NULL);

  if (g_get_monotonic_time () - began > PATIENCE)
    g_error ("Waited in vain at %s", what);
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (wake_id);
}

void
fm_app_test_init (int *argc, char ***argv)
{
  g_autofree char *folder = g_path_get_dirname ((*argv)[0]);
  g_autofree char *schemas = g_build_filename (folder, "..", "..", "data", NULL);
  g_autoptr (GError) error = NULL;

  g_setenv ("GSETTINGS_SCHEMA_DIR", schemas, TRUE);
  g_test_init (argc, argv, NULL);
  if (g_strcmp0 (g_get_home_dir (), g_getenv ("XDG_RUNTIME_DIR")) != 0)
    g_error ("Run this through tests/app/headless, which keeps it out of your own folders");

  application = fm_application_new ();
  g_application_set_flags (G_APPLICATION (application),
                           G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);
}

static void
painted_cb (gboolean *is_painted)
{
  *is_painted = TRUE;
}

static void
wait_for_frame (GtkWidget *widget)
{
  gboolean is_painted = FALSE;
  g_autoptr (GdkFrameClock) clock = NULL;

  fm_wait_until (gtk_widget_get_mapped (widget));
  clock = g_object_ref (gtk_widget_get_frame_clock (widget));
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (painted_cb), &is_painted);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  fm_wait_until (is_painted || !gtk_widget_get_mapped (widget));
  g_signal_handlers_disconnect_by_data (clock, &is_painted);
}

void
fm_app_test_wait_for_frames (void)
{
  g_autolist (GtkWindow) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    g_object_ref (link->data);
  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_widget_get_mapped (link->data))
      wait_for_frame (link->data);
}

static gboolean
is_idle (FmAppTest *self)
{
  return !fm_jobs_is_running (fm_workspace_get_jobs (self->workspace), NULL, NULL);
}

void
fm_app_test_settle (FmAppTest *self)
{
  do
    {
      fm_wait_until (is_idle (self));
      wait_for_frame (GTK_WIDGET (self->window));
    }
  while (!is_idle (self));
}

void
fm_app_test_load_text (FmAppTest *self, const char *text)
{
  fm_document_replace (self->document, text, NULL);
  fm_app_test_settle (self);
}

void
fm_app_test_load_example (FmAppTest *self, const char *name)
{
  g_autoptr (GBytes) text = fm_examples_lookup (name);

  g_assert_nonnull (text);
  fm_app_test_load_text (self, g_bytes_get_data (text, NULL));
}

void
fm_app_test_retype (FmAppTest *self, const char *text)
{
  GtkTextBuffer *buffer = fm_document_get_buffer (self->document);
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (buffer);
}

void
fm_app_test_set_number (FmAppTest *self, const char *path, gint64 number)
{
  g_autoptr (FmEdit) edit = fm_edit_new (fm_document_get_outline (self->document));

  fm_edit_set_number (edit, path, number);
  g_assert_true (fm_document_apply (self->document, edit));
}

void
fm_app_test_activate (gpointer widget, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_action, &name, &target, NULL));
  if (!gtk_widget_activate_action_variant (widget, name, target))
    g_error ("There is no action %s", name);
}

const char *
fm_app_test_get_verdict (FmAppTest *self)
{
  return gtk_label_get_text (fm_app_test_find (self->window, "verdict"));
}

static void
reset_settings (void)
{
  g_autoptr (GSettings) settings = g_settings_new (FM_APP_ID);
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (guint i = 0; keys[i] != NULL; i++)
    g_settings_reset (settings, keys[i]);
  /* So that it is no first start, which shows the gallery. */
  g_settings_set_string (settings, "last-puzzle", "lions-and-wildebeest");
}

FmAppTest
fm_app_test_for_window (FmWindow *window)
{
  FmWorkspace *workspace = fm_window_get_workspace (window);

  return (FmAppTest){ application, window, workspace, fm_workspace_get_document (workspace) };
}

static void
destroy_windows (void)
{
  for (const GList *all; (all = gtk_application_get_windows (GTK_APPLICATION (application)));)
    gtk_window_destroy (all->data);
}

static void
run (gconstpointer func)
{
  FmAppTest test;
  gpointer window;
  gpointer workspace;

  reset_settings ();
  g_application_activate (G_APPLICATION (application));
  window = gtk_application_get_windows (GTK_APPLICATION (application))->data;
  test = fm_app_test_for_window (window);
  workspace = test.workspace;
  g_object_add_weak_pointer (window, &window);
  g_object_add_weak_pointer (workspace, &workspace);
  fm_app_test_settle (&test);

  ((FmAppTestFunc) func) (&test);

  destroy_windows ();
  fm_wait_until (window == NULL);
  fm_wait_until (workspace == NULL);
  fm_jobs_wait_for_workers ();
}

void
fm_app_test_add (const char *path, FmAppTestFunc func)
{
  g_test_add_data_func (path, func, run);
}
