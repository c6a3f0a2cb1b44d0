/* One puzzle being edited: its text with the only undo history, and what reading the text gives.
 *
 * The text is read as soon as an edit, an undo or a redo ends, and "changed" is then emitted.
 * "replaced" is emitted before that, when the text becomes that of another puzzle altogether.
 *
 * Properties: "distinct", which can be set, and "modified", which is notified whenever the title,
 * the file or one of the texts that it compares changes. */

#pragma once

#include <gtksourceview/gtksource.h>

#include "fm-edit.h"
#include "fm-reader.h"

G_BEGIN_DECLS

#define FM_TYPE_DOCUMENT (fm_document_get_type ())
G_DECLARE_FINAL_TYPE (FmDocument, fm_document, FM, DOCUMENT, GObject)

FmDocument *fm_document_new (void);

/* Opening a puzzle brings a new buffer. */
GtkTextBuffer *fm_document_get_buffer (FmDocument *self);
char *fm_document_dup_text (FmDocument *self);
/* Starts afresh with @text, unmodified and without a history. @file may be NULL. This asks nobody:
 * to open a puzzle for the user, call fm_workspace_open_text(). */
void fm_document_replace (FmDocument *self, const char *text, GFile *file);
/* Each is one step of the history. An @edit that did not begin at the text as it stands gives
 * FALSE, and changes nothing. Where it changes a symbol, the states in the figures follow. */
void fm_document_set_text (FmDocument *self, const char *text);
void fm_document_set_named_text (FmDocument *self, const char *text, const char *name);
gboolean fm_document_apply (FmDocument *self, const FmEdit *edit);
/* What Undo and Redo would take, such as "Add Rule"; NULL for no step, or one without a name. */
const char *fm_document_get_undo_name (FmDocument *self);
const char *fm_document_get_redo_name (FmDocument *self);

/* The text as it would be with what is still being typed in a field of the form; or NULL. Any
 * change of the buffer withdraws it. */
const char *fm_document_get_pending_text (FmDocument *self);
void fm_document_set_pending_text (FmDocument *self, const char *text);
/* What the file holds; NULL if it holds no text. */
void fm_document_set_saved_text (FmDocument *self, const char *text);
/* Whether the text differs from that, or some is pending. */
gboolean fm_document_get_modified (FmDocument *self);

/* NULL until it is saved. */
GFile *fm_document_get_file (FmDocument *self);
void fm_document_set_file (FmDocument *self, GFile *file);
/* The puzzle's title, or else the file's name. */
const char *fm_document_get_title (FmDocument *self);
/* How the text is read, for making variants of it. It borrows from @self until the file changes. */
FmPuzzleOptions fm_document_get_options (FmDocument *self);

/* NULL if the YAML is broken. */
FmOutline *fm_document_get_outline (FmDocument *self);
/* NULL if there are problems. It stays the same object while only figures and comments change. */
FmPuzzle *fm_document_get_puzzle (FmDocument *self);
/* An array of FmProblem in the order of the text; never NULL. */
GPtrArray *fm_document_get_problems (FmDocument *self);

G_END_DECLS
