/* Finds room for notes. Each tries spots round its node or its line's label, the nearest first, and
 * would rather stand further off than cover anything. */

#include "fm-layout-builder.h"
#include "fm-layout-changes.h"

#define HEIGHT 14.0
#define GAP 5.0
#define N_RINGS 4
#define RING_STEP 9.0

#define COST_OF_RING 12.0
#define COST_OF_SPILL 0.2 /* for each pixel by which the figure grows */
#define COST_OF_SEGMENT 40.0
#define COST_OF_TEXT 400.0

/* The best liked first. On each axis 1 is beside it, and a half is flush with that side. */
static const FmPoint spots[] = { { 0, 1 },   { 0, -1 },   { 1, 0 },    { -1, 0 },
                                 { 0.5, 1 }, { -0.5, 1 }, { 0.5, -1 }, { -0.5, -1 },
                                 { 1, 1 },   { -1, 1 },   { 1, -1 },   { -1, -1 } };

static FmBox
get_owner (const FmFigureLayout *layout, const FmNote *note)
{
  if (note->node != FM_NONE)
    return fm_figure_layout_get_box (layout, note->node);

  const FmLine *line = &layout->lines[layout->line_of_edge[note->edge]];
  const FmPoint middle = fm_curve_travel (fm_figure_layout_get_curve (layout, line), 0.5, NULL);
  return fm_box_is_empty (line->label) ? fm_box_around (middle, 0, 0)
                                       : fm_box_grow (line->label, 2 - GAP);
}

static FmBox
get_spot (FmBox owner, FmPoint way, double width, double gap)
{
  const FmPoint center = fm_box_get_center (owner);
  const double across = fabs (way.x) < 1 ? fabs (width - (owner.right - owner.left))
                                         : (owner.right - owner.left + width) / 2 + gap + GAP;
  const double down = (owner.bottom - owner.top + HEIGHT) / 2 + gap;

  return fm_box_around ((FmPoint){ center.x + way.x * across, center.y + way.y * down }, width,
                        HEIGHT);
}

static double
rate_spot (const FmFigureLayout *layout, FmObstacles *obstacles, FmBox spot)
{
  const FmBox near = fm_box_grow (spot, 1);
  const GArray *found = fm_obstacles_find (obstacles, near);
  const FmBox all = fm_box_union (spot, (FmBox){ 0, 0, layout->width, layout->height });
  double cost = COST_OF_SPILL
                * (all.right - all.left - layout->width + all.bottom - all.top - layout->height);

  for (guint i = 0; i < found->len; i++)
    {
      const FmObstacle *it = &g_array_index (found, FmObstacle, i);

      if (it->kind != FM_OBSTACLE_SEGMENT)
        cost += COST_OF_TEXT;
      else if (fm_segment_meets (it->from, it->to, near))
        cost += COST_OF_SEGMENT;
    }
  return cost;
}

static FmBox
place_note (const FmFigureLayout *layout, FmObstacles *obstacles, FmBox owner, double width)
{
  FmBox best = FM_BOX_EMPTY;
  double least = INFINITY;

  for (guint ring = 0; ring < N_RINGS; ring++)
    for (guint i = 0; i < G_N_ELEMENTS (spots) && ring * COST_OF_RING + i < least; i++)
      {
        const FmBox spot = get_spot (owner, spots[i], width, GAP + ring * RING_STEP);
        const double cost = ring * COST_OF_RING + i + rate_spot (layout, obstacles, spot);

        if (cost < least)
          {
            least = cost;
            best = spot;
          }
      }
  fm_obstacles_add_mark (obstacles, best);
  return best;
}

static FmObstacles *
list_obstacles (const FmFigureLayout *layout)
{
  FmObstacles *obstacles = fm_obstacles_new (layout);

  if (fm_figure_layout_is_small (layout))
    fm_obstacles_add_lines (obstacles, layout->lines, layout->n_lines, layout->points);
  return obstacles;
}

FmFigureLayout *
fm_figure_layout_annotate (FmFigureLayout *self, const FmNote *notes, guint n_notes)
{
  if (n_notes == 0)
    return fm_figure_layout_ref (self);

  FmFigureLayout *copy = fm_figure_layout_copy (self);
  g_autoptr (FmObstacles) obstacles = list_obstacles (self);
  g_autoptr (FmTypesetter) typesetter = fm_typesetter_new ();
  for (guint i = 0; i < self->guides->len; i++)
    if (g_array_index (self->guides, FmGuide, i).text != NULL)
      fm_obstacles_add_mark (obstacles, g_array_index (self->guides, FmGuide, i).box);
  for (const FmNote *note = notes; note < notes + n_notes; note++)
    {
      const double width = fm_typesetter_measure (typesetter, FM_FACE_NOTE, note->text);
      const FmGuide guide = { FM_GUIDE_NOTE,
                              place_note (self, obstacles, get_owner (self, note), width),
                              g_strdup (note->text), note->node, note->edge };

      g_array_append_val (copy->guides, guide);
    }
  fm_figure_layout_trim (copy);
  return copy;
}
