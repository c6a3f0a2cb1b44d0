/* A change to a counter as a sentence with drop-downs: "fuel goes down by 1 aboard". */

#pragma once

#include "fm-part.h"

G_BEGIN_DECLS

#define FM_TYPE_CHANGE_SENTENCE (fm_change_sentence_get_type ())
G_DECLARE_FINAL_TYPE (FmChangeSentence, fm_change_sentence, FM, CHANGE_SENTENCE, FmPart)

G_END_DECLS
