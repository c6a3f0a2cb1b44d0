/* Offers what can finish the word being typed in an expression or in the text. Up and Down choose,
 * Tab or Enter accepts, Escape declines, and Ctrl+Space asks. The focus stays in the text. */

#pragma once

#include "fm-part.h"

G_BEGIN_DECLS

#define FM_TYPE_COMPLETION (fm_completion_get_type ())
G_DECLARE_FINAL_TYPE (FmCompletion, fm_completion, FM, COMPLETION, GtkPopover)

/* Offers keys, names and words in the @view of the whole text, which is inside @parent. */
void fm_completion_attach_to_text (GtkBox *parent, GtkTextView *view, FmDocument *document);

typedef const FmNameIndex *(*FmNamesFunc) (gpointer parent);

/* A child of @parent, for the @view inside that. */
FmCompletion *fm_completion_new (GtkWidget *parent, GtkTextView *view, FmNamesFunc get_names);
/* After the user has changed the text. */
void fm_completion_update (FmCompletion *self);
/* Returns whether the key was for the completion. */
gboolean fm_completion_take_key (FmCompletion *self, guint key, GdkModifierType modifiers);

G_END_DECLS
