/* A clause tells of one thing. A comma, an "and" or the edge of a cell ends it only if it is whole
 * and what follows could not be a part of it. Where it is unclear whom a name between two verbs
 * goes with, both verbs stay in one clause, which is then refused. */

#include "fm-line.h"

#define MAX_LOOKAHEAD 64
#define JOINTS TOKEN_THEN, TOKEN_BECAUSE, TOKEN_AFTER, TOKEN_IF, TOKEN_WHICH
#define ENDS TOKEN_END, TOKEN_STOP, STATES, CUES

typedef struct
{
  GArray *clauses;
  FmClause clause;
  FmShape shape;
} Cutter;

void
fm_shape_add (FmShape *self, const FmAnswerToken *token)
{
  const gboolean is_location = token->kind == TOKEN_PLACE && token[-1].kind == TOKEN_AT;

  self->n_people += IS (token, TOKEN_WHO, TOKEN_EVERYONE);
  self->n_unknown += token->kind == TOKEN_UNKNOWN;
  self->has_travel |= !self->has_verb && IS (token, TRAVEL_VERBS, TOKEN_CARRYING);
  self->has_verb |= IS (token, VERBS, TOKEN_CARRYING);
  self->has_way |=
      IS (token, WAYS, TOKEN_RETURN, TOKEN_SIDE) || (token->kind == TOKEN_PLACE && !is_location);
  self->has_arrow |= token->kind == TOKEN_ARROW;
  self->has_location |= is_location || token->kind == TOKEN_THERE;
  self->has_remark |=
      IS (token, TOKEN_REMARK, TOKEN_TOTAL, TOKEN_NOT, TOKEN_MUST, TOKEN_REPEAT, CUES);
  if (IS (token, TOKEN_BACK, TOKEN_RETURN)
      || (IS (token, TOKEN_ARROW, TOKEN_CLIMB) && token->index == 0))
    self->sense = -1;
  else if (self->sense == 0 && IS (token, WAYS))
    self->sense = 1;
}

static gboolean
is_whole (const FmShape *shape)
{
  return shape->has_verb || shape->sense != 0
         || (shape->n_people > 0 && (shape->has_way || shape->has_location));
}

/* What follows @joint, as far as the next. */
static FmShape
look_ahead (const FmAnswerToken *joint, gboolean past_commas)
{
  FmShape shape = { 0 };

  for (const FmAnswerToken *token = joint + 1; token < joint + MAX_LOOKAHEAD; token++)
    {
      if (IS (token, ENDS, JOINTS, SEPARATORS) || token->begins_item
          || (IS (token, TOKEN_COMMA, TOKEN_AND) && (!past_commas || is_whole (&shape)))
          || (token->kind == TOKEN_TO && IS (&token[1], VERBS))
          || (token->kind == TOKEN_DROP && token > joint + 1 && fm_token_ends_in (token, "ing")))
        break;
      fm_shape_add (&shape, token);
    }
  return shape;
}

static gboolean
conflict (const FmShape *a, const FmShape *b)
{
  return a->sense * b->sense < 0 || (a->has_arrow && b->has_arrow);
}

/* ", with the goat", ", alone", "| left to right" */
static gboolean
goes_on (const Cutter *self, const FmAnswerToken *joint)
{
  const FmShape next = look_ahead (joint, FALSE);

  if (conflict (&self->shape, &next))
    return FALSE;
  if (joint[1].kind == TOKEN_CARRYING)
    return self->shape.has_travel || !self->shape.has_verb;
  if (next.has_verb || next.has_remark || IS (&joint[1], TOKEN_NUMBER, TOKEN_COUNT))
    return FALSE;
  return joint[1].kind == TOKEN_WITH || (next.n_people == 0 && next.n_unknown == 0)
         || (IS (&joint[1], TOKEN_TO, TOKEN_FROM) && next.n_unknown == 0);
}

/* Whether the next clause begins at @joint, which stands between two names. */
static gboolean
parts_names (const Cutter *self, const FmAnswerToken *joint)
{
  const FmAnswerToken *end = joint;
  guint n_joints[2] = { 0 }; /* ands and commas, where ", and" is a comma */

  for (; IS (end, TOKEN_WHO, TOKEN_AND, TOKEN_COMMA) && end < joint + MAX_LOOKAHEAD; end++)
    ;
  const FmShape next = look_ahead (end - 1, FALSE);
  if (end[-1].kind != TOKEN_WHO
      || !(
          (IS (end, VERBS, TOKEN_MUST, TOKEN_NOT) && (self->shape.has_verb || !self->shape.has_way))
          || conflict (&self->shape, &next)
          || (next.has_way && !next.has_verb && self->shape.has_way && !self->shape.has_verb))
      || (IS (end, VERBS) && fm_token_ends_in (end, "ing")))
    return FALSE;

  const FmAnswerToken *first = joint;
  while (first > self->clause.first && IS (&first[-1], TOKEN_WHO, TOKEN_AND, TOKEN_COMMA)
         && first > joint - MAX_LOOKAHEAD)
    first--;
  for (const FmAnswerToken *token = first + 1; token < end; token++)
    if (token->kind != TOKEN_WHO && token[-1].kind == TOKEN_WHO)
      n_joints[token->kind == TOKEN_COMMA]++;
  if (joint->kind == TOKEN_COMMA)
    return n_joints[1] == 1 || joint[1].kind == TOKEN_AND;
  return n_joints[0] == 1 && n_joints[1] == 0;
}

/* "To begin with, the man crosses", but not "cop, thief cross". */
static gboolean
is_lead_in (const Cutter *self, const FmAnswerToken *comma)
{
  const FmShape *shape = &self->shape;

  if (comma->kind != TOKEN_COMMA || !look_ahead (comma, TRUE).has_verb)
    return FALSE;
  if (shape->has_remark || self->clause.joint == TOKEN_BECAUSE)
    return comma[1].kind != TOKEN_UNKNOWN;
  return shape->n_people == 0 && shape->n_unknown != 1 && !shape->has_way;
}

/* "on the way back, he takes the goat", "cross, man, goat" */
static gboolean
waits_for_crew (const Cutter *self, const FmAnswerToken *joint)
{
  const FmShape next = look_ahead (joint, TRUE);

  if (self->shape.n_people > 0)
    return FALSE;
  if (!self->shape.has_verb)
    return self->clause.first->kind == TOKEN_AT;
  return self->shape.has_travel && !self->shape.has_way && !is_whole (&next);
}

static gboolean
ends_at_comma (const Cutter *self, const FmAnswerToken *joint)
{
  const FmAnswerToken *next = joint + 1 + (joint[1].kind == TOKEN_AND);

  if (joint[-1].kind == TOKEN_COMMA)
    return FALSE;
  if (!is_whole (&self->shape))
    return next->kind != TOKEN_WHICH && is_lead_in (self, joint);
  if (joint[-1].kind == TOKEN_WHO && next->kind == TOKEN_WHO)
    return parts_names (self, joint);
  /* "the fox and the goose" */
  if (joint[-1].kind == TOKEN_WHO && next->kind == TOKEN_UNKNOWN
      && IS (&next[1], ENDS, WAYS, TOKEN_TO, TOKEN_AND, TOKEN_COMMA))
    return FALSE;
  return !(next->kind == TOKEN_WHO && waits_for_crew (self, joint)) && !goes_on (self, next - 1);
}

/* "Trip back: one agent rows". The label keeps only what tells the way. */
static gboolean
join_label (Cutter *self, FmAnswerToken *separator)
{
  const FmShape next = look_ahead (separator, TRUE);

  if (!(self->shape.has_way || self->shape.has_travel) || (next.has_verb && !next.has_travel)
      || next.has_remark || conflict (&self->shape, &next)
      || (self->shape.has_verb && !self->shape.has_travel)
      || (next.n_people == 0 && !next.has_travel && !IS (&separator[1], TOKEN_NOBODY, TOKEN_ALONE)))
    return FALSE;

  self->shape = (FmShape){ 0 };
  for (FmAnswerToken *token = (FmAnswerToken *) self->clause.first; token < separator; token++)
    {
      if (token->kind == TOKEN_RETURN)
        token->kind = TOKEN_BACK;
      else if (IS (token, TOKEN_UNKNOWN, TOKEN_REMARK) || (next.has_verb && IS (token, VERBS)))
        token->kind = TOKEN_ERASED;
      fm_shape_add (&self->shape, token);
    }
  return TRUE;
}

static gboolean
ends_at_separator (Cutter *self, FmAnswerToken *separator)
{
  const FmShape next = look_ahead (separator, TRUE);

  if (separator->kind == TOKEN_GAP
      && (IS (&separator[-1], TOKEN_AND, TOKEN_CARRY, PREPOSITIONS)
          || IS (&separator[1], TOKEN_AND, TOKEN_COMMA)
          || (!is_whole (&self->shape) && self->shape.n_people > 0)))
    return FALSE;
  if (self->shape.n_people == 0)
    return !join_label (self, separator)
           && !(is_whole (&self->shape) && !self->shape.has_remark && separator->kind != TOKEN_COLON
                && goes_on (self, separator));
  if (!self->shape.has_verb && next.has_travel && IS (&separator[1], TRAVEL_VERBS)
      && !conflict (&self->shape, &next))
    return FALSE;
  return !goes_on (self, separator);
}

/* "The twin who stayed rows back" loses its middle. */
static gboolean
erase_relative (const Cutter *self, FmAnswerToken *which)
{
  FmAnswerToken *end = which + 1;

  if (self->shape.has_verb || which[-1].kind != TOKEN_WHO || !IS (end, TOKEN_BE, TOKEN_STAY))
    return FALSE;
  while (!IS (end, ENDS, TRAVEL_VERBS, TOKEN_COMMA, TOKEN_AND) && end < which + MAX_LOOKAHEAD)
    end++;
  if (!IS (end, TRAVEL_VERBS))
    return FALSE;
  while (which < end)
    (which++)->kind = TOKEN_ERASED;
  return TRUE;
}

/* Whether @token parts two clauses, and belongs to neither. */
static gboolean
is_joint (Cutter *self, FmAnswerToken *token)
{
  /* In "returns → 1 minute", an arrow only points to what comes of it. */
  if (token->kind == TOKEN_ARROW
      && (self->shape.has_verb || (self->shape.sense != 0 && !self->shape.has_arrow))
      && !IS (&token[1], TOKEN_END, TOKEN_STOP, TOKEN_PLACE, TOKEN_COMMA, SEPARATORS))
    token->kind = TOKEN_DASH;

  if (IS (token, TOKEN_COMMA, TOKEN_AND))
    return token == self->clause.first || ends_at_comma (self, token);
  if (IS (token, SEPARATORS) || (token->kind == TOKEN_SLASH && is_whole (&self->shape)))
    return token == self->clause.first || ends_at_separator (self, token);
  if (token->kind == TOKEN_THEN && !is_whole (&self->shape) && token[-1].kind == TOKEN_WHO
      && IS (&token[1], VERBS, TOKEN_MUST))
    return FALSE;
  if (token->kind == TOKEN_TO)
    return IS (&token[1], VERBS) || (token[1].kind == TOKEN_UNKNOWN && token[2].kind == TOKEN_WHO);
  return IS (token, TOKEN_STOP, JOINTS)
         && !(token->kind == TOKEN_WHICH && erase_relative (self, token));
}

/* Whether a clause begins with @token, though nothing parts it from the last. */
static gboolean
begins_clause (const Cutter *self, const FmAnswerToken *token)
{
  const FmShape *shape = &self->shape;

  if (token->begins_item || IS (token, CUES) || IS (&token[-1], CUES, TOKEN_STATE))
    return TRUE;
  if (IS (token, STATES) || IS (&token[-1], STATES))
    return token->kind != token[-1].kind || token->kind == TOKEN_BANK;
  if (token->kind == TOKEN_ARROW)
    return shape->has_arrow;
  if (token->kind == TOKEN_WHO)
    return token[-1].kind == TOKEN_ARROW && shape->n_people > 0;
  if (token->kind == TOKEN_DROP && fm_token_ends_in (token, "ing"))
    return is_whole (shape);
  return IS (token, TOKEN_DROP, TOKEN_LOAD, TOKEN_STAY, TOKEN_NOT, TOKEN_TOTAL)
         && (shape->has_travel || shape->has_arrow)
         && (token[-1].kind != TOKEN_WHO || IS (token, TOKEN_NOT, TOKEN_TOTAL))
         && (token->kind != TOKEN_TOTAL || shape->has_way || shape->n_people > 1
             || token[-1].kind != TOKEN_CARRY);
}

static void
end_clause (Cutter *self, const FmAnswerToken *end)
{
  if (end == self->clause.first)
    return;
  self->clause.end = end;
  g_array_append_val (self->clauses, self->clause);
  self->clause = (FmClause){ end, .joint = TOKEN_ERASED };
  self->shape = (FmShape){ 0 };
}

/* Banks that stand before the move may be those after it, unless the line gives them again. */
static void
put_banks_last (GArray *clauses)
{
  g_autoptr (GArray) leading = g_array_new (FALSE, FALSE, sizeof (FmClause));
  guint places = 0;
  guint next = 0;

  for (; next < clauses->len && g_array_index (clauses, FmClause, next).first->kind == TOKEN_BANK;
       next++)
    places |= 1U << g_array_index (clauses, FmClause, next).first->who.mention.place;
  g_array_append_vals (leading, clauses->data, next);
  while (next < clauses->len && g_array_index (clauses, FmClause, next).first->kind != TOKEN_BANK)
    next++;
  if (next < clauses->len
      && (places >> g_array_index (clauses, FmClause, next).first->who.mention.place & 1) != 0)
    return;
  g_array_insert_vals (clauses, next, leading->data, leading->len);
  g_array_remove_range (clauses, 0, leading->len);
}

GArray *
fm_line_cut (FmAnswerLine *line)
{
  FmAnswerToken *token = fm_tokens_first (line->tokens);
  Cutter self = { g_array_new (FALSE, FALSE, sizeof (FmClause)),
                  .clause = { token, .joint = TOKEN_STOP, .begins_sentence = TRUE } };

  for (; token->kind != TOKEN_END; token++)
    if (is_joint (&self, token))
      {
        end_clause (&self, token);
        self.clause.first = token + 1;
        self.clause.begins_sentence |= token->kind == TOKEN_STOP;
        self.clause.is_set_off |= IS (token, SEPARATORS, TOKEN_SLASH);
        if (self.clause.joint == TOKEN_ERASED || !IS (token, TOKEN_COMMA, SEPARATORS))
          self.clause.joint = token->kind;
        token[1].begins_item |= token->begins_item && token[1].kind != TOKEN_END;
      }
    else
      {
        if (begins_clause (&self, token))
          end_clause (&self, token);
        fm_shape_add (&self.shape, token);
      }
  end_clause (&self, token);
  put_banks_last (self.clauses);
  return self.clauses;
}
