/* The items of a list as rows, under its label and a "button" that adds one. "layout" names the
 * layout of a row, "chooser" that of the button's popover, and "hint" is shown while there are
 * none.
 *
 * A long list is shown a page at a time.
 *
 * Actions: list.add::RECIPE, list.previous-page and list.next-page. */

#pragma once

#include "fm-form-row.h"

G_BEGIN_DECLS

#define FM_TYPE_FORM_LIST (fm_form_list_get_type ())
G_DECLARE_FINAL_TYPE (FmFormList, fm_form_list, FM, FORM_LIST, FmPart)

/* NULL for a row that is in no list. */
FmFormList *fm_form_list_of (FmFormRow *row);
/* Whether @row can move @by so many places. */
gboolean fm_form_list_can_move (FmFormList *self, FmFormRow *row, int by);
void fm_form_list_move (FmFormList *self, FmFormRow *row, int by);
gboolean fm_form_list_can_remove (FmFormList *self);
/* Applies @edit, which removes the item of @row. */
void fm_form_list_remove (FmFormList *self, FmFormRow *row, const FmEdit *edit);

G_END_DECLS
