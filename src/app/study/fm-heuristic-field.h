/* Where a heuristic is typed or chosen, with the verdict on it and the proof.
 *
 * Signals: "changed", once the typing pauses; "done", for Enter or Escape.
 * Action: heuristic.choose (takes the text). */

#pragma once

#include <adwaita.h>

#include "fm-document.h"
#include "fm-narration.h"

G_BEGIN_DECLS

#define FM_TYPE_HEURISTIC_FIELD (fm_heuristic_field_get_type ())
G_DECLARE_FINAL_TYPE (FmHeuristicField, fm_heuristic_field, FM, HEURISTIC_FIELD, GtkBox)

/* For the names to complete. */
void fm_heuristic_field_set_document (FmHeuristicField *self, FmDocument *document);
/* Interned. */
const char *fm_heuristic_field_get_text (FmHeuristicField *self);
/* Offers the ready-made ones of the puzzle. A field that nobody has typed in takes the first. */
void fm_heuristic_field_offer (FmHeuristicField *self, const FmQuery *query);
/* Of the moment's heuristic, or else the @fault, which may be NULL. */
void fm_heuristic_field_show_verdict (FmHeuristicField *self, const FmMoment *moment,
                                      const GError *fault);

G_END_DECLS
