/* A puzzle's rules as picture cards. It goes in a scrolled window. */

#pragma once

#include <adwaita.h>

#include "fm-cards.h"

G_BEGIN_DECLS

#define FM_TYPE_CARD_LIST (fm_card_list_get_type ())
G_DECLARE_FINAL_TYPE (FmCardList, fm_card_list, FM, CARD_LIST, AdwBin)

/* Spread out, the cards lie side by side, and are large if they are few; otherwise they make a
 * column. */
void fm_card_list_deal (FmCardList *self, FmQuery *query, gboolean is_spread);
/* Lights the card that @fault goes against, and brings it into view. As fm_cards_find(). */
void fm_card_list_light (FmCardList *self, const FmFault *fault, guint boat);

G_END_DECLS
