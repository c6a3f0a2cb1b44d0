/* "If it is day and the crossing is bound for the mill" is better said as "by day, on a crossing to
 * the mill". */

#include "fm-say-rule.h"

/* The first term of each kind in a conjunction. */
typedef struct
{
  const FmExpr *turn;
  const FmExpr *boat;
  const FmExpr *from;
  const FmExpr *to;
  const FmExpr *not_from;
  const FmExpr *not_to;
} Terms;

FmExpr *
fm_say_keep (const FmWording *self, FmExpr node)
{
  return (FmExpr *) fm_phrases_take (self->phrases, g_memdup2 (&node, sizeof node));
}

const FmExpr *
fm_say_conjoin (const FmWording *self, const FmExpr *left, const FmExpr *right)
{
  if (left == NULL || right == NULL)
    return left != NULL ? left : right;
  return fm_say_keep (self,
                      (FmExpr){ FM_OP_AND, .left = (FmExpr *) left, .right = (FmExpr *) right });
}

static const FmExpr **
find_slot (const FmWording *self, Terms *terms, const FmExpr *expr)
{
  switch (expr->op)
    {
    case FM_OP_NAMED_TURN:
      return &terms->turn;
    case FM_OP_NAMED_BOAT:
      return self->of_crew ? &terms->boat : NULL;
    case FM_OP_FROM:
      return &terms->from;
    case FM_OP_TO:
      return &terms->to;
    case FM_OP_NOT:
      if (expr->left->op == FM_OP_FROM)
        return &terms->not_from;
      return expr->left->op == FM_OP_TO ? &terms->not_to : NULL;
    default:
      return NULL;
    }
}

static const FmExpr *
take_terms (const FmWording *self, const FmExpr *expr, Terms *terms)
{
  if (expr->op == FM_OP_AND)
    {
      const FmExpr *left = take_terms (self, expr->left, terms);

      return fm_say_conjoin (self, left, take_terms (self, expr->right, terms));
    }

  const FmExpr **slot = find_slot (self, terms, expr);
  if (slot == NULL || *slot != NULL)
    return expr;
  *slot = expr->op == FM_OP_NOT ? expr->left : expr;
  return NULL;
}

static void
append_end (const FmWording *self, GString *text, const char *lead, const FmExpr *end)
{
  if (end != NULL)
    g_string_append_printf (text, " %s %s", lead, fm_wording_place (self, (guint) end->value));
}

const FmExpr *
fm_say_take_occasion (const FmWording *self, const FmExpr *expr, FmOccasion *occasion)
{
  Terms terms = { 0 };
  const FmExpr *rest = expr != NULL ? take_terms (self, expr, &terms) : NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  if (terms.boat != NULL)
    g_string_append_printf (text, " by %s",
                            fm_wording_bare_boat ((FmWording[]){
                                fm_wording_of_boat (self, (guint) terms.boat->value) }));
  append_end (self, text, "from", terms.from);
  append_end (self, text, "to", terms.to);
  if (terms.not_from != NULL && terms.not_to != NULL
      && terms.not_from->value == terms.not_to->value)
    append_end (self, text, "that neither begins nor ends at", terms.not_to);
  else
    {
      append_end (self, text, "from anywhere but", terms.not_from);
      append_end (self, text, "to anywhere but", terms.not_to);
    }
  occasion->turn = terms.turn != NULL ? fm_wording_on_turn (self, (guint) terms.turn->value) : NULL;
  occasion->crossing = text->len > 0 ? SAY (self, "%s", text->str + 1) : NULL;
  return rest;
}
