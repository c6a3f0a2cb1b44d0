/* Numbers canonical states from 0, and keeps each in a few bytes. */

#pragma once

#include "fm-index.h"
#include "fm-none.h"
#include "fm-state-builder.h"

G_BEGIN_DECLS

typedef struct FmStateTable FmStateTable;

FmStateTable *fm_state_table_new (FmPuzzle *puzzle, FmBudget *budget);
void fm_state_table_free (FmStateTable *self);
/* Lets the table outlive its budget. Nothing more may be added, and any thread may read it.
 * Returns the bytes that it takes. */
gsize fm_state_table_seal (FmStateTable *self);

/* The number of @state, or FM_NONE. In that case fm_state_table_add_last() gives it the next. */
guint32 fm_state_table_look_up (FmStateTable *self, const FmState *state);
/* FM_NONE where the budget stops it. */
guint32 fm_state_table_add_last (FmStateTable *self);

guint32 fm_state_table_find (const FmStateTable *self, const FmState *state);
void fm_state_table_read (const FmStateTable *self, guint32 number, FmStateBuilder *builder);
FmState *fm_state_table_dup (const FmStateTable *self, guint32 number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmStateTable, fm_state_table_free)

G_END_DECLS
