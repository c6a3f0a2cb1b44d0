/* Teach ▸ Automaton. It follows the workspace's puzzle.
 *
 * Actions: automaton.minimize, automaton.trap, automaton.export (takes the subject), and those of
 * FmTransport. */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_AUTOMATON_DIALOG (fm_automaton_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FmAutomatonDialog, fm_automaton_dialog, FM, AUTOMATON_DIALOG, AdwWindow)

GtkWidget *fm_automaton_dialog_new (FmWorkspace *workspace);

G_END_DECLS
