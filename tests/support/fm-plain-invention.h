/* Holds an invented puzzle against the plain solver. */

#pragma once

#include "fm-generate.h"

G_BEGIN_DECLS

/* Fails the test unless the puzzle has as many actors and crossings as @request asks, one solution
 * if it asks that, and no redundant rule. */
void fm_plain_assert_invention (const char *text, const FmRequest *request);

G_END_DECLS
