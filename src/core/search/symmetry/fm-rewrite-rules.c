/* A file with one rule for each wolf tells the wolves apart in every term, though not as a whole.
 * A rule is a conjunction, and "X and some A" or "X and some B" is "X and some of A or B". So two
 * rules that differ in one such conjunct become one, until no two do.
 *
 * What a rule says about the members of one party is first put as a count() over it, so that rules
 * written party by party join in the same way. */

#include "fm-rewrite.h"

/* Longer conjunctions are left alone, since matching them is quadratic. */
#define MAX_CONJUNCTS 8

static void
split (GPtrArray *conjuncts, const FmExpr *expr)
{
  if (expr->op != FM_OP_AND)
    {
      const gboolean is_some = expr->op == FM_OP_GREATER && expr->right->op == FM_OP_NUMBER
                               && expr->right->value == 0
                               && (expr->left->op == FM_OP_HEADS || expr->left->op == FM_OP_COUNT);

      g_ptr_array_add (conjuncts, fm_expr_copy (is_some ? expr->left : expr));
      return;
    }
  split (conjuncts, expr->left);
  split (conjuncts, expr->right);
}

/* Empties @conjuncts, of which there is at least one. */
static FmExpr *
join (GPtrArray *conjuncts)
{
  FmExpr *expr = g_ptr_array_steal_index (conjuncts, 0);

  while (conjuncts->len > 0)
    expr = fm_expr_new (FM_OP_AND, expr, g_ptr_array_steal_index (conjuncts, 0));
  return expr;
}

static FmActorSet
list_members (const FmPuzzle *puzzle, FmActorSet parties)
{
  FmActorSet members = { 0 };

  for (guint party; fm_actor_set_pop (&parties, &party);)
    for (guint i = 0; i < puzzle->parties[party].n_actors; i++)
      fm_actor_set_add (&members, puzzle->parties[party].first_actor + i);
  return members;
}

/* Whether it asks nothing but how many of @members are there. */
static gboolean
is_about (const FmExpr *expr, FmActorSet members)
{
  if (expr == NULL)
    return TRUE;
  if (expr->op == FM_OP_HEADS)
    return expr->marks == 0 && fm_actor_set_is_empty (fm_actor_set_subtract (expr->set, members));
  return fm_actor_set_is_empty (expr->set) && is_about (expr->left, members)
         && is_about (expr->right, members);
}

static FmExpr *
make_own (FmExpr *expr)
{
  if (expr != NULL)
    {
      expr->op = expr->op == FM_OP_HEADS ? FM_OP_OWN : expr->op;
      make_own (expr->left);
      make_own (expr->right);
    }
  return expr;
}

static void
gather_party (const FmPuzzle *puzzle, GPtrArray *conjuncts, guint party)
{
  g_autoptr (GPtrArray) own = g_ptr_array_new ();
  const FmActorSet parties = fm_actor_set_of (party);

  for (guint i = 0; i < conjuncts->len;)
    if (fm_expr_uses (conjuncts->pdata[i], FM_OP_HEADS)
        && is_about (conjuncts->pdata[i], list_members (puzzle, parties)))
      g_ptr_array_add (own, make_own (g_ptr_array_steal_index (conjuncts, i)));
    else
      i++;

  if (own->len > 0)
    {
      FmExpr *count = fm_expr_new (FM_OP_COUNT, join (own), NULL);

      count->set = parties;
      g_ptr_array_add (conjuncts, count);
    }
}

/* Whether they are equal but for whom `own` names. */
static gboolean
have_same_shape (const FmExpr *a, const FmExpr *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  return a->op == b->op && a->value == b->value && a->decimals == b->decimals
         && a->marks == b->marks
         && (a->op == FM_OP_OWN || memcmp (&a->set, &b->set, sizeof a->set) == 0)
         && have_same_shape (a->left, b->left) && have_same_shape (a->right, b->right);
}

/* Lets each `own` of @expr mean, for the @members of other parties, what it does in @other. */
static void
adopt_own (FmExpr *expr, const FmExpr *other, FmActorSet members)
{
  if (expr == NULL)
    return;
  if (expr->op == FM_OP_OWN)
    expr->set = fm_actor_set_union (fm_actor_set_subtract (expr->set, members),
                                    fm_actor_set_intersect (other->set, members));
  adopt_own (expr->left, other->left, members);
  adopt_own (expr->right, other->right, members);
}

/* Makes @expr true wherever it or @other is, if that takes only a wider set. */
static gboolean
widen (const FmPuzzle *puzzle, FmExpr *expr, const FmExpr *other)
{
  if (expr->op != other->op || (expr->op != FM_OP_HEADS && expr->op != FM_OP_COUNT))
    return FALSE;
  if (expr->op == FM_OP_COUNT)
    {
      if (!fm_actor_set_is_empty (fm_actor_set_intersect (expr->set, other->set))
          || !have_same_shape (expr->left, other->left))
        return FALSE;
      adopt_own (expr->left, other->left, list_members (puzzle, other->set));
    }
  expr->set = fm_actor_set_union (expr->set, other->set);
  expr->marks |= other->marks;
  return TRUE;
}

static gboolean
absorb (const FmPuzzle *puzzle, GPtrArray *conjuncts, const GPtrArray *others)
{
  guint unmatched = (1U << others->len) - 1;
  FmExpr *odd = NULL;

  for (guint i = 0; i < conjuncts->len; i++)
    {
      guint j = 0;

      while (
          j < others->len
          && ((unmatched >> j & 1) == 0 || !fm_expr_equal (conjuncts->pdata[i], others->pdata[j])))
        j++;
      if (j < others->len)
        unmatched &= ~(1U << j);
      else if (odd == NULL)
        odd = conjuncts->pdata[i];
      else
        return FALSE;
    }
  return odd == NULL || widen (puzzle, odd, others->pdata[__builtin_ctz (unmatched)]);
}

/* Those whom a conjunction says are absent. */
static FmActorSet
find_absent (const GPtrArray *conjuncts)
{
  FmActorSet absent = { 0 };

  for (guint i = 0; i < conjuncts->len; i++)
    {
      const FmExpr *conjunct = conjuncts->pdata[i];

      if (conjunct->op == FM_OP_NOT && conjunct->left->op == FM_OP_HEADS)
        absent = fm_actor_set_union (absent, conjunct->left->set);
    }
  return absent;
}

/* "Another man, and not her own" is "a man, and not her own", which reads the same in every wife's
 * rule. So a set takes in the absent, where that gives a set which another rule comes to as well.
 */
static void
complete_sets (const GPtrArray *rules)
{
  g_autoptr (GPtrArray) terms = g_ptr_array_new ();
  g_autoptr (GArray) completed = g_array_new (FALSE, FALSE, sizeof (FmActorSet));

  for (guint i = 0; i < rules->len; i++)
    {
      const GPtrArray *conjuncts = rules->pdata[i];
      const FmActorSet absent = find_absent (conjuncts);

      for (guint j = 0; j < conjuncts->len && conjuncts->len <= MAX_CONJUNCTS; j++)
        if (((const FmExpr *) conjuncts->pdata[j])->op == FM_OP_HEADS)
          {
            const FmActorSet set =
                fm_actor_set_union (((FmExpr *) conjuncts->pdata[j])->set, absent);

            g_ptr_array_add (terms, conjuncts->pdata[j]);
            g_array_append_val (completed, set);
          }
    }

  const FmActorSet *sets = (const FmActorSet *) completed->data;
  g_autofree gboolean *is_shared = g_new0 (gboolean, terms->len);
  for (guint i = 0; i < terms->len; i++)
    for (guint j = 0; j < terms->len && !is_shared[i]; j++)
      is_shared[i] = memcmp (&sets[i], &sets[j], sizeof *sets) == 0
                     && !fm_expr_equal (terms->pdata[i], terms->pdata[j]);
  for (guint i = 0; i < terms->len; i++)
    if (is_shared[i])
      ((FmExpr *) terms->pdata[i])->set = sets[i];
}

static gboolean
hold_alike (const FmRule *a, const FmRule *b)
{
  return a->where.aboard == b->where.aboard && a->where.with_boat == b->where.with_boat
         && a->where.without_boat == b->where.without_boat && a->looks_back == b->looks_back;
}

/* One pass over the pairs. A rule that is absorbed is left with no conjuncts. */
static gboolean
merge_pairs (const FmPuzzle *puzzle, const GPtrArray *rules)
{
  gboolean merged = FALSE;

  for (guint i = 0; i < rules->len; i++)
    for (guint j = i + 1; j < rules->len; j++)
      {
        GPtrArray *one = rules->pdata[i];
        GPtrArray *other = rules->pdata[j];

        if (one->len == 0 || one->len > MAX_CONJUNCTS || one->len != other->len
            || !hold_alike (&puzzle->rules[i], &puzzle->rules[j]) || !absorb (puzzle, one, other))
          continue;
        g_ptr_array_set_size (other, 0);
        merged = TRUE;
      }
  return merged;
}

static void
merge_all (const FmPuzzle *puzzle, const GPtrArray *rules)
{
  while (merge_pairs (puzzle, rules))
    ;
}

static void
gather_parties (const FmPuzzle *puzzle, GPtrArray *conjuncts)
{
  for (guint party = 0; party < puzzle->n_parties && conjuncts->len <= MAX_CONJUNCTS; party++)
    if (puzzle->parties[party].count == 1)
      gather_party (puzzle, conjuncts, party);
}

void
fm_rewrite_rules (FmPuzzle *puzzle)
{
  g_autoptr (GPtrArray) rules = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < puzzle->n_rules; i++)
    {
      g_ptr_array_add (rules, g_ptr_array_new_with_free_func ((GDestroyNotify) fm_expr_free));
      split (rules->pdata[i], puzzle->rules[i].broken);
      fm_expr_free (puzzle->rules[i].broken);
    }

  merge_all (puzzle, rules);
  complete_sets (rules);
  for (guint i = 0; i < rules->len; i++)
    gather_parties (puzzle, rules->pdata[i]);
  merge_all (puzzle, rules);

  puzzle->n_rules = 0;
  for (guint i = 0; i < rules->len; i++)
    if (((const GPtrArray *) rules->pdata[i])->len > 0)
      {
        FmRule *rule = &puzzle->rules[puzzle->n_rules++];

        *rule = puzzle->rules[i];
        rule->broken = join (rules->pdata[i]);
      }
}
