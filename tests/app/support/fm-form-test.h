/* Works the form through its widgets, as a user does. A field is found by its path, and must be in
 * sight: open its row first. */

#pragma once

#include "fm-app-test.h"

G_BEGIN_DECLS

/* Waits for the first part of @type that stands for @path. */
gpointer fm_form_test_find (FmAppTest *test, const char *path, GType type);
/* Clicks the button or menu item called @name within @root, or opens the menu of one. */
void fm_form_test_click (gpointer root, const char *name);

/* Replaces the text of a field, which gets the focus; the second also presses Enter. */
void fm_form_test_begin_typing (FmAppTest *test, const char *path, const char *text);
void fm_form_test_type (FmAppTest *test, const char *path, const char *text);
char *fm_form_test_read (FmAppTest *test, const char *path);
void fm_form_test_step (FmAppTest *test, const char *path, int by);
void fm_form_test_flip (FmAppTest *test, const char *path);
/* Both open a drop-down: to click the choice shown as @label, and to click its check box. */
void fm_form_test_pick (FmAppTest *test, const char *path, const char *label);
void fm_form_test_tick (FmAppTest *test, const char *path, const char *label);

void fm_form_test_open (FmAppTest *test, const char *row);
/* Clicks the list's @button, and then @choice in what that opens, unless it is NULL. The new row
 * must get the focus. */
void fm_form_test_add (FmAppTest *test, const char *list, const char *button, const char *choice);
void fm_form_test_remove (FmAppTest *test, const char *row);

/* The document's text must contain @expected. */
void fm_form_test_assert_has (FmAppTest *test, const char *expected);

G_END_DECLS
