#include "fm-plain-site.h"

static gint64 evaluate (const FmPlainSite *self, const FmExpr *expr, FmPlainSet own);

static FmPlainSet
find_copy (const FmPlainCast *cast, guint party, guint copy)
{
  FmPlainSet set = 0;

  for (guint i = 0; i < cast->size; i++)
    if (cast->all[i].actor->party == party && cast->all[i].copy == copy)
      set |= 1U << i;
  return set;
}

static FmPlainSet
find_there (const FmPlainSite *self, FmActorSet actors)
{
  FmPlainSet set = 0;

  for (guint i = 0; i < self->cast->size; i++)
    if (fm_actor_set_has (actors, (guint) (self->cast->all[i].actor - self->cast->puzzle->actors)))
      set |= 1U << i;
  return set & self->there;
}

static gint64
fold (const FmPlainSite *self, const FmExpr *expr)
{
  const FmPlainSet set = find_there (self, expr->set);
  gint64 sum = 0;
  gint64 most = G_MININT64;
  gint64 least = G_MAXINT64;

  for (guint i = 0; i < self->cast->size; i++)
    if (fm_plain_has (set, i))
      {
        const gint64 value = self->cast->all[i].actor->values[expr->value];

        sum += value;
        most = MAX (most, value);
        least = MIN (least, value);
      }
  if (set == 0 || expr->op == FM_OP_SUM)
    return sum;
  return expr->op == FM_OP_MAX ? most : least;
}

static gint64
count_copies (const FmPlainSite *self, const FmExpr *expr)
{
  const FmPuzzle *puzzle = self->cast->puzzle;
  gint64 count = 0;

  for (guint party = 0; party < puzzle->n_parties; party++)
    if (fm_actor_set_has (expr->set, party))
      for (guint copy = 0; copy < puzzle->parties[party].count; copy++)
        count += evaluate (self, expr->left, find_copy (self->cast, party, copy)) != 0;
  return count;
}

static gboolean
is_listed (const FmPlainSite *self, const FmExpr *expr, FmPlainSet own)
{
  const gint64 value = evaluate (self, expr->left, own);

  for (const FmExpr *list = expr->right; list != NULL; list = list->right)
    if (evaluate (self, list->left, own) == value)
      return TRUE;
  return FALSE;
}

/* Never negative. */
static gint64
modulo (gint64 a, gint64 b)
{
  g_assert (b > 0);
  return (a % b + b) % b;
}

static gint64
combine (FmOp op, gint64 a, gint64 b)
{
  switch (op)
    {
    case FM_OP_OR:
      return a != 0 || b != 0;
    case FM_OP_AND:
      return a != 0 && b != 0;
    case FM_OP_LESS:
      return a < b;
    case FM_OP_LESS_EQUAL:
      return a <= b;
    case FM_OP_GREATER:
      return a > b;
    case FM_OP_GREATER_EQUAL:
      return a >= b;
    case FM_OP_EQUAL:
      return a == b;
    case FM_OP_NOT_EQUAL:
      return a != b;
    case FM_OP_ADD:
      return a + b;
    case FM_OP_SUBTRACT:
      return a - b;
    case FM_OP_MULTIPLY:
      return a * b;
    case FM_OP_DIVIDE:
      return (a - modulo (a, b)) / b;
    case FM_OP_MODULO:
      return modulo (a, b);
    default:
      g_assert_not_reached ();
    }
}

static gint64
evaluate (const FmPlainSite *self, const FmExpr *expr, FmPlainSet own)
{
  switch (expr->op)
    {
    case FM_OP_NUMBER:
      return expr->value;
    case FM_OP_HEADS:
      return __builtin_popcount (find_there (self, expr->set));
    case FM_OP_OWN:
      return __builtin_popcount (find_there (self, expr->set) & own);
    case FM_OP_SUM:
    case FM_OP_MAX:
    case FM_OP_MIN:
      return fold (self, expr);
    case FM_OP_BOAT:
      return self->has_boat;
    case FM_OP_TURN:
      return self->state->turn;
    case FM_OP_PREVIOUS:
      return self->state->previous[expr->value];
    case FM_OP_COUNT:
      return count_copies (self, expr);
    case FM_OP_NOT:
      return evaluate (self, expr->left, own) == 0;
    case FM_OP_NEGATE:
      return -evaluate (self, expr->left, own);
    case FM_OP_IN:
      return is_listed (self, expr, own);
    default:
      return combine (expr->op, evaluate (self, expr->left, own),
                      evaluate (self, expr->right, own));
    }
}

gint64
fm_plain_evaluate (const FmPlainSite *self, const FmExpr *expr)
{
  return evaluate (self, expr, 0);
}

static gboolean
answers_to (const FmActor *actor, const char *word)
{
  return g_str_equal (word, "everyone") || g_str_equal (word, actor->name)
         || g_strv_contains ((const char *const *) actor->tags, word);
}

static FmPlainSet
select_there (const FmPlainSite *self, const FmSelector *selector, FmPlainSet own)
{
  FmPlainSet set = 0;

  for (guint t = 0; t < selector->n_terms; t++)
    for (guint i = 0; i < self->cast->size; i++)
      if (fm_plain_has (self->there, i) && (!selector->terms[t].own || fm_plain_has (own, i))
          && answers_to (self->cast->all[i].actor, selector->terms[t].name))
        set |= 1U << i;
  return set;
}

static gboolean
is_broken_by (const FmPlainSite *self, const FmRule *rule, FmPlainSet kept, guint one)
{
  const FmIndividual *individual = &self->cast->all[one];
  const FmPlainSet own = find_copy (self->cast, individual->actor->party, individual->copy);
  const FmPlainSet others = select_there (self, &rule->other, own);

  if (select_there (self, &rule->unless, own) != 0)
    return FALSE;
  if (rule->kind == FM_RULE_AWAY_FROM)
    return (others & ~(1U << one)) != 0;
  if (rule->kind == FM_RULE_WITH)
    return (others & ~(1U << one)) == 0;
  return others != 0 && __builtin_popcount (kept) > __builtin_popcount (others);
}

gboolean
fm_plain_breaks (const FmPlainSite *self, const FmRule *rule)
{
  if (rule->kind == FM_RULE_NEVER)
    return fm_plain_evaluate (self, rule->broken) != 0;

  const FmPlainSet kept = select_there (self, &rule->keep, 0);
  for (guint i = 0; i < self->cast->size; i++)
    if (fm_plain_has (kept, i) && is_broken_by (self, rule, kept, i))
      return TRUE;
  return FALSE;
}
