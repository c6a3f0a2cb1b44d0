#include "config.h"

#include <glib/gi18n.h>

#include "fm-compat.h"
#include "fm-field.h"
#include "fm-form.h"
#include "fm-text-page.h"
#include "fm-toast.h"
#include "fm-toolkit.h"
#include "fm-typed-field.h"
#include "fm-window-private.h"

G_DEFINE_FINAL_TYPE (FmWindow, fm_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_title_cb (FmWindow *self)
{
  GFile *file = fm_document_get_file (self->document);
  g_autofree char *place = file != NULL ? fm_storage_describe_file (file) : g_strdup ("");
  g_autofree char *title = g_strconcat (fm_document_get_modified (self->document) ? "• " : "",
                                        fm_document_get_title (self->document), NULL);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, place);
}

static void
told_cb (FmWindow *self, const char *message, const char *button, const char *action)
{
  fm_toast_show (self->toasts, message, button, action);
}

static void
autosave_failed_cb (FmWindow *self)
{
  told_cb (self, _ ("Could not keep a recovery copy of your edits"), _ ("Save"), "win.save");
}

void
fm_window_show_problem (FmWindow *self)
{
  fm_workspace_set_hide_spoilers (self->workspace, FALSE);
  g_action_group_change_action_state (G_ACTION_GROUP (self), "show-editor",
                                      g_variant_new_boolean (TRUE));
  gtk_stack_set_visible_child_name (self->pages, "text");
  fm_text_page_show_problem (FM_TEXT_PAGE (adw_bin_get_child (self->text_slot)), 0);
}

/* Whoever has put the form out of sight is not editing. */
void
fm_window_show_actor (FmWindow *self, const char *path)
{
  GtkWidget *form = adw_bin_get_child (self->form_slot);

  if (gtk_widget_get_mapped (form))
    fm_form_show_actor (FM_FORM (form), path);
}

void
fm_window_commit_form (FmWindow *self)
{
  fm_typed_field_commit_focused (GTK_WIDGET (self));
}

static void
replaced_cb (FmWindow *self)
{
  self->is_newly_opened = TRUE;
  g_clear_pointer (&self->example, g_free);
  g_signal_group_set_target (self->buffer_signals, fm_document_get_buffer (self->document));
}

static gboolean
lacks_only_actors (FmWindow *self)
{
  const GPtrArray *problems = fm_document_get_problems (self->document);
  const FmOutline *outline = fm_document_get_outline (self->document);

  return outline != NULL && problems->len == 1 && fm_field_count (outline, "actors") == 0
         && g_str_equal (((const FmProblem *) problems->pdata[0])->path, "actors");
}

static void
show_nothing_to_solve (FmWindow *self)
{
  AdwStatusPage *page = ADW_STATUS_PAGE (self->no_results);
  const gboolean is_blank = lacks_only_actors (self);

  fm_workspace_set_play_mode (self->workspace, FALSE);
  if (!is_blank)
    fm_window_show_problem (self);
  adw_status_page_set_icon_name (page,
                                 is_blank ? "system-users-symbolic" : "dialog-warning-symbolic");
  adw_status_page_set_description (
      page, is_blank
                ? _ ("Press + beside Actors, and choose who has to cross.")
                : _ ("The river and the graph appear once the problems in the text are mended."));
  gtk_stack_set_visible_child (self->results, self->no_results);
}

/* The last good result stays up through a slip in editing, but is not shown beside another file. */
static void
read_cb (FmWindow *self)
{
  /* A toast's Undo would undo something other than what it tells of. */
  fm_toast_withdraw (self->toasts, "win.undo-edit");
  if (fm_document_get_problems (self->document)->len == 0)
    gtk_stack_set_visible_child (self->results, GTK_WIDGET (self->scene_paned));
  else if (self->is_newly_opened)
    show_nothing_to_solve (self);
  self->is_newly_opened = FALSE;
}

static void
follow_document (FmWindow *self)
{
  fm_follow (self, update_title_cb, self->document, "notify::modified");
  fm_follow (self, replaced_cb, self->document, "replaced");
  g_signal_connect_object (self->document, "changed", G_CALLBACK (read_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  fm_follow (self, told_cb, self->workspace, "told");
  fm_follow (self, autosave_failed_cb, self->autosave, "failed");
}

/* The jobs and the recovery file end here, since a stray reference may put off disposing of the
 * window. */
static void
close_now (FmWindow *self, const char *argument)
{
  fm_window_remember_panes (self);
  fm_window_remember_puzzle (self);
  fm_jobs_close (fm_workspace_get_jobs (self->workspace));
  g_clear_object (&self->autosave);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void ask_next_window (GtkApplication *application);

static void
agree_to_quit (FmWindow *self, const char *argument)
{
  g_free (self->given_up);
  self->given_up = fm_document_dup_text (self->document);
  ask_next_window (gtk_window_get_application (GTK_WINDOW (self)));
}

/* A window that has agreed can be edited while another asks, and is then asked again. */
static void
ask_next_window (GtkApplication *application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (const GList *link = windows; link != NULL; link = link->next)
    {
      FmWindow *window = link->data;
      g_autofree char *text = NULL;

      fm_window_commit_form (window);
      text = fm_document_dup_text (window->document);
      if (g_strcmp0 (text, window->given_up) != 0)
        {
          fm_window_guard_edits (window, agree_to_quit, NULL);
          return;
        }
    }
  for (const GList *link = windows; link != NULL; link = link->next)
    close_now (link->data, NULL);
}

void
fm_window_close_all (GtkApplication *application)
{
  for (const GList *link = gtk_application_get_windows (application); link != NULL;
       link = link->next)
    g_clear_pointer (&FM_WINDOW (link->data)->given_up, g_free);
  ask_next_window (application);
}

static gboolean
fm_window_close_request (GtkWindow *window)
{
  fm_window_guard_edits (FM_WINDOW (window), close_now, NULL);
  return GDK_EVENT_STOP;
}

static void
fm_window_dispose (GObject *object)
{
  FmWindow *self = FM_WINDOW (object);

  fm_jobs_close (fm_workspace_get_jobs (self->workspace));
  /* The action holds the pages, whose widgets hold the window's actions. */
  if (self->storage != NULL)
    g_action_map_remove_action (G_ACTION_MAP (self), "page");
  g_clear_object (&self->buffer_signals);
  g_clear_object (&self->autosave);
  g_clear_object (&self->storage);
  G_OBJECT_CLASS (fm_window_parent_class)->dispose (object);
}

static void
fm_window_finalize (GObject *object)
{
  FmWindow *self = FM_WINDOW (object);

  g_clear_object (&self->pins);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->wanted_collection, fm_collection_unref);
  g_free (self->pending_argument);
  g_free (self->given_up);
  g_free (self->example);
  G_OBJECT_CLASS (fm_window_parent_class)->finalize (object);
}

static void
fm_window_class_init (FmWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fm_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = fm_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = fm_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-window.ui");
  gtk_widget_class_bind_template_child (widget_class, FmWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, game_bar);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, game_title);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, map_button);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, title);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, new_button);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, design_button);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, teach_button);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, export_button);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, primary_button);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, editor_paned);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, results);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, no_results);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, scene_paned);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, editor);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, form_slot);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, text_slot);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, statement_slot);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, scene_slot);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, graph_slot);
  gtk_widget_class_bind_template_child (widget_class, FmWindow, verdict_slot);
}

static void
fm_window_init (FmWindow *self)
{
  self->workspace = fm_workspace_new ();
  self->document = fm_workspace_get_document (self->workspace);
  self->storage = fm_storage_new (self->document);
  self->autosave =
      fm_autosave_new (self->document, self->storage, fm_workspace_get_jobs (self->workspace));
  self->pins = fm_pins_new (self->workspace);
  self->buffer_signals = g_signal_group_new (GTK_TYPE_TEXT_BUFFER);

  gtk_widget_init_template (GTK_WIDGET (self));
  fm_focus_guard_attach (GTK_WINDOW (self));
  fm_window_init_panes (self);
  fm_window_init_actions (self);
  fm_window_init_opening (self);
  fm_window_init_game (self);
  follow_document (self);
}

static void
set_menu (GtkMenuButton *button, GtkApplication *application, const char *id)
{
  gtk_menu_button_set_menu_model (button,
                                  G_MENU_MODEL (gtk_application_get_menu_by_id (application, id)));
}

/* A group of its own keeps a modal dialog from blocking the other windows. */
FmWindow *
fm_window_new (GtkApplication *application)
{
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();
  FmWindow *self = g_object_new (FM_TYPE_WINDOW, "application", application, NULL);

  gtk_window_group_add_window (group, GTK_WINDOW (self));
  adw_split_button_set_menu_model (
      self->new_button, G_MENU_MODEL (gtk_application_get_menu_by_id (application, "new")));
  set_menu (self->design_button, application, "design");
  set_menu (self->teach_button, application, "teach");
  set_menu (self->export_button, application, "export");
  set_menu (self->primary_button, application, "primary");
  return self;
}

FmWorkspace *
fm_window_get_workspace (FmWindow *self)
{
  return self->workspace;
}
