/* Running text for the pages and captions of an export. */

#pragma once

#include "fm-theme.h"

G_BEGIN_DECLS

#define FM_TEXT_COLOR 0x241f31
#define FM_FAINT_COLOR 0x6b6875

typedef struct
{
  double size;
  PangoWeight weight;
  FmColor color;
  int max_lines; /* 0 for any number */
  PangoAlignment alignment;
} FmTextStyle;

/* Plain @text, wrapped to @width. It takes the same room on any surface. */
PangoLayout *fm_paragraph_new (const char *text, const FmTextStyle *style, double width);
/* Paints one with its top left corner at @x, @y, and gives its height. */
double fm_paragraph_paint (cairo_t *cr, const char *text, const FmTextStyle *style, double x,
                           double y, double width);

G_END_DECLS
