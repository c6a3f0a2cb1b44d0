/* A rule as a sentence whose words are drop-downs. */

#pragma once

#include "fm-part.h"

G_BEGIN_DECLS

#define FM_TYPE_RULE_SENTENCE (fm_rule_sentence_get_type ())
G_DECLARE_FINAL_TYPE (FmRuleSentence, fm_rule_sentence, FM, RULE_SENTENCE, FmPart)

G_END_DECLS
