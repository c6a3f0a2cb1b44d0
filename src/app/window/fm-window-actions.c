/* The window's commands, and when each one can be given. */

#include "config.h"

#include <glib/gi18n.h>

#include "fm-automaton-dialog.h"
#include "fm-class-dialog.h"
#include "fm-compare-dialog.h"
#include "fm-explain-dialog.h"
#include "fm-export-dialog.h"
#include "fm-gallery.h"
#include "fm-graph-pane.h"
#include "fm-help.h"
#include "fm-improve-dialog.h"
#include "fm-scene-pane.h"
#include "fm-search-dialog.h"
#include "fm-sentences.h"
#include "fm-surprise-dialog.h"
#include "fm-sweep-dialog.h"
#include "fm-toolkit.h"
#include "fm-typed-field.h"
#include "fm-verify-dialog.h"
#include "fm-window-private.h"

/* The room for a dialog on a screen of 1024×640. */
#define SMALL_SCREEN_WIDTH 1000
#define SMALL_SCREEN_HEIGHT 620

typedef struct
{
  const char *name;
  gboolean (*is_enabled) (FmWindow *self); /* NULL for always */

  /* One of these. */
  void (*run) (FmWindow *self);
  void (*run_with) (FmWindow *self, const char *target);
  void (*run_on_workspace) (FmWorkspace *workspace);
  GtkWidget *(*new_dialog) (FmWorkspace *workspace);
} Command;

/* A dialog that is too large for the smallest screen is no larger than its window. */
static void
show_dialog (FmWindow *self, gpointer dialog)
{
  const int max_width = MAX (gtk_widget_get_width (GTK_WIDGET (self)), SMALL_SCREEN_WIDTH);
  const int max_height = MAX (gtk_widget_get_height (GTK_WIDGET (self)), SMALL_SCREEN_HEIGHT);
  int width;
  int height;

  gtk_window_get_default_size (dialog, &width, &height);
  gtk_window_set_default_size (dialog, MIN (width, max_width), MIN (height, max_height));
  fm_dialog_present (dialog, self);
}

static GActionGroup *
get_play (FmWindow *self)
{
  return fm_scene_pane_get_play (FM_SCENE_PANE (adw_bin_get_child (self->scene_slot)));
}

static gboolean
can_undo_edit (FmWindow *self)
{
  return gtk_text_buffer_get_can_undo (fm_document_get_buffer (self->document));
}

/* In Play, Undo and Redo belong to the game alone, so one press too many takes no edit. */
static gboolean
can_undo (FmWindow *self)
{
  if (fm_workspace_get_play_mode (self->workspace))
    return g_action_group_get_action_enabled (get_play (self), "undo");
  return can_undo_edit (self);
}

static gboolean
can_redo (FmWindow *self)
{
  if (fm_workspace_get_play_mode (self->workspace))
    return g_action_group_get_action_enabled (get_play (self), "redo");
  return gtk_text_buffer_get_can_redo (fm_document_get_buffer (self->document));
}

/* The text reads, though its search may still be running. */
static gboolean
has_puzzle (FmWindow *self)
{
  return fm_document_get_puzzle (self->document) != NULL;
}

static gboolean
has_problems (FmWindow *self)
{
  return fm_document_get_problems (self->document)->len > 0;
}

/* The query and the result are those of the text as it stands. */
static gboolean
has_result (FmWindow *self)
{
  return !fm_workspace_get_stale (self->workspace);
}

static gboolean
has_previous (FmWindow *self)
{
  return has_result (self) && fm_workspace_get_solution (self->workspace) > 0;
}

static gboolean
has_next (FmWindow *self)
{
  return has_result (self)
         && fm_workspace_has_solution (self->workspace,
                                       fm_workspace_get_solution (self->workspace) + 1);
}

static void
open_uri (FmWindow *self, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);

  fm_window_open_file (self, file);
}

static void
show_gallery (FmWindow *self, const char *page)
{
  show_dialog (self, fm_gallery_new (self->workspace, page));
}

static void
show_export (FmWindow *self, const char *subject)
{
  const FmExportOptions options =
      fm_graph_pane_get_options (FM_GRAPH_PANE (adw_bin_get_child (self->graph_slot)));

  show_dialog (self, fm_export_dialog_new (self->workspace, subject, &options));
}

static void
watch_search (FmWindow *self)
{
  const FmExportOptions options =
      fm_graph_pane_get_options (FM_GRAPH_PANE (adw_bin_get_child (self->graph_slot)));

  show_dialog (self, fm_search_dialog_new (self->workspace, options.style.labels));
}

static void
show_automaton (FmWindow *self)
{
  show_dialog (self, fm_automaton_dialog_new (self->workspace));
}

static gboolean
can_pin (FmWindow *self)
{
  return has_puzzle (self) && fm_pins_find_current (self->pins) == FM_NONE;
}

static gboolean
can_compare (FmWindow *self)
{
  return fm_pins_get (self->pins, can_pin (self) ? 0 : 1) != NULL;
}

static void
pin (FmWindow *self)
{
  fm_pins_pin (self->pins);
}

static void
restore_pin (FmWindow *self)
{
  fm_pins_restore (self->pins);
}

static void
compare (FmWindow *self)
{
  show_dialog (self, fm_compare_dialog_new (self->pins));
}

/* What the form has refused is in no history, yet it is the last thing that was done. */
static void
undo_edit (FmWindow *self)
{
  if (!fm_typed_field_take_back_focused (GTK_WIDGET (self)))
    gtk_text_buffer_undo (fm_document_get_buffer (self->document));
}

static void
undo (FmWindow *self)
{
  if (fm_workspace_get_play_mode (self->workspace))
    g_action_group_activate_action (get_play (self), "undo", NULL);
  else
    undo_edit (self);
}

static void
redo (FmWindow *self)
{
  if (fm_workspace_get_play_mode (self->workspace))
    g_action_group_activate_action (get_play (self), "redo", NULL);
  else
    gtk_text_buffer_redo (fm_document_get_buffer (self->document));
}

static void
copy_statement (FmWindow *self)
{
  g_autofree char *text = g_strchomp (fm_say_puzzle (fm_document_get_puzzle (self->document)));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  fm_workspace_tell (self->workspace, _ ("Statement copied"), NULL, NULL);
}

static void
show_shortcuts (FmWindow *self)
{
  fm_help_show_shortcuts (GTK_APPLICATION_WINDOW (self));
}

static void
cancel (FmWindow *self)
{
  fm_jobs_cancel_shown (fm_workspace_get_jobs (self->workspace));
}

static void
tell_story (FmWindow *self)
{
  g_action_group_activate_action (get_play (self), "story", NULL);
}

static void
reveal (FmWindow *self)
{
  fm_workspace_keep_hide_spoilers (self->workspace, FALSE);
}

static void
conceal (FmWindow *self)
{
  fm_workspace_keep_hide_spoilers (self->workspace, TRUE);
}

static void
previous_solution (FmWindow *self)
{
  fm_workspace_set_solution (self->workspace, fm_workspace_get_solution (self->workspace) - 1);
}

static void
next_solution (FmWindow *self)
{
  fm_workspace_set_solution (self->workspace, fm_workspace_get_solution (self->workspace) + 1);
}

static const Command commands[] = {
  { "new", .run = fm_window_open_new },
  { "new-blank", .run = fm_window_open_blank },
  { "open", .run = fm_window_choose_and_open },
  { "open-uri", .run_with = open_uri },
  { "open-example", .run_with = fm_window_open_example },
  { "gallery", .run_with = show_gallery },
  { "save", .run = fm_window_save },
  { "save-as", .run = fm_window_save_as },
  { "export", .run_with = show_export, .is_enabled = has_result },
  { "undo", .run = undo, .is_enabled = can_undo },
  { "undo-edit", .run = undo_edit, .is_enabled = can_undo_edit },
  { "redo", .run = redo, .is_enabled = can_redo },
  { "show-problem", .run = fm_window_show_problem, .is_enabled = has_problems },
  { "show-actor", .run_with = fm_window_show_actor, .is_enabled = has_puzzle },
  { "copy-statement", .run = copy_statement, .is_enabled = has_result },
  { "check-answer", .new_dialog = fm_verify_dialog_new, .is_enabled = has_result },
  { "mark-class", .new_dialog = fm_class_dialog_new, .is_enabled = has_result },
  { "explain", .new_dialog = fm_explain_dialog_new, .is_enabled = has_result },
  { "improve", .new_dialog = fm_improve_dialog_new, .is_enabled = has_result },
  { "sweep", .new_dialog = fm_sweep_dialog_new, .is_enabled = has_puzzle },
  { "pin", .run = pin, .is_enabled = can_pin },
  { "restore-pin", .run = restore_pin },
  { "compare", .run = compare, .is_enabled = can_compare },
  { "surprise", .new_dialog = fm_surprise_dialog_new },
  { "automaton", .run = show_automaton, .is_enabled = has_result },
  { "watch-search", .run = watch_search, .is_enabled = has_result },
  { "help", .new_dialog = fm_help_new_guide },
  { "show-help-overlay", .run = show_shortcuts },
  { "cancel", .run = cancel },
  { "solve-whole", .run_on_workspace = fm_workspace_solve_whole, .is_enabled = has_puzzle },
  { "show-solution", .run_on_workspace = fm_workspace_show_solution, .is_enabled = has_result },
  { "story", .run = tell_story },
  { "reveal", .run = reveal },
  { "conceal", .run = conceal },
  { "previous-solution", .run = previous_solution, .is_enabled = has_previous },
  { "next-solution", .run = next_solution, .is_enabled = has_next },
};

static void
activate_cb (FmWindow *self, GVariant *target, GAction *action)
{
  const Command *command = g_object_get_data (G_OBJECT (action), "command");

  fm_window_commit_form (self);
  if (!g_action_get_enabled (action))
    return;
  if (target != NULL)
    command->run_with (self, g_variant_get_string (target, NULL));
  else if (command->run_on_workspace != NULL)
    command->run_on_workspace (self->workspace);
  else if (command->new_dialog != NULL)
    show_dialog (self, command->new_dialog (self->workspace));
  else
    command->run (self);
}

static void
name_button (GtkWidget *button, const char *verb, const char *step)
{
  /* Translators: such as "Undo", "Add Rule". */
  g_autofree char *both = step != NULL ? g_strdup_printf (_ ("%s: %s"), verb, step) : NULL;

  fm_widget_set_tooltip (button, both != NULL ? both : verb);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  step != NULL ? step : "", -1);
}

static void
name_steps (FmWindow *self)
{
  const gboolean is_game = fm_workspace_get_play_mode (self->workspace);

  name_button (self->undo_button, _ ("Undo"),
               is_game ? NULL : fm_document_get_undo_name (self->document));
  name_button (self->redo_button, _ ("Redo"),
               is_game ? NULL : fm_document_get_redo_name (self->document));
}

static void
enable_cb (FmWindow *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), commands[i].name);

      if (action != NULL && commands[i].is_enabled != NULL)
        g_simple_action_set_enabled (G_SIMPLE_ACTION (action), commands[i].is_enabled (self));
    }
  name_steps (self);
}

static void
add_command (FmWindow *self, const Command *command)
{
  g_autoptr (GSimpleAction) action =
      g_simple_action_new (command->name, command->run_with != NULL ? G_VARIANT_TYPE_STRING : NULL);

  g_object_set_data (G_OBJECT (action), "command", (gpointer) command);
  fm_follow (self, activate_cb, action, "activate");
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

static void
add_property (FmWindow *self, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

void
fm_window_init_actions (FmWindow *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    add_command (self, &commands[i]);
  add_property (self, "page", self->pages, "visible-child-name");
  add_property (self, "distinct", self->document, "distinct");

  g_signal_group_connect_swapped (self->buffer_signals, "notify::can-undo", G_CALLBACK (enable_cb),
                                  self);
  g_signal_group_connect_swapped (self->buffer_signals, "notify::can-redo", G_CALLBACK (enable_cb),
                                  self);
  fm_follow (self, enable_cb, self->document, "changed");
  fm_follow (self, enable_cb, fm_pins_get_model (self->pins), "items-changed");
  fm_follow (self, enable_cb, self->workspace, "notify::stale", "notify::analysis",
             "notify::solution", "notify::play-mode");
  fm_follow (self, enable_cb, get_play (self), "action-enabled-changed");
  enable_cb (self);
}
