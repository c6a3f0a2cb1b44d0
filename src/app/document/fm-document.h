/* One puzzle being edited: its text with the only undo history, and what reading the text gives.
 *
 * "changed" is emitted each time the text has been read. A text of ordinary size is read as soon
 * as an edit, an undo or a redo ends; a long one is read in a job, and "reading" is true meanwhile.
 * "replaced" is emitted before that, when the text becomes that of another puzzle altogether.
 *
 * Properties: "buffer", "file", "title", "modified", "reading" and "distinct" (which can be set).
 */

#pragma once

#include <gtksourceview/gtksource.h>

#include "fm-edit.h"
#include "fm-jobs.h"
#include "fm-reader.h"

G_BEGIN_DECLS

#define FM_TYPE_DOCUMENT (fm_document_get_type ())
G_DECLARE_FINAL_TYPE (FmDocument, fm_document, FM, DOCUMENT, GObject)

FmDocument *fm_document_new (FmJobs *jobs);

/* Opening a puzzle brings a new buffer. */
GtkTextBuffer *fm_document_get_buffer (FmDocument *self);
char *fm_document_dup_text (FmDocument *self);
/* Starts afresh with @text, unmodified and without a history. @file may be NULL. This asks nobody:
 * to open a puzzle for the user, call fm_workspace_open_text(). */
void fm_document_replace (FmDocument *self, const char *text, GFile *file);
/* The same with a buffer that is already filled, such as by a file loader. */
void fm_document_adopt (FmDocument *self, GtkSourceBuffer *buffer, GFile *file);
/* Makes @edit, which must have begun at fm_document_get_outline() as it now is, as one step of the
 * history; the outline is the edit's when this returns. FALSE, with nothing changed, while typed
 * text has yet to be read. */
gboolean fm_document_apply (FmDocument *self, const FmEdit *edit);
/* Whether the text is too long to be read between two frames. */
gboolean fm_document_is_long (FmDocument *self);

gboolean fm_document_get_modified (FmDocument *self);
/* NULL until it is saved. */
GFile *fm_document_get_file (FmDocument *self);
void fm_document_set_file (FmDocument *self, GFile *file);
/* The puzzle's title, or else the file's name. */
const char *fm_document_get_title (FmDocument *self);
/* How the text is read, for making variants of it. It borrows from @self until the file changes. */
FmPuzzleOptions fm_document_get_options (FmDocument *self);

/* While this is true, the three below may be those of the text before. */
gboolean fm_document_is_reading (FmDocument *self);
/* NULL if the YAML is broken. */
FmOutline *fm_document_get_outline (FmDocument *self);
/* NULL if there are problems. */
FmPuzzle *fm_document_get_puzzle (FmDocument *self);
/* An array of FmProblem in the order of the text; never NULL. */
GPtrArray *fm_document_get_problems (FmDocument *self);

G_END_DECLS
