/* Drop-downs that write an expression. Each offers the common ones in words, and shows any other
 * as it is written. */

#pragma once

#include "fm-choices.h"

G_BEGIN_DECLS

/* The context's path is that of a `when`, and that of `most`. */
extern const FmChoices fm_condition_choices;
extern const FmChoices fm_score_choices;
/* The context's path is a change's: whether it sets, adds or takes away, and how much. */
extern const FmChoices fm_verb_choices;
extern const FmChoices fm_amount_choices;

G_END_DECLS
