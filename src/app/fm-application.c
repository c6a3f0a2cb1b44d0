#include "config.h"

#include <glib/gi18n.h>

#include "fm-application.h"
#include "fm-compat.h"
#include "fm-help.h"
#include "fm-recovery.h"
#include "fm-window.h"

struct _FmApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (FmApplication, fm_application, ADW_TYPE_APPLICATION)

/* Keys without a modifier belong to their widget, or they would be taken from a focused entry. */
static const struct
{
  const char *action;
  const char *keys[3];
} shortcuts[] = {
  { "app.new-window", { "<Control><Shift>n" } },
  { "app.quit", { "<Control>q" } },
  { "window.close", { "<Control>w" } },
  { "win.new", { "<Control>n" } },
  { "win.open", { "<Control>o" } },
  { "win.examples", { "<Control><Shift>o" } },
  { "win.save", { "<Control>s" } },
  { "win.save-as", { "<Control><Shift>s" } },
  { "win.undo", { "<Control>z" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "win.page::form", { "<Alt>1" } },
  { "win.page::text", { "<Alt>2" } },
  { "win.show-problem", { "F8" } },
  { "win.show-editor", { "F9" } },
  { "win.design", { "<Control>d" } },
  { "win.help", { "F1" } },
  { "win.show-scene", { "<Shift>F9" } },
  { "win.show-graph", { "<Control>F9" } },
  { "win.previous-solution", { "<Control>bracketleft" } },
  { "win.next-solution", { "<Control>bracketright" } },
  { "win.cancel", { "<Control>period" } },
  { "win.export::graph", { "<Control>e" } },
  { "win.show-help-overlay", { "<Control>question" } },
  { "win.toggle-presenting", { "F11" } },
};

static void
fm_application_activate (GApplication *application)
{
  const gboolean is_first = gtk_application_get_windows (GTK_APPLICATION (application)) == NULL;
  FmWindow *window = fm_window_new (GTK_APPLICATION (application));

  fm_window_open_last (window);
  gtk_window_present (GTK_WINDOW (window));
  if (is_first)
    fm_recovery_offer (window);
}

static FmWindow *
show_file (GtkApplication *application, GFile *file)
{
  FmWindow *holder = fm_window_find (application, file);
  FmWindow *window = holder != NULL ? holder : fm_window_new (application);

  gtk_window_present (GTK_WINDOW (window));
  if (holder == NULL)
    fm_window_open_file (window, file);
  /* A window whose file could not be opened would otherwise stay blank. */
  if (fm_window_find (application, file) == NULL)
    fm_window_open_new (window);
  return window;
}

static void
fm_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  const gboolean is_first = gtk_application_get_windows (GTK_APPLICATION (application)) == NULL;
  FmWindow *window = NULL;

  for (int i = 0; i < n_files; i++)
    window = show_file (GTK_APPLICATION (application), files[i]);
  if (is_first)
    fm_recovery_offer (window);
}

static void
new_window_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmWindow *window = fm_window_new (user_data);

  fm_window_open_new (window);
  gtk_window_present (GTK_WINDOW (window));
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  fm_help_show_about (gtk_application_get_active_window (user_data));
}

static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  fm_window_close_all (user_data);
}

static void
fm_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { .name = "new-window", .activate = new_window_cb },
    { .name = "about", .activate = about_cb },
    { .name = "quit", .activate = quit_cb },
  };

  G_APPLICATION_CLASS (fm_application_parent_class)->startup (application);
  gtk_source_init ();
  fm_compat_add_styles ();
  fm_stop_scrolling_on_unmap ();
  gtk_window_set_default_icon_name (FM_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), shortcuts[i].action,
                                           shortcuts[i].keys);
}

static gboolean
has_schema (void)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, FM_APP_ID, TRUE) : NULL;

  return schema != NULL;
}

static int
fm_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("ferryman %s\n", FM_VERSION);
      return EXIT_SUCCESS;
    }
  if (has_schema ())
    return -1;
  g_printerr ("%s\n", _ ("Ferryman is not installed. Start it with “./dev run”, or install it."));
  return EXIT_FAILURE;
}

static void
fm_application_class_init (FmApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = fm_application_startup;
  application_class->activate = fm_application_activate;
  application_class->open = fm_application_open;
  application_class->handle_local_options = fm_application_handle_local_options;
}

static void
fm_application_init (FmApplication *self)
{
  g_set_application_name (_ ("Ferryman"));
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Show the version"), NULL);
}

FmApplication *
fm_application_new (void)
{
  return g_object_new (FM_TYPE_APPLICATION, "application-id", FM_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
