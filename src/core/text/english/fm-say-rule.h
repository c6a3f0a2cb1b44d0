/* Rules and expressions as clauses, with no capital and no full stop. Private to this layer. */

#pragma once

#include "fm-wording.h"
#include "fm-site.h"

G_BEGIN_DECLS

/* How @rule is broken at @site. */
const char *fm_say_breach (FmProse *prose, const FmRule *rule, const FmSite *site);
/* "on both banks and in the boat" */
const char *fm_say_where (FmProse *prose, FmWhere where);
gboolean fm_say_is_everywhere (const FmPuzzle *puzzle, FmWhere where);

/* That @expr is true; that it must be false; and what it comes to. @of_crew is whether the site can
 * only be a crew. */
const char *fm_say_truth (FmProse *prose, const FmExpr *expr, gboolean of_crew);
const char *fm_say_ban (FmProse *prose, const FmExpr *expr, gboolean of_crew);
const char *fm_say_value (FmProse *prose, const FmExpr *expr, gboolean of_crew);

G_END_DECLS
