/* What the steps of a buffer's history are called, which GTK does not know.
 *
 * A named step is known by the texts before and after it. Any other step is typing. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct FmStepNames FmStepNames;

FmStepNames *fm_step_names_new (void);
void fm_step_names_free (FmStepNames *self);

/* Call one of these after each step, with the text that it has left. @name may be NULL. */
void fm_step_names_add (FmStepNames *self, const char *name, const char *before, const char *text);
void fm_step_names_add_typing (FmStepNames *self);
void fm_step_names_undo (FmStepNames *self, const char *text);
void fm_step_names_redo (FmStepNames *self, const char *text);

/* Of the step that Undo or Redo would take next; NULL if it has no name. */
const char *fm_step_names_get_undo (const FmStepNames *self);
const char *fm_step_names_get_redo (const FmStepNames *self, const char *text);

G_END_DECLS
