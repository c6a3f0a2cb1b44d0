/* With A, B and C for how many of `keep`, of the other selector and of `unless` are at a site, and
 * AB for those who are both an A and a B, a rule is broken where C = 0 and
 *
 *   away-from           A > 0, B > 0, and B + (A - AB) > 1, so that the two are not one individual
 *   with                A > 0, and B = 1 if AB > 0, else B = 0: an A is no company for itself
 *   from-outnumbering   B > 0 and A > B
 *
 * With `own`, the same holds for some copy of a party, where A counts only that copy's members.
 * Rules are the searches' inner loop, so terms that the selectors make needless are left out, and
 * those that are the same for every copy stand outside the count.
 *
 * Who has a mark changes from site to site, so with marks the overlap cannot be worked out here. It
 * is counted instead, as AB = A + B - (those who are either). */

#include "fm-compile.h"

/* A selector's actors: those who count whoever they belong to, and those who count only in the
 * copy at hand. */
typedef struct
{
  FmActorSet all;
  FmActorSet own;
  FmMarkSet all_marks;
  FmMarkSet own_marks;
} Selection;

typedef struct
{
  FmExpr *once;
  FmExpr *per_copy;
} Conjunction;

static Selection
select_actors (const FmSelector *selector)
{
  Selection selection = { 0 };

  for (guint i = 0; i < selector->n_terms; i++)
    {
      FmActorSet *set = selector->terms[i].own ? &selection.own : &selection.all;
      FmMarkSet *marks = selector->terms[i].own ? &selection.own_marks : &selection.all_marks;

      *set = fm_actor_set_union (*set, selector->terms[i].actors);
      *marks |= selector->terms[i].marks;
    }
  selection.own = fm_actor_set_subtract (selection.own, selection.all);
  return selection;
}

static FmActorSet
flatten (Selection selection)
{
  return fm_actor_set_union (selection.all, selection.own);
}

static gboolean
has_marks (Selection selection)
{
  return (selection.all_marks | selection.own_marks) != 0;
}

static gboolean
has_own (Selection selection)
{
  return !fm_actor_set_is_empty (selection.own) || selection.own_marks != 0;
}

static gboolean
is_nobody (Selection selection)
{
  return fm_actor_set_is_empty (flatten (selection)) && !has_marks (selection);
}

static Selection
unite (Selection a, Selection b)
{
  const FmActorSet all = fm_actor_set_union (a.all, b.all);

  return (Selection){ all, fm_actor_set_subtract (fm_actor_set_union (a.own, b.own), all),
                      a.all_marks | b.all_marks, a.own_marks | b.own_marks };
}

static Selection
keep_only (Selection selection, FmActorSet actors)
{
  return (Selection){ fm_actor_set_intersect (selection.all, actors),
                      .own = fm_actor_set_intersect (selection.own, actors) };
}

static Selection
leave_out (Selection selection, FmActorSet actors)
{
  return keep_only (selection, fm_actor_set_subtract (flatten (selection), actors));
}

static FmExpr *
count_set (FmOp op, FmActorSet actors, FmMarkSet marks)
{
  FmExpr *expr = fm_expr_new_set (op, actors, NULL);

  expr->marks = marks;
  return expr;
}

static FmExpr *
count (Selection selection)
{
  if (!has_own (selection))
    return count_set (FM_OP_HEADS, selection.all, selection.all_marks);
  if (fm_actor_set_is_empty (selection.all) && selection.all_marks == 0)
    return count_set (FM_OP_OWN, selection.own, selection.own_marks);

  /* Those of the copy who are not counted already. */
  FmExpr *others = !has_marks (selection)
                       ? count_set (FM_OP_OWN, selection.own, 0)
                       : fm_expr_new (FM_OP_SUBTRACT,
                                      count_set (FM_OP_OWN, flatten (selection),
                                                 selection.all_marks | selection.own_marks),
                                      count_set (FM_OP_OWN, selection.all, selection.all_marks));
  return fm_expr_new (FM_OP_ADD, count_set (FM_OP_HEADS, selection.all, selection.all_marks),
                      others);
}

static FmExpr *
compare (FmOp op, Selection selection, gint64 number)
{
  return fm_expr_new (op, count (selection), fm_expr_new_number (number));
}

static FmExpr *
conjoin (FmExpr *left, FmExpr *right)
{
  return left != NULL ? fm_expr_new (FM_OP_AND, left, right) : right;
}

static void
require (Conjunction *self, FmExpr *term)
{
  FmExpr **side = fm_expr_uses (term, FM_OP_OWN) ? &self->per_copy : &self->once;

  *side = conjoin (*side, term);
}

static void
require_company (Conjunction *self, Selection a, Selection b)
{
  const gboolean is_fixed = !has_marks (a) && !has_marks (b);

  require (self, count (a));
  if (is_fixed && is_nobody (leave_out (a, flatten (b))))
    {
      require (self, compare (FM_OP_GREATER, b, 1));
      return;
    }
  require (self, count (b));
  if (!is_fixed)
    require (self, compare (FM_OP_GREATER, unite (a, b), 1));
  else if (!is_nobody (keep_only (a, flatten (b))))
    require (self, compare (FM_OP_GREATER, unite (leave_out (a, flatten (b)), b), 1));
}

static void
require_no_company (Conjunction *self, Selection a, Selection b)
{
  const Selection both = keep_only (a, flatten (b));

  require (self, count (a));
  if (has_marks (a) || has_marks (b))
    require (self,
             fm_expr_new (FM_OP_EQUAL, count (b),
                          fm_expr_new (FM_OP_GREATER, fm_expr_new (FM_OP_ADD, count (a), count (b)),
                                       count (unite (a, b)))));
  else if (is_nobody (both))
    require (self, fm_expr_new (FM_OP_NOT, count (b), NULL));
  else if (is_nobody (leave_out (a, flatten (b))))
    require (self, compare (FM_OP_EQUAL, b, 1));
  else
    require (self, fm_expr_new (FM_OP_EQUAL, count (b), compare (FM_OP_GREATER, both, 0)));
}

static FmExpr *
count_copies (const FmPuzzle *puzzle, Selection kept, FmExpr *test)
{
  FmActorSet actors = fm_actor_set_union (kept.all, fm_puzzle_get_bearers (puzzle, kept.all_marks));
  FmExpr *expr = fm_expr_new (FM_OP_COUNT, test, NULL);

  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    fm_actor_set_add (&expr->set, puzzle->actors[actor].party);
  return expr;
}

FmExpr *
fm_compile_rule (const FmPuzzle *puzzle, const FmRule *rule)
{
  const Selection kept = select_actors (&rule->keep);
  const Selection b = select_actors (&rule->other);
  const Selection c = select_actors (&rule->unless);
  const gboolean by_copy = has_own (b) || has_own (c);
  const Selection a = by_copy ? (Selection){ .own = kept.all, .own_marks = kept.all_marks } : kept;
  Conjunction broken = { 0 };

  if (rule->kind == FM_RULE_AWAY_FROM)
    require_company (&broken, a, b);
  else if (rule->kind == FM_RULE_WITH)
    require_no_company (&broken, a, b);
  else
    {
      require (&broken, count (b));
      require (&broken, fm_expr_new (FM_OP_GREATER, count (a), count (b)));
    }
  if (!is_nobody (c))
    require (&broken, fm_expr_new (FM_OP_NOT, count (c), NULL));
  return by_copy ? conjoin (broken.once, count_copies (puzzle, kept, broken.per_copy))
                 : broken.once;
}
