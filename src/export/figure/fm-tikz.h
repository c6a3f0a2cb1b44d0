/* What the files of the TikZ writer share. */

#pragma once

#include "fm-figure-parts.h"
#include "fm-text-export.h"

G_BEGIN_DECLS

typedef struct
{
  FmPen pen;
  const FmFigureLayout *layout;
  FmFigurePainter *painter;
  const FmFigureLook *look;
  FILE *stream;
  double unit; /* points to a unit of the layout */
} FmTikz;

/* A value, for use within one statement. */
typedef struct
{
  char text[64];
} FmTikzValue;

/* Writes the backdrop and the legend's text. It has no pictures. */
extern const FmPenClass fm_tikz_pen_class;

FmTikzValue fm_tikz_color (FmColor color);
FmTikzValue fm_tikz_length (const FmTikz *self, double length);
FmTikzValue fm_tikz_point (FmPoint point);

/* The option that gives a stroke its dashes, after a comma; nothing for a solid one. */
void fm_tikz_write_dashes (const FmTikz *self, FmDash dash, double width);
/* A style for each kind of node, line and text, made of the painter's inks. */
void fm_tikz_write_styles (const FmTikz *self);

G_END_DECLS
