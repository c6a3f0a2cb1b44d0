#include "fm-parser-private.h"

static FmPiece
finish_term (FmParser *self, FmExpr *expr, const FmToken *first)
{
  return fm_parser_finish (self, expr, first, FM_NO_RANGE, FM_NO_RANGE);
}

FmPiece
fm_parser_refuse (FmParser *self, const char *message)
{
  return fm_parser_fail (self, self->token, self->token, message);
}

FmPiece
fm_parser_refuse_in_constant (FmParser *self)
{
  return fm_parser_refuse (
      self,
      fm_reader_print (self->reader, "“%s” must be a constant, made of numbers and parameters.",
                       self->source->field.key));
}

const FmEntity *
fm_parser_read_entity (FmParser *self, FmKinds kinds, const char *wanted)
{
  static const char *const others[] = { "boat", "turn", "pilot", "elapsed", "duration", NULL };
  const gboolean is_term = (kinds & FM_KINDS_OF_ACTORS) && (kinds & FM_KIND_PARAMETER);
  const FmToken *token = self->token;

  if (!fm_parser_accept (self, FM_TOKEN_NAME))
    {
      fm_parser_fail_for_want (self, wanted);
      return NULL;
    }

  const FmExcerpt word = fm_parser_get_word (self, token, token);
  const FmKinds space = (kinds & FM_KINDS_SHARED) != 0 ? FM_KINDS_SHARED : kinds;
  if (!fm_reader_has_name (self->reader, space, word.text) && !fm_name_equal (word.text, "everyone")
      && fm_parser_refuse_spaced_name (self, token))
    return NULL;

  const FmEntity *entity = fm_reader_resolve (self->reader, &word, kinds, is_term ? others : NULL);
  self->failed = entity == NULL;
  return entity;
}

static FmPiece
read_number (FmParser *self)
{
  const FmToken *token = self->token++;
  const FmExcerpt word = fm_parser_get_word (self, token, token);
  FmDecimal value = { 0 };

  self->failed = !fm_reader_parse_decimal (self->reader, &word, &value);

  FmExpr *expr = fm_expr_new_number (value.scaled);
  expr->decimals = value.decimals;
  return finish_term (self, expr, token);
}

static FmPiece
read_site_word (FmParser *self, FmOp op)
{
  if (self->use == FM_USE_CONSTANT)
    return fm_parser_refuse_in_constant (self);
  if (op == FM_OP_TURN && !self->reader->has_cycle)
    return fm_parser_refuse (self, "“turn” needs the boat to have a “cycle”.");

  const FmToken *token = self->token++;
  return finish_term (self, fm_expr_new (op, NULL, NULL), token);
}

static FmPiece
refuse_function (FmParser *self, const char *name)
{
  static const char *const functions[] = { "sum", "max",  "min", "count", "previous",
                                           "at",  "from", "to",  "pilot", NULL };

  return fm_parser_refuse (
      self, fm_reader_print (self->reader, "Unknown function “%s”.%s", name,
                             fm_reader_suggest (self->reader, fm_name_nearest (name, functions))));
}

static FmExpr *
make_count (FmOp op, const FmEntity *entity)
{
  FmExpr *expr = fm_expr_new_set (op, entity->actors, entity->name);

  expr->marks = entity->marks;
  return expr;
}

static FmExpr *
make_named (const FmPuzzle *puzzle, const FmEntity *entity)
{
  FmExpr *expr = make_count (FM_OP_HEADS, entity);

  if (entity->kind == FM_KIND_BOAT)
    expr->op = FM_OP_NAMED_BOAT;
  else if (entity->kind == FM_KIND_TURN)
    expr->op = FM_OP_NAMED_TURN;
  else if (entity->kind == FM_KIND_COUNTER && entity->marks == 0)
    expr->op = FM_OP_COUNTER;
  else if (entity->kind == FM_KIND_PARAMETER)
    expr->op = FM_OP_NUMBER;
  if (expr->op != FM_OP_HEADS)
    expr->value =
        expr->op == FM_OP_NUMBER ? puzzle->parameters[entity->index].value : entity->index;
  return expr;
}

static FmPiece
read_name (FmParser *self)
{
  const FmToken *token = self->token;
  const char *name = fm_parser_get_word (self, token, token).text;
  FmPiece piece;

  if (fm_parser_read_crossing_term (self, &piece))
    return piece;
  if (g_ascii_strcasecmp (name, "boat") == 0)
    return read_site_word (self, FM_OP_BOAT);
  if (g_ascii_strcasecmp (name, "turn") == 0)
    return read_site_word (self, FM_OP_TURN);
  if (token[1].kind == FM_TOKEN_OPEN && fm_scope_lookup (&self->reader->names, name) == NULL)
    return refuse_function (self, name);

  const FmKinds kinds =
      self->use == FM_USE_CONSTANT ? FM_KIND_PARAMETER : FM_KINDS_SHARED & ~FM_KIND_PARTY;
  const FmEntity *entity = fm_parser_read_entity (self, kinds, "a name");
  return entity != NULL ? finish_term (self, make_named (self->reader->puzzle, entity), token)
                        : FM_NO_PIECE;
}

static FmPiece
read_own (FmParser *self)
{
  if (!self->may_own)
    return fm_parser_refuse (self,
                             "In an expression, “own” may stand only inside “count(PARTY, …)”.");

  const FmToken *first = self->token++;
  const FmEntity *entity = fm_parser_read_entity (self, FM_KINDS_SELECTING, "an actor or a tag");
  if (entity == NULL)
    return FM_NO_PIECE;
  return finish_term (self, make_count (FM_OP_OWN, entity), first);
}

static FmPiece
read_fold (FmParser *self, FmOp op)
{
  const FmToken *first = self->token++;
  const FmEntity *whom = NULL;

  fm_parser_open (self);

  const FmEntity *property = fm_parser_read_entity (self, FM_KIND_PROPERTY, "a property");
  if (fm_parser_accept (self, FM_TOKEN_COMMA))
    whom = fm_parser_read_entity (self, FM_KINDS_SELECTING, "an actor or a tag");
  fm_parser_close (self);
  if (property == NULL)
    return FM_NO_PIECE;

  FmExpr *expr = whom != NULL ? make_count (op, whom)
                              : fm_expr_new_set (op, self->reader->everyone.actors, NULL);
  expr->value = property->index;
  expr->decimals = self->reader->puzzle->properties[property->index].decimals;
  return finish_term (self, expr, first);
}

static FmPiece
read_count (FmParser *self)
{
  if (self->in_count)
    return fm_parser_refuse (self, "One “count(…)” cannot stand inside another.");

  const FmToken *first = self->token++;
  fm_parser_open (self);

  const FmEntity *party = fm_parser_read_entity (self, FM_KIND_PARTY, "a party");
  if (party == NULL || !fm_parser_accept (self, FM_TOKEN_COMMA))
    return fm_parser_fail_for_want (self, "a comma and a test");

  FmExpr *expr = fm_expr_new_set (FM_OP_COUNT, fm_actor_set_of (party->index), party->name);
  self->in_count = self->may_own = TRUE;
  expr->left = fm_parser_read_expression (self).expr;
  self->in_count = self->may_own = FALSE;
  fm_parser_close (self);
  return finish_term (self, expr, first);
}

/* Takes @expr, and returns its index among the puzzle's remembered expressions. */
static guint
remember (FmReader *reader, FmExpr *expr)
{
  gpointer index = NULL;

  if (g_hash_table_lookup_extended (reader->remembered, expr, NULL, &index))
    fm_expr_free (expr);
  else
    {
      index = GUINT_TO_POINTER (g_hash_table_size (reader->remembered));
      g_hash_table_insert (reader->remembered, expr, index);
    }
  return GPOINTER_TO_UINT (index);
}

static FmPiece
read_previous (FmParser *self)
{
  if (self->use != FM_USE_CREW_RULE)
    return fm_parser_refuse (self, "“previous(…)” may stand only in a rule with “where: aboard”.");
  if (self->in_at)
    return fm_parser_refuse (
        self, "“previous(…)” cannot stand inside “at(…)” or “pilot(…)”. Put it around them.");
  if (self->in_previous)
    return fm_parser_refuse (self, "One “previous(…)” cannot stand inside another.");

  const FmToken *first = self->token++;
  fm_parser_open (self);
  self->in_previous = TRUE;
  self->may_own = FALSE;

  const FmPiece inside = fm_parser_read_expression (self);
  self->in_previous = FALSE;
  self->may_own = self->in_count;
  fm_parser_close (self);
  if (inside.expr == NULL)
    return FM_NO_PIECE;

  FmExpr *expr = fm_expr_new (FM_OP_PREVIOUS, NULL, NULL);
  expr->decimals = inside.expr->decimals;
  expr->value = remember (self->reader, inside.expr);
  return fm_parser_finish (self, expr, first, inside.range, FM_NO_RANGE);
}

static FmPiece
read_bracketed (FmParser *self)
{
  const FmToken *first = self->token;

  fm_parser_open (self);

  FmPiece piece = fm_parser_read_expression (self);
  fm_parser_close (self);
  piece.first = first;
  return piece;
}

FmPiece
fm_parser_read_term (FmParser *self)
{
  const FmTokenKind kind = self->token->kind;

  if (self->failed)
    return FM_NO_PIECE;
  if (self->use == FM_USE_CONSTANT && kind >= FM_TOKEN_SUM && kind <= FM_TOKEN_OWN)
    return fm_parser_refuse_in_constant (self);
  switch (kind)
    {
    case FM_TOKEN_NUMBER:
      return read_number (self);
    case FM_TOKEN_NAME:
      return read_name (self);
    case FM_TOKEN_OWN:
      return read_own (self);
    case FM_TOKEN_SUM:
      return read_fold (self, FM_OP_SUM);
    case FM_TOKEN_MAX:
      return read_fold (self, FM_OP_MAX);
    case FM_TOKEN_MIN:
      return read_fold (self, FM_OP_MIN);
    case FM_TOKEN_COUNT:
      return read_count (self);
    case FM_TOKEN_PREVIOUS:
      return read_previous (self);
    case FM_TOKEN_OPEN:
      return read_bracketed (self);
    default:
      return fm_parser_fail_for_want (self, "a number or a name");
    }
}
