/* Cuts running prose into clauses that each tell of one crossing. */

#pragma once

#include "fm-name.h"

G_BEGIN_DECLS

typedef struct
{
  FmSlice slice;
  gboolean is_sequel; /* it goes on with the sentence of the one before */
} FmClauseCut;

typedef struct FmClauses FmClauses;

FmClauses *fm_clauses_new (void);
void fm_clauses_free (FmClauses *self);

/* An array of FmClauseCut, which cover @text. Where it is unclear whom a name between two verbs
 * goes with, both stay in one clause. */
GArray *fm_clauses_cut (const FmClauses *self, const char *text);
/* Whether @text has several verbs, and a sentence ends after the first. */
gboolean fm_clauses_is_paragraph (const FmClauses *self, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmClauses, fm_clauses_free)

G_END_DECLS
