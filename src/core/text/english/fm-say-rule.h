/* Rules and expressions as clauses, with no capital and no full stop. Private to this folder. */

#pragma once

#include "fm-site.h"
#include "fm-wording.h"

G_BEGIN_DECLS

/* fm-say-rule.c */

/* How @rule is broken at @site. */
const char *fm_say_breach (const FmWording *self, const FmRule *rule, const FmSite *site);
/* "on both banks and in the boat" */
const char *fm_say_where (const FmWording *self, FmWhere where);
gboolean fm_say_is_everywhere (const FmPuzzle *puzzle, FmWhere where);

/* fm-say-clause.c */

/* Whether @expr is always 1 or 0. */
gboolean fm_say_is_truth (const FmExpr *expr);
/* That @expr is true, and that it must be false. */
const char *fm_say_truth (const FmWording *self, const FmExpr *expr);
const char *fm_say_ban (const FmWording *self, const FmExpr *expr);

/* fm-say-value.c */

/* What @expr comes to. */
const char *fm_say_value (const FmWording *self, const FmExpr *expr);
/* The same, in brackets if it would run into its neighbours. Arithmetic needs none if @may_chain.
 */
const char *fm_say_operand (const FmWording *self, const FmExpr *expr, gboolean may_chain);

static inline FmNoun
fm_say_get_noun (const FmWording *self, const FmExpr *expr)
{
  if (expr->op == FM_OP_COUNT)
    return fm_wording_kind (self, expr->name != NULL ? expr->name : "party", G_MAXUINT64);
  return fm_wording_noun (self, expr->name, expr->set);
}

static inline FmWording
fm_say_of_crew (const FmWording *self)
{
  return (FmWording){ self->puzzle, self->phrases, .of_crew = TRUE };
}

G_END_DECLS
