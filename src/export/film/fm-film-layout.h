/* Where the parts of a film go. Every frame is 16:9 or 4:3, to suit a slide. */

#pragma once

#include "fm-figure-layout.h"

G_BEGIN_DECLS

/* The graph is enlarged by this, since a film is seen from further off than a window. */
#define FM_FILM_GRAPH_ZOOM 1.25

typedef struct
{
  FmPoint size;
  FmPoint scene; /* its size; it stands in the top left corner */
  double caption_top;
  FmBox graph; /* the key to its letters runs under it */
} FmFilmLayout;

/* The most room that a graph can have, in its own units. */
FmPoint fm_film_layout_get_frame (void);
/* The layout that shows the most of @graph at a readable zoom. NULL is for the scene alone. */
const FmFilmLayout *fm_film_layout_choose (const FmFigureLayout *graph);

G_END_DECLS
