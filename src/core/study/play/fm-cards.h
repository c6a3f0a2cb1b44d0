/* A puzzle's statement, dealt out as cards for a player to keep at hand. */

#pragma once

#include "fm-sentences.h"

G_BEGIN_DECLS

typedef struct
{
  FmTopic topic;
  guint index; /* of its boat, counter or rule */
  char *text;
} FmCard;

/* An array of FmCard: the goal, the rules, and then how they travel. */
GArray *fm_cards_list (const FmQuery *query);
/* The one of @cards that @fault goes against, or -1. @boat is that of the move at fault. */
int fm_cards_find (const GArray *cards, const FmFault *fault, guint boat);

G_END_DECLS
