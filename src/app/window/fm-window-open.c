/* The ways in which a puzzle comes into the window. */

#include "config.h"

#include <glib/gi18n.h>

#include "fm-compat.h"
#include "fm-examples.h"
#include "fm-picture-drop.h"
#include "fm-recent.h"
#include "fm-toolkit.h"
#include "fm-window-private.h"

#define OPENING_EXAMPLE "lions-and-wildebeest"
#define BLANK_PUZZLE "format: 1\nboat: {seats: 2}\nactors: []\n"

static void
replace_text (FmWindow *self, const char *text)
{
  fm_document_replace (self->document, text, NULL);
}

void
fm_window_open_text (FmWindow *self, const char *text)
{
  fm_window_guard_edits (self, replace_text, text);
}

void
fm_window_open_new (FmWindow *self)
{
  g_autoptr (GBytes) text = g_resources_lookup_data ("/app/ferryman/Ferryman/new.river", 0, NULL);

  fm_workspace_set_play_mode (self->workspace, FALSE);
  fm_window_open_text (self, g_bytes_get_data (text, NULL));
}

void
fm_window_open_blank (FmWindow *self)
{
  gtk_stack_set_visible_child_name (self->pages, "form");
  fm_window_open_text (self, BLANK_PUZZLE);
}

static void
load_example (FmWindow *self, const char *name)
{
  g_autoptr (GBytes) text = fm_examples_lookup (name);

  replace_text (self, g_bytes_get_data (text, NULL));
  self->example = g_strdup (name);
}

void
fm_window_open_example (FmWindow *self, const char *name)
{
  g_autoptr (GBytes) text = fm_examples_lookup (name);

  if (text != NULL)
    fm_window_guard_edits (self, load_example, name);
}

void
fm_window_remember_puzzle (FmWindow *self)
{
  GFile *file = fm_document_get_file (self->document);
  g_autofree char *last = file != NULL ? g_file_get_uri (file) : g_strdup (self->example);

  if (last != NULL)
    g_settings_set_string (fm_workspace_get_settings (self->workspace), "last-puzzle", last);
}

/* Nobody asked for the file, so it is not worth a message if it has gone. */
void
fm_window_open_last (FmWindow *self)
{
  g_autofree char *last =
      g_settings_get_string (fm_workspace_get_settings (self->workspace), "last-puzzle");
  g_autoptr (GFile) file = g_uri_peek_scheme (last) != NULL ? g_file_new_for_uri (last) : NULL;
  g_autoptr (GBytes) example = file == NULL ? fm_examples_lookup (last) : NULL;
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));

  if (file == NULL || fm_window_find (application, file) != NULL
      || !fm_storage_load (self->storage, file, NULL))
    load_example (self, example != NULL ? last : OPENING_EXAMPLE);
}

static gboolean
greet_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  FmWindow *self = FM_WINDOW (widget);
  gboolean *has_shown_result = user_data;

  /* The first solved frame goes first, so this waits for the tick after it. */
  if (!*has_shown_result)
    {
      *has_shown_result = !fm_workspace_get_stale (self->workspace);
      return G_SOURCE_CONTINUE;
    }
  if (self->n_messages == 0 && self->example != NULL)
    gtk_widget_activate_action (widget, "win.gallery", "s", "play");
  return G_SOURCE_REMOVE;
}

void
fm_window_greet (FmWindow *self)
{
  g_autofree char *last =
      g_settings_get_string (fm_workspace_get_settings (self->workspace), "last-puzzle");

  if (last[0] == '\0')
    gtk_widget_add_tick_callback (GTK_WIDGET (self), greet_cb, g_new0 (gboolean, 1), g_free);
}

static void
load (FmWindow *self, GFile *file)
{
  GSettings *settings = fm_workspace_get_settings (self->workspace);
  g_autoptr (GError) error = NULL;
  g_autofree char *name = fm_storage_describe_file (file);
  g_autofree char *body = NULL;
  AdwMessageDialog *dialog;

  if (fm_storage_load (self->storage, file, &error))
    {
      fm_recent_add (settings, file);
      return;
    }
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    fm_recent_remove (settings, file);
  body = g_strdup_printf ("%s\n\n%s", name, error->message);
  dialog = fm_window_new_message (self, _ ("Could Not Open the File"), body);
  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
load_uri (FmWindow *self, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);

  load (self, file);
}

FmWindow *
fm_window_find (GtkApplication *application, GFile *file)
{
  for (const GList *link = gtk_application_get_windows (application); link != NULL;
       link = link->next)
    if (fm_storage_has_file (FM_WINDOW (link->data)->storage, file))
      return link->data;
  return NULL;
}

void
fm_window_open_file (FmWindow *self, GFile *file)
{
  FmWindow *holder = fm_window_find (gtk_window_get_application (GTK_WINDOW (self)), file);
  g_autofree char *uri = g_file_get_uri (file);

  if (holder != NULL && holder != self)
    gtk_window_present (GTK_WINDOW (holder));
  else
    fm_window_guard_edits (self, load_uri, uri);
}

static void
chosen_cb (gpointer self, GFile *file)
{
  if (file != NULL)
    fm_window_open_file (self, file);
}

void
fm_window_choose_and_open (FmWindow *self)
{
  gtk_native_dialog_show (
      GTK_NATIVE_DIALOG (fm_window_new_chooser (self, GTK_FILE_CHOOSER_ACTION_OPEN, chosen_cb)));
}

/* By the time that a question is answered, the window may hold a puzzle that has no file. */
void
fm_window_reload (FmWindow *self)
{
  GFile *file = fm_document_get_file (self->document);

  if (file != NULL)
    load (self, file);
}

static void
ask_to_reload (FmWindow *self)
{
  g_autofree char *name = fm_storage_describe_file (fm_document_get_file (self->document));
  g_autofree char *body = g_strdup_printf (
      _ ("Another program has changed “%s”. Reloading it replaces your unsaved edits."), name);
  AdwMessageDialog *dialog = fm_window_new_message (self, _ ("Reload the File?"), body);

  /* The safe answer is last, where a second click on Recover would land. */
  adw_message_dialog_add_responses (dialog, "reload", _ ("_Reload"), "close", _ ("_Keep My Edits"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "reload", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  fm_follow (self, fm_window_reload, dialog, "response::reload");
  gtk_window_present (GTK_WINDOW (dialog));
}

void
fm_window_check_file (FmWindow *self)
{
  /* One question at a time. The window looks again when it has the focus back. */
  if (self->n_messages > 0)
    return;
  switch (fm_storage_check (self->storage))
    {
    case FM_FILE_CHANGE_NONE:
      break;
    case FM_FILE_CHANGE_RELOADED:
      fm_workspace_tell (self->workspace, _ ("Reloaded: another program changed the file"),
                         _ ("_Undo"), "win.undo-edit");
      break;
    case FM_FILE_CHANGE_CONFLICT:
      ask_to_reload (self);
      break;
    case FM_FILE_CHANGE_DELETED:
      fm_workspace_tell (self->workspace, _ ("The file has been deleted or moved"), _ ("_Save"),
                         "win.save");
      break;
    case FM_FILE_CHANGE_UNREADABLE:
      fm_workspace_tell (self->workspace, _ ("The file can no longer be read"), _ ("Save _As…"),
                         "win.save-as");
      break;
    }
}

/* The file monitor misses a write through a hard link, and most on a network. */
static void
active_cb (FmWindow *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self)))
    fm_window_check_file (self);
}

/* The first puzzle comes here, and any others get windows of their own. */
static gboolean
drop_cb (FmWindow *self, const GValue *value, double x, double y)
{
  const GSList *files = g_value_get_boxed (value);
  GApplication *application = G_APPLICATION (gtk_window_get_application (GTK_WINDOW (self)));

  if (files == NULL)
    return FALSE;
  if (fm_picture_drop_deliver (self->workspace, GTK_WIDGET (self), files->data, x, y))
    return TRUE;
  fm_window_open_file (self, files->data);
  for (const GSList *link = files->next; link != NULL; link = link->next)
    g_application_open (application, (GFile *[]){ link->data }, 1, "");
  return TRUE;
}

/* In the capture phase, or the text view would insert the file's name. */
static void
accept_drops (FmWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

/* The game lets go of a collection whose files have other names now. */
static void
follow_file (FmWindow *self, GVariant *moves)
{
  GFile *own = fm_document_get_file (self->document);
  FmLevels *levels = fm_workspace_get_levels (self->workspace);
  const FmCollection *collection = fm_levels_get_collection (levels);
  GVariantIter iter;
  const char *from;
  const char *to;

  g_variant_iter_init (&iter, moves);
  while (g_variant_iter_next (&iter, "(^&ay^&ay)", &from, &to))
    {
      if (collection != NULL && collection->folder != NULL
          && g_str_has_prefix (from, collection->folder))
        {
          collection = NULL;
          fm_levels_set (levels, NULL, 0);
        }
      if (own != NULL && g_strcmp0 (g_file_peek_path (own), from) == 0)
        {
          g_autoptr (GFile) file = g_file_new_for_path (to);

          fm_storage_follow (self->storage, file);
          own = NULL;
        }
    }
}

static void
follow_files_cb (GSimpleAction *action, GVariant *moves, gpointer user_data)
{
  for (const GList *link = gtk_application_get_windows (gtk_window_get_application (user_data));
       link != NULL; link = link->next)
    follow_file (link->data, moves);
}

void
fm_window_init_opening (FmWindow *self)
{
  static const GActionEntry follow = { .name = "follow-files",
                                       .activate = follow_files_cb,
                                       .parameter_type = "a(ayay)" };
  g_autoptr (GMenuModel) recent = fm_recent_new_menu (fm_workspace_get_settings (self->workspace));

  adw_split_button_set_menu_model (self->open_button, recent);
  fm_mend_split_button (self->open_button);
  fm_mend_split_button (self->new_button);
  accept_drops (self);
  g_action_map_add_action_entries (G_ACTION_MAP (self), &follow, 1, self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (active_cb), NULL);
  fm_follow (self, fm_window_check_file, self->storage, "touched");
  fm_follow (self, fm_window_commit_form, self->storage, "file-changed");
  fm_follow (self, fm_window_open_text, self->workspace, "open-text");
}
