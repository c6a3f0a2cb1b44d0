/* Giving an actor or a boat the picture in a file that was chosen or dropped. Its owner is a path
 * in the outline, such as "actors/2" or "boat". */

#pragma once

#include "fm-workspace.h"

G_BEGIN_DECLS

/* Edits the document, or says in a toast why it cannot. */
void fm_picture_drop_set_file (FmWorkspace *workspace, const char *owner, GFile *file);

/* The owner at a point of @widget, or NULL. */
typedef char *(*FmFindOwnerFunc) (GtkWidget *widget, double x, double y);

/* The window takes every drop, and hands a picture on to the widget under it that has asked so. */
void fm_picture_drop_accept (GtkWidget *widget, FmFindOwnerFunc find_owner);
/* For the @window. FALSE if @file is no picture. */
gboolean fm_picture_drop_deliver (FmWorkspace *workspace, GtkWidget *window, GFile *file, double x,
                                  double y);

G_END_DECLS
