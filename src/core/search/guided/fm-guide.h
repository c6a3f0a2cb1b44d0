/* The guided search, which goes straight for the goal where the bound is tight. Where it is loose a
 * flood is far quicker, and only a flood is sure to end, so the two race: the guide is a budget's
 * rival, and until it has a solution does at most as much work as is done on that budget. */

#pragma once

#include "fm-path.h"
#include "fm-query.h"

G_BEGIN_DECLS

typedef struct FmGuide FmGuide;

/* Becomes the rival of @budget until it is freed, and stops that with FM_STOP_OVERTAKEN once it has
 * the answer. It prepares nothing until the work has proved more than slight. The start must be
 * safe. Unless it @wants_first, any optimal solution is the answer. */
FmGuide *fm_guide_new (FmQuery *query, gboolean wants_first, FmBudget *budget);
void fm_guide_free (FmGuide *self);

/* Tells it of an optimal solution, which stands unless the first is promised. */
void fm_guide_offer (FmGuide *self, FmPath *path);
/* Once the budget has stopped, gives the solution that the guide has, if any. The budget is resumed
 * if that, or the lack of one, is the answer. */
FmPath *fm_guide_finish (FmGuide *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmGuide, fm_guide_free)

G_END_DECLS
