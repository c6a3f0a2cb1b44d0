/* The clauses that speak of somebody's condition, of the pilot, the boats, the turn or the clock.
 */

#include "fm-say-rule.h"

const char *
fm_say_be (FmMood mood, FmAgreement agreement)
{
  static const char *const forms[][2] = { { "is", "is not" },
                                          { "are", "are not" },
                                          { "am", "am not" } };

  if ((mood & MOOD_MUST) != 0)
    return (mood & MOOD_NEGATED) != 0 ? "must not be" : "must be";
  return forms[agreement][(mood & MOOD_NEGATED) != 0];
}

static guint
get_counter (const FmExpr *expr)
{
  return expr->op == FM_OP_HEADS && expr->marks != 0 && expr->marks != FM_MARK_PILOT
             ? (guint) g_bit_nth_lsf (expr->marks, -1)
             : FM_NO_COUNTER;
}

/* "is numb", "must not have a badge" */
static const char *
say_condition (const FmWording *self, guint counter, FmMood mood)
{
  if ((mood & MOOD_MUST) == 0)
    return fm_wording_has_condition (self, counter, mood == MOOD_PLAIN, FM_AGREES_AS_ONE);
  return SAY (self, "must %s%s", (mood & MOOD_NEGATED) != 0 ? "not " : "",
              fm_wording_condition (self, counter));
}

/* @who, and where they are unless that is anywhere. */
static const char *
say_there (const FmWording *self, const char *who)
{
  return self->of_all && self->there == NULL ? who
                                             : SAY (self, "%s %s", who, fm_wording_there (self));
}

static const char *
say_of_pilot (const FmWording *self, const FmExpr *expr, FmMood mood)
{
  const FmNoun pilot = fm_wording_marked (self, FM_MARK_PILOT);
  const FmNoun noun = fm_say_get_noun (OBJECT (self), expr);

  if (get_counter (expr) != FM_NO_COUNTER)
    return SAY (self, "%s %s", pilot.only, say_condition (self, get_counter (expr), mood));
  if (noun.is_everyone || expr->marks == FM_MARK_PILOT)
    return SAY (self, "there %s %s %s", fm_say_be (mood, FALSE), pilot.article, pilot.one);
  return SAY (self, "%s %s %s", pilot.only, fm_say_be (mood, FALSE), fm_wording_some (self, noun));
}

/* NULL where there is a noun for those who are marked. */
static const char *
say_of_anyone (const FmWording *self, guint counter, FmMood mood)
{
  if (counter == FM_NO_COUNTER
      || (!self->of_all && !fm_wording_holders (self, counter).is_everyone))
    return NULL;
  if ((mood & MOOD_NEGATED) == 0)
    return SAY (self, "%s %s", say_there (self, "someone"), say_condition (self, counter, mood));
  return SAY (self, "%s %s", say_there (self, "nobody"),
              (mood & MOOD_MUST) != 0 ? SAY (self, "may %s", fm_wording_condition (self, counter))
                                      : say_condition (self, counter, MOOD_PLAIN));
}

static const char *
say_boat (const FmWording *self, const FmExpr *expr, FmMood mood)
{
  const char *there = self->there != NULL ? self->there : "there";

  if (expr->op == FM_OP_BOAT && self->puzzle->n_boats > 1)
    return SAY (self, "there %s %s %s", fm_say_be (mood, FALSE), fm_wording_some_boat (self),
                there);

  const FmWording one =
      fm_wording_of_boat (self, expr->op == FM_OP_NAMED_BOAT ? (guint) expr->value : 0);
  if (expr->op == FM_OP_NAMED_BOAT && self->of_crew && self->there == NULL)
    return SAY (self, "the %s %s by %s", fm_wording_crossing (self), fm_say_be (mood, FALSE),
                fm_wording_bare_boat (&one));
  return SAY (self, "%s %s %s", fm_wording_boat (&one), fm_say_be (mood, FALSE), there);
}

const char *
fm_say_term (const FmWording *self, const FmExpr *expr, FmMood mood)
{
  switch (expr->op)
    {
    case FM_OP_HEADS:
      return self->of_pilot ? say_of_pilot (self, expr, mood)
                            : say_of_anyone (self, get_counter (expr), mood);
    case FM_OP_BOAT:
    case FM_OP_NAMED_BOAT:
      return say_boat (self, expr, mood);
    case FM_OP_NAMED_TURN:
      return SAY (self, "it %s %s", fm_say_be (mood, FALSE),
                  fm_wording_turn (self, (guint) expr->value));
    case FM_OP_FROM:
    case FM_OP_TO:
      return SAY (self, "the %s %s %s %s", fm_wording_crossing (self), fm_say_be (mood, FALSE),
                  expr->op == FM_OP_FROM ? "from" : "to",
                  fm_wording_place (self, (guint) expr->value));
    default:
      return NULL;
    }
}

guint
fm_say_find_subset (const FmWording *self, const FmExpr *marked, const FmExpr *among)
{
  const guint counter = get_counter (marked);

  return counter != FM_NO_COUNTER && !self->of_pilot && among->op == FM_OP_HEADS
                 && among->marks == 0 && !fm_say_get_noun (self, among).is_name
                 && fm_actor_set_is_empty (
                     fm_actor_set_subtract (self->puzzle->counters[counter].holders, among->set))
             ? counter
             : FM_NO_COUNTER;
}

/* That all of @among are marked, or else that one is not. */
static const char *
say_all_marked (const FmWording *self, guint counter, const FmExpr *among, gboolean are_all,
                FmMood must)
{
  const FmNoun noun = fm_say_get_noun (self, among);
  const char *one =
      say_there (self, noun.is_everyone ? "someone" : SAY (self, "%s %s", noun.article, noun.one));

  if (are_all)
    return SAY (self, "%s %s",
                say_there (self, noun.is_everyone ? "everyone" : SAY (self, "every %s", noun.one)),
                say_condition (self, counter, must));
  if (must == MOOD_PLAIN)
    return SAY (self, "%s %s", one, say_condition (self, counter, MOOD_NEGATED));
  return SAY (self, "there must be %s %s %s", one, noun.is_everyone ? "who" : "that",
              say_condition (self, counter, MOOD_NEGATED));
}

/* "begin" or "end", where @expr is the time at which this crossing does; otherwise NULL. */
static const char *
find_moment (const FmWording *self, const FmExpr *expr)
{
  if (!self->of_crew)
    return NULL;
  if (expr->op == FM_OP_ADD && MIN (expr->left->op, expr->right->op) == FM_OP_ELAPSED
      && MAX (expr->left->op, expr->right->op) == FM_OP_DURATION)
    return "end";
  return expr->op == FM_OP_ELAPSED ? "begin" : NULL;
}

static const char *
say_moment (const FmWording *self, const char *verb, FmOp op, const FmExpr *time, FmMood must)
{
  static const char *const bounds[] = {
    [FM_OP_LESS] = "less than",    [FM_OP_LESS_EQUAL] = "at most",
    [FM_OP_GREATER] = "more than", [FM_OP_GREATER_EQUAL] = "at least",
    [FM_OP_EQUAL] = "exactly",     [FM_OP_NOT_EQUAL] = "at any time but",
  };

  return SAY (self, "the %s %s %s %s after the start", fm_wording_crossing (self),
              must != MOOD_PLAIN ? SAY (self, "must %s", verb) : VERB (self, verb, FALSE),
              bounds[op], fm_say_quantity (self, time, fm_wording_time_unit (self)));
}

const char *
fm_say_term_comparison (const FmWording *self, FmOp op, const FmExpr *left, const FmExpr *right,
                        FmMood must)
{
  const gboolean is_equality = op == FM_OP_EQUAL || op == FM_OP_NOT_EQUAL;
  const guint fewer = fm_say_find_subset (self, left, right);
  const guint more = fm_say_find_subset (self, right, left);

  if (fewer != FM_NO_COUNTER && (is_equality || op == FM_OP_LESS || op == FM_OP_GREATER_EQUAL))
    return say_all_marked (self, fewer, right, op == FM_OP_EQUAL || op == FM_OP_GREATER_EQUAL,
                           must);
  if (more != FM_NO_COUNTER && (is_equality || op == FM_OP_GREATER || op == FM_OP_LESS_EQUAL))
    return say_all_marked (self, more, left, op == FM_OP_EQUAL || op == FM_OP_LESS_EQUAL, must);
  if (right->op == FM_OP_NUMBER && find_moment (self, left) != NULL)
    return say_moment (self, find_moment (self, left), op, right, must);
  if (is_equality && fm_say_is_truth (left) && fm_say_is_truth (right))
    return SAY (
        self, "%s of these %s true (%s; %s)", op == FM_OP_EQUAL ? "both or neither" : "just one",
        fm_say_be (must, op == FM_OP_EQUAL), fm_say_truth (self, left), fm_say_truth (self, right));
  return NULL;
}
