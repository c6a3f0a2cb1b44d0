/* Private to this folder. */

#pragma once

#include "fm-automaton.h"

G_BEGIN_DECLS

/* Merges the states of an automaton that is still being made. Fails only if it is cancelled. */
gboolean fm_automaton_minimize (FmAutomaton *self, GCancellable *cancellable, GError **error);

G_END_DECLS
