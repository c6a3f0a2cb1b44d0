/* Typing slips that are still good YAML, and would make another puzzle if they passed for names. */

#pragma once

#include "fm-schema.h"

G_BEGIN_DECLS

/* What is wrong with @text as an unquoted item of a list of names, and what to write: "looks like
 * a count. Write “{name: lion, count: 3}”". NULL if it is a name. @kind is what the list declares,
 * or 0, and @is_wrapped says that the item runs over several lines. */
char *fm_slips_check_item (const char *text, FmKinds kind, gboolean is_wrapped);

/* Likewise for the unquoted value of a @key of @section, which may have swallowed what follows. */
char *fm_slips_check_value (const char *text, const FmSection *section, const FmKey *key,
                            gboolean is_wrapped);

G_END_DECLS
