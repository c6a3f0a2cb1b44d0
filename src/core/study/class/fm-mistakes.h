/* Where the answers of a class go wrong. Each that is neither optimal nor unreadable does so at one
 * state: the last before its illegal step, the one where it stops, or the one where it first leaves
 * the best ways. */

#pragma once

#include "fm-graph.h"
#include "fm-verify.h"

G_BEGIN_DECLS

/* What some answers do alike. */
typedef struct
{
  FmGrade grade;
  guint vertex;    /* FM_NONE if the graph does not hold the state */
  char *place;     /* the state, and then any move that is made from it, in the notation */
  char *reason;    /* a sentence */
  GArray *answers; /* of guint: their places among the marks */
} FmMistake;

/* Of FmMistake, the commonest and then the earliest first. An answer with no moves is left out, and
 * so is a valid one where @graph is partial. */
GPtrArray *fm_mistakes_find (const GPtrArray *marks, const FmGraph *graph);

G_END_DECLS
