/* Stands the cast in rows. Actors are one size everywhere: the largest at which the tightest yard
 * holds every spot, so nobody has to move over for a newcomer. */

#include "fm-stage-private.h"

/* More sprites than this are no clearer than a count, and slow the frame. */
#define MAX_SPOTS 120

typedef struct
{
  guint columns;
  guint rows;
} Grid;

double
fm_stage_get_badge_height (double size)
{
  return MAX (MIN (12, 0.42 * size), 0.23 * size);
}

static double
get_label_height (double size, gboolean has_labels)
{
  return has_labels ? 1.08 * fm_stage_get_badge_height (size) : 0;
}

/* On an island, the labels of the front row may hang over the beach. */
static double
get_depth (const FmGround *ground, double label_height)
{
  const double beach = ground->is_island ? ground->sign.top - ground->yard.bottom : 0;

  return MAX (0, ground->yard.bottom - ground->yard.top - MAX (0, label_height - beach));
}

static Grid
measure (const FmGround *ground, double size, double label_height)
{
  const double depth = get_depth (ground, label_height);

  return (Grid){ (guint) ((ground->yard.right - ground->yard.left) / size),
                 1 + (guint) (depth / (size + label_height)) };
}

static guint
get_capacity (const FmStage *self, double size, gboolean has_labels)
{
  guint capacity = MAX_SPOTS;

  for (guint i = 0; i < self->puzzle->n_places; i++)
    {
      const Grid grid = measure (&self->places[i], size, get_label_height (size, has_labels));

      capacity = MIN (capacity, grid.columns * grid.rows);
    }
  return capacity;
}

static gboolean
belong_together (const FmStage *self, guint first, guint second)
{
  const FmSpot *a = &g_array_index (self->roster, FmSpot, first);
  const FmSpot *b = &g_array_index (self->roster, FmSpot, second);
  const guint party = self->puzzle->actors[a->actor].party;

  if (party == FM_NO_PARTY)
    return a->actor == b->actor;
  return party == self->puzzle->actors[b->actor].party && a->copy == b->copy;
}

/* Full rows that keep a party together and spread over the yard look best. */
static double
rate_ugliness (const FmStage *self, Grid grid, Grid most)
{
  const guint n_spots = self->roster->len;
  double ugliness = 0.6 * (grid.columns * grid.rows - n_spots) / grid.columns
                    + fabs ((double) grid.columns / most.columns - (double) grid.rows / most.rows);

  for (guint i = grid.columns; i < n_spots; i += grid.columns)
    ugliness += belong_together (self, i - 1, i) ? 1.0 / grid.rows : 0;
  return ugliness;
}

static Grid
choose_grid (const FmStage *self, Grid most)
{
  const guint n_spots = self->roster->len;
  Grid best = { 1, n_spots };
  double least = INFINITY;

  for (guint columns = 1; columns <= MIN (most.columns, n_spots); columns++)
    {
      const Grid grid = { columns, (n_spots + columns - 1) / columns };

      if (grid.rows <= most.rows && rate_ugliness (self, grid, most) <= least)
        {
          least = rate_ugliness (self, grid, most);
          best = grid;
        }
    }
  return best;
}

static void
place_spots (const FmStage *self, FmGround *ground)
{
  const double size = self->crowd_size;
  const double width = ground->yard.right - ground->yard.left;
  const double depth = get_depth (ground, self->label_height);
  const Grid grid = choose_grid (self, measure (ground, size, self->label_height));
  const double across = MIN (width / grid.columns, 1.2 * size);
  const double down = MIN (depth / MAX (1, grid.rows - 1.0), 1.12 * (size + self->label_height));
  const double stagger = grid.rows > 1 ? MIN (width - across * grid.columns, size / 2) / 2 : 0;

  ground->spots = g_new (FmPoint, self->roster->len);
  for (guint i = 0; i < self->roster->len; i++)
    {
      const guint row = i / grid.columns;
      const guint in_row = MIN (grid.columns, self->roster->len - row * grid.columns);
      const double shift = in_row < grid.columns ? 0 : stagger * (row % 2 == 0 ? 1 : -1);

      ground->spots[i] = (FmPoint){
        ground->yard.left + width / 2 + (i % grid.columns - (in_row - 1) / 2.0) * across
            + shift * ground->facing,
        ground->yard.top + 0.6 * (depth - down * (grid.rows - 1)) + down * row,
      };
    }
}

static gboolean
has_crowd (const GArray *roster)
{
  for (guint i = 0; i < roster->len; i++)
    if (g_array_index (roster, FmSpot, i).rank == FM_EVERY)
      return TRUE;
  return FALSE;
}

void
fm_stage_place_cast (FmStage *self, const FmSizes *sizes, gboolean has_labels)
{
  self->roster =
      fm_roster_new (self->puzzle, MAX (1, get_capacity (self, sizes->smallest, has_labels)));

  double size = has_crowd (self->roster) ? sizes->largest_crowd : sizes->largest;
  while (size > sizes->smallest && get_capacity (self, size, has_labels) < self->roster->len)
    size *= 0.98;

  self->crowd_size = MAX (size, sizes->smallest);
  self->size = CLAMP (size, sizes->smallest, sizes->largest);
  self->label_height = get_label_height (self->size, has_labels);
  for (guint i = 0; i < self->puzzle->n_places; i++)
    place_spots (self, &self->places[i]);
}
