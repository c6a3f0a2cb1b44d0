/* Stands the cast in rows. Actors are one size everywhere: the largest at which the tightest yard
 * holds every spot, so nobody has to move over for a newcomer. They give up some of that size if
 * each party can then stand in one row. */

#include "fm-scene-layout-private.h"

/* More sprites than this are no clearer than a count, and slow the frame. */
#define MAX_SPOTS 120
#define MOST_SHRINKING 0.7 /* for the sake of the parties */
#define SHRINKING_STEP 0.98

typedef struct
{
  guint columns;
  guint rows;
} Grid;

double
fm_scene_layout_get_badge_height (double size)
{
  return MAX (MIN (12, 0.42 * size), 0.23 * size);
}

static double
get_label_height (double size, gboolean has_labels)
{
  return has_labels ? 1.08 * fm_scene_layout_get_badge_height (size) : 0;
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
get_capacity (const FmSceneLayout *self, double size, gboolean has_labels)
{
  guint capacity = MAX_SPOTS;

  for (guint i = 0; i < self->puzzle->n_places; i++)
    {
      const Grid grid = measure (&self->places[i], size, get_label_height (size, has_labels));

      capacity = MIN (capacity, grid.columns * grid.rows);
    }
  return capacity;
}

/* Whether the spot at @index and the one before it are of one copy of a party. */
static gboolean
continues_party (const FmSceneLayout *self, guint index)
{
  const FmSpot *spot = &g_array_index (self->spots, FmSpot, index);
  const guint party = self->puzzle->actors[spot->actor].party;

  return party != FM_NO_PARTY && party == self->puzzle->actors[spot[-1].actor].party
         && spot->copy == spot[-1].copy;
}

static gboolean
continues_actor (const FmSceneLayout *self, guint index)
{
  const FmSpot *spot = &g_array_index (self->spots, FmSpot, index);

  return spot->actor == spot[-1].actor;
}

/* The spot after the row that begins with @first. That is @first itself where the row is too short
 * for a party that is to be kept whole. */
static guint
end_row (const FmSceneLayout *self, guint first, guint columns, gboolean keeps_parties)
{
  guint end = MIN (first + columns, self->spots->len);

  while (keeps_parties && end > first && end < self->spots->len && continues_party (self, end))
    end--;
  return end;
}

/* G_MAXUINT if there is no way. */
static guint
count_rows (const FmSceneLayout *self, guint columns, gboolean keeps_parties)
{
  guint rows = 0;

  for (guint first = 0, end; first < self->spots->len; first = end, rows++)
    if ((end = end_row (self, first, columns, keeps_parties)) == first)
      return G_MAXUINT;
  return rows;
}

static gboolean
has_room_for_parties (const FmSceneLayout *self, double size, gboolean has_labels)
{
  for (guint i = 0; i < self->puzzle->n_places; i++)
    {
      const Grid most = measure (&self->places[i], size, get_label_height (size, has_labels));

      if (count_rows (self, most.columns, TRUE) > most.rows)
        return FALSE;
    }
  return TRUE;
}

/* Full rows that keep like with like and spread over the yard look best. */
static double
get_penalty (const FmSceneLayout *self, Grid grid, Grid most, gboolean keeps_parties)
{
  const guint n_spots = self->spots->len;
  double penalty = 0.6 * (grid.columns * grid.rows - n_spots) / grid.columns
                   + fabs ((double) grid.columns / most.columns - (double) grid.rows / most.rows);

  for (guint i = 0; (i = end_row (self, i, grid.columns, keeps_parties)) < n_spots;)
    penalty += continues_party (self, i) || continues_actor (self, i) ? 1.0 / grid.rows : 0;
  return penalty;
}

static Grid
choose_grid (const FmSceneLayout *self, Grid most, gboolean keeps_parties)
{
  const guint n_spots = self->spots->len;
  Grid best = { 1, n_spots };
  double least = INFINITY;

  for (guint columns = 1; columns <= MIN (most.columns, n_spots); columns++)
    {
      const Grid grid = { columns, count_rows (self, columns, keeps_parties) };
      const double penalty =
          grid.rows <= most.rows ? get_penalty (self, grid, most, keeps_parties) : INFINITY;

      if (isfinite (penalty) && penalty <= least)
        {
          least = penalty;
          best = grid;
        }
    }
  return best;
}

static void
place_spots (const FmSceneLayout *self, FmGround *ground)
{
  const double size = self->crowd_size;
  const double width = ground->yard.right - ground->yard.left;
  const double depth = get_depth (ground, self->label_height);
  const Grid most = measure (ground, size, self->label_height);
  const gboolean keeps_parties = count_rows (self, most.columns, TRUE) <= most.rows;
  const Grid grid = choose_grid (self, most, keeps_parties);
  const double across = MIN (width / grid.columns, 1.2 * size);
  const double down = MIN (depth / MAX (1, grid.rows - 1.0), 1.12 * (size + self->label_height));
  const double stagger = grid.rows > 1 ? MIN (width - across * grid.columns, size / 2) / 2 : 0;

  ground->feet = g_new (FmPoint, self->spots->len);
  for (guint row = 0, first = 0; row < grid.rows; row++)
    {
      const guint in_row = end_row (self, first, grid.columns, keeps_parties) - first;
      const double shift = in_row < grid.columns ? 0 : stagger * (row % 2 == 0 ? 1 : -1);

      for (guint i = 0; i < in_row; i++)
        ground->feet[first + i] = (FmPoint){
          ground->yard.left + width / 2 + (i - (in_row - 1) / 2.0) * across
              + shift * ground->facing,
          ground->yard.top + 0.6 * (depth - down * (grid.rows - 1)) + down * row,
        };
      first += in_row;
    }
}

static gboolean
has_crowd (const GArray *spots)
{
  for (guint i = 0; i < spots->len; i++)
    if (g_array_index (spots, FmSpot, i).rank == FM_EVERY)
      return TRUE;
  return FALSE;
}

static double
choose_size (const FmSceneLayout *self, const FmSizes *sizes, gboolean has_labels)
{
  double size = has_crowd (self->spots) ? sizes->largest_crowd : sizes->largest;

  while (size > sizes->smallest && get_capacity (self, size, has_labels) < self->spots->len)
    size *= SHRINKING_STEP;

  const double least = MAX (sizes->smallest, MOST_SHRINKING * size);
  double smaller = size;
  while (smaller >= least && !has_room_for_parties (self, smaller, has_labels))
    smaller *= SHRINKING_STEP;
  return smaller >= least ? smaller : size;
}

void
fm_scene_layout_place_cast (FmSceneLayout *self, const FmSizes *sizes, gboolean has_labels)
{
  self->spots =
      fm_spots_new (self->puzzle, MAX (1, get_capacity (self, sizes->smallest, has_labels)));

  const double size = choose_size (self, sizes, has_labels);
  self->crowd_size = MAX (size, sizes->smallest);
  self->size = CLAMP (size, sizes->smallest, sizes->largest);
  self->label_height = get_label_height (self->size, has_labels);
  for (guint i = 0; i < self->puzzle->n_places; i++)
    place_spots (self, &self->places[i]);
}
