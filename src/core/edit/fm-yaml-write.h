/* Writes values as YAML that the reader takes as meant, with quotes where it needs them. Values are
 * those of fm_edit_set(). A @key is what the value stands under, and is NULL for a list's item. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  FM_YAML_BLOCK,
  FM_YAML_FLOW,          /* inside brackets or braces, where a comma ends a value */
  FM_YAML_SINGLE_QUOTED, /* like the value that it replaces */
  FM_YAML_JSON,
} FmYamlStyle;

char *fm_yaml_write_text (const char *text, FmYamlStyle style);
/* On one line; an entry is with its key. */
char *fm_yaml_write_value (const char *key, GVariant *value, FmYamlStyle style);
char *fm_yaml_write_flow_entry (const char *key, GVariant *value, FmYamlStyle style);
/* What follows the colon of a block mapping's key at @column. A list of mappings takes lines of
 * its own, and so begins with a line break; anything else begins with a space. */
char *fm_yaml_write_block_value (const char *key, GVariant *value, guint column);
char *fm_yaml_write_block_entry (const char *key, GVariant *value, guint column);
/* What stands at @column, after a dash. A mapping gets a line a key if it is @spread, or holds a
 * list of mappings. */
char *fm_yaml_write_block_item (GVariant *value, guint column, gboolean spread);
/* The lines of a | or @folded > scalar, each after a line break; NULL if only quotes can say it. */
char *fm_yaml_write_block_text (const char *text, guint column, gboolean folded);

G_END_DECLS
