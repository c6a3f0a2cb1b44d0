/* The main window: one document, and the panes that show it. */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_WINDOW (fm_window_get_type ())
G_DECLARE_FINAL_TYPE (FmWindow, fm_window, FM, WINDOW, AdwApplicationWindow)

/* Empty until something is opened in it. */
FmWindow *fm_window_new (GtkApplication *application);
FmWorkspace *fm_window_get_workspace (FmWindow *self);

/* The window that has @file open, by any name; or NULL. */
FmWindow *fm_window_find (GtkApplication *application, GFile *file);

/* Each replaces the window's puzzle, and asks first if that would lose edits. A file that is open
 * in another window is shown there instead. */
/* The puzzle that was open when a window last closed, or else the first example. */
void fm_window_open_last (FmWindow *self);
/* Shows the gallery, if this is the very first start. */
void fm_window_greet (FmWindow *self);
void fm_window_open_new (FmWindow *self);
void fm_window_open_example (FmWindow *self, const char *name);
void fm_window_open_text (FmWindow *self, const char *text);
void fm_window_open_file (FmWindow *self, GFile *file);
/* Also fills the window with the game. @folder may be FM_LADDER, and @level FM_NO_LEVEL for the
 * first that is unsolved. */
void fm_window_play_collection (FmWindow *self, const char *folder, guint level);
/* The same for the puzzle that is open, unless that has problems. */
void fm_window_play (FmWindow *self);
/* Follows what other programs have done to the file: it reloads, asks or tells. */
void fm_window_check_file (FmWindow *self);

/* Saves to @file, which becomes the document's. A failure is shown in a dialog. */
void fm_window_save_to (FmWindow *self, GFile *file);
/* For a name from the file chooser, which may lack its extension. */
void fm_window_save_to_chosen (FmWindow *self, GFile *file);
/* Asks about the edits of each window in turn, and closes none until all have agreed. */
void fm_window_close_all (GtkApplication *application);

G_END_DECLS
