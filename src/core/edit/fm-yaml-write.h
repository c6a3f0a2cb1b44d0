/* Writes values as YAML, with no more quotes than their surroundings need. Values are those of
 * fm_edit_set(). */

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

char *fm_yaml_write_text (const char *text, FmYamlStyle spelling);
/* On one line. */
char *fm_yaml_write_value (GVariant *value, FmYamlStyle spelling);
/* What follows the colon of a block mapping's key at @column. A list of mappings takes lines of
 * its own, and so begins with a line break; anything else begins with a space. */
char *fm_yaml_write_block_value (GVariant *value, guint column);
/* What stands at @column, after a dash. A mapping gets a line a key if it is @spread, or holds a
 * list of mappings. */
char *fm_yaml_write_block_item (GVariant *value, guint column, gboolean spread);
/* The lines of a | or @folded > scalar, each after a line break; NULL if only quotes can say it. */
char *fm_yaml_write_block_text (const char *text, guint column, gboolean folded);

G_END_DECLS
