/* Changes to a puzzle's text that touch only the spans that say them, so that comments, order and
 * style survive.
 *
 * An edit begins at an outline and takes any number of changes, each of which sees the ones before.
 * The outcome is both a new text and the replacements that lead to it. The text need not be a valid
 * puzzle, before or after, but it always has an outline.
 *
 * A path is as in the outline: "boat/seats", "actors/2/members/0/tags". A number also picks the
 * entries of a mapping in order. Paths read the text as the format does: `wolf, goat` has the items
 * 0 and 1, a list of one without brackets has the item 0, and a bare actor has a "name". */

#pragma once

#include "fm-outline.h"

G_BEGIN_DECLS

typedef struct
{
  FmSpan span; /* in the text as the replacements before this one have left it */
  char *text;
} FmReplacement;

typedef struct FmEdit FmEdit;

FmEdit *fm_edit_new (FmOutline *outline);
void fm_edit_free (FmEdit *self);

/* The outline that it began at. */
FmOutline *fm_edit_get_origin (const FmEdit *self);
/* To be applied in order. There are none if nothing changed. */
const FmReplacement *fm_edit_get_replacements (const FmEdit *self, guint *n_replacements);
/* The text and its outline after the changes so far; the edit's own, until its next change. */
const char *fm_edit_get_text (const FmEdit *self);
FmOutline *fm_edit_get_outline (const FmEdit *self);
/* Why a change was left out, such as that the text would pass a limit; or NULL. */
const char *fm_edit_get_refusal (const FmEdit *self);
void fm_edit_refuse (FmEdit *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* What Undo calls it, such as "Add Rule"; or NULL. */
const char *fm_edit_get_name (const FmEdit *self);
void fm_edit_set_name (FmEdit *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Sets the value at @path, and makes the mappings that lead to it. A value is a string, an int32 or
 * int64, a boolean, an array of values or a dictionary of them; a floating one is consumed:
 *
 *   fm_edit_set (edit, "routes", g_variant_new_parsed ("[['west', %s], [%s, 'east']]", a, a)); */
void fm_edit_set (FmEdit *self, const char *path, GVariant *value);
/* NULL or "" removes the key. */
void fm_edit_set_text (FmEdit *self, const char *path, const char *text);
void fm_edit_set_number (FmEdit *self, const char *path, gint64 number);
void fm_edit_set_boolean (FmEdit *self, const char *path, gboolean value);
/* Makes the list at @path hold just @words, keeping those that it has. None removes the key. */
void fm_edit_set_words (FmEdit *self, const char *path, const char *const *words);

/* Adds an item to the end of the list at @path, which it makes if need be. */
void fm_edit_append (FmEdit *self, const char *path, GVariant *value);
/* Removes an item, or a key with its value, and then any key that this leaves empty. */
void fm_edit_remove (FmEdit *self, const char *path);
/* Moves an item of the list at @path, so that it becomes item @to. */
void fm_edit_move (FmEdit *self, const char *path, guint from, guint to);
/* Respells the key of the value at @path. */
void fm_edit_set_key (FmEdit *self, const char *path, const char *key);
/* Writes `format: 2`, so that a Ferryman that lacks an addition asks for a newer one. */
void fm_edit_declare_format (FmEdit *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmEdit, fm_edit_free)

G_END_DECLS
