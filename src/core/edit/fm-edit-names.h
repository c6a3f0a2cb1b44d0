/* Changes to a name that carry all its uses along. Paths are those of the glossary. */

#pragma once

#include "fm-edit.h"

G_BEGIN_DECLS

/* Renames what is declared at @path. It refuses a name that is taken or not allowed. Where an
 * expression cannot spell the new name, an actor keeps the old one as a tag, and anything else is
 * refused. An actor can take the name of a tag that it alone has, in the tag's stead. Given the
 * name of another tag or property, just this actor changes over to that. */
void fm_edit_rename (FmEdit *self, const char *path, const char *name);

/* Removes an actor, a party, a tag, a place, a property or a parameter, and then the uses of every
 * name that went with it. A rule goes if it has nobody left to speak of, or nowhere to hold, or if
 * its expression has lost a name. A parameter's uses become its number. Returns the rules that
 * went, as an array of their guint indices. */
GArray *fm_edit_retire (FmEdit *self, const char *path);

/* Writes out the default places, so that they can be changed by path. */
void fm_edit_declare_places (FmEdit *self);

G_END_DECLS
