/* Copies of whole items, such as a rule or an actor. Comments stay where they were. */

#pragma once

#include "fm-edit.h"

G_BEGIN_DECLS

/* Puts a copy of item @index of the list at @path after it. */
void fm_edit_duplicate (FmEdit *self, const char *path, guint index);
/* Moves the actor at @path into another @list, which is "actors" or a party's "members", in front
 * of what is now its item @index. A party goes with its last member. */
void fm_edit_transfer (FmEdit *self, const char *path, const char *list, guint index);
/* What is at @path as a value for fm_edit_set(), which is floating. */
GVariant *fm_edit_copy (FmEdit *self, const char *path);

G_END_DECLS
