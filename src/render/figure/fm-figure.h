/* A figure: nodes and edges with their labels, as layouts, the painter and the exports take them.
 * It knows no puzzle. Its maker fills it in; from then on it is immutable, reference-counted and
 * for any thread. Texts are not stored but asked of the maker, since most of a large figure's are
 * never seen. */

#pragma once

#include "fm-grid.h"
#include "fm-node-label.h"
#include "fm-none.h"

G_BEGIN_DECLS

typedef struct FmFigure FmFigure;

typedef struct
{
  guint depth;     /* the steps from the start; FM_NONE if it is not reachable */
  guint remaining; /* the steps to a goal; FM_NONE if there is no way */
  guint is_start : 1;
  guint is_goal : 1;
  guint is_unsafe : 1;
  guint is_repeat : 1; /* of an earlier node; it looks, and is explained, as one not reachable */
  guint badge;         /* a number on its corner; 0 for none */
} FmFigureNode;

/* It may be a loop, and several may join the same two nodes. */
typedef struct
{
  guint from;
  guint to;
  guint opposite;      /* the edge back that takes the same route, or FM_NONE */
  guint is_merged : 1; /* with its opposite, into one line that has the label of the first */
  guint is_invalid : 1;
  guint is_main : 1; /* to be kept straight before the others */
} FmFigureEdge;

/* What a maker tells on demand. Each text is plain and newly allocated. */
typedef struct
{
  char *(*label_node) (const FmFigure *self, guint node); /* see fm-node-label.h */
  char *(*label_edge) (const FmFigure *self, guint edge);

  /* The rest are optional. These two say more than a label has room for, and may be slow. */
  char *(*describe_node) (const FmFigure *self, guint node);
  char *(*describe_edge) (const FmFigure *self, guint edge);
  /* Draws the picture that stands for the label, if the figure has a picture_shape. */
  void (*draw_node) (const FmFigure *self, guint node, FmPen *pen, FmBox box);
  /* For the legend: how to read a node's label, and what the letters stand for. */
  char *(*explain_labels) (const FmFigure *self, gboolean is_stacked);
  GStrv (*list_key) (const FmFigure *self);
  GDestroyNotify free_data;
  /* For the key of a figure that is_numbered: what a node's label stands for. */
  char *(*spell_node) (const FmFigure *self, guint node);
} FmFigureSource;

/* What the legend calls each thing, translated. It leaves out one that is NULL. */
typedef struct
{
  const char *start;
  const char *goal;
  const char *node;
  const char *unreachable;
  const char *unsafe;
  const char *near;
  const char *far;
  const char *dead_end;
  const char *edge;
  const char *invalid;
  const char *columns;  /* what their numbers count */
  const char *region;   /* what a grid forbids */
  const char *omission; /* what is not drawn */
} FmFigureTerms;

struct FmFigure
{
  const FmFigureSource *source;
  gpointer data; /* the source's, which also keeps the title alive */
  const char *title;
  FmFigureTerms terms;

  FmFigureNode *nodes;
  guint n_nodes;
  FmFigureEdge *edges; /* in the order of the nodes that they leave */
  guint n_edges;

  gboolean is_directed; /* no edges are merged, and their labels need more room */
  gboolean may_stack_labels;
  gboolean has_round_nodes;  /* with straight lines between them */
  gboolean hides_depths;     /* no numbers on the columns, and no band around those without */
  gboolean is_numbered;      /* its labels mean nothing without the key */
  FmNodeShape picture_shape; /* all zeros where the labels are text */
  /* A node that is not reachable goes one step after the nearest that leads to it, not apart. */
  gboolean keeps_unreachable_near;
  FmGrid *grid; /* its own; a lattice or a cube needs one */
};

/* Takes @data. All else is zeros, for the maker to fill in. */
FmFigure *fm_figure_new (const FmFigureSource *source, gpointer data, guint n_nodes, guint n_edges);
FmFigure *fm_figure_ref (FmFigure *self);
void fm_figure_unref (FmFigure *self);

/* How many depths there are, and the most nodes that have one of them. Each is at least 1. */
guint fm_figure_count_depths (const FmFigure *self);
guint fm_figure_get_breadth (const FmFigure *self);
/* Each gives the label where the source has no more to say. */
char *fm_figure_describe_node (const FmFigure *self, guint node);
char *fm_figure_describe_edge (const FmFigure *self, guint edge);

static inline gboolean
fm_figure_has_pictures (const FmFigure *self)
{
  return self->picture_shape.width > 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmFigure, fm_figure_unref)

G_END_DECLS
