/* The plain solver's reading of rules and expressions, at one place or aboard. */

#pragma once

#include "fm-plain-rules.h"

G_BEGIN_DECLS

typedef struct
{
  const FmPlainCast *cast;
  const FmPlainState *state;
  FmPlainSet there;
  gboolean has_boat;
} FmPlainSite;

static inline gboolean
fm_plain_has (FmPlainSet set, guint individual)
{
  return (set >> individual & 1) != 0;
}

gint64 fm_plain_evaluate (const FmPlainSite *self, const FmExpr *expr);
/* A `keep` rule is judged from its selectors' words, and not from what it was compiled to. */
gboolean fm_plain_breaks (const FmPlainSite *self, const FmRule *rule);

G_END_DECLS
