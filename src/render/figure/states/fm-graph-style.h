/* The choices that decide where everything in a drawn graph goes. All zeros is the default. */

#pragma once

#include "fm-figure-layout.h"

G_BEGIN_DECLS

typedef enum
{
  FM_LABELS_COUNTS,
  FM_LABELS_VECTOR,
  FM_LABELS_PICTURES,
} FmLabels;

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
} FmGraphStyle;

G_END_DECLS
