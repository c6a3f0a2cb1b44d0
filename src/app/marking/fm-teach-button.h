/* A menu that teaches an unknown word, and forgets those that were taught. It hides where there is
 * neither. Signal: "taught", after both. */

#pragma once

#include <adwaita.h>

#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_TEACH_BUTTON (fm_teach_button_get_type ())
G_DECLARE_FINAL_TYPE (FmTeachButton, fm_teach_button, FM, TEACH_BUTTON, AdwBin)

/* Call it once, first. @workspace keeps the words, and must last as long as the button. */
void fm_teach_button_set_workspace (FmTeachButton *self, FmWorkspace *workspace);
/* @word may be NULL. */
void fm_teach_button_offer (FmTeachButton *self, const char *word);
/* As in fm-teaching.h. */
GArray *fm_teach_button_get_words (FmTeachButton *self);

G_END_DECLS
