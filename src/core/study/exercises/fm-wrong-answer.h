/* An answer with one mistake in it, for a student to find. */

#pragma once

#include "fm-graph.h"

G_BEGIN_DECLS

typedef struct
{
  FmPath *path;     /* it ends at a goal */
  guint step;       /* of the mistake, from 1; the crossings before it begin a best solution */
  FmFault fault;    /* none if that crossing is lawful, but begins no best solution */
  FmPath *solution; /* that best solution */
} FmWrongAnswer;

/* The most tempting that there is: one that breaks a rule if possible, but not at once; and then
 * the shortest.
 * @graph has the reachable states. FM_ERROR_INPUT if there is none. */
FmWrongAnswer *fm_wrong_answer_new (const FmGraph *graph, const FmLimits *limits, GError **error);
void fm_wrong_answer_free (FmWrongAnswer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmWrongAnswer, fm_wrong_answer_free)

G_END_DECLS
