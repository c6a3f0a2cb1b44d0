#include "fm-expr.h"

FmExpr *
fm_expr_new (FmOp op, FmExpr *left, FmExpr *right)
{
  FmExpr *self = g_new (FmExpr, 1);

  *self = (FmExpr){ .op = op, .left = left, .right = right };
  return self;
}

FmExpr *
fm_expr_new_number (gint64 value)
{
  FmExpr *self = fm_expr_new (FM_OP_NUMBER, NULL, NULL);

  self->value = value;
  return self;
}

FmExpr *
fm_expr_new_set (FmOp op, FmActorSet set, const char *name)
{
  FmExpr *self = fm_expr_new (op, NULL, NULL);

  self->set = set;
  self->name = name;
  return self;
}

FmExpr *
fm_expr_copy (const FmExpr *self)
{
  if (self == NULL)
    return NULL;

  FmExpr *copy = fm_expr_new_set (self->op, self->set, self->name);
  copy->value = self->value;
  copy->marks = self->marks;
  copy->decimals = self->decimals;
  copy->left = fm_expr_copy (self->left);
  copy->right = fm_expr_copy (self->right);
  return copy;
}

void
fm_expr_free (FmExpr *self)
{
  if (self == NULL)
    return;
  fm_expr_free (self->left);
  fm_expr_free (self->right);
  g_free (self);
}

gboolean
fm_expr_uses (const FmExpr *self, FmOp op)
{
  return self != NULL
         && (self->op == op || fm_expr_uses (self->left, op) || fm_expr_uses (self->right, op));
}

guint
fm_expr_hash (gconstpointer expr)
{
  const FmExpr *self = expr;

  if (self == NULL)
    return 0;

  const guint64 own = (guint64) self->value + self->set.words[0] * 3 + self->set.words[1] * 5;
  return (g_int64_hash (&own) * 31 + self->op + fm_expr_hash (self->left)) * 1000003
         + fm_expr_hash (self->right);
}

gboolean
fm_expr_equal (gconstpointer expr, gconstpointer other)
{
  const FmExpr *a = expr;
  const FmExpr *b = other;

  if (a == NULL || b == NULL)
    return a == b;
  return a->op == b->op && a->value == b->value && a->marks == b->marks
         && a->decimals == b->decimals && a->set.words[0] == b->set.words[0]
         && a->set.words[1] == b->set.words[1] && fm_expr_equal (a->left, b->left)
         && fm_expr_equal (a->right, b->right);
}
