/* One half of a comparison: the choice of a variant, its figures and its graph. Emits "chosen". */

#pragma once

#include <adwaita.h>

#include "fm-contrast.h"
#include "fm-graph-request.h"
#include "fm-pin.h"

G_BEGIN_DECLS

#define FM_TYPE_COMPARE_SIDE (fm_compare_side_get_type ())
G_DECLARE_FINAL_TYPE (FmCompareSide, fm_compare_side, FM, COMPARE_SIDE, AdwBin)

void fm_compare_side_set_choices (FmCompareSide *self, GListModel *names, guint chosen);
guint fm_compare_side_get_chosen (FmCompareSide *self);
/* Shows the figures of @pin, and no graph as yet. */
void fm_compare_side_set_pin (FmCompareSide *self, FmPin *pin);
/* A NULL @reply is a graph that could not be drawn, and a NULL @contrast marks nothing. */
void fm_compare_side_set_graph (FmCompareSide *self, const FmGraphReply *reply,
                                const FmContrast *contrast);

G_END_DECLS
