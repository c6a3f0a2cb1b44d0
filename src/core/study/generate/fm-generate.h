/* Invents puzzles. What it gives depends on the request alone, on every machine. */

#pragma once

#include "fm-difficulty.h"

G_BEGIN_DECLS

#define FM_MAX_INVENTED_ACTORS 40
#define FM_MAX_INVENTIONS 1000

/* What a puzzle has besides rules. Each makes a difference to it. */
typedef enum
{
  FM_EXTRA_ISLAND = 1 << 0,
  FM_EXTRA_WEIGHTS = 1 << 1,
  FM_EXTRA_TIMES = 1 << 2,
} FmExtras;

typedef struct
{
  guint64 seed;
  guint n_actors; /* individuals, from 1; with a cast it is not read */
  guint min_crossings;
  gboolean is_unique; /* exactly one optimal solution */
  guint count;
  FmExtras extras;
  FmPuzzle *cast; /* whose actors play, with their numbers and pictures; or NULL */
} FmRequest;

/* A solvable puzzle with no redundant rule. Immutable and reference-counted. */
typedef struct
{
  char *text;
  FmAnalysis *analysis;
  FmDifficulty difficulty;
  gboolean meets_request;
  guint64 seed;
  char *fingerprint; /* the same for two that differ only in their names */
} FmInvention;

/* FM_ERROR_INPUT for a cast that is too large, or too small for the extras. */
gboolean fm_request_check (const FmRequest *self, GError **error);

/* An array of FmInvention, none a renaming of another, of the cast's own puzzle or of a classic. If
 * the effort allowed for one runs out, the array ends there, with the nearest miss if there was a
 * new one. Progress counts puzzles. Fails as fm_request_check() does, or with G_IO_ERROR_CANCELLED.
 */
GPtrArray *fm_generate (const FmRequest *request, const FmLimits *limits, GError **error);
FmInvention *fm_invention_ref (FmInvention *self);
void fm_invention_unref (FmInvention *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmInvention, fm_invention_unref)

G_END_DECLS
