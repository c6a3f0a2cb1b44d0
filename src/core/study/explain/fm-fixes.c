/* More seats, weight, time or fuel never take a crossing away, so the least that works is found by
 * doubling the step and then halving the gap. Every other change is simply tried. */

#include "fm-fixes.h"

#include "fm-cast.h"
#include "fm-phrases.h"
#include "fm-trials.h"

#define MAX_WORK (2 * FM_WORK_PER_SECOND)
/* How many times as large a number is tried, where nothing tells what would be ample. */
#define MAX_GROWTH 4

typedef struct
{
  FmFixes *fixes;
  const FmVariants *variants;
  const FmPuzzle *puzzle;
  FmLimits limits;
  FmTrials trials;
  guint n_tried;
} Finder;

static const struct
{
  const char *name;
  const char *phrase;
} kinds[] = {
  [FM_CHANGE_SEATS] = { "seats", "more seats" },
  [FM_CHANGE_MAX_WEIGHT] = { "max-weight", "a higher weight limit" },
  [FM_CHANGE_DEADLINE] = { "deadline", "a later deadline" },
  [FM_CHANGE_COUNTER] = { "counter", "a larger counter" },
  [FM_CHANGE_ROWER] = { "rower", "another rower" },
  [FM_CHANGE_DROP_RULE] = { "drop-rule", "a rule less" },
  [FM_CHANGE_FEWER] = { "drop-actor", "leaving somebody at home" },
  [FM_CHANGE_ISLAND] = { "island", "an island" },
};

const char *
fm_fix_get_name (const FmFix *fix)
{
  return kinds[fix->change->kind].name;
}

static void
fix_free (FmFix *fix)
{
  fm_change_unref (fix->change);
  fm_optimum_clear (&fix->optimum);
  g_free (fix->cost);
  g_free (fix->text);
  g_free (fix);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmFix, fix_free)

/* Takes @change. NULL if it does not help. */
static FmFix *
solve (Finder *self, FmChange *change)
{
  g_autoptr (FmFix) fix = g_new0 (FmFix, 1);
  g_autoptr (FmQuery) query = fm_trials_make_query (&self->trials, &change, 1, NULL);

  fix->change = change;
  if (query == NULL)
    return NULL;

  self->fixes->tried |= 1U << change->kind;
  fix->optimum = fm_trials_solve (&self->trials, query);
  if (fix->optimum.outcome == FM_OUTCOME_SOLVED)
    {
      fix->cost = fm_optimum_say (&fix->optimum, query->puzzle);

      fix->text = g_strdup_printf ("%s it takes %s.", change->condition, fix->cost);
    }
  return fix->optimum.outcome != FM_OUTCOME_UNSOLVABLE ? g_steal_pointer (&fix) : NULL;
}

/* Takes @fix, which may be NULL, and returns whether it works. */
static gboolean
keep (Finder *self, FmFix *fix)
{
  if (fix != NULL)
    g_ptr_array_add (fix->text != NULL ? self->fixes->solved : self->fixes->undecided, fix);
  return fix != NULL && fix->text != NULL;
}

static gboolean
try_change (Finder *self, FmChange *change)
{
  return keep (self, solve (self, change));
}

static void
advance (Finder *self)
{
  const guint total =
      2 + 2 * (self->puzzle->n_boats + self->puzzle->n_counters + self->puzzle->n_actors)
      + self->puzzle->n_rules;

  if (self->limits.progress != NULL)
    self->limits.progress (self->n_tried++, total, self->limits.progress_data);
}

/* The size at which the boat takes everybody at once. */
static gint64
find_ample_size (const FmPuzzle *puzzle, FmChangeKind kind)
{
  gint64 total = 0;

  for (guint i = 0; i < puzzle->n_actors && total < FM_MAX_NUMBER; i++)
    total += (gint64) MIN (fm_cast_count (puzzle, i), FM_MAX_NUMBER)
             * (kind == FM_CHANGE_SEATS ? 1 : puzzle->actors[i].values[FM_PROPERTY_WEIGHT]);
  return MIN (total, FM_MAX_NUMBER);
}

/* A size that is given up bounds the search as one that works does, so what is offered has
 * been shown to be the least. */
static void
try_larger (Finder *self, FmResizeFunc resize, guint index, gint64 too_small, gint64 largest)
{
  FmFix *least = NULL;

  advance (self);
  for (gint64 step = 1; too_small < largest; step = MIN (2 * step, FM_MAX_NUMBER))
    {
      const gint64 gap = largest - too_small;
      const gint64 size = too_small + (least != NULL ? (gap + 1) / 2 : MIN (step, gap));
      FmFix *fix = solve (self, resize (self->variants, index, size));

      if (fix == NULL)
        {
          too_small = size;
          continue;
        }
      largest = size - 1;
      g_clear_pointer (&least, fix_free);
      least = fix;
    }
  keep (self, least);
}

static void
try_larger_boats (Finder *self)
{
  const FmPuzzle *puzzle = self->puzzle;

  for (guint i = 0; i < puzzle->n_boats; i++)
    try_larger (self, fm_change_new_seats, i, puzzle->boats[i].seats,
                find_ample_size (puzzle, FM_CHANGE_SEATS));
  for (guint i = 0; i < puzzle->n_boats; i++)
    try_larger (self, fm_change_new_max_weight, i, puzzle->boats[i].max_weight,
                find_ample_size (puzzle, FM_CHANGE_MAX_WEIGHT));
}

/* FM_OUTCOME_LIMIT too where the puzzle cannot do without one. */
static FmOutcome
solve_without_deadline (Finder *self)
{
  g_autoptr (FmEdit) edit = fm_edit_new (self->variants->outline);

  fm_edit_remove (edit, "deadline");

  g_autoptr (FmQuery) query = fm_variants_make_query (self->variants, edit, NULL);
  return query != NULL ? fm_trials_solve (&self->trials, query).outcome : FM_OUTCOME_LIMIT;
}

/* Each later deadline has more states, so it first asks whether any would help. */
static void
try_later_deadlines (Finder *self)
{
  const FmPuzzle *puzzle = self->puzzle;
  const guint decimals = fm_change_get_deadline_decimals (puzzle);

  if (puzzle->deadline == FM_NO_LIMIT)
    return;

  const gint64 one = fm_decimal_get_one (decimals);
  const gint64 deadline = fm_decimal_rescale (puzzle->stated_deadline, decimals);
  const FmOutcome outcome = solve_without_deadline (self);

  self->fixes->tried |= 1U << FM_CHANGE_DEADLINE;
  if (outcome != FM_OUTCOME_UNSOLVABLE)
    try_larger (self, fm_change_new_deadline, 0, deadline,
                outcome == FM_OUTCOME_SOLVED ? FM_MAX_NUMBER * one
                                             : MAX_GROWTH * (deadline + 10 * one));
}

static void
try_larger_counter (Finder *self, guint index)
{
  const FmCounter *counter = &self->puzzle->counters[index];

  if (!fm_variants_is_supply (self->puzzle, index))
    return;
  try_larger (self, fm_change_new_counter_size, index, counter->max,
              MIN (MAX_GROWTH * (counter->max + 10), FM_MAX_COUNT));
  if (counter->start > 0)
    try_larger (self, fm_change_new_counter_start, index, counter->start, counter->max);
}

static void
try_rower (Finder *self, guint actor)
{
  advance (self);
  if (!self->puzzle->actors[actor].rows && fm_cast_count (self->puzzle, actor) > 0
      && fm_variants_has_rowers (self->puzzle))
    try_change (self, fm_change_new_rower (self->variants, actor));
}

static void
try_without_rule (Finder *self, guint rule)
{
  advance (self);
  if (!self->puzzle->rules[rule].is_disabled)
    try_change (self, fm_change_new_for_rule (self->variants, rule));
}

static gboolean
try_without_actor (Finder *self, guint actor)
{
  return self->puzzle->actors[actor].count > 0
         && try_change (self, fm_change_new_count (self->variants, actor, -1));
}

/* A party's copies are all alike, so where there are several, only a whole one can stay behind. */
static void
try_smaller_party (Finder *self, guint index)
{
  const FmParty *party = &self->puzzle->parties[index];
  guint n_found = 0;

  for (guint i = 0; i < party->n_actors && party->count == 1; i++)
    n_found += try_without_actor (self, party->first_actor + i);
  if (n_found == 0 && party->count > 0)
    try_change (self, fm_change_new_party_count (self->variants, index, -1));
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
  advance (self);
  if (self->puzzle->n_places < FM_MAX_PLACES)
    try_change (self, fm_change_new_island (self->variants, FALSE));
}

FmFixes *
fm_fixes_find (FmVariants *variants, const FmLimits *limits, GError **error)
{
  const FmPuzzle *puzzle = variants->query->puzzle;
  g_autoptr (FmFixes) self = g_new0 (FmFixes, 1);
  Finder finder = { .fixes = self,
                    .variants = variants,
                    .puzzle = puzzle,
                    .limits = limits != NULL ? *limits : (FmLimits){ 0 },
                    .trials = fm_trials_begin (variants, limits, MAX_WORK, 2) };
  g_auto (FmOptimum) unchanged = fm_optimum_solve (variants->query, &finder.trials.limits);

  self->solved = g_ptr_array_new_with_free_func ((GDestroyNotify) fix_free);
  self->undecided = g_ptr_array_new_with_free_func ((GDestroyNotify) fix_free);
  fm_trials_calibrate (&finder.trials, &unchanged);

  try_larger_boats (&finder);
  try_later_deadlines (&finder);
  for (guint i = 0; i < puzzle->n_counters; i++)
    try_larger_counter (&finder, i);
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
  g_ptr_array_unref (self->solved);
  g_ptr_array_unref (self->undecided);
  g_free (self);
}

char *
fm_fixes_say_tried (const FmFixes *self)
{
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  GPtrArray *tried = fm_phrases_new_list (phrases);

  for (guint kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    if ((self->tried >> kind & 1) != 0)
      fm_phrases_add (tried, kinds[kind].phrase);
  return tried->len > 0 ? g_strdup_printf ("Tried: %s.", fm_phrases_join (phrases, tried, "and"))
                        : g_strdup ("There was none to try.");
}
