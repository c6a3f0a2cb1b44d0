/* Reads an outline by path as the format means it, shorthands included: `wolf, goat` has the items
 * 0 and 1, a list of one without brackets has the item 0, and a bare actor has a "name". A number
 * also picks the entries of `parameters` and `values` in order. Nothing here needs a valid puzzle.
 */

#pragma once

#include "fm-schema.h"

G_BEGIN_DECLS

#define FM_NO_WORD G_MAXUINT

/* As far as a path leads. */
typedef struct
{
  const FmNode *node; /* NULL only where the outline has no root */
  guint word;         /* which of a scalar's comma-separated words, or FM_NO_WORD */
  gboolean is_item;   /* the last step taken was a number */
  gboolean is_lone;   /* that step entered a list of one without brackets */
  const char *rest;   /* the steps of the path that lead nowhere; "" if it is all there */
} FmReach;

FmReach fm_field_follow (const FmOutline *outline, const char *path);
/* The node that holds what is at @path, or NULL. */
const FmNode *fm_field_find (const FmOutline *outline, const char *path);
/* NULL if the value is absent, or is no scalar. */
char *fm_field_get_text (const FmOutline *outline, const char *path);
/* How many items or entries there are. */
guint fm_field_count (const FmOutline *outline, const char *path);
/* The words of a list; never NULL. */
GStrv fm_field_get_words (const FmOutline *outline, const char *path);
/* @path, with a number in place of the name of a parameter or a value. */
char *fm_field_number_path (const FmOutline *outline, const char *path);

/* A key of the format and its value, which is not absent. */
typedef struct
{
  const FmKey *key;
  const FmNode *node;
  const char *text; /* of a scalar; of a bare actor in `wolf, goat`, just its own name */
  const char *path;
} FmVisit;

typedef void (*FmVisitFunc) (const FmVisit *visit, gpointer data);

/* Visits every such value, in the order of the text. */
void fm_field_walk (const FmOutline *outline, FmVisitFunc func, gpointer data);

/* These take NULL too. */
guint fm_node_count_items (const FmNode *self);
GStrv fm_node_get_words (const FmNode *self);

/* Item @index of a list of mappings; for `wolf, goat`, the scalar itself. */
const FmNode *fm_node_get_item (const FmNode *self, guint index);
/* Whether it is the value of a key of this @type. */
gboolean fm_node_has_type (const FmNode *self, FmValueType type);
/* Whether it stands for a list that holds only itself. */
gboolean fm_node_is_lone_item (const FmNode *self);
/* Whether the keys of this mapping are the user's names. */
gboolean fm_node_is_by_name (const FmNode *self);

G_END_DECLS
