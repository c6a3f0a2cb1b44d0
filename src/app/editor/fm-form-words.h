/* What the form calls things, where that depends on the puzzle. None of it needs a valid one. */

#pragma once

#include "fm-name-index.h"
#include "fm-scenery-words.h"

G_BEGIN_DECLS

/* The labels that suit how the puzzle is travelled: nobody rows a bridge, and it has no seats. */
typedef struct
{
  const char *vessel; /* "Boat" */
  const char *seats;  /* "Seats" */
  const char *rows;   /* "Rows" */
  const char *pilot;  /* "whoever rows" */
  const char *aboard; /* "aboard" */
  const char *ashore;
  const char *with_boat;
  const char *without_boat;
  const char *unnamed; /* what sentences call a boat without a name: "shuttle" */
} FmTravelWords;

FmSceneryKind fm_form_words_get_scenery (const FmOutline *outline);
FmTravelWords fm_form_words_get_travel (const FmOutline *outline);
/* The innermost item on the way to @path, such as "wolf" or "rule 2"; NULL if there is none. */
char *fm_form_words_name_item (const FmNameIndex *names, const char *path);

G_END_DECLS
