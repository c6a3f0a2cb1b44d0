/* Makes a state from who is said to be where. Private to this layer. */

#pragma once

#include "fm-mention.h"

G_BEGIN_DECLS

/* Some copies of a party, each of them placed as its mentions say. */
typedef struct
{
  guint64 n_copies;
  GArray *mentions;
} FmPattern;

/* @fields gives all but the runs. @mentions are tidy; @patterns, an array of FmPattern, may be
 * NULL. Fails with FM_ERROR_INPUT unless everybody is placed exactly once. */
FmState *fm_state_from_mentions (const FmState *fields, const GArray *mentions,
                                 const GArray *patterns, GError **error);

G_END_DECLS
