/* Removes an item with all that depends on it, asking first if that changes anything else. */

#pragma once

#include "fm-form-list.h"

G_BEGIN_DECLS

void fm_removal_ask (FmFormRow *row);

G_END_DECLS
