/* An automaton's δ, with a row for each state.
 *
 * Signals: "picked" (guint state), when the user selects a row. */

#pragma once

#include <adwaita.h>

#include "fm-automaton.h"

G_BEGIN_DECLS

#define FM_TYPE_TRANSITION_TABLE (fm_transition_table_get_type ())
G_DECLARE_FINAL_TYPE (FmTransitionTable, fm_transition_table, FM, TRANSITION_TABLE, AdwBin)

void fm_transition_table_show (FmTransitionTable *self, FmAutomaton *automaton, gboolean has_trap);
/* Selects the row of @state, and sets off its cell for @letter, unless that is FM_NONE. */
void fm_transition_table_mark (FmTransitionTable *self, guint state, guint letter);

G_END_DECLS
