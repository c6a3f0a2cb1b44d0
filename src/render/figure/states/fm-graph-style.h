/* The choices that decide where everything in a drawn graph goes. One that is AUTO, as all zeros
 * are, is left to the fitting; where nothing is fitted, it means the one after it. */

#pragma once

#include "fm-figure-layout.h"

G_BEGIN_DECLS

typedef enum
{
  FM_LABELS_AUTO,
  FM_LABELS_COUNTS,
  FM_LABELS_VECTOR,
  FM_LABELS_PICTURES,
  FM_LABELS_TUPLE,
  FM_LABELS_SHORT,
  FM_LABELS_NUMBERS, /* with a key */
} FmLabels;

typedef enum
{
  FM_LABEL_FORM_AUTO,
  FM_LABEL_FORM_LINE,
  FM_LABEL_FORM_STACKED,
} FmLabelForm;

typedef enum
{
  FM_EDGES_MERGED, /* opposite transitions share a line, unless they differ */
  FM_EDGES_DIRECTED,
} FmEdges;

typedef struct
{
  FmLabels labels;
  FmArrangement arrangement;
  FmEdges edges;
  FmLabelForm form;
} FmGraphStyle;

G_END_DECLS
