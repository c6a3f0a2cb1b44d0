/* The one form that every rule compiles to, and that the searches evaluate.
 *
 * Parameters are already numbers. The reader has shown that no value overflows 64 bits at any
 * site, so evaluation checks nothing. A value is scaled by its node's decimals. */

#pragma once

#include "fm-actor-set.h"

G_BEGIN_DECLS

#define FM_MAX_COUNTERS 16

/* The tags that come and go, as bits: one for each individual counter, which those above 0 answer
 * to, and one for the pilot. */
typedef guint32 FmMarkSet;

#define FM_MARK_COUNTER(counter) ((FmMarkSet) 1 << (counter))
#define FM_MARK_PILOT FM_MARK_COUNTER (FM_MAX_COUNTERS)

/* In place of a place, for FM_OP_AT: the ends of this crossing. */
#define FM_AT_FROM (-1)
#define FM_AT_TO (-2)

typedef enum
{
  /* No operands. */
  FM_OP_NUMBER, /* value */
  FM_OP_HEADS,  /* how many of set are there */
  FM_OP_OWN,    /* how many of set are there from the copy that FM_OP_COUNT is looking at */
  FM_OP_SUM,    /* of property number value, over those of set who are there */
  FM_OP_MAX,
  FM_OP_MIN,
  FM_OP_BOAT,       /* how many boats are there */
  FM_OP_NAMED_BOAT, /* whether boat number value is there */
  FM_OP_TURN,
  FM_OP_NAMED_TURN, /* whether the turn has the name that turn number value has */
  FM_OP_COUNTER,    /* the shared counter number value */
  FM_OP_ELAPSED,
  FM_OP_DURATION,
  FM_OP_FROM, /* whether this crossing leaves the place value */
  FM_OP_TO,
  FM_OP_PREVIOUS, /* what the puzzle's remembered[value] was for the crew before */

  /* Only left. */
  FM_OP_COUNT, /* the copies for which left is true, over a set of parties */
  FM_OP_AT,    /* left at the place value, or at FM_AT_FROM or FM_AT_TO */
  FM_OP_PILOT, /* left, counting only the pilot */
  FM_OP_NOT,
  FM_OP_NEGATE,

  /* Both left and right. */
  FM_OP_OR,
  FM_OP_AND,
  FM_OP_LESS,
  FM_OP_LESS_EQUAL,
  FM_OP_GREATER,
  FM_OP_GREATER_EQUAL,
  FM_OP_EQUAL,
  FM_OP_NOT_EQUAL,
  FM_OP_ADD,
  FM_OP_SUBTRACT,
  FM_OP_MULTIPLY,
  FM_OP_DIVIDE, /* rounds down; right is a number above 0, as for the modulo */
  FM_OP_MODULO,

  /* Whether left equals one of a list: right is an FM_OP_LIST, whose left is an item and whose
   * right is the rest of the list, or NULL. */
  FM_OP_IN,
  FM_OP_LIST,
} FmOp;

typedef struct FmExpr FmExpr;
struct FmExpr
{
  FmOp op;
  gint64 value;
  FmActorSet set;
  const char *name; /* what it names, as declared, for sentences; or NULL */
  FmExpr *left;
  FmExpr *right;
  FmMarkSet marks; /* whoever has one of these counts as one of set */
  guint decimals;
};

/* Takes @left and @right, which may be NULL. */
FmExpr *fm_expr_new (FmOp op, FmExpr *left, FmExpr *right);
FmExpr *fm_expr_new_number (gint64 value);
/* Borrows @name, which may be NULL. */
FmExpr *fm_expr_new_set (FmOp op, FmActorSet set, const char *name);
FmExpr *fm_expr_copy (const FmExpr *self);
/* Takes NULL too. */
void fm_expr_free (FmExpr *self);

/* Whether @op appears anywhere in it. */
gboolean fm_expr_uses (const FmExpr *self, FmOp op);
/* For hash tables. Names make no difference. */
guint fm_expr_hash (gconstpointer expr);
gboolean fm_expr_equal (gconstpointer expr, gconstpointer other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmExpr, fm_expr_free)

G_END_DECLS
