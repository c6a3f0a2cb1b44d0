/* An expression is said either as a clause, which is true or false, or as a value. Negations are
 * pushed down to the comparisons, so a rule's "never more than 5" comes out as "must be at most
 * 5". Common shapes have wordings of their own; the rest are spelt out operator by operator, with
 * brackets wherever the words alone would leave the grouping open. */

#include "fm-say-rule.h"

typedef struct
{
  FmOp op;
  FmOp opposite;
  FmOp mirrored;
  const char *of_values; /* is ... 3 */
  const char *of_heads;  /* ... 3 lions */
  const char *before;    /* there are ... lions ... wildebeest */
  const char *between;
} Comparison;

static const Comparison comparisons[] = {
  { FM_OP_LESS, FM_OP_GREATER_EQUAL, FM_OP_GREATER, "less than ", "fewer than", "fewer", "than" },
  { FM_OP_LESS_EQUAL, FM_OP_GREATER, FM_OP_GREATER_EQUAL, "at most ", "at most", "no more",
    "than" },
  { FM_OP_GREATER, FM_OP_LESS_EQUAL, FM_OP_LESS, "greater than ", "more than", "more", "than" },
  { FM_OP_GREATER_EQUAL, FM_OP_LESS, FM_OP_LESS_EQUAL, "at least ", "at least", "at least as many",
    "as" },
  { FM_OP_EQUAL, FM_OP_NOT_EQUAL, FM_OP_EQUAL, "exactly ", "exactly", "exactly as many", "as" },
  { FM_OP_NOT_EQUAL, FM_OP_EQUAL, FM_OP_NOT_EQUAL, "", NULL, "different numbers of", "and" },
};

static const char *say_clause (const FmWording *self, const FmExpr *expr, FmMood mood);

static const Comparison *
find_comparison (FmOp op, FmMood mood)
{
  for (gsize i = 0; i < G_N_ELEMENTS (comparisons); i++)
    if (((mood & MOOD_NEGATED) != 0 ? comparisons[i].opposite : comparisons[i].op) == op)
      return &comparisons[i];
  return NULL;
}

static gboolean
is_junction (const FmExpr *expr)
{
  return expr->op == FM_OP_AND || expr->op == FM_OP_OR;
}

/* FM_OP_BOAT is not among them, since there may be several. */
gboolean
fm_say_is_truth (const FmExpr *expr)
{
  if (fm_say_is_focus (expr))
    return fm_say_is_truth (expr->left);
  return is_junction (expr) || expr->op == FM_OP_NOT || expr->op == FM_OP_IN
         || expr->op == FM_OP_NAMED_BOAT || expr->op == FM_OP_NAMED_TURN || expr->op == FM_OP_FROM
         || expr->op == FM_OP_TO || find_comparison (expr->op, MOOD_PLAIN) != NULL;
}

static const char *
say_presence (const FmWording *self, const FmExpr *expr, FmMood mood)
{
  const FmNoun noun = fm_say_get_noun (self, expr);
  const char *there = fm_wording_there (self);

  if (noun.count == 1 || (mood & MOOD_NEGATED) == 0)
    return SAY (self, "%s %s %s", fm_wording_some (self, noun), fm_say_be (mood, noun.agreement),
                there);
  return SAY (self, "%s %s %s", noun.is_everyone ? "nobody" : SAY (self, "no %s", noun.one),
              (mood & MOOD_MUST) != 0 ? "may be" : "is", there);
}

static const char *
say_own_presence (const FmWording *self, const FmExpr *expr, FmMood mood)
{
  const FmNoun noun = fm_say_get_noun (self, expr);
  FmActorSet actors = expr->set;
  guint64 size = 0;

  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    size += self->puzzle->actors[actor].count;
  if (noun.count == 1)
    return say_presence (self, expr, mood);
  if (size == 1 && expr->marks == 0)
    return SAY (self, "the %s %s %s", noun.one, fm_say_be (mood, FALSE), fm_wording_there (self));
  return SAY (self, "%s of its %s is %s", (mood & MOOD_NEGATED) != 0 ? "none" : "at least one",
              noun.is_everyone ? "members" : noun.many, fm_wording_there (self));
}

/* Lists the truths that @expr adds up; FALSE if it adds anything else. */
static gboolean
list_truths (const FmWording *self, const FmExpr *expr, GPtrArray *truths)
{
  if (expr->op == FM_OP_ADD)
    return list_truths (self, expr->left, truths) && list_truths (self, expr->right, truths);
  if (!fm_say_is_truth (expr) || is_junction (expr))
    return FALSE;
  g_ptr_array_add (truths, (gpointer) expr);
  return TRUE;
}

/* "lions, foxes and hens", where each truth is that some of them are there; otherwise NULL. */
static const char *
say_kinds (const FmWording *self, const GPtrArray *truths)
{
  GPtrArray *kinds = fm_phrases_new_list (self->phrases);

  for (guint i = 0; i < truths->len; i++)
    {
      const FmExpr *truth = truths->pdata[i];

      if (truth->op != FM_OP_GREATER || truth->left->op != FM_OP_HEADS
          || truth->right->op != FM_OP_NUMBER || truth->right->value != 0)
        return NULL;

      const FmNoun noun = fm_say_get_noun (self, truth->left);
      fm_phrases_add (kinds, noun.is_name ? noun.only : noun.many);
    }
  return fm_phrases_join (self->phrases, kinds, "and");
}

/* "at most one of these may be true (...)" */
static const char *
say_tally (const FmWording *self, const FmExpr *expr, const char *amount, const char *verb)
{
  GPtrArray *truths = fm_phrases_new_list (self->phrases);
  g_autoptr (GString) list = g_string_new (NULL);

  if (expr->op != FM_OP_ADD || !list_truths (self, expr, truths))
    return NULL;

  const char *kinds = say_kinds (self, truths);
  if (kinds != NULL)
    return SAY (self, "%s of these kinds (%s) %s %s", amount, kinds, verb, fm_wording_there (self));
  for (guint i = 0; i < truths->len; i++)
    g_string_append_printf (list, i > 0 ? "; %s" : "%s",
                            say_clause (self, truths->pdata[i], MOOD_PLAIN));
  return SAY (self, "%s of these %s true (%s)", amount, verb, list->str);
}

/* A comparison with a number, where that counts something; otherwise NULL. */
static const char *
say_count (const FmWording *self, const FmExpr *left, const Comparison *how, gint64 number,
           FmMood must)
{
  const gboolean is_limit = how->op == FM_OP_LESS || how->op == FM_OP_LESS_EQUAL;
  const gboolean is_some = (number == 0 && (how->op == FM_OP_GREATER || how->op == FM_OP_NOT_EQUAL))
                           || (number == 1 && how->op == FM_OP_GREATER_EQUAL);
  const gboolean is_none = (number == 0 && (how->op == FM_OP_EQUAL || how->op == FM_OP_LESS_EQUAL))
                           || (number == 1 && how->op == FM_OP_LESS);

  if ((is_some || is_none)
      && (left->op == FM_OP_HEADS || left->op == FM_OP_OWN || left->op == FM_OP_COUNT))
    return say_clause (self, left, is_none ? must | MOOD_NEGATED : must);
  if (how->of_heads == NULL || number < 1)
    return NULL;

  const char *amount =
      SAY (self, "%s %s", how->of_heads, fm_phrases_number (self->phrases, number));
  const char *verb = must != MOOD_PLAIN && is_limit ? "may be" : fm_say_be (must, number != 1);
  if (left->op != FM_OP_COUNT && left->op != FM_OP_OWN && left->op != FM_OP_HEADS)
    return say_tally (self, left, amount, verb);

  const FmNoun noun = fm_say_get_noun (self, left);
  const char *counted = number == 1 ? noun.one : noun.many;
  if (noun.is_name)
    return NULL;
  if (left->op == FM_OP_COUNT)
    return SAY (self, "there %s %s %s in which %s", verb, amount, counted,
                say_clause (self, left->left, MOOD_PLAIN));
  if (left->op == FM_OP_OWN)
    return SAY (self, "%s of its %s %s %s", amount, noun.many, verb, fm_wording_there (self));
  return SAY (self, "%s %s %s %s", amount, counted, verb, fm_wording_there (self));
}

static gboolean
counts_heads (const FmWording *self, const FmExpr *expr)
{
  return expr->op == FM_OP_HEADS && !fm_say_get_noun (self, expr).is_name;
}

static const char *
say_comparison (const FmWording *self, const FmExpr *expr, FmMood mood)
{
  const Comparison *how = find_comparison (expr->op, mood);
  const FmMood must = mood & MOOD_MUST;

  if (expr->left->op == FM_OP_NUMBER && expr->right->op != FM_OP_NUMBER)
    return say_comparison (
        self, &(FmExpr){ how->mirrored, .left = expr->right, .right = expr->left }, must);
  if (fm_say_is_focus (expr->left) && expr->right->op == FM_OP_NUMBER)
    return say_comparison ((FmWording[]){ fm_say_enter (self, expr->left) },
                           &(FmExpr){ how->op, .left = expr->left->left, .right = expr->right },
                           must);

  const char *special = fm_say_term_comparison (self, how->op, expr->left, expr->right, must);
  if (special == NULL && expr->right->op == FM_OP_NUMBER && expr->right->decimals == 0)
    special = say_count (self, expr->left, how, expr->right->value, must);
  if (special != NULL)
    return special;
  if (counts_heads (self, expr->left) && counts_heads (self, expr->right))
    return SAY (self, "there %s %s %s %s %s%s", fm_say_be (must, TRUE), how->before,
                fm_say_get_noun (self, expr->left).many, how->between,
                fm_say_get_noun (self, expr->right).many,
                self->of_crew || self->of_pilot || self->there != NULL
                    ? SAY (self, " %s", fm_wording_there (self))
                    : "");
  return SAY (self, "%s %s %s%s", fm_say_operand (self, expr->left, TRUE),
              fm_say_be (how->op == FM_OP_NOT_EQUAL ? must | MOOD_NEGATED : must, FALSE),
              how->of_values,
              expr->right->op == FM_OP_NUMBER
                  ? fm_say_quantity (self, expr->right, fm_say_get_unit (self, expr->left))
                  : fm_say_operand (self, expr->right, TRUE));
}

static const char *
say_listed (const FmWording *self, const FmExpr *expr, FmMood mood)
{
  GPtrArray *items = fm_phrases_new_list (self->phrases);

  for (const FmExpr *list = expr->right; list != NULL; list = list->right)
    fm_phrases_add (items, fm_say_operand (self, list->left, FALSE));
  return SAY (self, "%s %s %s", fm_say_operand (self, expr->left, TRUE), fm_say_be (mood, FALSE),
              fm_phrases_join (self->phrases, items, "or"));
}

/* Strips the leading negations into @mood. */
static const FmExpr *
strip_negations (const FmExpr *expr, FmMood *mood)
{
  for (; expr->op == FM_OP_NOT; expr = expr->left)
    *mood ^= MOOD_NEGATED;
  return expr;
}

static gboolean
is_conjunction (const FmExpr *expr, FmMood mood)
{
  return (expr->op == FM_OP_AND) == ((mood & MOOD_NEGATED) == 0);
}

/* What a clause is at heart, wherever it looks and whether or not it is denied. */
static const FmExpr *
get_core (const FmExpr *expr)
{
  while (expr->op == FM_OP_NOT || fm_say_is_focus (expr))
    expr = expr->left;
  return expr;
}

/* Whether the clause ends in one of its own, which would swallow whatever follows. */
static gboolean
is_open_ended (const FmExpr *expr)
{
  return expr->op == FM_OP_COUNT
         || (find_comparison (expr->op, MOOD_PLAIN) != NULL
             && (get_core (expr->left)->op == FM_OP_COUNT
                 || get_core (expr->right)->op == FM_OP_COUNT));
}

/* Whether it asks for the same people at either of two sites, which is said as one clause. */
static gboolean
is_either_site (const FmWording *self, const FmExpr *expr)
{
  if (expr->op != FM_OP_OR || expr->right->op != FM_OP_AT || self->of_pilot)
    return FALSE;

  const FmExpr *first = expr->left->op == FM_OP_AT ? expr->left->left : expr->left;
  return (first->op == FM_OP_HEADS || first->op == FM_OP_OWN)
         && fm_expr_equal (first, expr->right->left);
}

static const char *
say_either_site (const FmWording *self, const FmExpr *expr, FmMood mood)
{
  FmWording both = expr->left->op == FM_OP_AT ? fm_say_enter (self, expr->left) : *self;

  both.there =
      SAY (self, "%s or %s", fm_wording_there (&both), fm_say_enter (self, expr->right).there);
  return say_clause (&both, expr->right->left, mood);
}

static void
list_parts (const FmWording *self, const FmExpr *expr, FmMood mood, gboolean in_conjunction,
            gboolean is_last, GPtrArray *parts)
{
  expr = strip_negations (expr, &mood);
  if (is_either_site (self, expr))
    fm_phrases_add (parts, say_either_site (self, expr, mood));
  else if (is_junction (expr) && is_conjunction (expr, mood) == in_conjunction)
    {
      list_parts (self, expr->left, mood, in_conjunction, FALSE, parts);
      list_parts (self, expr->right, mood, in_conjunction, is_last, parts);
    }
  else if (is_junction (get_core (expr)) || (is_open_ended (get_core (expr)) && !is_last))
    fm_phrases_add (parts, SAY (self, "(%s)", say_clause (self, expr, mood)));
  else
    fm_phrases_add (parts, say_clause (self, expr, mood));
}

/* "Not all of A, B and C" is a demand that people make as "if A and B, then not C". */
static const char *
say_conditional (const FmWording *self, const FmExpr *expr, FmMood mood)
{
  GPtrArray *conditions = fm_phrases_new_list (self->phrases);
  const FmExpr *first = expr->left;
  const FmMood first_mood = (mood & MOOD_NEGATED) ^ MOOD_NEGATED;

  for (; is_junction (expr) && !is_conjunction (expr, mood) && !is_either_site (self, expr);
       expr = strip_negations (expr->right, &mood))
    list_parts (self, expr->left, (mood & MOOD_NEGATED) ^ MOOD_NEGATED, TRUE, FALSE, conditions);

  return SAY (self, "if %s, %s",
              conditions->len == 1 ? say_clause (self, first, first_mood)
                                   : fm_phrases_join (self->phrases, conditions, "and"),
              say_clause (self, expr, mood));
}

static const char *
say_junction (const FmWording *self, const FmExpr *expr, FmMood mood)
{
  const gboolean in_conjunction = is_conjunction (expr, mood);
  GPtrArray *parts = fm_phrases_new_list (self->phrases);

  if (is_either_site (self, expr))
    return say_either_site (self, expr, mood);
  if ((mood & MOOD_MUST) != 0 && !in_conjunction)
    return say_conditional (self, expr, mood);
  list_parts (self, expr, mood, in_conjunction, TRUE, parts);
  return fm_phrases_join (self->phrases, parts, in_conjunction ? "and" : "or");
}

static const char *
say_nonzero (const FmWording *self, const FmExpr *expr, FmMood mood)
{
  return SAY (self, "%s %s 0", fm_say_value (self, expr), fm_say_be (mood ^ MOOD_NEGATED, FALSE));
}

static const char *
say_recollection (const FmWording *self, const FmExpr *expr, FmMood mood)
{
  static const char *const verbs[] = {
    [MOOD_PLAIN] = "included",
    [MOOD_NEGATED] = "did not include",
    [MOOD_MUST] = "must have included",
    [MOOD_MUST | MOOD_NEGATED] = "must not have included",
  };
  const FmExpr *remembered = self->puzzle->remembered[expr->value];

  if (remembered->op != FM_OP_HEADS)
    return say_nonzero (self, expr, mood);
  return SAY (self, "the crew before %s %s", verbs[mood],
              fm_wording_some (self, fm_say_get_noun (OBJECT (self), remembered)));
}

static const char *
say_clause (const FmWording *self, const FmExpr *expr, FmMood mood)
{
  expr = strip_negations (expr, &mood);
  if (find_comparison (expr->op, MOOD_PLAIN) != NULL)
    return say_comparison (self, expr, mood);

  const char *term = fm_say_term (self, expr, mood);
  if (term != NULL)
    return term;

  switch (expr->op)
    {
    case FM_OP_AT:
    case FM_OP_PILOT:
      return say_clause ((FmWording[]){ fm_say_enter (self, expr) }, expr->left, mood);
    case FM_OP_AND:
    case FM_OP_OR:
      return say_junction (self, expr, mood);
    case FM_OP_IN:
      return say_listed (self, expr, mood);
    case FM_OP_HEADS:
      return say_presence (self, expr, mood);
    case FM_OP_OWN:
      return say_own_presence (self, expr, mood);
    case FM_OP_PREVIOUS:
      return say_recollection (self, expr, mood);
    case FM_OP_COUNT:
      return SAY (self, "there %s %s in which %s", fm_say_be (mood & MOOD_MUST, FALSE),
                  (mood & MOOD_NEGATED) != 0
                      ? SAY (self, "no %s", fm_say_get_noun (self, expr).one)
                      : fm_phrases_indefinite (self->phrases, fm_say_get_noun (self, expr).one),
                  say_clause (self, expr->left, MOOD_PLAIN));
    default:
      return say_nonzero (self, expr, mood);
    }
}

const char *
fm_say_truth (const FmWording *self, const FmExpr *expr)
{
  return say_clause (self, expr, MOOD_PLAIN);
}

const char *
fm_say_ban (const FmWording *self, const FmExpr *expr)
{
  if (expr->op == FM_OP_NUMBER)
    return expr->value != 0 ? "one rule forbids everything" : "one rule forbids nothing";
  if (expr->op == FM_OP_OR)
    return SAY (self, "%s; likewise, %s", fm_say_ban (self, expr->left),
                fm_say_ban (self, expr->right));
  return say_clause (self, expr, MOOD_MUST | MOOD_NEGATED);
}

const char *
fm_say_demand (const FmWording *self, const FmExpr *expr)
{
  return say_clause (self, expr, MOOD_MUST);
}
