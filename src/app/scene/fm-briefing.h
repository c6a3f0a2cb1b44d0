/* What a game opens with: the title, the story and the cards, over the scene. */

#pragma once

#include "fm-play.h"

G_BEGIN_DECLS

#define FM_TYPE_BRIEFING (fm_briefing_get_type ())
G_DECLARE_FINAL_TYPE (FmBriefing, fm_briefing, FM, BRIEFING, GtkBox)

/* It shows itself whenever @play is briefing. */
GtkWidget *fm_briefing_new (FmPlay *play);

G_END_DECLS
