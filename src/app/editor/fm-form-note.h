/* A remark in a row: what its rule does to the puzzle, or that no rule speaks of its actor. */

#pragma once

#include "fm-part.h"

G_BEGIN_DECLS

#define FM_TYPE_FORM_NOTE (fm_form_note_get_type ())
G_DECLARE_FINAL_TYPE (FmFormNote, fm_form_note, FM, FORM_NOTE, FmPart)

G_END_DECLS
