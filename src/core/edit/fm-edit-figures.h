/* Changes to `figures`, in the text of a valid puzzle. A @figure is an index in that list. */

#pragma once

#include "fm-edit.h"
#include "fm-puzzle.h"
#include "fm-saved-figure.h"

G_BEGIN_DECLS

/* Returns its index. A file in format 1 becomes one in format 2. */
guint fm_edit_add_figure (FmEdit *self, const char *name);
void fm_edit_remove_figure (FmEdit *self, guint figure);
/* A @value is as for fm_edit_set(), and NULL removes the key. */
void fm_edit_set_in_figure (FmEdit *self, guint figure, const char *key, GVariant *value);

/* Gives adjustment number @index a new @value. An @index past the last adds one for @key.
 * The value of a hidden state is its key. */
void fm_edit_set_adjustment (FmEdit *self, guint figure, FmAdjustmentKind kind, guint index,
                             const char *key, GVariant *value);
/* @indices is an array of guint. */
void fm_edit_remove_adjustments (FmEdit *self, guint figure, FmAdjustmentKind kind,
                                 const GArray *indices);

/* Respells the states in every figure, from the symbols of @before to those of @after. An actor is
 * known by its name or, if that is gone, by its place in the file. */
void fm_edit_carry_figures (FmEdit *self, const FmPuzzle *before, const FmPuzzle *after);

G_END_DECLS
