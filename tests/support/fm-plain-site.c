/* Every value is worked out in millionths, whatever its decimals. */

#include "fm-plain-site.h"

#define ONE G_GINT64_CONSTANT (1000000)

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

static gint64
to_millionths (gint64 scaled, guint decimals)
{
  return scaled * (ONE / fm_decimal_get_one (decimals));
}

static gboolean
answers_to (const FmPlainSite *self, guint individual, const char *word)
{
  const FmPuzzle *puzzle = self->cast->puzzle;
  const FmActor *actor = self->cast->all[individual].actor;

  for (guint i = 0; i < puzzle->n_counters; i++)
    if (g_str_equal (word, puzzle->counters[i].name))
      return self->state->spots[individual].counters[i] > 0;
  if (puzzle->uses_pilot && g_str_equal (word, "pilot"))
    return fm_plain_has (self->pilot, individual) && self->place == FM_PLAIN_ABOARD;
  return g_str_equal (word, "everyone") || g_str_equal (word, actor->name)
         || g_strv_contains ((const char *const *) actor->tags, word);
}

/* Those there who answer to @word; all of them for NULL. */
static FmPlainSet
find_there (const FmPlainSite *self, const char *word)
{
  FmPlainSet set = fm_plain_at (self->cast, self->state, self->place);

  if (self->is_pilot_only)
    set &= self->place == FM_PLAIN_ABOARD ? self->pilot : 0;
  for (guint i = 0; word != NULL && i < self->cast->size; i++)
    if (fm_plain_has (set, i) && !answers_to (self, i, word))
      set &= ~(1U << i);
  return set;
}

/* A bit for each. */
static guint
find_boats (const FmPlainSite *self)
{
  guint boats = 0;

  for (guint i = 0; i < self->cast->puzzle->n_boats; i++)
    if (self->place == FM_PLAIN_EVERYWHERE || self->state->boats[i] == self->place)
      boats |= 1U << i;
  return boats;
}

static gint64
fold (const FmPlainSite *self, const FmExpr *expr)
{
  const FmPlainSet set = find_there (self, expr->name);
  const FmProperty *property = &self->cast->puzzle->properties[expr->value];
  gint64 sum = 0;
  gint64 most = G_MININT64;
  gint64 least = G_MAXINT64;

  for (guint i = 0; i < self->cast->size; i++)
    if (fm_plain_has (set, i))
      {
        const gint64 value =
            property->counter != FM_NO_COUNTER
                ? ONE * self->state->spots[i].counters[property->counter]
                : to_millionths (self->cast->all[i].actor->values[expr->value], property->decimals);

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

static gboolean
compare (FmOp op, gint64 a, gint64 b)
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
    default:
      g_assert_not_reached ();
    }
}

static gint64
combine (FmOp op, gint64 a, gint64 b)
{
  switch (op)
    {
    case FM_OP_ADD:
      return a + b;
    case FM_OP_SUBTRACT:
      return a - b;
    case FM_OP_MULTIPLY:
      return a / ONE * b + a % ONE * b / ONE;
    case FM_OP_DIVIDE:
      return ONE * ((a - modulo (a, b)) / b);
    case FM_OP_MODULO:
      return modulo (a, b);
    default:
      return ONE * compare (op, a, b);
    }
}

static gint64
look_elsewhere (FmPlainSite site, const FmExpr *expr, FmPlainSet own)
{
  if (expr->op == FM_OP_PILOT)
    site.is_pilot_only = TRUE;
  else if (expr->value == FM_AT_FROM)
    site.place = site.from;
  else if (expr->value == FM_AT_TO)
    site.place = site.to;
  else
    site.place = (guint) expr->value;
  return evaluate (&site, expr->left, own);
}

static gint64
evaluate (const FmPlainSite *self, const FmExpr *expr, FmPlainSet own)
{
  const FmPuzzle *puzzle = self->cast->puzzle;

  switch (expr->op)
    {
    case FM_OP_NUMBER:
      return to_millionths (expr->value, expr->decimals);
    case FM_OP_HEADS:
      return ONE * __builtin_popcount (find_there (self, expr->name));
    case FM_OP_OWN:
      return ONE * __builtin_popcount (find_there (self, expr->name) & own);
    case FM_OP_SUM:
    case FM_OP_MAX:
    case FM_OP_MIN:
      return fold (self, expr);
    case FM_OP_BOAT:
      return ONE * __builtin_popcount (find_boats (self));
    case FM_OP_NAMED_BOAT:
      return ONE * (find_boats (self) >> expr->value & 1);
    case FM_OP_TURN:
      return ONE * self->state->turn;
    case FM_OP_NAMED_TURN:
      return ONE * g_str_equal (puzzle->turn_names[self->state->turn], expr->name);
    case FM_OP_COUNTER:
      return ONE * self->state->counters[expr->value];
    case FM_OP_ELAPSED:
      return to_millionths (self->state->elapsed, puzzle->time_decimals);
    case FM_OP_DURATION:
      return to_millionths (self->duration, puzzle->time_decimals);
    case FM_OP_FROM:
      return ONE * (self->from == expr->value);
    case FM_OP_TO:
      return ONE * (self->to == expr->value);
    case FM_OP_PREVIOUS:
      return to_millionths (self->state->previous[expr->value], expr->decimals);
    case FM_OP_AT:
    case FM_OP_PILOT:
      return look_elsewhere (*self, expr, own);
    case FM_OP_COUNT:
      return ONE * count_copies (self, expr);
    case FM_OP_NOT:
      return ONE * (evaluate (self, expr->left, own) == 0);
    case FM_OP_NEGATE:
      return -evaluate (self, expr->left, own);
    case FM_OP_IN:
      return ONE * is_listed (self, expr, own);
    default:
      return combine (expr->op, evaluate (self, expr->left, own),
                      evaluate (self, expr->right, own));
    }
}

gint64
fm_plain_evaluate (const FmPlainSite *self, const FmExpr *expr, guint decimals)
{
  const gint64 value = evaluate (self, expr, 0);

  g_assert_cmpint (value % to_millionths (1, decimals), ==, 0);
  return value / to_millionths (1, decimals);
}

gboolean
fm_plain_is_true (const FmPlainSite *self, const FmExpr *expr)
{
  return expr == NULL || evaluate (self, expr, 0) != 0;
}

gboolean
fm_plain_is_among (const FmPlainSite *self, FmWhere where)
{
  if (self->place == FM_PLAIN_ABOARD)
    return where.aboard;
  return ((find_boats (self) != 0 ? where.with_boat : where.without_boat) >> self->place & 1) != 0;
}

FmPlainSet
fm_plain_select (const FmPlainSite *self, const FmSelector *selector, FmPlainSet own)
{
  FmPlainSet set = 0;

  for (guint i = 0; i < selector->n_terms; i++)
    set |=
        find_there (self, selector->terms[i].name) & (selector->terms[i].own ? own : G_MAXUINT32);
  return set;
}

static gboolean
is_broken_by (const FmPlainSite *self, const FmRule *rule, FmPlainSet kept, guint one)
{
  const FmIndividual *individual = &self->cast->all[one];
  const FmPlainSet own = find_copy (self->cast, individual->actor->party, individual->copy);
  const FmPlainSet others = fm_plain_select (self, &rule->other, own);

  if (fm_plain_select (self, &rule->unless, own) != 0)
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
  if (!fm_plain_is_among (self, rule->where) || (rule->looks_back && !self->state->has_previous)
      || !fm_plain_is_true (self, rule->when))
    return FALSE;
  if (rule->kind == FM_RULE_NEVER)
    return fm_plain_is_true (self, rule->forbidden);

  const FmPlainSet kept = fm_plain_select (self, &rule->keep, 0);
  for (guint i = 0; i < self->cast->size; i++)
    if (fm_plain_has (kept, i) && is_broken_by (self, rule, kept, i))
      return TRUE;
  return FALSE;
}
