/* The three searches of one puzzle, side by side. Immutable and reference-counted. */

#pragma once

#include "fm-trace.h"

G_BEGIN_DECLS

/* The largest graph, rejected successors included, whose search can be watched. */
#define FM_MAX_LESSON_STATES 5000
#define FM_MAX_LESSON_EDGES 200000

typedef struct
{
  FmGraph *graph;
  FmTrace *traces[FM_N_ALGORITHMS];
} FmLesson;

/* Fails with FM_ERROR_INPUT where the start is at fault, so that there is nothing to search; else
 * with FM_ERROR_LIMIT or G_IO_ERROR_CANCELLED. */
FmLesson *fm_lesson_new (FmQuery *query, const FmLimits *limits, GError **error);
FmLesson *fm_lesson_ref (FmLesson *self);
void fm_lesson_unref (FmLesson *self);

/* Whether the search found a solution, and none is better. */
gboolean fm_lesson_is_optimal (const FmLesson *self, FmAlgorithm algorithm);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmLesson, fm_lesson_unref)

G_END_DECLS
