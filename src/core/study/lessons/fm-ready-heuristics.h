/* Heuristics that suit a puzzle, to be offered ready-made. Not all of them are admissible. */

#pragma once

#include "fm-query.h"

G_BEGIN_DECLS

typedef struct
{
  const char *title; /* such as "Those Still to Cross" */
  const char *text;  /* as fm_heuristic_new() takes it */
} FmReadyHeuristic;

/* An array of FmReadyHeuristic, at least three. Their texts belong to
 * @phrases. */
GArray *fm_ready_heuristics_list (FmPhrases *phrases, const FmQuery *query);

G_END_DECLS
