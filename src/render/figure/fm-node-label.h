/* The text in a node, on one line or stacked. It is set as the notation is: counts of 0 are paler,
 * and in a stack each place and each part after a ";" has a row, and a "*" goes to its row's
 * margin. */

#pragma once

#include "fm-pen.h"

G_BEGIN_DECLS

#define FM_LABEL_ROW_HEIGHT 16.0
#define FM_LABEL_BAR_WIDTH 0.5

/* The size of a figure's nodes, and how their labels are set. */
typedef struct
{
  double width;
  double height;
  double label_height; /* a node is taller where it has many lines */
  gboolean is_stacked; /* so that a long figure is narrower */
} FmNodeShape;

/* Enlarges @self to hold @text. */
void fm_node_shape_fit (FmNodeShape *self, FmTypesetter *typesetter, const char *text);
/* Draws @text in a node's @box. */
void fm_node_label_draw (FmPen *pen, const FmNodeShape *shape, const char *text, FmBox box);
/* @text with a line break between the rows of its stack. */
char *fm_node_label_break_rows (const char *text);
/* Those rows. A lone star is taken out of its row, which is then stored in @boat; those around
 * the names of several boats stay. */
GStrv fm_node_label_split_rows (const char *text, guint *boat);
/* @text in runs: alternately those who are there and the counts of 0. The first may be empty. */
GPtrArray *fm_node_label_split_zeros (const char *text);

G_END_DECLS
