#include "fm-site.h"

/* The copy that `own` means: how many of each actor of its party are at the site. */
typedef struct
{
  const FmParty *party;
  const gint64 *counts; /* NULL for nobody */
} Copy;

static gint64 evaluate (const FmSite *self, const FmExpr *expr, const Copy *copy);

void
fm_site_init (FmSite *self, const FmPuzzle *puzzle)
{
  *self = (FmSite){
    .puzzle = puzzle,
    .shares = g_array_new (FALSE, FALSE, sizeof (FmShare)),
    .counts = g_array_new (FALSE, TRUE, sizeof (gint64)),
  };
}

void
fm_site_clear (FmSite *self)
{
  g_clear_pointer (&self->shares, g_array_unref);
  g_clear_pointer (&self->counts, g_array_unref);
}

void
fm_site_empty (FmSite *self)
{
  memset (self->heads, 0, self->puzzle->n_actors * sizeof (gint64));
  if (self->shares->len > 0)
    {
      g_array_set_size (self->shares, 0);
      g_array_set_size (self->counts, 0);
    }
}

static gboolean
needs_shares (const FmPuzzle *puzzle, guint party)
{
  return party != FM_NO_PARTY && puzzle->parties[party].count > 1;
}

void
fm_site_begin_copies (FmSite *self, guint group, guint n_copies)
{
  const FmShare share = { self->puzzle->groups[group].party, n_copies, self->counts->len };

  if (!needs_shares (self->puzzle, share.party))
    return;
  g_array_append_val (self->shares, share);
  g_array_set_size (self->counts, share.first_count + self->puzzle->parties[share.party].n_actors);
}

void
fm_site_add (FmSite *self, guint member, guint n_copies, guint count)
{
  const guint actor = self->puzzle->members[member].actor;
  const guint party = self->puzzle->actors[actor].party;

  self->heads[actor] += (gint64) n_copies * count;
  if (needs_shares (self->puzzle, party))
    {
      const FmParty *whole = &self->puzzle->parties[party];
      const guint index = self->counts->len - whole->n_actors + actor - whole->first_actor;

      g_array_index (self->counts, gint64, index) += count;
    }
}

static gint64
count_heads (const FmSite *self, FmActorSet actors)
{
  gint64 total = 0;

  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    total += self->heads[actor];
  return total;
}

static gint64
count_own (const Copy *copy, FmActorSet actors)
{
  gint64 total = 0;

  if (copy == NULL || copy->counts == NULL)
    return 0;
  for (guint i = 0; i < copy->party->n_actors; i++)
    if (fm_actor_set_has (actors, copy->party->first_actor + i))
      total += copy->counts[i];
  return total;
}

static gint64
fold_property (const FmSite *self, const FmExpr *expr)
{
  FmActorSet actors = expr->set;
  gboolean first = TRUE;
  gint64 result = 0;

  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    {
      if (self->heads[actor] == 0)
        continue;

      const gint64 value = self->puzzle->actors[actor].values[expr->value];
      if (expr->op == FM_OP_SUM)
        result += value * self->heads[actor];
      else if (first || (expr->op == FM_OP_MAX ? value > result : value < result))
        result = value;
      first = FALSE;
    }
  return result;
}

static gint64
count_copies (const FmSite *self, guint party, const FmExpr *test)
{
  const FmParty *whole = &self->puzzle->parties[party];
  guint n_absent = whole->count;
  gint64 total = 0;

  if (whole->count == 1)
    return evaluate (self, test, &(Copy){ whole, &self->heads[whole->first_actor] }) != 0;

  for (guint i = 0; i < self->shares->len; i++)
    {
      const FmShare *share = &g_array_index (self->shares, FmShare, i);

      if (share->party != party)
        continue;

      const Copy copy = { whole, &g_array_index (self->counts, gint64, share->first_count) };
      n_absent -= share->n_copies;
      if (evaluate (self, test, &copy) != 0)
        total += share->n_copies;
    }
  if (n_absent > 0 && evaluate (self, test, &(Copy){ whole, NULL }) != 0)
    total += n_absent;
  return total;
}

static gint64
count_parties (const FmSite *self, const FmExpr *expr)
{
  FmActorSet parties = expr->set;
  gint64 total = 0;

  for (guint party; fm_actor_set_pop (&parties, &party);)
    total += count_copies (self, party, expr->left);
  return total;
}

static gboolean
is_listed (const FmSite *self, const FmExpr *expr, const Copy *copy)
{
  const gint64 value = evaluate (self, expr->left, copy);

  for (const FmExpr *list = expr->right; list != NULL; list = list->right)
    if (evaluate (self, list->left, copy) == value)
      return TRUE;
  return FALSE;
}

/* Most operands are leaves, which are not worth a call. */
static inline gint64
evaluate_operand (const FmSite *self, const FmExpr *expr, const Copy *copy)
{
  if (expr->op == FM_OP_HEADS)
    return count_heads (self, expr->set);
  return expr->op == FM_OP_NUMBER ? expr->value : evaluate (self, expr, copy);
}

static gint64
combine (FmOp op, gint64 left, gint64 right)
{
  switch (op)
    {
    case FM_OP_LESS:
      return left < right;
    case FM_OP_LESS_EQUAL:
      return left <= right;
    case FM_OP_GREATER:
      return left > right;
    case FM_OP_GREATER_EQUAL:
      return left >= right;
    case FM_OP_EQUAL:
      return left == right;
    case FM_OP_NOT_EQUAL:
      return left != right;
    case FM_OP_ADD:
      return left + right;
    case FM_OP_SUBTRACT:
      return left - right;
    case FM_OP_MULTIPLY:
      return left * right;
    case FM_OP_DIVIDE:
      g_assert (right > 0);
      return left / right - (left % right < 0);
    case FM_OP_MODULO:
      g_assert (right > 0);
      return left % right + (left % right < 0 ? right : 0);
    default:
      g_assert_not_reached ();
    }
}

static gint64
evaluate (const FmSite *self, const FmExpr *expr, const Copy *copy)
{
  switch (expr->op)
    {
    case FM_OP_NUMBER:
      return expr->value;
    case FM_OP_HEADS:
      return count_heads (self, expr->set);
    case FM_OP_OWN:
      return count_own (copy, expr->set);
    case FM_OP_SUM:
    case FM_OP_MAX:
    case FM_OP_MIN:
      return fold_property (self, expr);
    case FM_OP_BOAT:
      return self->has_boat != FALSE;
    case FM_OP_TURN:
      return self->turn;
    case FM_OP_PREVIOUS:
      return self->previous != NULL ? self->previous[expr->value] : 0;
    case FM_OP_COUNT:
      return count_parties (self, expr);
    case FM_OP_NOT:
      return evaluate_operand (self, expr->left, copy) == 0;
    case FM_OP_NEGATE:
      return -evaluate_operand (self, expr->left, copy);
    case FM_OP_OR:
      return evaluate_operand (self, expr->left, copy) != 0
             || evaluate_operand (self, expr->right, copy) != 0;
    case FM_OP_AND:
      return evaluate_operand (self, expr->left, copy) != 0
             && evaluate_operand (self, expr->right, copy) != 0;
    case FM_OP_IN:
      return is_listed (self, expr, copy);
    default:
      return combine (expr->op, evaluate_operand (self, expr->left, copy),
                      evaluate_operand (self, expr->right, copy));
    }
}

gint64
fm_site_evaluate (const FmSite *self, const FmExpr *expr)
{
  return evaluate (self, expr, NULL);
}

gboolean
fm_site_is_bound_by (const FmSite *self, const FmRule *rule)
{
  if (self->place == FM_ABOARD)
    return rule->where.aboard && (self->previous != NULL || !rule->looks_back);
  return ((self->has_boat ? rule->where.with_boat : rule->where.without_boat) >> self->place & 1)
         != 0;
}

gboolean
fm_site_breaks (const FmSite *self, const FmRule *rule)
{
  return fm_site_is_bound_by (self, rule) && evaluate (self, rule->broken, NULL) != 0;
}

guint
fm_site_find_broken (const FmSite *self, guint end)
{
  for (guint i = 0; i < end; i++)
    if (fm_site_breaks (self, &self->puzzle->rules[i]))
      return i;
  return end;
}
