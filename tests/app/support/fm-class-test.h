#pragma once

#include "fm-app-test.h"
#include "fm-class-dialog.h"

G_BEGIN_DECLS

/* Ten responses to the fox, the goat and the cabbage. Two call the goat a nanny. */
extern const char fm_class_test_responses[];
#define FM_CLASS_TEST_TEN "fox-goat-cabbage", fm_class_test_responses
/* One response, whose second line has two readings. */
#define FM_CLASS_TEST_RIVALS \
  "lions-and-wildebeest",    \
      "name,answer\nAnn,\"A lion and a wildebeest cross\nOne comes back\n2 lions cross\"\n"

/* Loads @example, and opens @csv in the dialog from the file that the second gives. */
FmClassDialog *fm_class_test_open (FmAppTest *test, const char *example, const char *csv);
GFile *fm_class_test_get_file (void);

G_END_DECLS
