/* The changes that are worth trying on a puzzle, all of which make sense as a story. Private to
 * this folder. */

#pragma once

#include "fm-change.h"

G_BEGIN_DECLS

typedef struct
{
  FmChange *change;
  char *topic; /* two proposals on one topic rule each other out */
  guint needs; /* the proposal that brings in somebody whom this one speaks of, or FM_NONE */
} FmProposal;

/* An array of FmProposal, in the order in which they are told. */
GArray *fm_proposals_new (const FmVariants *variants);
/* Whether those at the sorted @indices can all be made. */
gboolean fm_proposals_go_together (const GArray *self, const guint *indices, guint n_indices);

/* Takes @change. Its topic is its path, and it needs nothing, until the caller says otherwise. */
FmProposal *fm_proposals_add (GArray *self, FmChange *change);
/* fm-propose-cast.c */
void fm_propose_cast (GArray *proposals, const FmVariants *variants);
/* fm-propose-rules.c */
void fm_propose_rules (GArray *proposals, const FmVariants *variants);

G_END_DECLS
