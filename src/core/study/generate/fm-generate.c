/* Hill climbing with restarts. A climb changes a recipe one step at a time, and keeps each change
 * that is no worse: longer up to an aim, and then with fewer solutions. Taking the steps that
 * change nothing lets rules gather that only matter together; those still redundant at the top go.
 *
 * Every candidate is solved as any puzzle is. Effort is counted in candidates and their
 * transitions, which are the same everywhere, and never by the clock. */

#include "fm-generate.h"

#include "fm-cast.h"
#include "fm-examples.h"
#include "fm-reader.h"
#include "fm-recipe.h"
#include "fm-redundant-rules.h"
#include "fm-ref-counted.h"

/* Effort is in reachable transitions. Making a candidate costs about as much as these. */
#define CANDIDATE_EFFORT 300
/* What one puzzle may take. It grows with the cube of the cast, since small ones are soon tried. */
#define BASE_EFFORT 300000
#define MAX_EFFORT 120000000
/* A given cast leaves far fewer puzzles to try. */
#define MAX_CAST_EFFORT 6000000
/* Until then, only puzzles that are not loose, and in which everybody matters, will do. */
#define STRICT_EFFORT 2000000
/* Steps without getting better, after which a climb ends. */
#define MAX_STALLED_STEPS 200
/* Up to so many actors, a puzzle with more solutions than that is too loose to be a good one. */
#define MAX_TIGHT_ACTORS 10
#define MAX_TIGHT_SOLUTIONS 100
#define MAX_PENALTY 63

typedef struct
{
  FmRecipe recipe;
  guint crossings; /* 0 where there is no solution */
  gint64 time;
  guint n_solutions;
  gint64 n_states;
  gint64 n_transitions;
} Candidate;

typedef struct
{
  const FmRequest *request;
  GCancellable *cancellable;
  GRand *rand;
  GHashTable *seen; /* fingerprints */
  gint64 effort;
} Generator;

static FmQuery *
read_text (const char *text)
{
  g_autoptr (FmPuzzle) puzzle = fm_puzzle_new_from_text (text, -1, NULL, NULL);

  g_assert (puzzle != NULL);
  return fm_query_new (puzzle);
}

static Candidate
sum_up (const FmAnalysis *analysis)
{
  const gboolean is_countable = mpz_fits_uint_p (analysis->n_solutions);

  return (Candidate){
    .crossings = analysis->is_solvable ? analysis->crossings : 0,
    .time = analysis->time,
    .n_solutions = is_countable ? (guint) mpz_get_ui (analysis->n_solutions) : G_MAXUINT,
    .n_states = analysis->states.reachable,
    .n_transitions = analysis->transitions.reachable,
  };
}

/* Recipes are too small to meet a limit. */
static Candidate
measure (Generator *self, FmRecipe recipe)
{
  g_autoptr (FmQuery) query = fm_recipe_to_query (&recipe);
  g_autoptr (FmAnalysis) analysis = fm_analyse (query, FM_ANALYSE_REACHABLE, NULL, NULL);
  Candidate candidate = sum_up (analysis);

  self->effort += CANDIDATE_EFFORT + analysis->transitions.reachable;
  candidate.recipe = recipe;
  return candidate;
}

static gboolean
meets_request (const FmRequest *request, const Candidate *candidate)
{
  return candidate->crossings >= MAX (request->min_crossings, 1)
         && (!request->is_unique || candidate->n_solutions == 1);
}

/* With no length asked for, the aim is one round trip more than two seats need without rules. */
static guint
get_aim (const FmRequest *request)
{
  return request->min_crossings > 0 ? request->min_crossings : 2 * request->n_actors - 1;
}

static gboolean
is_loose (const FmRequest *request, const Candidate *candidate)
{
  return request->n_actors <= MAX_TIGHT_ACTORS && candidate->n_solutions > MAX_TIGHT_SOLUTIONS;
}

static gint64
score (const FmRequest *request, const Candidate *candidate)
{
  const guint n_solutions =
      request->is_unique || is_loose (request, candidate) ? candidate->n_solutions : 1;
  const guint penalty = n_solutions < 8 ? n_solutions : 4 + g_bit_storage (n_solutions);

  if (candidate->crossings == 0)
    return 0;
  return (gint64) MIN (candidate->crossings, get_aim (request)) * (MAX_PENALTY + 1) - penalty;
}

static gboolean
is_spent (const Generator *self)
{
  const gint64 size = self->request->n_actors;

  return self->effort >= MIN (BASE_EFFORT * size * size * size,
                              self->request->cast != NULL ? MAX_CAST_EFFORT : MAX_EFFORT)
         || g_cancellable_is_cancelled (self->cancellable);
}

static Candidate
climb (Generator *self)
{
  const FmRequest *request = self->request;
  Candidate top = measure (self, fm_recipe_draw (request, self->rand));

  for (guint n_stalled = 0; n_stalled < MAX_STALLED_STEPS && !is_spent (self); n_stalled++)
    {
      if (meets_request (request, &top) && top.crossings >= get_aim (request)
          && !is_loose (request, &top))
        break;

      const Candidate next = measure (self, fm_recipe_mutate (&top.recipe, self->rand));
      const gint64 gain = score (request, &next) - score (request, &top);
      if (gain >= 0)
        top = next;
      if (gain > 0)
        n_stalled = 0;
    }
  return top;
}

/* The last redundant rule, or FM_NONE. */
static guint
find_redundant_rule (const FmRecipe *recipe)
{
  g_autoptr (FmQuery) query = fm_recipe_to_query (recipe);
  g_autoptr (FmGraph) graph = fm_graph_new (query, FM_STATES_BLOCKED, 0, NULL, NULL);
  gboolean is_redundant[FM_RECIPE_MAX_RULES];

  fm_find_redundant_rules (graph, is_redundant, &(FmLimits){ 0 }, NULL);
  for (guint i = recipe->n_rules; i-- > 0;)
    if (is_redundant[i])
      return i;
  return FM_NONE;
}

/* One at a time, since a rule may be redundant only because of another that is. */
static void
drop_redundant_rules (FmRecipe *recipe)
{
  for (guint redundant; (redundant = find_redundant_rule (recipe)) != FM_NONE;)
    fm_recipe_remove_rule (recipe, redundant);
}

/* Figures that no renaming changes. Puzzles that share them all are taken to be the same, which
 * also catches those that say the same in other rules. */
static char *
take_fingerprint (const Candidate *candidate)
{
  return g_strdup_printf ("%u %u %" G_GINT64_FORMAT " %" G_GINT64_FORMAT, candidate->crossings,
                          candidate->n_solutions, candidate->n_states, candidate->n_transitions);
}

static gboolean
is_new (const Generator *self, const Candidate *candidate)
{
  g_autofree char *fingerprint = take_fingerprint (candidate);

  return !g_hash_table_contains (self->seen, fingerprint);
}

/* Whether it would take as long without the island. A rule for one place stays with its place, and
 * one for the island goes. */
static gboolean
is_island_idle (Generator *self, const Candidate *candidate)
{
  FmRecipe recipe = candidate->recipe;

  recipe.extras &= ~FM_EXTRA_ISLAND;
  for (guint i = recipe.n_rules; i-- > 0;)
    if (recipe.rules[i].place == 1)
      fm_recipe_remove_rule (&recipe, i);
    else if (recipe.rules[i].place == 2)
      recipe.rules[i].place = 1;

  const Candidate without = measure (self, recipe);
  return without.crossings == candidate->crossings && without.time == candidate->time;
}

static gboolean
is_weight_idle (Generator *self, const Candidate *candidate)
{
  FmRecipe recipe = candidate->recipe;

  recipe.extras &= ~FM_EXTRA_WEIGHTS;

  const Candidate without = measure (self, recipe);
  return without.crossings == candidate->crossings && without.time == candidate->time
         && without.n_solutions == candidate->n_solutions;
}

static gboolean
is_worth_telling (Generator *self, const Candidate *candidate)
{
  const FmRecipe *recipe = &candidate->recipe;

  if (self->request->n_actors < 3)
    return TRUE;
  if (((recipe->extras & FM_EXTRA_ISLAND) != 0 && is_island_idle (self, candidate))
      || ((recipe->extras & FM_EXTRA_WEIGHTS) != 0 && is_weight_idle (self, candidate))
      || ((recipe->extras & FM_EXTRA_TIMES) != 0 && !fm_recipe_has_paces (recipe)))
    return FALSE;
  return recipe->n_rules > 0
         && (self->effort >= STRICT_EFFORT
             || (!is_loose (self->request, candidate)
                 && (recipe->cast != NULL || !fm_recipe_has_bystander (recipe))));
}

/* The first new one that meets the request, or else the nearest; unsolvable if there is none. */
static Candidate
search (Generator *self)
{
  const FmRequest *request = self->request;
  Candidate best = { 0 };

  for (self->effort = 0; !is_spent (self) && !meets_request (request, &best);)
    {
      Candidate top = climb (self);

      if (!is_new (self, &top)
          || (!meets_request (request, &top) && score (request, &top) <= score (request, &best)))
        continue;
      drop_redundant_rules (&top.recipe);
      if (is_worth_telling (self, &top))
        best = top;
    }
  return best;
}

static FmInvention *
finish (Generator *self, const Candidate *candidate)
{
  FmInvention *invention = g_atomic_rc_box_new0 (FmInvention);

  invention->text = fm_recipe_write (&candidate->recipe);
  invention->meets_request = meets_request (self->request, candidate);

  g_autoptr (FmQuery) query = read_text (invention->text);
  invention->analysis = fm_analyse (query, FM_ANALYSE_SOLUTIONS, NULL, NULL);
  invention->difficulty = fm_difficulty_of (invention->analysis, NULL);
  invention->seed = self->request->seed;
  invention->fingerprint = take_fingerprint (candidate);
  g_hash_table_add (self->seen, g_strdup (invention->fingerprint));
  return invention;
}

static void
clear_invention (FmInvention *self)
{
  g_free (self->text);
  fm_analysis_unref (self->analysis);
  g_free (self->fingerprint);
}

FM_DEFINE_REF_COUNTED (FmInvention, fm_invention, clear_invention)

/* One that takes long to search is none that could be invented. */
static void
rule_out (Generator *self, FmQuery *query)
{
  const FmLimits limits = { .max_work = FM_WORK_PER_SECOND / 10 };
  g_autoptr (FmAnalysis) analysis = fm_analyse (query, FM_ANALYSE_REACHABLE, &limits, NULL);

  if (analysis != NULL)
    {
      const Candidate known = sum_up (analysis);

      g_hash_table_add (self->seen, take_fingerprint (&known));
    }
}

static void
rule_out_known (Generator *self)
{
  static const char *const classics[] = { "fox-goat-cabbage", "lions-and-wildebeest" };

  for (guint i = 0; i < G_N_ELEMENTS (classics); i++)
    {
      g_autoptr (GBytes) text = fm_examples_lookup (classics[i]);
      g_autoptr (FmQuery) query = read_text (g_bytes_get_data (text, NULL));

      rule_out (self, query);
    }
  if (self->request->cast != NULL)
    {
      g_autoptr (FmQuery) query = fm_query_new (self->request->cast);

      rule_out (self, query);
    }
}

GPtrArray *
fm_generate (const FmRequest *request, const FmLimits *limits, GError **error)
{
  const FmLimits given = limits != NULL ? *limits : (FmLimits){ 0 };
  const guint32 seed[] = { (guint32) request->seed, (guint32) (request->seed >> 32) };
  g_autoptr (GRand) rand = g_rand_new_with_seed_array (seed, G_N_ELEMENTS (seed));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) inventions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) fm_invention_unref);
  FmRequest sized = *request;
  Generator self = { &sized, given.cancellable, rand, seen, 0 };

  if (!fm_request_check (request, error))
    return NULL;
  if (request->cast != NULL)
    sized.n_actors = (guint) fm_cast_count_all (request->cast, FM_EVERYONE);
  g_return_val_if_fail (sized.n_actors >= 1 && sized.n_actors <= FM_MAX_INVENTED_ACTORS, NULL);

  rule_out_known (&self);
  while (inventions->len < request->count)
    {
      if (given.progress != NULL)
        given.progress (inventions->len, request->count, given.progress_data);

      const Candidate found = search (&self);
      if (found.crossings > 0)
        g_ptr_array_add (inventions, finish (&self, &found));
      if (!meets_request (request, &found))
        break;
    }
  if (g_cancellable_set_error_if_cancelled (given.cancellable, error))
    return NULL;
  return g_steal_pointer (&inventions);
}
