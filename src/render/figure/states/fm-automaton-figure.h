/* The diagram of an automaton. Its nodes have the numbers of the states. */

#pragma once

#include "fm-automaton.h"
#include "fm-figure-fit.h"

G_BEGIN_DECLS

/* As fm_figure_fit(). Unless the fitting asks for other labels, states are circles with their
 * names, and the legend says what they stand for. */
FmFigureLayout *fm_automaton_fit (FmAutomaton *automaton, gboolean has_trap,
                                  const FmFitting *fitting, GCancellable *cancellable,
                                  GError **error);

/* The first @length letters of @word as they run through such a figure. */
FmWalk *fm_automaton_figure_run (const FmFigure *self, const GArray *word, guint length);

G_END_DECLS
