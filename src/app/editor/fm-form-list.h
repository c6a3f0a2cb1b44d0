/* The items of a list as rows, under its label and a "button" that adds one. "layout" names the
 * layout of a row, "chooser" that of the button's popover, and "hint" is shown while there are
 * none. "extra" stands in the heading.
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
guint fm_form_list_get_item (FmFormList *self, FmFormRow *row);
/* An edit that has written out the items which the text leaves out. Its name is @name_format, with
 * that of @row for the %s. */
FmEdit *fm_form_list_begin_edit (FmFormList *self, FmFormRow *row, const char *name_format);
/* Selects the row at @path, which may be in a party. */
void fm_form_list_select (FmFormList *self, const char *path);
/* Applies an @edit after which the rows of the outermost list around @part show other items. That
 * may be the end of @part. */
void fm_form_list_rearrange (FmPart *part, FmEdit *edit);
gboolean fm_form_list_can_duplicate (FmFormList *self);
void fm_form_list_duplicate (FmFormList *self, FmFormRow *row);
/* Whether @row can move @by so many places. */
gboolean fm_form_list_can_move (FmFormList *self, FmFormRow *row, int by);
void fm_form_list_move (FmFormList *self, FmFormRow *row, int by);
gboolean fm_form_list_can_remove (FmFormList *self);
/* Applies @edit, which removes the item of @row. */
void fm_form_list_remove (FmFormList *self, FmFormRow *row, FmEdit *edit);

G_END_DECLS
