/* Plans the replacements that change one node of an outline, in the style of its neighbours. None
 * of them loses a comment. */

#pragma once

#include "fm-edit-private.h"
#include "fm-yaml-write.h"

G_BEGIN_DECLS

/* Replaces @node. NULL stands for the root of a text that has none. */
void fm_splice_replace (FmEdit *edit, const FmNode *node, GVariant *value);
void fm_splice_replace_text (FmEdit *edit, const FmNode *node, const char *text);
void fm_splice_replace_key (FmEdit *edit, const FmNode *node, const char *key);
/* Puts a list of one without brackets into a real list. */
void fm_splice_enlist (FmEdit *edit, const FmNode *node);

/* Adds child number @index to @parent, which has some already. @key is NULL for a list. */
void fm_splice_insert (FmEdit *edit, const FmNode *parent, guint index, const char *key,
                       GVariant *value);
/* Removes the children of @parent that are in the set @doomed. */
void fm_splice_remove (FmEdit *edit, const FmNode *parent, GHashTable *doomed);
/* An item of a block list takes its comments along. */
void fm_splice_move (FmEdit *edit, const FmNode *list, guint from, guint to);

/* How to write a child of @parent, which may be NULL. */
FmYamlStyle fm_splice_get_style (const FmEdit *edit, const FmNode *parent);
/* Whether it is the `key: value` in `[key: value]`. */
gboolean fm_splice_lacks_braces (const FmNode *node);

G_END_DECLS
