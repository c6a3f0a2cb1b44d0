#include "fm-no-chooser.h"
#include "fm-app-test.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* Each chooser loses the answers to two queries, which are made on a thread of GIO's. */
static void
excuse_file_info (GObject *info)
{
  __lsan_ignore_object (info);
}

static void
got_bus_cb (GObject *source, GAsyncResult *result, gpointer has_bus)
{
  *(gboolean *) has_bus = TRUE;
}

/* Every chooser shares libcloudproviders' collector, which leaks as it starts, some time after the
 * first chooser is made. It never starts again while that one lives. */
static void
make_first_chooser (void)
{
  static GtkFileChooserNative *first;
  gboolean has_bus = FALSE;

  __lsan_disable ();
  first = gtk_file_chooser_native_new (NULL, NULL, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  g_assert_nonnull (first);
  g_bus_get (G_BUS_TYPE_SESSION, NULL, got_bus_cb, &has_bus);
  fm_wait_until (has_bus && !g_main_context_pending (NULL));
  __lsan_enable ();
}
#endif

static void
cancel_cb (gpointer data)
{
  GtkNativeDialog *chooser = data;

  if (!gtk_native_dialog_get_visible (chooser))
    return;
  gtk_native_dialog_hide (chooser);
  g_signal_emit_by_name (chooser, "response", GTK_RESPONSE_CANCEL);
}

/* It is kept for good, since one that is freed before its queries are answered leaks an error. */
static void
show (GtkNativeDialog *chooser)
{
  static GSList *choosers;

  choosers = g_slist_prepend (choosers, g_object_ref (chooser));
  g_timeout_add_once (0, cancel_cb, chooser);
}

static void
hide (GtkNativeDialog *chooser)
{
}

void
fm_no_chooser_install (void)
{
  GtkNativeDialogClass *klass = g_type_class_ref (GTK_TYPE_FILE_CHOOSER_NATIVE);

  klass->show = show;
  klass->hide = hide;
#ifdef __SANITIZE_ADDRESS__
  G_OBJECT_CLASS (g_type_class_ref (G_TYPE_FILE_INFO))->constructed = excuse_file_info;
  make_first_chooser ();
#endif
}
