/* Recursive descent, a function a level of binding. Each node gets its range as it is made, which
 * shows that it cannot overflow, and a node of nothing but numbers is replaced by its value. */

#include "fm-parser-private.h"

#include "fm-site.h"

typedef enum
{
  LEVEL_OR,
  LEVEL_AND,
  LEVEL_NOT,
  LEVEL_COMPARISON,
  LEVEL_SUM,
  LEVEL_PRODUCT,
  LEVEL_SIGN,
} Level;

static const struct
{
  FmTokenKind token;
  Level level;
  FmOp op;
} operators[] = {
  { FM_TOKEN_OR, LEVEL_OR, FM_OP_OR },
  { FM_TOKEN_AND, LEVEL_AND, FM_OP_AND },
  { FM_TOKEN_NOT, LEVEL_NOT, FM_OP_NOT },
  { FM_TOKEN_LESS, LEVEL_COMPARISON, FM_OP_LESS },
  { FM_TOKEN_LESS_EQUAL, LEVEL_COMPARISON, FM_OP_LESS_EQUAL },
  { FM_TOKEN_GREATER, LEVEL_COMPARISON, FM_OP_GREATER },
  { FM_TOKEN_GREATER_EQUAL, LEVEL_COMPARISON, FM_OP_GREATER_EQUAL },
  { FM_TOKEN_EQUAL, LEVEL_COMPARISON, FM_OP_EQUAL },
  { FM_TOKEN_NOT_EQUAL, LEVEL_COMPARISON, FM_OP_NOT_EQUAL },
  { FM_TOKEN_IN, LEVEL_COMPARISON, FM_OP_IN },
  { FM_TOKEN_PLUS, LEVEL_SUM, FM_OP_ADD },
  { FM_TOKEN_MINUS, LEVEL_SUM, FM_OP_SUBTRACT },
  { FM_TOKEN_TIMES, LEVEL_PRODUCT, FM_OP_MULTIPLY },
  { FM_TOKEN_SLASH, LEVEL_PRODUCT, FM_OP_DIVIDE },
  { FM_TOKEN_MOD, LEVEL_PRODUCT, FM_OP_MODULO },
  { FM_TOKEN_MINUS, LEVEL_SIGN, FM_OP_NEGATE },
};

static FmPiece read_level (FmParser *self, Level level);

gboolean
fm_parser_accept (FmParser *self, FmTokenKind kind)
{
  if (self->failed || self->token->kind != kind)
    return FALSE;
  self->token++;
  return TRUE;
}

static gboolean
accept_operator (FmParser *self, Level level, FmOp *op)
{
  for (guint i = 0; i < G_N_ELEMENTS (operators); i++)
    if (operators[i].level == level && fm_parser_accept (self, operators[i].token))
      {
        *op = operators[i].op;
        return TRUE;
      }
  return FALSE;
}

void
fm_parser_open (FmParser *self)
{
  if (!fm_parser_accept (self, FM_TOKEN_OPEN))
    fm_parser_fail_for_want (self, "“(”");
  else if (++self->depth > FM_MAX_BRACKETS)
    fm_parser_fail (
        self, self->token - 1, self->token - 1,
        "Brackets are nested too deeply. The limit is " G_STRINGIFY (FM_MAX_BRACKETS) ".");
}

void
fm_parser_close (FmParser *self)
{
  if (fm_parser_accept (self, FM_TOKEN_CLOSE))
    self->depth--;
  else
    fm_parser_fail_for_want (self, "“)”");
}

static gboolean
has_only_numbers (const FmExpr *expr)
{
  if (expr == NULL || expr->op == FM_OP_NUMBER)
    return TRUE;
  return expr->op == FM_OP_LIST && has_only_numbers (expr->left) && has_only_numbers (expr->right);
}

static gboolean
can_fold (const FmExpr *expr)
{
  return expr->left != NULL && expr->op != FM_OP_COUNT && expr->op != FM_OP_AT
         && expr->op != FM_OP_PILOT && has_only_numbers (expr->left)
         && has_only_numbers (expr->right);
}

static guint
count_decimals (const FmExpr *expr)
{
  switch (expr->op)
    {
    case FM_OP_AT:
    case FM_OP_PILOT:
    case FM_OP_NEGATE:
      return expr->left->decimals;
    case FM_OP_ADD:
    case FM_OP_SUBTRACT:
    case FM_OP_MODULO:
      return MAX (expr->left->decimals, expr->right->decimals);
    case FM_OP_MULTIPLY:
      return expr->left->decimals + expr->right->decimals;
    default:
      return expr->decimals;
    }
}

static FmPiece
refuse_overflow (FmParser *self, const FmToken *first)
{
  return fm_parser_fail (self, first, self->token - 1,
                         "This could overflow 64 bits. Use smaller numbers.");
}

FmPiece
fm_parser_finish (FmParser *self, FmExpr *expr, const FmToken *first, FmRange left, FmRange right)
{
  static const FmSite nowhere = { 0 };
  const FmPuzzle *puzzle = self->reader->puzzle;
  const gint64 max_heads =
      self->use == FM_USE_TRIP_TIME && !self->in_at ? self->reader->seats : FM_NO_LIMIT;
  g_autoptr (FmExpr) node = expr;
  FmRange range;

  if (self->failed)
    return FM_NO_PIECE;
  node->decimals = count_decimals (node);
  if (node->decimals > FM_MAX_EXPRESSION_DECIMALS)
    return fm_parser_fail (
        self, first, self->token - 1,
        fm_reader_print (
            self->reader,
            "This has %u decimals, as a product has those of both sides. The limit is %d.",
            node->decimals, FM_MAX_EXPRESSION_DECIMALS));
  if (!fm_range_compute (puzzle, node, max_heads, left, right, &range))
    return refuse_overflow (self, first);
  if (!can_fold (node))
    return (FmPiece){ g_steal_pointer (&node), range, first };

  FmExpr *number = fm_expr_new_number (fm_site_evaluate (&nowhere, node));
  number->decimals = node->decimals;
  return (FmPiece){ number, { number->value, number->value }, first };
}

static FmPiece
join (FmParser *self, FmOp op, FmPiece left, FmPiece right)
{
  if (right.expr != NULL && (op == FM_OP_DIVIDE || op == FM_OP_MODULO)
      && (right.expr->op != FM_OP_NUMBER || right.expr->value <= 0))
    fm_parser_fail (self, right.first, self->token - 1,
                    "What stands after “/” or “mod” must be a constant above 0.");
  return fm_parser_finish (self, fm_expr_new (op, left.expr, right.expr), left.first, left.range,
                           right.range);
}

/* Whether @piece still fits in 64 bits once it is lined up with @other. */
static gboolean
can_align (FmPiece piece, FmPiece other)
{
  return piece.expr == NULL || other.expr == NULL || other.expr->decimals <= piece.expr->decimals
         || fm_range_shift (&piece.range, other.expr->decimals - piece.expr->decimals);
}

static FmPiece
read_list (FmParser *self, FmPiece sought)
{
  FmPiece list = FM_NO_PIECE;
  FmExpr **tail = &list.expr;

  fm_parser_open (self);
  do
    {
      const FmPiece item = fm_parser_read_expression (self);

      if (!can_align (item, sought) || !can_align (sought, item))
        refuse_overflow (self, sought.first);
      *tail = fm_expr_new (FM_OP_LIST, item.expr, NULL);
      tail = &(*tail)->right;
    }
  while (fm_parser_accept (self, FM_TOKEN_COMMA));
  fm_parser_close (self);
  return list;
}

static FmPiece
read_prefixed (FmParser *self, Level level)
{
  const FmToken *first = self->token;
  FmOp op;

  if (!accept_operator (self, level, &op))
    return level == LEVEL_SIGN ? fm_parser_read_term (self) : read_level (self, level + 1);

  FmPiece operand = read_prefixed (self, level);
  operand.first = first;
  return join (self, op, operand, FM_NO_PIECE);
}

static FmPiece
read_level (FmParser *self, Level level)
{
  if (level == LEVEL_NOT || level == LEVEL_SIGN)
    return read_prefixed (self, level);

  FmPiece piece = read_level (self, level + 1);
  FmOp op;
  for (guint n = 0; accept_operator (self, level, &op); n++)
    {
      if (level == LEVEL_COMPARISON && n > 0)
        fm_parser_fail (self, self->token - 1, self->token - 1,
                        "Comparisons do not chain. Write “a < b and b < c”.");
      piece = join (self, op, piece,
                    op == FM_OP_IN ? read_list (self, piece) : read_level (self, level + 1));
    }
  return piece;
}

FmPiece
fm_parser_read_expression (FmParser *self)
{
  return self->failed ? FM_NO_PIECE : read_level (self, LEVEL_OR);
}

FmExpr *
fm_parser_parse (FmReader *reader, const FmExcerpt *word, FmUse use, FmRange *range)
{
  if (g_utf8_strlen (word->text, -1) > FM_MAX_EXPRESSION)
    {
      fm_reader_report (reader, word->field,
                        "This expression is too long. The limit is 4,000 characters.");
      return NULL;
    }

  g_autoptr (GArray) tokens = fm_token_split (word->text);
  const FmToken *first = &g_array_index (tokens, FmToken, 0);
  FmParser self = { .reader = reader, .source = word, .use = use, .first = first, .token = first };

  /* As in `by: +1`. */
  if (use == FM_USE_CHANGE)
    fm_parser_accept (&self, FM_TOKEN_PLUS);

  FmPiece piece = fm_parser_read_expression (&self);
  if (self.token->kind != FM_TOKEN_END)
    fm_parser_fail_for_want (&self, "an operator");
  if (self.failed)
    g_clear_pointer (&piece.expr, fm_expr_free);
  if (range != NULL)
    *range = piece.range;
  return piece.expr;
}

FmExpr *
fm_parser_parse_field (FmReader *reader, FmField field, FmUse use)
{
  FmExcerpt word;

  return fm_reader_get_word (reader, field, &word) ? fm_parser_parse (reader, &word, use, NULL)
                                                   : NULL;
}
