/* A frame that looks at a layout. */

#pragma once

#include "fm-figure-layout.h"

G_BEGIN_DECLS

/* Below this zoom nodes are dots, and each axis shrinks only until the frame holds all of it. So
 * an overview fills the frame, however tall or long the figure. */
#define FM_OVERVIEW_ZOOM 0.36
/* The least at which labels are comfortably read. */
#define FM_READABLE_ZOOM 0.72
#define FM_MAX_ZOOM 4.0

typedef struct
{
  double width;
  double height;
  FmPoint center; /* the point of the layout that is in its middle */
  double zoom;
} FmViewport;

/* From the layout to the frame: multiply by the scale, then add the offset. */
typedef struct
{
  FmPoint scale;
  FmPoint offset;
} FmProjection;

/* A frame that sees all of @layout, enlarged only a little. */
FmViewport fm_viewport_fit (const FmFigureLayout *layout, double width, double height);
/* The same if its labels can be read; else at a zoom where they can, as near to centred on the
 * marker as the layout's edges allow. @walk may be NULL, for the start. */
FmViewport fm_viewport_follow (const FmFigureLayout *layout, double width, double height,
                               const FmWalk *walk, double position);
/* Moves it so that it looks no further past the layout's edges than it must. */
void fm_viewport_confine (FmViewport *self, const FmFigureLayout *layout);
/* Changes the zoom, within its limits, around @anchor of the frame. */
void fm_viewport_zoom (FmViewport *self, const FmFigureLayout *layout, double zoom, FmPoint anchor);

FmProjection fm_viewport_project (const FmViewport *self, const FmFigureLayout *layout);
/* The part of the layout that it sees. */
FmBox fm_viewport_get_box (const FmViewport *self, const FmFigureLayout *layout);
/* The node at @point of the frame, or FM_NONE. */
guint fm_viewport_pick (const FmViewport *self, const FmFigureLayout *layout, FmPoint point);

static inline FmPoint
fm_projection_apply (const FmProjection *self, FmPoint point)
{
  return (FmPoint){ point.x * self->scale.x + self->offset.x,
                    point.y * self->scale.y + self->offset.y };
}

static inline FmPoint
fm_projection_undo (const FmProjection *self, FmPoint point)
{
  return (FmPoint){ (point.x - self->offset.x) / self->scale.x,
                    (point.y - self->offset.y) / self->scale.y };
}

G_END_DECLS
