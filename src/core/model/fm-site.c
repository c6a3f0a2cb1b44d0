#include "fm-site.h"

/* Whom a part of an expression is looking at. Without a census, the copy that `own` means is given
 * by how many of each actor of its party are at the site. */
typedef struct
{
  FmFocus focus;
  const FmParty *party;
  const gint64 *counts; /* NULL for nobody */
} View;

static gint64 evaluate (const FmSite *self, const FmExpr *expr, const View *view);

void
fm_site_init (FmSite *self, const FmPuzzle *puzzle)
{
  *self = (FmSite){
    .puzzle = puzzle,
    .census.puzzle = puzzle,
    .shares = g_array_new (FALSE, FALSE, sizeof (FmShare)),
    .counts = g_array_new (FALSE, TRUE, sizeof (gint64)),
  };
}

void
fm_site_clear (FmSite *self)
{
  g_clear_pointer (&self->shares, g_array_unref);
  g_clear_pointer (&self->counts, g_array_unref);
  fm_census_clear (&self->census);
}

void
fm_site_empty (FmSite *self)
{
  self->has_census = FALSE;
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
count_own (const View *view, FmActorSet actors)
{
  gint64 total = 0;

  if (view->counts == NULL)
    return 0;
  for (guint i = 0; i < view->party->n_actors; i++)
    if (fm_actor_set_has (actors, view->party->first_actor + i))
      total += view->counts[i];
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
count_copies (const FmSite *self, guint party, const FmExpr *test, const View *view)
{
  const FmParty *whole = &self->puzzle->parties[party];
  guint n_absent = whole->count;
  gint64 total = 0;

  if (whole->count == 1)
    return evaluate (self, test, &(View){ view->focus, whole, &self->heads[whole->first_actor] })
           != 0;

  for (guint i = 0; i < self->shares->len; i++)
    {
      const FmShare *share = &g_array_index (self->shares, FmShare, i);

      if (share->party != party)
        continue;

      const View each = { view->focus, whole,
                          &g_array_index (self->counts, gint64, share->first_count) };
      n_absent -= share->n_copies;
      if (evaluate (self, test, &each) != 0)
        total += share->n_copies;
    }
  if (n_absent > 0 && evaluate (self, test, &(View){ view->focus, whole, NULL }) != 0)
    total += n_absent;
  return total;
}

static gint64
count_copies_in_census (const FmSite *self, guint party, const FmExpr *test, const View *view)
{
  const FmCensus *census = &self->census;
  View each = *view;
  guint n_absent = self->puzzle->parties[party].count;
  gint64 total = 0;

  for (const FmRun *run = census->runs; run < census->runs + census->n_runs; run++)
    if (self->puzzle->groups[run->group].party == party)
      {
        each.focus.copy = run;
        n_absent -= run->n_copies;
        total += evaluate (self, test, &each) != 0 ? run->n_copies : 0;
      }
  return n_absent > 0 && evaluate (self, test, view) != 0 ? total + n_absent : total;
}

static gint64
count_parties (const FmSite *self, const FmExpr *expr, const View *view)
{
  FmActorSet parties = expr->set;
  gint64 total = 0;

  for (guint party; fm_actor_set_pop (&parties, &party);)
    total += self->has_census ? count_copies_in_census (self, party, expr->left, view)
                              : count_copies (self, party, expr->left, view);
  return total;
}

static gint64
evaluate_refocused (const FmSite *self, const FmExpr *expr, const View *view)
{
  View inside = *view;

  if (expr->op == FM_OP_PILOT)
    inside.focus.is_pilot_only = TRUE;
  else if (expr->value >= 0)
    inside.focus.place = (guint) expr->value;
  else
    inside.focus.place = expr->value == FM_AT_FROM ? self->from : self->to;
  return evaluate (self, expr->left, &inside);
}

static guint
get_boats (const FmSite *self, const View *view)
{
  return self->has_census ? fm_census_get_boats (&self->census, view->focus.place) : self->boats;
}

/* The @value of @expr, with the decimals of @other if those are more. */
static gint64
align (gint64 value, const FmExpr *expr, const FmExpr *other)
{
  return other->decimals > expr->decimals
             ? value * fm_decimal_get_one (other->decimals - expr->decimals)
             : value;
}

static gboolean
is_listed (const FmSite *self, const FmExpr *expr, const View *view)
{
  const gint64 value = evaluate (self, expr->left, view);

  for (const FmExpr *list = expr->right; list != NULL; list = list->right)
    if (align (evaluate (self, list->left, view), list->left, expr->left)
        == align (value, expr->left, list->left))
      return TRUE;
  return FALSE;
}

/* Most operands are leaves, which are not worth a call. */
static inline gint64
evaluate_operand (const FmSite *self, const FmExpr *expr, const View *view)
{
  if (expr->op == FM_OP_HEADS && G_LIKELY (!self->has_census))
    return count_heads (self, expr->set);
  return expr->op == FM_OP_NUMBER ? expr->value : evaluate (self, expr, view);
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

static inline gint64
evaluate_pair (const FmSite *self, const FmExpr *expr, const View *view)
{
  const gint64 left = evaluate_operand (self, expr->left, view);
  const gint64 right = evaluate_operand (self, expr->right, view);

  if (G_LIKELY (expr->left->decimals == expr->right->decimals) || expr->op == FM_OP_MULTIPLY)
    return combine (expr->op, left, right);
  return combine (expr->op, align (left, expr->left, expr->right),
                  align (right, expr->right, expr->left));
}

static inline gint64
evaluate_people (const FmSite *self, const FmExpr *expr, const View *view)
{
  if (G_UNLIKELY (self->has_census))
    return fm_census_evaluate (&self->census, &view->focus, expr);
  if (expr->op == FM_OP_OWN)
    return count_own (view, expr->set);
  return expr->op == FM_OP_HEADS ? count_heads (self, expr->set) : fold_property (self, expr);
}

static gint64
evaluate (const FmSite *self, const FmExpr *expr, const View *view)
{
  switch (expr->op)
    {
    case FM_OP_NUMBER:
      return expr->value;
    case FM_OP_HEADS:
    case FM_OP_OWN:
    case FM_OP_SUM:
    case FM_OP_MAX:
    case FM_OP_MIN:
      return evaluate_people (self, expr, view);
    case FM_OP_BOAT:
      return __builtin_popcount (get_boats (self, view));
    case FM_OP_NAMED_BOAT:
      return get_boats (self, view) >> expr->value & 1;
    case FM_OP_TURN:
      return self->turn;
    case FM_OP_NAMED_TURN:
      return self->puzzle->turn_names[self->turn] == self->puzzle->turn_names[expr->value];
    case FM_OP_COUNTER:
      return self->census.counters[expr->value];
    case FM_OP_ELAPSED:
      return self->elapsed;
    case FM_OP_DURATION:
      return self->duration;
    case FM_OP_FROM:
      return self->from == expr->value;
    case FM_OP_TO:
      return self->to == expr->value;
    case FM_OP_AT:
    case FM_OP_PILOT:
      return evaluate_refocused (self, expr, view);
    case FM_OP_PREVIOUS:
      return self->previous != NULL ? self->previous[expr->value] : 0;
    case FM_OP_COUNT:
      return count_parties (self, expr, view);
    case FM_OP_NOT:
      return evaluate_operand (self, expr->left, view) == 0;
    case FM_OP_NEGATE:
      return -evaluate_operand (self, expr->left, view);
    case FM_OP_OR:
      return evaluate_operand (self, expr->left, view) != 0
             || evaluate_operand (self, expr->right, view) != 0;
    case FM_OP_AND:
      return evaluate_operand (self, expr->left, view) != 0
             && evaluate_operand (self, expr->right, view) != 0;
    case FM_OP_IN:
      return is_listed (self, expr, view);
    default:
      return evaluate_pair (self, expr, view);
    }
}

gint64
fm_site_evaluate (const FmSite *self, const FmExpr *expr)
{
  return evaluate (self, expr, &(View){ .focus.place = self->place });
}

gboolean
fm_site_test_copy (const FmSite *self, const FmExpr *test, guint group, guint copy)
{
  const FmRun *run = self->census.runs;

  while (run->group != group || run->first_copy + run->n_copies <= copy)
    run++;
  return evaluate (self, test, &(View){ .focus = { self->place, FALSE, run } }) != 0;
}

void
fm_site_visit (FmSite *self, guint place)
{
  self->place = place;
  self->boats = fm_census_get_boats (&self->census, place);
}

gboolean
fm_site_is_among (const FmSite *self, FmWhere where)
{
  if (self->place == FM_ABOARD)
    return where.aboard;
  return ((self->boats != 0 ? where.with_boat : where.without_boat) >> self->place & 1) != 0;
}

gboolean
fm_site_is_bound_by (const FmSite *self, const FmRule *rule)
{
  return fm_site_is_among (self, rule->where) && (!rule->looks_back || self->previous != NULL);
}

gboolean
fm_site_breaks (const FmSite *self, const FmRule *rule)
{
  return fm_site_is_bound_by (self, rule) && fm_site_evaluate (self, rule->broken) != 0;
}

guint
fm_site_find_broken (const FmSite *self, guint end)
{
  const View whole = { .focus.place = self->place };
  const FmRule *rules = self->puzzle->rules;

  for (guint i = 0; i < end; i++)
    if (fm_site_is_bound_by (self, &rules[i]) && evaluate (self, rules[i].broken, &whole) != 0)
      return i;
  return end;
}
