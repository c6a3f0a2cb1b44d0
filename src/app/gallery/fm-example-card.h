/* One example in the gallery. Its picture and its length come from a job. */

#pragma once

#include "fm-thumbnails.h"

G_BEGIN_DECLS

#define FM_TYPE_EXAMPLE_CARD (fm_example_card_get_type ())
G_DECLARE_FINAL_TYPE (FmExampleCard, fm_example_card, FM, EXAMPLE_CARD, GtkFlowBoxChild)

GtkWidget *fm_example_card_new (FmThumbnails *thumbnails, const char *name);
const char *fm_example_card_get_name (FmExampleCard *self);
/* Whether each of @words begins a word of its title or its story. */
gboolean fm_example_card_matches (FmExampleCard *self, const char *words);

G_END_DECLS
