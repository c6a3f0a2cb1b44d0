/* A layout in the making: what its two arrangements are given, and how they hand in a route. */

#pragma once

#include "fm-obstacles.h"

G_BEGIN_DECLS

#define FM_LINE_LABEL_HEIGHT 13.0
/* How far each of two lanes runs from their common route. */
#define FM_LANE 3.0

/* The edges between two nodes, which take one route. */
typedef struct
{
  guint a;
  guint b;
  guint edges[2]; /* from a to b, and back; one may be FM_NONE */
  gboolean has_lanes;
  gboolean is_label_inline;
  double label_width;
} FmLink;

typedef struct
{
  FmFigureLayout *layout;
  FmLayoutPlan plan;
  FmLayoutMemory *memory;
  GCancellable *cancellable;
  FmLink *links;
  guint n_links;
  GArray *lines;
  GArray *points;
} FmLayoutBuilder;

/* @route runs from a to b. @labels has a box for each lane, first the left one as seen from a. */
void fm_layout_builder_add_route (FmLayoutBuilder *self, const FmLink *link, FmCurve route,
                                  const FmBox *labels);

/* Adds @routes, one for each link, and finds room for their labels. @obstacles has the routes. */
gboolean fm_layout_builder_add_routes (FmLayoutBuilder *self, const FmCurve *routes,
                                       FmObstacles *obstacles, GError **error);
/* Finds and adds a route for every link, once the centres are set. */
gboolean fm_layout_builder_route_directly (FmLayoutBuilder *self, GError **error);
/* The links' indices, the shortest first. Free it. */
guint *fm_layout_builder_sort_links (const FmLayoutBuilder *self);

static inline gboolean
fm_figure_layout_has_room (const FmFigureLayout *self, FmBox box)
{
  return fm_box_is_empty (self->frame)
         || (fm_box_contains (self->frame, (FmPoint){ box.left, box.top })
             && fm_box_contains (self->frame, (FmPoint){ box.right, box.bottom }));
}

/* It owns their texts. */
GArray *fm_guides_new (void);
/* Moves everything to lie between 0, 0 and a new width and height. */
void fm_figure_layout_trim (FmFigureLayout *self);

/* Each sets the centres and adds a route for every link, around any origin. */
gboolean fm_layout_builder_arrange_columns (FmLayoutBuilder *self, GError **error);
gboolean fm_layout_builder_arrange_lattice (FmLayoutBuilder *self, GError **error);
gboolean fm_layout_builder_arrange_cube (FmLayoutBuilder *self, GError **error);
gboolean fm_layout_builder_arrange_freely (FmLayoutBuilder *self, GError **error);

G_END_DECLS
