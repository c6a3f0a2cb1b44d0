/* The searches of one puzzle, side by side. Immutable and reference-counted. */

#pragma once

#include "fm-trace.h"

G_BEGIN_DECLS

typedef struct
{
  FmSearchGraph *search_graph;
  FmGraph *graph;         /* the search graph's */
  FmHeuristic *heuristic; /* or NULL */
  FmTrace *traces[FM_N_ALGORITHMS];
  guint best_crossings; /* of an optimal solution, whose cost is the start's distance */
} FmLesson;

/* @options may be NULL, for the defaults. Fails as fm_search_graph_new() and fm_heuristic_new()
 * do. */
FmLesson *fm_lesson_new (FmQuery *query, const FmSearchOptions *options, const FmLimits *limits,
                         GError **error);
FmLesson *fm_lesson_new_for_graph (FmSearchGraph *graph, const FmSearchOptions *options,
                                   GError **error);
FmLesson *fm_lesson_ref (FmLesson *self);
void fm_lesson_unref (FmLesson *self);

/* Whether the search found a solution, and none is better. */
gboolean fm_lesson_is_optimal (const FmLesson *self, FmAlgorithm algorithm);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmLesson, fm_lesson_unref)

G_END_DECLS
