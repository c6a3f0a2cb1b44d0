/* What the parts of a slide share. */

#pragma once

#include "fm-figure-ink.h"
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
} FmSlide;

typedef struct
{
  double size;
  FmColor color;
  gboolean is_bold;
  PangoAlignment alignment;
} FmSlideType;

/* fm-slide.c */

double fm_slide_measure (FmSlide *self, const char *text, FmSlideType type);
/* Sets plain @text in @box, centred from top to bottom. What is too long is made a little smaller,
 * and then cut short. */
void fm_slide_write (FmSlide *self, const char *text, FmSlideType type, FmBox box);
void fm_slide_fill (FmSlide *self, FmBox box, FmColor color);

/* A file each. */

/* The height that the lists need. After the opening it is always the same, so that the graph stays
 * put. */
double fm_slide_measure_lists (const FmMoment *moment);
/* The successors, the queue and the visited states. */
void fm_slide_paint_lists (FmSlide *self, FmBox box);
/* The table that compares the three searches. */
void fm_slide_paint_scores (FmSlide *self, FmBox box);

G_END_DECLS
