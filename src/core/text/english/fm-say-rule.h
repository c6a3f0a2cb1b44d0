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

FmNoun fm_say_get_term (const FmWording *self, const FmTerm *term);

/* fm-say-occasion.c */

/* The parts of a condition that say which crossings it is about. Each is NULL if there is none. */
typedef struct
{
  const char *turn;     /* "by day" */
  const char *crossing; /* "in the barge from the farm to the market" */
} FmOccasion;

/* Moves what it can of the conjunction @expr, which may be NULL, into @occasion. Returns the rest,
 * or NULL; that lasts as long as the wording. */
const FmExpr *fm_say_take_occasion (const FmWording *self, const FmExpr *expr,
                                    FmOccasion *occasion);
/* A node that lasts as long as the wording, and borrows its operands. */
FmExpr *fm_say_keep (const FmWording *self, FmExpr node);
/* Either may be NULL. */
const FmExpr *fm_say_conjoin (const FmWording *self, const FmExpr *left, const FmExpr *right);

/* fm-say-change.c */

/* What @change does on a crossing, or else after the landing. */
const char *fm_say_change_at (const FmWording *self, const FmCounterChange *change,
                              gboolean aboard);

/* fm-say-terms.c: the clauses of counters, boats, turns and the clock. */

typedef enum
{
  MOOD_PLAIN = 0,
  MOOD_NEGATED = 1 << 0,
  MOOD_MUST = 1 << 1,
} FmMood;

/* "is", "must not be" */
const char *fm_say_be (FmMood mood, FmAgreement agreement);
/* That the term @expr is true. NULL if it has no wording of its own. */
const char *fm_say_term (const FmWording *self, const FmExpr *expr, FmMood mood);
/* Likewise for a comparison, whose operator has had any negation applied. */
const char *fm_say_term_comparison (const FmWording *self, FmOp op, const FmExpr *left,
                                    const FmExpr *right, FmMood must);
/* The counter of which @marked counts those above 0, if all who have it are @among; otherwise
 * FM_NO_COUNTER. */
guint fm_say_find_subset (const FmWording *self, const FmExpr *marked, const FmExpr *among);

/* fm-say-clause.c */

/* Whether @expr is always 1 or 0. */
gboolean fm_say_is_truth (const FmExpr *expr);
/* That @expr is true, and that it must be false. */
const char *fm_say_truth (const FmWording *self, const FmExpr *expr);
const char *fm_say_ban (const FmWording *self, const FmExpr *expr);
/* That it must be true. */
const char *fm_say_demand (const FmWording *self, const FmExpr *expr);

/* fm-say-value.c */

/* What @expr comes to. */
const char *fm_say_value (const FmWording *self, const FmExpr *expr);
/* The same, in brackets if it would run into its neighbours. Arithmetic needs none if @may_chain.
 */
const char *fm_say_operand (const FmWording *self, const FmExpr *expr, gboolean may_chain);

/* What it comes to in @unit, which may be NULL: "2 minutes if an adult is aboard, and otherwise 5".
 */
const char *fm_say_quantity (const FmWording *self, const FmExpr *expr, const char *unit);
/* Whether that is a number, or one of two, and none below 0. */
gboolean fm_say_is_constant (const FmWording *self, const FmExpr *expr);
/* Whether that has a minus in it, or a value that may be below 0. */
gboolean fm_say_may_be_negative (const FmWording *self, const FmExpr *expr);
/* That of a weight, a time and the like; or NULL. */
const char *fm_say_get_unit (const FmWording *self, const FmExpr *expr);
/* The wording for what stands inside an at() or a pilot(). */
FmWording fm_say_enter (const FmWording *self, const FmExpr *expr);

static inline gboolean
fm_say_is_focus (const FmExpr *expr)
{
  return expr->op == FM_OP_AT || expr->op == FM_OP_PILOT;
}

static inline FmNoun
fm_say_get_noun (const FmWording *self, const FmExpr *expr)
{
  if (expr->marks != 0)
    return fm_wording_marked (self, expr->marks);
  if (expr->op == FM_OP_COUNT)
    return fm_wording_kind (self, expr->name != NULL ? expr->name : "party", G_MAXUINT64);
  return fm_wording_noun (self, expr->name, expr->set);
}

static inline FmWording
fm_say_of_crew (const FmWording *self)
{
  return (FmWording){ self->puzzle, self->phrases, self->boat, .of_crew = TRUE };
}

G_END_DECLS
