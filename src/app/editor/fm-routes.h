/* The routes as one place sees them: a choice among the other places. The site's path is the
 * place's. */

#pragma once

#include "fm-choices.h"

G_BEGIN_DECLS

void fm_routes_list (const FmChoiceSite *site, GStrvBuilder *choices);
GStrv fm_routes_read (const FmChoiceSite *site);
void fm_routes_write (const FmChoiceSite *site, FmEdit *edit, const char *const *chosen);

G_END_DECLS
