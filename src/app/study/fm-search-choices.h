/* The choices of Watch the Search, as actions and menus that follow the table of export options.
 *
 * Each action is named after its option, and its state is a choice's name, or a boolean for a
 * switch: "algorithm", "goal-test", "pruning", "successors", "ties", "unfound" and "predict".
 * "shown" is "graph", "tree" or "both". The menus expect them under the prefix "choice". */

#pragma once

#include "fm-export-options.h"

G_BEGIN_DECLS

GActionGroup *fm_search_choices_new (void);
/* Sets those of @options that it has. */
void fm_search_choices_read (GActionGroup *choices, FmExportOptions *options);
gboolean fm_search_choices_show (GActionGroup *choices, FmDiagram diagram);

/* An item for each choice of the option @name. */
GMenuModel *fm_search_choices_new_menu (const char *name);
/* A section for each detail in which textbooks differ. */
void fm_search_choices_add_details (GMenu *menu);

G_END_DECLS
