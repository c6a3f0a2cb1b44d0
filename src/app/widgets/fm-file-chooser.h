/* Asks for a file on behalf of a widget. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @file is NULL if none was chosen. */
typedef void (*FmFileChosenFunc) (gpointer owner, GFile *file);

/* A modal chooser over the window of @owner, to be set up and then shown. It belongs to @owner,
 * and closes without calling @func if that is destroyed or asks again. @accept_label may be NULL.
 */
GtkFileChooser *fm_file_chooser_new (gpointer owner, const char *title, GtkFileChooserAction action,
                                     const char *accept_label, FmFileChosenFunc func);

G_END_DECLS
