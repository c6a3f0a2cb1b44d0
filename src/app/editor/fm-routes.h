/* The routes as one place sees them: a choice among the other places. The context's path is the
 * place's. */

#pragma once

#include "fm-choices.h"

G_BEGIN_DECLS

void fm_routes_list (const FmChoiceContext *context, GStrvBuilder *choices);
GStrv fm_routes_read (const FmChoiceContext *context);
void fm_routes_write (const FmChoiceContext *context, FmEdit *edit, const char *const *chosen);

G_END_DECLS
