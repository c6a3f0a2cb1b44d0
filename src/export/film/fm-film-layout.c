#include "fm-film-layout.h"

#include "fm-viewport.h"

/* How much more of the graph a layout must show than one before it in the table. */
#define WORTHWHILE 1.1

static const FmFilmLayout scene_alone = { { 960, 540 }, { 960, 480 }, .caption_top = 480 };

static const FmFilmLayout layouts[] = {
  { { 1280, 720 }, { 1280, 410 }, 410, { 8, 466, 1272, 692 } }, /* under, for a long, low graph */
  { { 1280, 720 }, { 700, 660 }, 660, { 708, 4, 1272, 636 } },  /* beside, for a narrow one */
  { { 1280, 960 }, { 1280, 410 }, 410, { 8, 466, 1272, 932 } }, /* under, in 4:3 */
};

FmPoint
fm_film_layout_get_frame (void)
{
  const FmBox box = layouts[G_N_ELEMENTS (layouts) - 1].graph;

  return (FmPoint){ (box.right - box.left) / FM_FILM_GRAPH_ZOOM,
                    (box.bottom - box.top) / FM_FILM_GRAPH_ZOOM };
}

static double
get_share_seen (const FmFilmLayout *self, const FmFigureLayout *graph)
{
  const double zoom = FM_FILM_GRAPH_ZOOM * FM_READABLE_ZOOM;

  return fmin ((self->graph.right - self->graph.left) / (zoom * graph->width), 1)
         * fmin ((self->graph.bottom - self->graph.top) / (zoom * graph->height), 1);
}

const FmFilmLayout *
fm_film_layout_choose (const FmFigureLayout *graph)
{
  const FmFilmLayout *best = layouts;

  if (graph == NULL)
    return &scene_alone;
  for (const FmFilmLayout *layout = layouts + 1; layout < layouts + G_N_ELEMENTS (layouts);
       layout++)
    {
      const double share = get_share_seen (layout, graph);

      if (share > get_share_seen (best, graph) * (share < 1 ? WORTHWHILE : 1))
        best = layout;
    }
  return best;
}
