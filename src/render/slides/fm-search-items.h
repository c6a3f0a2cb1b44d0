/* The items of the lists that go with a step of a search, in the window and on a slide. */

#pragma once

#include "fm-figure-look.h"
#include "fm-narration.h"

G_BEGIN_DECLS

/* The sign that stands for a kind of successor, and its emphasis. */
const char *fm_successor_get_sign (FmSuccessorKind kind);
FmEmphasis fm_successor_get_emphasis (FmSuccessorKind kind);

/* A state in a list, with the number that the graph or the narration gives it. */
typedef struct
{
  const FmSearchNode *node;
  guint number; /* 0 while the class is asked for it */
  FmEmphasis emphasis;
} FmListed;

/* The nodes that wait: in their order, or shuffled while the class is asked which is first. */
GPtrArray *fm_moment_list_queue (const FmMoment *self);
/* Does that to the first @count of a @queue that is in order, so that the answer is among them. */
void fm_moment_shuffle (const FmMoment *self, GPtrArray *queue, guint count);
FmListed fm_listed_from_queue (const FmMoment *moment, const GPtrArray *queue, guint index);
/* The latest comes first. */
FmListed fm_listed_from_visited (const FmMoment *moment, guint index);
/* What stands beside its state: its values, or the step that found it where that is needed to
 * answer. NULL for nothing. */
const char *fm_listed_write_note (const FmListed *self, FmPhrases *phrases, const FmMoment *moment);

G_END_DECLS
