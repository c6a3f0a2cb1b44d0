/* A candidate is a set of proposals. Every one of them is tried alone. Then, for each size in turn
 * and round and round, the most promising candidate of that size is tried with each further
 * proposal. A kind of candidate loses promise each time that it is chosen, which spreads the
 * search.
 *
 * A candidate that is as asked is a success, and is not added to. A success is offered only if it
 * needs every one of its changes. */

#include "fm-suggest.h"

#include "fm-field.h"
#include "fm-number.h"
#include "fm-proposals.h"
#include "fm-redundant-rules.h"
#include "fm-ref-counted.h"
#include "fm-rule-effects.h"
#include "fm-trials.h"

#define MAX_WORK (5 * FM_WORK_PER_SECOND)
/* Once something is found, the search ends after one part in so many of the work. */
#define EARLY_END 7
#define MAX_SUGGESTIONS 8
/* How many suggestions may have one proposal in common. */
#define MAX_SHARING 2
/* Once there are so many, one with more strain than that is not worth reading. */
#define ENOUGH_SUGGESTIONS 3
#define MAX_STRAIN 1

/* What takes a candidate's promise away. Twice as many solutions count 1. */
#define WRONG_WAY_DISTANCE 9
#define UNSOLVABLE_DISTANCE 9
#define SAME_OPTIMUM_DISTANCE 5
#define NO_EFFECT_DISTANCE 3
#define REPEAT_DISTANCE 2
#define STRAIN_DISTANCE 3

struct FmSuggester
{
  FmVariants *variants;
  FmWants wants;
  guint max_edits;
  FmOptimum unchanged;
  guint n_tried;

  GMutex lock;
  GPtrArray *best;
};

typedef struct
{
  guint size;
  guint proposals[FM_MAX_EDITS]; /* in order */
} Key;

typedef struct
{
  Key key;
  guint kinds; /* a bit for each FmChangeKind in it */
  FmOptimum optimum;
  gboolean is_success;
  gboolean has_bystander; /* a newcomer whom no rule touches: it will do, but wants a rule */
  guint strain;
  guint distance;
  FmSuggestion *suggestion; /* once it has been offered */
} Candidate;

typedef struct
{
  FmSuggester *suggester;
  const FmLimits *limits;
  FmTrials trials;
  GArray *proposals;
  Candidate unchanged;
  GHashTable *idle_rules;            /* the texts of those that the puzzle has */
  GHashTable *candidates;            /* by their keys */
  GPtrArray *open[FM_MAX_EDITS + 1]; /* by size: those that may yet be added to */
  GHashTable *n_chosen;              /* by kinds */
  GPtrArray *successes;
  guint n_offered;
} Search;

FmSuggester *
fm_suggester_new (FmVariants *variants, FmWants wants, guint max_edits)
{
  g_return_val_if_fail (max_edits >= 1 && max_edits <= FM_MAX_EDITS, NULL);

  FmSuggester *self = g_atomic_rc_box_new0 (FmSuggester);
  self->variants = fm_variants_ref (variants);
  self->wants = wants;
  self->max_edits = max_edits;
  self->best = g_ptr_array_new ();
  g_mutex_init (&self->lock);
  return self;
}

static void
clear (FmSuggester *self)
{
  fm_variants_unref (self->variants);
  g_ptr_array_unref (self->best);
  fm_optimum_clear (&self->unchanged);
  g_mutex_clear (&self->lock);
}

FM_DEFINE_REF_COUNTED (FmSuggester, fm_suggester, clear)

GPtrArray *
fm_suggester_dup_best (FmSuggester *self)
{
  g_mutex_lock (&self->lock);
  GPtrArray *best = g_ptr_array_ref (self->best);
  g_mutex_unlock (&self->lock);
  return best;
}

static guint
hash_key (gconstpointer data)
{
  const Key *key = data;
  guint hash = 0;

  for (guint i = 0; i < key->size; i++)
    hash = hash * 1009 + key->proposals[i] + 1;
  return hash;
}

static int
compare_keys (const Key *a, const Key *b)
{
  for (guint i = 0; i < a->size && a->size == b->size; i++)
    if (a->proposals[i] != b->proposals[i])
      return a->proposals[i] < b->proposals[i] ? -1 : 1;
  return (int) a->size - (int) b->size;
}

static gboolean
are_equal_keys (gconstpointer a, gconstpointer b)
{
  return compare_keys (a, b) == 0;
}

static Key
key_with (Key key, guint proposal)
{
  guint i = key.size++;

  for (; i > 0 && key.proposals[i - 1] > proposal; i--)
    key.proposals[i] = key.proposals[i - 1];
  key.proposals[i] = proposal;
  return key;
}

static Key
key_without (Key key, guint index)
{
  key.size--;
  memmove (&key.proposals[index], &key.proposals[index + 1], (key.size - index) * sizeof (guint));
  return key;
}

static void
free_candidate (gpointer data)
{
  Candidate *candidate = data;

  fm_optimum_clear (&candidate->optimum);
  g_clear_pointer (&candidate->suggestion, fm_suggestion_unref);
  g_free (candidate);
}

static void
list_changes (const Search *self, const Key *key, FmChange **changes)
{
  for (guint i = 0; i < key->size; i++)
    changes[i] = g_array_index (self->proposals, FmProposal, key->proposals[i]).change;
}

/* The texts of the idle rules of @query, which was read from @outline; NULL if that is unknown. */
static GPtrArray *
list_idle_rules (Search *self, FmQuery *query, const FmOutline *outline)
{
  const FmLimits limits = fm_trials_get_limits (&self->trials);
  g_autofree gboolean *is_idle = query->puzzle->n_rules > 0
                                     ? fm_search_redundant_rules (query, &limits)
                                     : g_new0 (gboolean, 1);
  GPtrArray *texts = is_idle != NULL ? g_ptr_array_new_with_free_func (g_free) : NULL;

  for (guint rule = 0; rule < query->puzzle->n_rules && is_idle != NULL; rule++)
    if (is_idle[rule])
      {
        g_autofree char *path = g_strdup_printf ("rules/%u", rule);
        const FmSpan span = fm_field_find (outline, path)->span;

        g_ptr_array_add (texts,
                         g_utf8_substring (fm_outline_get_text (outline), span.start, span.end));
      }
  return texts;
}

static gboolean
has_new_idle_rule (Search *self, const Candidate *candidate, FmQuery *query,
                   const FmOutline *outline)
{
  g_autoptr (GPtrArray) idle = list_idle_rules (self, query, outline);

  self->trials.work +=
      idle != NULL ? 10 * candidate->optimum.work : fm_trials_get_limits (&self->trials).max_work;
  for (guint i = 0; idle != NULL && i < idle->len; i++)
    if (!g_hash_table_contains (self->idle_rules, idle->pdata[i]))
      return TRUE;
  return idle == NULL;
}

/* Above 0 if the optimum has gone the way that was asked, or none was; 0 if it is as it was. */
static int
measure_gain (const Search *self, const FmOptimum *optimum)
{
  const FmOptimum *before = &self->unchanged.optimum;
  const int order =
      before->outcome == FM_OUTCOME_SOLVED ? fm_optimum_compare (optimum, before) : -1;

  if ((self->suggester->wants & FM_WANT_HARDER) != 0)
    return order;
  return (self->suggester->wants & FM_WANT_EASIER) != 0 ? -order : 1;
}

/* 0 for one that is as asked. */
static guint
measure_distance (const Search *self, const FmOptimum *optimum)
{
  if (optimum->outcome != FM_OUTCOME_SOLVED || optimum->crossings == 0)
    return UNSOLVABLE_DISTANCE;

  const int gain = measure_gain (self, optimum);
  const guint64 n_solutions = g_ascii_strtoull (optimum->solutions, NULL, 10);
  guint distance = 0;

  if ((self->suggester->wants & FM_WANT_UNIQUE) != 0 && n_solutions > 1)
    distance = g_bit_storage (n_solutions - 1);
  if (gain <= 0)
    distance += gain == 0 ? SAME_OPTIMUM_DISTANCE : WRONG_WAY_DISTANCE;
  return distance;
}

static gboolean
has_bystander (FmChange *const *changes, guint n_changes, const FmPuzzle *puzzle)
{
  FmActorSet untouched = fm_find_untouched_actors (puzzle);

  for (guint actor; fm_actor_set_pop (&untouched, &actor);)
    for (guint i = 0; i < n_changes; i++)
      if (changes[i]->kind == FM_CHANGE_ADD_ACTOR
          && g_str_equal (changes[i]->name, puzzle->actors[actor].name))
        return TRUE;
  return FALSE;
}

/* Whether @change gets its way by making it another puzzle, or by a trick that any puzzle allows.
 */
static gboolean
is_strained (const Search *self, const FmChange *change)
{
  switch (change->kind)
    {
    case FM_CHANGE_START:
    case FM_CHANGE_GOAL:
      return TRUE;
    case FM_CHANGE_ISLAND:
      return g_variant_get_boolean (change->value);
    case FM_CHANGE_DROP_RULE:
    case FM_CHANGE_REMOVE_ACTOR:
      return (self->suggester->wants & FM_WANT_EASIER) == 0;
    default:
      return FALSE;
    }
}

static void
judge (Search *self, Candidate *candidate)
{
  FmChange *changes[FM_MAX_EDITS];
  const guint size = candidate->key.size;

  list_changes (self, &candidate->key, changes);
  for (guint i = 0; i < size; i++)
    {
      candidate->kinds |= 1U << changes[i]->kind;
      candidate->strain += is_strained (self, changes[i]);
    }

  g_autoptr (FmOutline) outline = NULL;
  g_autoptr (FmQuery) query = fm_trials_make_query (&self->trials, changes, size, &outline);
  if (query == NULL)
    return;

  candidate->optimum = fm_trials_count (&self->trials, query);
  candidate->distance = measure_distance (self, &candidate->optimum);
  candidate->has_bystander = has_bystander (changes, size, query->puzzle);
  candidate->strain += candidate->has_bystander + (candidate->optimum.crossings == 1);
  candidate->is_success =
      candidate->distance == 0 && !has_new_idle_rule (self, candidate, query, outline);
}

static gboolean
has_same_figures (const FmOptimum *a, const FmOptimum *b)
{
  return g_strcmp0 (a->solutions, b->solutions) == 0 && fm_optimum_compare (a, b) == 0;
}

/* Judges it if it is new. @parent is the candidate that it was made from. */
static Candidate *
get_candidate (Search *self, const Key *key, const Candidate *parent)
{
  Candidate *candidate = g_hash_table_lookup (self->candidates, key);

  if (candidate != NULL)
    return candidate;

  candidate = g_new0 (Candidate, 1);
  *candidate = (Candidate){ .key = *key, .optimum.outcome = FM_OUTCOME_LIMIT };
  g_hash_table_add (self->candidates, candidate);
  judge (self, candidate);

  if (candidate->is_success)
    g_ptr_array_add (self->successes, candidate);
  if (has_same_figures (&candidate->optimum, &parent->optimum))
    candidate->distance += NO_EFFECT_DISTANCE;
  if (candidate->optimum.solutions != NULL && (!candidate->is_success || candidate->has_bystander))
    g_ptr_array_add (self->open[key->size], candidate);
  return candidate;
}

static gboolean
is_sound (const Search *self, const Key *key)
{
  return fm_proposals_go_together (self->proposals, key->proposals, key->size);
}

static void
add_to (Search *self, const Candidate *parent)
{
  for (guint i = 0; i < self->proposals->len && !fm_trials_are_over (&self->trials); i++)
    {
      const Key key = key_with (parent->key, i);

      if (is_sound (self, &key))
        get_candidate (self, &key, parent);
      if (self->limits != NULL && self->limits->progress != NULL)
        self->limits->progress (g_hash_table_size (self->candidates), 0,
                                self->limits->progress_data);
    }
}

static guint
count_chosen (const Search *self, guint kinds)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->n_chosen, GUINT_TO_POINTER (kinds)));
}

/* Takes the most promising out of @open. One that takes long to search has less promise. */
static const Candidate *
choose (Search *self, GPtrArray *open)
{
  guint least = G_MAXUINT;
  guint best = 0;

  for (guint i = 0; i < open->len; i++)
    {
      const Candidate *candidate = open->pdata[i];
      const guint distance =
          candidate->distance + STRAIN_DISTANCE * candidate->strain
          + REPEAT_DISTANCE * count_chosen (self, candidate->kinds)
          + g_bit_storage (candidate->optimum.work / (FM_WORK_PER_SECOND / 5000));

      if (distance < least)
        {
          least = distance;
          best = i;
        }
    }

  const Candidate *chosen = g_ptr_array_remove_index (open, best);
  g_hash_table_insert (self->n_chosen, GUINT_TO_POINTER (chosen->kinds),
                       GUINT_TO_POINTER (count_chosen (self, chosen->kinds) + 1));
  return chosen;
}

static gboolean
has_proposal (const Key *key, guint proposal)
{
  for (guint i = 0; i < key->size; i++)
    if (key->proposals[i] == proposal)
      return TRUE;
  return FALSE;
}

/* Whether @success does as well as @candidate with only some of its changes. */
static gboolean
outdoes (const Candidate *success, const Candidate *candidate)
{
  if (success->key.size >= candidate->key.size || success->has_bystander > candidate->has_bystander)
    return FALSE;
  for (guint i = 0; i < success->key.size; i++)
    if (!has_proposal (&candidate->key, success->key.proposals[i]))
      return FALSE;
  return TRUE;
}

static gboolean
needs_every_change (Search *self, const Candidate *candidate)
{
  for (guint i = 0; i < candidate->key.size && candidate->key.size > 1; i++)
    {
      const Key key = key_without (candidate->key, i);

      if (is_sound (self, &key))
        get_candidate (self, &key, candidate);
    }
  for (guint i = 0; i < self->successes->len; i++)
    if (outdoes (self->successes->pdata[i], candidate))
      return FALSE;
  return TRUE;
}

/* Without a way to go, the optimum should stay as near as it can. */
static int
compare_optima (const Search *self, const FmOptimum *a, const FmOptimum *b)
{
  const int crossings = (int) self->unchanged.optimum.crossings;

  if ((self->suggester->wants & FM_WANT_HARDER) != 0 || crossings == 0)
    return fm_optimum_compare (b, a);
  if ((self->suggester->wants & FM_WANT_EASIER) != 0)
    return fm_optimum_compare (a, b);
  return ABS ((int) a->crossings - crossings) - ABS ((int) b->crossings - crossings);
}

static int
compare_successes (gconstpointer first, gconstpointer second, gpointer search)
{
  const Candidate *a = *(Candidate *const *) first;
  const Candidate *b = *(Candidate *const *) second;
  const int orders[] = {
    (int) a->key.size - (int) b->key.size,
    (int) a->strain - (int) b->strain,
    compare_optima (search, &a->optimum, &b->optimum),
    (int) strlen (a->optimum.solutions) - (int) strlen (b->optimum.solutions),
    strcmp (a->optimum.solutions, b->optimum.solutions),
  };

  for (guint i = 0; i < G_N_ELEMENTS (orders); i++)
    if (orders[i] != 0)
      return orders[i];
  return compare_keys (&a->key, &b->key);
}

static gboolean
adds_something (const Candidate *candidate, const GPtrArray *offered)
{
  if (candidate->strain > MAX_STRAIN && offered->len >= ENOUGH_SUGGESTIONS)
    return FALSE;
  for (guint i = 0; i < candidate->key.size; i++)
    for (guint j = 0, n_sharing = 0; j < offered->len; j++)
      {
        const Candidate *other = offered->pdata[j];

        n_sharing += has_proposal (&other->key, candidate->key.proposals[i]);
        if (other->kinds == candidate->kinds || n_sharing >= MAX_SHARING)
          return FALSE;
      }
  return TRUE;
}

static FmSuggestion *
dup_suggestion (Search *self, Candidate *candidate)
{
  const FmLimits limits = fm_trials_get_limits (&self->trials);
  FmChange *changes[FM_MAX_EDITS];

  list_changes (self, &candidate->key, changes);
  if (candidate->suggestion == NULL)
    candidate->suggestion = fm_suggestion_new (self->suggester->variants, changes,
                                               candidate->key.size, &candidate->optimum, &limits);
  return fm_suggestion_ref (candidate->suggestion);
}

static void
offer_best (Search *self)
{
  g_autoptr (GPtrArray) offered = g_ptr_array_new ();
  GPtrArray *best = g_ptr_array_new_with_free_func ((GDestroyNotify) fm_suggestion_unref);
  const guint n_sorted = self->successes->len;

  g_ptr_array_sort_with_data (self->successes, compare_successes, self);
  for (guint i = 0; i < n_sorted && offered->len < MAX_SUGGESTIONS; i++)
    {
      Candidate *candidate = self->successes->pdata[i];

      if (adds_something (candidate, offered) && needs_every_change (self, candidate))
        {
          g_ptr_array_add (offered, candidate);
          g_ptr_array_add (best, dup_suggestion (self, candidate));
        }
    }
  self->n_offered = best->len;

  g_mutex_lock (&self->suggester->lock);
  g_ptr_array_unref (self->suggester->best);
  self->suggester->best = best;
  g_mutex_unlock (&self->suggester->lock);
}

static gboolean
is_over (const Search *self)
{
  return fm_trials_are_over (&self->trials)
         || (self->n_offered > 0 && self->trials.work >= self->trials.max_work / EARLY_END);
}

static void
search (Search *self)
{
  add_to (self, &self->unchanged);
  offer_best (self);
  for (gboolean goes_on = self->n_offered < MAX_SUGGESTIONS; goes_on;)
    {
      goes_on = FALSE;
      for (guint size = 1; size < self->suggester->max_edits && !is_over (self); size++)
        if (self->open[size]->len > 0)
          {
            add_to (self, choose (self, self->open[size]));
            offer_best (self);
            goes_on = TRUE;
          }
    }
  offer_best (self);
}

/* FALSE if the puzzle itself is too much. */
static gboolean
begin (Search *self)
{
  const FmVariants *variants = self->suggester->variants;

  self->unchanged.optimum = fm_trials_count (&self->trials, variants->query);
  if (self->unchanged.optimum.solutions == NULL)
    return FALSE;

  g_autoptr (GPtrArray) idle = list_idle_rules (self, variants->query, variants->outline);
  while (idle != NULL && idle->len > 0)
    g_hash_table_add (self->idle_rules, g_ptr_array_steal_index (idle, 0));

  fm_trials_calibrate (&self->trials, &self->unchanged.optimum);
  self->trials.n_shares = G_MAXUINT;
  return TRUE;
}

gboolean
fm_suggester_run (FmSuggester *self, const FmLimits *limits, GError **error)
{
  g_autoptr (GArray) proposals = fm_proposals_new (self->variants);
  g_autoptr (GHashTable) idle_rules = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) candidates =
      g_hash_table_new_full (hash_key, are_equal_keys, free_candidate, NULL);
  g_autoptr (GHashTable) n_chosen = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) successes = g_ptr_array_new ();
  Search state = { .suggester = self,
                   .limits = limits,
                   .trials = fm_trials_begin (self->variants, limits, MAX_WORK, 10),
                   .proposals = proposals,
                   .idle_rules = idle_rules,
                   .candidates = candidates,
                   .n_chosen = n_chosen,
                   .successes = successes };

  for (guint size = 0; size <= FM_MAX_EDITS; size++)
    state.open[size] = g_ptr_array_new ();

  const gboolean is_searchable = begin (&state);
  if (is_searchable
      && (state.unchanged.optimum.outcome == FM_OUTCOME_SOLVED
          || (self->wants & FM_WANT_HARDER) == 0))
    search (&state);

  for (guint size = 0; size <= FM_MAX_EDITS; size++)
    g_ptr_array_unref (state.open[size]);
  self->unchanged = state.unchanged.optimum;
  self->n_tried = g_hash_table_size (candidates);
  if (g_cancellable_set_error_if_cancelled (state.trials.limits.cancellable, error))
    return FALSE;
  if (!is_searchable)
    g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
                 "limit reached: the puzzle is too large to try its variants");
  return is_searchable;
}

char *
fm_suggester_say (FmSuggester *self)
{
  const FmOptimum *own = &self->unchanged;
  g_autoptr (GPtrArray) best = fm_suggester_dup_best (self);
  g_autofree char *cost = fm_optimum_say (own, self->variants->query->puzzle);
  g_autofree char *solutions = fm_optimum_say_solutions (own);
  g_autofree char *n_tried = fm_number_format (self->n_tried);
  GString *text = g_string_new ("As it is, it has no solution.");

  if (own->outcome == FM_OUTCOME_SOLVED)
    g_string_printf (text, "As it is, it takes %s, and has %s.", cost, solutions);
  if (self->n_tried == 0)
    g_string_append (text, " Nothing can be harder than that.");
  else if (best->len == 0)
    g_string_append_printf (text, " None of the %s variants that were tried is as asked.", n_tried);
  return g_string_free (text, FALSE);
}
