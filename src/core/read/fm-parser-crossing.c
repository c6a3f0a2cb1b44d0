#include "fm-parser-private.h"

/* Whether the expression is worked out during a crossing; if not, fails at the next token. */
static gboolean
require_crossing (FmParser *self, const char *term)
{
  if (self->use == FM_USE_RULE || self->use == FM_USE_GOAL)
    fm_parser_refuse (self,
                      fm_reader_print (self->reader,
                                       "“%s” is about one crossing, so it may stand only in a "
                                       "change, in “trip-time”, or in a rule with “where: aboard”.",
                                       term));
  return !self->failed;
}

static FmPiece
read_time (FmParser *self, FmOp op)
{
  const FmReader *reader = self->reader;
  const char *name = op == FM_OP_ELAPSED ? "elapsed" : "duration";

  if (self->use == FM_USE_TRIP_TIME)
    return fm_parser_refuse (
        self, fm_reader_print (self->reader,
                               "“%s” is made from “trip-time”, so it cannot stand there.", name));
  if (op == FM_OP_ELAPSED && !reader->has_deadline)
    return fm_parser_refuse (self, "“elapsed” needs the puzzle to have a “deadline”.");
  if (op == FM_OP_DURATION && !require_crossing (self, name))
    return FM_NO_PIECE;

  const FmToken *token = self->token++;
  FmExpr *expr = fm_expr_new (op, NULL, NULL);
  expr->decimals = reader->puzzle->time_decimals;
  return fm_parser_finish (self, expr, token, (FmRange){ 0, reader->max_duration }, FM_NO_RANGE);
}

static void
read_place (FmParser *self, FmExpr *expr)
{
  const FmEntity *place = fm_parser_read_entity (self, FM_KIND_PLACE, "a place");

  if (place == NULL)
    return;
  expr->value = place->index;
  expr->name = place->name;
}

static FmPiece
read_end (FmParser *self, FmOp op)
{
  if (!require_crossing (self, op == FM_OP_FROM ? "from(…)" : "to(…)"))
    return FM_NO_PIECE;

  const FmToken *first = self->token++;
  FmExpr *expr = fm_expr_new (op, NULL, NULL);
  fm_parser_open (self);
  read_place (self, expr);
  fm_parser_close (self);
  return fm_parser_finish (self, expr, first, FM_NO_RANGE, FM_NO_RANGE);
}

static void
read_place_or_end (FmParser *self, FmExpr *expr)
{
  const char *word = fm_parser_get_word (self, self->token, self->token).text;
  const gboolean is_from = g_ascii_strcasecmp (word, "from") == 0;

  if ((!is_from && g_ascii_strcasecmp (word, "to") != 0)
      || fm_reader_has_name (self->reader, FM_KIND_PLACE, word))
    read_place (self, expr);
  else if (require_crossing (self, is_from ? "at(from, …)" : "at(to, …)"))
    {
      expr->value = is_from ? FM_AT_FROM : FM_AT_TO;
      self->token++;
    }
  if (!fm_parser_accept (self, FM_TOKEN_COMMA))
    fm_parser_fail_for_want (self, "a comma and an expression");
}

static FmPiece
read_refocused (FmParser *self, FmOp op)
{
  if (self->in_at)
    return fm_parser_refuse (
        self, "“at(…)” and “pilot(…)” cannot stand inside themselves or each other.");

  const FmToken *first = self->token++;
  FmExpr *expr = fm_expr_new (op, NULL, NULL);
  fm_parser_open (self);
  if (op == FM_OP_AT)
    read_place_or_end (self, expr);
  else
    self->reader->puzzle->uses_pilot = TRUE;

  self->in_at = TRUE;

  const FmPiece inside = fm_parser_read_expression (self);
  self->in_at = FALSE;
  expr->left = inside.expr;
  fm_parser_close (self);
  return fm_parser_finish (self, expr, first, inside.range, FM_NO_RANGE);
}

static const struct
{
  const char *word;
  gboolean is_function;
  FmOp op;
  FmPiece (*read) (FmParser *self, FmOp op);
} terms[] = {
  { "elapsed", FALSE, FM_OP_ELAPSED, read_time }, { "duration", FALSE, FM_OP_DURATION, read_time },
  { "from", TRUE, FM_OP_FROM, read_end },         { "to", TRUE, FM_OP_TO, read_end },
  { "at", TRUE, FM_OP_AT, read_refocused },       { "pilot", TRUE, FM_OP_PILOT, read_refocused },
};

gboolean
fm_parser_read_crossing_term (FmParser *self, FmPiece *piece)
{
  const char *word = fm_parser_get_word (self, self->token, self->token).text;
  const gboolean is_call = self->token[1].kind == FM_TOKEN_OPEN;
  guint i = 0;

  while (i < G_N_ELEMENTS (terms)
         && (terms[i].is_function != is_call || g_ascii_strcasecmp (word, terms[i].word) != 0))
    i++;
  if (i == G_N_ELEMENTS (terms))
    return FALSE;

  const gboolean is_hidden = fm_reader_has_name (self->reader, FM_KINDS_SHARED, word);
  if (is_hidden && !is_call)
    return FALSE;

  fm_reader_need_format_2 (self->reader);
  if (is_hidden)
    *piece = fm_parser_refuse (
        self, fm_reader_print (self->reader,
                               "The puzzle's own name “%s” hides “%s(…)”. Choose another name.",
                               word, terms[i].word));
  else if (self->use == FM_USE_CONSTANT)
    *piece = fm_parser_refuse_in_constant (self);
  else
    *piece = terms[i].read (self, terms[i].op);
  return TRUE;
}
