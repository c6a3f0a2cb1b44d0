/* "Keep the goat away from the wolf" says the same as the reverse, so where a rule only keeps two
 * apart, the food chain comes before the order of its words. One who is safe beside their `own`
 * guard is the victim. A `never` is read in the same way where it has the shape of such a rule. */

#include "fm-feuds.h"

#include "fm-english.h"

int
fm_feuds_get_ferocity (const FmActor *actor)
{
  static const struct
  {
    int ferocity;
    const char *nouns;
  } chain[] = {
    { 3, "alligator bear cannibal crocodile dragon fox lion monster ogre pirate robber shark thief "
         "tiger troll vampire werewolf wolf zombie" },
    { 2, "dog eagle snake" },
    { 1, "cat owl" },
    { -1, "apple banana bean bone bread cabbage cake carrot cheese corn fish gold grain grass hay "
          "honey lettuce milk pizza sack seed treasure wheat worm" },
  };
  g_autofree char *name = fm_english_singular (actor->name);

  for (guint i = 0; i < G_N_ELEMENTS (chain); i++)
    {
      gboolean fits =
          fm_english_ends_in (name, chain[i].nouns)
          || (actor->picture != NULL && fm_english_ends_in (actor->picture, chain[i].nouns));

      for (guint j = 0; !fits && actor->tags[j] != NULL; j++)
        fits = fm_english_ends_in (actor->tags[j], chain[i].nouns);
      if (fits)
        return chain[i].ferocity;
    }
  return 0;
}

static gboolean
is_nobody (FmSide side)
{
  return !fm_side_meets (side, side);
}

/* Those of @selector that are marked `own`, or else the rest. */
static FmSide
select_side (const FmSelector *selector, gboolean own)
{
  FmSide side = { 0 };

  for (guint i = 0; i < selector->n_terms; i++)
    if (!selector->terms[i].own == !own)
      side = fm_side_join (side, (FmSide){ selector->terms[i].actors, selector->terms[i].marks });
  return side;
}

FmSide
fm_side_select (const FmSelector *selector)
{
  return fm_side_join (select_side (selector, FALSE), select_side (selector, TRUE));
}

static FmFeud
read_selectors (const FmRule *rule)
{
  const FmSide kept = select_side (&rule->keep, FALSE);
  const FmSide others = select_side (&rule->other, FALSE);
  const FmSide all_others = fm_side_select (&rule->other);
  const gboolean is_company = rule->kind == FM_RULE_AWAY_FROM;
  const gboolean is_protected = is_company && !is_nobody (select_side (&rule->unless, TRUE));

  return (FmFeud){
    .kind = is_company ? FM_FEUD_COMPANY : FM_FEUD_STATED,
    .attackers = is_protected ? all_others : kept,
    .victims = is_protected ? kept : all_others,
    .guards = select_side (&rule->unless, FALSE),
    .spares_own = is_protected,
    .only_own = is_nobody (others),
  };
}

static gboolean
counts_heads (const FmExpr *expr)
{
  return expr->op == FM_OP_HEADS || expr->op == FM_OP_OWN;
}

/* Whom @expr counts by the head, but for `everyone`; and with @or_else, in any way. */
static FmSide
collect (const FmExpr *expr, gboolean or_else)
{
  if (expr == NULL || expr->op == FM_OP_AT)
    return (FmSide){ 0 };
  if (expr->left != NULL)
    return fm_side_join (collect (expr->left, or_else), collect (expr->right, or_else));
  if (or_else || (counts_heads (expr) && g_strcmp0 (expr->name, "everyone") != 0))
    return (FmSide){ expr->set, expr->marks };
  return (FmSide){ 0 };
}

static gboolean
is_number (const FmExpr *expr, gint64 least, gint64 most)
{
  return expr->op == FM_OP_NUMBER && expr->value >= least && expr->value <= most;
}

/* "fox", "fox > 0", "fox = 2" or "fox or wolf". */
static gboolean
needs_somebody (const FmExpr *term)
{
  if (term->op == FM_OP_OR || term->op == FM_OP_ADD)
    return needs_somebody (term->left) && needs_somebody (term->right);
  if (term->op == FM_OP_GREATER || term->op == FM_OP_GREATER_EQUAL || term->op == FM_OP_EQUAL)
    return needs_somebody (term->left)
           && is_number (term->right, term->op != FM_OP_GREATER, G_MAXINT64);
  return counts_heads (term);
}

static gboolean
needs_nobody (const FmExpr *term)
{
  return (term->op == FM_OP_NOT || (term->op == FM_OP_EQUAL && is_number (term->right, 0, 0)))
         && needs_somebody (term->left);
}

/* Of "wolf >= sheep" and its kin. */
static void
read_comparison (FmFeud *self, const FmExpr *more, const FmExpr *fewer)
{
  if (is_nobody (collect (more, FALSE)) || is_nobody (collect (fewer, FALSE)))
    return;
  self->kind = FM_FEUD_STATED;
  self->attackers = collect (more, FALSE);
  self->victims = collect (fewer, FALSE);
}

static void
read_term (FmFeud *self, const FmExpr *term)
{
  if (term->op == FM_OP_AND || term->op == FM_OP_COUNT)
    {
      read_term (self, term->left);
      if (term->right != NULL)
        read_term (self, term->right);
    }
  else if (needs_nobody (term))
    {
      if (fm_expr_uses (term, FM_OP_OWN))
        self->spares_own = TRUE;
      else
        self->guards = fm_side_join (self->guards, collect (term, TRUE));
    }
  else if (needs_somebody (term) && self->kind == FM_FEUD_COMPANY)
    {
      const gboolean is_first = is_nobody (self->attackers) && !fm_expr_uses (term, FM_OP_OWN);
      FmSide *side = is_first ? &self->attackers : &self->victims;

      *side = fm_side_join (*side, collect (term, TRUE));
    }
  else if (term->op == FM_OP_GREATER || term->op == FM_OP_GREATER_EQUAL)
    read_comparison (self, term->left, term->right);
  else if (term->op == FM_OP_LESS || term->op == FM_OP_LESS_EQUAL)
    read_comparison (self, term->right, term->left);
}

static void
read_expression (GArray *feuds, guint rule, const FmExpr *expr)
{
  FmFeud feud = { rule, .kind = FM_FEUD_COMPANY };

  if (expr->op == FM_OP_OR)
    {
      read_expression (feuds, rule, expr->left);
      read_expression (feuds, rule, expr->right);
      return;
    }
  read_term (&feud, expr);
  if (is_nobody (feud.attackers) || is_nobody (feud.victims))
    feud =
        (FmFeud){ rule, FM_FEUD_GUESSED, collect (expr, FALSE), .victims = collect (expr, TRUE) };
  g_array_append_val (feuds, feud);
}

GArray *
fm_feuds_list (const FmPuzzle *puzzle)
{
  GArray *feuds = g_array_new (FALSE, FALSE, sizeof (FmFeud));

  for (guint i = 0; i < puzzle->n_rules; i++)
    {
      const FmRule *rule = &puzzle->rules[i];

      if (rule->is_disabled || rule->kind == FM_RULE_WITH)
        continue;
      if (rule->kind == FM_RULE_NEVER)
        read_expression (feuds, i, rule->forbidden);
      else
        {
          FmFeud feud = read_selectors (rule);

          feud.rule = i;
          g_array_append_val (feuds, feud);
        }
    }
  return feuds;
}

static gboolean
opposes (const FmFeud *self, const FmRival *one, const FmRival *other)
{
  return fm_side_meets (self->attackers, one->is) && fm_side_meets (self->victims, other->is);
}

gboolean
fm_feud_sets_on (const FmFeud *self, const FmRival *attacker, const FmRival *victim)
{
  const gboolean may_be_own = attacker->party != FM_NO_PARTY && attacker->party == victim->party
                              && attacker->copy == victim->copy;
  const int lead = attacker->ferocity - victim->ferocity;

  if ((self->only_own && !may_be_own)
      || (self->spares_own && may_be_own && attacker->copy != G_MAXUINT)
      || fm_side_meets (self->guards, fm_side_join (attacker->is, victim->is)))
    return FALSE;
  if (self->kind == FM_FEUD_STATED || (self->kind == FM_FEUD_COMPANY && lead == 0))
    return opposes (self, attacker, victim);
  return lead > 0
         && (opposes (self, attacker, victim)
             || (self->kind == FM_FEUD_COMPANY && opposes (self, victim, attacker)));
}
