/* More seats or more weight never take a crossing away, so the least that works is found by
 * doubling the step and then halving the gap. Every other change is simply tried.
 *
 * A change can make a far larger puzzle, so each search may take half of the work that is left. It
 * may always take several times what the puzzle itself did, so that a hard puzzle still gets the
 * changes that leave it about as hard. */

#include "fm-fixes.h"

#include "fm-cast.h"
#include "fm-edit-names.h"
#include "fm-field.h"
#include "fm-name-index.h"
#include "fm-phrases.h"
#include "fm-sentences.h"

#define MAX_WORK (2 * FM_WORK_PER_SECOND)
#define MIN_WORK (FM_WORK_PER_SECOND / 100)
#define TIMES_AS_HARD 8

typedef struct
{
  FmFixes *fixes;
  const FmPuzzle *puzzle;
  FmLimits limits;
  guint64 work_left;
  guint64 least_work; /* for each search */
  guint n_tried;
} Finder;

static const struct
{
  const char *name;
  const char *phrase;
} changes[] = {
  [FM_CHANGE_SEATS] = { "seats", "more seats" },
  [FM_CHANGE_MAX_WEIGHT] = { "max-weight", "a higher weight limit" },
  [FM_CHANGE_ROWER] = { "rower", "another rower" },
  [FM_CHANGE_DROP_RULE] = { "drop-rule", "a rule less" },
  [FM_CHANGE_DROP_ACTOR] = { "drop-actor", "leaving somebody at home" },
  [FM_CHANGE_ISLAND] = { "island", "an island" },
};

const char *
fm_change_get_name (FmChange change)
{
  return changes[change].name;
}

static void
fix_free (FmFix *fix)
{
  g_free (fix->name);
  g_free (fix->condition);
  g_free (fix->text);
  g_free (fix->path);
  g_free (fix);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmFix, fix_free)

/* Takes @condition. */
static FmFix *
fix_new (FmChange change, gint64 number, const char *name, const char *path, char *condition)
{
  FmFix *fix = g_new (FmFix, 1);

  *fix = (FmFix){
    .change = change, .number = number, .name = g_strdup (name), .path = g_strdup (path)
  };
  fix->condition = condition;
  return fix;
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
add_island (FmEdit *edit, const FmPuzzle *puzzle)
{
  g_autoptr (FmNameIndex) names = fm_name_index_new (fm_edit_get_outline (edit));
  g_autofree char *island = fm_name_index_invent (names, FM_KIND_PLACE, "island");

  fm_edit_declare_places (edit);
  fm_edit_append (edit, "places", g_variant_new_string (island));
  fm_edit_move (edit, "places", puzzle->n_places, puzzle->n_places - 1);
  add_routes (edit, puzzle, island);
}

FmEdit *
fm_fix_make_edit (const FmFix *fix, const FmVariants *variants)
{
  if (fix->change == FM_CHANGE_SEATS || fix->change == FM_CHANGE_MAX_WEIGHT
      || fix->change == FM_CHANGE_DROP_ACTOR)
    return fm_variants_set_constant (variants, fix->path, fix->number);

  FmEdit *edit = fm_edit_new (variants->outline);
  if (fix->change == FM_CHANGE_ROWER)
    fm_edit_set_boolean (edit, fix->path, TRUE);
  else if (fix->change == FM_CHANGE_DROP_RULE)
    fm_edit_remove (edit, fix->path);
  else
    add_island (edit, variants->query->puzzle);
  return edit;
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

/* NULL if the change leaves no valid puzzle, or none with the states that the query names. */
static FmQuery *
make_query (const FmFixes *self, const FmFix *fix)
{
  g_autoptr (FmEdit) edit = fm_fix_make_edit (fix, self->variants);

  return fm_variants_make_query (self->variants, edit, NULL);
}

static FmOutcome
solve (Finder *self, FmFix *fix)
{
  FmLimits limits =
      fm_limits_for_step (&self->limits, fm_variants_get_size (self->fixes->variants));

  if (g_cancellable_is_cancelled (limits.cancellable))
    return FM_OUTCOME_CANCELLED;

  g_autoptr (FmQuery) query = make_query (self->fixes, fix);
  if (query == NULL)
    return FM_OUTCOME_UNSOLVABLE;

  limits.max_work = MAX (self->work_left / 2, self->least_work);
  g_autoptr (FmResult) result = fm_solve (query, &limits);
  self->work_left -= MIN (self->work_left, result->work);
  self->fixes->tried |= 1U << fix->change;
  if (result->outcome == FM_OUTCOME_SOLVED)
    set_solution (fix, result->path);
  return result->outcome;
}

/* Takes @fix, and returns whether it works. */
static gboolean
try_fix (Finder *self, FmFix *fix)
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
enlarge_boat (FmChange change, gint64 size)
{
  const gboolean is_seats = change == FM_CHANGE_SEATS;
  const char *path = is_seats ? "boat/seats" : "boat/max-weight";
  char *condition =
      is_seats ? g_strdup_printf ("With %" G_GINT64_FORMAT " seat%s", size, fm_english_s (size))
               : g_strdup_printf ("With a weight limit of %" G_GINT64_FORMAT, size);

  return fix_new (change, size, NULL, path, condition);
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

/* A size that is given up bounds the search as one that works does, so what is offered has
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
      g_autoptr (FmFix) fix = enlarge_boat (change, size);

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
  g_autofree char *path = g_strconcat (actor->path, "/rows", NULL);
  g_autofree char *who = fm_say_object (self->puzzle, index);

  advance (self);
  if (!actor->rows && fm_cast_count (self->puzzle, index) > 0)
    try_fix (self, fix_new (FM_CHANGE_ROWER, 0, actor->name, path,
                            g_strdup_printf ("With %s able to row", who)));
}

static void
try_without_rule (Finder *self, guint rule)
{
  g_autofree char *path = g_strdup_printf ("rules/%u", rule);

  advance (self);
  try_fix (self, fix_new (FM_CHANGE_DROP_RULE, rule + 1, NULL, path,
                          g_strdup_printf ("Without rule %u", rule + 1)));
}

/* @only names it where there is just one. */
static gboolean
try_one_less (Finder *self, const char *path, const char *name, const char *only, guint count)
{
  g_autofree char *counted = fm_english_is_mass (name) ? fm_english_plural (name) : g_strdup (name);
  g_autofree char *noun = fm_english_singular (counted);

  return count > 0
         && try_fix (self,
                     fix_new (FM_CHANGE_DROP_ACTOR, count - 1, name, path,
                              count == 1 ? g_strdup_printf ("With %s left at home", only)
                                         : g_strdup_printf ("With one %s left at home", noun)));
}

static gboolean
try_without_actor (Finder *self, guint index)
{
  const FmActor *actor = &self->puzzle->actors[index];
  g_autofree char *path = g_strconcat (actor->path, "/count", NULL);
  g_autofree char *only = fm_say_object (self->puzzle, index);

  return try_one_less (self, path, actor->name, only, actor->count);
}

/* A party's copies are all alike, so where there are several, only a whole one can stay behind. */
static void
try_smaller_party (Finder *self, guint index)
{
  const FmParty *party = &self->puzzle->parties[index];
  g_autofree char *path = fm_variants_get_party_path (self->puzzle, index);
  g_autofree char *only = g_strconcat ("the ", party->name, NULL);
  guint n_found = 0;

  for (guint i = 0; i < party->n_actors && party->count == 1; i++)
    n_found += try_without_actor (self, party->first_actor + i);
  if (n_found == 0)
    try_one_less (self, path, party->name, only, party->count);
}

static void
try_smaller_cast (Finder *self, guint index)
{
  const FmActor *actor = &self->puzzle->actors[index];

  advance (self);
  if (actor->party == FM_NO_PARTY)
    try_without_actor (self, index);
  else if (self->puzzle->parties[actor->party].first_actor == index)
    try_smaller_party (self, actor->party);
}

static void
try_island (Finder *self)
{
  const guint n_places = self->puzzle->n_places;

  advance (self);
  if (n_places < FM_MAX_PLACES)
    try_fix (self, fix_new (FM_CHANGE_ISLAND, 0, NULL, "places",
                            g_strdup (n_places == 2 ? "With an island" : "With one more island")));
}

static void
allot_work (Finder *self)
{
  const FmLimits limits = fm_limits_for_step (&self->limits, 0);
  g_autoptr (FmResult) unchanged = fm_solve (self->fixes->variants->query, &limits);

  self->work_left = limits.max_work > 0 ? limits.max_work : MAX_WORK;
  self->least_work = MIN_WORK + TIMES_AS_HARD * unchanged->work;
}

FmFixes *
fm_fixes_find (FmVariants *variants, const FmLimits *limits, GError **error)
{
  const FmPuzzle *puzzle = variants->query->puzzle;
  g_autoptr (FmFixes) self = g_new0 (FmFixes, 1);
  Finder finder = { .fixes = self,
                    .puzzle = puzzle,
                    .limits = limits != NULL ? *limits : (FmLimits){ 0 } };

  self->variants = fm_variants_ref (variants);
  self->solved = g_ptr_array_new_with_free_func ((GDestroyNotify) fix_free);
  self->undecided = g_ptr_array_new_with_free_func ((GDestroyNotify) fix_free);

  allot_work (&finder);
  try_larger_boats (&finder, FM_CHANGE_SEATS, puzzle->boats[0].seats);
  try_larger_boats (&finder, FM_CHANGE_MAX_WEIGHT, puzzle->boats[0].max_weight);
  for (guint i = 0; i < puzzle->n_actors; i++)
    try_rower (&finder, i);
  for (guint i = 0; i < puzzle->n_rules; i++)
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
  fm_variants_unref (self->variants);
  g_ptr_array_unref (self->solved);
  g_ptr_array_unref (self->undecided);
  g_free (self);
}

char *
fm_fixes_say_tried (const FmFixes *self)
{
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  GPtrArray *tried = fm_phrases_new_list (phrases);

  for (guint change = 0; change < G_N_ELEMENTS (changes); change++)
    if ((self->tried >> change & 1) != 0)
      fm_phrases_add (tried, changes[change].phrase);
  return tried->len > 0 ? g_strdup_printf ("Tried: %s.", fm_phrases_join (phrases, tried, "and"))
                        : g_strdup ("There was none to try.");
}
