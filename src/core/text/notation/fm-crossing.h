/* A crossing as somebody wrote it, in the notation or in words. It becomes a move only in a state,
 * which says where the boat is and who could be meant. Calls fail with FM_ERROR_INPUT. */

#pragma once

#include "fm-mention.h"

G_BEGIN_DECLS

typedef struct
{
  GArray *crew;     /* of FmMention */
  guint party;      /* of which whole copies go without being numbered, as in "2 couples" */
  guint64 n_copies; /* how many of them; 0 for none */
  guint from;       /* FM_ANY_PLACE where it is not said, like to */
  guint to;
  int direction;          /* 1 towards the later places, -1 towards the earlier; 0 where not said */
  gboolean is_return;     /* it says "returns" or "back" */
  gboolean may_be_origin; /* its end has no "to", as in "man, goat, east" */
  gboolean in_symbols;
  gboolean has_verb;
  FmMention subject; /* of the verb, where that is one individual; otherwise its count is 0 */
} FmCrossing;

/* @text is UTF-8. The crossing @before, which may be NULL, says who is meant by "he returns". */
FmCrossing *fm_crossing_read (const FmPuzzle *puzzle, const char *text, const FmCrossing *before,
                              GError **error);
/* A clause that goes on with the sentence of the crossing @before, such as "and comes back". */
FmCrossing *fm_crossing_read_sequel (const FmPuzzle *puzzle, const char *text,
                                     const FmCrossing *before, GError **error);
void fm_crossing_free (FmCrossing *self);

/* @text with every kind of arrow, such as "->" or "←", turned into one < or >. */
char *fm_crossing_simplify_arrows (const char *text);

/* The move need not be legal, but must be the only one that the crossing can mean, up to swapping
 * interchangeable copies. Where it picks among those, it adds their group to @picked, and from
 * then on refuses their numbers, which might not be the writer's. @picked may be NULL. */
FmMove *fm_crossing_resolve (const FmCrossing *self, const FmState *state, FmActorSet *picked,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmCrossing, fm_crossing_free)

G_END_DECLS
