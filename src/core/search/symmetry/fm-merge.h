/* A smaller puzzle, in which those whom the rules cannot tell apart are copies of one actor or
 * party, whatever their names and wherever they start. */

#pragma once

#include "fm-query.h"
#include "fm-state-builder.h"

G_BEGIN_DECLS

#define FM_MERGE_MAX_SOURCES (G_GUINT64_CONSTANT (1) << 46)

typedef enum
{
  FM_MERGE_EXACTLY, /* each state costs as much to finish as its image */
  FM_MERGE_RELAXED, /* or more: weights, memory and the rules about them are dropped first */
} FmMergeKind;

typedef struct
{
  FmQuery *source;
  FmQuery *query; /* the merged puzzle, which must not outlive this, from the image of the start */

  /* By actor of the source. */
  guint members[FM_MAX_ACTORS];    /* the member that stands for it */
  guint first_copy[FM_MAX_ACTORS]; /* where its copies begin among that member's */

  GArray *runs; /* private */
} FmMerge;

/* NULL if it would be no smaller. */
FmMerge *fm_merge_new (FmQuery *source, FmMergeKind kind);
void fm_merge_free (FmMerge *self);

/* Whether a member of the @merged puzzle is a mere number of heads, and has no copies. */
gboolean fm_merge_is_pooled (const FmPuzzle *merged, guint member);
/* Makes @image, a builder for the merged puzzle, into the image of @state. It is not sorted. */
void fm_merge_project (FmMerge *self, const FmState *state, FmStateBuilder *image);
/* A move from @state whose image is @move. Since swapping those who are alike changes nothing, any
 * such move is as good as another. */
FmMove *fm_merge_lift (const FmMerge *self, const FmState *state, const FmMove *move);

/* The merged groups whose individuals or copies all have names in the source, and stand alike in
 * @image unless that is NULL. Swapping two of them turns each state that its source leads to into
 * another. */
FmActorSet fm_merge_find_swappable (const FmMerge *self, const FmState *image);
/* In how many ways the @swappable can stand as in the canonical @image, or @enough if that is
 * fewer.
 * @enough is at most FM_MERGE_MAX_SOURCES. */
guint64 fm_merge_count_sources (const FmState *image, FmActorSet swappable, guint64 enough);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmMerge, fm_merge_free)

G_END_DECLS
