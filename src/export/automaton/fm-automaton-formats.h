/* The automaton's diagram, table and 5-tuple, each an FmMakeFunc for every format of its view. */

#pragma once

#include "fm-export.h"

G_BEGIN_DECLS

/* The most in a table that is a picture or a PDF. */
#define FM_MAX_DRAWN_CELLS 10000

gboolean fm_make_automaton_diagram (const FmExport *export, GError **error);
gboolean fm_make_automaton_table (const FmExport *export, GError **error);
gboolean fm_make_automaton_tuple (const FmExport *export, GError **error);

G_END_DECLS
