/* The popover of a drop-down: a row a choice, with a search field where there are many. */

#pragma once

#include "fm-choice-field.h"

G_BEGIN_DECLS

#define FM_TYPE_CHOICE_LIST (fm_choice_list_get_type ())
G_DECLARE_FINAL_TYPE (FmChoiceList, fm_choice_list, FM, CHOICE_LIST, GtkPopover)

/* It lists the choices that @field has now. */
GtkWidget *fm_choice_list_new (FmChoiceField *field);
/* Marks what is chosen now. */
void fm_choice_list_update (FmChoiceList *self);

G_END_DECLS
