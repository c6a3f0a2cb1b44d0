#include "config.h"

#include <glib/gi18n.h>

#include "fm-application.h"
#include "fm-compat.h"
#include "fm-escape.h"
#include "fm-examples.h"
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
  { "win.gallery::design", { "<Control><Shift>o" } },
  { "win.export::print", { "<Control>p" } },
  { "win.save", { "<Control>s" } },
  { "win.save-as", { "<Control><Shift>s" } },
  { "win.undo", { "<Control>z" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "win.page::form", { "<Alt>1" } },
  { "win.page::text", { "<Alt>2" } },
  { "win.show-problem", { "F8" } },
  { "win.show-editor", { "F9" } },
  { "win.design", { "<Control>d" } },
  { "win.pin", { "<Control>b" } },
  { "win.help", { "F1" } },
  { "win.show-scene", { "<Shift>F9" } },
  { "win.show-graph", { "<Control>F9" } },
  { "win.previous-solution", { "<Control>bracketleft" } },
  { "win.next-solution", { "<Control>bracketright" } },
  { "win.cancel", { "<Control>period" } },
  { "win.export::graph", { "<Control>e" } },
  { "win.show-help-overlay", { "<Control>question" } },
  { "win.toggle-presenting", { "F11" } },
  { "win.toggle-playing", { "F5" } },
};

static void
fm_application_activate (GApplication *application)
{
  const gboolean is_first = gtk_application_get_windows (GTK_APPLICATION (application)) == NULL;
  FmWindow *window = fm_window_new (GTK_APPLICATION (application));

  if (is_first)
    fm_window_greet (window);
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

/* Its parameter is an absolute path, or the name of something that is built in. */
static void
play_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const char *name = g_variant_get_bytestring (parameter);
  const gboolean is_path = g_path_is_absolute (name);

  if (is_path && !g_file_test (name, G_FILE_TEST_IS_DIR))
    {
      g_autoptr (GFile) file = g_file_new_for_path (name);

      fm_window_play (show_file (user_data, file));
      return;
    }

  FmWindow *window = fm_window_new (user_data);
  if (is_path || g_str_equal (name, FM_LADDER))
    fm_window_play_collection (window, name, FM_NO_LEVEL);
  else
    fm_window_open_example (window, name);
  if (fm_document_get_puzzle (fm_workspace_get_document (fm_window_get_workspace (window))) != NULL)
    fm_window_play (window);
  else
    fm_window_open_new (window);
  gtk_window_present (GTK_WINDOW (window));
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
    { .name = "play", .activate = play_cb, .parameter_type = "ay" },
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

/* What to give the action app.play. A file goes before something built in of the same name. */
static char *
find_game (const char *name, GError **error)
{
  if (!g_file_test (name, G_FILE_TEST_EXISTS))
    {
      g_autoptr (GBytes) example = fm_examples_lookup (name);
      g_autofree char *shown = g_filename_display_name (name);

      if (example != NULL || g_str_equal (name, FM_LADDER))
        return g_strdup (name);
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   _ ("There is no file, folder or example called “%s”."), shown);
      return NULL;
    }

  const gboolean is_folder = g_file_test (name, G_FILE_TEST_IS_DIR);
  g_autoptr (FmCollection) collection = is_folder ? fm_levels_read (name, error) : NULL;
  return !is_folder || collection != NULL ? g_canonicalize_filename (name, NULL) : NULL;
}

/* The game's window keeps the application running, unless another process has opened it. */
static int
start_game (GApplication *application, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *game = find_game (name, &error);

  if (game != NULL)
    g_application_register (application, NULL, &error);
  if (error != NULL)
    {
      fm_escape_write (stderr, error->message, FM_ESCAPE_TERMINAL);
      g_printerr ("\n");
      return EXIT_FAILURE;
    }
  g_action_group_activate_action (G_ACTION_GROUP (application), "play",
                                  g_variant_new_bytestring (game));
  return EXIT_SUCCESS;
}

static int
fm_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  const char *game;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("ferryman %s\n", FM_VERSION);
      return EXIT_SUCCESS;
    }
  if (has_schema ())
    return g_variant_dict_lookup (options, "play", "^&ay", &game) ? start_game (application, game)
                                                                  : -1;
  g_printerr ("%s\n", _ ("Ferryman is not installed. Start it with “./dev run”, or install it."));
  return EXIT_FAILURE;
}

/* A game starts before GApplication looks at the files that follow, which it would then ignore. */
static gboolean
has_game_and_files (char **arguments)
{
  guint n_games = 0;
  guint n_words = 0;

  for (char **word = arguments + 1; *word != NULL; word++)
    {
      n_games += g_str_equal (*word, "--play") || g_str_has_prefix (*word, "--play=");
      n_words += (*word)[0] != '-' || g_str_has_prefix (*word, "--play=");
    }
  return n_games > 0 && n_words > 1;
}

static gboolean
fm_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  if (!has_game_and_files (*arguments))
    return G_APPLICATION_CLASS (fm_application_parent_class)
        ->local_command_line (application, arguments, status);
  g_printerr ("%s\n", _ ("--play takes one puzzle or one folder, and no other file."));
  *status = EXIT_FAILURE;
  return TRUE;
}

static void
fm_application_class_init (FmApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = fm_application_startup;
  application_class->activate = fm_application_activate;
  application_class->open = fm_application_open;
  application_class->local_command_line = fm_application_local_command_line;
  application_class->handle_local_options = fm_application_handle_local_options;
}

static void
fm_application_init (FmApplication *self)
{
  g_set_application_name (_ ("Ferryman"));
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Show the version"), NULL);
  g_application_add_main_option (
      G_APPLICATION (self), "play", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME,
      _ ("Play a puzzle, a folder of them, or the built-in “ladder”"), _ ("PUZZLE|FOLDER"));
}

FmApplication *
fm_application_new (void)
{
  return g_object_new (FM_TYPE_APPLICATION, "application-id", FM_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
