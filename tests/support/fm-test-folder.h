#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* An empty folder for the running test, which is removed when that ends. */
const char *fm_test_get_folder (void);

G_END_DECLS
