/* What fm-say-clause.c and fm-say-value.c need of each other. */

#pragma once

#include "fm-say-rule.h"

G_BEGIN_DECLS

typedef struct
{
  FmProse *prose;
  gboolean of_crew;
} FmSpeaker;

#define SAY(self, ...) fm_prose_printf ((self)->prose, __VA_ARGS__)

/* "present", "aboard" */
const char *fm_speaker_there (const FmSpeaker *self);
FmNoun fm_speaker_noun (const FmSpeaker *self, const FmExpr *expr);
const char *fm_speaker_party (const FmExpr *expr);

/* Whether @expr is always 1 or 0. */
gboolean fm_speaker_is_truth (const FmExpr *expr);
const char *fm_speaker_value (const FmSpeaker *self, const FmExpr *expr);
/* A value, in brackets if it would run into its neighbours. Arithmetic needs none if @may_chain. */
const char *fm_speaker_operand (const FmSpeaker *self, const FmExpr *expr, gboolean may_chain);

G_END_DECLS
