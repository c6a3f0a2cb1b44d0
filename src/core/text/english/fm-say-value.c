/* Expressions as numbers: "the total weight aboard plus 1". */

#include "fm-say-rule.h"

FmWording
fm_say_enter (const FmWording *self, const FmExpr *expr)
{
  FmWording inside = *self;

  if (expr->op == FM_OP_PILOT)
    inside.of_pilot = TRUE;
  else if (expr->value >= 0)
    inside.there = fm_wording_at (self, (guint) expr->value);
  else
    inside.there = fm_wording_at_kind (self, "the", expr->value == FM_AT_TO ? "ahead" : "behind");
  return inside;
}

/* "x / 1" only drops the fraction. */
static gboolean
is_rounding (const FmExpr *expr)
{
  return expr->op == FM_OP_DIVIDE && expr->right != NULL
         && expr->right->value == fm_decimal_get_one (expr->right->decimals);
}

/* 0 for what is no arithmetic. */
static int
get_binding (const FmExpr *expr)
{
  if (fm_say_is_focus (expr))
    return get_binding (expr->left);
  if (expr->op == FM_OP_ADD || expr->op == FM_OP_SUBTRACT)
    return 1;
  return expr->op == FM_OP_MULTIPLY || (expr->op == FM_OP_DIVIDE && !is_rounding (expr))
                 || expr->op == FM_OP_MODULO
             ? 2
             : 0;
}

const char *
fm_say_operand (const FmWording *self, const FmExpr *expr, gboolean may_chain)
{
  if (fm_say_is_focus (expr))
    return fm_say_operand ((FmWording[]){ fm_say_enter (self, expr) }, expr->left, may_chain);
  if (expr->op == FM_OP_COUNT || (get_binding (expr) > 0 && !may_chain))
    return SAY (self, "(%s)", fm_say_value (self, expr));
  return fm_say_value (self, expr);
}

/* "sheep - fled" counts the sheep that have not fled, also at the end of a sum. NULL for any other
 * difference. */
static const char *
say_unmarked (const FmWording *self, const FmExpr *expr)
{
  const gboolean is_in_sum = expr->left->op == FM_OP_ADD;
  const FmExpr *among = is_in_sum ? expr->left->right : expr->left;
  const guint counter = fm_say_find_subset (self, expr->right, among);

  if (counter == FM_NO_COUNTER)
    return NULL;

  const char *number = SAY (self, "%s that %s", fm_say_value (self, among),
                            fm_wording_has_condition (self, counter, FALSE, TRUE));
  return is_in_sum
             ? SAY (self, "%s, plus %s",
                    fm_say_operand (self, expr->left->left, get_binding (expr->left->left) == 1),
                    number)
             : number;
}

static const char *
say_arithmetic (const FmWording *self, const FmExpr *expr)
{
  const char *unmarked = expr->op == FM_OP_SUBTRACT ? say_unmarked (self, expr) : NULL;

  if (unmarked != NULL)
    return unmarked;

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
      return is_rounding (expr) ? SAY (self, "%s (rounded down)", left)
                                : SAY (self, "%s divided by %s (rounded down)", left, right);
    default:
      return SAY (self, "the remainder of %s divided by %s", left, right);
    }
}

static const char *
say_property (const FmWording *self, const FmExpr *expr)
{
  const FmNoun noun = fm_say_get_noun (self, expr);
  const FmProperty *entry = &self->puzzle->properties[expr->value];
  const char *property =
      entry->counter != FM_NO_COUNTER ? fm_wording_counter (self, entry->counter) : entry->name;
  const char *whose = noun.is_everyone ? "" : SAY (self, " of the %s", noun.many);
  const gboolean is_here = !self->of_crew && !self->of_all && self->there == NULL;
  const char *where = noun.is_everyone && is_here ? "there" : fm_wording_there (self);
  const gboolean has_someone =
      self->of_crew && self->there == NULL && self->boat != NULL && self->boat->min_crew > 0;
  const FmExpr heads = { FM_OP_HEADS, .set = expr->set, .name = expr->name, .marks = expr->marks };

  if (self->of_pilot)
    {
      const char *own =
          SAY (self, "%s’s %s", fm_wording_marked (self, FM_MARK_PILOT).only, property);

      return noun.is_everyone
                 ? own
                 : SAY (self, "(%s if %s, otherwise 0)", own, fm_say_truth (self, &heads));
    }
  if (noun.is_name)
    return SAY (self, "(%s if %s, otherwise 0)",
                noun.possessive != NULL ? SAY (self, "%s %s", noun.possessive, property)
                                        : SAY (self, "the %s of %s", property, noun.only),
                fm_say_truth (self, &heads));
  if (expr->op == FM_OP_SUM)
    return SAY (self, "the total %s%s %s", property, whose, where);
  return SAY (self, "the %s %s%s %s%s", expr->op == FM_OP_MAX ? "greatest" : "least", property,
              whose, where, noun.is_everyone && has_someone ? "" : " (0 if there are none)");
}

/* Whether its value is whether it is true. */
static gboolean
is_yes_or_no (const FmWording *self, const FmExpr *expr)
{
  if (expr->op == FM_OP_HEADS)
    return self->of_pilot || fm_say_get_noun (self, expr).is_name;
  return fm_say_is_truth (expr) || (expr->op == FM_OP_BOAT && self->puzzle->n_boats == 1);
}

const char *
fm_say_value (const FmWording *self, const FmExpr *expr)
{
  if (is_yes_or_no (self, expr))
    return SAY (self, "(1 if %s, otherwise 0)", fm_say_truth (self, expr));

  switch (expr->op)
    {
    case FM_OP_NUMBER:
      return fm_wording_amount (self, (FmDecimal){ expr->value, expr->decimals }, NULL);
    case FM_OP_AT:
    case FM_OP_PILOT:
      return fm_say_value ((FmWording[]){ fm_say_enter (self, expr) }, expr->left);
    case FM_OP_BOAT:
      return SAY (self, "the number of %s %s",
                  fm_phrases_plural (self->phrases, fm_wording_bare_boat (&(FmWording){
                                                        self->puzzle, .phrases = self->phrases })),
                  self->there != NULL ? self->there : "there");
    case FM_OP_COUNTER:
      return SAY (self, "the %s", fm_wording_counter (self, (guint) expr->value));
    case FM_OP_ELAPSED:
      return "the time that has passed";
    case FM_OP_DURATION:
      return SAY (self, "the %s’s time", fm_wording_crossing (self));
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
      return SAY (self, "%s on the %s before",
                  fm_say_operand (self, self->puzzle->remembered[expr->value], FALSE),
                  fm_wording_crossing (self));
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

const char *
fm_say_get_unit (const FmWording *self, const FmExpr *expr)
{
  switch (expr->op)
    {
    case FM_OP_SUM:
    case FM_OP_MAX:
    case FM_OP_MIN:
      return self->puzzle->properties[expr->value].unit;
    case FM_OP_ELAPSED:
    case FM_OP_DURATION:
      return self->puzzle->properties[FM_PROPERTY_TIME].unit;
    case FM_OP_COUNTER:
      return self->puzzle->counters[expr->value].unit;
    case FM_OP_PREVIOUS:
      return fm_say_get_unit (self, self->puzzle->remembered[expr->value]);
    case FM_OP_AT:
    case FM_OP_PILOT:
    case FM_OP_ADD:
    case FM_OP_SUBTRACT:
      return fm_say_get_unit (self, expr->left);
    default:
      return NULL;
    }
}

/* Counts the truths that the arithmetic of @expr rests on, and finds the last. */
static guint
find_truths (const FmExpr *expr, const FmExpr **truth)
{
  if (fm_say_is_truth (expr))
    {
      *truth = expr;
      return 1;
    }
  if (fm_say_is_focus (expr) || (get_binding (expr) == 0 && expr->op != FM_OP_NEGATE))
    return 0;
  return find_truths (expr->left, truth)
         + (expr->right != NULL ? find_truths (expr->right, truth) : 0);
}

static gboolean
is_number (const FmExpr *expr, gint64 number)
{
  return expr->op == FM_OP_NUMBER && expr->value == number * fm_decimal_get_one (expr->decimals);
}

/* @expr with @value for its one @truth, and worked out as far as that allows. */
static FmExpr *
suppose (const FmWording *self, const FmExpr *expr, const FmExpr *truth, gint64 value)
{
  FmExpr *copy =
      fm_say_keep (self, expr == truth ? (FmExpr){ FM_OP_NUMBER, .value = value } : *expr);
  const FmExpr *found = NULL;

  if (expr == truth || find_truths (expr, &found) == 0)
    return copy;
  copy->left = suppose (self, expr->left, truth, value);
  copy->right = expr->right != NULL ? suppose (self, expr->right, truth, value) : NULL;
  if (copy->left->op == FM_OP_NUMBER && (copy->right == NULL || copy->right->op == FM_OP_NUMBER))
    return fm_say_keep (
        self, (FmExpr){ FM_OP_NUMBER, fm_site_evaluate (&(FmSite){ .puzzle = self->puzzle }, copy),
                        .decimals = copy->decimals });
  if (copy->right == NULL)
    return copy;
  if (copy->op == FM_OP_MULTIPLY && (is_number (copy->left, 0) || is_number (copy->right, 0)))
    return fm_say_keep (self, (FmExpr){ FM_OP_NUMBER, .decimals = copy->decimals });
  if ((get_binding (copy) == 1 && is_number (copy->right, 0))
      || (copy->op == FM_OP_MULTIPLY && is_number (copy->right, 1)))
    return copy->left->decimals == copy->decimals ? copy->left : copy;
  return copy;
}

const char *
fm_say_quantity (const FmWording *self, const FmExpr *expr, const char *unit)
{
  const FmExpr *truth = NULL;

  if (expr->op == FM_OP_NUMBER)
    return fm_wording_amount (self, (FmDecimal){ expr->value, expr->decimals }, unit);
  if (find_truths (expr, &truth) != 1)
    return fm_say_value (self, expr);
  return SAY (self, "%s if %s, and otherwise %s",
              fm_say_quantity (self, suppose (self, expr, truth, 1), unit),
              fm_say_truth (self, truth),
              fm_say_quantity (self, suppose (self, expr, truth, 0), unit));
}

gboolean
fm_say_is_constant (const FmWording *self, const FmExpr *expr)
{
  const FmExpr *truth = NULL;

  if (find_truths (expr, &truth) != 1)
    return expr->op == FM_OP_NUMBER && expr->value >= 0;
  return fm_say_is_constant (self, suppose (self, expr, truth, 1))
         && fm_say_is_constant (self, suppose (self, expr, truth, 0));
}

gboolean
fm_say_may_be_negative (const FmWording *self, const FmExpr *expr)
{
  const FmExpr *truth = NULL;

  if (expr == NULL)
    return FALSE;
  if (find_truths (expr, &truth) == 1)
    return fm_say_may_be_negative (self, suppose (self, expr, truth, 1))
           || fm_say_may_be_negative (self, suppose (self, expr, truth, 0));
  if (expr->op == FM_OP_SUM || expr->op == FM_OP_MAX || expr->op == FM_OP_MIN)
    return expr->value > FM_PROPERTY_TIME;
  return expr->op == FM_OP_SUBTRACT || expr->op == FM_OP_NEGATE
         || (expr->op == FM_OP_NUMBER && expr->value < 0)
         || fm_say_may_be_negative (self, expr->left) || fm_say_may_be_negative (self, expr->right);
}
