/* From libyaml's events to a tree of nodes. Private to the outline. */

#pragma once

#include "fm-outline.h"

G_BEGIN_DECLS

/* Reads @bytes, of which @text is the decoding. Returns NULL for no document, and NULL with a
 * @problem that is yet to be located for a bad one. */
FmNode *fm_yaml_load (const char *bytes, gsize length, const char *text, FmProblem **problem);
/* Takes NULL too. */
void fm_node_free (FmNode *self);

G_END_DECLS
