/* The plain solver's reading of rules and expressions, at one place or aboard. */

#pragma once

#include "fm-plain-rules.h"

G_BEGIN_DECLS

typedef struct
{
  const FmPlainCast *cast;
  const FmPlainState *state;
  guint place;

  /* During a crossing. */
  guint from;
  guint to;
  gint64 duration;
  FmPlainSet pilot;

  gboolean is_pilot_only;
} FmPlainSite;

static inline gboolean
fm_plain_has (FmPlainSet set, guint individual)
{
  return (set >> individual & 1) != 0;
}

/* Scaled for so many @decimals. */
gint64 fm_plain_evaluate (const FmPlainSite *self, const FmExpr *expr, guint decimals);
gboolean fm_plain_is_true (const FmPlainSite *self, const FmExpr *expr);
gboolean fm_plain_is_among (const FmPlainSite *self, FmWhere where);
/* Those there who answer to one of its words. @own is the copy that `own` means. */
FmPlainSet fm_plain_select (const FmPlainSite *self, const FmSelector *selector, FmPlainSet own);
/* A `keep` rule is judged from its selectors' words, and not from what it was compiled to. */
gboolean fm_plain_breaks (const FmPlainSite *self, const FmRule *rule);

G_END_DECLS
