/* More seats or more weight never take a crossing away, so the least that works is found by
 * doubling the step and then halving the gap. Every other change is simply tried. */

#include "fm-fixes.h"

#include "fm-cast.h"
#include "fm-edit-names.h"
#include "fm-english.h"
#include "fm-field.h"
#include "fm-name-index.h"
#include "fm-sentences.h"

typedef struct
{
  FmFixes *fixes;
  const FmVariants *original;
  const FmPuzzle *puzzle;
  FmLimits limits;
  guint n_tried;
} Finder;

const char *
fm_change_get_name (FmChange change)
{
  static const char *const names[] = {
    "seats", "max-weight", "rower", "drop-rule", "drop-actor", "island",
  };

  return names[change];
}

static void
fix_free (FmFix *fix)
{
  g_free (fix->name);
  g_free (fix->condition);
  g_free (fix->text);
  fm_edit_free (fix->edit);
  g_free (fix);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmFix, fix_free)

/* Takes @edit and @condition. */
static FmFix *
fix_new (FmChange change, gint64 number, const char *name, FmEdit *edit, char *condition)
{
  FmFix *fix = g_new (FmFix, 1);

  *fix = (FmFix){ .change = change, .number = number, .name = g_strdup (name), .edit = edit };
  fix->condition = condition;
  return fix;
}

static void
set_solution (FmFix *fix, const FmPath *path)
{
  const FmPuzzle *puzzle = fm_path_get_puzzle (path);

  fix->crossings = fm_path_get_length (path);
  if (puzzle->objective == FM_OBJECTIVE_TIME)
    fix->time = fm_path_get_elapsed (path, fix->crossings);

  g_autofree char *cost = fm_say_cost (puzzle, fix->crossings, fix->time);
  fix->text = g_strdup_printf ("%s it takes %s.", fix->condition, cost);
}

/* A change that leaves no valid puzzle counts as unsolvable. */
static FmOutcome
solve (const Finder *self, FmFix *fix)
{
  const FmLimits quiet = { self->limits.max_memory, self->limits.cancellable, NULL, NULL };

  if (g_cancellable_is_cancelled (quiet.cancellable))
    return FM_OUTCOME_CANCELLED;

  g_autoptr (FmQuery) query = fm_variants_make_query (self->original, fix->edit, NULL);
  if (query == NULL)
    return FM_OUTCOME_UNSOLVABLE;

  g_autoptr (FmResult) result = fm_solve (query, &quiet);
  if (result->outcome == FM_OUTCOME_SOLVED)
    set_solution (fix, result->path);
  return result->outcome;
}

/* Takes @fix, and returns whether it works. */
static gboolean
try_fix (const Finder *self, FmFix *fix)
{
  const FmOutcome outcome = solve (self, fix);

  if (outcome == FM_OUTCOME_SOLVED)
    g_ptr_array_add (self->fixes->solved, fix);
  else if (outcome == FM_OUTCOME_LIMIT)
    g_ptr_array_add (self->fixes->undecided, fix);
  else
    fix_free (fix);
  return outcome == FM_OUTCOME_SOLVED;
}

static void
advance (Finder *self)
{
  const guint total = 3 + 2 * self->puzzle->n_actors + self->puzzle->n_rules;

  if (self->limits.progress != NULL)
    self->limits.progress (self->n_tried++, total, self->limits.progress_data);
}

static FmFix *
enlarge_boat (const Finder *self, FmChange change, gint64 size)
{
  const gboolean is_seats = change == FM_CHANGE_SEATS;
  const char *path = is_seats ? "boat/seats" : "boat/max-weight";
  char *condition =
      is_seats ? g_strdup_printf ("With %" G_GINT64_FORMAT " seat%s", size, fm_english_s (size))
               : g_strdup_printf ("With a weight limit of %" G_GINT64_FORMAT, size);

  return fix_new (change, size, NULL, fm_variants_set_constant (self->original, path, size),
                  condition);
}

/* The size at which the boat takes everybody at once. */
static gint64
find_ample_size (const FmPuzzle *puzzle, FmChange change)
{
  gint64 total = 0;

  for (guint i = 0; i < puzzle->n_actors && total < FM_MAX_NUMBER; i++)
    total += (gint64) MIN (fm_cast_count (puzzle, i), FM_MAX_NUMBER)
             * (change == FM_CHANGE_SEATS ? 1 : puzzle->actors[i].values[FM_PROPERTY_WEIGHT]);
  return MIN (total, FM_MAX_NUMBER);
}

/* A size that runs out of room bounds the search as one that works does, so what is offered has
 * been shown to be the least. */
static void
try_larger_boats (Finder *self, FmChange change, gint64 too_small)
{
  gint64 largest = find_ample_size (self->puzzle, change);
  g_autoptr (FmFix) least = NULL;

  advance (self);
  for (gint64 step = 1; too_small < largest; step = MIN (2 * step, FM_MAX_NUMBER))
    {
      const gint64 gap = largest - too_small;
      const gint64 size = too_small + (least != NULL ? (gap + 1) / 2 : MIN (step, gap));
      g_autoptr (FmFix) fix = enlarge_boat (self, change, size);

      if (solve (self, fix) == FM_OUTCOME_UNSOLVABLE)
        {
          too_small = size;
          continue;
        }
      largest = size - 1;
      g_clear_pointer (&least, fix_free);
      least = g_steal_pointer (&fix);
    }
  if (least != NULL)
    {
      GPtrArray *list = least->text != NULL ? self->fixes->solved : self->fixes->undecided;

      g_ptr_array_add (list, g_steal_pointer (&least));
    }
}

static void
try_rower (Finder *self, guint index)
{
  const FmActor *actor = &self->puzzle->actors[index];
  const guint64 count = fm_cast_count (self->puzzle, index);
  g_autofree char *path = g_strconcat (actor->path, "/rows", NULL);

  advance (self);
  if (actor->rows || count == 0)
    return;

  FmEdit *edit = fm_edit_new (self->original->outline);
  fm_edit_set_boolean (edit, path, TRUE);
  try_fix (self, fix_new (FM_CHANGE_ROWER, 0, actor->name, edit,
                          g_strdup_printf ("With the %s able to row",
                                           count == 1 ? actor->name : actor->plural)));
}

static void
try_without_rule (Finder *self, guint rule)
{
  g_autofree char *path = g_strdup_printf ("rules/%u", rule);
  FmEdit *edit = fm_edit_new (self->original->outline);

  advance (self);
  fm_edit_remove (edit, path);
  try_fix (self, fix_new (FM_CHANGE_DROP_RULE, rule + 1, NULL, edit,
                          g_strdup_printf ("Without rule %u", rule + 1)));
}

static gboolean
try_one_less (const Finder *self, const char *path, const char *name, guint count)
{
  return count > 0
         && try_fix (self, fix_new (FM_CHANGE_DROP_ACTOR, 0, name,
                                    fm_variants_set_constant (self->original, path, count - 1),
                                    g_strdup_printf ("With %s %s left at home",
                                                     count == 1 ? "the" : "one", name)));
}

static gboolean
try_without_actor (const Finder *self, const FmActor *actor)
{
  g_autofree char *path = g_strconcat (actor->path, "/count", NULL);

  return try_one_less (self, path, actor->name, actor->count);
}

/* A party's copies are all alike, so where there are several, only a whole one can stay behind. */
static void
try_smaller_party (const Finder *self, guint index)
{
  const FmParty *party = &self->puzzle->parties[index];
  g_autofree char *path = fm_variants_get_party_path (self->puzzle, index);
  guint n_found = 0;

  for (guint i = 0; i < party->n_actors && party->count == 1; i++)
    n_found += try_without_actor (self, &self->puzzle->actors[party->first_actor + i]);
  if (n_found == 0)
    try_one_less (self, path, party->name, party->count);
}

static void
try_smaller_cast (Finder *self, guint index)
{
  const FmActor *actor = &self->puzzle->actors[index];

  advance (self);
  if (actor->party == FM_NO_PARTY)
    try_without_actor (self, actor);
  else if (self->puzzle->parties[actor->party].first_actor == index)
    try_smaller_party (self, actor->party);
}

static void
add_routes (FmEdit *edit, const FmPuzzle *puzzle, const char *island)
{
  const FmNode *routes = fm_field_find (fm_edit_get_outline (edit), "routes");

  if (fm_node_is_absent (routes))
    return;

  /* A lone pair may stand without the brackets of the list. */
  const gboolean is_list = !fm_node_is_lone_item (routes);
  if (!is_list)
    fm_edit_remove (edit, "routes");
  for (guint a = 0; a < puzzle->n_places; a++)
    {
      for (guint b = a + 1; b < puzzle->n_places && !is_list; b++)
        if ((puzzle->routes[a] >> b & 1) != 0)
          fm_edit_append (edit, "routes",
                          g_variant_new_parsed ("[%s, %s]", puzzle->places[a], puzzle->places[b]));
      fm_edit_append (edit, "routes", g_variant_new_parsed ("[%s, %s]", puzzle->places[a], island));
    }
}

static void
try_island (Finder *self)
{
  const guint n_places = self->puzzle->n_places;
  g_autoptr (FmNameIndex) glossary = fm_name_index_new (self->original->outline);
  g_autofree char *island = fm_name_index_invent (glossary, FM_KIND_PLACE, "island");

  advance (self);
  if (n_places == FM_MAX_PLACES)
    return;

  FmEdit *edit = fm_edit_new (self->original->outline);
  fm_edit_declare_places (edit);
  fm_edit_append (edit, "places", g_variant_new_string (island));
  fm_edit_move (edit, "places", n_places, n_places - 1);
  add_routes (edit, self->puzzle, island);
  try_fix (self, fix_new (FM_CHANGE_ISLAND, 0, NULL, edit,
                          g_strdup (n_places == 2 ? "With an island" : "With one more island")));
}

FmFixes *
fm_fixes_find (FmVariants *original, const FmLimits *limits, GError **error)
{
  const FmPuzzle *puzzle = original->query->puzzle;
  g_autoptr (FmFixes) self = g_new0 (FmFixes, 1);
  Finder finder = { self, original, puzzle, limits != NULL ? *limits : (FmLimits){ 0 }, 0 };

  self->original = fm_variants_ref (original);
  self->solved = g_ptr_array_new_with_free_func ((GDestroyNotify) fix_free);
  self->undecided = g_ptr_array_new_with_free_func ((GDestroyNotify) fix_free);

  try_larger_boats (&finder, FM_CHANGE_SEATS, puzzle->boat.seats);
  try_larger_boats (&finder, FM_CHANGE_MAX_WEIGHT, puzzle->boat.max_weight);
  for (guint i = 0; i < puzzle->n_actors; i++)
    try_rower (&finder, i);
  for (guint i = 0; i < puzzle->n_rules && !g_cancellable_is_cancelled (finder.limits.cancellable);
       i++)
    try_without_rule (&finder, i);
  for (guint i = 0; i < puzzle->n_actors; i++)
    try_smaller_cast (&finder, i);
  try_island (&finder);

  if (g_cancellable_set_error_if_cancelled (finder.limits.cancellable, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
fm_fixes_free (FmFixes *self)
{
  fm_variants_unref (self->original);
  g_ptr_array_unref (self->solved);
  g_ptr_array_unref (self->undecided);
  g_free (self);
}
