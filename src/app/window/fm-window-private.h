/* Shared by the window's files: its widgets, its actions, and its opening and saving. */

#pragma once

#include "fm-autosave.h"
#include "fm-file-chooser.h"
#include "fm-pins.h"
#include "fm-storage.h"
#include "fm-window.h"

G_BEGIN_DECLS

/* Something that would lose the edits, and so waits for an answer. */
typedef void (*FmWindowFunc) (FmWindow *self, const char *argument);

struct _FmWindow
{
  AdwApplicationWindow parent_instance;

  FmWorkspace *workspace;
  FmDocument *document; /* the workspace's */
  FmStorage *storage;
  FmAutosave *autosave;
  FmPins *pins;
  GSignalGroup *buffer_signals;
  guint n_messages; /* that await an answer */
  FmWindowFunc pending;
  char *pending_argument;
  char *given_up; /* the text that the user has agreed to lose on quitting; or NULL */
  gboolean is_newly_opened;
  char *example;    /* the name of the one that is open, or NULL */
  int editor_width; /* to go back to, after designing */
  int scene_height; /* to go back to, after presenting */

  FmCollection *wanted_collection; /* to play, once the edits are out of the way */
  guint wanted_level;

  GtkWidget *header_bar;
  GtkWidget *game_bar;
  AdwWindowTitle *game_title;
  GtkMenuButton *map_button;
  AdwWindowTitle *title;
  AdwSplitButton *open_button;
  AdwSplitButton *new_button;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkMenuButton *design_button;
  GtkMenuButton *teach_button;
  GtkMenuButton *export_button;
  GtkMenuButton *primary_button;
  AdwToastOverlay *toasts;
  GtkPaned *editor_paned;
  GtkStack *results;
  GtkWidget *no_results;
  GtkPaned *scene_paned;
  GtkWidget *editor;
  GtkStack *pages;
  AdwBin *form_slot;
  AdwBin *text_slot;
  AdwBin *statement_slot;
  AdwBin *scene_slot;
  AdwBin *graph_slot;
  AdwBin *verdict_slot;
};

/* fm-window.c */
void fm_window_show_problem (FmWindow *self);
void fm_window_show_actor (FmWindow *self, const char *path);
void fm_window_commit_form (FmWindow *self);

/* fm-window-actions.c */
void fm_window_init_actions (FmWindow *self);

/* fm-window-game.c */
void fm_window_init_game (FmWindow *self);
/* Shows the header bar and the verdict that suit what the window is doing. */
void fm_window_update_bars (FmWindow *self);

/* fm-window-panes.c */
void fm_window_init_panes (FmWindow *self);
void fm_window_update_panes (FmWindow *self);
/* Stores the size of the window and how it is divided, for the next one. */
void fm_window_remember_panes (FmWindow *self);

/* fm-window-present.c */
void fm_window_init_presenting (FmWindow *self);
gboolean fm_window_is_presenting (FmWindow *self);
/* Shows the panes that are being presented, and no others. */
void fm_window_show_presentation (FmWindow *self);
void fm_window_stop_presenting (FmWindow *self);

/* fm-window-open.c */
void fm_window_init_opening (FmWindow *self);
void fm_window_choose_and_open (FmWindow *self);
void fm_window_open_blank (FmWindow *self);
/* Stores which file or example is open, for fm_window_open_last(). */
void fm_window_remember_puzzle (FmWindow *self);
void fm_window_reload (FmWindow *self);

/* fm-window-save.c */
void fm_window_save (FmWindow *self);
void fm_window_save_as (FmWindow *self);
/* Calls @func once the edits are saved or given up: at once, later or never. */
void fm_window_guard_edits (FmWindow *self, FmWindowFunc func, const char *argument);

/* fm-window-dialogs.c */
/* For a puzzle, in the folder of this one. The caller shows it. */
GtkFileChooser *fm_window_new_chooser (FmWindow *self, GtkFileChooserAction action,
                                       FmFileChosenFunc func);
/* Both texts are plain. */
AdwMessageDialog *fm_window_new_message (FmWindow *self, const char *heading, const char *body);

G_END_DECLS
