/* Invents puzzles. What it gives depends on the request alone, on every machine. */

#pragma once

#include "fm-analysis.h"

G_BEGIN_DECLS

#define FM_MAX_INVENTED_ACTORS 40
#define FM_MAX_INVENTIONS 1000

typedef struct
{
  guint64 seed;
  guint n_actors; /* individuals, from 1 */
  guint min_crossings;
  gboolean is_unique; /* exactly one optimal solution */
  guint count;
} FmRequest;

/* A solvable puzzle with no redundant rule. */
typedef struct
{
  char *text;
  FmAnalysis *analysis;
  gboolean meets_request;
} FmInvention;

/* An array of FmInvention, none a renaming of another. If the effort allowed for one runs out, the
 * array ends there, with the nearest miss if there was a new one. Progress counts puzzles. Fails
 * only with G_IO_ERROR_CANCELLED. */
GPtrArray *fm_generate (const FmRequest *request, const FmLimits *limits, GError **error);

G_END_DECLS
