/* What is marked on a figure, which moves nothing in it. All zeros is a plain, light figure. */

#pragma once

#include "fm-theme.h"
#include "fm-walk.h"

G_BEGIN_DECLS

/* Each has its own outline or weight, besides its colour in either theme. */
typedef enum
{
  FM_EMPHASIS_NONE,
  FM_EMPHASIS_FADED,    /* barely there: not yet seen */
  FM_EMPHASIS_WAITING,  /* yellow, with a dotted outline: in the queue */
  FM_EMPHASIS_DONE,     /* filled grey; a firm line: visited */
  FM_EMPHASIS_CURRENT,  /* filled blue, with inverse text; a thick line: being expanded */
  FM_EMPHASIS_ACCEPTED, /* green, with a heavy outline; a thick line: newly found */
  FM_EMPHASIS_REJECTED, /* red and crossed; a dashed line */
} FmEmphasis;

typedef struct
{
  FmEmphasis emphasis;
  guint badge; /* a number on the node's corner, such as its place in a queue; 0 for none */
} FmNodeMark;

/* Each leaves out more than the one before. */
typedef enum
{
  FM_LEGEND_FULL,
  FM_LEGEND_KEYLESS, /* does not say what the letters stand for */
  FM_LEGEND_BRIEF,   /* the samples, without the notes on labels and columns */
  FM_LEGEND_NONE,    /* only the key of a numbered figure, which the two before leave out */
} FmLegendDetail;

/* It borrows everything. Any pointer may be NULL. */
typedef struct
{
  FmTheme theme;
  gboolean colors_by_distance; /* to the goal, with dead ends set off */
  gboolean has_blank_nodes;    /* only the start has its label */
  const FmWalk *solution;      /* a thick path */
  const char *solution_name;   /* for the legend, if it is no solution */
  const FmWalk *trace;         /* where a player has been */

  const FmNodeMark *node_marks; /* by node */
  const FmEmphasis *edge_marks; /* by edge; a merged line takes the later in the enum */
  FmLegendDetail legend_detail;
  /* What the legend calls each FmEmphasis; NULL for one that it is to leave out. */
  const char *emphasis_names[FM_EMPHASIS_REJECTED + 1];
} FmFigureLook;

G_END_DECLS
