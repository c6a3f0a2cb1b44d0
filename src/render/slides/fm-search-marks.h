/* What is shown of the graph or of the tree at one step of a search, and how it is marked. */

#pragma once

#include "fm-figure-layout.h"
#include "fm-figure-look.h"
#include "fm-narration.h"

G_BEGIN_DECLS

typedef struct
{
  FmFigureLayout *layout; /* what is shown; the rest is by its nodes and edges */
  FmNodeMark *nodes;
  FmEmphasis *edges;
  guint *vertices;
  guint focus; /* the node that the step is about, which is to be kept in sight */
  FmBox step;  /* around that and its successors */
  gboolean is_tree;
  gboolean is_stack;
  gboolean has_faded;
} FmSearchMarks;

/* @graph is the layout of the lesson's. What is not yet found is left out, unless it @shows_all. */
FmSearchMarks *fm_search_marks_new (const FmMoment *moment, FmFigureLayout *graph,
                                    gboolean shows_all);
/* @tree is from fm_search_tree_fit(). */
FmSearchMarks *fm_search_marks_new_for_tree (FmFigureLayout *tree);
void fm_search_marks_free (FmSearchMarks *self);

/* The look borrows from @self. */
FmFigureLook fm_search_marks_get_look (const FmSearchMarks *self, FmTheme theme);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmSearchMarks, fm_search_marks_free)

G_END_DECLS
