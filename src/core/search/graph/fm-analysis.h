/* The figures of a puzzle as written, and all of its optimal solutions. Immutable and
 * reference-counted. */

#pragma once

#include <gmp.h>

#include "fm-graph.h"

G_BEGIN_DECLS

/* For states with a memory, beyond FM_MAX_POSSIBLE, and for a count that takes too much work. */
#define FM_UNCOUNTED (-1)
#define FM_MAX_POSSIBLE 1000000

typedef struct
{
  gint64 possible; /* or FM_UNCOUNTED */
  gint64 allowed;  /* safe states, or valid transitions; or FM_UNCOUNTED */
  gint64 reachable;
} FmTally;

typedef enum
{
  FM_ANALYSE_SOLUTIONS, /* stops at the goal, and leaves every tally uncounted */
  FM_ANALYSE_REACHABLE,
  FM_ANALYSE_EVERYTHING,
} FmAnalysisDepth;

typedef struct
{
  FmQuery *query;
  gboolean is_solvable;
  FmFault start_fault;
  guint crossings;
  gint64 time;  /* 0 unless the objective is time */
  gint64 score; /* 0 without `most` */
  mpz_t n_solutions;
  FmTally states;
  FmTally transitions;
  FmGraph *optimal;   /* FM_STATES_OPTIMAL; empty without a solution */
  gboolean is_folded; /* then that graph has one vertex for all states that differ only in names */
  guint64 work;       /* that it took, as FmLimits counts it */
} FmAnalysis;

/* Fails with FM_ERROR_LIMIT or G_IO_ERROR_CANCELLED; with FM_ERROR_WORK if what is reachable takes
 * more than the @limits allow. */
FmAnalysis *fm_analyse (FmQuery *query, FmAnalysisDepth depth, const FmLimits *limits,
                        GError **error);
FmAnalysis *fm_analysis_ref (FmAnalysis *self);
void fm_analysis_unref (FmAnalysis *self);

/* The number of optimal solutions, in decimal. */
char *fm_analysis_format_count (const FmAnalysis *self);

/* The solution at @index, from 0, without listing those before it; NULL past the last. They
 * are ordered by the crews of the first crossing in which they differ, as docs/format.md says. */
FmPath *fm_analysis_dup_solution_ui (const FmAnalysis *self, gulong index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmAnalysis, fm_analysis_unref)

G_END_DECLS
