#include "fm-traits.h"

#include "fm-cast.h"

/* Memory runs one way: turning round does not give back a trip or a turn. */
#define KEPT_BY_MEMORY ALL_BUT (FM_TRAIT_MEMORYLESS | FM_TRAIT_REVERSIBLE)
#define ALL_BUT(traits) (FM_TRAITS_ALL & ~(traits))

static FmTraits
get_kept_by_operator (FmOp op)
{
  switch (op)
    {
    case FM_OP_NUMBER:
    case FM_OP_HEADS:
    case FM_OP_OWN:
    case FM_OP_SUM:
    case FM_OP_MAX:
    case FM_OP_MIN:
    case FM_OP_BOAT:
    case FM_OP_TURN: /* always 0 without a cycle */
    case FM_OP_NAMED_TURN:
    case FM_OP_NAMED_BOAT:
    case FM_OP_PILOT: /* the choice of one is counted apart, as counters and the deadline are */
    case FM_OP_COUNTER:
    case FM_OP_ELAPSED:
    case FM_OP_COUNT:
    case FM_OP_NOT:
    case FM_OP_NEGATE:
    case FM_OP_OR:
    case FM_OP_AND:
    case FM_OP_LESS:
    case FM_OP_LESS_EQUAL:
    case FM_OP_GREATER:
    case FM_OP_GREATER_EQUAL:
    case FM_OP_EQUAL:
    case FM_OP_NOT_EQUAL:
    case FM_OP_ADD:
    case FM_OP_SUBTRACT:
    case FM_OP_MULTIPLY:
    case FM_OP_DIVIDE:
    case FM_OP_MODULO:
    case FM_OP_IN:
    case FM_OP_LIST:
      return FM_TRAITS_ALL;
    case FM_OP_PREVIOUS:
      return KEPT_BY_MEMORY;
    case FM_OP_AT:
    case FM_OP_FROM:
    case FM_OP_TO:
    case FM_OP_DURATION:
      return ALL_BUT (FM_TRAIT_LOCAL_RULES | FM_TRAIT_REVERSIBLE);
    default:
      return FM_TRAITS_NONE;
    }
}

static FmTraits
get_kept_by_routes (const FmPuzzle *puzzle)
{
  FmTraits traits = FM_TRAITS_ALL;

  for (guint from = 0; from < puzzle->n_places; from++)
    for (guint to = 0; to < puzzle->n_places; to++)
      {
        if (fm_puzzle_has_route (puzzle, from, to) != fm_puzzle_has_route (puzzle, to, from))
          traits &= ~FM_TRAIT_REVERSIBLE;
        if (puzzle->route_times[from][to] != 0)
          traits &= ~FM_TRAIT_LOCAL_RULES;
      }
  return traits;
}

FmTraits
fm_traits_find (const FmPuzzle *puzzle)
{
  g_autoptr (GPtrArray) nodes = fm_puzzle_list_nodes (puzzle, TRUE);
  FmTraits traits = get_kept_by_routes (puzzle);

  for (guint i = 0; i < nodes->len; i++)
    traits &= get_kept_by_operator (((const FmExpr *) nodes->pdata[i])->op);
  for (guint i = 0; i < puzzle->n_members; i++)
    if (fm_cast_get_actor (puzzle, i)->max_trips != FM_NO_LIMIT)
      traits &= KEPT_BY_MEMORY;
  if (puzzle->cycle > 1)
    traits &= KEPT_BY_MEMORY;
  if (puzzle->n_counters > 0 || puzzle->deadline != FM_NO_LIMIT)
    traits &= KEPT_BY_MEMORY;
  if (puzzle->n_boats > 1 || !puzzle->boats[0].rowed || puzzle->uses_pilot)
    traits &= ~FM_TRAIT_ONE_BOAT;
  return traits;
}
