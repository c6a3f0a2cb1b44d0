/* What the parts of a slide share. */

#pragma once

#include "fm-figure-ink.h"
#include "fm-search-marks.h"
#include "fm-slide.h"

G_BEGIN_DECLS

typedef struct
{
  cairo_t *cr;
  const FmMoment *moment;
  const FmTrace *trace;
  const FmFigurePalette *palette;
  FmPhrases *phrases;
  PangoLayout *text;
  FmSpriteCache *sprites;
} FmSlide;

typedef struct
{
  double size;
  FmColor color;
  gboolean is_bold;
  PangoAlignment alignment;
  gboolean wraps; /* rather than be made smaller */
} FmSlideType;

/* fm-slide.c */

double fm_slide_measure (FmSlide *self, const char *text, FmSlideType type);
/* Sets plain @text in @box, centred from top to bottom. What is too long is made a little smaller,
 * and then cut short. */
void fm_slide_write (FmSlide *self, const char *text, FmSlideType type, FmBox box);
void fm_slide_fill (FmSlide *self, FmBox box, FmColor color);
void fm_slide_paint_scene (FmSlide *self, FmBox box, guint vertex);

/* A file each. */

/* The height that the lists need. After the opening it is always the same, so that the graph stays
 * put. */
double fm_slide_measure_lists (const FmMoment *moment);
/* The successors, the queue and the visited states. */
void fm_slide_paint_lists (FmSlide *self, FmBox box);
/* Beside a tree, which shows the rest: the scene, and under it the queue. */
void fm_slide_paint_sidebar (FmSlide *self, FmBox box);
/* The table that compares the searches. */
double fm_slide_measure_scores (const FmMoment *moment);
void fm_slide_paint_scores (FmSlide *self, FmBox box);
/* @painter has the layout of @marks. For a graph, that is all or part of @whole. */
void fm_slide_paint_diagram (FmSlide *self, FmBox box, const FmSearchMarks *marks,
                             const FmFigureLayout *whole, FmFigurePainter *painter);
void fm_slide_paint_verdict (FmSlide *self, FmBox box);

G_END_DECLS
