/* The examples of one idea, under a heading. */

#pragma once

#include "fm-example-card.h"

G_BEGIN_DECLS

#define FM_TYPE_EXAMPLE_SHELF (fm_example_shelf_get_type ())
G_DECLARE_FINAL_TYPE (FmExampleShelf, fm_example_shelf, FM, EXAMPLE_SHELF, GtkBox)

/* Activating a card activates "examples.choose" with its example's name. */
FmExampleShelf *fm_example_shelf_new (const char *title);
void fm_example_shelf_add (FmExampleShelf *self, GtkWidget *card);
/* Shows only the cards that @words find, and hides with the last. Returns the first, or NULL. */
FmExampleCard *fm_example_shelf_filter (FmExampleShelf *self, const char *words);

G_END_DECLS
