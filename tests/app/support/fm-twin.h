/* A puzzle as a plain JSON tree with no shorthands, whose scalars are all strings. A test changes
 * it alongside the text, and neither reading nor writing it shares any code with the edits. */

#pragma once

#include <json-glib/json-glib.h>

#include "fm-outline.h"

G_BEGIN_DECLS

typedef enum
{
  FM_TWIN_BLOCK,
  FM_TWIN_FLOW, /* over many lines */
  FM_TWIN_JSON,
} FmTwinStyle;

JsonNode *fm_twin_read (const FmOutline *outline);
/* With comments such as "# note 12" all over it, except in JSON. */
char *fm_twin_write (JsonNode *twin, FmTwinStyle style);

/* NULL where there is nothing. */
JsonNode *fm_twin_lookup (JsonNode *twin, const char *path);
guint fm_twin_count (JsonNode *twin, const char *path);
/* These take @value. A NULL value removes, as do the edits, along with what that leaves empty. */
void fm_twin_set (JsonNode *twin, const char *path, JsonNode *value);
void fm_twin_append (JsonNode *twin, const char *path, JsonNode *value);
void fm_twin_move (JsonNode *twin, const char *path, guint from, guint to);

G_END_DECLS
