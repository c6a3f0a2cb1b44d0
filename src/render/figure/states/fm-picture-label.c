/* Everyone keeps one spot, the same on every bank, so that two states can be compared at a glance.
 * A cast too large for that has a spot for each actor, with a count. */

#include "fm-picture-label.h"

#include "fm-cast.h"
#include "fm-figure-ink.h"
#include "fm-notation.h"

#define SPOT 20.0
#define COUNT_WIDTH 15.0
#define WATER 24.0
#define PADDING 4.0
#define MEMORY_HEIGHT 14.0
#define LANE 10.0

typedef struct
{
  gboolean has_counts;
  guint n_rows;
  guint n_columns;
  gboolean fills_columns; /* so that the members of a party stand above each other */
  double spot_width;
} Grid;

typedef struct
{
  FmPen *pen;
  const FmState *state;
  Grid grid;
  guint place;
  FmPoint origin;
} Bank;

/* Whether there is a row of text for the turn, the crossing before, the time or a shared counter.
 */
static gboolean
has_memory_row (const FmPuzzle *puzzle)
{
  for (guint i = 0; i < puzzle->n_counters; i++)
    if (puzzle->counters[i].is_shared)
      return TRUE;
  return puzzle->cycle > 1 || puzzle->n_remembered > 0 || puzzle->deadline != FM_NO_LIMIT;
}

/* The trips that an individual has made, and its own counters. It may be empty. */
static char *
write_own_memory (const FmPuzzle *puzzle, const FmActor *actor, const FmSpread *spread)
{
  GString *text = g_string_new (NULL);

  if (actor->max_trips != FM_NO_LIMIT)
    g_string_append_printf (text, "%u", spread->trips);
  for (guint i = 0; i < puzzle->n_counters; i++)
    if ((actor->counters & FM_MARK_COUNTER (i)) != 0)
      g_string_append_printf (text, "%s%u", text->len > 0 ? "," : "", spread->counters[i]);
  return g_string_free (text, FALSE);
}

static guint
count_own_numbers (const FmActor *actor)
{
  return (actor->max_trips != FM_NO_LIMIT) + (guint) __builtin_popcount (actor->counters);
}

/* How many are in a copy of the first party that has several; 1 if none has. */
static guint
measure_party (const FmPuzzle *puzzle)
{
  for (const FmGroup *group = puzzle->groups; group < puzzle->groups + puzzle->n_groups; group++)
    if (group->party != FM_NO_PARTY && group->n_copies > 1)
      {
        guint size = 0;

        for (guint i = 0; i < group->n_members; i++)
          size += puzzle->members[group->first_member + i].size;
        return size;
      }
  return 1;
}

static Grid
plan_grid (const FmPuzzle *puzzle)
{
  Grid grid = { .fills_columns = fm_cast_has_twins (puzzle) };
  guint64 n_spots = 0;
  guint n_numbers = 0;

  for (guint i = 0; i < puzzle->n_actors; i++)
    {
      n_spots += fm_cast_count (puzzle, i);
      n_numbers = MAX (n_numbers, count_own_numbers (&puzzle->actors[i]));
    }
  grid.has_counts = n_spots > FM_MAX_PICTURED_INDIVIDUALS;
  n_spots = grid.has_counts ? puzzle->n_actors : MAX (n_spots, 1);
  grid.n_rows = (guint) CLAMP (floor (sqrt ((double) n_spots)), MIN (n_spots, 2), 12);
  if (grid.fills_columns && !grid.has_counts && measure_party (puzzle) > 1)
    grid.n_rows = measure_party (puzzle);
  grid.n_columns = (n_spots + grid.n_rows - 1) / grid.n_rows;
  grid.spot_width = SPOT + (grid.has_counts ? 1 : n_numbers) * COUNT_WIDTH;
  return grid;
}

FmNodeShape
fm_picture_label_measure (const FmPuzzle *puzzle)
{
  const Grid grid = plan_grid (puzzle);
  const double height = grid.n_rows * SPOT + (has_memory_row (puzzle) ? MEMORY_HEIGHT : 0);

  return (FmNodeShape){
    .width = puzzle->n_places * (grid.n_columns * grid.spot_width + WATER) - WATER + 2 * PADDING,
    .height = height + 2 * PADDING,
    .label_height = height,
  };
}

static void
draw_spot (const Bank *self, guint spot, guint actor, const char *badge)
{
  const Grid *grid = &self->grid;
  const guint column = grid->fills_columns ? spot / grid->n_rows : spot % grid->n_columns;
  const guint row = grid->fills_columns ? spot % grid->n_rows : spot / grid->n_columns;
  const double x = self->origin.x + column * grid->spot_width;
  const double y = self->origin.y + row * SPOT;

  fm_pen_stamp (self->pen,
                fm_sprite_cache_lookup_in_cast (self->pen->sprites, self->state->puzzle, actor),
                (FmBox){ x, y, x + SPOT, y + SPOT });
  if (*badge != '\0')
    fm_pen_write (self->pen, FM_FACE_BADGE, badge,
                  (FmBox){ x + SPOT - 1, y, x + grid->spot_width, y + SPOT });
}

/* Gives the next free spot. Those who have gone furthest take a member's last spots. */
static guint
draw_member (const Bank *self, guint spot, guint member, guint copy)
{
  const FmPuzzle *puzzle = self->state->puzzle;
  const FmSpread *spread = fm_state_get_spread (self->state, member, copy);
  g_autofree char *badge = write_own_memory (puzzle, fm_cast_get_actor (puzzle, member), spread);

  for (guint place = 0; place < puzzle->n_places; place++)
    for (guint i = 0; i < spread->at[place]; i++, spot++)
      if (place == self->place)
        draw_spot (self, spot, puzzle->members[member].actor, badge);
  return spot;
}

static void
draw_bank (const Bank *self)
{
  const FmPuzzle *puzzle = self->state->puzzle;
  guint spot = 0;

  if (self->grid.has_counts)
    {
      for (guint i = 0; i < puzzle->n_actors; i++)
        {
          const guint64 count = fm_state_count (self->state, i, self->place);
          g_autofree char *badge = g_strdup_printf ("%" G_GUINT64_FORMAT, count);

          if (count > 0)
            draw_spot (self, i, i, badge);
        }
      return;
    }
  for (const FmGroup *group = puzzle->groups; group < puzzle->groups + puzzle->n_groups; group++)
    for (guint copy = 0; copy < group->n_copies; copy++)
      for (guint i = 0; i < group->n_members; i++)
        spot = draw_member (self, spot, group->first_member + i, copy);
}

/* Each has a lane, and lies in the water after its place, or at the end of the last water. */
static void
draw_boat (const Bank *self, guint boat, FmBox water)
{
  const FmFigurePalette *palette = fm_figure_palette_get (self->pen->theme);
  const FmBrush hull = { TRUE, palette->boat, palette->boat != 0 ? FM_INK : 0, 1, FM_DASH_NONE, 1 };
  cairo_t *cr = self->pen->cr;
  const FmPuzzle *puzzle = self->state->puzzle;
  const guint place = self->state->boats[boat];
  const double lane = fmin (LANE, (water.bottom - water.top) / puzzle->n_boats);
  const double x = place == self->place ? water.left + 1 : water.right - 15;
  const double y = fm_box_get_center (water).y + (boat - (puzzle->n_boats - 1) / 2.0) * lane;

  if (MIN (place, puzzle->n_places - 2) != self->place)
    return;
  cairo_move_to (cr, x, y - 3);
  cairo_line_to (cr, x + 14, y - 3);
  cairo_curve_to (cr, x + 12, y + 5, x + 2, y + 5, x, y - 3);
  cairo_close_path (cr);
  self->pen->klass->draw (self->pen, &hull);
}

/* That after the place. */
static void
draw_water (const Bank *self, FmBox water)
{
  const FmFigurePalette *palette = fm_figure_palette_get (self->pen->theme);

  cairo_rectangle (self->pen->cr, water.left + 2, water.top, WATER - 4, water.bottom - water.top);
  if (self->pen->theme == FM_THEME_PRINT)
    fm_pen_stroke (self->pen, palette->line, 1, 0.6);
  else
    fm_pen_fill (self->pen, palette->water, 1);
  for (guint boat = 0; boat < self->state->puzzle->n_boats; boat++)
    draw_boat (self, boat, water);
}

void
fm_picture_label_draw (FmPen *pen, FmState *state, FmBox box)
{
  const FmNodeShape shape = fm_picture_label_measure (state->puzzle);
  const FmBox label =
      fm_box_around (fm_box_get_center (box), shape.width - 2 * PADDING, shape.label_height);
  Bank bank = { pen, state, plan_grid (state->puzzle), 0, { label.left, label.top } };
  const double bottom = label.top + bank.grid.n_rows * SPOT;

  for (; bank.place < state->puzzle->n_places; bank.place++)
    {
      draw_bank (&bank);
      bank.origin.x += bank.grid.n_columns * bank.grid.spot_width + WATER;
      if (bank.place + 1 < state->puzzle->n_places)
        draw_water (&bank,
                    (FmBox){ bank.origin.x - WATER, label.top - 2, bank.origin.x, bottom + 2 });
    }
  if (has_memory_row (state->puzzle))
    {
      g_autofree char *memory = fm_notation_write_memory (state);

      fm_pen_write (pen, FM_FACE_EDGE, memory,
                    (FmBox){ label.left, bottom + 3, label.right, label.bottom + 1 });
    }
}
