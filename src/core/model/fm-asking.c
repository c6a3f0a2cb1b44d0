#include "fm-asking.h"

static FmAsking
ask_parties (const FmPuzzle *puzzle, FmActorSet parties)
{
  for (guint party; fm_actor_set_pop (&parties, &party);)
    if (puzzle->parties[party].count != 1)
      return FM_ASKS_HEADS | FM_ASKS_COPIES;
  return FM_ASKS_HEADS;
}

static FmAsking
ask (const FmPuzzle *puzzle, const FmExpr *expr)
{
  switch (expr->op)
    {
    case FM_OP_OWN:
      return FM_ASKS_OWN;
    case FM_OP_HEADS:
    case FM_OP_BOAT:
    case FM_OP_NAMED_BOAT:
      return FM_ASKS_HEADS;
    case FM_OP_SUM:
    case FM_OP_MAX:
    case FM_OP_MIN:
      return puzzle->properties[expr->value].counter == FM_NO_COUNTER ? FM_ASKS_PROPERTIES
                                                                      : FM_ASKS_MORE;
    case FM_OP_COUNT:
      return ask_parties (puzzle, expr->set);
    case FM_OP_AT:
    case FM_OP_FROM:
    case FM_OP_TO:
      return FM_ASKS_ELSEWHERE;
    case FM_OP_TURN:
    case FM_OP_NAMED_TURN:
    case FM_OP_PREVIOUS:
      return FM_ASKS_PAST;
    default:
      return expr->op == FM_OP_NUMBER || (expr->op >= FM_OP_NOT && expr->op <= FM_OP_LIST)
                 ? 0
                 : FM_ASKS_MORE;
    }
}

gboolean
fm_asking_is_within (const FmPuzzle *puzzle, const FmExpr *expr, FmAsking allowed)
{
  return expr == NULL
         || (((ask (puzzle, expr) | (expr->marks != 0 ? FM_ASKS_MORE : 0)) & ~allowed) == 0
             && fm_asking_is_within (puzzle, expr->left, allowed)
             && fm_asking_is_within (puzzle, expr->right, allowed));
}
