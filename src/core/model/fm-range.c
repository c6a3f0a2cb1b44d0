#include "fm-range.h"

#include "fm-cast.h"

static FmActorSet
get_candidates (const FmPuzzle *puzzle, const FmExpr *expr)
{
  return fm_actor_set_union (expr->set, fm_puzzle_get_bearers (puzzle, expr->marks));
}

/* The value of the property that is farthest from 0, of those that @actor can have. */
static gint64
get_extreme (const FmPuzzle *puzzle, const FmExpr *expr, guint actor)
{
  const guint counter = puzzle->properties[expr->value].counter;

  if (counter != FM_NO_COUNTER && fm_actor_set_has (puzzle->counters[counter].holders, actor))
    return puzzle->counters[counter].max;
  return puzzle->actors[actor].values[expr->value];
}

static gint64
count_heads (const FmPuzzle *puzzle, const FmExpr *expr)
{
  FmActorSet actors = get_candidates (puzzle, expr);
  gint64 total = 0;

  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    total += (gint64) (expr->op == FM_OP_OWN ? puzzle->actors[actor].count
                                             : fm_cast_count (puzzle, actor));
  return total;
}

static gint64
count_copies (const FmPuzzle *puzzle, FmActorSet parties)
{
  gint64 total = 0;

  for (guint party; fm_actor_set_pop (&parties, &party);)
    total += puzzle->parties[party].count;
  return total;
}

/* With 0 in it, which nobody comes to. */
static FmRange
span_property (const FmPuzzle *puzzle, const FmExpr *expr)
{
  FmActorSet actors = get_candidates (puzzle, expr);
  FmRange range = { 0, 0 };

  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    {
      range.least = MIN (range.least, get_extreme (puzzle, expr, actor));
      range.most = MAX (range.most, get_extreme (puzzle, expr, actor));
    }
  return range;
}

static gboolean
multiply (FmRange a, FmRange b, FmRange *range)
{
  *range = (FmRange){ G_MAXINT64, G_MININT64 };
  for (guint corner = 0; corner < 4; corner++)
    {
      gint64 product = 0;

      if (__builtin_mul_overflow (corner & 1 ? a.most : a.least, corner & 2 ? b.most : b.least,
                                  &product))
        return FALSE;
      range->least = MIN (range->least, product);
      range->most = MAX (range->most, product);
    }
  return TRUE;
}

static gboolean
sum_property (const FmPuzzle *puzzle, const FmExpr *expr, gint64 max_heads, FmRange *range)
{
  FmActorSet actors = get_candidates (puzzle, expr);

  *range = (FmRange){ 0, 0 };
  for (guint actor; fm_actor_set_pop (&actors, &actor);)
    {
      const gint64 value = get_extreme (puzzle, expr, actor);
      const gint64 heads = MIN ((gint64) fm_cast_count (puzzle, actor), max_heads);
      gint64 *end = value < 0 ? &range->least : &range->most;
      gint64 share = 0;

      if (__builtin_mul_overflow (value, heads, &share)
          || __builtin_add_overflow (*end, share, end))
        return FALSE;
    }

  FmRange full;
  if (multiply (span_property (puzzle, expr), (FmRange){ 0, max_heads }, &full))
    *range = (FmRange){ MAX (range->least, full.least), MIN (range->most, full.most) };
  return TRUE;
}

static gboolean
add (FmRange a, FmRange b, FmRange *range)
{
  return !__builtin_add_overflow (a.least, b.least, &range->least)
         && !__builtin_add_overflow (a.most, b.most, &range->most);
}

static gboolean
subtract (FmRange a, FmRange b, FmRange *range)
{
  return !__builtin_sub_overflow (a.least, b.most, &range->least)
         && !__builtin_sub_overflow (a.most, b.least, &range->most);
}

static gint64
divide (gint64 dividend, gint64 divisor)
{
  return dividend / divisor - (dividend % divisor < 0);
}

/* For the operations that cannot overflow. */
static FmRange
bound (const FmPuzzle *puzzle, const FmExpr *expr, gint64 max_heads, FmRange left, FmRange right)
{
  switch (expr->op)
    {
    case FM_OP_NUMBER:
      return (FmRange){ expr->value, expr->value };
    case FM_OP_HEADS:
    case FM_OP_OWN:
      return (FmRange){ 0, MIN (count_heads (puzzle, expr), max_heads) };
    case FM_OP_MAX:
    case FM_OP_MIN:
      return span_property (puzzle, expr);
    case FM_OP_TURN:
      return (FmRange){ 0, puzzle->cycle - 1 };
    case FM_OP_BOAT:
      return (FmRange){ 0, puzzle->n_boats };
    case FM_OP_COUNTER:
      return (FmRange){ 0, puzzle->counters[expr->value].max };
    case FM_OP_ELAPSED:
      return (FmRange){ 0, puzzle->deadline != FM_NO_LIMIT ? puzzle->deadline : 0 };
    case FM_OP_DURATION:
    case FM_OP_AT:
    case FM_OP_PILOT:
    case FM_OP_PREVIOUS:
      return left;
    case FM_OP_COUNT:
      return (FmRange){ 0, count_copies (puzzle, expr->set) };
    case FM_OP_DIVIDE:
      return (FmRange){ divide (left.least, right.most), divide (left.most, right.most) };
    case FM_OP_MODULO:
      return (FmRange){ 0, right.most - 1 };
    default:
      return (FmRange){ 0, 1 };
    }
}

gboolean
fm_range_shift (FmRange *range, guint more)
{
  const gint64 factor = fm_decimal_get_one (more);

  return multiply (*range, (FmRange){ factor, factor }, range);
}

static gboolean
align (const FmExpr *expr, FmRange *left, FmRange *right)
{
  if (expr->right == NULL || expr->op == FM_OP_OR || expr->op == FM_OP_AND
      || expr->op == FM_OP_MULTIPLY || expr->op == FM_OP_IN)
    return TRUE;

  const guint decimals = MAX (expr->left->decimals, expr->right->decimals);
  return fm_range_shift (left, decimals - expr->left->decimals)
         && fm_range_shift (right, decimals - expr->right->decimals);
}

gboolean
fm_range_compute (const FmPuzzle *puzzle, const FmExpr *expr, gint64 max_heads, FmRange left,
                  FmRange right, FmRange *range)
{
  if (!align (expr, &left, &right))
    return FALSE;
  switch (expr->op)
    {
    case FM_OP_SUM:
      return sum_property (puzzle, expr, max_heads, range);
    case FM_OP_NEGATE:
      return subtract ((FmRange){ 0, 0 }, left, range);
    case FM_OP_ADD:
      return add (left, right, range);
    case FM_OP_SUBTRACT:
      return subtract (left, right, range);
    case FM_OP_MULTIPLY:
      return multiply (left, right, range);
    default:
      *range = bound (puzzle, expr, max_heads, left, right);
      return TRUE;
    }
}
