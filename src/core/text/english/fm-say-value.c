/* Expressions as numbers: "the total weight aboard plus 1". */

#include "fm-say-rule.h"

/* 0 for what is no arithmetic. */
static int
get_binding (const FmExpr *expr)
{
  if (expr->op == FM_OP_ADD || expr->op == FM_OP_SUBTRACT)
    return 1;
  return expr->op == FM_OP_MULTIPLY || expr->op == FM_OP_DIVIDE || expr->op == FM_OP_MODULO ? 2 : 0;
}

const char *
fm_say_operand (const FmWording *self, const FmExpr *expr, gboolean may_chain)
{
  if (expr->op == FM_OP_COUNT || (get_binding (expr) > 0 && !may_chain))
    return SAY (self, "(%s)", fm_say_value (self, expr));
  return fm_say_value (self, expr);
}

static const char *
say_arithmetic (const FmWording *self, const FmExpr *expr)
{
  const gboolean may_chain = get_binding (expr) == 1 && get_binding (expr->left) == 1;
  const char *left = fm_say_operand (self, expr->left, may_chain);
  const char *right = fm_say_operand (self, expr->right, FALSE);

  switch (expr->op)
    {
    case FM_OP_ADD:
      return SAY (self, "%s plus %s", left, right);
    case FM_OP_SUBTRACT:
      return SAY (self, "%s minus %s", left, right);
    case FM_OP_MULTIPLY:
      return SAY (self, "%s times %s", left, right);
    case FM_OP_DIVIDE:
      return SAY (self, "%s divided by %s (rounded down)", left, right);
    default:
      return SAY (self, "the remainder of %s divided by %s", left, right);
    }
}

static const char *
say_property (const FmWording *self, const FmExpr *expr)
{
  const FmNoun noun = fm_say_get_noun (self, expr);
  const char *property = self->puzzle->properties[expr->value].name;
  const char *whose = noun.is_everyone ? "" : SAY (self, " of the %s", noun.many);
  const char *where = noun.is_everyone && !self->of_crew ? "there" : fm_wording_there (self);

  if (noun.is_name)
    return SAY (
        self, "(%s if %s, otherwise 0)",
        noun.possessive != NULL ? SAY (self, "%s %s", noun.possessive, property)
                                : SAY (self, "the %s of %s", property, noun.only),
        fm_say_truth (self, &(FmExpr){ FM_OP_HEADS, .set = expr->set, .name = expr->name }));
  if (expr->op == FM_OP_SUM)
    return SAY (self, "the total %s%s %s", property, whose, where);
  return SAY (self, "the %s %s%s %s%s", expr->op == FM_OP_MAX ? "greatest" : "least", property,
              whose, where, noun.is_everyone && self->of_crew ? "" : " (0 if there are none)");
}

const char *
fm_say_value (const FmWording *self, const FmExpr *expr)
{
  if (fm_say_is_truth (expr) || (expr->op == FM_OP_HEADS && fm_say_get_noun (self, expr).is_name))
    return SAY (self, "(1 if %s, otherwise 0)", fm_say_truth (self, expr));

  switch (expr->op)
    {
    case FM_OP_NUMBER:
      return SAY (self, "%" G_GINT64_FORMAT, expr->value);
    case FM_OP_HEADS:
      return SAY (self, "the number of %s %s", fm_say_get_noun (self, expr).many,
                  fm_wording_there (self));
    case FM_OP_OWN:
      return SAY (self, "the number of its %s %s", fm_say_get_noun (self, expr).many,
                  fm_wording_there (self));
    case FM_OP_SUM:
    case FM_OP_MAX:
    case FM_OP_MIN:
      return say_property (self, expr);
    case FM_OP_TURN:
      return "the turn";
    case FM_OP_PREVIOUS:
      return SAY (self, "%s on the crossing before",
                  fm_say_operand (self, self->puzzle->remembered[expr->value], FALSE));
    case FM_OP_COUNT:
      return SAY (self, "the number of %s in which %s", fm_say_get_noun (self, expr).many,
                  fm_say_truth (self, expr->left));
    case FM_OP_NEGATE:
      return SAY (self, expr->left->op == FM_OP_NUMBER ? "-%s" : "the negative of %s",
                  fm_say_operand (self, expr->left, FALSE));
    default:
      return say_arithmetic (self, expr);
    }
}
