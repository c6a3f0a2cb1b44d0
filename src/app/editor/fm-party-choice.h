/* Which party an actor is in. The context's path is the actor's. */

#pragma once

#include "fm-choices.h"

G_BEGIN_DECLS

extern const FmChoices fm_party_choices;

G_END_DECLS
