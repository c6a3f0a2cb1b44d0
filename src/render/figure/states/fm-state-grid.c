/* Each actor has an axis, but for a lone rower, who is wherever the boat is. A lattice counts those
 * at the first place, as a tuple does, and a cube those who have crossed. The first spot of a pair
 * has the boat at the first place. */

#include "fm-state-grid.h"

#include <glib/gi18n.h>

#include "fm-cast.h"
#include "fm-judge.h"
#include "fm-shorten.h"
#include "fm-state-labels.h"

#define LATTICE_AXES 2
#define MAX_LATTICE_COUNT 100
#define MAX_NAME_LENGTH 24

typedef struct
{
  FmPuzzle *puzzle;
  gboolean is_cube;
  guint actors[FM_MAX_ACTORS]; /* by axis */
  guint n_actors;
  FmGrid *grid;
} Chart;

static void
choose_actors (Chart *self)
{
  const FmPuzzle *puzzle = self->puzzle;
  guint64 n_rowers = 0;

  for (guint i = 0; i < puzzle->n_actors; i++)
    n_rowers += puzzle->actors[i].rows ? fm_cast_count (puzzle, i) : 0;
  for (guint i = 0; i < puzzle->n_actors; i++)
    if (fm_cast_count (puzzle, i) > 0
        && (!puzzle->actors[i].rows || n_rowers > 1 || puzzle->n_members == 1))
      self->actors[self->n_actors++] = i;
}

static gboolean
check_cast (const Chart *self, GError **error)
{
  const FmPuzzle *puzzle = self->puzzle;
  const char *name = self->is_cube ? "cube" : "lattice";
  const guint most_axes = self->is_cube ? FM_MAX_GRID_AXES : LATTICE_AXES;

  if (puzzle->n_places > 2)
    return FM_REFUSE (error, "a %s needs two places, and this puzzle has %u. Choose another layout",
                      name, puzzle->n_places);
  for (guint i = 0; i < self->n_actors; i++)
    if (fm_cast_count (puzzle, self->actors[i]) > (self->is_cube ? 1 : MAX_LATTICE_COUNT))
      return FM_REFUSE (
          error, "a %s takes no count above %d, but there are %" G_GUINT64_FORMAT " %s. Choose %s",
          name, self->is_cube ? 1 : MAX_LATTICE_COUNT, fm_cast_count (puzzle, self->actors[i]),
          puzzle->actors[self->actors[i]].plural,
          self->is_cube && self->n_actors <= LATTICE_AXES ? "the lattice" : "another layout");
  return self->n_actors <= most_axes
         || FM_REFUSE (error,
                       "a %s has axes for %u actors besides a lone rower, and this puzzle has %u. "
                       "Choose %s",
                       name, most_axes, self->n_actors,
                       self->n_actors <= FM_MAX_GRID_AXES && fm_graph_suits_pictures (puzzle)
                           ? "the cube"
                           : "another layout");
}

static void
add_axes (const Chart *self)
{
  const FmPuzzle *puzzle = self->puzzle;
  g_autofree char *boat = fm_shorten (puzzle->boats[0].name, MAX_NAME_LENGTH);
  g_autofree char *first = fm_shorten (puzzle->places[0], MAX_NAME_LENGTH);
  g_autofree char *last = fm_shorten (puzzle->places[1], MAX_NAME_LENGTH);
  FmGrid *grid = self->grid;

  grid->n_spots = 2;
  for (; grid->n_axes < self->n_actors; grid->n_axes++)
    {
      const FmActor *actor = &puzzle->actors[self->actors[grid->n_axes]];
      const guint count = (guint) fm_cast_count (puzzle, self->actors[grid->n_axes]);

      grid->axes[grid->n_axes] =
          (FmGridAxis){ fm_shorten (count > 1 ? actor->plural : actor->name, MAX_NAME_LENGTH),
                        count + 1 };
      grid->n_spots *= count + 1;
    }
  grid->caption = self->is_cube ? g_strdup_printf (_ ("To %s:"), last) : g_strdup (first);
  grid->sides = g_strdup_printf (
      self->is_cube ? _ ("Above in a pair: %s %s") : _ ("Left in a pair: %s %s"), boat, first);
}

static guint
find_spot (const Chart *self, const FmState *state)
{
  guint point = 0;

  for (guint axis = self->n_actors; axis-- > 0;)
    point = point * self->grid->axes[axis].length
            + (guint) fm_state_count (state, self->actors[axis], self->is_cube ? 1 : 0);
  return 2 * point + state->boats[0];
}

/* NULL where the counts do not say who is meant. */
static FmState *
make_state (const Chart *self, guint spot)
{
  g_autoptr (GString) tuple = g_string_new ("(");
  const guint is_at_first = 1 - spot % 2;

  for (guint actor = 0, axis = 0; actor < self->puzzle->n_actors; actor++)
    {
      guint count = is_at_first * (guint) fm_cast_count (self->puzzle, actor);

      if (axis < self->n_actors && self->actors[axis] == actor)
        count = fm_grid_get_coordinate (self->grid, spot, axis++) ^ (self->is_cube ? 1 : 0);
      g_string_append_printf (tuple, "%u,", count);
    }
  g_string_append_printf (tuple, "%u)", is_at_first);
  return fm_notation_read_state (self->puzzle, tuple->str, NULL, NULL);
}

/* What a rule forbids may depend on the turn, and then has no one region. */
static void
survey_spots (const Chart *self, FmLabels labels)
{
  FmGrid *grid = self->grid;

  grid->is_forbidden = g_new0 (gboolean, grid->n_spots);
  grid->samples = g_ptr_array_new_with_free_func (g_free);
  for (guint spot = 0; spot < grid->n_spots; spot++)
    {
      g_autoptr (FmState) state = make_state (self, spot);

      if (state == NULL)
        continue;
      grid->is_forbidden[spot] =
          self->puzzle->cycle == 1 && fm_judge_state (state).kind == FM_FAULT_RULE;
      if (spot % (grid->n_spots / 100 + 1) == 0 || spot + 2 == grid->n_spots)
        g_ptr_array_add (grid->samples,
                         labels == FM_LABELS_NUMBERS
                             ? g_strdup_printf ("q%u", spot)
                             : fm_notation_write_state (state, fm_labels_get_notation (labels)));
    }
}

static gboolean
refuse_twins (const Chart *self, const FmGraph *graph, guint a, guint b, GError **error)
{
  g_autofree char *first = fm_graph_label_vertex (graph, a, FM_LABELS_COUNTS);
  g_autofree char *second = fm_graph_label_vertex (graph, b, FM_LABELS_COUNTS);

  return FM_REFUSE (error,
                    "a %s places a state by its counts alone, and “%s” has the same as “%s”. "
                    "Choose another layout",
                    self->is_cube ? "cube" : "lattice", first, second);
}

static gboolean
place_states (const Chart *self, const FmGraph *graph, GError **error)
{
  FmGrid *grid = self->grid;
  g_autofree guint *holders = g_new0 (guint, grid->n_spots); /* from 1 */

  grid->spots = g_new (guint, graph->n_vertices);
  for (guint i = 0; i < graph->n_vertices; i++)
    {
      g_autoptr (FmState) state = fm_graph_dup_state (graph, i);
      const guint spot = find_spot (self, state);

      if (holders[spot] > 0)
        return refuse_twins (self, graph, holders[spot] - 1, i, error);
      holders[spot] = i + 1;
      grid->spots[i] = spot;
      /* A cube shades no more of a spot than its state would cover. */
      grid->is_forbidden[spot] &= !self->is_cube && graph->vertices[i].rule != FM_NONE;
    }
  return TRUE;
}

FmGrid *
fm_state_grid_new (const FmGraph *graph, const FmGraphStyle *style, GError **error)
{
  g_autoptr (FmGrid) grid = g_new0 (FmGrid, 1);
  Chart chart = { graph->query->puzzle, style->arrangement == FM_ARRANGEMENT_CUBE, .grid = grid };

  choose_actors (&chart);
  if (!check_cast (&chart, error))
    return NULL;
  add_axes (&chart);
  survey_spots (&chart, style->labels);
  return place_states (&chart, graph, error) ? g_steal_pointer (&grid) : NULL;
}
