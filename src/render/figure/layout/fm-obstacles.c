/* The plane is cut into squares, each with a list of the obstacles that touch it. */

#include "fm-obstacles.h"

#define SQUARE 48.0
#define SEGMENT_LENGTH 16.0
#define LEAST_SEGMENTS_A_PIECE 4
#define START_ARROW_HEIGHT 8.0

struct FmObstacles
{
  GHashTable *squares; /* of arrays of FmObstacle */
  GArray *found;
};

static int
to_square (double coordinate)
{
  return (int) floor (coordinate / SQUARE);
}

/* Squares that are 65,536 apart share a list. */
static gpointer
get_key (int x, int y)
{
  return GUINT_TO_POINTER ((guint) x << 16 | ((guint) y & 0xffff));
}

static void
add (FmObstacles *self, FmObstacle obstacle)
{
  for (int x = to_square (obstacle.box.left); x <= to_square (obstacle.box.right); x++)
    for (int y = to_square (obstacle.box.top); y <= to_square (obstacle.box.bottom); y++)
      {
        GArray *list = g_hash_table_lookup (self->squares, get_key (x, y));

        if (list == NULL)
          {
            list = g_array_new (FALSE, FALSE, sizeof (FmObstacle));
            g_hash_table_insert (self->squares, get_key (x, y), list);
          }
        g_array_append_val (list, obstacle);
      }
}

FmObstacles *
fm_obstacles_new (const FmFigureLayout *layout)
{
  FmObstacles *self = g_new (FmObstacles, 1);

  self->squares = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  self->found = g_array_new (FALSE, FALSE, sizeof (FmObstacle));
  for (guint i = 0; i < layout->figure->n_nodes; i++)
    {
      const FmBox box = fm_figure_layout_get_box (layout, i);
      const FmPoint arrow = { box.left - FM_START_ARROW / 2, layout->centers[i].y };

      add (self, (FmObstacle){ FM_OBSTACLE_NODE, i, .box = box });
      if (layout->figure->nodes[i].is_start)
        fm_obstacles_add_mark (self, fm_box_around (arrow, FM_START_ARROW, START_ARROW_HEIGHT));
    }
  return self;
}

void
fm_obstacles_free (FmObstacles *self)
{
  g_hash_table_unref (self->squares);
  g_array_unref (self->found);
  g_free (self);
}

void
fm_obstacles_add_mark (FmObstacles *self, FmBox box)
{
  add (self, (FmObstacle){ FM_OBSTACLE_MARK, FM_NONE, .box = box });
}

void
fm_obstacles_add_curve (FmObstacles *self, FmCurve curve, guint link)
{
  const guint n_segments = fm_curve_count_segments (curve);

  for (guint i = 0; i < n_segments; i++)
    {
      FmObstacle segment = fm_curve_get_segment (curve, i, n_segments);

      segment.owner = link;
      add (self, segment);
    }
}

void
fm_obstacles_add_lines (FmObstacles *self, const FmLine *lines, guint n_lines,
                        const FmPoint *points)
{
  for (guint i = 0; i < n_lines; i++)
    {
      fm_obstacles_add_curve (self, (FmCurve){ &points[lines[i].first_point], lines[i].n_pieces },
                              FM_NONE);
      if (!fm_box_is_empty (lines[i].label))
        fm_obstacles_add_mark (self, lines[i].label);
    }
}

/* An obstacle in several squares is taken from the one where its overlap with @box begins. */
static void
search_square (FmObstacles *self, FmBox box, int x, int y)
{
  const GArray *list = g_hash_table_lookup (self->squares, get_key (x, y));

  for (guint i = 0; list != NULL && i < list->len; i++)
    {
      const FmObstacle *it = &g_array_index (list, FmObstacle, i);

      if (fm_box_meets (it->box, box) && to_square (MAX (it->box.left, box.left)) == x
          && to_square (MAX (it->box.top, box.top)) == y)
        g_array_append_vals (self->found, it, 1);
    }
}

const GArray *
fm_obstacles_find (FmObstacles *self, FmBox box)
{
  g_array_set_size (self->found, 0);
  for (int x = to_square (box.left); x <= to_square (box.right); x++)
    for (int y = to_square (box.top); y <= to_square (box.bottom); y++)
      search_square (self, box, x, y);
  return self->found;
}

guint
fm_curve_count_segments (FmCurve curve)
{
  const guint n_segments = (guint) (fm_curve_get_length (curve) / SEGMENT_LENGTH);

  return curve.n_pieces * MAX (n_segments / curve.n_pieces + 1, LEAST_SEGMENTS_A_PIECE);
}

FmObstacle
fm_curve_get_segment (FmCurve curve, guint index, guint n_segments)
{
  const FmPoint from = fm_curve_evaluate (curve, 1.0 * curve.n_pieces * index / n_segments);
  const FmPoint to = fm_curve_evaluate (curve, 1.0 * curve.n_pieces * (index + 1) / n_segments);
  const FmBox box = fm_box_union (fm_box_around (from, 0, 0), fm_box_around (to, 0, 0));

  return (FmObstacle){ FM_OBSTACLE_SEGMENT, FM_NONE, box, from, to };
}

gboolean
fm_segment_meets (FmPoint from, FmPoint to, FmBox box)
{
  const FmPoint center = fm_box_get_center (box);
  const FmPoint way = { to.x - from.x, to.y - from.y };

  /* They are apart along one of the axes, or across the segment, or not at all. */
  return fm_box_meets (fm_box_union (fm_box_around (from, 0, 0), fm_box_around (to, 0, 0)), box)
         && fabs (way.x * (center.y - from.y) - way.y * (center.x - from.x))
                <= fabs (way.x) * (box.bottom - center.y) + fabs (way.y) * (box.right - center.x);
}

gboolean
fm_line_meets (const FmFigureLayout *layout, const FmLine *line, FmBox box)
{
  const FmCurve curve = fm_figure_layout_get_curve (layout, line);
  const guint n_segments = fm_box_meets (line->bounds, box) ? fm_curve_count_segments (curve) : 0;

  for (guint i = 0; i < n_segments; i++)
    {
      const FmObstacle segment = fm_curve_get_segment (curve, i, n_segments);

      if (fm_segment_meets (segment.from, segment.to, box))
        return TRUE;
    }
  return fm_box_meets (line->label, box);
}
