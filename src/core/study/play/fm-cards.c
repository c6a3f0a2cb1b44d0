#include "fm-cards.h"

static void
clear_card (gpointer card)
{
  g_free (((FmCard *) card)->text);
}

GArray *
fm_cards_list (const FmQuery *query)
{
  const FmPuzzle *puzzle = query->puzzle;
  const struct
  {
    FmTopic topic;
    guint count;
  } suits[] = {
    { FM_TOPIC_GOAL, 1 },
    { FM_TOPIC_RULE, puzzle->n_rules },
    { FM_TOPIC_BOAT, puzzle->n_boats },
    { FM_TOPIC_ROWERS, 1 },
    { FM_TOPIC_COUNTER, puzzle->n_counters },
    { FM_TOPIC_CLOCK, 1 },
    { FM_TOPIC_ROUTES, 1 },
    { FM_TOPIC_TRIPS, 1 },
    { FM_TOPIC_TURNS, 1 },
    { FM_TOPIC_CAST, 1 },
  };
  GArray *cards = g_array_new (FALSE, FALSE, sizeof (FmCard));

  g_array_set_clear_func (cards, clear_card);
  for (gsize i = 0; i < G_N_ELEMENTS (suits); i++)
    for (guint index = 0; index < suits[i].count; index++)
      {
        const FmCard card = { suits[i].topic, index, fm_say_topic (query, suits[i].topic, index) };

        if (card.text != NULL)
          g_array_append_val (cards, card);
      }
  return cards;
}

static int
find_topic (const GArray *cards, FmTopic topic, guint index)
{
  for (guint i = 0; i < cards->len; i++)
    if (g_array_index (cards, FmCard, i).topic == topic
        && g_array_index (cards, FmCard, i).index == index)
      return (int) i;
  return -1;
}

int
fm_cards_find (const GArray *cards, const FmFault *fault, guint boat)
{
  switch (fault->kind)
    {
    case FM_FAULT_NO_ROUTE:
      return find_topic (cards, FM_TOPIC_ROUTES, 0);
    case FM_FAULT_TOO_MANY:
    case FM_FAULT_TOO_FEW:
    case FM_FAULT_TOO_HEAVY:
      return find_topic (cards, FM_TOPIC_BOAT, boat);
    case FM_FAULT_NO_ROWER:
      return find_topic (cards, FM_TOPIC_ROWERS, 0);
    case FM_FAULT_TIRED:
      return find_topic (cards, FM_TOPIC_TRIPS, 0);
    case FM_FAULT_COUNTER:
      return find_topic (cards, FM_TOPIC_COUNTER, fault->counter);
    case FM_FAULT_DEADLINE:
      return find_topic (cards, FM_TOPIC_CLOCK, 0);
    case FM_FAULT_RULE:
      return find_topic (cards, FM_TOPIC_RULE, fault->rule);
    default:
      return -1;
    }
}
