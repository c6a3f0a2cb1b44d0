/* A drop-down of what the format allows at its path, or of the "choices" so named in fm-choices.c.
 * Where several may be chosen, a click on one chooses it alone, and its check box adds it.
 * "nothing" names the choice of none, if that is offered, and "placeholder" stands for it. A
 * "compact" one takes the width that it is given.
 *
 * Actions: choice.pick::VALUE and choice.toggle::VALUE. */

#pragma once

#include "fm-part.h"

G_BEGIN_DECLS

#define FM_TYPE_CHOICE_FIELD (fm_choice_field_get_type ())
G_DECLARE_FINAL_TYPE (FmChoiceField, fm_choice_field, FM, CHOICE_FIELD, FmPart)

GStrv fm_choice_field_list (FmChoiceField *self);
gboolean fm_choice_field_is_multiple (FmChoiceField *self);
gboolean fm_choice_field_is_chosen (FmChoiceField *self, const char *choice);
char *fm_choice_field_describe (FmChoiceField *self, const char *choice);

G_END_DECLS
