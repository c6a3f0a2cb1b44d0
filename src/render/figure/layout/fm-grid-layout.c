/* The lattice and the cube. In both, each axis is a step in the plane, and a node stands at the sum
 * of its steps. The steps and the frame come from the grid and never from the nodes and lines that
 * are there, so a node stays put when others come and go. */

#include "fm-layout-builder.h"
#include "fm-limits.h"

#define MAX_LINKS 10000

#define PAIR_GAP 24.0
#define COLUMN_GAP 28.0
#define ROW_GAP 62.0
#define CORNER_PAIR_GAP (FM_GOAL_RING + 2)
#define CORNER_MARGIN 17.0
#define HOOK_ROOM 34.0 /* for the line that joins a pair, and its label */
#define AXIS_OVERSHOOT 8.0
#define TEXT_GAP 5.0
#define TEXT_ROW (FM_LINE_LABEL_HEIGHT + 3)
#define COMPASS_ARROW 15.0

typedef struct
{
  FmLayoutBuilder *builder;
  const FmGrid *grid;
  FmTypesetter *typesetter;
  FmPoint steps[FM_MAX_GRID_AXES];
  FmPoint side; /* from the first spot of a pair to the second */
  FmPoint tile; /* the size of what is shaded around a forbidden spot */
  FmBox frame;  /* of all nodes, lines and labels */
} Plan;

static FmPoint
locate (const Plan *self, guint spot)
{
  FmPoint point = fm_point_advance ((FmPoint){ 0 }, self->side, spot % 2 - 0.5);

  for (guint i = 0; i < self->grid->n_axes; i++)
    point = fm_point_advance (point, self->steps[i], fm_grid_get_coordinate (self->grid, spot, i));
  return point;
}

static void
add_guide (const Plan *self, FmGuideKind kind, FmBox box)
{
  const FmGuide guide = { kind, .box = box };

  g_array_append_val (self->builder->layout->guides, guide);
}

/* @at is @align of the way along its middle. Gives its right end. */
static double
add_text (const Plan *self, FmPoint at, double align, const char *text)
{
  const double width = fm_typesetter_measure (self->typesetter, FM_FACE_EDGE, text);
  const FmPoint center = { at.x + (0.5 - align) * width, at.y };
  const FmGuide guide = { FM_GUIDE_TEXT, fm_box_around (center, width, FM_LINE_LABEL_HEIGHT),
                          .text = g_strdup (text) };

  g_array_append_val (self->builder->layout->guides, guide);
  return guide.box.right;
}

/* Opposite lines that are not merged have a label each. */
static double
widen (const Plan *self, double gap)
{
  return self->builder->layout->figure->is_directed ? 2 * gap : gap;
}

static FmNodeShape
choose_shape (const Plan *self)
{
  FmFigureLayout *layout = self->builder->layout;

  for (guint i = 0; !fm_figure_has_pictures (layout->figure) && i < self->grid->samples->len; i++)
    fm_node_shape_fit (&layout->shape, self->typesetter, self->grid->samples->pdata[i]);
  return layout->shape;
}

/* Tiles that touch along a row become one. */
static void
add_regions (const Plan *self, double outward)
{
  FmBox region = FM_BOX_EMPTY;

  for (guint spot = 0; spot < self->grid->n_spots; spot++)
    {
      const FmPoint center =
          fm_point_advance (locate (self, spot), (FmPoint){ outward, 0 }, spot % 2 ? 1 : -1);
      const FmBox tile = fm_box_around (center, self->tile.x, self->tile.y);
      const gboolean goes_on = self->grid->is_forbidden[spot] && tile.top == region.top
                               && fabs (tile.left - region.right) < 1;

      if (!goes_on && !fm_box_is_empty (region))
        add_guide (self, FM_GUIDE_REGION, region);
      if (!goes_on)
        region = FM_BOX_EMPTY;
      if (self->grid->is_forbidden[spot])
        region = fm_box_union (region, tile);
    }
  if (!fm_box_is_empty (region))
    add_guide (self, FM_GUIDE_REGION, region);
}

static gboolean
add_nodes_and_lines (const Plan *self, GError **error)
{
  FmFigureLayout *layout = self->builder->layout;

  if (self->builder->n_links > MAX_LINKS)
    {
      g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
                   "a lattice takes up to %d lines, and this graph has %u. Choose another layout, "
                   "or fewer states",
                   MAX_LINKS, self->builder->n_links);
      return FALSE;
    }
  for (guint i = 0; i < layout->figure->n_nodes; i++)
    layout->centers[i] = locate (self, self->grid->spots[i]);
  layout->frame = self->frame;
  return fm_layout_builder_route_directly (self->builder, error);
}

static void
add_axis (const Plan *self, guint axis)
{
  const FmBox frame = self->frame;
  g_autofree char *name =
      g_strdup_printf ("%s (%s)", self->grid->axes[axis].name, self->grid->caption);

  for (guint i = 0; i < self->grid->axes[axis].length; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i);

      if (axis == 0)
        add_text (self, (FmPoint){ i * self->steps[0].x, frame.bottom + TEXT_ROW * 0.6 }, 0.5,
                  number);
      else
        add_text (self, (FmPoint){ frame.left - TEXT_GAP, i * self->steps[1].y }, 1, number);
    }
  if (axis == 0)
    {
      add_guide (self, FM_GUIDE_ARROW,
                 (FmBox){ frame.left, frame.bottom, frame.right, frame.bottom });
      add_text (self, (FmPoint){ frame.right, frame.bottom + TEXT_ROW * 1.6 }, 1, name);
    }
  else
    {
      add_guide (self, FM_GUIDE_ARROW,
                 (FmBox){ frame.left, frame.bottom, frame.left, frame.top - AXIS_OVERSHOOT });
      add_text (self, (FmPoint){ frame.left + TEXT_GAP + 2, frame.top - AXIS_OVERSHOOT }, 0, name);
    }
}

gboolean
fm_layout_builder_arrange_lattice (FmLayoutBuilder *self, GError **error)
{
  g_autoptr (FmTypesetter) typesetter = fm_typesetter_new ();
  const FmGrid *grid = self->layout->figure->grid;
  Plan plan = { self, grid, .typesetter = typesetter };
  const FmNodeShape shape = choose_shape (&plan);
  const double pair_gap = widen (&plan, PAIR_GAP);
  const double column_gap = widen (&plan, COLUMN_GAP);
  const FmPoint cell = { 2 * shape.width + pair_gap + column_gap,
                         shape.height + widen (&plan, ROW_GAP) * (grid->n_axes > 1 ? 1 : 2.5) };
  const guint n_rows = grid->n_axes > 1 ? grid->axes[1].length : 1;

  plan.steps[0].x = cell.x;
  plan.steps[1].y = -cell.y;
  plan.side.x = shape.width + pair_gap;
  plan.tile = (FmPoint){ cell.x / 2, cell.y };
  plan.frame = (FmBox){ -cell.x / 2 - 2, (0.5 - n_rows) * cell.y,
                        (grid->axes[0].length - 0.5) * cell.x, cell.y / 2 };
  add_regions (&plan, (column_gap - pair_gap) / 4);
  for (guint axis = 0; axis < grid->n_axes; axis++)
    add_axis (&plan, axis);
  add_text (&plan, (FmPoint){ plan.frame.left, plan.frame.bottom + TEXT_ROW * 1.6 }, 0,
            grid->sides);
  return add_nodes_and_lines (&plan, error);
}

/* The edges of the cube itself, whether or not a line runs along them. */
static void
add_skeleton (Plan *self)
{
  for (guint spot = 0; spot < self->grid->n_spots; spot += 2)
    {
      const FmPoint corner = fm_point_advance (locate (self, spot), self->side, 0.5);

      self->frame = fm_box_union (
          self->frame, fm_box_around (corner, self->tile.x, self->tile.y + self->side.y));
      for (guint axis = 0; axis < self->grid->n_axes; axis++)
        if (fm_grid_get_coordinate (self->grid, spot, axis) == 0)
          add_guide (self, FM_GUIDE_BAND,
                     (FmBox){ corner.x, corner.y, corner.x + self->steps[axis].x,
                              corner.y + self->steps[axis].y });
    }
  self->frame = fm_box_union (fm_box_move (self->frame, -widen (self, HOOK_ROOM), -TEXT_ROW),
                              fm_box_move (self->frame, widen (self, HOOK_ROOM), TEXT_ROW));
}

/* A row that shows which way each axis points. */
static void
add_compass (const Plan *self)
{
  FmPoint pen = { self->frame.left, self->frame.bottom + TEXT_ROW / 2 };

  add_text (self, (FmPoint){ pen.x, pen.y + TEXT_ROW }, 0, self->grid->sides);
  pen.x = add_text (self, pen, 0, self->grid->caption);
  for (guint axis = 0; axis < self->grid->n_axes; axis++)
    {
      const FmPoint way = fm_point_toward ((FmPoint){ 0 }, self->steps[axis]);
      const double reach = fabs (way.x) * COMPASS_ARROW / 2 + TEXT_GAP;
      const FmPoint middle = { pen.x + TEXT_GAP + reach, pen.y };

      add_guide (self, FM_GUIDE_ARROW,
                 fm_box_around (middle, way.x * COMPASS_ARROW, way.y * COMPASS_ARROW));
      pen.x = add_text (self, (FmPoint){ middle.x + reach, pen.y }, 0, self->grid->axes[axis].name);
    }
}

gboolean
fm_layout_builder_arrange_cube (FmLayoutBuilder *self, GError **error)
{
  /* In halves of a corner's size. The hypercube's corners are at least a knight's move apart. */
  static const FmPoint cube[] = { { 3.3, 0 }, { 0, -4.2 }, { 1.5, -1.8 }, { 0, 0 } };
  static const FmPoint hypercube[] = { { 5.6, 0 }, { 0, -6.4 }, { 2.1, -1.5 }, { -1.2, -2.5 } };
  g_autoptr (FmTypesetter) typesetter = fm_typesetter_new ();
  Plan plan = { self, self->layout->figure->grid, typesetter, .frame = FM_BOX_EMPTY };
  const FmNodeShape shape = choose_shape (&plan);
  const FmPoint *steps = plan.grid->n_axes < FM_MAX_GRID_AXES ? cube : hypercube;

  plan.side.y = shape.height + CORNER_PAIR_GAP;
  plan.tile = (FmPoint){ shape.width, shape.height };
  for (guint i = 0; i < FM_MAX_GRID_AXES; i++)
    plan.steps[i] = (FmPoint){
      steps[i].x * (shape.width / 2 + widen (&plan, CORNER_MARGIN)),
      steps[i].y * ((shape.height + plan.side.y) / 2 + widen (&plan, CORNER_MARGIN)),
    };
  add_skeleton (&plan);
  add_regions (&plan, 0);
  add_compass (&plan);
  return add_nodes_and_lines (&plan, error);
}
