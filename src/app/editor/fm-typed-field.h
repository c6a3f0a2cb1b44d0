/* A field that is typed into. Enter or leaving the field commits what is typed, and Escape takes it
 * back. What is refused stays, with the reason.
 *
 * Meanwhile, prose counts every two seconds, and an expression at each pause if it is valid. Names
 * and numbers wait, as the document's pending text.
 *
 * "placeholder" is shown while it is empty, in place of the format's default. */

#pragma once

#include "fm-part.h"

G_BEGIN_DECLS

#define FM_TYPE_TYPED_FIELD (fm_typed_field_get_type ())
G_DECLARE_DERIVABLE_TYPE (FmTypedField, fm_typed_field, FM, TYPED_FIELD, FmPart)

struct _FmTypedFieldClass
{
  FmPartClass parent_class;

  /* The text to show for the outline, or NULL; by default, that at its path. */
  char *(*read) (FmTypedField *self);
  /* Makes the changes that a new @text stands for. */
  void (*write) (FmTypedField *self, FmEdit *edit, const char *text);
};

/* @input is the GtkEditable or GtkTextView to type into. */
void fm_typed_field_set_input (FmTypedField *self, gpointer input);
const char *fm_typed_field_get_placeholder (FmTypedField *self);
gboolean fm_typed_field_is_expression (FmTypedField *self);
/* What is typed, without the space around it. */
char *fm_typed_field_dup_typed (FmTypedField *self);
void fm_typed_field_set_typed (FmTypedField *self, const char *text);
gboolean fm_typed_field_is_changed (FmTypedField *self);
void fm_typed_field_commit (FmTypedField *self);
void fm_typed_field_take_back (FmTypedField *self);

/* Commits the field that has the focus in the window of @widget, if any has: before a command that
 * must not miss what was typed. */
void fm_typed_field_commit_focused (GtkWidget *widget);
/* Takes back what is typed in that field, and says whether there was anything. */
gboolean fm_typed_field_take_back_focused (GtkWidget *widget);

G_END_DECLS
