/* Tells when a part-made crew must break a rule, whoever else boards: aboard, at the place that it
 * leaves, or where it lands. It passes some crews that the judge will refuse, and no other is lost.
 */

#pragma once

#include "fm-crews.h"

G_BEGIN_DECLS

typedef struct FmSieve FmSieve;

/* Borrows both. */
FmSieve *fm_sieve_new (const FmPuzzle *puzzle, FmBudget *budget);
void fm_sieve_free (FmSieve *self);

/* Starts on the crews from @state. */
void fm_sieve_begin (FmSieve *self, const FmState *state);
/* Those of the @places, a bit for each, to which @crew may yet cross. */
guint fm_sieve_sift (FmSieve *self, const FmPartCrew *crew, guint places);

G_END_DECLS
