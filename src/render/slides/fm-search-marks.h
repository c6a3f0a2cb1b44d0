/* How a graph is marked at one step of a search. */

#pragma once

#include "fm-figure-look.h"
#include "fm-narration.h"

G_BEGIN_DECLS

typedef struct FmSearchMarks FmSearchMarks;

FmSearchMarks *fm_search_marks_new (const FmMoment *moment);
void fm_search_marks_free (FmSearchMarks *self);

/* The look borrows from @self. */
FmFigureLook fm_search_marks_get_look (const FmSearchMarks *self, FmTheme theme);
/* The vertex that the step is about, which is to be kept in sight. */
guint fm_search_marks_get_focus (const FmSearchMarks *self);

/* The sign that stands for a kind of successor in a list, and its emphasis. */
const char *fm_successor_get_sign (FmSuccessorKind kind);
FmEmphasis fm_successor_get_emphasis (FmSuccessorKind kind);

/* A state in a list, with the number that the graph or the narration gives it. */
typedef struct
{
  const FmSearchNode *node;
  guint number;
  FmEmphasis emphasis;
} FmListed;

FmListed fm_listed_from_queue (const FmMoment *moment, const GPtrArray *queue, guint index);
/* The latest comes first. */
FmListed fm_listed_from_visited (const FmMoment *moment, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmSearchMarks, fm_search_marks_free)

G_END_DECLS
