/* A packing's crews, cut in two for a bitmap. The low part of a crew, made of the units that lie
 * within a word, is a mask and a shift; the high part picks the word that the bits land in. */

#pragma once

#include "fm-packing.h"

G_BEGIN_DECLS

typedef struct
{
  guint64 present[FM_MAX_PLACES]; /* the bits at which it stands at each place */
  guint offsets[FM_MAX_PLACES];   /* in bits */
} FmLowCrew;

typedef struct
{
  guint32 offsets[FM_MAX_PLACES]; /* in words */
  guint32 low_set;                /* the low parts that complete it */
} FmHighCrew;

typedef struct
{
  FmUnpacked lanes[64]; /* the low units' placement at each bit */
  guint64 real;         /* the bits that stand for one */
  FmLowCrew lows[64];
  guint n_lows;
  GArray *highs;       /* of FmHighCrew */
  GArray *low_sets;    /* of guint64: the different sets of low parts */
  FmCrewFilter filter; /* over the high parts */
} FmBitmapCrews;

/* NULL if the budget stops it. */
FmBitmapCrews *fm_bitmap_crews_new (const FmPacking *packing);
void fm_bitmap_crews_free (FmBitmapCrews *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmBitmapCrews, fm_bitmap_crews_free)

G_END_DECLS
