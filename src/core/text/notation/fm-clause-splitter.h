/* Cuts running text into clauses that each tell of one crossing. */

#pragma once

#include "fm-name.h"

G_BEGIN_DECLS

typedef struct
{
  FmSlice slice;
  gboolean is_sequel; /* it goes on with the sentence of the one before */
} FmClauseSpan;

typedef struct FmClauseSplitter FmClauseSplitter;

FmClauseSplitter *fm_clause_splitter_new (void);
void fm_clause_splitter_free (FmClauseSplitter *self);

/* An array of FmClauseSpan, which cover @text. Where it is unclear whom a name between two verbs
 * goes with, both stay in one clause. */
GArray *fm_clause_splitter_split (const FmClauseSplitter *self, const char *text);
/* Whether @text has several verbs, and a sentence ends after the first. */
gboolean fm_clause_splitter_is_paragraph (const FmClauseSplitter *self, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmClauseSplitter, fm_clause_splitter_free)

G_END_DECLS
