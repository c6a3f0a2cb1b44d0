/* A field that is typed into. What is typed is a draft until Enter or leaving the field commits
 * it, and Escape drops it. A draft that is refused stays, with the reason. */

#pragma once

#include "fm-part.h"

G_BEGIN_DECLS

#define FM_TYPE_TYPED_FIELD (fm_typed_field_get_type ())
G_DECLARE_DERIVABLE_TYPE (FmTypedField, fm_typed_field, FM, TYPED_FIELD, FmPart)

struct _FmTypedFieldClass
{
  FmPartClass parent_class;

  /* The text to show for the outline, or NULL. */
  char *(*read) (FmTypedField *self);
  /* Performs the gesture that a new text stands for, which ends in fm_typed_field_finish(). */
  void (*write) (FmTypedField *self, const char *text);
};

/* @input is the GtkEditable or GtkTextView to type into. */
void fm_typed_field_set_input (FmTypedField *self, gpointer input);
const char *fm_typed_field_get_placeholder (FmTypedField *self);
/* What is typed, without the space around it. */
char *fm_typed_field_dup_draft (FmTypedField *self);
void fm_typed_field_set_draft (FmTypedField *self, const char *text);
gboolean fm_typed_field_has_draft (FmTypedField *self);
void fm_typed_field_commit (FmTypedField *self);
void fm_typed_field_finish (gpointer field, FmGesture *gesture);

/* Prose can be long in the writing, and a crash must not lose it. */
#define FM_NOTE_PROSE_MS 2000

/* Performs a gesture of @kind with the draft of @delay_ms from now, unless one is due already. It
 * ends in fm_typed_field_finish_under_way(), which leaves the input as it is. */
void fm_typed_field_note_later (FmTypedField *self, const FmGestureKind *kind, guint delay_ms);
void fm_typed_field_cancel_note (FmTypedField *self);
void fm_typed_field_finish_under_way (gpointer field, FmGesture *gesture);

/* Commits the field that has the focus in the window of @widget, if any has: before a command that
 * must not miss what was typed. */
void fm_typed_field_commit_focused (GtkWidget *widget);
/* Drops that field's draft, and says whether there was one. */
gboolean fm_typed_field_take_back_focused (GtkWidget *widget);

G_END_DECLS
