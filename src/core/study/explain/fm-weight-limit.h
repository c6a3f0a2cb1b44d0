/* What the boats' weight limits rule out, wherever anybody stands. */

#pragma once

#include "fm-puzzle.h"

G_BEGIN_DECLS

typedef struct
{
  gboolean excludes_crews; /* some crew with a rower has seats enough, but is too heavy */
  FmActorSet too_heavy;    /* for any crew of any boat */
  FmActorSet only_alone;   /* rowers who are too heavy for any company */
} FmWeighing;

FmWeighing fm_weigh (const FmPuzzle *puzzle);
/* A sentence; NULL if the limit excludes nothing. */
char *fm_weighing_say (const FmWeighing *self, const FmPuzzle *puzzle);

G_END_DECLS
