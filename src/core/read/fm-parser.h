/* From the text of an expression to a checked FmExpr. Private to the reader. */

#pragma once

#include "fm-range.h"
#include "fm-reader-private.h"

G_BEGIN_DECLS

/* Where an expression stands, which decides the terms that it may have. */
typedef enum
{
  FM_USE_CONSTANT, /* the result is a single number */
  FM_USE_TRIP_TIME,
  FM_USE_RULE,
  FM_USE_CREW_RULE,
  FM_USE_CHANGE,
  FM_USE_GOAL,
} FmUse;

/* Returns NULL after reporting the first fault, or in silence if that follows from an earlier one.
 * @range may be NULL. */
FmExpr *fm_parser_parse (FmReader *reader, const FmExcerpt *word, FmUse use, FmRange *range);
/* The same for a whole @field; NULL too if that is absent. */
FmExpr *fm_parser_parse_field (FmReader *reader, FmField field, FmUse use);

G_END_DECLS
