#pragma once

#include "fm-app-test.h"
#include "fm-class-dialog.h"

G_BEGIN_DECLS

/* Ten responses to the fox, the goat and the cabbage. Two call the goat a nanny, and one has a line
 * with two readings. */
extern const char fm_class_test_responses[];

/* Loads that puzzle, and opens @csv in the dialog from the file that the second gives. */
FmClassDialog *fm_class_test_open (FmAppTest *test, const char *csv);
GFile *fm_class_test_get_file (void);

G_END_DECLS
