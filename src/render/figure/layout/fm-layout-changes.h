/* Changes by hand to a finished layout. Each gives a new layout, in which all else stays where it
 * was from the origin. */

#pragma once

#include "fm-figure-layout.h"

G_BEGIN_DECLS

typedef struct
{
  guint node;
  FmPoint center; /* from the layout's origin */
} FmPin;

typedef struct
{
  guint node; /* One of these two is FM_NONE. */
  guint edge;
  const char *text;
} FmNote;

/* The layout of @part, which is the figure of @self without the nodes that @is_left_out marks and
 * their edges, and without the edges of @is_edge_left_out, which may be NULL. @self has no notes.
 */
FmFigureLayout *fm_figure_layout_select (FmFigureLayout *self, FmFigure *part,
                                         const gboolean *is_left_out,
                                         const gboolean *is_edge_left_out);
/* The lines and the notes of the nodes follow them. With @is_hasty the lines run straight, as they
 * always do in a large layout. */
FmFigureLayout *fm_figure_layout_move (FmFigureLayout *self, const FmPin *pins, guint n_pins,
                                       gboolean is_hasty);
/* Each note goes where it covers least, beside what it belongs to. */
FmFigureLayout *fm_figure_layout_annotate (FmFigureLayout *self, const FmNote *notes,
                                           guint n_notes);

/* For those three to change. */
FmFigureLayout *fm_figure_layout_copy (FmFigureLayout *self);

/* Whether it is small enough for lines and notes to be kept out of each other's way. */
static inline gboolean
fm_figure_layout_is_small (const FmFigureLayout *self)
{
  return self->n_lines <= 800 && self->width + self->height <= 20000;
}

/* Where a node stands, as a pin says it. */
static inline FmPoint
fm_figure_layout_get_position (const FmFigureLayout *self, guint node)
{
  return fm_point_advance (self->centers[node], self->origin, -1);
}

G_END_DECLS
